use hex::LengthChoice;

use super::*;
use crate::games::Kind;
use crate::settings::{Kiosk, Language, Theme};

const SHIPPED: &str = include_str!("../../../../packaging/kiosk/kiosk.toml");
const SAMPLE: &str = include_str!("../../../../tests/formats/kiosk-1.toml");

fn read(bytes: impl AsRef<[u8]>) -> Result<Kiosk, String> {
    let directory = TempDir::new().unwrap();
    std::fs::write(directory.path().join("kiosk.toml"), bytes).unwrap();
    read_kiosk(Some(directory.path())).map_err(|problem| problem.to_string())
}

#[test]
fn the_shipped_file_an_empty_one_and_none_give_the_defaults() {
    let nowhere = TempDir::new().unwrap();
    assert_eq!(read_kiosk(Some(nowhere.path())).unwrap(), Kiosk::default());
    assert_eq!(read_kiosk(None).unwrap(), Kiosk::default());
    assert_eq!(read("").unwrap(), Kiosk::default());
    assert_eq!(read(SHIPPED).unwrap(), Kiosk::default());
}

#[test]
fn the_sample_opens_whole_however_an_editor_saved_it() {
    let utf16: Vec<u8> = format!("\u{feff}{SAMPLE}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [SAMPLE.into(), format!("\u{feff}{}", SAMPLE.replace('\n', "\r\n")).into_bytes(), utf16] {
        let kiosk = read(bytes).unwrap();
        let settings = kiosk.settings();
        assert_eq!(kiosk.games, [Kind::Hex, Kind::Duel]);
        assert_eq!((settings.game, settings.hex_length), (Kind::Hex, LengthChoice::Brawl));
        assert_eq!((settings.theme, settings.language), (Theme::Light, Language::Es));
        assert_eq!((kiosk.idle_time().as_secs(), kiosk.history), (300, 5));
        assert_eq!([0, 1, 50, 100].map(|volume| kiosk.scaled(volume)), [0, 1, 20, 40]);
    }
}

#[test]
fn a_fault_in_the_operators_file_is_named() {
    for (text, cause) in [
        ("\nvolme = 3", "line 2: unknown field `volme`"),
        ("volume = 101", "line 1: expected 0 to 100"),
        ("# soon\n\nidle_seconds = 9", "line 3: expected 10 to 3600"),
        ("history = 0", "line 1: expected 1 to 200"),
        ("history = -1", "line 1: expected 1 to 200"),
        ("games = []", "games: expected one or more"),
        ("games = ['hex', 'hex']", "each once"),
        ("games = ['chess']", "line 1: unknown variant `chess`"),
        ("theme = dark", "line 1: string values must be quoted"),
        ("theme = 'system'", "theme: expected dark or light"),
        ("language = 'system'", "language: expected en, de or es"),
        ("volume = 1\nvolume = 2", "line 2: duplicate key"),
        ("\0\0\0\0", "only zero bytes"),
        (&"#".repeat((64 << 10) + 1), "limit of 64 KiB"),
    ] {
        let message = read(text).unwrap_err();
        assert!(message.contains("kiosk.toml") && message.contains(cause), "{message}");
    }
}

#[test]
fn a_visit_keeps_the_matches_last_played_without_a_notice() {
    let mut store = Store::for_visit(&read("history = 2").unwrap());
    let mut days_after = |day: i64| {
        let record = on_day(day, 4);
        store.save(&mut MatchId::new(record.date), &record);
        let dates = store.archive().records().map(|(_, record)| record.date).collect::<Vec<_>>();
        (0..9).filter(|&day| dates.contains(&on_day(day, 0).date)).collect::<Vec<_>>()
    };
    assert_eq!([8, 4, 5, 1].map(&mut days_after), [vec![8], vec![4, 8], vec![4, 5], vec![1, 5]]);
    assert!(store.take_notices().is_empty() && !store.needs_retry());
}
