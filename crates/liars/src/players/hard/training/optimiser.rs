//! Adam, along the axes on which a layer's gradients are unrelated (SOAP, arXiv 2409.11321). Many features
//! are nearly alike, and plain Adam is slow to learn from their differences.

use nalgebra::DMatrix;

use crate::players::hard::network::{Block, WIDTH};

type Matrix = DMatrix<f32>;

/// How much of each running mean a step keeps: of the gradient, of its square and of its products.
/// With a longer memory of the gradient, play against itself goes round in circles.
const MEMORIES: [f32; 3] = [0.3, 0.995, 0.995];
/// The axes are found anew after so many steps.
const TURNING: u32 = 50;
/// Without it, the means of an idle unit would shrink to numbers that are slow to work with.
const HAIR: f32 = 1e-12;

/// For one layer's weights, as a matrix with a column for each block.
#[derive(Clone, Debug, PartialEq)]
pub struct Optimiser {
    /// Of the gradient and of its square, along the axes.
    means: [Matrix; 2],
    /// Of the gradient's rows with each other, and of its columns.
    products: [Matrix; 2],
    axes: [Matrix; 2],
}

impl Optimiser {
    pub fn new(blocks: usize) -> Self {
        Self {
            means: [(); 2].map(|()| Matrix::zeros(WIDTH, blocks)),
            products: [WIDTH, blocks].map(|size| Matrix::zeros(size, size)),
            axes: [WIDTH, blocks].map(|size| Matrix::identity(size, size)),
        }
    }

    pub fn numbers(&mut self) -> impl Iterator<Item = &mut f32> {
        self.means.iter_mut().chain(&mut self.products).chain(&mut self.axes).flat_map(Matrix::as_mut_slice)
    }

    /// One step up the `slopes`, after so many `earlier` ones.
    pub fn step(&mut self, weights: &mut [Block], slopes: &[Block], pace: f32, earlier: u32) {
        let slopes = Matrix::from_vec(WIDTH, slopes.len(), slopes.iter().flat_map(|it| it.0).collect());
        let [first, second, third] = MEMORIES;
        let across = slopes.transpose();
        self.products[0].gemm(1.0 - third, &slopes, &across, third);
        self.products[1].gemm(1.0 - third, &across, &slopes, third);
        if earlier.is_multiple_of(TURNING) || earlier.is_power_of_two() {
            self.turn();
        }
        let mut step = along(&self.axes, &slopes);
        let filled = [first, second].map(|memory| 1.0 - memory.powf(earlier as f32 + 1.0));
        let [means, squares] = self.means.each_mut().map(Matrix::as_mut_slice);
        for ((slope, mean), square) in step.as_mut_slice().iter_mut().zip(means).zip(squares) {
            *mean = first * *mean + (1.0 - first) * *slope + HAIR;
            *square = second * *square + (1.0 - second) * *slope * *slope + HAIR;
            *slope = (*mean / filled[0]) / ((*square / filled[1]).sqrt() + 1e-3);
        }
        let step = &self.axes[0] * step * self.axes[1].transpose();
        for (weights, step) in weights.iter_mut().zip(step.as_slice().as_chunks().0) {
            *weights = weights.plus([(&Block(*step), pace)]);
        }
    }

    fn turn(&mut self) {
        let axes = self.products.each_mut().map(|products| {
            products.add_scalar_mut(HAIR);
            products.clone().cast::<f64>().symmetric_eigen().eigenvectors.cast::<f32>()
        });
        let turns = [0, 1].map(|side| self.axes[side].transpose() * &axes[side]);
        let squared = turns.each_ref().map(|turn| turn.component_mul(turn));
        self.means = [along(&turns, &self.means[0]), along(&squared, &self.means[1])];
        self.axes = axes;
    }
}

fn along([of_rows, of_columns]: &[Matrix; 2], matrix: &Matrix) -> Matrix {
    of_rows.transpose() * matrix * of_columns
}
