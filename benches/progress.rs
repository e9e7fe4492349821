//! How soon progress shows, over an archive of Dudo at four seats. `MATCHES` sets its size.

use std::cell::Cell;
use std::time::Instant;

use engine::player::{Level, Player};
use engine::record::Record;
use engine::session::Session;
use jiff::Timestamp;
use liars::arena;
use liars::rules::{Liars, Rules, Step};
use store::{Inquiry, Store};
use tempfile::TempDir;

/// So many different matches are stored over and over.
const DIFFERENT: u64 = 200;

fn main() {
    let matches = std::env::var("MATCHES").map_or(100_000, |count| count.parse().unwrap());
    let home = TempDir::new().unwrap();
    std::fs::create_dir(home.path().join("matches")).unwrap();
    let records: Vec<Record> = (0..DIFFERENT).map(a_match).collect();
    for (number, record) in (0..matches).zip(records.iter().cycle()) {
        let record =
            Record { date: Timestamp::from_second(1_700_000_000 + number * 600).ok(), ..record.clone() };
        std::fs::write(home.path().join(format!("matches/{number}.json")), record.to_json()).unwrap();
    }
    println!("{:<28}{:>10}{:>10}", format!("s, with {matches} matches"), "shows", "is whole");
    for (title, is_after_play) in
        [("a first visit", false), ("a later visit", false), ("after one more match", true)]
    {
        if is_after_play {
            std::fs::write(home.path().join("matches/latest.json"), a_match(DIFFERENT).to_json()).unwrap();
        }
        let (start, first) = (Instant::now(), Cell::new(None));
        let meanwhile = |_: &_| first.set(first.get().or(Some(start.elapsed())));
        Store::open(Some(home.path().to_owned()))
            .archive()
            .progress(&Inquiry { meanwhile: &meanwhile, ..Inquiry::default() });
        let [shows, whole] =
            [first.get().unwrap_or(start.elapsed()), start.elapsed()].map(|it| it.as_secs_f64());
        println!("{title:<28}{shows:>10.2}{whole:>10.2}");
    }
}

fn a_match(number: u64) -> Record {
    let players = vec![Player::person("North")];
    let players = [&players[..], &cast::without_habits(Level::Normal, 3, &players)].concat();
    let mut session = Session::<Liars>::new(Rules::DUDO, players, None);
    for round in &arena::play(Rules::DUDO, &[Level::Normal.into(); 4], 1, number).0.rounds {
        let roll = Step::Roll(round.open_hands().unwrap().to_vec());
        [roll]
            .into_iter()
            .chain(round.moves().map(|made| made.1.into()))
            .for_each(|it| session.play(&it).unwrap());
    }
    session.record().clone()
}
