//! One throw under rapier. It knows nothing of faces.

use rand::{Rng, RngExt};
use rapier3d::glamx::{Quat, Vec2, Vec3};
use rapier3d::prelude::{
    CoefficientCombineRule, ColliderBuilder, ColliderHandle, PhysicsWorld, RigidBodyBuilder, RigidBodyHandle,
};

use super::die::Pose;

/// In seconds.
pub const STEP: f32 = 1.0 / 90.0;
/// A throw that still moves after this many seconds is given up.
const LONGEST: f32 = 1.75;
/// Far weaker than for real dice, which would stop too soon to be watched.
const GRAVITY: f32 = 42.0;
/// The walls stand a little inside the rim, whose corners are drawn round.
const WALL_GAP: f32 = 0.07;
/// Seconds until the first dice are let go, and from one pair to the next.
const APPROACH: f32 = 0.24;
const STAGGER: f32 = 0.15;
/// The impulses, on a die of mass 1, that are just heard and that are loudest.
const FAINT: f32 = 1.5;
const LOUD: f32 = 16.0;
/// Seconds within which two bodies are not heard twice.
const RING: f32 = 0.06;

/// What a die hits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Surface {
    Felt,
    Rim,
    Die,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Impact {
    pub seconds: f32,
    pub surface: Surface,
    /// Above 0, and up to 1.
    pub strength: f32,
}

pub struct Flight {
    /// For each thrown die, its pose at every step.
    pub paths: Vec<Vec<Pose>>,
    pub impacts: Vec<Impact>,
    /// 1 if they come from the left, and -1 if from the right.
    pub heading: f32,
}

/// A die carried in over the rim, and let go at `seconds`.
struct Launch {
    seconds: f32,
    pose: Pose,
    velocity: Vec3,
    spin: Vec3,
}

impl Launch {
    fn new(order: usize, half: Vec2, heading: f32, random: &mut impl Rng) -> Self {
        let mut vary = |most: f32| random.random_range(-most..=most);
        let (pair, lane) = ((order / 2) as f32, if order.is_multiple_of(2) { 1.0 } else { -1.0 });
        // Later dice are slower, so that they spread along the tray.
        let speed = (5.5 + 1.5 * half.x) * (1.0 - 0.2 * pair) + vary(0.8);
        // Towards the player where there is room, because what is high is drawn farther back.
        let side = lane * 0.9 + (half.y - 1.85).clamp(0.0, 0.5);
        let rotation = Quat::from_xyzw(vary(1.0), vary(1.0), vary(1.0), vary(1.0) + 1e-3).normalize();
        Self {
            seconds: APPROACH + STAGGER * pair,
            pose: Pose { centre: Vec3::new(heading * (1.0 - half.x), 2.0 + vary(0.1), side), rotation },
            velocity: Vec3::new(heading * speed, -2.0, lane * (half.y - 1.5) + vary(2.0)),
            spin: Vec3::new(vary(9.0), vary(7.0), -heading * (13.0 + vary(5.0))),
        }
    }

    /// Before it is let go. At 0 seconds it is out of the picture.
    fn pose_at(&self, seconds: f32) -> Pose {
        let early = seconds - self.seconds;
        let carried = Vec3::new(self.velocity.x, self.velocity.y, 0.0);
        let rotation = Quat::from_scaled_axis(self.spin * early) * self.pose.rotation;
        Pose { centre: self.pose.centre + carried * early, rotation }
    }

    fn body(&self) -> RigidBodyBuilder {
        placed(RigidBodyBuilder::dynamic(), self.pose)
            .linvel(self.velocity)
            .angvel(self.spin)
            .linear_damping(0.8)
            .angular_damping(0.5)
            .can_sleep(false)
    }
}

/// Throws `count` dice among the `kept` ones. `None` if they do not all come to lie well in time.
pub fn throw(half: Vec2, kept: &[Pose], count: usize, random: &mut impl Rng) -> Option<Flight> {
    let heading = if random.random() { 1.0 } else { -1.0 };
    let launches: Vec<_> = (0..count).map(|order| Launch::new(order, half, heading, random)).collect();
    let (mut world, mut ear) = (tray(half, kept), Ear::default());
    let mut bodies: Vec<Option<RigidBodyHandle>> = vec![None; count];
    let mut paths = vec![Vec::new(); count];
    let mut calm_steps = 0;
    for step in 0..(LONGEST / STEP) as usize {
        let (seconds, mut calm) = (step as f32 * STEP, true);
        for ((launch, body), path) in launches.iter().zip(&mut bodies).zip(&mut paths) {
            if body.is_none() && seconds >= launch.seconds {
                *body = Some(world.insert(launch.body(), die()).0);
            }
            let body = body.map(|body| &world.bodies[body]);
            calm &= body.is_some_and(|body| body.linvel().length() < 0.06 && body.angvel().length() < 0.12);
            path.push(match body {
                Some(body) => Pose { centre: body.translation(), rotation: *body.rotation() },
                None => launch.pose_at(seconds),
            });
        }
        calm_steps = if calm { calm_steps + 1 } else { 0 };
        if calm_steps == 3 {
            let good = paths.iter().all(|path| path[step].lies_well(half));
            return good.then_some(Flight { paths, impacts: ear.impacts, heading });
        }
        world.step();
        ear.listen(&world, seconds + STEP);
    }
    None
}

fn placed(body: RigidBodyBuilder, pose: Pose) -> RigidBodyBuilder {
    body.translation(pose.centre).rotation(pose.rotation.to_scaled_axis())
}

/// Dice slip on each other and on the walls, so that one that leans slides flat.
fn die() -> ColliderBuilder {
    ColliderBuilder::cuboid(0.5, 0.5, 0.5).friction(0.0).restitution(0.45).user_data(Surface::Die as u128)
}

fn tray(half: Vec2, kept: &[Pose]) -> PhysicsWorld {
    const THICK: f32 = 10.0;
    let mut world = PhysicsWorld::new();
    world.gravity = Vec3::NEG_Y * GRAVITY;
    world.integration_parameters.dt = STEP;
    world.integration_parameters.max_ccd_substeps = 0;
    world.integration_parameters.normalized_prediction_distance = 0.1;
    let block = |centre: Vec3, surface: Surface| {
        ColliderBuilder::cuboid(THICK, THICK, THICK).translation(centre).user_data(surface as u128)
    };
    let felt = block(Vec3::NEG_Y * THICK, Surface::Felt).restitution(0.3).friction(0.55);
    world.insert_collider(felt.friction_combine_rule(CoefficientCombineRule::Max), None);
    let reach = Vec3::new(half.x, 0.0, half.y) + (THICK - WALL_GAP);
    for side in [Vec3::X, Vec3::NEG_X, Vec3::Z, Vec3::NEG_Z] {
        let wall = block(side * reach, Surface::Rim).restitution(0.85).friction(0.0);
        world.insert_collider(wall.restitution_combine_rule(CoefficientCombineRule::Max), None);
    }
    for &pose in kept {
        world.insert(placed(RigidBodyBuilder::fixed(), pose), die());
    }
    world
}

#[derive(Default)]
struct Ear {
    impacts: Vec<Impact>,
    ringing: Vec<([ColliderHandle; 2], f32)>,
}

impl Ear {
    fn listen(&mut self, world: &PhysicsWorld, seconds: f32) {
        self.ringing.retain(|&(_, since)| seconds - since < RING);
        for contact in world.contact_pairs() {
            let (impulse, pair) = (contact.total_impulse_magnitude(), [contact.collider1, contact.collider2]);
            if impulse > FAINT && self.ringing.iter().all(|(other, _)| *other != pair) {
                let hits = |surface: &Surface| {
                    pair.iter().any(|&one| world.colliders[one].user_data == *surface as u128)
                };
                let surface = [Surface::Felt, Surface::Rim].into_iter().find(hits).unwrap_or(Surface::Die);
                self.impacts.push(Impact { seconds, surface, strength: (impulse / LOUD).min(1.0) });
                self.ringing.push((pair, seconds));
            }
        }
    }
}
