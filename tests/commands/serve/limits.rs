//! Past a limit comes a refusal, while the others play on.

use serde_json::{Value, json};
use tungstenite::Message;

use super::guest::{self, Guest, create, join};
use super::server::{Server, eventually};

fn ping(guest: &mut Guest) -> Value {
    let answer = guest.ask(json!({"ping": true}));
    if answer["pong"] == true { "pong".into() } else { answer["why"].clone() }
}

#[test]
fn tables_are_limited_for_an_address_and_in_all() {
    let server = Server::start(&["--proxy", "127.0.0.1", "--tables", "5", "--tables-per-address", "2"]);
    let open = |address| server.connect_from(address).ask(create("North"));
    let first = open("192.0.2.1");
    assert_eq!(open("198.51.100.9, 192.0.2.1")["seat"], 0);
    assert_eq!(open("::ffff:192.0.2.1")["why"], "too_many_tables");
    assert_eq!([&open("2001:db8:0:1::1")["seat"], &open("2001:db8:0:2::2")["seat"]], [0, 0]);
    assert_eq!(open("2001:db8:0:3::3")["why"], "too_many_tables");
    assert_eq!(open("2001:db8:0:100::1")["seat"], 0);
    assert_eq!(open("192.0.2.2")["why"], "server_full");
    assert_eq!(server.files().len(), 5);
    assert_eq!(server.connect_from("192.0.2.1").ask(join(&first, "South"))["code"], first["code"]);
}

#[test]
fn connections_are_limited_for_an_address_and_in_all() {
    let server =
        Server::start(&["--proxy", "127.0.0.1", "--connections", "3", "--connections-per-address", "2"]);
    let mut held = Vec::new();
    for (address, answer) in
        [(1, "pong"), (1, "pong"), (1, "too_many_connections"), (2, "pong"), (3, "server_full")]
    {
        held.push(server.connect_from(&format!("192.0.2.{address}")));
        assert_eq!(ping(held.last_mut().unwrap()), answer);
    }
    assert_eq!(held[2].messages().next(), None);
    assert_eq!(held[0].ask(create("North"))["seat"], 0);
    held.remove(0);
    eventually("its place is free", || server.health().1["connections"] == 2);
    assert_eq!(ping(&mut server.connect_from("192.0.2.1")), "pong");
}

#[test]
fn a_forwarded_address_is_believed_only_from_the_named_proxy() {
    for proxy in [&[][..], &["--proxy", "127.0.0.2"]] {
        let server = Server::start(&[proxy, &["--tables-per-address", "1"]].concat());
        assert_eq!(server.connect_from("192.0.2.1").ask(create("North"))["seat"], 0);
        assert_eq!(server.connect_from("192.0.2.2").ask(create("North"))["why"], "too_many_tables");
    }
}

#[test]
fn wrong_codes_hold_up_their_own_address_alone() {
    let server = Server::start(&["--proxy", "127.0.0.1"]);
    let (_north, seated) = server.greet(create("North"));
    let mut guessers = Vec::from_iter((0..20).map(|_| server.connect_from("192.0.2.1")));
    guessers.iter_mut().for_each(|it| it.send(json!({"look": {"code": "BBBBBBBBBBBB"}})));
    assert_eq!(server.connect_from("192.0.2.2").ask(join(&seated, "South"))["seat"], 1);
    let answers = Vec::from_iter(guessers.iter_mut().map(|it| it.next_with("why")["why"].take()));
    assert!(
        ["wrong_code", "too_many_guesses"].iter().all(|why| answers.contains(&json!(why))),
        "{answers:?}"
    );
}

#[test]
fn a_flood_or_a_huge_message_ends_its_own_connection() {
    let server = Server::start(&[]);
    let (mut north, _) = server.greet(create("North"));
    let (mut flood, mut huge) = (server.connect(), server.connect());
    (0..1000).for_each(|_| flood.0.write(Message::text(r#"{"heartbeat":true}"#)).unwrap());
    flood.0.flush().unwrap();
    assert_eq!(flood.messages().last().unwrap()["why"], "too_fast");
    huge.send(create(&"N".repeat(5000)));
    assert_eq!(huge.messages().last().unwrap()["why"], "too_large");
    assert_eq!(ping(&mut north), "pong");
}

#[test]
fn a_public_name_needs_the_named_proxy_and_a_page_of_its_own() {
    let server = Server::start(&["--proxy", "127.0.0.1"]);
    let get = |host, headers: &str| guest::get(server.stream(), host, "/", headers);
    let (site, proxied) = ("dice.example.org", "X-Forwarded-For: 192.0.2.1\r\nX-Forwarded-Proto: https\r\n");
    let (status, _, advice) = get(site, "");
    assert!(status == 403 && advice.contains("--proxy"), "{advice}");
    let (status, head, _) = get(site, proxied);
    assert!(status == 200 && head.contains("connect-src 'self' wss://dice.example.org;"), "{head}");
    assert!(head.contains("manifest-src 'self'") && head.contains("img-src 'self'"), "{head}");
    for (origin, status) in
        [("https://dice.example.org", 200), ("http://dice.example.org", 403), ("null", 403)]
    {
        assert_eq!(get(site, &format!("{proxied}Origin: {origin}\r\n")).0, status, "{origin}");
    }
    assert_eq!(get("a;b", proxied).0, 403);
    assert!(server.connect_with(&[("origin", &format!("http://{}", server.address))]).is_some());
    assert!(server.connect_with(&[("origin", "https://example.invalid")]).is_none());
}
