//! One number for each hand, in a shape that the compiler turns into vector instructions.

use std::ops::{Deref, DerefMut};

/// `N` is a multiple of 8. Lanes beyond the last hand have no chance of being rolled.
#[derive(Clone)]
#[repr(align(32))]
pub struct Lanes<const N: usize>([f32; N]);

impl<const N: usize> Lanes<N> {
    pub const ZERO: Self = Self([0.0; N]);

    #[inline(always)]
    pub fn from_fn(mut lane: impl FnMut(usize) -> f32) -> Self {
        let mut lanes = Self::ZERO;
        for hand in 0..N {
            lanes[hand] = lane(hand);
        }
        lanes
    }

    #[inline(always)]
    pub fn add(&mut self, other: &Self) {
        for hand in 0..N {
            self[hand] += other[hand];
        }
    }

    #[inline(always)]
    pub fn times(&self, other: &Self) -> Self {
        Self::from_fn(|hand| self[hand] * other[hand])
    }

    /// The order of additions is fixed, so every processor gets the same bits.
    #[inline(always)]
    pub fn sum_of(lane: impl Fn(usize) -> f32) -> f32 {
        let mut sums = [0.0; 8];
        for block in 0..N / 8 {
            for (offset, sum) in sums.iter_mut().enumerate() {
                *sum += lane(block * 8 + offset);
            }
        }
        sums.iter().sum()
    }

    #[inline(always)]
    pub fn sum(&self) -> f32 {
        Self::sum_of(|hand| self[hand])
    }
}

impl<const N: usize> Deref for Lanes<N> {
    type Target = [f32; N];

    #[inline(always)]
    fn deref(&self) -> &[f32; N] {
        &self.0
    }
}

impl<const N: usize> DerefMut for Lanes<N> {
    #[inline(always)]
    fn deref_mut(&mut self) -> &mut [f32; N] {
        &mut self.0
    }
}

/// Runs `work` with AVX2 if the processor has it. Only code that is inlined into `work` gains. That is a
/// lot of code, so no caller gets a copy of its own.
#[inline(never)]
pub fn vectorised<R>(work: impl FnOnce() -> R) -> R {
    #[cfg(target_arch = "x86_64")]
    if is_x86_feature_detected!("avx2") {
        #[target_feature(enable = "avx2")]
        fn with_avx2<R>(work: impl FnOnce() -> R) -> R {
            work()
        }
        // SAFETY: the processor has just reported AVX2.
        return unsafe { with_avx2(work) };
    }
    work()
}
