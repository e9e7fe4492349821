//! The chance of the match, by what everyone has left to lose, where all play equally well.

use std::sync::OnceLock;

use engine::seat::Seat;

use crate::rules::Cost;

/// The most dice, or lives, that it tells apart.
pub const MOST: u8 = 5;
/// A player loses the round e times less often for so large a share of the dice in play.
const SHARE_FOR_E: f32 = 0.65;
/// Under `difference`, how often a challenge finds the count at the bid, one off, two and three.
const MISSES: [f32; 4] = [0.3, 0.42, 0.2, 0.08];
/// How many ways the others' stakes can stand.
const FIELDS: usize = 792;

/// For each player who is in, their dice or lives.
pub type Left = [u8; Seat::ALL.len()];

/// Of the first of `players`. Under `shed` it is their share of the best place that is still to be had.
pub fn chance(cost: Cost, left: &Left, players: usize) -> f32 {
    const STATES: usize = FIELDS * MOST as usize;
    static KNOWN: [[OnceLock<f32>; STATES]; Cost::ALL.len()] =
        [const { [const { OnceLock::new() }; STATES] }; Cost::ALL.len()];
    let mut others = [0; MOST as usize + 1];
    left[1..players].iter().for_each(|&stake| others[usize::from(stake)] += 1);
    let is_shed = cost == Cost::Shed;
    match (left[0], others[0]) {
        (0, gone) if is_shed => return 1.0 / (1 + gone) as f32,
        (0, _) => return 0.0,
        (_, 1..) if is_shed => return 0.0,
        (_, gone) if gone == players - 1 => return 1.0,
        _ => (),
    }
    let kind = Cost::ALL.iter().position(|&it| it == cost).unwrap_or(0);
    let state = usize::from(left[0] - 1) * FIELDS + number(&others[1..]);
    *KNOWN[kind][state].get_or_init(|| after_a_round(cost, &left[..players]))
}

/// Each way for up to seven players to hold each stake has its own, by the combinatorial number system.
fn number(players_by_stake: &[usize]) -> usize {
    let choose =
        |n: usize, k: usize| (0..k).fold(1, |ways, taken| ways * n.saturating_sub(taken) / (taken + 1));
    let so_far = players_by_stake.iter().scan(0, |sum, players| {
        *sum += players;
        Some(*sum)
    });
    so_far.enumerate().map(|(stake, players)| choose(players + stake, stake + 1)).sum()
}

fn after_a_round(cost: Cost, left: &[u8]) -> f32 {
    // In one order, so that rounding does not depend on who asks first.
    let mut stakes: Vec<u8> = left.iter().copied().filter(|&stake| stake > 0).collect();
    stakes[1..].sort_unstable();
    let total = f32::from(stakes.iter().sum::<u8>());
    let risk =
        |stake: u8| if cost == Cost::Life { 1.0 } else { (-f32::from(stake) / total / SHARE_FOR_E).exp() };
    let all_risks: f32 = stakes.iter().copied().map(risk).sum();
    let after = |player: usize, own_loss: u8, others_loss: u8| {
        let loss = |place| if place == player { own_loss } else { others_loss };
        let left =
            std::array::from_fn(|place| stakes.get(place).map_or(0, |it| it.saturating_sub(loss(place))));
        chance(cost, &left, stakes.len())
    };
    let of_player = |(player, &stake): (usize, &u8)| {
        let share = risk(stake) / all_risks;
        match cost {
            Cost::Shed => share * after(player, 0, 1),
            Cost::Difference => {
                let missed: f32 =
                    (1..).zip(&MISSES[1..]).map(|(by, often)| often * after(player, by, 0)).sum();
                share * missed + MISSES[0] * (1.0 - share) / (stakes.len() - 1) as f32 * after(player, 0, 1)
            }
            _ => share * after(player, 1, 0),
        }
    };
    stakes.iter().enumerate().map(of_player).sum()
}
