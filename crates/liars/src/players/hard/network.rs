//! Two hidden layers, which rate each move from its features and the table's.

use wide::f32x8;

use super::features::{Features, OF_MOVE, OF_TABLE};

const FIRST: usize = 32;
const SECOND: usize = 16;
/// The inputs and outputs of each block of weights: the table's, the move's, the second layer's, its
/// biases, and the rating's.
pub const BLOCKS: [(usize, usize); 5] =
    [(OF_TABLE, FIRST), (OF_MOVE, FIRST), (FIRST, SECOND), (1, SECOND), (1, SECOND)];
pub const SIZE: usize = (OF_TABLE + OF_MOVE) * FIRST + (FIRST + 2) * SECOND;
/// Moves differ in chance by many powers of e, which weights near 1 could not reach.
const GAIN: f32 = 4.0;

#[derive(Clone, Copy)]
pub struct Network<'a>([&'a [f32]; 5]);

/// The chance of each move, and the hidden layers behind it.
pub struct Rating {
    pub chances: Vec<f32>,
    layers: Vec<([f32; FIRST], [f32; SECOND])>,
}

impl<'a> Network<'a> {
    pub fn of(mut weights: &'a [f32]) -> Self {
        Self(BLOCKS.map(|(inputs, outputs)| weights.split_off(..inputs * outputs).unwrap_or_default()))
    }

    pub fn rate(self, features: &Features) -> Rating {
        let [table, of_move, second, biases, last] = self.0;
        let shared = spread([0.0; FIRST], &features.of_table, table);
        let biases = spread([0.0; SECOND], &[1.0], biases);
        let layers_of = |features: &[f32; OF_MOVE]| {
            let first = spread(shared, features, of_move).map(|sum| sum.max(0.0));
            (first, spread(biases, &first, second).map(|sum| sum.max(0.0)))
        };
        let layers: Vec<_> = features.of_moves.iter().map(layers_of).collect();
        let mut chances: Vec<f32> = layers.iter().map(|(_, second)| GAIN * dot(second, last)).collect();
        let best = chances.iter().copied().fold(f32::MIN, f32::max);
        chances.iter_mut().for_each(|rating| *rating = (*rating - best).exp());
        let total: f32 = chances.iter().sum();
        chances.iter_mut().for_each(|weight| *weight /= total);
        Rating { chances, layers }
    }

    /// Adds to `gradient` the change of weights that moves each move's rating by its push.
    pub fn push(self, features: &Features, rating: &Rating, pushes: &[f32], mut gradient: &mut [f32]) {
        let [_, _, second_weights, _, last_weights] = self.0;
        let [table, of_move, second, biases, last] =
            BLOCKS.map(|(inputs, outputs)| gradient.split_off_mut(..inputs * outputs).unwrap_or_default());
        let mut at_shared = [0.0; FIRST];
        let moves = features.of_moves.iter().zip(&rating.layers).zip(pushes);
        // Most moves are hopeless, and their pushes too small to be worth the time.
        for ((features, layers), push) in moves.filter(|(_, push)| push.abs() > 1e-4) {
            let if_active = |output: f32, push: f32| if output > 0.0 { GAIN * push } else { 0.0 };
            let at_second: [f32; SECOND] =
                std::array::from_fn(|unit| if_active(layers.1[unit], push * last_weights[unit]));
            let at_first: [f32; FIRST] = std::array::from_fn(|unit| {
                f32::from(layers.0[unit] > 0.0) * dot(&at_second, &second_weights[unit * SECOND..])
            });
            add_products(last, &[GAIN * push], &layers.1);
            add_products(biases, &[1.0], &at_second);
            add_products(second, &layers.0, &at_second);
            add_products(of_move, features, &at_first);
            add_products(&mut at_shared, &[1.0], &at_first);
        }
        add_products(table, &features.of_table, &at_shared);
    }
}

/// `sums`, plus each input times its row of `weights`.
fn spread<const N: usize>(mut sums: [f32; N], inputs: &[f32], weights: &[f32]) -> [f32; N] {
    for (&input, row) in inputs.iter().zip(weights.as_chunks().0) {
        add_scaled(&mut sums, row, input);
    }
    sums
}

/// Adds each input times `outputs` to its row of `rows`.
fn add_products<const N: usize>(rows: &mut [f32], inputs: &[f32], outputs: &[f32; N]) {
    for (&input, row) in inputs.iter().zip(rows.as_chunks_mut().0) {
        add_scaled(row, outputs, input);
    }
}

/// In lanes, because the release is built for size, and would not make them by itself.
#[inline(always)]
fn add_scaled<const N: usize>(sums: &mut [f32; N], row: &[f32; N], factor: f32) {
    for (sums, &row) in sums.as_chunks_mut().0.iter_mut().zip(row.as_chunks().0) {
        *sums = (f32x8::from_array(*sums) + f32x8::from_array(row) * factor).to_array();
    }
}

fn dot<const N: usize>(a: &[f32; N], b: &[f32]) -> f32 {
    let products = a
        .as_chunks()
        .0
        .iter()
        .zip(b.as_chunks().0)
        .map(|(&a, &b)| f32x8::from_array(a) * f32x8::from_array(b));
    products.fold(f32x8::ZERO, |sum, product| sum + product).reduce_add()
}
