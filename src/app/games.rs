//! The one place that lists each game's adapters.

use super::screens::replay::Scene;
use super::table::{AnyTable, Live, Table};
use super::ui::GameKind;
use super::{App, duel};
use crate::game::Game;
use crate::record::Record;
use crate::replay::Invalid;
use crate::store::MatchId;

type Opened<T> = Result<Box<T>, Invalid>;

struct Adapter {
    name: &'static str,
    kind: GameKind,
    connect: fn(&App),
    table: fn(Record, MatchId) -> Opened<dyn AnyTable>,
    scene: fn(&Record) -> Opened<dyn Scene>,
}

static ADAPTERS: &[Adapter] = &[adapter::<duel::DuelTable, duel::DuelScene>(GameKind::Duel, duel::connect)];

const fn adapter<T: Table, S: Scene + 'static>(kind: GameKind, connect: fn(&App)) -> Adapter {
    Adapter {
        name: T::Game::NAME,
        kind,
        connect,
        table: |record, id| Ok(Box::new(T::new(Live::new(record, Some(id))?))),
        scene: |record| Ok(Box::new(S::new(record)?)),
    }
}

fn named(name: &str) -> Result<&'static Adapter, Invalid> {
    ADAPTERS.iter().find(|adapter| adapter.name == name).ok_or_else(|| Invalid::Game(name.to_owned()))
}

pub fn connect(app: &App) {
    ADAPTERS.iter().for_each(|adapter| (adapter.connect)(app));
}

pub fn kind(name: &str) -> GameKind {
    named(name).map(|adapter| adapter.kind).unwrap_or_default()
}

pub fn table(record: Record, id: MatchId) -> Opened<dyn AnyTable> {
    (named(&record.game)?.table)(record, id)
}

pub fn scene(record: &Record) -> Opened<dyn Scene> {
    (named(&record.game)?.scene)(record)
}
