//! The pips and numerals, as maps of the distance to their edges, which stay sharp at any size.

use std::sync::LazyLock;

use engine::dice::Face;
use rapier3d::glamx::Vec2;

use super::lanes::{Lanes, all};

const CELLS: usize = 64;
const LAST: f32 = (CELLS - 1) as f32;

/// The six faces, one below the other. Places on a face run from -0.5 to 0.5, rightwards and downwards.
pub struct Engravings(Vec<f32>);

pub struct Edge {
    /// Negative within the mark.
    pub distance: Lanes,
    pub outwards: [Lanes; 2],
}

impl Engravings {
    pub fn get(numerals: bool) -> &'static Self {
        static PIPS: LazyLock<Engravings> = LazyLock::new(|| Engravings(Face::ALL.map(pips).concat()));
        static NUMERALS: LazyLock<Engravings> = LazyLock::new(|| Engravings(Face::ALL.map(numeral).concat()));
        if numerals { &NUMERALS } else { &PIPS }
    }

    /// The nearest edge of a mark on the face with index `face`. `None` if all are farther than `near`.
    #[inline]
    pub fn edge(&self, face: Lanes, [right, down]: [Lanes; 2], near: Lanes) -> Option<Edge> {
        let cell = |place: Lanes| {
            let exact = ((place + 0.5) * LAST).fast_max(Lanes::ZERO).fast_min(all(LAST - 0.001));
            let whole = Lanes(exact.0.fast_trunc_int().round_float());
            (whole, exact - whole)
        };
        let ((column, across), (row, along)) = (cell(right), cell(down));
        let cells = ((face * CELLS as f32 + row) * CELLS as f32 + column).0.fast_trunc_int().to_array();
        let corner = |offset: usize| {
            let at = |lane: usize| self.0[cells[lane] as usize + offset];
            Lanes::from_array([at(0), at(1), at(2), at(3), at(4), at(5), at(6), at(7)])
        };
        let a = corner(0);
        if a.simd_gt(near + 1.5 / LAST).0.all() {
            return None;
        }
        let (b, c, d) = (corner(1), corner(CELLS), corner(CELLS + 1));
        let (upper, lower) = (a + (b - a) * across, c + (d - c) * across);
        let outwards = [(b - a + (d - c - b + a) * along) * LAST, (lower - upper) * LAST];
        Some(Edge { distance: upper + (lower - upper) * along, outwards })
    }
}

fn sampled(distance: impl Fn(Vec2) -> f32) -> Vec<f32> {
    let place = |cell: usize| Vec2::new((cell % CELLS) as f32, (cell / CELLS) as f32) / LAST - 0.5;
    (0..CELLS * CELLS).map(|cell| distance(place(cell))).collect()
}

fn pips(face: Face) -> Vec<f32> {
    let (spots, radius): (&[(f32, f32)], f32) = match face.pips() {
        1 => (&[(0.0, 0.0)], 0.125),
        2 => (&[(1.0, -1.0)], 0.094),
        3 => (&[(1.0, -1.0), (0.0, 0.0)], 0.094),
        4 => (&[(1.0, -1.0), (1.0, 1.0)], 0.094),
        5 => (&[(1.0, -1.0), (1.0, 1.0), (0.0, 0.0)], 0.092),
        _ => (&[(0.92, -1.1), (0.92, 0.0), (0.92, 1.1)], 0.088),
    };
    // Every pip has a twin across the centre.
    let centres = || spots.iter().flat_map(|&spot| [0.22, -0.22].map(|reach| Vec2::from(spot) * reach));
    sampled(|place| centres().map(|centre| centre.distance(place)).fold(f32::MAX, f32::min) - radius)
}

/// Each numeral is one stroke of a round pen.
fn numeral(face: Face) -> Vec<f32> {
    const PEN: f32 = 0.052;
    let line = |points: &[(f32, f32)]| points.iter().map(|&point| Vec2::from(point)).collect::<Vec<_>>();
    // Degrees run clockwise from the right.
    let arc = |x: f32, y: f32, radius: f32, from: f32, to: f32| {
        let angle = |step: u8| (from + (to - from) * f32::from(step) / 20.0).to_radians();
        (0..=20)
            .map(|step| Vec2::new(x, y) + Vec2::from_angle(angle(step)) * Vec2::new(1.08, 1.0) * radius)
            .collect()
    };
    let stroke = match face.pips() {
        1 => line(&[(-0.11, -0.15), (0.03, -0.25), (0.03, 0.25)]),
        2 => [arc(0.0, -0.11, 0.14, 195.0, 398.0), line(&[(-0.15, 0.25), (0.16, 0.25)])].concat(),
        3 => [arc(-0.01, -0.135, 0.118, 205.0, 450.0), arc(-0.005, 0.118, 0.135, 270.0, 515.0)].concat(),
        4 => line(&[(0.08, 0.25), (0.08, -0.25), (-0.19, 0.12), (0.18, 0.12)]),
        5 => [line(&[(0.13, -0.25), (-0.1, -0.25)]), arc(-0.01, 0.095, 0.158, 228.0, 505.0)].concat(),
        _ => [line(&[(0.06, -0.25)]), arc(0.0, 0.105, 0.148, 212.0, -148.0)].concat(),
    };
    sampled(|place| {
        let to_segment = |ends: &[Vec2]| {
            let (along, from) = (ends[1] - ends[0], place - ends[0]);
            from.distance(along * (from.dot(along) / along.length_squared().max(1e-9)).clamp(0.0, 1.0))
        };
        stroke.windows(2).map(to_segment).fold(f32::MAX, f32::min) - PEN
    })
}
