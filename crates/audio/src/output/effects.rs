//! Turns a cue into a sound that is a little different each time.

use std::collections::HashMap;
use std::mem::{Discriminant, discriminant};

use engine::random::{Random, Stream, stream};
use kira::sound::static_sound::StaticSoundData;
use kira::{Decibels, Frame, Panning, Semitones};
use rand::RngExt;

use super::vorbis::Vorbis;
use crate::{Cue, recordings};

/// Each file holds this many takes of equal length, one after another.
const TAKES: usize = 4;
/// In semitones. The music is in F major and D minor, and the counting note is an F.
const MAJOR_SCALE: [u8; 7] = [0, 2, 4, 5, 7, 9, 11];
const HIGHEST_COUNT: u8 = 22;

pub struct Effects {
    last_takes: HashMap<Discriminant<Cue>, usize>,
    random: Random,
}

impl Effects {
    pub fn new() -> Self {
        Self { last_takes: HashMap::new(), random: stream(Stream::Animation, None) }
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
        let is_noise = matches!(
            cue,
            Cue::Shake
                | Cue::Dice
                | Cue::Bid
                | Cue::Knock(_)
                | Cue::Step
                | Cue::Hit
                | Cue::Knockout
                | Cue::Reaction
        );
        let (detune, width) = if is_noise { (1.0, 0.25) } else { (0.04, 0.05) };

        let take = self.last_takes.entry(discriminant(&cue)).or_default();
        *take = (*take + self.random.random_range(1..TAKES)) % TAKES;
        let sound = decode(cue, *take)?
            .playback_rate(Semitones(semitones + self.random.random_range(-detune..detune)))
            .volume(Decibels(decibels - self.random.random_range(0.0..1.5)))
            .panning(Panning(self.random.random_range(-width..width)));
        Some(sound)
    }
}

/// Anew for each play: kept, the takes would fill 25 MB.
fn decode(cue: Cue, take: usize) -> Option<StaticSoundData> {
    let mut file = Vorbis::open(ogg_of(cue))?;
    let length = file.frames / TAKES;
    (0..take * length).try_for_each(|_| file.frame::<1>().map(drop))?;
    let frames =
        (0..length).map(|_| file.frame().map_or(Frame::ZERO, |[mono]| Frame::from_mono(mono))).collect();
    Some(StaticSoundData { sample_rate: file.sample_rate, frames, settings: Default::default(), slice: None })
}

pub fn ogg_of(cue: Cue) -> &'static [u8] {
    match cue {
        Cue::Shake => recordings::SHAKE,
        Cue::Dice => recordings::DICE,
        Cue::Bid => recordings::BID,
        Cue::Challenge => recordings::CHALLENGE,
        Cue::Reveal => recordings::REVEAL,
        Cue::Count(_) => recordings::COUNT,
        Cue::Win => recordings::WIN,
        Cue::Loss => recordings::LOSS,
        Cue::MatchWon => recordings::MATCH_WON,
        Cue::MatchLost => recordings::MATCH_LOST,
        Cue::MatchPoint => recordings::MATCH_POINT_CUE,
        Cue::Knock(_) => recordings::KNOCK,
        Cue::Step => recordings::STEP,
        Cue::Hit => recordings::HIT,
        Cue::Heal => recordings::HEAL,
        Cue::Knockout => recordings::KNOCKED_OUT,
        Cue::Hurry => recordings::HURRY,
        Cue::Reaction => recordings::REACTION,
    }
}
