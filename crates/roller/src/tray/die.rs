//! The die as a solid: which face is where, and how it lies.

use std::f32::consts::FRAC_PI_2;

use engine::dice::Face;
use rapier3d::glamx::{Mat3, Quat, Vec2, Vec3};

/// The cosine of 2°, the most that a resting die may lean.
const FLAT: f32 = 0.9994;
/// How far a resting die may sink into what it touches.
const SLACK: f32 = 0.03;

/// A face's axes on the die: rightwards on it, out of it, and downwards on it.
pub fn axes(face: Face) -> Mat3 {
    let out = [Vec3::Y, Vec3::Z, Vec3::X, Vec3::NEG_X, Vec3::NEG_Z, Vec3::NEG_Y][face.index()];
    let down = if out.y == 0.0 { Vec3::NEG_Y } else { Vec3::Z };
    Mat3::from_cols(out.cross(down), out, down)
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pose {
    pub centre: Vec3,
    pub rotation: Quat,
}

impl Pose {
    pub fn top(self) -> Face {
        let higher = |best, face| if self.rise(face) > self.rise(best) { face } else { best };
        Face::ALL.into_iter().fold(Face::ALL[0], higher)
    }

    fn rise(self, face: Face) -> f32 {
        (self.rotation * axes(face).y_axis).y
    }

    /// Flat on the felt, and within the walls of a tray of this size.
    pub fn lies_well(self, half: Vec2) -> bool {
        let inside = |corner: Vec3| corner.x.abs() <= half.x + SLACK && corner.z.abs() <= half.y + SLACK;
        self.rise(self.top()) >= FLAT && (self.centre.y - 0.5).abs() <= SLACK && self.corners().all(inside)
    }

    /// The turn of the cube into itself that brings `face` to the top, as nearly upright as can be.
    pub fn symmetry_showing(self, face: Face) -> Quat {
        let [top, wanted] = [self.top(), face].map(|face| Quat::from_mat3(&axes(face)));
        let turns = [0.0, 1.0, 2.0, 3.0].map(|quarters| top * Quat::from_rotation_y(quarters * FRAC_PI_2));
        let upright = |turn: Quat| (self.rotation * turn * Vec3::Z).z;
        let best =
            turns.into_iter().fold(top, |best, turn| if upright(turn) > upright(best) { turn } else { best });
        best * wanted.inverse()
    }

    pub fn turned(self, symmetry: Quat) -> Self {
        Self { rotation: (self.rotation * symmetry).normalize(), ..self }
    }

    pub fn towards(self, other: Self, share: f32) -> Self {
        Self {
            centre: self.centre.lerp(other.centre, share),
            rotation: self.rotation.slerp(other.rotation, share),
        }
    }

    /// How far the die extends from its centre in `direction`.
    pub fn reach(self, direction: Vec3) -> f32 {
        (self.rotation.inverse() * direction).abs().element_sum() / 2.0
    }

    /// How deep two level dice are in each other; 0 or less if they are apart.
    pub fn overlap(self, other: Self) -> f32 {
        let apart = other.centre - self.centre;
        if apart.length_squared() > 3.0 {
            return 0.0;
        }
        let across = |one: Self, other: Self| {
            Vec3::AXES
                .map(|axis| one.rotation * axis)
                .map(|out| 0.5 + other.reach(out) - apart.dot(out).abs())
        };
        across(self, other).into_iter().chain(across(other, self)).fold(f32::MAX, f32::min)
    }

    pub fn corners(self) -> impl Iterator<Item = Vec3> {
        let corner =
            |bits: u8| Vec3::from_array([1, 2, 4].map(|bit| if bits & bit == 0 { -0.5 } else { 0.5 }));
        (0..8).map(move |bits| self.centre + self.rotation * corner(bits))
    }
}
