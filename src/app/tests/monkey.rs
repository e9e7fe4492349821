use engine::random::{Stream, stream};
use rand::RngExt;
use rand::seq::IndexedRandom;
use serde_json::json;
use slint::platform::Key;

use super::driver::{Driver, centre};
use super::walk::write_history;

/// Presses whatever is offered, at any moment. Whatever it leaves on the disk must open again.
fn monkey(seed: u64, presses: u32) {
    let driver =
        Driver::prepared(json!({"duel": {"points_to_win": 1}}), |directory| write_history(directory, 3));
    let mut random = stream(Stream::Animation, Some(seed));
    let keys = [
        Key::Escape,
        Key::Tab,
        Key::Return,
        Key::Space,
        Key::UpArrow,
        Key::RightArrow,
        Key::PageDown,
        Key::F2,
    ];
    for _ in 0..presses {
        let controls = driver.controls();
        assert!(!controls.is_empty(), "a dead end on {:?}", driver.screen());
        match random.random_range(0..20) {
            0 => driver.resize(random.random_range(480..1400), random.random_range(480..1100)),
            1..=6 => driver.key(*keys.choose(&mut random).unwrap()),
            _ => driver.press_at(centre(controls.choose(&mut random).unwrap())),
        }
        driver.wait(*[0, 400, 400, 1500].choose(&mut random).unwrap());
    }
    let files = std::fs::read_dir(driver.directory().join("matches")).unwrap();
    // A match that is still in play has its lock beside it.
    let is_lock = |path: &std::path::PathBuf| path.extension().is_some_and(|it| it == "lock");
    let files: Vec<_> = files.map(|file| file.unwrap().path()).filter(|path| !is_lock(path)).collect();
    assert_eq!(driver.stored().len(), files.len(), "{files:?}");
}

#[test]
fn random_presses_break_nothing() {
    monkey(1, 250);
}

#[test]
#[ignore = "takes minutes"]
fn many_random_presses_break_nothing() {
    (2..8).for_each(|seed| monkey(seed, 1000));
}
