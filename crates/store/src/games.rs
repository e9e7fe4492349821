//! The games, and the one place that finds a game by its name in a record.

use engine::credits::{CreditedLine, Credits};
use engine::game::{self, Game, Standing, Viewer};
use engine::json::{self, Mismatch, Object};
use engine::player::Player;
use engine::record::Record;
use engine::replay::{self, Invalid, play_through};
use engine::seat::BySeat;
use liars::Liars;
use liars::players::default_bluff;
use liars::rules::{DuelOptions, Preset, Rules};
use serde::{Deserialize, Serialize};

macro_rules! games {
    ($($kind:ident: $name:expr, $game:ty, $options:ty;)*) => {
        /// A game as settings name it.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
        #[serde(rename_all = "snake_case")]
        pub enum Kind { $($kind),* }

        /// In the lobby's order.
        pub static ALL: &[Entry] = &[$(Entry {
            title: || <$game>::title($name),
            outcome: |standing, names| <$game>::outcome($name, standing, names),
            proofread: |options| json::proofread::<$options>(options).map(drop),
            kind: Kind::$kind,
            name: $name,
            has_secrets: <$game>::HAS_SECRETS,
            names: game::names::<$game>,
            credits: Credits::of::<$game>,
            score_in_figures: <$game>::score_in_figures,
            check: |record| Ok(play_through::<$game>(record)?.standing()),
            log: onlookers_log::<$game>,
            without_secrets: replay::without_secrets::<$game>,
            continues: |later, earlier| later.continues::<$game>(earlier, default_bluff),
        }),*];
    };
}

// Each with its name in a record, its rules, and what a record holds as its options.
games! {
    Duel: Liars::DUEL, Liars, DuelOptions;
    Dudo: Liars::DUDO, Liars, Rules;
    Roller: roller::Roller::NAMES[0], roller::Roller, roller::Options;
    Hex: hex::Hex::NAMES[0], hex::Hex, hex::Options;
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

impl Entry {
    /// The name of the preset, where a match has one, and else the game's.
    pub fn title_under(&self, preset: Option<&str>) -> String {
        preset.and_then(Preset::named).map_or(self.title, |preset| preset.title)()
    }
}

pub fn preset_of(record: &Record) -> Option<&'static str> {
    let rules = (record.game == Liars::DUDO).then(|| json::lenient_object(&record.options).ok())??;
    Preset::of(rules).map(|preset| preset.name)
}

fn onlookers_log<G: Game>(record: &Record, credits: &Credits) -> Result<Vec<CreditedLine>, Invalid> {
    let game = play_through::<G>(record)?;
    Ok(credits.log::<G>(&game.view(Viewer::Onlooker), record.steps.len(), game.standing().round, 1))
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
