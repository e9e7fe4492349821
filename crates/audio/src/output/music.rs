//! A piece that loops and fades. It is decoded as it plays: in memory it would take 50 MB, and
//! kira's streaming sounds each keep a thread that wakes every millisecond.

use std::convert::Infallible;
use std::f32::consts::FRAC_PI_2;
use std::sync::{Arc, Weak};

use kira::info::Info;
use kira::sound::{Sound, SoundData};
use kira::{Frame, interpolate_frame};

use super::vorbis::Vorbis;
use crate::{Scene, recordings};

pub const FADE_SECONDS: f32 = 1.5;
/// A file ends with this many of its own first frames. Compression makes the two differ a little,
/// so they are blended.
pub const OVERLAP: usize = 441;

pub fn ogg_of(scene: Scene) -> &'static [u8] {
    match scene {
        Scene::Lobby => recordings::LOBBY,
        Scene::Table => recordings::TABLE,
        Scene::MatchPoint => recordings::MATCH_POINT,
        Scene::Palifico => recordings::PALIFICO,
        Scene::LastDie => recordings::LAST_DIE,
        Scene::FinalTwo => recordings::FINAL_TWO,
        Scene::Knockout => recordings::KNOCKOUT,
    }
}

/// The frames of a stereo Ogg Vorbis file, again and again.
pub struct Piece {
    file: Vorbis,
    /// In frames.
    position: usize,
    length: usize,
    overlap: Vec<Frame>,
}

impl Piece {
    pub fn of(scene: Scene) -> Option<Self> {
        let file = Vorbis::open(ogg_of(scene))?;
        Some(Self { length: file.frames.checked_sub(OVERLAP)?, file, position: 0, overlap: Vec::new() })
    }

    fn decode(&mut self) -> Option<Frame> {
        self.file.frame().map(|[left, right]| Frame::new(left, right))
    }
}

impl Iterator for Piece {
    type Item = Frame;

    fn next(&mut self) -> Option<Frame> {
        if self.position == self.length {
            self.overlap = (0..OVERLAP).map_while(|_| self.decode()).collect();
            self.file.rewind()?;
            self.position = 0;
        }
        let frame = self.decode()?;
        let ending = self.overlap.get(self.position).copied().unwrap_or(frame);
        self.position += 1;
        Some(ending + (frame - ending) * (self.position as f32 / OVERLAP as f32))
    }
}

/// The piece fades out when this is dropped.
pub type Playing = Arc<()>;

impl SoundData for Piece {
    type Error = Infallible;
    type Handle = Playing;

    fn into_sound(self) -> Result<(Box<dyn Sound>, Playing), Infallible> {
        let playing = Playing::default();
        let wanted = Arc::downgrade(&playing);
        let sound = Performance { piece: self, wanted, fade: 0.0, recent: [Frame::ZERO; 4], fraction: 0.0 };
        Ok((Box::new(sound), playing))
    }
}

struct Performance {
    piece: Piece,
    wanted: Weak<()>,
    /// From 0, silent, to 1.
    fade: f32,
    /// The device's next frame lies at `fraction` between the middle two.
    recent: [Frame; 4],
    fraction: f64,
}

impl Performance {
    fn is_wanted(&self) -> bool {
        self.wanted.strong_count() > 0
    }
}

impl Sound for Performance {
    fn process(&mut self, out: &mut [Frame], dt: f64, _: &Info) {
        let fade_step = dt as f32 / if self.is_wanted() { FADE_SECONDS } else { -FADE_SECONDS };
        for frame in out {
            self.fade = (self.fade + fade_step).clamp(0.0, 1.0);
            // Two pieces that cross on this curve keep their joint power.
            let gain = if self.fade < 1.0 { (self.fade * FRAC_PI_2).sin() } else { 1.0 };
            let [a, b, c, d] = self.recent;
            *frame = interpolate_frame(a, b, c, d, self.fraction as f32) * gain;
            self.fraction += dt * f64::from(self.piece.file.sample_rate);
            while self.fraction >= 1.0 {
                let [_, b, c, d] = self.recent;
                self.recent = [b, c, d, self.piece.next().unwrap_or(Frame::ZERO)];
                self.fraction -= 1.0;
            }
        }
    }

    fn finished(&self) -> bool {
        self.fade == 0.0 && !self.is_wanted()
    }
}
