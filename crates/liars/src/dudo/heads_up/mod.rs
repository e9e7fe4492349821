//! Hard's play with two players left. `docs/solver.md` says how it is made and what it guarantees.

pub mod asset;
mod bits;
mod matchup;
mod packing;
mod rows;
pub mod training;

#[cfg(test)]
mod tests;

use std::sync::{Arc, Mutex, OnceLock};

use asset::Asset;
use engine::host::lock;
pub use matchup::Matchup;

use super::{Bid, Exact, Move, Options, Position};
use crate::solver::{Action, BestResponse, Claim, Line, Play, Strategy, Variant};

pub static ASSET: &[u8] = include_bytes!("../../../../../assets/strategy/heads-up.bin");

static SHIPPED: Mutex<Option<Arc<Book<'static>>>> = Mutex::new(None);

fn shipped() -> Option<Arc<Book<'static>>> {
    let mut book = lock(&SHIPPED);
    *book = book.take().or_else(|| unopened().map(Arc::new));
    book.clone()
}

/// Frees what play has unpacked. It is unpacked again when it is needed.
pub fn forget_unpacked() {
    *lock(&SHIPPED) = None;
}

/// A copy of what Hard plays, in which nothing is unpacked yet.
pub fn unopened() -> Option<Book<'static>> {
    Book::new(Asset::read(ASSET).ok()?)
}

/// Each move that Hard may make, with its chance. There is none with more than two players, with
/// plain ones, where exact can be called, or in a position that the rules do not allow.
pub fn moves(position: &Position) -> Option<Vec<(Move, f64)>> {
    shipped()?.moves(position)
}

/// A whole asset, of which each seat of each matchup is unpacked when it is first asked for.
pub struct Book<'a> {
    asset: Asset<'a>,
    pages: Vec<OnceLock<Option<Page>>>,
}

struct Page {
    variant: Variant,
    strategy: Strategy<Action>,
}

impl<'a> Book<'a> {
    pub fn new(asset: Asset<'a>) -> Option<Self> {
        let pages = Matchup::seats().map(|_| OnceLock::new()).collect();
        asset.is_whole().then_some(Self { asset, pages })
    }

    pub fn moves(&self, position: &Position) -> Option<Vec<(Move, f64)>> {
        let is_two_left = position.dice.iter().filter(|&&dice| dice > 0).count() == 2;
        if !is_two_left || position.dice.iter().any(|dice| dice > Options::DICE.end()) {
            return None;
        }
        let terms = Some(position.terms()).filter(|terms| !terms.palifico && terms.exact == Exact::Off)?;
        let dice = |turn| position.dice.get(position.mover(turn).index()).copied();
        let seat = position.bids.len() % 2;
        let Page { variant, strategy } =
            self.page(Matchup { ones: terms.ones, dice: [dice(0)?, dice(1)?] }, seat)?;
        let line = position.bids.iter().try_fold(Line::default(), |line, &Bid { quantity, face }| {
            let bid = variant.raises(line).find(|&bid| variant.ladder[bid] == Claim { quantity, face })?;
            Some(line.then(bid))
        })?;
        let named = |chosen: Action| match chosen.raise().map(|bid| variant.ladder[bid]) {
            Some(Claim { quantity, face }) => Move::Bid(Bid { quantity, face }),
            None => Move::Challenge,
        };
        let choices = strategy.at(line).moves(variant.hand_of(seat, &position.hand)?);
        Some(choices.iter().map(|&(chosen, chance)| (named(chosen), chance.into())).collect())
    }

    /// What a perfect counter-strategy wins. There is no figure if the tables are damaged.
    pub fn bound(&self, matchup: Matchup) -> Option<BestResponse> {
        let [opener, second] = [self.page(matchup, 0)?, self.page(matchup, 1)?];
        Some(BestResponse::against_seats([&opener.strategy, &second.strategy], &opener.variant))
    }

    fn page(&self, matchup: Matchup, seat: usize) -> Option<&Page> {
        let place = Matchup::seats().position(|listed| listed == (matchup, seat))?;
        let unpack = || {
            let variant = matchup.variant();
            let strategy = packing::unpack(self.asset.pages[place], &variant, seat)?;
            Some(Page { variant, strategy })
        };
        self.pages[place].get_or_init(unpack).as_ref()
    }
}
