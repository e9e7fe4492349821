//! The games, and the one place that finds a game by its name in a record.

use engine::credits::{CreditedLine, Credits};
use engine::game::{self, Game, Standing, Viewer};
use engine::json::{self, Mismatch, Object};
use engine::player::Player;
use engine::record::Record;
use engine::replay::{self, Invalid, play_through};
use engine::seat::BySeat;
use liars::{dudo, duel, slider};
use serde::{Deserialize, Serialize};

macro_rules! games {
    ($($kind:ident: $game:ty,)*) => {
        /// A game as settings name it.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
        #[serde(rename_all = "snake_case")]
        pub enum Kind { $($kind),* }

        /// In the lobby's order.
        pub static ALL: &[Entry] = &[$(entry::<$game>(Kind::$kind)),*];
    };
}

games! {
    Duel: duel::Duel,
    Dudo: dudo::Dudo,
    Roller: roller::Roller,
    Hex: hex::Hex,
}

impl Kind {
    pub fn entry(self) -> &'static Entry {
        &ALL[self as usize]
    }
}

type Names = BySeat<String>;

/// What can be done with a record without knowing its game's types.
pub struct Entry {
    pub kind: Kind,
    pub name: &'static str,
    pub has_secrets: bool,
    pub title: fn() -> String,
    pub names: fn(&[Player]) -> Names,
    pub credits: fn(&Record) -> Credits,
    pub score_in_figures: fn(&Standing) -> String,
    pub outcome: fn(&Standing, &Names) -> String,
    check: fn(&Record) -> Result<Standing, Invalid>,
    /// Finds an option whose name is nearly right.
    pub proofread: fn(&Object) -> Result<(), Mismatch>,
    log: fn(&Record, &Credits) -> Result<Vec<CreditedLine>, Invalid>,
    without_secrets: fn(&Record) -> Result<Record, Invalid>,
    continues: fn(&Record, &Record) -> bool,
}

const fn entry<G: Game>(kind: Kind) -> Entry {
    Entry {
        kind,
        name: G::NAME,
        has_secrets: G::HAS_SECRETS,
        title: G::title,
        names: game::names::<G>,
        credits: Credits::of::<G>,
        score_in_figures: G::score_in_figures,
        outcome: G::outcome,
        check: |record| Ok(play_through::<G>(record)?.standing()),
        proofread: |options| json::proofread::<G::Options>(options).map(drop),
        log: |record, credits| {
            let game = play_through::<G>(record)?;
            Ok(credits.log::<G>(&game.view(Viewer::Onlooker), record.steps.len(), game.standing().round, 1))
        },
        without_secrets: replay::without_secrets::<G>,
        continues: |later, earlier| later.continues::<G>(earlier, slider::default_bluff),
    }
}

pub fn named(name: &str) -> Result<&'static Entry, Invalid> {
    ALL.iter().find(|entry| entry.name == name).ok_or_else(|| Invalid::Game(name.to_owned()))
}

/// Plays `record` through its game's rules.
pub fn check(record: &Record) -> Result<Standing, Invalid> {
    (named(&record.game)?.check)(record)
}

pub fn credits(record: &Record) -> Result<Credits, Invalid> {
    Ok((named(&record.game)?.credits)(record))
}

/// The log as an onlooker sees it.
pub fn log(record: &Record, credits: &Credits) -> Result<Vec<CreditedLine>, Invalid> {
    (named(&record.game)?.log)(record, credits)
}

/// `record` without a round whose dice are still hidden.
pub fn without_secrets(record: &Record) -> Result<Record, Invalid> {
    (named(&record.game)?.without_secrets)(record)
}

/// Whether `later` is the same match as `earlier`, at the same point or further on.
pub fn continues(later: &Record, earlier: &Record) -> bool {
    named(&later.game).is_ok_and(|game| (game.continues)(later, earlier))
}
