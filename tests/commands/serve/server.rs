//! Runs the server on a folder of its own.

use std::fs::{self, File};
use std::io::{BufRead, BufReader};
use std::net::TcpStream;
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

use serde_json::Value;
use tempfile::TempDir;

use super::guest::{self, Guest, PATIENCE, Stream};

pub struct Server {
    pub program: Child,
    pub address: String,
    pub home: TempDir,
    options: Vec<String>,
}

impl Server {
    pub fn start(options: &[&str]) -> Self {
        let (home, options) =
            (TempDir::new().unwrap(), Vec::from_iter(options.iter().map(|it| it.to_string())));
        let (program, address) = launch(&home, &options);
        Self { program, address, home, options }
    }

    pub fn kill(&mut self) {
        self.program.kill().unwrap();
        self.program.wait().unwrap();
    }

    /// Returns whether it has ended well.
    pub fn terminate(&mut self) -> bool {
        let order = format!("kill -TERM {}", self.program.id());
        assert!(Command::new("sh").args(["-c", &order]).status().unwrap().success());
        self.program.wait().unwrap().success()
    }

    pub fn restart(&mut self) {
        self.kill();
        (self.program, self.address) = launch(&self.home, &self.options);
    }

    pub fn log(&self) -> String {
        fs::read_to_string(self.home.path().join("log")).unwrap()
    }

    pub fn files(&self) -> Vec<PathBuf> {
        fs::read_dir(self.home.path().join("data/tables")).unwrap().map(|it| it.unwrap().path()).collect()
    }

    pub fn file_of(&self, seated: &Value) -> PathBuf {
        let code = seated["code"].as_str().unwrap();
        self.files().into_iter().find(|path| path.to_string_lossy().contains(code)).unwrap()
    }

    pub fn stream(&self) -> Box<dyn Stream> {
        let stream = TcpStream::connect(&self.address).unwrap();
        stream.set_read_timeout(Some(PATIENCE)).unwrap();
        stream.set_nodelay(true).unwrap();
        Box::new(stream)
    }

    pub fn connect(&self) -> Guest {
        self.connect_with(&[]).unwrap()
    }

    /// As through a proxy on this machine.
    pub fn connect_from(&self, address: &str) -> Guest {
        self.connect_with(&[("x-forwarded-for", address)]).unwrap()
    }

    pub fn connect_with(&self, headers: &[(&'static str, &str)]) -> Option<Guest> {
        Guest::over(self.stream(), &format!("ws://{}/socket", self.address), headers)
    }

    /// With the answer.
    pub fn greet(&self, greeting: Value) -> (Guest, Value) {
        let mut guest = self.connect();
        let answer = guest.ask(greeting);
        (guest, answer)
    }

    pub fn health(&self) -> (u16, Value) {
        let (status, _, body) = guest::get(self.stream(), &self.address, "/health", "");
        (status, body.parse().unwrap())
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.kill();
    }
}

fn launch(home: &TempDir, options: &[String]) -> (Child, String) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_dice-lab"));
    command.args(["serve", "--json", "--listen", "127.0.0.1:0", "--data"]).arg(home.path().join("data"));
    let mut log = File::options().create(true).append(true).open(home.path().join("log")).unwrap();
    let mut program = command.args(options).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    // Through a pipe, so that a limit on the server's files spares its log.
    let mut said = program.stderr.take().unwrap();
    std::thread::spawn(move || std::io::copy(&mut said, &mut log));
    let line = BufReader::new(program.stdout.take().unwrap()).lines().next().unwrap().unwrap();
    let line: Value = line.parse().unwrap();
    let address = line["url"].as_str().unwrap().strip_prefix("http://").unwrap().trim_end_matches('/');
    assert_eq!(line["socket"], format!("ws://{address}/socket"));
    (program, address.to_owned())
}

pub fn eventually(what: &str, mut is_so: impl FnMut() -> bool) {
    let began = Instant::now();
    while !is_so() {
        assert!(began.elapsed() < PATIENCE, "never: {what}");
        std::thread::sleep(Duration::from_millis(20));
    }
}
