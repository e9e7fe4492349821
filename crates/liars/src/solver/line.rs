//! Bids by their place in the order, and sets of them.

/// A bid's place in its [`super::Variant`]'s order, from 0. A call of exact stands above them all.
pub type Rung = usize;

/// Ten dice allow this many bids, unless special hands count for more.
pub const MOST_RUNGS: usize = 60;

/// The bids of a round so far. Bids only rise, so the set of them tells their order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Line(pub u128);

impl Line {
    pub fn then(self, bid: Rung) -> Self {
        Self(self.0 | 1 << bid)
    }

    pub fn standing(self) -> Option<Rung> {
        self.0.checked_ilog2().map(|bid| bid as Rung)
    }

    /// The line without its last bid.
    pub fn earlier(self) -> Self {
        Self(self.standing().map_or(0, |bid| self.0 ^ 1 << bid))
    }

    /// The line as the second player reads it, to whom these openings are all one: the highest.
    pub fn with_passes(self, passes: Rungs) -> Self {
        let low = Self(self.0 & passes.0);
        match passes.highest() {
            Some(pass) if self.mover() == 1 && low.bids() == 1 && self.opens_with(passes) => {
                Self(self.0 ^ low.0).then(pass)
            }
            _ => self,
        }
    }

    pub fn opens_with(self, bids: Rungs) -> bool {
        Rungs(self.0).lowest().is_some_and(|bid| bids.has(bid))
    }

    pub fn bids(self) -> usize {
        self.0.count_ones() as usize
    }

    /// 0 for the opener.
    pub fn mover(self) -> usize {
        self.bids() % 2
    }
}

/// A set of bids, which yields the lowest first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Rungs(pub u128);

impl Rungs {
    pub const ALL: Self = Self(u128::MAX);

    pub fn starting_at(lowest: Rung) -> Self {
        Self(u128::MAX << lowest)
    }

    pub fn and(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }

    pub fn with(self, bid: Rung) -> Self {
        Self(self.0 | 1 << bid)
    }

    pub fn without(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }

    pub fn has(self, bid: Rung) -> bool {
        self.0 >> bid & 1 == 1
    }

    pub fn highest(self) -> Option<Rung> {
        Line(self.0).standing()
    }

    pub fn lowest(mut self) -> Option<Rung> {
        self.next()
    }
}

impl Iterator for Rungs {
    type Item = Rung;

    fn next(&mut self) -> Option<Rung> {
        let lowest = (self.0 != 0).then(|| self.0.trailing_zeros() as Rung)?;
        self.0 ^= 1 << lowest;
        Some(lowest)
    }
}

impl FromIterator<Rung> for Rungs {
    fn from_iter<I: IntoIterator<Item = Rung>>(bids: I) -> Self {
        bids.into_iter().fold(Self::default(), Self::with)
    }
}
