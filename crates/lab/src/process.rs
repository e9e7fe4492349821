//! A command of the user's, run by the shell, that takes lines and gives lines. It never blocks for long,
//! and ends when it is dropped.

use std::io::{self, BufRead, BufReader, Read, Write};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::mpsc::{Receiver, RecvTimeoutError, SyncSender, TrySendError, sync_channel};
use std::thread;
use std::time::{Duration, Instant};

/// In bytes. All the moves of the largest table take about 10,000.
const LONGEST_LINE: usize = 1 << 16;
/// How many lines are read before anyone asks for them.
const READ_AHEAD: usize = 256;
/// How long it may take to end by itself, once its input or output is closed.
const GRACE: Duration = Duration::from_millis(500);

/// Each error completes the sentence "The program …".
pub struct Process {
    child: Child,
    guard: Option<Child>,
    input: Option<SyncSender<Vec<u8>>>,
    output: Receiver<Vec<u8>>,
}

impl Process {
    pub fn start(command: &str) -> io::Result<Self> {
        let (mut shell, guard) = shell(command)?;
        let mut child = shell.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?;
        let (mut stdin, stdout) = child.stdin.take().zip(child.stdout.take()).expect("both are piped");
        let ((input, unwritten), (read, output)) = (sync_channel::<Vec<u8>>(1), sync_channel(READ_AHEAD));
        let process = Self { child, guard, input: Some(input), output };
        // A pipe has no time limit, so threads wait on them.
        thread::Builder::new().spawn(move || unwritten.iter().try_for_each(|text| stdin.write_all(&text)))?;
        thread::Builder::new().spawn(move || {
            let mut stdout = BufReader::with_capacity(LONGEST_LINE, stdout);
            let lines = std::iter::from_fn(|| {
                stdout.by_ref().take(LONGEST_LINE as u64 + 1).split(b'\n').next()?.ok()
            });
            lines
                .filter(|line| line.len() > LONGEST_LINE || !line.trim_ascii().is_empty())
                .try_for_each(|line| read.send(line))
        })?;
        Ok(process)
    }

    /// It must have read what it was last sent. If it has ended, the next line that is asked for says so.
    pub fn send(&mut self, text: Vec<u8>) -> Result<(), String> {
        match self.input.as_ref().map(|input| input.try_send(text)) {
            Some(Err(TrySendError::Full(_))) => Err("does not read its input".to_owned()),
            _ => Ok(()),
        }
    }

    /// The next that is not blank.
    pub fn line(&mut self, limit: Duration) -> Result<Vec<u8>, String> {
        Err(match self.output.recv_timeout(limit) {
            Ok(line) if line.len() <= LONGEST_LINE => return Ok(line),
            Ok(_) => format!("printed a line longer than the limit of {LONGEST_LINE} bytes"),
            Err(RecvTimeoutError::Timeout) => {
                format!("stalled: no answer within {} s (does it flush each line?)", limit.as_secs())
            }
            Err(RecvTimeoutError::Disconnected) => match self.ending() {
                Some(status) if status.code() == Some(127) => format!("was not found ({status})"),
                Some(status) if status.code() == Some(126) => format!("cannot be run ({status})"),
                Some(status) => format!("ended without an answer ({status})"),
                None => "closed its output".to_owned(),
            },
        })
    }

    /// A line that it has printed already.
    pub fn waiting_line(&mut self) -> Option<Vec<u8>> {
        self.output.try_recv().ok()
    }

    /// Closes its input. `None` if it runs on.
    fn ending(&mut self) -> Option<ExitStatus> {
        self.input = None;
        let start = Instant::now();
        loop {
            match self.child.try_wait() {
                Ok(None) if start.elapsed() < GRACE => thread::sleep(Duration::from_millis(2)),
                status => return status.ok().flatten(),
            }
        }
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.ending();
        let _ = self.guard.as_mut().map(Child::wait);
        let _ = self.child.kill().and_then(|()| self.child.wait());
    }
}

/// With a guard, which leads the command's process group and kills it once the guard's input closes.
/// So whatever the command has started ends too, even if this program is killed.
#[cfg(unix)]
fn shell(command: &str) -> io::Result<(Command, Option<Child>)> {
    use std::os::unix::process::CommandExt;
    let script = |script, group| {
        let mut shell = Command::new("/bin/sh");
        shell.args(["-c", script]).process_group(group);
        shell
    };
    let guard = script("read line; kill -s KILL 0", 0).stdin(Stdio::piped()).stdout(Stdio::null()).spawn()?;
    Ok((script(command, guard.id().cast_signed()), Some(guard)))
}

#[cfg(windows)]
fn shell(command: &str) -> io::Result<(Command, Option<Child>)> {
    use std::os::windows::process::CommandExt;
    let mut shell = Command::new("cmd");
    shell.args(["/S", "/C"]).raw_arg(format!("\"{command}\""));
    Ok((shell, None))
}
