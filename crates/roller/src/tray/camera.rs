//! The perspective view of the tray, fitted to a picture.

use std::ops::Range;

use rapier3d::glamx::{Vec2, Vec3};

use super::lanes::LANES;
use super::{RIM_HEIGHT, RIM_WIDTH};

/// The view leans 24° from straight down: enough to show the dice as solids, and little enough
/// that their top faces are easy to read.
const FORWARD: Vec3 = Vec3::new(0.0, -0.913_545, -0.406_737);
const DOWN: Vec3 = Vec3::new(0.0, FORWARD.z, -FORWARD.y);
const DISTANCE: f32 = 17.0;
pub const EYE: Vec3 = Vec3::new(0.0, -DISTANCE * FORWARD.y, -DISTANCE * FORWARD.z);
/// Towards the lamp, which hangs to the left of the tray and behind it.
pub const LIGHT: Vec3 = Vec3::new(-0.42, 0.87, -0.258);
/// Room around the rim for its shadow.
const MARGIN: f32 = 0.06;

#[derive(Clone, Copy, Debug)]
pub struct Camera {
    /// Where the felt's centre is in the picture.
    centre: Vec2,
    /// Pixels to a unit, at a depth of 1.
    scale: f32,
    size: Vec2,
}

impl Camera {
    pub fn new(half: Vec2, width: u32, height: u32) -> Self {
        let ([least, most], size) = (outline(half), Vec2::new(width as f32, height as f32));
        let scale = (size.max(Vec2::ONE) / (most - least)).min_element();
        Self { centre: (size - (least + most) * scale) / 2.0, scale, size }
    }

    /// The shape of the picture that a tray of this size fills.
    pub fn aspect_of(half: Vec2) -> f32 {
        let [least, most] = outline(half);
        (most.x - least.x) / (most.y - least.y)
    }

    pub fn project(&self, point: Vec3) -> Vec2 {
        self.centre + flatten(point) * self.scale
    }

    /// The length that one pixel covers at `point`.
    pub fn pixel_at(&self, point: Vec3) -> f32 {
        depth(point) / self.scale
    }

    /// From the eye through the middle of a pixel, so long that it gains a depth of 1.
    pub fn ray(&self, column: usize, row: usize) -> Vec3 {
        let offset = (Vec2::new(column as f32, row as f32) + 0.5 - self.centre) / self.scale;
        FORWARD + Vec3::X * offset.x + DOWN * offset.y
    }

    /// What a ray gains from one column to the next.
    pub fn ray_step(&self) -> Vec3 {
        Vec3::X / self.scale
    }

    /// The columns and rows that hold `points`, and `spare` units around them.
    /// The columns come in whole runs of [`LANES`].
    pub fn cover(&self, points: impl Iterator<Item = Vec3>, spare: f32) -> [Range<usize>; 2] {
        let [least, most] = bounds(points.map(|point| self.project(point)));
        let spare = spare * self.scale / DISTANCE + 1.0;
        let [least, most] =
            [least - spare, most + spare + 1.0].map(|corner| corner.clamp(Vec2::ZERO, self.size));
        let width = self.size.x as usize;
        let length = (most.x as usize - least.x as usize).next_multiple_of(LANES).min(width - width % LANES);
        let first = (least.x as usize).min(width - length);
        [first..first + length, least.y as usize..most.y as usize]
    }
}

pub fn depth(point: Vec3) -> f32 {
    (point - EYE).dot(FORWARD)
}

/// Where `ray` meets the level `height`.
pub fn on_level(ray: Vec3, height: f32) -> Vec3 {
    EYE + ray * ((height - EYE.y) / ray.y.min(-1e-3))
}

fn flatten(point: Vec3) -> Vec2 {
    Vec2::new(point.x, (point - EYE).dot(DOWN)) / depth(point)
}

fn outline(half: Vec2) -> [Vec2; 2] {
    let outer = half + RIM_WIDTH + MARGIN;
    let corners = [(-1.0, 1.0, RIM_HEIGHT), (1.0, 1.0, RIM_HEIGHT), (1.0, 1.0, 0.0), (1.0, -1.0, RIM_HEIGHT)];
    bounds(corners.into_iter().map(|(x, z, y)| flatten(Vec3::new(x * outer.x, y, z * outer.y))))
}

fn bounds(points: impl Iterator<Item = Vec2>) -> [Vec2; 2] {
    points.fold([Vec2::MAX, Vec2::MIN], |[least, most], point| [least.min(point), most.max(point)])
}
