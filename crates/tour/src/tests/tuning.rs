//! Small samples, with bounds to match. `dice-lab tour` gives the figures.

use engine::arena::Contender;
use engine::player::Level;
use liars::players::Entrant;

use crate::Table;
use crate::simulation::{Effort, Trial, hours, median_tables, reach};

fn trials(player: Entrant, tables: usize, reviews: u64) -> Vec<Trial> {
    let effort = Effort { matches: 40, reviews: [reviews, 0], seed: 1 };
    Table::all().take(tables).map(|table| Trial::of(table, player, effort)).collect()
}

#[test]
fn easy_gets_through_the_first_tavern() {
    let reach = reach(&trials(Level::Easy.into(), 3, 15));
    assert!(reach[2] > 0.75, "{reach:?}");
}

#[test]
fn normal_gets_about_halfway() {
    let tables = median_tables(&trials(Level::Normal.into(), 20, 4));
    assert!((9..=18).contains(&tables), "{tables}");
}

#[test]
fn hard_takes_some_hours_and_finds_no_feat_free_or_hopeless() {
    let trials = trials(Level::Hard.into(), usize::MAX, 3);
    assert!(hours(&trials).is_some_and(|hours| (3.6..6.0).contains(&hours)), "{:?}", hours(&trials));
    for Trial { table, feat, .. } in trials {
        assert!((0.05..0.85).contains(&feat), "{}: {feat}", table.id);
    }
}

#[test]
fn moves_at_random_earn_next_to_nothing() {
    for Trial { table, feat, passed, .. } in trials(Entrant::Usual(Contender::Random), usize::MAX, 1) {
        assert!(feat < 0.15 && passed < 0.15, "{}: {feat}, {passed}", table.id);
    }
}
