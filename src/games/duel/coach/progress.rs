//! One person's record over many matches.

use std::collections::HashSet;

use jiff::Timestamp;

use super::course::open_dice;
use super::review::decisions;
use super::{Faces, Habits, Puzzle, Summary, Tell};
use crate::engine::game::{Game, Viewer};
use crate::engine::player::{Level, local_name, name_key, same_name};
use crate::engine::record::Record;
use crate::engine::replay::play_through;
use crate::games::duel::{Duel, View};
use crate::games::pair::{Pair, Side};

/// Reviewing is costly, so errors and mistakes come from this many of the newest matches.
pub const REVIEWED_MATCHES: usize = 50;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Results {
    pub won: u32,
    pub lost: u32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct MatchError {
    pub date: Option<Timestamp>,
    /// The mean chance of taking the round that a decision gave away.
    pub per_decision: f64,
    pub decisions: usize,
    pub helped: bool,
}

#[derive(Clone, Debug)]
pub struct Progress {
    /// Whose progress this is; `None` until a person turns up.
    pub name: Option<String>,
    /// Every person in the records, the most recent first, as stored.
    pub names: Vec<String>,
    /// Finished or not.
    pub matches: u32,
    against_levels: [Results; 4],
    pub against_people: Results,
    /// The oldest first.
    pub errors: Vec<MatchError>,
    /// From the newest match first.
    pub mistakes: Vec<Puzzle>,
    pub habits: Habits,
    pub sound_habits: Habits,
    pub own_dice: Faces,
    pub opponents_dice: Faces,
    name_keys: HashSet<String>,
}

impl Progress {
    /// For the person called `name`, or else for the first person in the records.
    pub fn new(name: Option<String>) -> Self {
        Self {
            name,
            names: Vec::new(),
            matches: 0,
            against_levels: Default::default(),
            against_people: Results::default(),
            errors: Vec::new(),
            mistakes: Vec::new(),
            habits: Habits::default(),
            sound_habits: Habits::sound(),
            own_dice: Faces::default(),
            opponents_dice: Faces::default(),
            name_keys: HashSet::new(),
        }
    }

    /// Takes in the next record, newest first. Whatever is not a valid duel is passed over.
    pub fn add(&mut self, record: &Record) {
        let Ok(game) = play_through::<Duel>(record) else { return };
        let names = Pair::of(&record.names());
        let mut own_seat = None;
        for seat in record.people().into_iter().map(Side::of) {
            if self.name_keys.insert(name_key(&names[seat])) {
                self.names.push(names[seat].clone());
            }
            if same_name(self.name.get_or_insert_with(|| names[seat].clone()), &names[seat]) {
                own_seat.get_or_insert(seat);
            }
        }
        if let Some(seat) = own_seat {
            // An onlooker has no dice of a round in progress, so none can leak.
            let view = game.view(Viewer::Onlooker);
            self.count(record, &view, seat);
            if self.errors.len() < REVIEWED_MATCHES {
                self.review(record, &view, seat);
            }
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

    pub fn tells(&self) -> Vec<Tell> {
        self.habits.tells(&self.sound_habits)
    }

    fn count(&mut self, record: &Record, view: &View, seat: Side) {
        self.matches += 1;
        let results = match record.player(seat.other()).and_then(|player| player.computer) {
            Some(computer) => &mut self.against_levels[computer.level as usize],
            None => &mut self.against_people,
        };
        results.won += u32::from(view.winner() == Some(seat));
        results.lost += u32::from(view.winner() == Some(seat.other()));
        self.habits.add(view, seat);
        for dice in view.rounds.iter().filter_map(open_dice) {
            self.own_dice.add(dice[seat]);
            self.opponents_dice.add(dice[seat.other()]);
        }
    }

    fn review(&mut self, record: &Record, view: &View, seat: Side) {
        let decisions = decisions(view, &[seat]);
        if decisions.is_empty() {
            return;
        }
        let error = MatchError {
            date: record.date,
            per_decision: Summary::of(&decisions, seat, 0.0).error_per_decision(),
            decisions: decisions.len(),
            helped: record.player(seat).is_some_and(|player| player.helped),
        };
        self.errors.insert(0, error);
        self.mistakes.extend(decisions.iter().filter_map(|decision| Puzzle::retry(decision, record)));
    }

    /// Finished matches against `level`.
    pub fn against(&self, level: Level) -> Results {
        self.against_levels[level as usize]
    }
}
