//! Turns a pile of sounds down before it clips. Kira's compressor can do that too, but takes
//! logarithms of every sample.

use kira::Frame;
use kira::effect::{Effect, EffectBuilder};
use kira::info::Info;

const CEILING: f32 = 0.85;
const RELEASE_SECONDS: f32 = 0.15;

pub struct Limiter {
    /// The recent peak, and never less than the ceiling.
    peak: f32,
}

impl Limiter {
    pub fn new() -> Self {
        Self { peak: CEILING }
    }
}

impl Effect for Limiter {
    fn process(&mut self, frames: &mut [Frame], dt: f64, _: &Info) {
        let release = 1.0 - dt as f32 / RELEASE_SECONDS;
        for frame in frames {
            self.peak = (self.peak * release).max(CEILING).max(frame.left.abs()).max(frame.right.abs());
            *frame *= CEILING / self.peak;
        }
    }
}

impl EffectBuilder for Limiter {
    type Handle = ();

    fn build(self) -> (Box<dyn Effect>, ()) {
        (Box::new(self), ())
    }
}
