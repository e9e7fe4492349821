//! A room with no socket, on a made-up time.

use std::time::{Duration, Instant};

use engine::host::Pace;
use serde_json::{Value, json};

use super::{DUEL, duel_roll, host_of, rules_of};
use crate::message::Request;
use crate::sockets::{Incoming, Outgoing, SocketId};
use crate::{Place, Room, Tickets};

struct Still {
    room: Room,
    now: Instant,
    unread: Vec<(SocketId, Outgoing)>,
}

impl Still {
    /// Ana and Ben in a duel with these steps. Nothing is unread.
    fn playing(steps: Value) -> (Self, [SocketId; 2]) {
        let (now, tickets) = (Instant::now(), Tickets { code: "BCDFGH".into(), ..Tickets::fresh().unwrap() });
        let mut still = Self { room: Room::new(tickets, now, || {}), now, unread: Vec::new() };
        still.room.tick(now);
        still.room.announce(&rules_of(DUEL), vec![Place::Open; 2]);
        let guests =
            ["Ana", "Ben"].map(|name| still.greet(json!({"join": {"code": "BCDFGH", "name": name}})));
        let host = host_of(DUEL, 2, steps);
        still.room.start(host.clone(), &still.room.places());
        still.room.flush();
        host.begin(Pace::AtOnce);
        (still, guests)
    }

    fn greet(&mut self, message: Value) -> SocketId {
        let socket = self.room.open_socket();
        self.send(socket, message);
        socket
    }

    fn send(&mut self, socket: SocketId, message: Value) {
        self.room.receive(socket, Incoming::Text(Request::read(&message.to_string())), self.now);
    }

    /// Meanwhile `awake` answer the socket's pings.
    fn wait(&mut self, seconds: u32, awake: &[SocketId]) {
        for _ in 0..seconds {
            self.now += Duration::from_secs(1);
            self.room.tick(self.now);
            awake.iter().for_each(|&socket| self.room.receive(socket, Incoming::Control, self.now));
        }
    }

    /// What the socket has been sent since the last call, without pings. An end is `null`.
    fn read(&mut self, socket: SocketId) -> Vec<Value> {
        self.unread.extend(self.room.flush().outgoing);
        let values = |(_, outgoing)| match outgoing {
            Outgoing::More(text) => vec![text.parse().unwrap()],
            Outgoing::Last(text) => vec![text.parse().unwrap(), Value::Null],
            Outgoing::Cut => vec![Value::Null],
            Outgoing::Ping => vec![],
        };
        self.unread.extract_if(.., |(to, _)| *to == socket).flat_map(values).collect()
    }

    fn away(&self) -> Vec<bool> {
        self.room.guests().iter().map(|guest| guest.is_away).collect()
    }
}

#[test]
fn a_guest_is_away_after_eight_silent_seconds_and_cut_after_a_minute() {
    let (mut still, [ana, ben]) = Still::playing(duel_roll());
    still.wait(7, &[ben]);
    assert_eq!(still.away(), [false, false]);
    still.wait(1, &[ben]);
    assert_eq!(still.away(), [true, false]);
    still.send(ana, json!({"ping": true}));
    assert_eq!(
        still.read(ben),
        [json!({"away": [0], "stand_ins": []}), json!({"away": [], "stand_ins": []})]
    );

    still.wait(60, &[ben]);
    assert!(!still.read(ana).contains(&Value::Null));
    still.wait(2, &[ben]);
    assert_eq!((still.read(ana), still.away()), (vec![Value::Null], vec![true, false]));
}

#[test]
fn a_host_that_was_asleep_blames_nobody() {
    let (mut still, _) = Still::playing(duel_roll());
    still.now += Duration::from_secs(3600);
    still.wait(2, &[]);
    assert_eq!(still.away(), [false, false]);
}

#[test]
fn a_page_whose_script_has_stopped_is_away_though_its_browser_answers_pings() {
    let (mut still, [frozen, program]) = Still::playing(duel_roll());
    still.send(frozen, json!({"heartbeat": true}));
    still.wait(6, &[frozen, program]);
    assert_eq!(still.read(frozen), vec![json!({"heartbeat": true}); 3]);
    still.wait(2, &[frozen, program]);
    assert_eq!(still.away(), [true, false]);
    still.send(frozen, json!({"heartbeat": true}));
    assert_eq!(still.away(), [false, false]);
}

#[test]
fn a_request_is_declined_after_three_minutes_however_it_is_changed() {
    let (mut still, _) = Still::playing(duel_roll());
    let ask = |seat| json!({"ask": {"code": "BCDFGH", "seat": seat}});
    let asker = still.greet(ask(0));
    still.wait(180, &[asker]);
    still.send(asker, ask(1));
    assert_eq!((still.room.requests().len(), still.read(asker).len()), (1, 2));
    still.wait(2, &[asker]);
    assert_eq!(still.room.requests().len(), 0);
    assert!(matches!(&still.read(asker)[..], [refusal, Value::Null] if refusal["why"] == "declined"));
}

#[test]
fn an_allowance_runs_out_and_comes_back_with_time_or_a_move() {
    let pongs_after = |relief: fn(&mut Still, SocketId)| {
        let (mut still, [ana, _]) = Still::playing(duel_roll());
        (0..100).for_each(|_| still.send(ana, json!({"ping": true})));
        relief(&mut still, ana);
        still.read(ana);
        (0..300).for_each(|_| still.send(ana, json!({"ping": true})));
        let sent = still.read(ana);
        let [pongs @ .., refusal, Value::Null] = &sent[..] else { panic!("the socket is still open") };
        assert_eq!(refusal["why"], "too_fast");
        pongs.len()
    };
    // The join was a message too.
    assert_eq!(pongs_after(|_, _| {}), 99);
    assert_eq!(pongs_after(|still, _| still.wait(1, &[])), 149);
    assert_eq!(pongs_after(|still, ana| still.send(ana, json!({"at": 1, "move": "2x4"}))), 200);
}

#[test]
fn a_match_is_played_to_its_end_and_each_guest_is_shown_every_step() {
    let (mut still, guests) = Still::playing(json!([]));
    let mut views = guests.map(|guest| still.read(guest));
    while let Some(seat) = views[0].last().unwrap()["turn"].as_u64().map(|seat| seat as usize) {
        let view = views[seat].last().unwrap();
        let chosen = if view["round"]["bids"] == json!([]) { "3x4" } else { "challenge" };
        still.send(guests[seat], json!({"at": view["at"], "move": chosen}));
        views.iter_mut().zip(guests).for_each(|(views, guest)| views.extend(still.read(guest)));
    }
    for (seat, views) in views.iter().enumerate() {
        assert!(views.iter().zip(1..).all(|(view, at)| view["at"] == at && view["seat"] == seat));
        assert!(views.len() > 3 && views.last().unwrap()["winner"].is_u64());
    }
}
