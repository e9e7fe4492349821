//! Plays what standard input asks for, to try the sound by ear or by `scripts/sound/check.py`.

use std::time::Instant;

use audio::{Audio, Cue, Scene};

const USAGE: &str = "one a line: levels MUSIC EFFECTS, mute, lobby, table, match-point, palifico, last-die, \
    final-two, knockout, shake, dice, bid, challenge, reveal, count NUMBER, win, loss, match won, \
    match lost, match point, knock STRENGTH, step, hit, heal, knocked out, hurry, reaction";

fn main() {
    let before = Instant::now();
    let audio = Audio::start();
    println!("started in {} µs", before.elapsed().as_micros());
    for line in std::io::stdin().lines().map_while(Result::ok) {
        if obey(&audio, &line.split_whitespace().collect::<Vec<_>>()).is_none() {
            eprintln!("{USAGE}");
        }
    }
}

fn obey(audio: &Audio, words: &[&str]) -> Option<()> {
    match words {
        ["levels", music, effects] => audio.set_levels(music.parse().ok()?, effects.parse().ok()?, false),
        ["mute"] => audio.set_levels(100, 100, true),
        ["lobby"] => audio.set_scene(Scene::Lobby),
        ["table"] => audio.set_scene(Scene::Table),
        ["match-point"] => audio.set_scene(Scene::MatchPoint),
        ["palifico"] => audio.set_scene(Scene::Palifico),
        ["last-die"] => audio.set_scene(Scene::LastDie),
        ["final-two"] => audio.set_scene(Scene::FinalTwo),
        ["knockout"] => audio.set_scene(Scene::Knockout),
        _ => audio.play(cue(words)?),
    }
    Some(())
}

fn cue(words: &[&str]) -> Option<Cue> {
    Some(match words {
        ["shake"] => Cue::Shake,
        ["dice"] => Cue::Dice,
        ["bid"] => Cue::Bid,
        ["challenge"] => Cue::Challenge,
        ["reveal"] => Cue::Reveal,
        ["count", number] => Cue::Count(number.parse().ok()?),
        ["win"] => Cue::Win,
        ["loss"] => Cue::Loss,
        ["match", "won"] => Cue::MatchWon,
        ["match", "lost"] => Cue::MatchLost,
        ["match", "point"] => Cue::MatchPoint,
        ["knock", strength] => Cue::Knock(strength.parse().ok()?),
        ["step"] => Cue::Step,
        ["hit"] => Cue::Hit,
        ["heal"] => Cue::Heal,
        ["knocked", "out"] => Cue::Knockout,
        ["hurry"] => Cue::Hurry,
        ["reaction"] => Cue::Reaction,
        _ => return None,
    })
}
