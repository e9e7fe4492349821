//! The chances of unseen dice, from a table: a move looks up hundreds.

use std::sync::LazyLock;

use super::bid::Bid;

const SIZE: usize = Bid::MOST as usize + 2;

/// By the number of dice, then by how many of them must count.
type Tails = [[f64; SIZE]; SIZE];

static TAILS: LazyLock<[Tails; 2]> = LazyLock::new(|| [1.0 / 6.0, 1.0 / 3.0].map(tails));

fn tails(chance: f64) -> Tails {
    let mut tails = [[0.0; SIZE]; SIZE];
    tails[0][0] = 1.0;
    for dice in 1..SIZE {
        tails[dice][0] = 1.0;
        for needed in 1..=dice {
            let fewer = &tails[dice - 1];
            tails[dice][needed] = chance * fewer[needed - 1] + (1.0 - chance) * fewer[needed];
        }
    }
    tails
}

/// The chances that dice count towards one face.
#[derive(Clone, Copy)]
pub struct Odds(&'static Tails);

impl Odds {
    /// `with_wild_ones` count too.
    pub fn of_a_face(with_wild_ones: bool) -> Self {
        Self(&TAILS[usize::from(with_wild_ones)])
    }

    /// The chance that `known` dice and those that count among `unseen` make `quantity` or more.
    pub fn reach(self, quantity: u8, known: u8, unseen: u8) -> f64 {
        let needed = usize::from(quantity.saturating_sub(known));
        self.0[usize::from(unseen)].get(needed).copied().unwrap_or(0.0)
    }

    /// The chance that they make exactly `quantity`.
    pub fn hit(self, quantity: u8, known: u8, unseen: u8) -> f64 {
        self.reach(quantity, known, unseen) - self.reach(quantity + 1, known, unseen)
    }
}
