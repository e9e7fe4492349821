//! `wide`'s eight floats, without its `splat`. That is a loop, which a build for size leaves in
//! every constant of every formula, and a frame then takes four times as long.

use std::mem::transmute;
use std::ops::{Add, BitAnd, Div, Mul, Neg, Sub};

use wide::f32x8;

#[derive(Clone, Copy)]
pub struct Lanes(pub f32x8);

#[inline(always)]
pub const fn all(value: f32) -> Lanes {
    // An array of equal values would become the same loop.
    #[repr(C)]
    struct Eight(f32, f32, f32, f32, f32, f32, f32, f32);
    // SAFETY: Both are eight floats in a row.
    Lanes(unsafe { transmute::<Eight, f32x8>(Eight(value, value, value, value, value, value, value, value)) })
}

macro_rules! methods {
    ($($name:ident($($argument:ident),*))*) => {$(
        #[inline(always)]
        pub fn $name(self $(, $argument: Self)*) -> Self {
            Self(self.0.$name($($argument.0),*))
        }
    )*};
}

impl Lanes {
    pub const ZERO: Self = all(0.0);
    pub const ONE: Self = all(1.0);

    methods! {
        fast_max(other) fast_min(other) sqrt() recip() select(yes, no)
        simd_lt(other) simd_gt(other) simd_ne(other)
    }

    #[inline(always)]
    pub const fn from_array(values: [f32; 8]) -> Self {
        Self(f32x8::from_array(values))
    }

    #[inline(always)]
    pub fn abs(self) -> Self {
        self & all(f32::from_bits(u32::MAX >> 1))
    }

    /// For a positive `self`.
    #[inline(always)]
    pub fn with_sign_of(self, other: Self) -> Self {
        Self(self.0 | (other & all(-0.0)).0)
    }
}

impl Neg for Lanes {
    type Output = Self;

    #[inline(always)]
    fn neg(self) -> Self {
        Self(self.0 ^ all(-0.0).0)
    }
}

macro_rules! operators {
    (@ $trait:ident $name:ident($left:ident: $Left:ty, $right:ident: $Right:ty) $body:expr) => {
        impl $trait<$Right> for $Left {
            type Output = Lanes;

            #[inline(always)]
            fn $name(self, $right: $Right) -> Lanes {
                let $left = self;
                $body
            }
        }
    };
    ($($trait:ident $name:ident),*) => {$(
        operators!(@ $trait $name(left: Lanes, right: Lanes) Lanes(left.0.$name(right.0)));
        operators!(@ $trait $name(left: Lanes, right: f32) left.$name(all(right)));
        operators!(@ $trait $name(left: f32, right: Lanes) all(left).$name(right));
    )*};
}

operators!(Add add, Sub sub, Mul mul, Div div, BitAnd bitand);
