//! One person's record over many matches.

use std::collections::{HashMap, HashSet};

use engine::player::{Level, Player, local_name, name_key, same_name};
use engine::record::Record;
use engine::seat::Seat;
use jiff::Timestamp;

use super::digest::{Digest, Marking, Who};
use super::fair_dice::Faces;
use super::habits::Habits;
use super::rating::{Quality, Rating, Trend};
use super::ruleset::Ruleset;
use super::skills::Weakness;
use super::slip::Slip;

/// Reviewing is costly, so errors, mistakes and habits come from this many of the newest matches.
pub const REVIEWED_MATCHES: usize = 50;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Results {
    pub won: u32,
    pub lost: u32,
}

/// The finished matches against one person, or one character at one level.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct HeadToHead {
    /// Show it with `local_name`.
    pub name: String,
    /// `None` for a person.
    pub level: Option<Level>,
    pub results: Results,
    /// Those of them in which the coach helped.
    pub helped: Results,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct MatchError {
    pub date: Option<Timestamp>,
    /// The mean chance of taking the round that a decision gave away.
    pub per_decision: f64,
    pub decisions: usize,
    pub helped: bool,
    quality: Quality,
}

/// Which matches count.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Scope {
    /// Those under the rules of the person's latest.
    #[default]
    Latest,
    Only(Ruleset),
    All,
}

/// Where the person sat in a match whose review is wanted.
#[derive(Clone, Copy, Debug)]
pub struct Sitting(Seat, usize);

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Progress {
    /// Whose progress this is; `None` until a person turns up.
    pub name: Option<String>,
    /// Every person in the records, the most recent first.
    pub names: Vec<String>,
    /// It is `Latest` only until a match of theirs turns up.
    pub scope: Scope,
    /// All that they have played, the most recent first.
    pub rulesets: Vec<Ruleset>,
    /// Of the matches whose review is wanted, how many are still without.
    pub unreviewed: usize,
    /// Finished or not.
    pub matches: u32,
    /// The most recent opponent first.
    pub head_to_head: Vec<HeadToHead>,
    /// The oldest first.
    pub errors: Vec<MatchError>,
    /// Mistakes and blunders, from the newest match first.
    pub slips: Vec<Slip>,
    pub habits: Habits,
    pub own_dice: Faces,
    pub opponents_dice: Faces,
    /// How many reviews.
    wanted: usize,
    lost_by_skill: [f64; 4],
    name_keys: HashSet<String>,
    /// Where each stands in `head_to_head`.
    opponents: HashMap<(String, Option<Level>, bool), usize>,
    /// Matching names is slow, so it is done once for each player: whether they are the person, and
    /// where they stand in `head_to_head`.
    is_own: HashMap<Who, bool>,
    places: HashMap<Who, usize>,
}

/// Who a player of a record is today. Only one who has another person's name comes back as a `guest`.
pub type Today<'a> = &'a dyn Fn(&Player) -> Player;

impl Progress {
    /// For the person called `name`, or else for the first person in the records.
    pub fn of(name: Option<String>, scope: Scope) -> Self {
        Self { name, scope, ..Self::default() }
    }

    /// [`Self::absorb`] and [`Self::review`], with no cache, and with everyone known by their name.
    pub fn add(&mut self, record: &Record) {
        let today = |player: &Player| Player { guest: false, ..player.clone() };
        let Some(mut digest) = Digest::of(record) else { return };
        if let Some(sitting) = self.absorb(&digest, &today) {
            self.review(&mut digest, sitting, &today, |_| Some(record.clone()));
        }
    }

    /// Takes in the results and dice of the next match, newest first. Gives a sitting if it is to be reviewed.
    pub fn absorb(&mut self, digest: &Digest, today: Today) -> Option<Sitting> {
        let (seat, sitter) = self.own_seat(digest, today)?;
        if !self.rulesets.contains(&digest.rules) {
            self.rulesets.push(digest.rules);
        }
        match self.scope {
            Scope::Latest => self.scope = Scope::Only(digest.rules),
            Scope::Only(rules) if rules != digest.rules => return None,
            _ => {}
        }
        let own = &digest.seats[seat.index()][sitter];
        let helped = own.who.0.helped;
        self.matches += 1;
        self.own_dice.absorb(own.dice);
        for (index, other) in digest.seats.iter().enumerate().filter(|it| it.0 != seat.index()) {
            other.iter().for_each(|other| self.opponents_dice.absorb(other.dice));
            if let Some((own, theirs)) =
                digest.ranks.get(seat.index()).zip(digest.ranks.get(index)).filter(|it| it.0 != it.1)
            {
                self.count_result(&other[0].who, today, own < theirs, helped);
            }
        }
        // Without a finished round there is nothing to review.
        let is_wanted =
            digest.seats.iter().flatten().any(|it| it.dice.total() > 0) && self.wanted < REVIEWED_MATCHES;
        (self.wanted, self.unreviewed) =
            (self.wanted + usize::from(is_wanted), self.unreviewed + usize::from(is_wanted));
        is_wanted.then_some(Sitting(seat, sitter))
    }

    /// Takes in the errors of the next sitting. It asks for the `record` only to add a review to `digest`.
    pub fn review(
        &mut self,
        digest: &mut Digest,
        Sitting(seat, sitter): Sitting,
        today: Today,
        record: impl FnOnce(&Self) -> Option<Record>,
    ) {
        if let Some(record) =
            digest.seats[seat.index()][sitter].marking.is_none().then(|| record(self)).flatten()
        {
            digest.mark(&record, seat, sitter);
        }
        self.unreviewed -= 1;
        let own = &digest.seats[seat.index()][sitter];
        if let Some(marking) = own.marking.as_ref().filter(|it| it.quality.decisions > 0) {
            self.count_errors(marking, digest.date, own.who.0.helped, today);
        }
    }

    /// [`Self::name`], with a default name in the current language.
    pub fn shown_name(&self) -> Option<String> {
        self.name.as_deref().map(local_name)
    }

    /// [`Self::names`], with default names in the current language.
    pub fn shown_names(&self) -> Vec<String> {
        self.names.iter().map(|name| local_name(name)).collect()
    }

    /// `None` until there is a match without help.
    pub fn rating(&self) -> Option<Rating> {
        Rating::latest(&unaided(&self.errors))
    }

    /// The rating as it stood after each of [`Self::errors`].
    pub fn ratings(&self) -> Vec<Option<Rating>> {
        (1..=self.errors.len()).map(|played| Rating::latest(&unaided(&self.errors[..played]))).collect()
    }

    pub fn trend(&self) -> Trend {
        Trend::of(&unaided(&self.errors))
    }

    /// `None` while the errors are too small to tell.
    pub fn weakness(&self) -> Option<Weakness> {
        Weakness::among(self.lost_by_skill)
    }

    fn own_seat(&mut self, digest: &Digest, today: Today) -> Option<(Seat, usize)> {
        let mut own_seat = None;
        let seats = Seat::ALL.into_iter().zip(&digest.seats);
        for (seat, (sitter, seated)) in
            seats.flat_map(|(seat, all)| all.iter().enumerate().map(move |it| (seat, it)))
        {
            if seated.who.0.computer.is_none() && self.meet(&seated.who, today) {
                own_seat.get_or_insert((seat, sitter));
            }
        }
        own_seat
    }

    /// Whether it is the person whose progress this is.
    fn meet(&mut self, who: &Who, today: Today) -> bool {
        *self.is_own.entry(who.clone()).or_insert_with(|| {
            let Player { name, guest: false, .. } = &today(&who.0) else { return false };
            if self.name_keys.insert(name_key(name)) {
                self.names.push(name.clone());
            }
            same_name(self.name.get_or_insert_with(|| name.clone()), name)
        })
    }

    fn count_result(&mut self, who: &Who, today: Today, won: bool, helped: bool) {
        let place = *self.places.entry(who.clone()).or_insert_with(|| {
            let Player { name, computer, guest, .. } = today(&who.0);
            let (level, none) = (computer.map(|computer| computer.level), Results::default());
            *self.opponents.entry((name_key(&name), level, guest)).or_insert_with(|| {
                self.head_to_head.push(HeadToHead { name, level, results: none, helped: none });
                self.head_to_head.len() - 1
            })
        });
        let HeadToHead { results, helped: with_help, .. } = &mut self.head_to_head[place];
        for results in [Some(results), helped.then_some(with_help)].into_iter().flatten() {
            *if won { &mut results.won } else { &mut results.lost } += 1;
        }
    }

    fn count_errors(&mut self, marking: &Marking, date: Option<Timestamp>, helped: bool, today: Today) {
        let (quality, decisions) = (marking.quality, marking.quality.decisions);
        let per_decision = marking.lost / decisions as f64;
        self.errors.insert(0, MatchError { date, per_decision, decisions, helped, quality });
        self.habits.absorb(&marking.habits);
        self.slips.extend(marking.mistakes.iter().cloned().map(|mut slip| {
            slip.opponent = slip.opponent.as_ref().map(today);
            slip
        }));
        self.lost_by_skill.iter_mut().zip(marking.lost_by_skill).for_each(|(sum, lost)| *sum += lost);
    }
}

fn unaided(matches: &[MatchError]) -> Vec<Quality> {
    matches.iter().filter(|it| !it.helped).map(|it| it.quality).collect()
}
