use std::io::{Read, Write};

use serde_json::json;
use tungstenite::Message;
use tungstenite::client::IntoClientRequest;

use super::{DUEL, Table, duel_roll};
use crate::limits;
use crate::message::Refusal;
use crate::page::FILES;
use crate::page::guard::is_own;
use crate::server::door::Door;

fn get(table: &Table, path: &str) -> String {
    let (mut stream, mut answer) = (table.stream(), String::new());
    write!(stream, "GET {path} HTTP/1.1\r\nHost: {}\r\nConnection: close\r\n\r\n", table.address()).unwrap();
    stream.read_to_string(&mut answer).unwrap();
    answer
}

#[test]
fn without_the_code_nobody_sits_or_watches() {
    let (table, _, [mut north, _east]) = Table::playing::<2>(DUEL, duel_roll());
    let mut stranger = table.connect();
    north.send(json!({"at": 1, "move": "2x4"}));
    north.view_at(2);
    for (message, why) in [
        (json!({"join": {"code": "AAAAAA", "name": "North"}}), "wrong_code"),
        (json!({"rejoin": ""}), "unknown_token"),
        (json!({"at": 2, "move": "challenge"}), "not_seated"),
        (json!({"ping": true, "leave": true}), "unreadable"),
        (json!([null, "token", null, null, null]), "unreadable"),
    ] {
        stranger.send(message);
        assert_eq!(stranger.text().unwrap().parse::<serde_json::Value>().unwrap()["why"], why);
    }
}

#[test]
fn a_wrong_code_holds_up_the_next_guess_from_its_address_alone() {
    let runtime = tokio::runtime::Builder::new_current_thread().enable_time().build().unwrap();
    let (door, order) = (Door::default(), std::cell::RefCell::new(Vec::new()));
    let guess = async |address: u8, typed| {
        let answer = door.check_code(&door.enter([127, 0, 0, address].into()), "BCDFGH", typed).await;
        order.borrow_mut().push(address);
        answer
    };
    let answers =
        runtime.block_on(async { tokio::join!(guess(1, "BCDFGJ"), guess(1, "bcd fgh"), guess(2, "BCDFGH")) });
    assert_eq!((answers, order.take()), ((Err(Refusal::WrongCode), Ok(()), Ok(())), vec![2, 1, 1]));
}

#[test]
fn a_page_from_another_origin_is_refused() {
    let table = Table::open(None);
    let opens = |origin: &str| {
        let mut request = format!("ws://{}/socket", table.address()).into_client_request().unwrap();
        request.headers_mut().insert("origin", origin.parse().unwrap());
        tungstenite::client(request, table.stream()).is_ok()
    };
    assert!(opens(&format!("http://{}", table.address())));
    assert!(!opens("http://127.0.0.1:1") && !opens("null") && !opens("https://example.invalid"));
    assert!(["[::1]:80", "localhost:7776", "den.local:7776"].iter().all(|host| is_own(host, None)));
    assert!(!is_own("example.invalid", Some("http://example.invalid")) && !is_own("a;b", None));
}

#[test]
fn past_a_limit_comes_a_refusal_and_the_others_play_on() {
    let (table, _, [mut north, east]) = Table::playing::<2>(DUEL, duel_roll());
    let mut large = table.connect();
    assert_eq!(large.refusal_of(table.join_message(&"x".repeat(limits::MESSAGE_BYTES))), "too_large");
    assert_eq!(large.text(), None);

    let mut chatty = table.connect();
    (0..2000).for_each(|_| chatty.socket.write(Message::text(r#"{"ping":true}"#)).unwrap());
    chatty.socket.flush().unwrap();
    assert_eq!(chatty.next("refused")["why"], "too_fast");

    let mut idle: Vec<_> = (0..=limits::STRANGERS_PER_ADDRESS).map(|_| table.connect()).collect();
    let _ = idle[0].socket.send(Message::text(r#"{"ping":true}"#));
    assert_eq!(idle[0].text(), None);
    north.send(json!({"at": 1, "move": "2x4"}));
    north.view_at(2);
    table.sit(json!({"rejoin": east.token})).view_at(2);
}

#[test]
fn a_guide_is_for_the_rules_in_its_query_and_a_bad_query_is_told_why() {
    let table = Table::open(None);
    let stars = get(
        &table,
        "/guide?language=en&game=dudo&ones=stars&cost=difference&opener=winner&exact=off&palifico=false",
    );
    assert!(stars.starts_with("HTTP/1.1 200") && stars.contains(r#""title":"Stars""#), "{stars}");
    for (query, cause) in [
        ("", "language"),
        ("?language=xx&game=duel", "language"),
        ("?language=de&game=hex", "game"),
        ("?language=de&game=dudo&dice=9", "dice is 1 to 5"),
        ("?language=de&game=dudo&ones=tame", "tame"),
    ] {
        let answer = get(&table, &format!("/guide{query}"));
        assert!(answer.starts_with("HTTP/1.1 400") && answer.contains(cause), "{answer}");
    }
}

#[test]
fn the_page_is_small_whole_and_may_load_nothing_from_elsewhere() {
    let table = Table::open(None);
    let answer = get(&table, "/");
    assert!(answer.starts_with("HTTP/1.1 200") && answer.contains("default-src 'none'"), "{answer}");
    assert!(!answer.contains(table.server.code()) && !answer.contains("unsafe-"));
    assert!(get(&table, "/../Cargo.toml").starts_with("HTTP/1.1 404"));
    assert!(FILES.iter().map(|(_, text)| text.len()).sum::<usize>() < 290_000);
    for file in std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/../../web")).unwrap() {
        let name = file.unwrap().file_name();
        assert!(FILES.iter().any(|&(served, _)| name == served), "{name:?} is not served");
    }
}
