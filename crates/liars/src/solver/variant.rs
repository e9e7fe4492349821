//! One round of Liar's Dice with any number of dice.

use engine::dice::Face;

use super::holding::{Holding, highest_counts};
use super::{Action, Line, Rung, Rungs, Stakes};
use crate::rules::{Bid, Cup, Exact, Move, Terms};

#[derive(Clone)]
pub struct Variant {
    /// The opener's dice, then the other player's.
    pub dice: [u8; 2],
    /// Each player's hands, in rising order.
    pub hands: [Vec<Holding>; 2],
    /// Every bid, lowest first.
    pub ladder: Vec<Bid>,
    /// The face that counts as every face.
    pub wild: Option<Face>,
    /// The rung above the ladder, where exact can be called. It is a raise that nothing follows.
    pub exact: Option<Rung>,
    pub stakes: Stakes,
    openings: Rungs,
    /// See [`Self::with_passes`].
    pass: Rungs,
    on_face: [Rungs; 6],
    /// The bids after which ones are no longer wild.
    taming: Rungs,
    /// The most that a hand can need of the other.
    possible: Needs,
    /// The most that it can need for a standing bid, and still do anything but challenge.
    credible: Option<Needs>,
}

/// By seat, by whether the ones are tamed, and by face.
type Needs = [[[u8; 6]; 2]; 2];

impl Variant {
    /// Bids rise by quantity, then by face, and any may open. Each player has one to five dice.
    pub fn new(dice: [u8; 2], wild: Option<Face>) -> Self {
        let quantities = 1..=dice[0] + dice[1];
        let ladder = quantities.flat_map(|quantity| Face::ALL.map(|face| Bid { quantity, face }));
        let count =
            |cup: Cup, face, _| cup.iter().filter(|&&die| die == face || Some(die) == wild).count() as u8;
        Self::counted(dice, wild, ladder.collect(), count)
    }

    /// The round that `terms` describe, between these two cups. A call of exact wins it or loses it.
    pub fn of(terms: Terms, dice: [u8; 2]) -> Self {
        let openings = terms.raises(None);
        let ladder = [&openings[..1], &terms.raises(Some(openings[0]))].concat();
        let tamed = terms.after(&ladder);
        let count = |cup, face, is_tamed| if is_tamed { tamed } else { terms }.count(cup, face);
        Self {
            exact: (terms.exact != Exact::Off).then_some(ladder.len()),
            openings: rungs(&ladder, |bid| openings.contains(&bid)),
            taming: rungs(&ladder, |bid| terms.after(&[bid]) != terms),
            ..Self::counted(dice, terms.has_wild_ones().then_some(Face::ONE), ladder, count)
        }
    }

    fn counted(
        dice: [u8; 2],
        wild: Option<Face>,
        ladder: Vec<Bid>,
        count: impl Fn(Cup, Face, bool) -> u8,
    ) -> Self {
        let hands = dice.map(|dice| Holding::every(dice, &count));
        Self {
            dice,
            wild,
            exact: None,
            stakes: Stakes::ROUND,
            openings: rungs(&ladder, |_| true),
            on_face: Face::ALL.map(|face| rungs(&ladder, |bid| bid.face == face)),
            pass: Rungs::default(),
            taming: Rungs::default(),
            possible: needs(&hands, 0.0),
            credible: None,
            hands,
            ladder,
        }
    }

    pub fn at(self, stakes: Stakes) -> Self {
        Self { stakes, ..self }
    }

    /// A sensible player then always challenges a bid that has no more than this chance on their dice.
    pub fn doubting(self, chance: f64) -> Self {
        Self { credible: Some(needs(&self.hands, chance)), ..self }
    }

    /// `seat` may then bid as if the other had one more die. It needs [`Self::doubting`] first.
    pub fn daring(mut self, seat: usize) -> Self {
        self.possible[seat].as_flattened_mut().iter_mut().for_each(|most| *most += 1);
        self
    }

    /// The openings that the second player can answer alike. One that tames the ones needs an answer of its own.
    pub fn passes_below(&self, floor: Rung) -> Rungs {
        Rungs::ALL.without(Rungs::starting_at(floor)).without(self.taming)
    }

    /// Merges these openings into the last of them, which then claims nothing and is no raise.
    pub fn with_passes(mut self, passes: Rungs) -> Self {
        if let Some(pass) = passes.highest() {
            self.ladder[pass].quantity = 0;
            self.openings = self.openings.without(passes).with(pass);
            self.pass = self.pass.with(pass);
        }
        self
    }

    /// How many there are, with [`Self::exact`].
    pub fn rungs(&self) -> usize {
        self.ladder.len() + usize::from(self.exact.is_some())
    }

    /// With [`Self::exact`], unless the standing bid is a pass.
    pub fn raises(&self, line: Line) -> Rungs {
        let Some(bid) = line.standing() else { return self.openings };
        let end = if self.pass.has(bid) { self.ladder.len() } else { self.rungs() };
        Rungs::starting_at(bid + 1).without(Rungs::starting_at(end)).without(self.pass)
    }

    /// The same without [`Self::exact`].
    pub fn bids_after(&self, line: Line) -> Rungs {
        self.raises(line).without(Rungs::starting_at(self.ladder.len()))
    }

    pub fn named(&self, action: Action) -> Move {
        let raise = |rung| self.ladder.get(rung).copied().map_or(Move::Exact, Move::Bid);
        action.raise().map_or(Move::Challenge, raise)
    }

    #[inline]
    pub fn is_tamed(&self, line: Line) -> bool {
        line.0 & self.taming.0 != 0
    }

    /// How many of the lowest bids can be passes: every hand of `seat` may raise them.
    pub fn most_passes(&self, seat: usize) -> usize {
        let most = self.credible.unwrap_or(self.possible)[seat][0];
        let can_pass = |&bid: &Rung| self.ladder[bid].quantity <= most[self.face(bid)];
        (0..self.ladder.len()).take_while(can_pass).count()
    }

    pub fn first_taming(&self) -> Option<Rung> {
        self.taming.lowest()
    }

    /// The lowest of `bids` on each face.
    pub fn lowest_on_each_face(&self, bids: Rungs) -> Rungs {
        self.on_face.iter().filter_map(|on_face| on_face.and(bids).lowest()).collect()
    }

    /// The bid of one more die of the same face.
    pub fn one_more(&self, bid: Rung) -> Option<Rung> {
        self.on_face[self.face(bid)].and(Rungs::starting_at(bid + 1)).lowest()
    }

    /// From 0 to 5.
    pub fn face(&self, bid: Rung) -> usize {
        self.ladder[bid].face.index()
    }

    /// Where `dice` stand among the hands of `seat`.
    pub fn hand_of(&self, seat: usize, dice: &[Face]) -> Option<usize> {
        let sorted = dice.iter().copied().collect::<Cup>().sorted();
        let place = Cup::every(self.dice[seat]).binary_search_by(|(cup, _)| cup[..].cmp(&sorted));
        place.ok().filter(|_| dice.len() == sorted.len())
    }

    /// What `hand` of `seat` counts towards `bid`, while nothing has tamed the ones.
    pub fn count(&self, bid: Rung, seat: usize, hand: usize) -> u8 {
        self.hands[seat][hand].counts[self.face(bid)]
    }

    /// The least that the mover's hand must count for `bid` to be possible after `line`.
    #[inline]
    pub fn least_to_make(&self, line: Line, bid: Rung) -> u8 {
        self.least_count(&self.possible, line, bid)
    }

    /// The least that it must count towards the standing `bid` to go on. See [`Self::doubting`].
    #[inline]
    pub fn least_to_believe(&self, line: Line, bid: Rung) -> u8 {
        self.credible.as_ref().map_or(0, |needs| self.least_count(needs, line, bid))
    }

    #[inline]
    fn least_count(&self, needs: &Needs, line: Line, bid: Rung) -> u8 {
        let most = needs[line.mover()][usize::from(self.is_tamed(line))][self.face(bid)];
        self.ladder[bid].quantity.saturating_sub(most)
    }

    /// Whether the mover's own dice leave any point in `raise`, or without one in a challenge.
    pub fn is_sensible(&self, line: Line, hand: usize, raise: Option<Rung>) -> bool {
        let held = |bid| self.hands[line.mover()][hand].counting(self.is_tamed(line))[self.face(bid)];
        let is_possible = |bid| held(bid) >= self.least_to_make(line, bid);
        let Some(standing) = line.standing() else { return raise.is_some_and(is_possible) };
        let quantity = self.ladder[standing].quantity;
        match raise {
            None => held(standing) < quantity,
            Some(_) if !is_possible(standing) || held(standing) < self.least_to_believe(line, standing) => {
                false
            }
            Some(_) if raise == self.exact => held(standing) <= quantity,
            Some(raise) => is_possible(raise),
        }
    }
}

fn rungs(ladder: &[Bid], is_among: impl Fn(Bid) -> bool) -> Rungs {
    (0..ladder.len()).filter(|&bid| is_among(ladder[bid])).collect()
}

fn needs(hands: &[Vec<Holding>; 2], least: f64) -> Needs {
    [1, 0].map(|other| [false, true].map(|is_tamed| highest_counts(&hands[other], is_tamed, least)))
}
