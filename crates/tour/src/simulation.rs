//! How a computer in the person's seat fares on the tour.

use std::iter::once;

use engine::arena::Contender;
use engine::player::Character;
use engine::seat::Seat;
use liars::arena;
use liars::mean::Mean;
use liars::players::Entrant;
use liars::rules::View;

use crate::route::Table;
use crate::soundness::Soundness;

/// The tries at each table that the tuning allows for.
pub const TRIES: i32 = 3;

#[derive(Clone, Copy, Debug)]
pub struct Effort {
    pub matches: u64,
    /// How many lost matches the coach reviews, and how many won ones. That is nearly all of the work.
    pub reviews: [u64; 2],
    pub seed: u64,
}

/// The chances of one try at a table.
#[derive(Clone, Copy, Debug)]
pub struct Trial {
    pub table: &'static Table,
    pub won: f64,
    pub sound: f64,
    pub feat: f64,
    pub passed: f64,
}

/// One try, with the player's seat and who sits in each.
pub(crate) fn play(
    table: &Table,
    player: Entrant,
    seed: u64,
    number: u64,
) -> (View, Seat, Vec<Option<Character>>) {
    let rivals = table.rivals();
    let entrants: Vec<Entrant> = once(player)
        .chain(rivals.iter().map(|&who| Entrant::Usual(Contender::Computer(who.into()))))
        .collect();
    let (view, seat) = arena::play(table.rules, &entrants, seed, number);
    let mut cast: Vec<_> = once(None).chain(rivals.into_iter().map(Some)).collect();
    cast.rotate_right(seat.index());
    (view, seat, cast)
}

impl Trial {
    pub fn of(table: &'static Table, player: Entrant, Effort { matches, reviews, seed }: Effort) -> Self {
        let [mut won, mut feat, mut sound_if_won, mut sound_if_lost] = [Mean::default(); 4];
        for number in 0..matches {
            let (view, seat, cast) = play(table, player, seed, number);
            let has_won = view.ranks[seat] == Some(1);
            won.add(has_won.into());
            feat.add((table.feat.count(&view, seat, &cast) >= table.feat.times).into());
            let sound = if has_won { &mut sound_if_won } else { &mut sound_if_lost };
            if sound.count < reviews[usize::from(has_won)] {
                sound.add(Soundness::of(&view, seat).is_within(table.allowance).into());
            }
        }
        let (won, feat) = (won.value(), feat.value());
        let consoled = (1.0 - won) * sound_if_lost.value();
        Self { table, won, sound: won * sound_if_won.value() + consoled, feat, passed: won + consoled }
    }
}

/// For each of `trials`, the chance of passing it and all before it within [`TRIES`] at each.
pub fn reach(trials: &[Trial]) -> Vec<f64> {
    let onwards = |reach: &mut f64, trial: &Trial| {
        *reach *= 1.0 - (1.0 - trial.passed).powi(TRIES);
        Some(*reach)
    };
    trials.iter().scan(1.0, onwards).collect()
}

/// How many tables at least half of such players pass, within [`TRIES`] at each.
pub fn median_tables(trials: &[Trial]) -> usize {
    reach(trials).into_iter().take_while(|&chance| chance >= 0.5).count()
}

/// On average, trying each table until it is passed. `None` if one never was.
pub fn hours(trials: &[Trial]) -> Option<f64> {
    let at = |it: &Trial| (it.passed > 0.0).then(|| f64::from(it.table.minutes()) / it.passed / 60.0);
    trials.iter().map(at).sum()
}
