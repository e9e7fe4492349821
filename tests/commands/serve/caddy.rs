//! Through the real Caddy, with the files that the package ships. OpenSSL speaks TLS for the guests.

use std::io::{self, Read, Write};
use std::net::TcpListener;
use std::os::fd::OwnedFd;
use std::os::unix::net::UnixStream;
use std::process::{Child, Command, Stdio};

use serde_json::{Value, json};
use tempfile::TempDir;

use super::guest::{self, Guest, PATIENCE, Stream, create, join, rejoin};
use super::server::{Server, eventually};

const PROXY: [&str; 2] = ["--proxy", "127.0.0.1"];

struct Running(Child);

impl Drop for Running {
    fn drop(&mut self) {
        let _ = self.0.kill().and_then(|()| self.0.wait());
    }
}

struct Caddy {
    _program: Running,
    home: TempDir,
    port: u16,
    site: String,
}

struct Tunnel {
    end: UnixStream,
    _program: Running,
}

impl Read for Tunnel {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.end.read(buffer)
    }
}

impl Write for Tunnel {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.end.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

impl Caddy {
    /// Under a public name, which nothing looks up.
    fn start(file: &str, servers: &[&Server]) -> Self {
        let port = TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap().port();
        let (home, site) = (TempDir::new().unwrap(), format!("dice.example.org:{port}"));
        let mut command = Command::new("caddy");
        command.args(["run", "--adapter", "caddyfile", "--config"]);
        command.arg(concat!(env!("CARGO_MANIFEST_DIR"), "/packaging/server/Caddyfile.loopback"));
        command.envs(["HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME"].map(|name| (name, home.path())));
        command.envs([("DICE_SITE", site.as_str()), ("DICE_CADDYFILE", file)]);
        command.envs(
            ["DICE_SERVER", "DICE_SECOND_SERVER"].into_iter().zip(servers.iter().map(|it| &it.address)),
        );
        let program = command.stderr(Stdio::null()).spawn().expect("caddy, which scripts/test installs");
        let caddy = Self { _program: Running(program), home, port, site };
        eventually("Caddy answers", || caddy.get("/health").0 == 200);
        caddy
    }

    /// From the address 127.0.0.`guest`, and only if the certificate is right.
    fn tunnel(&self, guest: u8) -> Box<dyn Stream> {
        let ((end, far), mut command) = (UnixStream::pair().unwrap(), Command::new("openssl"));
        command.args(["s_client", "-quiet", "-verify_return_error", "-CAfile"]);
        command.arg(self.home.path().join("caddy/pki/authorities/local/root.crt"));
        command.args(["-servername", "dice.example.org", "-verify_hostname", "dice.example.org"]);
        command.args([
            "-connect",
            &format!("127.0.0.1:{}", self.port),
            "-bind",
            &format!("127.0.0.{guest}:0"),
        ]);
        command
            .stdin(OwnedFd::from(far.try_clone().unwrap()))
            .stdout(OwnedFd::from(far))
            .stderr(Stdio::null());
        end.set_read_timeout(Some(PATIENCE)).unwrap();
        Box::new(Tunnel { end, _program: Running(command.spawn().unwrap()) })
    }

    fn get(&self, path: &str) -> (u16, String, String) {
        guest::get(self.tunnel(2), &self.site, path, "")
    }

    /// As a page does, but for its claim to another address.
    fn greet(&self, guest: u8, table: Option<&Value>, greeting: Value) -> (Guest, Value) {
        let query = table.map_or(String::new(), |it| format!("?t={}", &it["code"].as_str().unwrap()[..1]));
        let (origin, claim) = (format!("https://{}", self.site), format!("192.0.2.{}", rand::random::<u8>()));
        let headers = [("origin", origin.as_str()), ("x-forwarded-for", &claim)];
        let url = format!("ws://{}/socket{query}", self.site);
        let mut guest = Guest::over(self.tunnel(guest), &url, &headers).unwrap();
        let answer = guest.ask(greeting);
        (guest, answer)
    }
}

#[test]
fn a_night_is_played_over_tls_across_a_restart() {
    let mut server = Server::start(&[PROXY, ["--tables-per-address", "1"]].concat());
    let caddy = Caddy::start("Caddyfile", &[&server]);
    let (status, head, page) = caddy.get("/");
    assert!(status == 200 && page.contains("<html") && head.contains("strict-transport-security"), "{head}");
    assert!(head.contains(&format!("connect-src 'self' wss://{};", caddy.site)), "{head}");
    let url = format!("ws://{}/socket", caddy.site);
    assert!(Guest::over(caddy.tunnel(2), &url, &[("origin", "https://example.invalid")]).is_none());

    let (mut north, first) =
        caddy.greet(2, None, json!({"create": {"name": "North", "options": {"dice": 2}}}));
    assert_eq!(caddy.greet(2, None, create("North")).1["why"], "too_many_tables");
    assert_eq!(caddy.greet(3, None, create("West")).1["seat"], 0);
    let (mut south, second) = caddy.greet(3, Some(&first), join(&first, "South"));
    north.send(json!({"start": true}));
    north.own_turn();
    north.send(json!({"at": 1, "move": "2x4"}));
    let shown = south.own_turn();

    assert!(server.terminate());
    assert_eq!(south.messages().find(|message| !message["bye"].is_null()), None);
    server.restart();
    let [mut north, mut south] =
        [(2, &first), (3, &second)].map(|(from, it)| caddy.greet(from, Some(it), rejoin(it)).0);
    assert_eq!(south.next_with("at"), shown);
    south.send(json!({"at": 2, "move": "challenge"}));
    std::thread::scope(|scope| {
        scope.spawn(|| south.play_rashly());
        north.play_rashly();
    });
    north.send(json!({"lead": {"end": true}}));
    south.next_with("podium");
}

#[test]
fn two_servers_share_one_name_and_one_plays_on_without_the_other() {
    let halves = ["BCDFGHJKM", "NPQRSTVWXZ"];
    let [mut first, second] = halves.map(|letters| Server::start(&[PROXY, ["--letters", letters]].concat()));
    let caddy = Caddy::start("Caddyfile.two", &[&first, &second]);
    let tables = Vec::from_iter((2..14).map(|from| caddy.greet(from, None, create("North")).1));
    let [of_first, of_second] = halves.map(|letters| {
        Vec::from_iter(tables.iter().filter(|it| letters.contains(&it["code"].as_str().unwrap()[..1])))
    });
    assert!(!of_first.is_empty() && !of_second.is_empty());
    assert_eq!([first.files().len(), second.files().len()], [of_first.len(), of_second.len()]);
    for table in &tables {
        assert_eq!(caddy.greet(20, Some(table), join(table, "South")).1["code"], table["code"]);
    }

    first.kill();
    assert_eq!(&caddy.greet(21, Some(of_second[0]), rejoin(of_second[0])).1, of_second[0]);
    assert!((2..14).all(|from| caddy.greet(from, None, create("West")).1["seat"] == 0));
    first.restart();
    assert_eq!(&caddy.greet(21, Some(of_first[0]), rejoin(of_first[0])).1, of_first[0]);
}
