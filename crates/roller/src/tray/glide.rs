//! The dice on their way from where they lie to their places in the line, around and over each other.

use rapier3d::glamx::Vec3;

use super::Tray;
use super::die::Pose;
use crate::six_dice::Dice;

/// The heights of a hop, and how far a way may bend towards the player.
const HOPS: [f32; 4] = [0.0, 1.15, 2.3, 3.45];
const BENDS: [f32; 7] = [0.0, 0.6, -0.6, 1.2, -1.2, 1.8, -1.8];
/// The instants at which two ways are compared.
const CHECKS: usize = 24;
/// Rounded edges hide an overlap this deep.
const GRAZE: f32 = 0.05;
/// What an overlap of a whole die at one instant costs, where a hop of that height costs 1.
const CLASH: f32 = 60.0;
/// How much farther back a die seems for each unit that it rises.
const LEAN: f32 = 0.55;
/// Each die chooses again once it knows the ways of the others.
const ROUNDS: usize = 3;

#[derive(Clone, Debug)]
pub struct Glide {
    to: Tray,
    ways: [Option<Way>; Dice::COUNT],
}

#[derive(Clone, Copy, Debug)]
struct Way {
    from: Pose,
    to: Pose,
    hop: f32,
    bend: f32,
}

type Trace = [Pose; CHECKS];

impl Glide {
    pub fn new(from: &Tray, to: Tray) -> Self {
        let straight =
            |die: usize| Some(Way { from: from.poses[die]?, to: to.poses[die]?, hop: 0.0, bend: 0.0 });
        let mut ways: Vec<_> = (0..Dice::COUNT).filter_map(|die| Some((die, straight(die)?))).collect();
        // Those with the least way to go choose first, and so stay on the felt.
        ways.sort_by(|a, b| a.1.length().total_cmp(&b.1.length()));
        let (mut glide, mut traces) = (Self { to, ways: [None; Dice::COUNT] }, [None; Dice::COUNT]);
        for &(die, way) in ways.iter().cycle().take(ROUNDS * ways.len()) {
            traces[die] = None;
            let best = way.among(&traces, to.half.y);
            (glide.ways[die], traces[die]) = (Some(best), Some(best.trace()));
        }
        glide
    }

    pub fn moves(&self) -> bool {
        let turns = |way: &Way| way.from.rotation.dot(way.to.rotation).abs() < 0.9999;
        self.ways.iter().flatten().any(|way| way.length() > 0.01 || turns(way))
    }

    /// `share` runs from 0 to 1.
    pub fn at(&self, share: f32) -> Tray {
        Tray { poses: self.ways.map(|way| Some(way?.at(share.clamp(0.0, 1.0)))), ..self.to }
    }
}

impl Way {
    fn length(self) -> f32 {
        self.from.centre.distance(self.to.centre)
    }

    /// A hop rises before the die gets going, and falls when it has all but arrived.
    fn at(self, share: f32) -> Pose {
        let eased = share.powi(3) * (10.0 + share * (6.0 * share - 15.0));
        let (up, aside) = (1.0 - (2.0 * share - 1.0).powi(4), (4.0 * share * (1.0 - share)).powi(2));
        let pose = self.from.towards(self.to, eased);
        Pose { centre: pose.centre + Vec3::new(0.0, self.hop * up, self.bend * aside), ..pose }
    }

    fn trace(self) -> Trace {
        std::array::from_fn(|check| self.at((check + 1) as f32 / (CHECKS + 1) as f32))
    }

    /// The plainest way between the same ends that keeps clear of `others` and of the walls at `half_depth`.
    fn among(self, others: &[Option<Trace>], half_depth: f32) -> Self {
        let mut best = (f32::MAX, self);
        for way in HOPS.into_iter().flat_map(|hop| BENDS.map(|bend| Self { hop, bend, ..self })) {
            let effort = way.hop + 0.6 * way.bend.abs();
            if effort >= best.0 {
                continue;
            }
            let trace = way.trace();
            // What is high is drawn farther back, and would leave the picture at the top.
            let seen = |pose: &Pose| pose.centre.z - LEAN * (pose.centre.y - 1.0).max(0.0);
            let walls = trace.iter().map(|pose| seen(pose).abs() + pose.reach(Vec3::Z) - half_depth);
            let dice = others.iter().flatten().flat_map(|other| trace.iter().zip(other));
            let overlaps = dice.map(|(one, other)| one.overlap(*other) - GRAZE).chain(walls);
            let cost = effort + CLASH * overlaps.map(|depth| depth.max(0.0)).sum::<f32>();
            if cost < best.0 {
                best = (cost, way);
            }
        }
        best.1
    }
}
