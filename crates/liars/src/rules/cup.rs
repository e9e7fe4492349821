//! One player's dice.

use std::fmt;
use std::ops::Deref;
use std::sync::LazyLock;

use engine::dice::Face;
use rand::Rng;
use serde::{Deserialize, Serialize};

/// Up to five dice, in the order rolled.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "Vec<Face>", into = "Vec<Face>")]
pub struct Cup {
    faces: [Face; Cup::MOST],
    len: u8,
}

impl Cup {
    pub const MOST: usize = 5;
    /// What five alike count as a leopard.
    pub const HIGHEST_COUNT: u8 = 7;

    pub fn roll(dice: u8, random: &mut impl Rng) -> Self {
        (0..dice).map(|_| Face::roll(random)).collect()
    }

    /// Every sorted cup of so many dice, from `1 1 …` to `6 6 …`, with its chance of being rolled.
    pub fn every(dice: u8) -> &'static [(Self, f64)] {
        static BY_SIZE: LazyLock<Vec<Vec<(Cup, f64)>>> = LazyLock::new(|| {
            let one_more = |&(cup, chance): &(Cup, f64)| {
                let no_lower = Face::ALL.into_iter().filter(move |face| Some(face) >= cup.last());
                no_lower.map(move |face| {
                    let longer: Cup = cup.iter().copied().chain([face]).collect();
                    let alike = longer.iter().filter(|&&die| die == face).count();
                    (longer, chance * longer.len() as f64 / (6 * alike) as f64)
                })
            };
            let sizes = std::iter::successors(Some(vec![(Cup::of(""), 1.0)]), |cups| {
                Some(cups.iter().flat_map(one_more).collect())
            });
            sizes.take(Cup::MOST + 1).collect()
        });
        &BY_SIZE[usize::from(dice)]
    }

    /// The sorted faces with nothing between them, as [`Self::of`] reads them.
    pub fn digits(self) -> String {
        self.sorted().iter().map(Face::to_string).collect()
    }

    pub fn sorted(mut self) -> Self {
        self.faces[..self.len.into()].sort_unstable();
        self
    }

    /// A cup from its digits, such as `"1446"`.
    pub fn of(digits: &str) -> Self {
        digits.bytes().filter_map(|digit| Face::new(digit.wrapping_sub(b'0'))).collect()
    }
}

/// Takes the first five.
impl FromIterator<Face> for Cup {
    fn from_iter<I: IntoIterator<Item = Face>>(dice: I) -> Self {
        let mut cup = Self { faces: [Face::ONE; Self::MOST], len: 0 };
        for (place, face) in cup.faces.iter_mut().zip(dice) {
            *place = face;
            cup.len += 1;
        }
        cup
    }
}

impl Deref for Cup {
    type Target = [Face];

    fn deref(&self) -> &[Face] {
        &self.faces[..self.len.into()]
    }
}

impl TryFrom<Vec<Face>> for Cup {
    type Error = String;

    fn try_from(faces: Vec<Face>) -> Result<Self, String> {
        if faces.len() > Self::MOST {
            return Err(tr!("a hand has five dice at most, not {0}", faces.len()));
        }
        Ok(faces.into_iter().collect())
    }
}

impl From<Cup> for Vec<Face> {
    fn from(cup: Cup) -> Self {
        cup.to_vec()
    }
}

/// The faces with spaces between them.
impl fmt::Display for Cup {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.iter().map(Face::to_string).collect::<Vec<_>>().join(" "))
    }
}

impl fmt::Debug for Cup {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "[{self}]")
    }
}
