//! What the table promises for any messages: no panic, short answers, and no seat's dice for another.

mod night;
mod secrets;

use std::collections::BTreeMap;
use std::sync::Arc;
use std::time::{Duration, Instant};

use engine::host::{Chance, Host};
use engine::record::Record;
use engine::session::Session;
use liars::Liars;
use serde_json::{Value, json};

pub use self::night::hold_night;
use crate::message::Request;
use crate::room::Room;
use crate::sockets::{Incoming, Outgoing};
use crate::tickets::{Place, Tickets};

const HANDS: [[u8; 5]; 3] = [[1, 2, 4, 4, 6], [2, 3, 3, 5, 5], [1, 1, 6, 6, 6]];
const LONGEST_ANSWER: usize = 4 << 10;

/// Each line is a byte that picks one of four sockets, and a message. The first ones have the seats,
/// a second passes with each line, and the host answers no request.
/// Returns how many steps were played in each game.
pub fn converse(bytes: &[u8]) -> [usize; 2] {
    let script = String::from_utf8_lossy(bytes);
    [at_table(Liars::DUEL, &script, &HANDS[..2]), at_table(Liars::DUDO, &script, &HANDS)]
}

fn at_table(game: &str, script: &str, hands: &[[u8; 5]]) -> usize {
    let players = vec![json!({}); hands.len()];
    let record = json!({"format": 1, "game": game, "players": players, "steps": [{"roll": hands}]});
    let record = Record::from_json(record.as_object().unwrap().clone()).unwrap();
    let host = Arc::new(Host::new(Session::<Liars>::resume(record).unwrap(), Chance::new(Some(1)), None));
    let mut now = Instant::now();
    let mut room = Room::new(Tickets { code: "BCDFGH".to_owned(), ..Tickets::fresh().unwrap() }, now, || {});
    room.announce(&host.public_view().view.rules, vec![Place::Open; hands.len()]);

    let sockets = [(); 4].map(|()| room.open_socket());
    for &socket in &sockets[..hands.len()] {
        room.receive(socket, Incoming::Text(Request::read(r#"{"join": {"code": "BCDFGH"}}"#)), now);
    }
    room.start(host.clone(), &room.places());
    for (which, text) in script.lines().filter_map(|line| line.split_at_checked(1)) {
        let socket = sockets[usize::from(which.as_bytes()[0]) % sockets.len()];
        room.receive(socket, Incoming::Text(Request::read(text)), now);
        now += Duration::from_secs(1);
        room.tick(now);
    }
    let mut seats = BTreeMap::new();
    for (socket, outgoing) in room.flush().outgoing {
        let (Outgoing::More(text) | Outgoing::Last(text)) = outgoing else { continue };
        assert!(text.len() < LONGEST_ANSWER, "{text}");
        let message: Value = text.parse().unwrap();
        if message["token"].is_string() {
            seats.insert(socket, message["seat"].as_u64().unwrap() as usize);
        } else if ["refused", "asked", "pong", "heartbeat"].iter().all(|answer| message[answer].is_null()) {
            let own = hands[*seats.get(&socket).expect("a stranger hears only answers")];
            assert!(message["at"].is_null() || message["hand"] == json!(own), "{text}");
        }
    }
    host.public_view().at - 1
}

#[test]
fn the_fuzzers_sample_plays_both_games() {
    assert_eq!(converse(include_bytes!("../../../tests/formats/messages-1.txt")), [4, 4]);
}
