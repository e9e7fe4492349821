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
/// After an error such as running out of files, which would otherwise repeat at once.
pub const PAUSE_AFTER_ERROR: Duration = Duration::from_millis(100);

/// Browsers that only show the table.
pub const SCREENS: usize = 4;
/// A leader who reloads their page keeps the lead.
pub const LEADER_AWAY: Duration = Duration::from_secs(2);

#[derive(Clone, Copy)]
pub struct Rate {
    pub burst: f64,
    pub per_second: f64,
}

/// Of a connection.
pub const MESSAGES: Rate = Rate { burst: 200.0, per_second: 50.0 };
/// Of a guest, whichever connection they use.
pub const GUESSES: Rate = Rate { burst: 5.0, per_second: 2.0 };
pub const REACTIONS: Rate = Rate { burst: 3.0, per_second: 1.0 };
pub const ORDERS: Rate = Rate { burst: 40.0, per_second: 5.0 };
pub const RECORDS: Rate = Rate { burst: 5.0, per_second: 0.5 };

/// What has been used of a [`Rate`].
#[derive(Clone, Copy, Default)]
pub struct Allowance {
    used: f64,
    counted: Option<Instant>,
}

impl Allowance {
    pub fn take(&mut self, rate: Rate, now: Instant) -> bool {
        let passed = now.saturating_duration_since(self.counted.replace(now).unwrap_or(now));
        self.used = (self.used - passed.as_secs_f64() * rate.per_second).max(0.0);
        let is_allowed = self.used + 1.0 <= rate.burst;
        self.used += f64::from(u8::from(is_allowed));
        is_allowed
    }
}
