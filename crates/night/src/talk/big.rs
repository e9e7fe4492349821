//! The big moments, which always get a line, whoever they happen to.

use cast::Cue;
use cast::Occasion::{self, *};
use engine::seat::Seat;
use liars::rules::{Call, Cost, Round, Showdown, View};

use super::{Moment, Scene, Topic};

/// So many rounds in a row are a streak. The lines say "three".
const RUN: usize = 3;
/// A bid is a huge bluff if it is short by this many dice, and by a fifth of all that were rolled.
const HUGE_MISS: u8 = 3;

impl Scene<'_> {
    /// The most important first.
    pub(super) fn big_topics(self, moment: Moment) -> Vec<Topic> {
        match (moment, self.view.round()) {
            (Moment::BeforeRoll, None) => self.greetings(),
            (Moment::BeforeRoll, Some(round)) => self.resignations().chain(self.match_point(round)).collect(),
            (Moment::AfterCount, Some(round)) => self.outcomes(round),
            (Moment::AfterMatch, _) => vec![self.last_word()],
            _ => Vec::new(),
        }
    }

    /// One computer recalls what it can, and another says hello.
    fn greetings(self) -> Vec<Topic> {
        let (mut memories, mut hellos) = (Topic::new(), Topic::new());
        let is_alone = self.people().count() == 1;
        for speaker in self.computers() {
            // Among several people, a score without a name would be anyone's.
            for person in self.people().filter(|&person| is_alone || self.name(person).is_some()) {
                let (occasions, score) = self.past.between([speaker, person]);
                let cues = occasions.into_iter().filter_map(|it| self.cue(speaker, it, Some(person)));
                memories.extend(cues.map(|(seat, cue)| (seat, Cue { score, must_name: !is_alone, ..cue })));
                hellos.extend(self.cue(speaker, Greeting, Some(person)));
            }
            if hellos.last().is_none_or(|it| it.0 != speaker) {
                hellos.extend(self.cue(speaker, Greeting, None));
            }
        }
        vec![if memories.is_empty() { hellos.clone() } else { memories }, hellos]
    }

    /// Those since the latest roll, in a round or after it.
    fn resignations(self) -> impl Iterator<Item = Topic> {
        let latest = self.view.resignations.iter().filter(move |left| left.round == self.view.rounds.len());
        latest.map(move |left| self.event(left.seat, GoesOut, SeesOut))
    }

    /// When it is reached, and not for as long as it lasts.
    fn match_point(self, round: &Round) -> Option<Topic> {
        let (view, before) = (self.view, before(self.view, round));
        let holder = view.dice.seats().find(|&it| view.has_match_point(it) && !before.has_match_point(it))?;
        let rivals = view.dice.seats().filter(|&seat| view.dice[seat] > 0 && !view.has_match_point(seat));
        let mut topic = self.event(holder, HasMatchPoint, SeesMatchPoint);
        topic.extend(rivals.filter_map(|seat| self.cue(seat, FacesMatchPoint, Some(holder))));
        Some(topic)
    }

    fn outcomes(self, round: &Round) -> Vec<Topic> {
        let (view, Some(showdown)) = (self.view, round.showdown()) else { return Vec::new() };
        // A person's fate comes before a computer's.
        let events = |happens: &dyn Fn(Seat) -> bool, own, seen| -> Vec<Topic> {
            let seats = self.people().chain(self.computers()).filter(|&seat| happens(seat));
            seats.map(|seat| self.event(seat, own, seen)).collect()
        };
        let mut topics = [
            events(&|it| is_knocked_out(view, it), GoesOut, SeesOut),
            events(&|it| view.is_safe(it) && round.dice[it] > 0, IsSafe, SeesSafe),
            events(&|it| it == showdown.caller && loser(showdown).is_none(), IsExact, SeesExact),
            events(&|it| is_new_to_one(view, round, it), HasOneLeft, SeesOneLeft),
        ]
        .concat();
        let flourishes = [
            events(
                &|it| it == showdown.bidder && is_huge_bluff(round, showdown),
                BluffsHugely,
                SeesHugeBluff,
            ),
            events(&|seat| run(view, |it| loser(it) == Some(seat)) == RUN, KeepsLosing, SeesLosingRun),
            events(&|seat| run(view, |it| winner(it) == Some(seat)) == RUN, KeepsWinning, SeesWinningRun),
        ]
        .concat();
        if topics.is_empty() && !flourishes.is_empty() {
            topics.push(flourishes.concat());
        }
        // A lone computer has every line to say, and falls back on the plain outcome before it repeats one.
        if let Some(first) = topics.first_mut().filter(|_| self.computers().count() == 1) {
            first.extend(self.verdict(showdown));
        }
        topics
    }

    /// A winner's, or else a word to the winner.
    fn last_word(self) -> Topic {
        let has_won = |seat: &Seat| self.view.ranks[*seat] == Some(1);
        let beaten = self.people().find(|seat| !has_won(seat));
        let boasts: Topic =
            self.computers().filter(has_won).filter_map(|seat| self.cue(seat, WinsMatch, beaten)).collect();
        if !boasts.is_empty() {
            return boasts;
        }
        self.computers().filter_map(|seat| self.cue(seat, LosesMatch, self.people().find(has_won))).collect()
    }

    /// What `seat` can say of itself, and any other computer to it.
    fn event(self, seat: Seat, own: Occasion, seen: Occasion) -> Topic {
        // The lines about another's safety are envious, so whoever is safe too speaks of that.
        let is_own = |it| it == seat || (seen == SeesSafe && self.view.is_safe(it));
        let cue = |it| if is_own(it) { self.cue(it, own, None) } else { self.cue(it, seen, Some(seat)) };
        // It is for those who are still in, as long as any computer is.
        let is_apt = |&it: &Seat| it == seat || self.view.dice[it] > 0;
        let is_spoken_for = self.computers().any(|it| is_apt(&it));
        self.computers().filter(|it| is_apt(it) || !is_spoken_for).filter_map(cue).collect()
    }
}

/// By the latest round's showdown.
pub fn is_knocked_out(view: &View, seat: Seat) -> bool {
    view.dice[seat] == 0 && !view.is_safe(seat) && view.round().is_some_and(|round| round.change(seat) < 0)
}

/// The table as it stood before its latest `round` was settled.
fn before(view: &View, round: &Round) -> View {
    let seats = || view.dice.seats();
    View {
        dice: round.dice.clone(),
        score: seats().map(|it| view.score[it].saturating_add_signed((-round.change(it)).into())).collect(),
        ranks: seats().map(|it| view.ranks[it].filter(|_| round.dice[it] == 0)).collect(),
        ..view.clone()
    }
}

/// Down to one die or life for the first time, where that is bad news.
fn is_new_to_one(view: &View, round: &Round, seat: Seat) -> bool {
    !matches!(view.rules.cost, Cost::Shed | Cost::Point(_))
        && round.stakes_after()[seat] == 1
        && view.rounds.iter().all(|round| round.stakes()[seat] > 1)
}

fn is_huge_bluff(round: &Round, showdown: Showdown) -> bool {
    let miss = showdown.bid.quantity.saturating_sub(showdown.count);
    showdown.call == Call::Challenge && miss >= HUGE_MISS.max(round.dice.iter().sum::<u8>().div_ceil(5))
}

/// How many rounds in a row, up to the latest, ended so.
fn run(view: &View, ended_so: impl Fn(Showdown) -> bool) -> usize {
    view.rounds.iter().rev().take_while(|round| round.showdown().is_some_and(&ended_so)).count()
}

/// A right call of exact has none.
fn loser(showdown: Showdown) -> Option<Seat> {
    (showdown.call == Call::Challenge || !showdown.is_caller_right()).then(|| showdown.loser())
}

/// A wrong call of exact has none.
fn winner(showdown: Showdown) -> Option<Seat> {
    (showdown.call == Call::Challenge || showdown.is_caller_right()).then(|| showdown.winner())
}
