//! What stands on the board. It is small and `Copy`, so that the computer can try moves on it.

use engine::dice::Face;
use engine::pair::{Pair, Side};
use serde::Serialize;

use super::options::Brawl;
use super::{BySlot, Cell, Combat, Length, Options, Refusal, Slot, Strength, Tiles};

// No record holds these numbers or the tiles' bonus, so they are frozen. Other numbers need a new
// length, or a place in `Options`.
pub const STARTING_HP: u32 = 21;
/// What a heart heals on top of its die.
pub const HEALING_BONUS: u32 = 3;
/// The turns that each player has in a timed game.
pub const TIMED_ROUNDS: usize = 15;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Fighter {
    pub cell: Cell,
    pub hp: u32,
    /// The last M/A/D. It changes when a turn's third die is placed.
    pub dice: Option<BySlot<Face>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Position {
    pub length: Length,
    pub(super) brawl: Option<Brawl>,
    pub tiles: Tiles,
    pub fighters: Pair<Fighter>,
    /// A new heart takes the place in this list of the one that was picked up.
    pub hearts: [Option<Cell>; 2],
    /// Finished turns, of both players.
    pub(super) turns: usize,
}

impl Position {
    pub(super) fn new(options: Options) -> Self {
        let corners = [Cell::FIRST, Cell::FIRST.mirrored()];
        let fighters = Pair(corners.map(|cell| Fighter { cell, hp: STARTING_HP, dice: None }));
        let (length, brawl) = (options.length, options.brawl());
        Self { length, brawl, tiles: Tiles::default(), fighters, hearts: [None; 2], turns: 0 }
    }

    /// Whose turn it is, also while chance has the next step.
    pub fn mover(&self) -> Side {
        Side::First.after(self.turns)
    }

    /// What the mover's Attack die counts more in this turn.
    pub fn attack_bonus(&self) -> u32 {
        self.brawl.map_or(0, |brawl| brawl.bonus_after(self.rounds_over()))
    }

    /// The next round of a brawl in which the bonus grows, and the bonus from then on.
    pub fn next_growth(&self) -> Option<(usize, u32)> {
        self.brawl.map(|brawl| brawl.growth_after(self.rounds_over()))
    }

    /// Where healing stops in a brawl.
    pub fn most_hp(&self) -> Option<u32> {
        self.brawl.map(|brawl| brawl.most_hp)
    }

    /// The round of a knockout does not count, so the bonus stays what it was at the last blow.
    fn rounds_over(&self) -> usize {
        self.turns.saturating_sub(usize::from(self.moving().hp == 0)) / 2
    }

    pub(super) fn moving(&self) -> &Fighter {
        &self.fighters[self.mover()]
    }

    pub(super) fn waiting(&self) -> &Fighter {
        &self.fighters[self.mover().other()]
    }

    /// The mover's Movement die.
    pub(super) fn movement(&self) -> u8 {
        self.moving().dice.map_or(0, |dice| dice[Slot::Movement].pips())
    }

    pub(super) fn hp(&self) -> Pair<u32> {
        Pair::from_fn(|seat| self.fighters[seat].hp)
    }

    pub(super) fn has_heart(&self, cell: Cell) -> bool {
        self.hearts.contains(&Some(cell))
    }

    pub(super) fn occupant(&self, cell: Cell) -> Option<Side> {
        Side::BOTH.into_iter().find(|&seat| self.fighters[seat].cell == cell)
    }

    pub(super) fn is_free(&self, cell: Cell) -> bool {
        !self.has_heart(cell) && self.occupant(cell).is_none()
    }

    /// How many steps the mover needs from `from` to `to`; `None` if the opponent stands there.
    pub(super) fn distance(&self, from: Cell, to: Cell) -> Option<u8> {
        from.distances(self.waiting().cell)[to.index()]
    }

    /// Every cell within `steps` of `from`, that one too, with its distance.
    pub(super) fn within(&self, from: Cell, steps: u8) -> impl Iterator<Item = (Cell, u8)> + use<> {
        Cell::all()
            .zip(from.distances(self.waiting().cell))
            .filter_map(move |(cell, distance)| Some((cell, distance.filter(|&distance| distance <= steps)?)))
    }

    pub(super) fn check_walk(&self, from: Cell, to: Cell, left: u8) -> Result<(), Refusal> {
        match self.distance(from, to) {
            None => Err(Refusal::Occupied(to)),
            Some(distance) if distance > left => Err(Refusal::TooFar { cell: to, distance, left }),
            Some(_) => Ok(()),
        }
    }

    /// Moves the mover, and tells whether that picked up a heart.
    pub(super) fn arrive(&mut self, cell: Cell) -> bool {
        let mover = self.mover();
        self.fighters[mover].cell = cell;
        self.hearts.iter_mut().find(|heart| **heart == Some(cell)).and_then(Option::take).is_some()
    }

    /// What a heart gives a player with `hp`.
    fn gain(&self, hp: u32, die: Face) -> u32 {
        healing(die).min(self.most_hp().unwrap_or(u32::MAX).saturating_sub(hp))
    }

    pub(super) fn mean_healing(&self, hp: u32) -> f64 {
        f64::from(Face::ALL.into_iter().map(|die| self.gain(hp, die)).sum::<u32>()) / 6.0
    }

    /// Heals the mover, and tells by how much.
    pub(super) fn heal(&mut self, die: Face) -> u32 {
        let (mover, amount) = (self.mover(), self.gain(self.moving().hp, die));
        self.fighters[mover].hp += amount;
        amount
    }

    pub(super) fn replace_heart(&mut self, cell: Cell) {
        self.hearts = self.hearts.map(|heart| heart.or(Some(cell)));
    }

    pub fn defense(&self, seat: Side) -> Strength {
        let Fighter { cell, dice, .. } = self.fighters[seat];
        Strength::defense(dice.map(|dice| dice[Slot::Defense]), self.tiles[cell])
    }

    /// What follows if the mover ends on `cell` with this Attack die.
    pub(super) fn combat(&self, cell: Cell, attack: Face) -> Option<Combat> {
        cell.is_beside(self.waiting().cell).then(|| Combat {
            attacker: self.mover(),
            attack: Strength::attack(attack, self.attack_bonus(), self.tiles[cell]),
            defense: self.defense(self.mover().other()),
            hp_before: self.waiting().hp,
        })
    }

    /// Lets the mover attack from where they stand, and passes the turn.
    pub(super) fn end_turn(&mut self) -> Option<Combat> {
        let Fighter { cell, dice, .. } = *self.moving();
        let combat = dice.and_then(|dice| self.combat(cell, dice[Slot::Attack]));
        if let Some(combat) = combat {
            self.fighters[combat.attacker.other()].hp = combat.hp_after();
        }
        self.turns += 1;
        combat
    }

    /// How many turns remain until a timed game compares HP; 0 at that point.
    pub(super) fn turns_left(&self) -> Option<usize> {
        let next_count = self.turns.next_multiple_of(2).max(2 * TIMED_ROUNDS);
        (self.length == Length::Timed).then(|| next_count - self.turns)
    }

    pub(super) fn winner(&self) -> Option<Side> {
        let (hp, time_is_up) = (self.hp(), self.turns_left() == Some(0));
        Side::BOTH
            .into_iter()
            .find(|&seat| hp[seat.other()] == 0 || (time_is_up && hp[seat] > hp[seat.other()]))
    }
}

pub(super) fn healing(die: Face) -> u32 {
    u32::from(die.pips()) + HEALING_BONUS
}
