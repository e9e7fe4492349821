//! The tray: six dice as 3D bodies, thrown by physics and drawn in software.
//!
//! The unit is a die's edge. X points right, Y up and Z towards the player; the felt's centre is the origin.

mod backdrop;
mod body;
mod camera;
mod die;
mod engraving;
mod finish;
mod glide;
mod lanes;
mod line;
mod marks;
mod paint;
mod physics;
mod radiance;
mod shadow;
mod simd;
mod tumble;

pub mod audit;

#[cfg(test)]
mod tests;

use camera::Camera;
use die::Pose;
pub use marks::Marks;
pub use paint::{Look, Painter};
pub use physics::Impact;
use rapier3d::glamx::{Quat, Vec2, Vec3};
pub use tumble::Tumble;

use crate::six_dice::{Dice, Pick};

/// Of the felt. More would make the dice too small for a finger on a phone-sized picture.
const AREA: f32 = 34.0;
const RIM_WIDTH: f32 = 0.28;
const RIM_HEIGHT: f32 = 0.55;

/// The tray at one instant.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Tray {
    /// Half the felt's width and depth.
    half: Vec2,
    poses: [Option<Pose>; Dice::COUNT],
}

/// In the pixels of the picture.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Rect {
    pub x: f32,
    pub y: f32,
    pub width: f32,
    pub height: f32,
}

impl Tray {
    /// An empty tray that fills a picture whose width is `aspect` times its height, from 1 to 2.4.
    /// In a picture of any other shape it is centred.
    pub fn new(aspect: f32) -> Self {
        let aspect = if aspect.is_nan() { 2.0 } else { aspect.clamp(1.0, 2.4) };
        let half = |ratio: f32| Vec2::new(AREA * ratio, AREA / ratio).map(f32::sqrt) / 2.0;
        // The rim and the perspective change the shape a little; a few corrections settle it.
        let ratio = (0..6).fold(aspect, |ratio, _| ratio * aspect / Camera::aspect_of(half(ratio)));
        Self { half: half(ratio), poses: [None; Dice::COUNT] }
    }

    /// The dice at rest on these faces, with no throw. A die that is in the tray stays where it is.
    pub fn showing(&self, dice: Dice) -> Self {
        let pose = |die: usize| {
            let pose = self.poses[die].unwrap_or_else(|| self.place(die));
            Some(pose.turned(pose.symmetry_showing(dice.0[die])))
        };
        Self { half: self.half, poses: std::array::from_fn(pose) }
    }

    /// Each die's top face, as an upright square of the same size, in a picture of `width` by `height`.
    /// Those `picked` are where they hover.
    pub fn rects(&self, picked: Pick, width: u32, height: u32) -> [Option<Rect>; Dice::COUNT] {
        let camera = Camera::new(self.half, width, height);
        std::array::from_fn(|die| {
            let top = marks::as_drawn(self.poses[die]?, picked.has(die)).centre + 0.5 * Vec3::Y;
            let (centre, side) = (camera.project(top), 1.0 / camera.pixel_at(top));
            Some(Rect { x: centre.x - side / 2.0, y: centre.y - side / 2.0, width: side, height: side })
        })
    }

    /// In reading order, in one row where that fits, and a little askew.
    fn place(&self, die: usize) -> Pose {
        const ASKEW: [f32; Dice::COUNT] = [0.14, -0.1, 0.05, -0.16, 0.09, -0.05];
        let (columns, rows) = if self.half.x > 4.0 { (6, 1) } else { (3, 2) };
        let along = |index: usize, count: usize, half: f32| {
            (index as f32 - (count - 1) as f32 / 2.0) * ((2.0 * half - 0.5) / count as f32).min(1.9)
        };
        let (x, z) = (along(die % columns, columns, self.half.x), along(die / columns, rows, self.half.y));
        Pose {
            centre: Vec3::new(x, 0.5, z + 0.2 + ASKEW[die] / 2.0),
            rotation: Quat::from_rotation_y(ASKEW[die]),
        }
    }
}
