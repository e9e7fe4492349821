use std::fs;
use std::io::{BufRead, BufReader, Lines, Write};
use std::net::TcpStream;
use std::path::{Path, PathBuf};
use std::process::{Child, ChildStdout, Command, Stdio};
use std::time::Duration;

use serde_json::{Value, json};
use tempfile::TempDir;
use tungstenite::{Message, WebSocket};

use crate::lab;

const FRESH: &str = r#"{"format": 1, "game": "duel", "players": [{}, {}], "steps": []}"#;

struct Host {
    program: Child,
    lines: Lines<BufReader<ChildStdout>>,
    invitation: Value,
}

impl Host {
    fn start(record: &Path) -> Self {
        let mut command = Command::new(env!("CARGO_BIN_EXE_dice-lab"));
        command.arg("host").arg(record).args(["--listen", "127.0.0.1:0", "--json"]);
        // Keeps it from asking the desktop to stay awake.
        command.envs(["DBUS_SESSION_BUS_ADDRESS", "DBUS_SYSTEM_BUS_ADDRESS"].map(|name| (name, "none:")));
        let mut program = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let lines = BufReader::new(program.stdout.take().unwrap()).lines();
        let mut host = Self { program, lines, invitation: Value::Null };
        host.invitation = host.line();
        host
    }

    fn line(&mut self) -> Value {
        self.lines.next().unwrap().unwrap().parse().unwrap()
    }

    fn answer(&mut self, line: &str) {
        writeln!(self.program.stdin.as_mut().unwrap(), "{line}").unwrap();
    }

    fn greet(&self, greeting: Value) -> Guest {
        let url = self.invitation["socket"].as_str().unwrap();
        let stream = TcpStream::connect(url.split('/').nth(2).unwrap()).unwrap();
        stream.set_read_timeout(Some(Duration::from_secs(60))).unwrap();
        let mut guest = Guest(tungstenite::client(url, stream).unwrap().0);
        guest.send(greeting);
        guest
    }

    fn join(&self, name: &str) -> Guest {
        self.greet(json!({"join": {"code": self.invitation["code"], "name": name}}))
    }

    fn ask(&self, seat: usize, name: &str) -> Guest {
        self.greet(json!({"ask": {"code": self.invitation["code"], "seat": seat, "name": name}}))
    }
}

impl Drop for Host {
    fn drop(&mut self) {
        self.program.kill().unwrap();
        self.program.wait().unwrap();
    }
}

struct Guest(WebSocket<TcpStream>);

impl Guest {
    fn send(&mut self, message: Value) {
        self.0.send(Message::text(message.to_string())).unwrap();
    }

    fn next(&mut self, is_wanted: impl Fn(&Value) -> bool) -> Value {
        let messages = std::iter::repeat_with(|| self.0.read().unwrap()).filter(Message::is_text);
        messages.map(|text| text.to_string().parse().unwrap()).find(is_wanted).unwrap()
    }

    fn first(&mut self) -> Value {
        self.next(|_| true)
    }
}

fn stored(record: &Path) -> Value {
    fs::read_to_string(record).unwrap().parse().unwrap()
}

/// Ana and Ben have sat down, and Ana has bid.
fn begun() -> (TempDir, PathBuf, Host, [Guest; 2]) {
    let folder = TempDir::new().unwrap();
    let record = folder.path().join("match.json");
    fs::write(&record, FRESH).unwrap();
    let host = Host::start(&record);
    let mut guests = [(0, "Ana"), (1, "Ben")].map(|(seat, name)| {
        let mut guest = host.join(name);
        assert_eq!(guest.first()["seat"], seat);
        guest
    });
    guests[0].next(|view| view["at"] == 1);
    guests[0].send(json!({"at": 1, "move": "2x4"}));
    guests[0].next(|view| view["at"] == 2);
    (folder, record, host, guests)
}

#[test]
fn the_console_gives_a_seat_to_the_request_that_it_names() {
    let (_folder, record, mut host, [mut ana, _ben]) = begun();
    let mut thief = host.ask(1, "Ben");
    assert_eq!(
        host.line()["request"],
        json!({"number": 1, "seat": 1, "name": "Ben", "was": "Ben", "is_away": false})
    );
    let mut cy = host.ask(1, "Cy");
    assert_eq!(host.line()["request"]["number"], 2);
    host.answer("yes\nyes 3\nno 1\r\n Yes 2");
    assert_eq!(thief.next(|it| it["asked"].is_null())["why"], "declined");
    assert_eq!(cy.next(|view| view["at"] == 2)["hand"], stored(&record)["steps"][0]["roll"][1]);
    assert_eq!(ana.next(|it| it["handover"].is_object())["handover"]["name"], "Cy");
    cy.send(json!({"at": 2, "move": "challenge"}));
    cy.next(|view| view["at"] == 3);
    let shown = lab::json(&["show", record.to_str().unwrap()]);
    assert_eq!(shown["players"], json!(["Player 1", "Cy"]));
    assert_eq!([0, 1].map(|line| shown["log"][line]["by"].clone()), ["player", "substitute"]);
}

#[test]
fn a_seat_that_has_had_a_token_goes_to_no_join_whatever_became_of_the_tickets() {
    let (_folder, record, host, _guests) = begun();
    drop(host);
    let tickets = record.with_added_extension("table");
    for mishap in [|_: &Path| Ok(()), |file: &Path| fs::write(file, "{"), |file: &Path| fs::remove_file(file)]
    {
        mishap(&tickets).unwrap();
        let host = Host::start(&record);
        assert_eq!(["Ana", "Player 1"].map(|name| host.join(name).first()["why"].take()), ["full"; 2]);
    }
    fs::write(&record, FRESH).unwrap();
    assert_eq!(Host::start(&record).join("Di").first()["seat"], 0);
}

#[test]
fn a_second_host_is_refused_and_a_killed_one_leaves_the_record_free() {
    let (folder, record, host, _guests) = begun();
    let before = stored(&record);
    let complaint =
        lab::run(&["host", record.to_str().unwrap(), "--listen", "127.0.0.1:0"], b"").unwrap_err();
    assert!(complaint.contains("being played at another table"), "{complaint}");
    drop(host);
    let draft = folder.path().join(".draft-0123456789abcdef");
    fs::write(&draft, "{").unwrap();
    let _again = Host::start(&record);
    assert_eq!((stored(&record), draft.exists()), (before, false));
}

#[test]
fn a_table_of_the_release_reopens_to_its_tokens_and_to_no_name() {
    let folder = TempDir::new().unwrap();
    let [record, tickets] = ["match.json", "match.json.table"].map(|name| {
        fs::copy(Path::new("tests/released/tables").join(name), folder.path().join(name)).unwrap();
        folder.path().join(name)
    });
    let (kept, steps) = (stored(&tickets)[1].take(), stored(&record)["steps"].take());
    let host = Host::start(&record);
    assert_eq!((&host.invitation["code"], &host.join("Ben").first()["why"]), (&kept["code"], &json!("full")));
    let view = host.greet(json!({"rejoin": kept["guests"][1]["token"]})).next(|view| view["at"] == 2);
    assert_eq!((&view["hand"], &view["players"][1]["name"]), (&steps[0]["roll"][1], &json!("Ben")));
}

#[test]
fn a_table_of_the_release_keeps_its_dice_wherever_its_tickets_are_and_whatever_was_renamed() {
    let folder = TempDir::new().unwrap();
    let text = fs::read_to_string("tests/released/tables/match.json").unwrap().replace("North", "Nord");
    for (record, tickets) in [("match.json", "match.json.table"), ("matches/a.json", "tables/a.json")] {
        let [record, tickets] = [record, tickets].map(|name| folder.path().join(name));
        [&record, &tickets].iter().for_each(|file| fs::create_dir_all(file.parent().unwrap()).unwrap());
        fs::write(&record, &text).unwrap();
        fs::copy("tests/released/tables/match.json.table", tickets).unwrap();
        assert_eq!(lab::json(&["review", record.to_str().unwrap()])["decisions"], json!([]));
        assert_eq!(Host::start(&record).join("Eve").first()["why"], "full");
    }
}

#[test]
fn a_token_is_for_its_own_match_alone_and_follows_it_into_a_copy() {
    let ((_folder, record, host, [_, mut ben]), (_other_folder, other, ..)) = (begun(), begun());
    let token = stored(&record.with_added_extension("table"))[1]["guests"][1]["token"].take();
    let (copy, tickets) = (record.with_extension("copy.json"), record.with_added_extension("table"));
    fs::copy(other, &record).unwrap();
    ben.send(json!({"at": 2, "move": "3x4"}));
    ben.next(|view| view["at"] == 3);
    drop(host);
    fs::copy(copy.with_added_extension("table"), tickets).unwrap();
    assert_eq!(Host::start(&record).greet(json!({"rejoin": token})).first()["why"], "unknown_token");
    assert_eq!(Host::start(&copy).greet(json!({"rejoin": token})).first()["seat"], 1);
}

#[test]
fn guests_who_have_got_each_others_seats_are_credited_with_their_own_moves() {
    let folder = TempDir::new().unwrap();
    let record = folder.path().join("match.json");
    fs::write(&record, FRESH.replace("[{}, {}]", r#"[{"name": "Ana"}, {"name": "Bo"}]"#)).unwrap();
    let host = Host::start(&record);
    let [mut bo, _ana] = ["Bo", "Ana"].map(|name| {
        let mut guest = host.join(name);
        guest.first();
        guest
    });
    bo.next(|view| view["at"] == 1);
    bo.send(json!({"at": 1, "move": "2x4"}));
    bo.next(|view| view["at"] == 2);
    assert_eq!(lab::json(&["show", record.to_str().unwrap()])["log"][0]["name"], "Bo");
    assert_eq!(stored(&record)["players"][0]["name"], "Ana");
}

#[test]
fn a_seat_that_was_played_at_a_window_is_neither_joined_nor_taken_from_it() {
    let folder = TempDir::new().unwrap();
    let record = folder.path().join("match.json");
    fs::write(&record, FRESH.replace(r#""steps""#, r#""phones_used": [0, 1], "steps""#)).unwrap();
    assert_eq!(Host::start(&record).join("Eve").first()["why"], "full");
    assert_eq!(stored(&record)["phones_used"], json!([0, 1]));
}

#[test]
fn a_review_shows_no_guests_hidden_dice_and_no_stand_ins_moves() {
    let (_folder, record, _host, _guests) = begun();
    assert_eq!(lab::json(&["review", record.to_str().unwrap()])["decisions"], json!([]));
    let review = lab::json(&["review", "tests/formats/match-1-phones.json"]);
    let names: Vec<_> = review["decisions"].as_array().unwrap().iter().map(|it| &it["name"]).collect();
    assert_eq!(names, ["Ann", "Ann", "Ann", "Bo", "Cy"]);
}

#[test]
fn a_slip_in_the_rules_or_the_players_of_a_new_match_is_named() {
    let folder = TempDir::new().unwrap();
    let record = folder.path().join("match.json");
    for (written, meant) in [
        (r#"[{}, {}], "option": {"points_to_win": 1}"#, "options"),
        (r#"[{}, {}], "options": {"point_to_win": 1}"#, "points_to_win"),
        (r#"[{}, {"computor": {}}]"#, "computer"),
    ] {
        fs::write(&record, FRESH.replace("[{}, {}]", written)).unwrap();
        let complaint = lab::run(&["show", record.to_str().unwrap()], b"").unwrap_err();
        assert!(complaint.contains(&format!("did you mean \"{meant}\"?")), "{complaint}");
    }
}

#[test]
fn a_slip_in_the_rules_of_a_match_that_has_begun_is_named_and_it_still_opens() {
    let folder = TempDir::new().unwrap();
    let record = folder.path().join("match.json");
    fs::write(&record, FRESH.replace("[]", r#"[{"resign": 0}], "options": {"point_to_win": 1}"#)).unwrap();
    let shown = Command::new(env!("CARGO_BIN_EXE_dice-lab")).arg("show").arg(record).output().unwrap();
    assert!(shown.status.success() && String::from_utf8(shown.stderr).unwrap().contains("points_to_win"));
}

/// Four have sat down under these `options`, and the first has bid.
fn table_of_four(options: Value) -> (TempDir, PathBuf, Host, [Guest; 4], [Value; 4]) {
    let folder = TempDir::new().unwrap();
    let record = folder.path().join("match.json");
    let fresh =
        json!({"format": 1, "game": "dudo", "options": options, "players": [{}, {}, {}, {}], "steps": []});
    fs::write(&record, fresh.to_string()).unwrap();
    let host = Host::start(&record);
    let mut guests = ["Ana", "Ben", "Cy", "Di"].map(|name| {
        let mut guest = host.join(name);
        guest.first();
        guest
    });
    assert!(guests.iter_mut().all(|guest| guest.next(|view| view["at"] == 1)["may_exact"] == false));
    guests[0].send(json!({"at": 1, "move": "5x4"}));
    let views = guests.each_mut().map(|guest| guest.next(|view| view["at"] == 2));
    (folder, record, host, guests, views)
}

#[test]
fn of_two_calls_out_of_turn_one_counts_and_the_other_is_told_who_was_first() {
    let (_folder, record, _host, [mut ana, _ben, mut cy, mut di], views) =
        table_of_four(json!({"exact_by": "anyone"}));
    assert_eq!(views.each_ref().map(|view| view["may_exact"].clone()), [false, false, true, true]);
    assert_eq!(views.each_ref().map(|view| view["legal"] == json!([])), [true, false, true, true]);
    let call = json!({"at": 2, "move": "exact"});
    ana.send(call.clone());
    assert_eq!(ana.next(|it| it["why"].is_string())["why"], "not_your_turn");
    di.send(call.clone());
    assert_eq!(di.next(|view| view["at"] == 3)["reveal"]["caller"], 3);
    cy.send(call);
    let refusal = cy.next(|it| it["why"].is_string());
    assert_eq!(json!([refusal["why"], refusal["first"]]), json!(["stale", 3]));
    let steps = stored(&record)["steps"].take();
    let calls: Vec<_> = steps.as_array().unwrap().iter().filter_map(|step| step.get("exact")).collect();
    assert_eq!(calls, [3]);
}

#[test]
fn a_call_out_of_turn_is_refused_where_the_rules_have_none() {
    let (_folder, record, _host, [_ana, _ben, mut cy, _di], views) = table_of_four(json!({}));
    assert!(views.iter().all(|view| view["may_exact"] == false));
    cy.send(json!({"at": 2, "move": "exact"}));
    assert_eq!(cy.next(|it| it["why"].is_string())["why"], "not_your_turn");
    assert_eq!(stored(&record)["steps"].as_array().unwrap().len(), 2);
}
