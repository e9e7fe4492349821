//! How fast a replay or a watched match goes.

/// Each speed's name, and its rate in percent.
const SPEEDS: [(&str, u64); 4] = [("1×", 100), ("2×", 200), ("4×", 400), ("½×", 50)];

#[derive(Clone, Copy, Default)]
pub struct Speed(usize);

impl Speed {
    pub fn next(self) -> Self {
        Self((self.0 + 1) % SPEEDS.len())
    }

    pub fn name(self) -> &'static str {
        SPEEDS[self.0].0
    }

    pub fn scale(self, milliseconds: u64) -> u64 {
        milliseconds * 100 / SPEEDS[self.0].1
    }
}
