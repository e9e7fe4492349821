//! Turns a cue into a sound that is a little different each time.

use std::collections::HashMap;
use std::io::Cursor;
use std::mem::{Discriminant, discriminant};

use kira::sound::static_sound::StaticSoundData;
use kira::{Decibels, Panning, Semitones};
use rand::RngExt;

use crate::audio::Cue;
use crate::random::{Random, Stream, stream};

/// Each file holds this many takes of equal length, one after another.
const TAKES: usize = 4;
/// In semitones. The music is in F major and D minor, and the counting note is an F.
const MAJOR_SCALE: [u8; 7] = [0, 2, 4, 5, 7, 9, 11];
const HIGHEST_COUNT: u8 = 22;

pub struct Effects {
    /// Each is decoded when it is first played.
    decoded: HashMap<Discriminant<Cue>, Takes>,
    random: Random,
}

struct Takes {
    sound: Option<StaticSoundData>,
    last: usize,
}

impl Effects {
    pub fn new() -> Self {
        Self { decoded: HashMap::new(), random: stream(Stream::Animation, None) }
    }

    /// Never the same take twice running. `None` for a knock without strength.
    pub fn take_of(&mut self, cue: Cue) -> Option<StaticSoundData> {
        let (semitones, decibels) = match cue {
            Cue::Count(number) => {
                let degree = number.clamp(1, HIGHEST_COUNT) - 1;
                (f64::from(degree / 7 * 12 + MAJOR_SCALE[usize::from(degree % 7)]), 0.0)
            }
            // A soft knock is duller as well as quieter.
            Cue::Knock(strength) if strength > 0.0 => {
                (f64::from(strength.min(1.0) - 1.0) * 4.0, 20.0 * strength.min(1.0).log10())
            }
            Cue::Knock(_) => return None,
            _ => (0.0, 0.0),
        };
        // Notes stay in tune with the music and near the middle; noises may wander.
        let is_noise =
            matches!(cue, Cue::Shake | Cue::Dice | Cue::Bid | Cue::Knock(_) | Cue::Step | Cue::Hit);
        let (detune, width) = if is_noise { (1.0, 0.25) } else { (0.04, 0.05) };

        let takes = self.decoded.entry(discriminant(&cue)).or_insert_with(|| Takes {
            sound: StaticSoundData::from_cursor(Cursor::new(ogg_of(cue))).ok(),
            last: 0,
        });
        takes.last = (takes.last + self.random.random_range(1..TAKES)) % TAKES;
        let mut sound = takes.sound.clone()?;
        let length = sound.frames.len() / TAKES;
        sound.slice = Some((takes.last * length, (takes.last + 1) * length));
        let sound = sound
            .playback_rate(Semitones(semitones + self.random.random_range(-detune..detune)))
            .volume(Decibels(decibels - self.random.random_range(0.0..1.5)))
            .panning(Panning(self.random.random_range(-width..width)));
        Some(sound)
    }
}

fn ogg_of(cue: Cue) -> &'static [u8] {
    macro_rules! ogg {
        ($name:literal) => {
            include_bytes!(concat!("../../../assets/sounds/", $name, ".ogg"))
        };
    }
    match cue {
        Cue::Shake => ogg!("shake"),
        Cue::Dice => ogg!("dice"),
        Cue::Bid => ogg!("bid"),
        Cue::Challenge => ogg!("challenge"),
        Cue::Reveal => ogg!("reveal"),
        Cue::Count(_) => ogg!("count"),
        Cue::Win => ogg!("win"),
        Cue::Loss => ogg!("loss"),
        Cue::Knock(_) => ogg!("knock"),
        Cue::Step => ogg!("step"),
        Cue::Hit => ogg!("hit"),
        Cue::Heal => ogg!("heal"),
    }
}
