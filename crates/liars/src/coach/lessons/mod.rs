//! The lessons and tutorials: set rounds, in which a test holds each of the learner's moves to the review.

mod dudo;
mod duel;
mod maxims;
mod presets;
mod scene;
mod tutorials;

pub use maxims::{Maxim, Topic};
pub use scene::{Lesson, Scene};
pub use tutorials::{dudo_tutorial, duel_tutorial};

pub const COUNT: usize = 18;

/// The settings know a lesson by its place here, so a new one goes last.
pub fn all() -> Vec<Lesson> {
    let wild_ones = Lesson {
        title: tr!("Wild ones"),
        promise: tr!("Dudo: more players, more dice, and ones that count for all."),
        scenes: dudo_tutorial().into(),
        is_quiz: false,
        rule: || Maxim::on(Topic::WildOnes).sentence(),
    };
    duel::lessons().into_iter().chain([wild_ones]).chain(dudo::lessons()).chain(presets::lessons()).collect()
}
