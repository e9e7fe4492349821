//! What a die does to the felt: its shadow from the lamp, the dark where it touches, and its glow.

use std::ops::Range;

use rapier3d::glamx::{Mat3, Vec2, Vec3, Vec3Swizzles};

use super::Look;
use super::backdrop::Rim;
use super::camera::{LIGHT, on_level};
use super::die::Pose;
use super::lanes::{LANES, Lanes, Pixels, RAMP, Triple, all, unit};
use super::paint::{Canvas, Figure, colour};

/// Towards the lamp of a picked die, whose shadow shows its height best from just below it.
const OVERHEAD: Vec3 = Vec3::new(-0.04, 1.0, -0.16);

/// A cube's shadow is a hexagon, which is where three bands cross. Each band has soft edges.
struct Blot {
    centre: Vec2,
    /// The X and Z of the direction across each band, in widths of the soft edge.
    across_x: Vec3,
    across_z: Vec3,
    reach: Vec3,
}

impl Blot {
    fn new(pose: Pose, light: Vec3, softness: f32, spread: f32) -> Self {
        let axes = Mat3::from_quat(pose.rotation);
        let edges = [axes.x_axis, axes.y_axis, axes.z_axis].map(|axis| fall(axis, light));
        // An edge that points at the light has no direction, and any band serves.
        let across = edges.map(|edge| edge.perp().normalize_or(Vec2::X));
        let half_width = |across: Vec2| edges.iter().map(|edge| edge.dot(across).abs()).sum::<f32>() / 2.0;
        Self {
            centre: fall(pose.centre, light),
            across_x: Vec3::from_array(across.map(|across| across.x)) / softness,
            across_z: Vec3::from_array(across.map(|across| across.y)) / softness,
            reach: (Vec3::from_array(across.map(half_width)) + spread) / softness + 0.5,
        }
    }

    /// Where `point` is across each band.
    fn offsets(&self, point: Vec2) -> Vec3 {
        self.across_x * (point.x - self.centre.x) + self.across_z * (point.y - self.centre.y)
    }

    /// The pixels, counted from `first` in steps of `step`, between which a row can meet the blot.
    fn stretch(&self, first: Vec2, step: f32) -> Range<f32> {
        let (start, step) = (self.offsets(first), self.across_x * step + 1e-9);
        let (middle, half) = (-start / step, self.reach / step.abs());
        (middle - half).max_element()..(middle + half).min_element()
    }

    /// The density along a row of pixels that starts at `first` and goes on by `step`.
    fn along(&self, first: Vec2, step: f32, strength: f32) -> impl Fn(Lanes) -> Lanes {
        let (start, step, reach) =
            (Triple::of(self.offsets(first)), Triple::of(self.across_x * step), Triple::of(self.reach));
        move |pixels| {
            let inside = (reach - (start + step * pixels).map(Lanes::abs)).map(unit);
            inside.map(|share| share * share * (3.0 - 2.0 * share)).reduce(|a, b| a * b) * strength
        }
    }
}

/// Where `point` lands on the felt, seen from `light`.
fn fall(point: Vec3, light: Vec3) -> Vec2 {
    point.xz() - light.xz() * (point.y / light.y)
}

pub fn cast(canvas: &mut Canvas, &Figure { pose, picked, glow }: &Figure, look: &Look, rims: &[Rim]) {
    let height = (pose.centre.y - 0.5).max(0.0);
    let (light, softness, darkness) = if picked {
        (OVERHEAD, 0.3, 0.6)
    } else {
        (LIGHT, 0.36 + 0.22 * height, 0.46 / (1.0 + 0.35 * height))
    };
    let shadow = Blot::new(pose, light, softness, -0.08);
    let (blur, spread, strength, tint) = match glow {
        Some(glow) => (glow.width, 0.22 * glow.width, glow.strength, colour(look.highlight)),
        None => (0.26, 0.0, if picked { 0.0 } else { 0.7 * (1.0 - height).max(0.0) }, Vec3::ZERO),
    };
    let (foot, tint) = (Blot::new(pose, Vec3::Y, blur, spread), Triple::of(tint));
    let ground = pose.corners().flat_map(|corner| [fall(corner, light), corner.xz()]);
    let spare = (softness / 2.0).max(1.2 * (blur / 2.0 + spread));
    let [columns, rows] = canvas.camera.cover(ground.map(|point| Vec3::new(point.x, 0.0, point.y)), spare);
    for row in rows {
        // A row of pixels is a line along X on the felt, crossed in even steps.
        let on_felt = |column| on_level(canvas.camera.ray(column, row), 0.0).xz();
        let (first, second) = (on_felt(columns.start), on_felt(columns.start + 1));
        let step = second.x - first.x;
        let (shade, touch) = (shadow.along(first, step, darkness), foot.along(first, step, strength));
        let stretches = (shadow.stretch(first, step), foot.stretch(first, step));
        let span = row * canvas.width + columns.start..row * canvas.width + columns.end;
        let edge = |column: usize| all(column as f32 - columns.start as f32 - 0.5);
        let (left, right) = (edge(rims[row].within.start), edge(rims[row].within.end));
        for (run, bytes) in canvas.pixels[span].as_chunks_mut().0.iter_mut().enumerate() {
            let place = (run * LANES) as f32;
            let meets = |blot: &Range<f32>| blot.start < place + LANES as f32 && place < blot.end;
            let (shaded, touched) = (meets(&stretches.0), strength > 0.0 && meets(&stretches.1));
            if !shaded && !touched {
                continue;
            }
            let (mut pixels, places) = (Pixels::read(bytes), RAMP + place);
            let within = places.simd_gt(left) & places.simd_lt(right);
            if shaded {
                pixels.colour = pixels.colour * (1.0 - (shade(places) & within));
            }
            if touched {
                pixels.colour = pixels.colour.towards(tint, touch(places) & within);
            }
            *bytes = pixels.bytes();
        }
    }
}
