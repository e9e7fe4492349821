//! The empty tray: felt in a pool of light, inside a wooden rim.

use std::ops::Range;

use rapier3d::glamx::{Vec2, Vec3, Vec3Swizzles, Vec4};
use rayon::prelude::*;

use super::camera::{Camera, EYE, LIGHT, depth, on_level};
use super::paint::colour;
use super::{Look, RIM_HEIGHT, RIM_WIDTH};

const CORNER: f32 = 0.36;
/// How far in from the walls a line is stitched into the felt.
const SEAM: f32 = 0.3;
/// A huge depth whose four bytes are alike, so that even a build for size fills a row with `memset`.
const FAR: f32 = f32::from_bits(0x7f7f_7f7f);

#[derive(Default)]
pub struct Backdrop {
    pub pixels: Vec<[u8; 4]>,
    /// One for each row.
    pub rims: Vec<Rim>,
}

/// Where a row of pixels crosses the rim's top, which can hide a die.
#[derive(Default)]
pub struct Rim {
    /// The columns between its inner edges, where shadows fall.
    pub within: Range<usize>,
    /// The columns between its outer edges.
    outline: Range<usize>,
    depth: f32,
}

impl Rim {
    /// Gives each pixel of the row the depth beyond which a die is hidden.
    pub fn write_depths(&self, depths: &mut [f32]) {
        depths.fill(FAR);
        if self.within.is_empty() {
            depths[self.outline.clone()].fill(self.depth);
        } else {
            depths[self.outline.start..self.within.start].fill(self.depth);
            depths[self.within.end..self.outline.end].fill(self.depth);
        }
    }
}

impl Backdrop {
    pub fn new(half: Vec2, look: &Look, camera: &Camera, width: usize, height: usize) -> Self {
        let [felt, rim, thread] = [look.felt, look.rim, look.highlight].map(colour);
        let scene = Scene { half, felt, rim, thread };
        let mut pixels = vec![[0; 4]; width * height];
        let rows = pixels.par_chunks_mut(width).enumerate();
        let rims = rows.map(|(row, pixels)| scene.paint_row(camera, row, pixels)).collect();
        Self { pixels, rims }
    }
}

struct Scene {
    half: Vec2,
    felt: Vec3,
    rim: Vec3,
    thread: Vec3,
}

impl Scene {
    fn paint_row(&self, camera: &Camera, row: usize, pixels: &mut [[u8; 4]]) -> Rim {
        let mut rim = Rim { depth: depth(on_level(camera.ray(0, row), RIM_HEIGHT)), ..Rim::default() };
        for (column, pixel) in pixels.iter_mut().enumerate() {
            let ray = camera.ray(column, row);
            let (top, floor) = (on_level(ray, RIM_HEIGHT), on_level(ray, 0.0));
            let grain = noise(column as u32, row as u32);
            let colour = self.colour(top, floor, camera.pixel_at(top), grain) + 0.5;
            let colour = colour.min(Vec4::splat(colour.w));
            *pixel = [colour.x as u8, colour.y as u8, colour.z as u8, colour.w as u8];
            let beyond = self.beyond(top.xz());
            if beyond < 0.0 {
                extend(&mut rim.within, column);
            }
            if beyond < RIM_WIDTH {
                extend(&mut rim.outline, column);
            }
        }
        rim
    }

    /// How far `point` is outside the felt; negative on it.
    fn beyond(&self, point: Vec2) -> f32 {
        let corner = point.abs() - self.half + CORNER;
        corner.max(Vec2::ZERO).length() + corner.max_element().min(0.0) - CORNER
    }

    fn outwards(&self, point: Vec2) -> Vec3 {
        let flat = ((point.abs() - self.half + CORNER).max(Vec2::ZERO) * point.signum()).normalize_or_zero();
        Vec3::new(flat.x, 0.0, flat.y)
    }

    /// For a ray that passes the rim's height at `top` and the felt's at `floor`.
    fn colour(&self, top: Vec3, floor: Vec3, pixel: f32, grain: f32) -> Vec4 {
        let (high, low) = (self.beyond(top.xz()), self.beyond(floor.xz()));
        let past = |distance: f32| (distance / pixel + 0.5).clamp(0.0, 1.0);
        if high < RIM_WIDTH / 2.0 {
            let felt = self.felt(floor.xz(), low, pixel, grain);
            let inside = blend(felt, past(low), || self.wall(floor, -1.0, low / (low - high).max(1e-3)));
            blend(inside, past(high), || self.rim(top, high))
        } else {
            let shadow = Vec4::W * 110.0 * ease((RIM_WIDTH + 0.07 - low) / 0.12);
            let height = (RIM_WIDTH - low) / (high - low).max(1e-3);
            let outside = blend(shadow, past(RIM_WIDTH - low), || self.wall(floor, 1.0, height));
            blend(outside, past(RIM_WIDTH - high), || self.rim(top, high))
        }
    }

    fn felt(&self, point: Vec2, beyond: f32, pixel: f32, grain: f32) -> Vec4 {
        let pool = 1.14 - 0.26 * ((point - Vec2::new(-0.4, -0.2)) / self.half).length_squared();
        let to_rim_top = LIGHT.xz() * (RIM_HEIGHT / LIGHT.y);
        let rim_shadow = 1.0 - 0.34 * ease(self.beyond(point + to_rim_top) / 0.34 + 0.6);
        let crease = 1.0 - 0.22 * ease(1.0 + beyond / 0.3);
        let to_corner = point.abs() - self.half;
        let along = if to_corner.x > to_corner.y { point.y } else { point.x };
        let dash = (((along.abs() * 5.0).fract() - 0.5).abs() - 0.16) / (5.0 * pixel) + 0.5;
        let seam = ((0.011 - (beyond + SEAM).abs()) / pixel + 0.5).clamp(0.0, 1.0) * dash.clamp(0.0, 1.0);
        lit(self.felt.lerp(self.thread, 0.34 * seam), pool * rim_shadow * crease * (0.97 + 0.06 * grain), 0.0)
    }

    /// `facing` is 1 for the outer wall and -1 for the inner; `height` is a share of the rim's.
    fn wall(&self, foot: Vec3, facing: f32, height: f32) -> Vec4 {
        let lamp = (self.outwards(foot.xz()) * facing).dot(LIGHT).max(0.0);
        lit(self.rim, (0.55 + 0.6 * lamp) * (0.62 + 0.38 * height.clamp(0.0, 1.0)), 0.0)
    }

    fn rim(&self, point: Vec3, beyond: f32) -> Vec4 {
        let across = (2.0 * beyond / RIM_WIDTH - 1.0).clamp(-1.0, 1.0);
        let slope = 0.35 * across + 0.55 * across.powi(5);
        let normal = self.outwards(point.xz()) * slope + Vec3::Y * (1.0 - slope * slope).sqrt();
        let mirror = normal.dot((LIGHT + (EYE - point).normalize()).normalize()).max(0.0);
        let wander =
            (1.3 * point.x + 0.7).sin() + (1.9 * point.z).sin() + 0.4 * (3.1 * (point.x + point.z)).sin();
        let wood =
            1.0 + 0.045 * (8.0 * across + 2.2 * wander).sin() + 0.03 * (19.0 * across - 3.0 * wander).sin();
        lit(self.rim, wood * (0.42 + 0.68 * normal.dot(LIGHT).max(0.0)), 0.13 * mirror.powi(48))
    }
}

fn extend(columns: &mut Range<usize>, column: usize) {
    *columns = if columns.end == 0 { column } else { columns.start }..column + 1;
}

/// `colour` under `light`, plus white `gloss`; both are 1 at full strength.
fn lit(colour: Vec3, light: f32, gloss: f32) -> Vec4 {
    (colour * light + 255.0 * gloss).extend(255.0)
}

/// Eases from 0 to 1 as `value` goes from 0 to 1.
fn ease(value: f32) -> f32 {
    let value = value.clamp(0.0, 1.0);
    value * value * (3.0 - 2.0 * value)
}

fn blend(under: Vec4, share: f32, over: impl FnOnce() -> Vec4) -> Vec4 {
    if share > 0.0 { under.lerp(over(), share) } else { under }
}

/// From 0 to 1, and always the same for one pixel.
fn noise(column: u32, row: u32) -> f32 {
    let mixed = column.wrapping_mul(0x9e37_79b1) ^ row.wrapping_mul(0x85eb_ca77);
    ((mixed ^ mixed >> 15).wrapping_mul(0x2c1b_3c6d) >> 24) as f32 / 255.0
}
