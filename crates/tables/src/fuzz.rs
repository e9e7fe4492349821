//! What the table promises for any messages: no panic, short answers, and no seat's dice for another.

use std::sync::Arc;

use engine::game::Viewer;
use engine::host::{Chance, Host};
use engine::record::Record;
use engine::session::Session;
use liars::dudo::Dudo;
use liars::duel::Duel;
use serde_json::{Value, json};

use super::hall::Hall;
use super::message::{Refusal, Request};
use super::socket::{Line, Outgoing};
use super::state::Bill;
use super::tickets::is_same_code;
use super::{Place, Served, Tickets};

const HANDS: [[u8; 5]; 3] = [[1, 2, 4, 4, 6], [2, 3, 3, 5, 5], [1, 1, 6, 6, 6]];
const LONGEST_ANSWER: usize = 4 << 10;

/// Each line is a byte that picks one of four connections, and a message. The first ones have the seats,
/// and the host answers no request.
/// Returns how many steps were played in each game.
pub fn converse(bytes: &[u8]) -> [usize; 2] {
    let script = String::from_utf8_lossy(bytes);
    [at_table::<Duel>(&script, &HANDS[..2]), at_table::<Dudo>(&script, &HANDS)]
}

fn at_table<G: Served>(script: &str, hands: &[[u8; 5]]) -> usize {
    let players = vec![json!({}); hands.len()];
    let record = json!({"format": 1, "game": G::NAME, "players": players, "steps": [{"roll": hands}]});
    let record = Record::from_json(record.as_object().unwrap().clone()).unwrap();
    let host = Arc::new(Host::new(Session::<G>::resume(record).unwrap(), Chance::new(Some(1)), None));
    let tickets = Tickets {
        port: 0,
        code: "BCDFGH".to_owned(),
        guests: Vec::new(),
        places: Vec::new(),
        table_id: None,
    };
    let hall = Arc::new(Hall::new(tickets, Box::new(drop)));
    hall.announce(Bill::of::<G>(&Default::default()), vec![Place::Open; hands.len()], 0);

    let mut lines = [(); 4].map(|()| Line::new());
    for (line, _) in &lines[..hands.len()] {
        answer(&hall, line, Request::read(r#"{"join": {"code": "BCDFGH"}}"#).unwrap()).unwrap();
    }
    hall.start(host.clone(), hall.tickets().places);
    for entry in script.lines() {
        let Some((which, text)) = entry.split_at_checked(1) else { continue };
        let line = &lines[usize::from(which.as_bytes()[0]) % lines.len()].0;
        if let Err(refusal) = Request::read(text).and_then(|request| answer(&hall, line, request)) {
            line.send(refusal.to_json());
        }
    }
    for (_, outbox) in &mut lines {
        let mut seat = None;
        while let Ok(Outgoing::More(text) | Outgoing::Last(text)) = outbox.try_recv() {
            assert!(text.len() < LONGEST_ANSWER, "{text}");
            let message: Value = text.parse().unwrap();
            if message["token"].is_string() {
                seat = message["seat"].as_u64();
            } else if message["refused"].is_null() && message["asked"].is_null() {
                let own = hands[seat.expect("a stranger hears only answers") as usize];
                assert!(message["at"].is_null() || message["hand"] == json!(own), "{text}");
            }
        }
    }
    host.seen(Viewer::Onlooker).at - 1
}

fn answer(hall: &Hall, line: &Line, request: Request) -> Result<(), Refusal> {
    match request {
        Request::Join(join) if is_same_code(&hall.code, &join.code) => hall.join(line, join),
        Request::Ask(ask) if is_same_code(&hall.code, &ask.join.code) => hall.ask(line, ask),
        Request::Join(_) | Request::Ask(_) => Err(Refusal::WrongCode),
        Request::Rejoin(token) => hall.rejoin(line, &token),
        Request::Move(chosen) => hall.play(line, chosen),
        Request::Back => hall.take_over(line),
        Request::Leave => hall.leave(line),
        Request::Ping | Request::Heartbeat => Ok(()),
    }
}

#[test]
fn the_fuzzers_sample_plays_both_games() {
    assert_eq!(converse(include_bytes!("../../../tests/formats/messages-1.txt")), [4, 4]);
}
