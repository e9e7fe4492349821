//! What the mixer renders. `scripts/sound/check.py` checks real devices.

use kira::Frame;
use kira::backend::{Backend, Renderer};
use kira::sound::static_sound::StaticSoundData;

use super::music::{FADE_SECONDS, OVERLAP, Piece, ogg_of};
use super::*;
use crate::Cue::{self, *};

const RATE: u32 = 48_000;
const CUES: [Cue; 18] = [
    Shake,
    Dice,
    Bid,
    Challenge,
    Reveal,
    Count(1),
    Win,
    Loss,
    MatchWon,
    MatchLost,
    MatchPoint,
    Knock(1.0),
    Step,
    Hit,
    Heal,
    Knockout,
    Hurry,
    Reaction,
];

struct Tape(Option<Renderer>);

impl Backend for Tape {
    type Settings = ();
    type Error = ();

    fn setup((): (), _: usize) -> Result<(Self, u32), ()> {
        Ok((Self(None), RATE))
    }

    fn start(&mut self, renderer: Renderer) -> Result<(), ()> {
        self.0 = Some(renderer);
        Ok(())
    }
}

fn mixer(scene: Scene, music: u8, effects: u8) -> Mixer<Tape> {
    Mixer::new((), scene, Levels { music, effects }).unwrap()
}

/// In mono.
fn record(mixer: &mut Mixer<Tape>, seconds: f32) -> Vec<f32> {
    let renderer = mixer.backend().0.as_mut().unwrap();
    let mut samples = vec![0.0; (seconds * RATE as f32) as usize];
    for block in samples.chunks_mut(1024) {
        renderer.on_start_processing();
        renderer.process(block, 1);
    }
    samples
}

fn heard(effects: &mut Effects, cue: Cue) -> Vec<f32> {
    let mut mixer = mixer(Scene::Lobby, 0, 100);
    mixer.play(effects.take_of(cue));
    record(&mut mixer, 0.3)
}

fn decoded<const CHANNELS: usize>(ogg: &'static [u8]) -> Vec<Frame> {
    let mut file = super::vorbis::Vorbis::open(ogg).unwrap();
    let frames = std::iter::from_fn(|| file.frame::<CHANNELS>());
    let frames: Vec<Frame> = frames.map(|frame| Frame::new(frame[0], frame[CHANNELS - 1])).collect();
    assert_eq!((frames.len(), file.sample_rate), (file.frames, 44_100));
    frames
}

fn peak(samples: &[f32]) -> f32 {
    samples.iter().fold(0.0, |peak, sample| sample.abs().max(peak))
}

fn rms(samples: &[f32]) -> f32 {
    (samples.iter().map(|sample| sample * sample).sum::<f32>() / samples.len() as f32).sqrt()
}

#[test]
fn each_piece_is_long_enough_and_loops_without_a_jump() {
    let long = [Scene::Lobby, Scene::Table, Scene::MatchPoint].map(|scene| (scene, 60));
    let short = [Scene::Palifico, Scene::LastDie, Scene::FinalTwo, Scene::Knockout].map(|scene| (scene, 10));
    for (scene, seconds) in long.into_iter().chain(short) {
        let whole = decoded::<2>(ogg_of(scene));
        assert!(whole.len() >= seconds * 44_100, "{scene:?}");
        let length = whole.len() - OVERLAP;
        let again: Vec<_> = Piece::of(scene).unwrap().skip(length).take(4000).collect();
        let errors = |from: &[Frame]| -> Vec<f32> {
            again.iter().zip(from).map(|(&played, &stored)| (played - stored).as_mono().left).collect()
        };
        let (leaving, entering) = (errors(&whole[length..]), errors(&whole));
        assert!(leaving[0].abs() < 1e-4 && peak(&leaving) < 0.03, "{scene:?} jumps");
        assert_eq!(peak(&entering[OVERLAP..]), 0.0, "{scene:?} does not start again on time");
    }
}

#[test]
fn a_new_scene_cross_fades_and_the_same_scene_plays_on() {
    let [mut changed, mut kept, mut table] =
        [Scene::Lobby, Scene::Lobby, Scene::Table].map(|scene| mixer(scene, 50, 0));
    let levels = Levels { music: 50, effects: 0 };
    let start = record(&mut changed, 2.0);
    assert_eq!(record(&mut kept, 2.0), start);
    changed.set(Scene::Table, levels);
    kept.set(Scene::Lobby, levels);
    let [changed, kept, table] = [&mut changed, &mut kept, &mut table].map(|mixer| record(mixer, 2.0));
    let end = (FADE_SECONDS * RATE as f32) as usize;
    for (index, sample) in changed.iter().enumerate() {
        let lobby_gain = (index.min(end) as f32 / end as f32 * std::f32::consts::FRAC_PI_2).cos();
        assert!((sample - table[index] - kept[index] * lobby_gain).abs() < 0.002, "at {index}");
    }
    assert!(rms(&changed) > 0.01);
}

#[test]
fn half_the_level_is_ten_decibels_down_and_none_is_silent() {
    let [full, half] = [100, 50].map(|level| rms(&record(&mut mixer(Scene::Table, level, 0), 1.0)));
    assert!((20.0 * (full / half).log10() - 10.0).abs() < 0.1);

    let mut mixer = mixer(Scene::Table, 100, 100);
    mixer.play(Effects::new().take_of(Win));
    record(&mut mixer, 0.5);
    mixer.set(Scene::Table, Levels::default());
    record(&mut mixer, 0.15);
    assert_eq!(peak(&record(&mut mixer, 0.5)), 0.0);
}

#[test]
fn every_cue_is_heard_and_never_the_same_twice_running() {
    let mut effects = Effects::new();
    for cue in CUES {
        assert!(peak(&heard(&mut effects, cue)) > 0.05, "{cue:?}");
        let whole = decoded::<1>(super::effects::ogg_of(cue));
        let number = |take: StaticSoundData| whole.chunks(whole.len() / 4).position(|it| *it == *take.frames);
        let takes: Vec<_> = (0..12).map(|_| number(effects.take_of(cue).unwrap()).unwrap()).collect();
        assert!(takes.windows(2).all(|pair| pair[0] != pair[1]), "{cue:?}");
    }
}

#[test]
fn a_pile_of_cues_over_full_music_does_not_clip() {
    let (mut mixer, mut effects) = (mixer(Scene::MatchPoint, 100, 100), Effects::new());
    record(&mut mixer, FADE_SECONDS);
    for cue in CUES.repeat(20) {
        mixer.play(effects.take_of(cue));
    }
    assert!((0.5..0.95).contains(&peak(&record(&mut mixer, 0.5))));
}

#[test]
fn the_count_rises_in_pitch() {
    let mut effects = Effects::new();
    let crossings = (1..=10).map(|number| {
        let note = heard(&mut effects, Count(number));
        note[2400..7200].windows(2).filter(|pair| pair[0] * pair[1] < 0.0).count()
    });
    let crossings: Vec<_> = crossings.collect();
    assert!(crossings.is_sorted_by(|lower, higher| lower < higher), "{crossings:?}");
    assert!([0, 255].iter().all(|&number| peak(&heard(&mut effects, Count(number))) > 0.05));
}

#[test]
fn a_knock_is_as_loud_as_it_is_strong() {
    let mut effects = Effects::new();
    let [hard, soft, too_hard] =
        [1.0, 0.1, f32::INFINITY].map(|strength| peak(&heard(&mut effects, Knock(strength))));
    assert!(soft > 0.0 && soft < hard / 4.0 && too_hard < hard * 2.0, "{soft} {hard} {too_hard}");
    assert!([0.0, -1.0, f32::NAN].iter().all(|&strength| effects.take_of(Knock(strength)).is_none()));
}

#[test]
fn the_assets_stay_under_five_and_a_half_megabytes() {
    let assets = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("../../assets");
    let files = ["music", "sounds"].iter().flat_map(|folder| assets.join(folder).read_dir().unwrap());
    assert!(files.map(|file| file.unwrap().metadata().unwrap().len()).sum::<u64>() < 5_500_000);
}

#[test]
fn every_effect_is_freed_while_the_thread_still_tidies() {
    let (mut mixer, mut effects) = (mixer(Scene::Lobby, 0, 100), Effects::new());
    let takes = CUES.map(|cue| effects.take_of(cue).unwrap());
    let kept = takes.each_ref().map(|take| std::sync::Arc::downgrade(&take.frames));
    takes.into_iter().for_each(|take| mixer.play(Some(take)));
    record(&mut mixer, (TIDYING - CHECK_INTERVAL).as_secs_f32());
    mixer.free_finished();
    assert_eq!(kept.map(|frames| frames.strong_count()), [0; CUES.len()]);
}
