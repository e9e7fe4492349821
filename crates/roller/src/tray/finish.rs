//! The colour of a point on a die: its material, its marks and the light on them.

use engine::dice::Face;
use rapier3d::glamx::{Mat3, Vec3};

use super::camera::LIGHT;
use super::engraving::Engravings;
use super::lanes::{Lanes, Triple, all, unit};
use super::paint::{Figure, colour};
use super::{Look, die};

/// How much of its outline's colour a picked die takes on.
const CHILL: f32 = 0.2;
/// Across the streaks of light on a golden die.
const SLANT: Vec3 = Vec3::new(0.8, -0.35, 0.6);
/// The least difference in brightness, out of 255, between a die and its marks.
const CONTRAST: f32 = 100.0;

/// One of the three faces that can be seen.
#[derive(Clone, Copy)]
struct Side {
    face: f32,
    right: Triple,
    down: Triple,
    /// Pixels to a unit on the face.
    sharpness: f32,
    /// The direction of the lamp, along the face.
    light: [f32; 2],
    /// Marks on the sides are paler, so that the eye goes to the top.
    ink: f32,
}

/// All directions are in the die's own axes.
pub struct Finish {
    body: Triple,
    /// Shade leans towards the die's own colour, as in a material that lets light in.
    shade: Triple,
    mark: Triple,
    metal: f32,
    /// The colour of the streaks on metal, and the direction across them.
    gleam: Triple,
    slant: Triple,
    light: Triple,
    /// The normal that mirrors the lamp into the eye.
    mirror: Triple,
    up: Triple,
    to_eye: Triple,
    height: f32,
    engravings: &'static Engravings,
    /// Those across X, Y and Z.
    sides: [Side; 3],
}

impl Finish {
    pub fn new(figure: &Figure, look: &Look, to_die: Mat3, eye: Vec3, pixel_size: f32) -> Self {
        let (light, up, to_eye) = (to_die * LIGHT, to_die * Vec3::Y, eye.normalize());
        let side = |axis: Vec3| {
            let out = axis * eye.signum();
            let face =
                Face::ALL.into_iter().find(|&face| die::axes(face).y_axis == out).unwrap_or(Face::ALL[0]);
            let (right, down) = (die::axes(face).x_axis, die::axes(face).z_axis);
            Side {
                face: face.index() as f32,
                right: Triple::of(right),
                down: Triple::of(down),
                sharpness: to_eye.dot(out).max(0.1).powf(0.75) / pixel_size,
                light: [light.dot(right), light.dot(down)],
                ink: (0.72 + 0.5 * up.dot(out)).clamp(0.72, 1.0),
            }
        };
        let (die, gold) = (colour(look.die), colour(look.highlight));
        let (body, metal) = match figure.glow {
            Some(glow) => (die.lerp(gold, glow.tint), glow.metal),
            None if figure.picked => (die.lerp(colour(look.picked), CHILL), 0.0),
            None => (die, 0.0),
        };
        Self {
            body: Triple::of(body),
            shade: Triple::of(0.3 * body * (body / 255.0).powf(4.0)),
            mark: Triple::of(legible(colour(look.mark), body)),
            metal,
            gleam: Triple::of(gold.lerp(Vec3::splat(255.0), 0.55) * 1.15),
            slant: Triple::of(to_die * SLANT),
            light: Triple::of(light),
            mirror: Triple::of((light + to_eye).normalize()),
            up: Triple::of(up),
            to_eye: Triple::of(to_eye),
            height: figure.pose.centre.y,
            engravings: Engravings::get(look.numerals),
            sides: Vec3::AXES.map(side),
        }
    }

    #[inline]
    pub fn colour(&self, point: Triple, normal: Triple) -> Triple {
        let lamp = normal.dot(self.light);
        let near_felt = unit(1.0 - self.height - point.dot(self.up));
        let direct = 0.16 * lamp + 0.24 * lamp.fast_max(Lanes::ZERO) + 0.07 * point.dot(self.light);
        let light = (0.36 + direct + 0.28 * normal.dot(self.to_eye)) * (1.0 - 0.4 * near_felt * near_felt);
        // Only the rounded parts glint: a whole face that mirrors the lamp would lose its colour.
        let rounded = unit(60.0 - 60.0 * normal.map(Lanes::abs).reduce(Lanes::fast_max));
        let glint = (normal.dot(self.mirror) * 16.0 - 15.0).fast_max(Lanes::ZERO);
        let gloss = 70.0 * rounded * glint * glint;
        let mut plain = self.shade.towards(self.body, light);
        if self.metal > 0.0 {
            plain = self.polished(plain, point, normal);
        }
        self.engraved(point, plain.map(|channel| channel + gloss), light)
    }

    /// Metal mirrors the room: a broad streak and a thin one, which bend around the edges.
    #[inline]
    fn polished(&self, plain: Triple, point: Triple, normal: Triple) -> Triple {
        let across = (point + normal * all(0.25)).dot(self.slant) + 0.26;
        let streak = |middle: f32, width: f32| {
            let inside = unit(1.0 - (across - middle).abs() * width.recip());
            inside * inside * (3.0 - 2.0 * inside)
        };
        let gleam = (streak(-0.16, 0.36) + 0.6 * streak(0.24, 0.09)) * (0.55 + 0.4 * normal.dot(self.up));
        let depth = self.metal * (0.1 - 0.2 * across);
        (plain * (1.0 + depth)).towards(self.gleam, self.metal * gleam)
    }

    #[inline]
    fn engraved(&self, point: Triple, plain: Triple, light: Lanes) -> Triple {
        let Triple([x, y, z]) = point.map(Lanes::abs);
        let (across_x, across_y) = (x.simd_gt(y.fast_max(z)), y.simd_gt(z));
        let choose = |[x, y, z]: [Lanes; 3]| across_x.select(x, across_y.select(y, z));
        let [a, b, c] = &self.sides;
        let right = choose([point.dot(a.right), point.dot(b.right), point.dot(c.right)]);
        let down = choose([point.dot(a.down), point.dot(b.down), point.dot(c.down)]);
        let each = |value: fn(&Side) -> f32| choose([all(value(a)), all(value(b)), all(value(c))]);
        let sharpness = each(|side| side.sharpness);
        let near = 0.02 + 0.5 * sharpness.recip();
        let Some(edge) = self.engravings.edge(each(|side| side.face), [right, down], near) else {
            return plain;
        };
        // A mark is a hollow, so its wall is lit on the side away from the lamp.
        let away =
            -(edge.outwards[0] * each(|side| side.light[0]) + edge.outwards[1] * each(|side| side.light[1]));
        let wall = away * unit(1.0 - (edge.distance * 50.0).fast_max(edge.distance * -14.0));
        let sheen = 100.0 * wall.fast_max(Lanes::ZERO);
        let hollow = (self.mark * (0.3 + 0.7 * light)).map(|channel| channel + sheen);
        (plain * (1.0 + 0.3 * wall))
            .towards(hollow, unit(0.5 - edge.distance * sharpness) * each(|side| side.ink))
    }
}

/// `mark`, or black or white where a tint has brought `body` too close to it.
fn legible(mark: Vec3, body: Vec3) -> Vec3 {
    let [ink, ground] = [mark, body].map(|colour| colour.dot(Vec3::new(0.3, 0.59, 0.11)));
    match ground {
        _ if (ink - ground).abs() >= CONTRAST => mark,
        128.0.. => Vec3::ZERO,
        _ => Vec3::splat(255.0),
    }
}
