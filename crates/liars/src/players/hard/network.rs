//! A network of two hidden layers, which rates several rows of features beside some that they share.
//! It works in lanes, which the compiler would not make by itself.

use std::ops::Range;

use wide::f32x16;

pub const WIDTH: usize = 48;
const MOST_BLOCKS: usize = 2;

/// A weight, or a sum, for each of so many units.
#[derive(Clone, Copy, Debug, PartialEq)]
#[repr(align(64))]
pub struct Block(pub [f32; WIDTH]);

type Lanes = [f32x16; WIDTH / 16];
pub type FirstLayer = [Block; MOST_BLOCKS];

impl Block {
    pub const ZERO: Self = Self([0.0; WIDTH]);

    #[inline(always)]
    fn lanes(&self) -> Lanes {
        let lanes = self.0.as_chunks().0;
        [f32x16::from_array(lanes[0]), f32x16::from_array(lanes[1]), f32x16::from_array(lanes[2])]
    }

    #[inline(always)]
    fn of([a, b, c]: Lanes) -> Self {
        let mut block = Self::ZERO;
        block.0.as_chunks_mut().0.copy_from_slice(&[a.to_array(), b.to_array(), c.to_array()]);
        block
    }

    /// With each block of `terms` times its factor.
    #[inline(always)]
    pub fn plus<'a>(&self, terms: impl IntoIterator<Item = (&'a Self, f32)>) -> Self {
        let [mut a, mut b, mut c] = self.lanes();
        for (block, factor) in terms {
            let ([x, y, z], factor) = (block.lanes(), f32x16::splat(factor));
            (a, b, c) = (a + x * factor, b + y * factor, c + z * factor);
        }
        Self::of([a, b, c])
    }

    #[inline(always)]
    fn dot(&self, other: &Self) -> f32 {
        let ([a, b, c], [x, y, z]) = (self.lanes(), other.lanes());
        (a * x + b * y + c * z).reduce_add()
    }

    #[inline(always)]
    fn rectified(&self) -> Self {
        let [a, b, c] = self.lanes();
        Self::of([a.fast_max(f32x16::ZERO), b.fast_max(f32x16::ZERO), c.fast_max(f32x16::ZERO)])
    }

    /// The units above 0. The others, about half, take no part in what follows.
    #[inline(always)]
    fn active(&self) -> impl Iterator<Item = usize> + use<> {
        let ([a, b, c], bits) =
            (self.lanes(), |lane: f32x16| u64::from(lane.simd_gt(f32x16::ZERO).to_bitmask()));
        let mut left = bits(a) | bits(b) << 16 | bits(c) << 32;
        std::iter::from_fn(move || {
            let unit = (left != 0).then_some(left.trailing_zeros() as usize)?;
            left &= left - 1;
            Some(unit)
        })
    }
}

/// Where a network stands among all the weights, and how large it is.
#[derive(Clone, Copy)]
pub struct Network {
    pub start: usize,
    pub shared: usize,
    pub row: usize,
    /// Of the first layer. The second has one.
    pub blocks: usize,
    pub outputs: usize,
}

#[derive(Clone, Copy)]
pub struct Layers {
    first: FirstLayer,
    second: Block,
}

impl Network {
    const fn of_shared(self, block: usize) -> usize {
        self.start + block * (self.shared + self.row)
    }

    const fn of_second(self, block: usize) -> usize {
        self.of_shared(self.blocks) + block * WIDTH
    }

    const fn biases(self) -> usize {
        self.of_second(self.blocks)
    }

    pub const fn end(self) -> usize {
        self.biases() + 1 + self.outputs
    }

    /// The places of its weights, layer by layer. Each block of the first counts as a layer.
    pub fn parts(self) -> impl Iterator<Item = Range<usize>> {
        let first = (0..self.blocks).map(move |block| self.of_shared(block)..self.of_shared(block + 1));
        first.chain([self.of_second(0)..self.biases() + 1, self.biases() + 1..self.end()])
    }

    /// How large each of its blocks of weights is at first, so that sums keep their size.
    pub fn first_spreads(self) -> impl Iterator<Item = f32> {
        (self.start..self.end()).map(move |place| match place {
            _ if place < self.of_second(0) => (6.0 / (self.shared + self.row) as f32).sqrt(),
            _ if place < self.biases() => (6.0 / (self.blocks * WIDTH) as f32).sqrt(),
            _ => 0.02,
        })
    }

    pub fn begin(self, weights: &[Block], shared: &[f32]) -> FirstLayer {
        let mut sums = [Block::ZERO; MOST_BLOCKS];
        for (block, sum) in sums.iter_mut().enumerate().take(self.blocks) {
            *sum = sum.plus(weights[self.of_shared(block)..].iter().zip(shared.iter().copied()));
        }
        sums
    }

    pub fn layers(self, weights: &[Block], begun: &FirstLayer, row: &[f32]) -> Layers {
        let (mut first, mut second) = (*begun, weights[self.biases()]);
        for (block, first) in first.iter_mut().enumerate().take(self.blocks) {
            let of_row = &weights[self.of_shared(block) + self.shared..];
            *first = first.plus(of_row.iter().zip(row.iter().copied())).rectified();
            let onward = &weights[self.of_second(block)..][..WIDTH];
            second = second.plus(first.active().map(|unit| (&onward[unit], first.0[unit])));
        }
        Layers { first, second: second.rectified() }
    }

    pub fn output(self, weights: &[Block], layers: &Layers, number: usize) -> f32 {
        weights[self.biases() + 1 + number].dot(&layers.second)
    }

    /// Adds to `gradient` the change of weights that moves each row's outputs by their pushes.
    pub fn push<'a, Pushes: AsRef<[f32]>>(
        self,
        weights: &[Block],
        shared: &[f32],
        rows: impl IntoIterator<Item = (&'a [f32], &'a Layers, Pushes)>,
        gradient: &mut [Block],
    ) {
        let mut add = |start: usize, factors: &[f32], slope: &Block| {
            gradient[start..]
                .iter_mut()
                .zip(factors)
                .for_each(|(sum, &factor)| *sum = sum.plus([(slope, factor)]));
        };
        let (mut at_shared, last) = ([Block::ZERO; MOST_BLOCKS], self.biases() + 1);
        for (row, Layers { first, second }, pushes) in rows {
            let pushes = pushes.as_ref();
            let mut at_second = Block::ZERO.plus(weights[last..].iter().zip(pushes.iter().copied()));
            at_second.0.iter_mut().zip(&second.0).for_each(|(slope, &unit)| *slope *= f32::from(unit > 0.0));
            add(last, pushes, second);
            add(self.biases(), &[1.0], &at_second);
            for block in 0..self.blocks {
                let (mut at_first, onward) = (Block::ZERO, self.of_second(block));
                for unit in first[block].active() {
                    at_first.0[unit] = at_second.dot(&weights[onward + unit]);
                    add(onward + unit, &[first[block].0[unit]], &at_second);
                }
                add(self.of_shared(block) + self.shared, row, &at_first);
                at_shared[block] = at_shared[block].plus([(&at_first, 1.0)]);
            }
        }
        (0..self.blocks).for_each(|block| add(self.of_shared(block), shared, &at_shared[block]));
    }
}
