//! Eight neighbouring pixels at a time, which is what makes a frame quick enough.

use std::ops::{Add, Mul, Sub};

use rapier3d::glamx::Vec3;
use wide::bytemuck::cast;
use wide::i32x8;

pub use super::simd::{Lanes, all};

pub const LANES: usize = 8;
/// Each lane's distance from the first.
pub const RAMP: Lanes = Lanes::from_array([0.0, 1.0, 2.0, 3.0, 4.0, 5.0, 6.0, 7.0]);

/// Clamps to the range from 0 to 1.
#[inline]
pub fn unit(value: Lanes) -> Lanes {
    value.fast_max(Lanes::ZERO).fast_min(Lanes::ONE)
}

/// A vector or a colour in each lane.
#[derive(Clone, Copy)]
pub struct Triple(pub [Lanes; 3]);

impl Triple {
    #[inline]
    pub fn of(vector: Vec3) -> Self {
        Self([all(vector.x), all(vector.y), all(vector.z)])
    }

    #[inline]
    pub fn map(self, change: impl Fn(Lanes) -> Lanes) -> Self {
        Self([change(self.0[0]), change(self.0[1]), change(self.0[2])])
    }

    #[inline]
    pub fn zip(self, Self(other): Self, join: impl Fn(Lanes, Lanes) -> Lanes) -> Self {
        Self([join(self.0[0], other[0]), join(self.0[1], other[1]), join(self.0[2], other[2])])
    }

    #[inline]
    pub fn reduce(self, join: impl Fn(Lanes, Lanes) -> Lanes) -> Lanes {
        join(join(self.0[0], self.0[1]), self.0[2])
    }

    #[inline]
    pub fn dot(self, other: Self) -> Lanes {
        self.zip(other, Mul::mul).reduce(Add::add)
    }

    #[inline]
    pub fn towards(self, other: Self, share: Lanes) -> Self {
        self + (other - self) * share
    }
}

impl Add for Triple {
    type Output = Self;

    #[inline]
    fn add(self, other: Self) -> Self {
        self.zip(other, Add::add)
    }
}

impl Sub for Triple {
    type Output = Self;

    #[inline]
    fn sub(self, other: Self) -> Self {
        self.zip(other, Sub::sub)
    }
}

impl Mul<Lanes> for Triple {
    type Output = Self;

    #[inline]
    fn mul(self, factor: Lanes) -> Self {
        self.map(|part| part * factor)
    }
}

/// Premultiplied pixels, with channels from 0 to 255.
#[derive(Clone, Copy)]
pub struct Pixels {
    pub colour: Triple,
    alpha: Lanes,
}

/// Where red, green, blue and alpha lie in the word that holds a pixel's bytes.
const SHIFTS: [u32; 4] = if cfg!(target_endian = "little") { [0, 8, 16, 24] } else { [24, 16, 8, 0] };

impl Pixels {
    #[inline]
    pub fn read(bytes: &[[u8; 4]; LANES]) -> Self {
        let words: i32x8 = cast(*bytes);
        let channel =
            |index: usize| Lanes(((words >> SHIFTS[index]) & const { i32x8::splat(0xff) }).round_float());
        Self { colour: Triple([channel(0), channel(1), channel(2)]), alpha: channel(3) }
    }

    #[inline]
    pub fn covered(self, colour: Triple, share: Lanes) -> Self {
        Self { colour: self.colour.towards(colour, share), alpha: self.alpha + (255.0 - self.alpha) * share }
    }

    #[inline]
    pub fn bytes(self) -> [[u8; 4]; LANES] {
        let Self { colour: Triple([red, green, blue]), alpha } = self;
        let channel = |value: Lanes, index: usize| {
            value.fast_max(Lanes::ZERO).fast_min(alpha).0.fast_round_int() << SHIFTS[index]
        };
        cast(channel(red, 0) | channel(green, 1) | channel(blue, 2) | channel(alpha, 3))
    }
}
