//! All that is kept of a night. `docs/formats.md` describes its file.

use engine::game::Game;
use engine::json::Object;
use engine::record::Record;
use jiff::Timestamp;
use liars::Liars;
use liars::rules::{Preset, Rules};
use serde::{Deserialize, Serialize};

use crate::awards::Award;
use crate::people::{Person, PersonId};

pub const FORMAT: u32 = 1;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Night {
    pub format: u32,
    pub date: Timestamp,
    /// Clockwise.
    pub people: Vec<Person>,
    /// No id is given twice.
    pub last_id: u32,
    /// Another guest leads while this one is away.
    pub leader: Option<PersonId>,
    /// Of the next match.
    pub rules: Setup,
    /// Seconds for a turn, or 0.
    pub clock: u16,
    pub shows_reactions: bool,
    pub is_paused: bool,
    pub is_over: bool,
    pub matches: Vec<Match>,
    /// The best so far of each kind.
    pub awards: Vec<Award>,
}

/// Rules as a record has them.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Setup {
    pub game: String,
    #[serde(default)]
    pub options: Object,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Match {
    /// Where its record is kept.
    pub key: String,
    /// The record's `table_id`.
    pub table: String,
    pub rules: Setup,
    /// Who has each seat, or had it at the end.
    pub seats: Vec<PersonId>,
    /// Empty until its last count is over.
    pub ranks: Vec<u8>,
}

impl Setup {
    pub fn of(rules: Rules) -> Self {
        let (game, options) = Liars::write_options(&rules);
        Self { game: game.to_owned(), options }
    }

    pub fn read(&self) -> Result<Rules, String> {
        if !Liars::NAMES.contains(&self.game.as_str()) {
            return Err("game is duel or dudo".to_owned());
        }
        Liars::read_options(&self.game, &self.options).map_err(|mismatch| mismatch.to_string())
    }

    pub fn title(&self) -> String {
        match self.read() {
            Ok(rules) if !rules.is_duel() => Preset::title_of(rules),
            _ => Liars::title(&self.game),
        }
    }
}

impl Night {
    pub const USUAL_CLOCK: u16 = 60;
    pub const MOST_MATCHES: usize = 200;

    pub fn new(rules: Rules, date: Timestamp) -> Self {
        Self {
            format: FORMAT,
            date,
            people: Vec::new(),
            last_id: 0,
            leader: None,
            rules: Setup::of(rules),
            clock: Self::USUAL_CLOCK,
            shows_reactions: true,
            is_paused: false,
            is_over: false,
            matches: Vec::new(),
            awards: Vec::new(),
        }
    }

    pub fn is_clock(seconds: u16) -> bool {
        seconds == 0 || (5..=600).contains(&seconds)
    }

    /// Why a file's night cannot be one.
    pub fn check(&self) -> Result<(), String> {
        self.rules.read()?;
        let is_sound = |it: &Match| {
            let is_ranked = it.ranks.is_empty() || it.ranks.len() == it.seats.len();
            let fits = it.rules.read().is_ok_and(|rules| rules.seats().contains(&it.seats.len()));
            is_ranked && fits && it.seats.iter().all(|&id| self.person(id).is_some())
        };
        match self.matches.iter().position(|it| !is_sound(it)) {
            Some(index) => Err(tr!("match {0} does not fit the night's people", index + 1)),
            None => Ok(()),
        }
    }

    pub fn person(&self, id: PersonId) -> Option<&Person> {
        self.people.iter().find(|person| person.id == id)
    }

    pub fn person_mut(&mut self, id: PersonId) -> Option<&mut Person> {
        self.people.iter_mut().find(|person| person.id == id)
    }

    pub fn next_rules(&self) -> Rules {
        self.rules.read().unwrap_or_default()
    }

    /// The latest match, unless it has its ranks.
    pub fn unfinished(&self) -> Option<&Match> {
        self.matches.last().filter(|it| it.ranks.is_empty())
    }

    /// Keeps the award if it is the best of its kind so far.
    pub fn consider(&mut self, award: Award) {
        let is_rival = |held: &Award| held.feat.kind == award.feat.kind;
        if self.awards.iter().all(|held| !is_rival(held) || held.feat.merit() < award.feat.merit()) {
            self.awards.retain(|held| !is_rival(held));
            self.awards.push(award);
            self.awards.sort_by_key(|award| award.feat.kind);
        }
    }

    pub fn match_of(&self, record: &Record) -> Option<&Match> {
        self.matches.iter().find(|it| Some(&it.table) == record.table_id.as_ref())
    }
}
