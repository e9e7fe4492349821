//! Hard in a brawl: expectimax over its own turn and the opponent's reply to every roll. HP do not
//! simply add up under a cap and near a knockout, so this search counts in chances to win.

use std::sync::LazyLock;

use engine::dice::Face;

use super::rolls::{ByFace, ROLLS, larger, raise};
use super::{Plan, best};
use crate::slots::ORDERS;
use crate::{BySlot, Cell, Position, Strength, Tile};

/// The chance to win that Hard gives up for each HP of damage. Without it, Hard dodges and heals for
/// many rounds before it fights.
const APPETITE: f32 = 0.033;

/// More steps than a die shows.
const OUT_OF_REACH: usize = 7;

/// By the steps to be walked, the chance of each face to be the highest that is left for Attack.
static ATTACKS: LazyLock<[ByFace<f32>; OUT_OF_REACH + 1]> = LazyLock::new(|| {
    let mut attacks = [[0.0; 6]; OUT_OF_REACH + 1];
    for (steps, faces) in attacks.iter_mut().enumerate() {
        for &([_, middle, high], chance) in ROLLS.iter().filter(|(roll, _)| roll[2] + 1 >= steps) {
            faces[if middle + 1 >= steps { high } else { middle }] += chance;
        }
    }
    attacks
});

pub fn best_plan(position: &Position, plans: Vec<Plan>) -> Option<Plan> {
    if let Some(&knockout) = plans.iter().find(|plan| plan.knocks_out(position)) {
        return Some(knockout);
    }
    best(plans, |plan| {
        let outcomes = arrivals(position, plan.cell);
        let lost: f32 = outcomes.iter().map(|arrived| searched(&passed(arrived, plan.faces()))).sum();
        f64::from(APPETITE * plan.damage(position) as f32 - lost / outcomes.len() as f32)
    })
}

/// The mover on `cell`. A heart gives one outcome for each healing die, each with another new heart.
fn arrivals(position: &Position, cell: Cell) -> Vec<Position> {
    let mut arrived = *position;
    if !arrived.arrive(cell) {
        return vec![arrived];
    }
    let spread = Cell::all().filter(|&cell| arrived.is_free(cell)).skip(3).step_by(4);
    let outcome = |(die, heart)| {
        let mut healed = arrived;
        healed.heal(die);
        healed.replace_heart(heart);
        healed
    };
    Face::ALL.into_iter().zip(spread).map(outcome).collect()
}

fn passed(arrived: &Position, dice: BySlot<Face>) -> Position {
    let mut next = *arrived;
    next.fighters[arrived.mover()].dice = Some(dice);
    next.end_turn();
    next
}

/// The mover's chance to win, with the best play of each roll.
fn searched(position: &Position) -> f32 {
    // By steps walked, then by the Attack and the Defense die.
    let mut most = [[[0.0; 6]; 6]; OUT_OF_REACH];
    for (cell, steps) in position.within(position.moving().cell, 6) {
        let outcomes = arrivals(position, cell);
        let mut mean = [[0.0; 6]; 6];
        for arrived in &outcomes {
            for (sum, chance) in mean.as_flattened_mut().iter_mut().zip(judged(arrived).as_flattened()) {
                *sum += chance / outcomes.len() as f32;
            }
        }
        most[usize::from(steps)].iter_mut().zip(mean).for_each(|(row, mean)| raise(row, mean));
    }
    for steps in 1..OUT_OF_REACH {
        let nearer = most[steps - 1];
        most[steps].iter_mut().zip(nearer).for_each(|(row, nearer)| raise(row, nearer));
    }
    let best_of = |roll: [usize; 3]| {
        let chances =
            ORDERS.map(|[movement, attack, defense]| most[roll[movement] + 1][roll[attack]][roll[defense]]);
        chances.into_iter().fold(0.0, larger)
    };
    ROLLS.iter().map(|&(roll, chance)| chance * best_of(roll)).sum()
}

/// The chance to win of a mover who has arrived, by the Attack and the Defense die.
fn judged(arrived: &Position) -> ByFace<ByFace<f32>> {
    let (cell, hp) = (arrived.moving().cell, arrived.moving().hp);
    let next = Position { turns: arrived.turns + 1, ..*arrived };
    let blows = Blows::of(&next);
    let threats = Face::ALL.map(|die| blows.through(Strength::defense(Some(die), arrived.tiles[cell]), hp));
    let heart = next.hearts.into_iter().flatten().map(|heart| steps_to(&next, heart)).min();
    let finds_heart: f32 = ATTACKS[heart.unwrap_or(OUT_OF_REACH)].iter().sum();
    let by_defense = |their_hp: u32| {
        if their_hp == 0 {
            return [1.0; 6];
        }
        let healing = finds_heart * next.mean_healing(their_hp) as f32;
        threats.map(|threat| win_chance(hp, their_hp, threat, healing, next.attack_bonus()))
    };
    if !cell.is_beside(arrived.waiting().cell) {
        return [by_defense(arrived.waiting().hp); 6];
    }
    Face::ALL.map(|attack| by_defense(arrived.combat(cell, attack).map_or(0, |combat| combat.hp_after())))
}

/// A rough chance for the player with `hp`, whose opponent is about to roll, and then either carries
/// out `threat` or takes `healing`.
fn win_chance(hp: u32, their_hp: u32, threat: Threat, healing: f32, bonus: u32) -> f32 {
    // The roll lets the opponent choose, and now and then do both.
    let their_gain = larger(threat.damage, healing) + 0.3 * threat.damage.min(healing);
    let half_a_turn = 2.0 + 0.5 * bonus as f32;
    // Only a part of the gain counts, or Hard would dodge blows that a heart soon mends.
    let lead = hp as f32 - their_hp as f32 - 0.6 * their_gain + half_a_turn;
    // The lead that makes the odds e to 1.
    let doubt = 2.8 + 0.15 * (hp + their_hp) as f32;
    (1.0 - threat.knockout) / (1.0 + (-lead / doubt).exp())
}

fn steps_to(position: &Position, cell: Cell) -> usize {
    position.distance(position.moving().cell, cell).map_or(OUT_OF_REACH, usize::from).min(OUT_OF_REACH)
}

/// The mover's attacks before the roll, from the nearest hex and from the nearest attack tile: each
/// die's strength with its chance.
struct Blows([ByFace<(Strength, f32)>; 2]);

#[derive(Clone, Copy, Default)]
struct Threat {
    /// On average.
    damage: f32,
    /// Its chance.
    knockout: f32,
}

impl Blows {
    fn of(position: &Position) -> Self {
        let (mut nearest, mut nearest_red) = (OUT_OF_REACH, OUT_OF_REACH);
        for cell in position.waiting().cell.neighbours() {
            let steps = steps_to(position, cell);
            nearest = nearest.min(steps);
            if position.tiles[cell] == Tile::Attack {
                nearest_red = nearest_red.min(steps);
            }
        }
        let bonus = position.attack_bonus();
        Self([(Tile::Normal, nearest), (Tile::Attack, nearest_red)].map(|(tile, steps)| {
            let chances = ATTACKS[steps];
            std::array::from_fn(|face| (Strength::attack(Face::ALL[face], bonus, tile), chances[face]))
        }))
    }

    /// The greater threat of the two to a defender with `hp`.
    fn through(&self, defense: Strength, hp: u32) -> Threat {
        let [plain, red] = self.0.map(|blows| {
            let mut threat = Threat::default();
            for (attack, chance) in blows {
                let damage = attack.damage_through(defense).min(hp);
                threat.damage += chance * damage as f32;
                threat.knockout += if damage == hp { chance } else { 0.0 };
            }
            threat
        });
        Threat { damage: larger(plain.damage, red.damage), knockout: larger(plain.knockout, red.knockout) }
    }
}
