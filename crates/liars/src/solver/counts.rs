//! The solver's two hottest loops, by hand in AVX2 because compilers do not find them.
//! The portable versions add in the same order, and so give the same bits.

use super::lanes::Lanes;

/// A number for each count of a face, 0 to 7.
pub type ByCount = [f32; 8];

/// How many of one face each hand holds.
pub struct Counts<const N: usize>(pub [i32; N]);

impl<const N: usize> Counts<N> {
    /// Adds up the lanes of the hands with each count.
    #[inline(always)]
    pub fn collect(&self, lanes: &Lanes<N>) -> ByCount {
        #[cfg(target_arch = "x86_64")]
        if is_x86_feature_detected!("avx2") {
            // SAFETY: the processor has just reported AVX2.
            return unsafe { avx2::collect(&self.0, lanes) };
        }
        self.collect_portably(lanes)
    }

    /// Gives each hand the number for its count.
    #[inline(always)]
    pub fn spread(&self, numbers: &ByCount) -> Lanes<N> {
        #[cfg(target_arch = "x86_64")]
        if is_x86_feature_detected!("avx2") {
            // SAFETY: the processor has just reported AVX2.
            return unsafe { avx2::spread(&self.0, numbers) };
        }
        self.spread_portably(numbers)
    }

    fn collect_portably(&self, lanes: &Lanes<N>) -> ByCount {
        let mut sums = [[0.0; 8]; 8];
        for hand in 0..N {
            sums[self.0[hand] as usize % 8][hand % 8] += lanes[hand];
        }
        sums.map(|s| ((s[0] + s[1]) + (s[2] + s[3])) + ((s[4] + s[5]) + (s[6] + s[7])))
    }

    fn spread_portably(&self, numbers: &ByCount) -> Lanes<N> {
        Lanes::from_fn(|hand| numbers[self.0[hand] as usize % 8])
    }
}

#[cfg(target_arch = "x86_64")]
mod avx2 {
    use std::arch::x86_64::*;
    use std::mem::transmute;

    use super::{ByCount, Lanes};

    // SAFETY, for each `transmute`: both sides are 32 bytes, and any bits are a valid value.

    #[target_feature(enable = "avx2")]
    #[inline]
    pub fn collect<const N: usize>(counts: &[i32; N], lanes: &Lanes<N>) -> ByCount {
        let mut sums = [_mm256_setzero_ps(); 8];
        for (&counts, &lanes) in counts.as_chunks().0.iter().zip(lanes.as_chunks().0) {
            let counts = unsafe { transmute::<[i32; 8], __m256i>(counts) };
            let lanes = unsafe { transmute::<[f32; 8], __m256>(lanes) };
            for (count, sum) in sums.iter_mut().enumerate() {
                let matches =
                    _mm256_castsi256_ps(_mm256_cmpeq_epi32(counts, _mm256_set1_epi32(count as i32)));
                *sum = _mm256_add_ps(*sum, _mm256_and_ps(matches, lanes));
            }
        }
        let low = _mm256_hadd_ps(_mm256_hadd_ps(sums[0], sums[1]), _mm256_hadd_ps(sums[2], sums[3]));
        let high = _mm256_hadd_ps(_mm256_hadd_ps(sums[4], sums[5]), _mm256_hadd_ps(sums[6], sums[7]));
        let halves = (_mm256_permute2f128_ps::<0x20>(low, high), _mm256_permute2f128_ps::<0x31>(low, high));
        unsafe { transmute::<__m256, ByCount>(_mm256_add_ps(halves.0, halves.1)) }
    }

    #[target_feature(enable = "avx2")]
    #[inline]
    pub fn spread<const N: usize>(counts: &[i32; N], numbers: &ByCount) -> Lanes<N> {
        let numbers = unsafe { transmute::<ByCount, __m256>(*numbers) };
        let mut lanes = Lanes::ZERO;
        for (&counts, lanes) in counts.as_chunks().0.iter().zip(lanes.as_chunks_mut().0) {
            let counts = unsafe { transmute::<[i32; 8], __m256i>(counts) };
            *lanes = unsafe { transmute::<__m256, [f32; 8]>(_mm256_permutevar8x32_ps(numbers, counts)) };
        }
        lanes
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_processor_gets_the_same_bits() {
        let counts = Counts::<256>(std::array::from_fn(|hand| (hand * hand / 7 % 8) as i32));
        let lanes = Lanes::from_fn(|hand| 1.0 / (hand as f32 + 3.0));
        let sums = counts.collect(&lanes);
        assert_eq!(sums, counts.collect_portably(&lanes));
        assert!((sums.iter().sum::<f32>() - lanes.sum()).abs() < 1e-5);
        assert_eq!(*counts.spread(&sums), *counts.spread_portably(&sums));
    }
}
