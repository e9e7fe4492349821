//! Music and effects on their own tracks, under a limiter.

use std::time::Duration;

use kira::backend::Backend;
use kira::sound::static_sound::StaticSoundData;
use kira::track::{MainTrackBuilder, TrackBuilder, TrackHandle};
use kira::{AudioManager, AudioManagerSettings, Capacities, Decibels, Tween};

use super::limiter::Limiter;
use super::music::{Piece, Playing};
use crate::{Levels, Scene};

const LEVEL_CHANGE: Duration = Duration::from_millis(120);

pub struct Mixer<B: Backend> {
    manager: AudioManager<B>,
    music: TrackHandle,
    effects: TrackHandle,
    levels: Levels,
    playing: Option<(Scene, Playing)>,
}

impl<B: Backend> Mixer<B> {
    pub fn new(backend_settings: B::Settings, scene: Scene, levels: Levels) -> Option<Self> {
        let mut manager = AudioManager::new(AudioManagerSettings {
            capacities: Capacities { sub_track_capacity: 2, send_track_capacity: 0, ..Capacities::default() },
            main_track_builder: MainTrackBuilder::new().with_effect(Limiter::new()),
            internal_buffer_size: 128,
            backend_settings,
        })
        .ok()?;
        let [music, effects] = [levels.music, levels.effects].map(|level| {
            manager.add_sub_track(TrackBuilder::new().sub_track_capacity(0).volume(volume(level))).ok()
        });
        let mut mixer = Self { manager, music: music?, effects: effects?, levels, playing: None };
        mixer.set(scene, levels);
        Some(mixer)
    }

    pub fn set(&mut self, scene: Scene, levels: Levels) {
        if std::mem::replace(&mut self.levels, levels) != levels {
            let tween = Tween { duration: LEVEL_CHANGE, ..Tween::default() };
            self.music.set_volume(volume(levels.music), tween);
            self.effects.set_volume(volume(levels.effects), tween);
        }
        self.playing.take_if(|(playing, _)| *playing != scene || levels.music == 0);
        if self.playing.is_none() && levels.music > 0 {
            let started = Piece::of(scene).and_then(|piece| self.music.play(piece).ok());
            self.playing = started.map(|playing| (scene, playing));
        }
    }

    pub fn play(&mut self, effect: Option<StaticSoundData>) {
        // A full track already plays more effects than anyone can tell apart.
        let _ = effect.map(|effect| self.effects.play(effect));
    }

    /// Kira frees a track's finished sounds only when the next one starts, so this starts an empty one.
    pub fn free_finished(&mut self) {
        let nothing = StaticSoundData {
            sample_rate: 44_100,
            frames: [].into(),
            settings: Default::default(),
            slice: None,
        };
        let _ = [&mut self.music, &mut self.effects].map(|track| track.play(nothing.clone()));
    }

    pub fn backend(&mut self) -> &mut B {
        self.manager.backend_mut()
    }
}

/// Half the level sounds half as loud, which is 10 dB less.
fn volume(level: u8) -> Decibels {
    Decibels((10.0 * (f32::from(level) / 100.0).log2()).max(Decibels::SILENCE.0))
}
