//! What makes a round out of the ordinary under house rules.

use engine::seat::{BySeat, Seat};
use serde::Serialize;

use crate::rules::words::dice_in_words;
use crate::rules::{Cost, Round, SpecialHand};

/// So many dice lost at once are an event.
const HEAVY_LOSS: u8 = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Kind {
    Staircase,
    Leopard,
    Scatter,
    HeavyLoss,
    LastLife,
    Safe,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Event {
    pub kind: Kind,
    pub seat: Seat,
    /// What the cup counts, or how many dice are lost.
    pub count: u8,
}

/// The special hands among the cups that show, as they count towards the latest bid, or else their best face.
pub fn in_cups(round: &Round) -> Vec<Event> {
    let event = |seat| {
        let hand = round.hands[seat]?;
        let face = round.standing_bid().map(|bid| bid.face).or(hand.iter().copied().max())?;
        let kind = match round.terms.special(hand, face)? {
            SpecialHand::Staircase => Kind::Staircase,
            SpecialHand::Leopard => Kind::Leopard,
            SpecialHand::Scatter => Kind::Scatter,
        };
        Some(Event { kind, seat, count: round.terms.count(hand, face) })
    };
    round.dice.seats().filter_map(event).collect()
}

/// Those of the showdown: the hands, and then what it cost.
pub fn of(round: &Round) -> Vec<Event> {
    let after = round.stakes_after();
    let event = |seat| {
        let count = round.change(seat).min(0).unsigned_abs();
        let kind = match (round.rules.cost, after[seat]) {
            _ if count == 0 => return None,
            (Cost::Shed, 0) => Kind::Safe,
            (Cost::Life, 1) => Kind::LastLife,
            _ if count >= HEAVY_LOSS => Kind::HeavyLoss,
            _ => return None,
        };
        Some(Event { kind, seat, count })
    };
    let hands = round.showdown().map(|_| in_cups(round)).unwrap_or_default();
    hands.into_iter().chain(after.seats().filter_map(event)).collect()
}

/// Whether bid number `index`, from 0, is the one that made the ones plain.
pub fn tames_ones(round: &Round, index: usize) -> bool {
    round.terms_after(index).has_wild_ones() && !round.terms_after(index + 1).has_wild_ones()
}

pub fn taming(bidder: &str) -> String {
    tr!("{0} bids on ones, so they are no longer wild in this round.", bidder)
}

impl Event {
    /// Short enough to stand at a seat.
    pub fn title(self) -> String {
        match self.kind {
            Kind::Staircase => tr!("Staircase: {0}", self.count),
            Kind::Leopard => tr!("Leopard: {0}", self.count),
            Kind::Scatter => tr!("All differ: 0"),
            Kind::HeavyLoss => tr!("{0} at once!", self.count),
            Kind::LastLife => tr!("Last life"),
            Kind::Safe => tr!("Safe"),
        }
    }

    pub fn sentence(self, round: &Round, names: &BySeat<String>) -> String {
        let name = &names[self.seat];
        let counted = round.standing_bid().map(|bid| dice_in_words(self.count, bid.face)).unwrap_or_default();
        match self.kind {
            Kind::Staircase => tr!("{0} has a staircase, which counts as {1}.", name, counted),
            Kind::Leopard => tr!("{0} has a leopard, which counts as {1}.", name, counted),
            Kind::Scatter => tr!("{0} has five different faces, which count nothing.", name),
            Kind::HeavyLoss => tr!("{0} loses {1} dice at once!", name, self.count),
            Kind::LastLife => tr!("Last life for {0}.", name),
            Kind::Safe => trn!("{0} is safe!", "{0} are safe!", 1, name),
        }
    }
}
