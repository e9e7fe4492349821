use std::net::TcpStream;

use engine::player::Computer;
use engine::seat::Seat;
use serde_json::json;
use store::{MatchId, Store};
use tungstenite::Message;

use super::{DUEL, Table, duel_roll, host_of};
use crate::Tickets;

#[test]
fn the_newer_connection_has_the_seat_and_the_older_is_told_why() {
    let (table, _, [mut older, _east]) = Table::playing::<2>(DUEL, duel_roll());
    let mut newer = table.sit(json!({"rejoin": older.token}));
    assert_eq!((&newer.seat, &newer.token), (&older.seat, &older.token));
    assert_eq!(newer.view_at(1), older.view_at(1));
    assert_eq!((older.next("bye")["bye"].take(), older.text()), (json!("replaced"), None));
    newer.send(json!({"at": 1, "move": "2x4"}));
    newer.view_at(2);
    assert!(!table.guests()[0].is_away);
}

#[test]
fn the_others_see_who_is_away_and_a_stand_in_plays_until_they_return() {
    let (table, host, [north, mut east]) = Table::playing::<2>(DUEL, duel_roll());
    let token = north.token.clone();
    drop(north);
    assert_eq!(east.next("away"), json!({"away": [0], "stand_ins": []}));
    table.wait_until(|guests| guests[0].is_away);
    host.stand_in(Seat::FIRST, Some(Computer::default()));
    assert_eq!(east.next("away"), json!({"away": [0], "stand_ins": [0]}));
    assert_eq!(east.view_at(2)["turn"], 1);
    let _north = table.sit(json!({"rejoin": token}));
    assert_eq!(host.stand_ins(), []);
    assert_eq!([east.next("away"), east.next("away")][1], json!({"away": [], "stand_ins": []}));
}

#[test]
fn the_server_gives_the_room_the_time() {
    let table = Table::open(None);
    let [mut page, mut program] = ["Ana", "Bot"].map(|name| table.join(name));
    page.send(json!({"heartbeat": true}));
    page.next("heartbeat");
    while !matches!(program.socket.read().unwrap(), Message::Ping(_)) {}
}

#[test]
fn a_closed_table_says_so_and_reopens_from_its_tickets() {
    let folder = tempfile::tempdir().unwrap();
    let (mut store, id) = (Store::open(Some(folder.path().into())), MatchId::new(None));
    let (table, _, [mut north, east]) = Table::playing::<2>(DUEL, duel_roll());
    let (address, code) = (table.address(), table.server.code().to_owned());
    store.keep_tickets(&id, &table.tickets());
    drop(table);
    assert_eq!(north.next("bye")["bye"], "closed");
    assert!(TcpStream::connect(address).is_err());

    let table = Table::open(store.load_tickets(&id));
    table.start(host_of(DUEL, 2, duel_roll()), table.places());
    assert_eq!((table.address(), table.server.code()), (address, code.as_str()));
    assert_eq!(table.sit(json!({"rejoin": north.token})).view_at(1)["hand"], json!([1, 2, 4, 4, 6]));
    for name in ["North", "East", "Stranger"] {
        assert_eq!(table.connect().refusal_of(table.join_message(name)), "full");
    }
    assert_eq!(table.sit(json!({"rejoin": east.token})).seat, 1);

    #[cfg(unix)]
    {
        use std::os::unix::fs::MetadataExt;
        let file = folder.path().join("tables").read_dir().unwrap().next().unwrap().unwrap();
        assert_eq!(file.metadata().unwrap().mode() & 0o777, 0o600);
    }
    store.drop_tickets(&id);
    assert!(store.load_tickets::<Tickets>(&id).is_none());
}

#[test]
fn a_token_is_given_only_after_it_is_reported_and_bad_tickets_open_a_new_table() {
    let table = Table::open(None);
    let token = table.join("Ana").token;
    let tickets = table.changes.try_iter().last().unwrap();
    assert_eq!(tickets.guests[0].token, token);
    assert_eq!(u128::from_str_radix(token.as_str().unwrap(), 16).map(|bits| bits >> 64 != 0), Ok(true));

    let other = Table::open(Some(Tickets { code: String::new(), ..tickets }));
    assert_eq!((other.server.code().len(), other.names().len()), (6, 0));
    assert_ne!(other.server.code(), table.server.code());
}
