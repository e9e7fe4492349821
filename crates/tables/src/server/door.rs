//! Keeps strangers from crowding out the guests, and from guessing the code.

use std::collections::HashMap;
use std::net::IpAddr;
use std::sync::{Arc, Mutex};

use engine::host::lock;
use tokio::sync::watch;
use tokio::time::{Instant, sleep, timeout, timeout_at};

use crate::limits;
use crate::message::Refusal;
use crate::tickets::is_same_code;

pub struct Door {
    most_strangers: usize,
    /// It speaks for many, so it has no limit of its own.
    proxy: Option<IpAddr>,
    /// The oldest first.
    strangers: Mutex<Vec<(IpAddr, watch::Sender<Status>)>>,
    /// Each address guesses in a queue of its own.
    queues: Mutex<HashMap<IpAddr, Arc<tokio::sync::Mutex<()>>>>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Status {
    Stranger,
    Guest,
    TurnedOut,
}

/// One connection's leave to stay.
#[derive(Clone)]
pub struct Pass {
    pub address: IpAddr,
    expires: Instant,
    sender: watch::Sender<Status>,
    status: watch::Receiver<Status>,
}

impl Default for Door {
    fn default() -> Self {
        Self::new(limits::STRANGERS, None)
    }
}

impl Door {
    pub fn new(most_strangers: usize, proxy: Option<IpAddr>) -> Self {
        Self { most_strangers, proxy, strangers: Mutex::default(), queues: Mutex::default() }
    }

    /// Past a limit it is the oldest stranger who goes, so idle connections cannot lock a guest out.
    pub fn enter(&self, address: IpAddr) -> Pass {
        let mut strangers = lock(&self.strangers);
        strangers.retain(|(_, status)| !status.is_closed() && *status.borrow() == Status::Stranger);
        let neighbours: Vec<usize> = (0..strangers.len()).filter(|&at| strangers[at].0 == address).collect();
        if neighbours.len() >= limits::STRANGERS_PER_ADDRESS && Some(address) != self.proxy {
            strangers.remove(neighbours[0]).1.send_replace(Status::TurnedOut);
        } else if strangers.len() >= self.most_strangers {
            strangers.remove(0).1.send_replace(Status::TurnedOut);
        }
        let (sender, status) = watch::channel(Status::Stranger);
        strangers.push((address, sender.clone()));
        Pass { address, expires: Instant::now() + limits::STRANGER_LIFE, sender, status }
    }

    pub async fn check_code(&self, pass: &Pass, code: &str, typed: &str) -> Result<(), Refusal> {
        self.guess(pass, || is_same_code(code, typed).then_some(())).await
    }

    /// A right code waits its turn too, or the wait itself would give the answer away.
    pub async fn guess<T>(&self, pass: &Pass, look_up: impl FnOnce() -> Option<T>) -> Result<T, Refusal> {
        let queue = {
            let mut queues = lock(&self.queues);
            queues.retain(|_, queue| Arc::strong_count(queue) > 1);
            queues.entry(pass.address).or_default().clone()
        };
        let turn = timeout(limits::LONGEST_WAIT_TO_GUESS, queue.lock_owned()).await;
        let turn = turn.map_err(|_| Refusal::TooManyGuesses)?;
        if let Some(found) = look_up() {
            return Ok(found);
        }
        // In a task of its own, so that ending the connection does not end the pause.
        let pause = tokio::spawn(async move {
            sleep(limits::WRONG_CODE_PAUSE).await;
            drop(turn);
        });
        let _ = pause.await;
        Err(Refusal::WrongCode)
    }
}

impl Pass {
    pub fn make_guest(&self) {
        self.sender.send_replace(Status::Guest);
    }

    /// Ends when the connection must. For a guest it never does.
    pub async fn revoked(mut self) {
        let _ = timeout_at(self.expires, self.status.wait_for(|&status| status != Status::Stranger)).await;
        if *self.status.borrow() == Status::Guest {
            std::future::pending().await
        }
    }
}
