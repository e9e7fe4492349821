//! One attack, and its calculation in words.

use engine::dice::Face;
use engine::pair::{Pair, Side};
use serde::Serialize;

use super::Tile;

/// A die and the tile under its owner.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Strength {
    /// 0 for the defense of a player who has had no turn.
    pips: u8,
    /// What a brawl adds to an Attack die.
    pub(super) bonus: u32,
    tile: Tile,
    boosted: bool,
}

impl Strength {
    pub(super) fn attack(die: Face, bonus: u32, tile: Tile) -> Self {
        Self { pips: die.pips(), bonus, tile, boosted: tile == Tile::Attack }
    }

    pub(super) fn defense(die: Option<Face>, tile: Tile) -> Self {
        Self { pips: die.map_or(0, Face::pips), bonus: 0, tile, boosted: tile == Tile::Defense }
    }

    /// Counting in halves keeps the tile's bonus exact until the one rounding.
    pub(super) fn halves(self) -> u32 {
        self.bonus.saturating_add(self.pips.into()).saturating_mul(if self.boosted { 3 } else { 2 })
    }

    pub(super) fn damage_through(self, defense: Self) -> u32 {
        self.halves().saturating_sub(defense.halves()) / 2
    }

    pub fn in_figures(self) -> String {
        in_figures(self.halves())
    }

    fn bonus_line(self) -> String {
        match (self.bonus, self.boosted) {
            (0, false) => tr!("No bonus: {0}", self.pips),
            (0, true) => tr!("Bonus: {0} × 1.5 = {1}", self.pips, self.in_figures()),
            (bonus, false) => tr!("Bonus: {0} + {1} = {2}", self.pips, bonus, self.in_figures()),
            (bonus, true) => tr!("Bonus: ({0} + {1}) × 1.5 = {2}", self.pips, bonus, self.in_figures()),
        }
    }
}

fn in_figures(halves: u32) -> String {
    if halves.is_multiple_of(2) { (halves / 2).to_string() } else { tr!("{0}.5", halves / 2) }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Combat {
    pub attacker: Side,
    pub attack: Strength,
    pub defense: Strength,
    /// The defender's.
    pub hp_before: u32,
}

impl Combat {
    pub fn damage(&self) -> u32 {
        self.attack.damage_through(self.defense)
    }

    pub fn hp_after(&self) -> u32 {
        self.hp_before.saturating_sub(self.damage())
    }

    /// The attacker's combat log: the whole calculation.
    pub fn lines(&self, names: &Pair<String>) -> [String; 6] {
        let Self { attacker, attack, defense, .. } = *self;
        let (dealt, met) = (attack.in_figures(), defense.in_figures());
        let difference = match attack.halves().checked_sub(defense.halves()) {
            Some(halves) => tr!("{0} − {1} = {2}, damage {3}", dealt, met, in_figures(halves), self.damage()),
            None => tr!("{0} − {1} < 0, damage 0", dealt, met),
        };
        [
            tr!("Attack {0}, {1}", attack.pips, attack.tile.in_words()),
            attack.bonus_line(),
            tr!("Defense {0}, {1}", defense.pips, defense.tile.in_words()),
            defense.bonus_line(),
            difference,
            tr!("{0} has {1} HP left", names[attacker.other()], self.hp_after()),
        ]
    }
}
