//! What outlives a kill, an upgrade, damage and a full disk, and what expires.

use std::fs::{self, File};
use std::os::unix::fs::PermissionsExt;
use std::time::{Duration, SystemTime};

use serde_json::{Value, json};

use super::guest::{Guest, create, join, rejoin};
use super::server::{Server, eventually};

/// North has bid, and South is to move. Returns South, their seat and their view.
fn begun(server: &Server) -> (Guest, Value, Value) {
    let (mut north, seated) = server.greet(json!({"create": {"name": "North", "clock": 0}}));
    let (mut south, joined) = server.greet(join(&seated, "South"));
    north.send(json!({"start": true}));
    north.own_turn();
    north.send(json!({"at": 1, "move": "2x4"}));
    let view = south.own_turn();
    (south, joined, view)
}

fn view_of(server: &Server, seated: &Value) -> (Guest, Value) {
    let (mut guest, answer) = server.greet(rejoin(seated));
    assert_eq!(answer["token"], seated["token"]);
    let view = guest.next_with("at");
    (guest, view)
}

#[test]
fn every_shown_step_of_a_night_outlives_a_kill() {
    let mut server = Server::start(&[]);
    let address = server.address.clone();
    let wish = json!({"name": "North", "options": {"dice": 2}, "computers": ["easy"], "clock": 0});
    let (mut guest, seated) = server.greet(json!({"create": wish}));
    for number in 1..=2 {
        guest.send(json!({"start": true}));
        let is_at_rest =
            |it: &Value| it["match"] == number && (it["legal"][0].is_string() || it["winner"].is_u64());
        loop {
            let shown = guest.next(is_at_rest);
            server.restart();
            let kept;
            (guest, kept) = view_of(&server, &seated);
            assert_eq!(kept, shown);
            let Some(lowest) = shown["legal"].get(0) else { break };
            guest.send(json!({"at": shown["at"], "move": lowest}));
        }
    }
    guest.send(json!({"lead": {"end": true}}));
    guest.next_with("podium");
    server.restart();
    assert_eq!(server.greet(rejoin(&seated)).0.next_with("night")["night"][0]["played"], 2);
    assert_eq!(server.address, address);
    let text = fs::read_to_string(server.file_of(&seated)).unwrap();
    let keys =
        std::collections::BTreeSet::from_iter(text.split("{\"match\":\"").skip(1).map(|rest| &rest[..8]));
    assert_eq!(keys.len(), 1, "only the latest match's record is kept");
}

#[test]
fn sigterm_ends_it_well_and_says_no_goodbye() {
    let mut server = Server::start(&[]);
    let (mut south, seated, view) = begun(&server);
    assert!(server.terminate());
    assert_eq!(south.messages().find(|message| !message["bye"].is_null()), None);
    server.restart();
    assert_eq!(view_of(&server, &seated).1, view);
    assert_eq!(server.file_of(&seated).metadata().unwrap().permissions().mode() & 0o777, 0o600);
}

#[test]
fn a_table_of_format_1_plays_on() {
    let mut server = Server::start(&[]);
    let sample = include_str!("../../formats/served-1.table");
    let field =
        |name: &str| sample.split(&format!("\"{name}\":\"")).nth(1).unwrap().split('"').next().unwrap();
    fs::write(server.home.path().join(format!("data/tables/0a1b2c3d-{}.table", field("code"))), sample)
        .unwrap();
    server.restart();
    let (mut north, seated) = server.greet(json!({"rejoin": field("token")}));
    assert_eq!(seated["code"], field("code"));
    assert_eq!(north.next_with("night")["night"].as_array().unwrap().len(), 2);
    let view = north.own_turn();
    assert_eq!((&view["match"], &view["at"], &view["hand"]), (&json!(2), &json!(2), &json!([5, 4])));
    north.send(json!({"at": view["at"], "move": "challenge"}));
    north.next_with("verdict");
}

#[test]
fn damage_harms_one_table_which_says_so_and_the_log_keeps_its_secrets() {
    let mut server = Server::start(&[]);
    let [sound, torn, altered, newer, emptied] = [(); 5].map(|()| begun(&server));
    server.kill();
    let spoil = |seated: &Value, edit: &dyn Fn(&str) -> String| {
        let (path, text) = (server.file_of(seated), fs::read_to_string(server.file_of(seated)).unwrap());
        fs::write(&path, edit(&text)).unwrap();
        (path, text)
    };
    spoil(&torn.1, &|text| format!("{text}0a1b2c3d {{\"match\":"));
    let (path, backup) = spoil(&altered.1, &|text| text.replace("2x4", "2x5"));
    spoil(&newer.1, &|text| format!("843390fa {{\"format\":2}}\n{}", text.split_once('\n').unwrap().1));
    spoil(&emptied.1, &|_| String::new());
    server.restart();

    assert_eq!(view_of(&server, &sound.1).1, sound.2);
    for knock in [rejoin(&altered.1), join(&altered.1, "West"), rejoin(&newer.1), join(&emptied.1, "West")] {
        assert_eq!(server.greet(knock).1["why"], "damaged");
    }
    let (status, health) = server.health();
    assert_eq!((status, &health["tables"], &health["damaged"]), (200, &json!(5), &json!(3)));
    fs::write(path, backup).unwrap();
    assert_eq!(view_of(&server, &altered.1).1, altered.2);

    let (mut south, view) = view_of(&server, &torn.1);
    assert_eq!(view, torn.2);
    south.send(json!({"at": 2, "move": "3x4"}));
    let later = south.next_with("at");
    server.restart();
    assert_eq!(view_of(&server, &torn.1).1, later);

    let causes = ["does not match its checksum", "it has format 2", "no sound night", "an unfinished save"];
    eventually("the log has each cause", || causes.iter().all(|cause| server.log().contains(cause)));
    for (_, seated, _) in [sound, torn, altered, newer, emptied] {
        let secrets =
            [seated["code"].as_str().unwrap(), seated["token"].as_str().unwrap(), "South", "roll", "["];
        assert!(secrets.iter().all(|secret| !server.log().contains(secret)), "{}", server.log());
    }
}

/// A limit on the size of the server's files stands in for the full disk.
#[cfg(target_os = "linux")]
#[test]
fn while_nothing_can_be_saved_no_move_is_shown_and_then_play_goes_on() {
    let mut server = Server::start(&[]);
    let (mut south, seated, view) = begun(&server);
    let limit = |bytes: &str| {
        let words = [format!("--pid={}", server.program.id()), format!("--fsize={bytes}:")];
        assert!(std::process::Command::new("prlimit").args(words).status().unwrap().success());
    };
    // The line is cut short.
    limit(&(server.file_of(&seated).metadata().unwrap().len() + 10).to_string());
    assert_eq!(south.ask(json!({"at": 2, "move": "3x4"}))["why"], "unsaved");
    limit("10");
    assert_eq!(south.ask(json!({"at": 2, "move": "3x4"}))["why"], "unsaved");
    assert_eq!(server.greet(create("West")).1["why"], "unsaved");
    assert_eq!((server.health().0, server.files().len()), (503, 1));
    eventually("the log says so", || server.log().contains("cannot save in"));
    let (mut south, unchanged) = view_of(&server, &seated);
    assert_eq!(unchanged, view);

    limit("unlimited");
    south.send(json!({"at": 2, "move": "3x5"}));
    let later = south.next_with("at");
    assert_eq!((server.health().0, &later["round"]["bids"][1][1]), (200, &json!("3x5")));
    server.restart();
    assert_eq!(view_of(&server, &seated).1, later);
}

#[test]
fn a_table_expires_so_many_days_after_its_last_change() {
    let mut server = Server::start(&["--keep-days", "2"]);
    let [young, old] = [47, 49].map(|hours| {
        let seated = server.greet(create("North")).1;
        server.restart();
        let file = File::options().append(true).open(server.file_of(&seated)).unwrap();
        file.set_modified(SystemTime::now() - Duration::from_secs(hours * 3600)).unwrap();
        seated
    });
    server.restart();
    assert_eq!(server.greet(rejoin(&old)).1["why"], "unknown_token");
    assert_eq!(server.greet(join(&old, "South")).1["why"], "wrong_code");
    assert_eq!(server.files(), [server.file_of(&young)]);
    assert_eq!(server.greet(rejoin(&young)).1, young);
}
