//! A throw ready to be shown. The physics runs first; then each die is turned into itself so that the
//! rolled face ends on top. The physics therefore has no say in what is rolled.

use rand::Rng;
use rand::seq::SliceRandom;
use rapier3d::glamx::Vec3;

use super::die::Pose;
use super::glide::Glide;
use super::physics::{self, Flight, STEP, Surface};
use super::{Impact, Tray};
use crate::six_dice::{Dice, Pick};

/// After this many bad throws the dice are laid down instead, so that the time is bounded.
const MOST_ATTEMPTS: u32 = 40;
/// Seconds in which the dice are taken out of the picture, where their faces can change unseen.
const SCOOP: f32 = 0.25;
/// Seconds for which the dice lie as they fell, and in which they then line up.
const BEAT: f32 = 0.12;
const GLIDE: f32 = 0.38;
/// The strength of the knock with which they arrive.
const ARRIVAL: f32 = 0.25;

#[derive(Clone, Debug)]
pub struct Tumble {
    /// The tray once all is still.
    pub end: Tray,
    pub seconds: f32,
    /// In order of time.
    pub impacts: Vec<Impact>,
    /// Throws that were simulated and are not shown.
    pub(super) rejected: u32,
    /// How much faster it is shown. The times below are those at a speed of 1.
    speed: f32,
    start: Tray,
    /// The tray as the dice fell.
    fallen: Tray,
    /// Each with the time at which it begins.
    glides: Vec<(f32, Glide)>,
    scoop: f32,
    /// How far along X the scooped dice go.
    exit: f32,
    /// Empty for a die that is kept.
    paths: [Vec<Pose>; Dice::COUNT],
}

impl Tray {
    /// Throws the dice `thrown` so that the tray ends on `dice`. The others stay put.
    /// It takes some milliseconds, and `random` should be the animation stream.
    pub fn throw(&self, thrown: Pick, dice: Dice, random: &mut impl Rng) -> Tumble {
        let end = self.showing(dice);
        let kept: Vec<Pose> = thrown.others().dice().filter_map(|die| end.poses[die]).collect();
        let mut tumble = Tumble {
            end,
            seconds: 0.0,
            impacts: Vec::new(),
            rejected: 0,
            speed: 1.0,
            start: *self,
            fallen: end,
            glides: Vec::new(),
            scoop: if thrown.dice().any(|die| self.poses[die].is_some()) { SCOOP } else { 0.0 },
            exit: 0.0,
            paths: Default::default(),
        };
        let mut order: Vec<usize> = thrown.dice().collect();
        order.shuffle(random);
        while !order.is_empty() && tumble.rejected < MOST_ATTEMPTS {
            if let Some(flight) = physics::throw(self.half, &kept, order.len(), random) {
                tumble.follow(flight, &order, dice);
                break;
            }
            tumble.rejected += 1;
        }
        tumble
    }
}

impl Tumble {
    fn follow(&mut self, Flight { paths, impacts, heading }: Flight, order: &[usize], dice: Dice) {
        self.exit = -heading * (2.0 * self.end.half.x + 1.2);
        for (&die, path) in order.iter().zip(paths) {
            let last = path.len() - 1;
            let symmetry = path[last].symmetry_showing(dice.0[die]);
            self.paths[die] = path.iter().map(|pose| pose.turned(symmetry)).collect();
            self.end.poses[die] = Some(self.paths[die][last]);
            self.seconds = self.scoop + last as f32 * STEP;
        }
        self.fallen = self.end;
        let later = |impact: Impact| Impact { seconds: self.scoop + impact.seconds, ..impact };
        self.impacts = impacts.into_iter().map(later).collect();
    }

    /// The same throw, after which the dice glide to [`Tray::lined_up`].
    pub fn then_lined_up(mut self, groups: &[Pick]) -> Self {
        let lined = self.end.lined_up(groups);
        let glide = Glide::new(&self.end, lined);
        if glide.moves() {
            self.glides.push((self.seconds * self.speed + BEAT, glide));
            self.seconds += (BEAT + GLIDE) / self.speed;
            self.impacts.push(Impact { seconds: self.seconds, surface: Surface::Felt, strength: ARRIVAL });
        }
        Self { end: lined, ..self }
    }

    /// The same throw, `speed` times as fast, from 0.1 to 100.
    pub fn hurried(mut self, speed: f32) -> Self {
        let speed = if speed.is_nan() { 1.0 } else { speed.clamp(0.1, 100.0) };
        self.impacts.iter_mut().for_each(|impact| impact.seconds /= speed);
        Self { seconds: self.seconds / speed, speed: self.speed * speed, ..self }
    }

    /// The tray `seconds` into the throw.
    pub fn at(&self, seconds: f32) -> Tray {
        let seconds = seconds.max(0.0);
        if seconds >= self.seconds {
            return self.end;
        }
        let seconds = seconds * self.speed;
        if let Some((begins, glide)) = self.glides.iter().rfind(|(begins, _)| *begins <= seconds) {
            return glide.at((seconds - begins) / GLIDE);
        }
        let pose = |die: usize| match &self.paths[die][..] {
            [] => self.fallen.poses[die],
            _ if seconds < self.scoop => {
                Some(scooped(self.start.poses[die]?, self.exit, seconds / self.scoop))
            }
            path => {
                let steps = (seconds - self.scoop) / STEP;
                let [before, after] = [0, 1].map(|next| path[(steps as usize + next).min(path.len() - 1)]);
                Some(before.towards(after, steps.fract()))
            }
        };
        Tray { half: self.end.half, poses: std::array::from_fn(pose) }
    }
}

/// Rises at once, to clear the kept dice, and then leaves sideways by `exit`.
fn scooped(rest: Pose, exit: f32, share: f32) -> Pose {
    let way = Vec3::new(exit * share.powi(3), 1.1 * (1.0 - (1.0 - share).powi(4)), 0.0);
    Pose { centre: rest.centre + way, ..rest }
}
