//! Which dice stand out, and by how much.

use rapier3d::glamx::Vec3;

use super::camera::depth;
use super::die::Pose;
use crate::six_dice::Pick;

/// How high a picked die hovers.
const LIFT: f32 = 0.7;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Marks {
    /// These hover inside an outline, which does not depend on seeing colour.
    pub picked: Pick,
    /// These glow in the highlight colour, unless they are picked.
    pub lit: Pick,
    /// How brightly: from 0, a quiet tint, to 4, solid gold that lights the felt. More counts as 4.
    pub splendour: u8,
}

/// How a scoring die shines. All but `width` run from 0 to 1.
#[derive(Clone, Copy)]
pub struct Glow {
    /// How much of the highlight colour the die takes on.
    pub tint: f32,
    pub metal: f32,
    /// Of the light around its foot.
    pub width: f32,
    pub strength: f32,
    /// Of the light that the whole hand sheds.
    pub radiance: f32,
}

const GLOWS: [Glow; 5] = [
    Glow { tint: 0.45, metal: 0.0, width: 0.36, strength: 0.6, radiance: 0.0 },
    Glow { tint: 0.6, metal: 0.0, width: 0.5, strength: 0.8, radiance: 0.0 },
    Glow { tint: 0.75, metal: 0.3, width: 0.66, strength: 0.85, radiance: 0.0 },
    Glow { tint: 0.9, metal: 0.65, width: 0.66, strength: 0.85, radiance: 0.55 },
    Glow { tint: 1.0, metal: 1.0, width: 0.66, strength: 0.85, radiance: 1.0 },
];

impl Marks {
    pub(super) fn glow(self, die: usize) -> Option<Glow> {
        let glow = GLOWS[usize::from(self.splendour).min(GLOWS.len() - 1)];
        (self.lit.has(die) && !self.picked.has(die)).then_some(glow)
    }
}

/// A picked die rises straight up the picture, so that it does not lean over its neighbours.
pub fn as_drawn(pose: Pose, picked: bool) -> Pose {
    if !picked {
        return pose;
    }
    let lifted = pose.centre + Vec3::Y * LIFT;
    Pose { centre: lifted.with_x(lifted.x * depth(lifted) / depth(pose.centre)), ..pose }
}
