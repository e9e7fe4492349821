//! The real program, and what Linux says of it.

use std::fs;
use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};

use serde_json::Value;
use tempfile::TempDir;

pub struct Server {
    program: Child,
    pub address: String,
    data: TempDir,
}

impl Server {
    /// Its data is beside the build, since a temporary folder may be in memory.
    pub fn start() -> Self {
        let data = TempDir::new_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
        let (program, address) = launch(&data, "127.0.0.1:0");
        Self { program, address, data }
    }

    pub fn kill_and_restart(&mut self) {
        self.kill();
        self.program = launch(&self.data, &self.address).0;
    }

    fn kill(&mut self) {
        self.program.kill().unwrap();
        self.program.wait().unwrap();
    }

    pub fn peak_megabytes(&self) -> f64 {
        let status = self.says("status");
        let peak = status.lines().find_map(|line| line.strip_prefix("VmHWM:")).unwrap();
        peak.trim().trim_end_matches(" kB").parse::<f64>().unwrap() * 1024.0 / 1e6
    }

    pub fn processor_seconds(&self) -> f64 {
        self.says("stat").split(' ').skip(13).take(2).map(|ticks| ticks.parse::<f64>().unwrap() / 100.0).sum()
    }

    fn says(&self, file: &str) -> String {
        fs::read_to_string(format!("/proc/{}/{file}", self.program.id())).unwrap()
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.kill();
    }
}

fn launch(data: &TempDir, address: &str) -> (Child, String) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_dice-lab"));
    command.args(["serve", "--json", "--listen", address, "--proxy", "127.0.0.1"]);
    command.args(["--tables", "100000", "--connections", "100000", "--data"]).arg(data.path());
    let mut program = command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
    let line =
        BufReader::new(program.stdout.take().unwrap()).lines().next().expect("this build has no serve");
    let url = &line.unwrap().parse::<Value>().unwrap()["url"];
    (program, url.as_str().unwrap().split('/').nth(2).unwrap().to_owned())
}

pub fn load_average() -> String {
    fs::read_to_string("/proc/loadavg").unwrap().split(' ').next().unwrap().to_owned()
}
