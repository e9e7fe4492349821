//! Draws one die, by following each pixel's ray to a cube with rounded edges.
//! The work is done in the die's own axes, where it is all the points within `ROUND` of a smaller cube.

use std::ops::Range;

use rapier3d::glamx::{Mat3, Vec3};

use super::Look;
use super::camera::{Camera, EYE};
use super::finish::Finish;
use super::lanes::{LANES, Lanes, Pixels, RAMP, Triple, all, unit};
use super::paint::{Figure, colour};

const ROUND: f32 = 0.13;
const CORE: f32 = 0.5 - ROUND;
/// How far from a picked die its ring begins and ends. A dark line borders it on both sides.
const RING: Range<f32> = 0.025..0.095;
const RING_BORDER: f32 = 0.02;

pub struct Body {
    pub rows: Range<usize>,
    columns: Range<usize>,
    camera: Camera,
    to_die: Mat3,
    eye: Vec3,
    pixel_size: f32,
    /// How far the ring's border reaches, or 0 for a die that is not picked.
    halo: f32,
    ring: Vec3,
    finish: Finish,
}

impl Body {
    pub fn new(camera: Camera, figure: &Figure, look: &Look) -> Self {
        let to_die = Mat3::from_quat(figure.pose.rotation.inverse());
        let (eye, pixel_size) = (to_die * (EYE - figure.pose.centre), camera.pixel_at(figure.pose.centre));
        let finish = Finish::new(figure, look, to_die, eye, pixel_size);
        let halo = if figure.picked { RING.end + RING_BORDER } else { 0.0 };
        let [columns, rows] = camera.cover(figure.pose.corners(), 1.2 * halo);
        Self { rows, columns, camera, to_die, eye, pixel_size, halo, ring: colour(look.picked), finish }
    }

    /// `pixels` and `depths` are those of the whole row.
    pub fn draw_row(&self, row: usize, pixels: &mut [[u8; 4]], depths: &mut [f32]) {
        let &Self { camera, to_die, pixel_size, halo, .. } = self;
        let (ring, black) = (Triple::of(self.ring), Triple::of(Vec3::ZERO));
        let (eye, step) = (Triple::of(self.eye), Triple::of(to_die * camera.ray_step()));
        let (first, sharpness) =
            (Triple::of(to_die * camera.ray(self.columns.start, row)), pixel_size.recip());
        let (pixels, depths) = (&mut pixels[self.columns.clone()], &mut depths[self.columns.clone()]);
        let runs = pixels.as_chunks_mut().0.iter_mut().zip(depths.as_chunks_mut().0);
        for (run, (bytes, nearest)) in runs.enumerate() {
            let ray = first + step * (RAMP + (run * LANES) as f32);
            let Some(hit) = approach(eye, ray, halo + pixel_size) else { continue };
            let in_front = hit.depth.simd_lt(Lanes::from_array(*nearest));
            let within = |edge: f32| unit((edge - hit.gap) * sharpness + 1.0) & in_front;
            let (mut pixels, body) = (Pixels::read(bytes), within(0.0));
            if halo > 0.0 {
                pixels = pixels
                    .covered(black, 0.8 * within(halo))
                    .covered(ring, within(RING.end) - within(RING.start));
            }
            if body.simd_gt(Lanes::ZERO).0.any() {
                pixels = pixels.covered(self.finish.colour(hit.point, hit.normal), body);
                *nearest = body.simd_gt(all(0.9)).select(hit.depth, Lanes::from_array(*nearest)).0.to_array();
            }
            *bytes = pixels.bytes();
        }
    }
}

/// Where a ray meets the die or, if it misses, comes closest.
struct Hit {
    point: Triple,
    normal: Triple,
    depth: Lanes,
    /// By how much it misses.
    gap: Lanes,
}

/// `None` if every ray passes farther than `reach` from the die.
#[inline]
fn approach(eye: Triple, ray: Triple, reach: f32) -> Option<Hit> {
    // The nudge keeps a ray that runs along a face from dividing by 0.
    let inverse = ray.map(|part| 1.0 / (part + all(1e-6).with_sign_of(part)));
    let (middle, slab) = (eye.zip(inverse, |eye, inverse| -eye * inverse), inverse.map(Lanes::abs));
    let enters = |half: f32| (middle - slab * all(half)).reduce(Lanes::fast_max);
    let (near, far) = (enters(0.5 + reach), (middle + slab * all(0.5 + reach)).reduce(Lanes::fast_min));
    if near.simd_gt(far).0.all() {
        return None;
    }
    let from_core = |point: Triple| point.map(|part| part - part.fast_max(all(-CORE)).fast_min(all(CORE)));
    let mut depth = enters(0.5).fast_min(far);
    let mut out = from_core(eye + ray * depth);
    // Beside a face, an edge or a corner of the core, the squared distance to it is a parabola along
    // the ray. Solve that, and again in case the answer lies beside another part.
    for _ in 0..3 {
        let excess = out.dot(out) - ROUND * ROUND;
        if excess.abs().simd_lt(all(1e-4)).0.all() {
            break;
        }
        let beside = ray.zip(out, |ray, out| ray & out.simd_ne(Lanes::ZERO));
        let (curve, slope) = (beside.dot(beside) + 1e-6, out.dot(ray));
        let room = (slope * slope - curve * excess).fast_max(Lanes::ZERO);
        depth = (depth - (slope + room.sqrt()) / curve).fast_max(near).fast_min(far);
        out = from_core(eye + ray * depth);
    }
    let distance = (out.dot(out) + 1e-12).sqrt();
    Some(Hit { point: eye + ray * depth, normal: out * (1.0 / distance), depth, gap: distance - ROUND })
}
