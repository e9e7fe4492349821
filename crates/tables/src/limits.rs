//! Every limit of a room and its server. `docs/socket.md` states them.

use std::time::{Duration, Instant};

use engine::seat::Seat;

/// Of a guest's message. A view can be longer.
pub const MESSAGE_BYTES: usize = 4 << 10;
pub const REQUEST_BYTES: usize = 16 << 10;

/// Connections that have shown neither the code nor a token.
pub const STRANGERS: usize = 128;
/// A whole table may load the page through one router, and a browser opens six connections and a socket.
pub const STRANGERS_PER_ADDRESS: usize = 8 * Seat::ALL.len();
pub const STRANGER_LIFE: Duration = Duration::from_secs(20);

/// How long a wrong code holds up every guess from its address.
pub const WRONG_CODE_PAUSE: Duration = Duration::from_millis(500);
pub const LONGEST_WAIT_TO_GUESS: Duration = Duration::from_secs(3);

/// Requests for a seat that wait for the host's answer.
pub const REQUESTS: usize = Seat::ALL.len();
pub const REQUEST_LIFE: Duration = Duration::from_secs(180);

pub const LOOK_AT_NETWORK_EVERY: Duration = Duration::from_secs(2);
pub const PING_EVERY: Duration = Duration::from_secs(2);
/// Counted in pings that got no answer, so that a host that was itself asleep blames nobody.
pub const PINGS_UNTIL_AWAY: u32 = 3;
pub const PINGS_UNTIL_CUT: u32 = 30;

/// For a guest who does not read.
pub const LONGEST_SEND: Duration = Duration::from_secs(5);
pub const UNSENT_MESSAGES: usize = 1024;
/// How long a closing table waits for its last words to leave.
pub const LAST_WORDS: Duration = Duration::from_millis(200);

const BURST: f64 = 200.0;
const MESSAGES_PER_SECOND: f64 = 50.0;

/// How many more messages a connection may send.
pub struct Allowance {
    left: f64,
    counted: Instant,
}

impl Allowance {
    pub fn full(now: Instant) -> Self {
        Self { left: BURST, counted: now }
    }

    pub fn take(&mut self, now: Instant) -> bool {
        let earned = now.saturating_duration_since(self.counted).as_secs_f64() * MESSAGES_PER_SECOND;
        *self = Self { left: (self.left + earned).min(BURST) - 1.0, counted: now };
        self.left >= 0.0
    }
}
