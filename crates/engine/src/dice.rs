//! Faces that cannot hold a bad value.

use std::fmt;

use rand::Rng;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "i64", into = "i64")]
pub struct Face(u8);

impl Face {
    pub const ONE: Self = Self(1);
    pub const ALL: [Self; 6] = [Self(1), Self(2), Self(3), Self(4), Self(5), Self(6)];

    pub fn new(pips: u8) -> Option<Self> {
        (1..=6).contains(&pips).then_some(Self(pips))
    }

    /// Scales 64 bits instead of redrawing, so that it ends whatever the generator returns.
    /// The bias is below 2⁻⁶¹.
    pub fn roll(random: &mut impl Rng) -> Self {
        Self(((u128::from(random.next_u64()) * 6) >> 64) as u8 + 1)
    }

    #[inline]
    pub fn pips(self) -> u8 {
        self.0
    }

    /// 0 to 5.
    #[inline]
    pub fn index(self) -> usize {
        usize::from(self.0 - 1)
    }
}

impl TryFrom<i64> for Face {
    type Error = String;

    fn try_from(pips: i64) -> Result<Self, String> {
        u8::try_from(pips).ok().and_then(Self::new).ok_or_else(|| tr!("a die shows 1 to 6, not {0}", pips))
    }
}

impl From<Face> for i64 {
    fn from(face: Face) -> Self {
        face.0.into()
    }
}

impl fmt::Display for Face {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(f)
    }
}

#[cfg(test)]
mod tests {
    use std::convert::Infallible;

    use super::*;
    use crate::random::{Stream, stream};

    struct Stuck(u8);

    impl rand::TryRng for Stuck {
        type Error = Infallible;

        fn try_next_u32(&mut self) -> Result<u32, Infallible> {
            Ok(u32::from_le_bytes([self.0; 4]))
        }

        fn try_next_u64(&mut self) -> Result<u64, Infallible> {
            Ok(u64::from_le_bytes([self.0; 8]))
        }

        fn try_fill_bytes(&mut self, bytes: &mut [u8]) -> Result<(), Infallible> {
            bytes.fill(self.0);
            Ok(())
        }
    }

    #[test]
    fn a_stuck_generator_still_rolls_one_to_six() {
        assert_eq!(Face::roll(&mut Stuck(0)).pips(), 1);
        assert_eq!(Face::roll(&mut Stuck(0xff)).pips(), 6);
    }

    #[test]
    fn faces_come_up_evenly() {
        let mut random = stream(Stream::Dice, Some(1));
        let mut counts = [0.0_f64; 6];
        for _ in 0..60_000 {
            counts[Face::roll(&mut random).index()] += 1.0;
        }
        let chi_squared: f64 = counts.iter().map(|count| (count - 10_000.0).powi(2) / 10_000.0).sum();
        assert!(chi_squared < 20.5, "{counts:?}");
    }
}
