//! What each address, and all together, have used: connections, tables, messages and processor time.

use std::collections::HashMap;
use std::net::IpAddr;
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use engine::host::lock;

use super::settings::HallSettings;
use crate::limits::Rate;
use crate::message::Refusal;

const DAY: Duration = Duration::from_secs(24 * 3600);
const MESSAGES: Rate = Rate { burst: 5000.0, per_second: 1000.0 };
/// In seconds of one core.
const TIME: Rate = Rate { burst: 20.0, per_second: 0.25 };
/// For each core.
const TIME_IN_ALL: Rate = Rate { burst: 10.0, per_second: 0.7 };
/// Until a server that is no longer busy takes new tables again, however long it was busy.
const LONGEST_RECOVERY: Duration = Duration::from_secs(10);

/// Unlike an allowance it can be overdrawn, since work has no price until it is done.
#[derive(Clone, Copy, Default)]
struct Debt {
    paid_at: Option<Instant>,
}

impl Debt {
    fn add(&mut self, amount: f64, rate: Rate, now: Instant) {
        let from = self.paid_at.map_or(now, |paid_at| paid_at.max(now));
        self.paid_at = Some(from + Duration::from_secs_f64(amount / rate.per_second));
    }

    /// How long until it is within the burst again.
    fn excess(self, rate: Rate, now: Instant) -> Duration {
        let owed = self.paid_at.map_or(Duration::ZERO, |paid_at| paid_at.saturating_duration_since(now));
        owed.saturating_sub(Duration::from_secs_f64(rate.burst / rate.per_second))
    }
}

#[derive(Default)]
struct Usage {
    connections: usize,
    /// When each of the last day's tables was opened.
    tables: Vec<Instant>,
    messages: Debt,
    time: Debt,
}

pub struct Meter {
    all: Mutex<Usage>,
    addresses: Mutex<HashMap<IpAddr, Arc<Mutex<Usage>>>>,
    connections: usize,
    connections_per_address: usize,
    tables_per_address: usize,
    cores: f64,
}

/// One address's.
#[derive(Clone)]
pub struct Account {
    meter: Arc<Meter>,
    usage: Arc<Mutex<Usage>>,
}

/// Counts as a connection until it is dropped.
pub struct Admission(pub Account);

impl Meter {
    pub fn new(settings: &HallSettings) -> Self {
        let &HallSettings { connections, connections_per_address, tables_per_address, .. } = settings;
        let cores = std::thread::available_parallelism().map_or(1, usize::from) as f64;
        let (all, addresses) = Default::default();
        Self { all, addresses, connections, connections_per_address, tables_per_address, cores }
    }

    pub fn account(self: &Arc<Self>, address: IpAddr) -> Account {
        Account { meter: self.clone(), usage: lock(&self.addresses).entry(address).or_default().clone() }
    }

    pub fn admit(self: &Arc<Self>, address: IpAddr) -> Result<Admission, Refusal> {
        let account = self.account(address);
        let (mut own, mut all) = (lock(&account.usage), lock(&self.all));
        if own.connections >= self.connections_per_address {
            return Err(Refusal::TooManyConnections);
        } else if all.connections >= self.connections {
            return Err(Refusal::ServerFull);
        }
        own.connections += 1;
        all.connections += 1;
        Ok(Admission(account.clone()))
    }

    pub fn connections(&self) -> usize {
        lock(&self.all).connections
    }

    pub fn charge(&self, time: Duration) {
        let (now, mut all) = (Instant::now(), lock(&self.all));
        all.time.add(time.as_secs_f64() / self.cores, TIME_IN_ALL, now);
        let forgiven = all.time.excess(TIME_IN_ALL, now).saturating_sub(LONGEST_RECOVERY);
        all.time.paid_at = all.time.paid_at.map(|paid_at| paid_at - forgiven);
    }

    /// Forgets the addresses that owe nothing.
    pub fn sweep(&self) {
        let now = Instant::now();
        lock(&self.addresses).retain(|_, shared| {
            let mut usage = lock(shared);
            usage.tables.retain(|&opened| now - opened < DAY);
            let owes = [usage.messages, usage.time].iter().any(|debt| debt.paid_at > Some(now));
            Arc::strong_count(shared) > 1 || owes || !usage.tables.is_empty()
        });
    }
}

impl Account {
    pub fn count_message(&self) {
        lock(&self.usage).messages.add(1.0, MESSAGES, Instant::now());
    }

    /// A request over HTTP counts as a message, unless it is refused.
    pub fn take_request(&self) -> bool {
        let is_allowed = lock(&self.usage).messages.excess(MESSAGES, Instant::now()).is_zero();
        is_allowed.then(|| self.count_message()).is_some()
    }

    /// Does a room's work at this address's cost.
    pub fn pay_for<T>(&self, job: impl FnOnce() -> T) -> T {
        let (outcome, used) = system::resources::timed(job);
        self.meter.charge(used);
        self.charge(used);
        outcome
    }

    pub fn charge(&self, time: Duration) {
        lock(&self.usage).time.add(time.as_secs_f64(), TIME, Instant::now());
    }

    /// How long its messages and its tables' computers must wait.
    pub fn delay(&self) -> Duration {
        let (usage, now) = (lock(&self.usage), Instant::now());
        usage.messages.excess(MESSAGES, now).max(usage.time.excess(TIME, now))
    }

    /// For what nobody's match waits for. Half of the burst is kept for play.
    pub fn has_time_to_spare(&self) -> bool {
        lock(&self.usage).time.excess(Rate { burst: TIME.burst / 2.0, ..TIME }, Instant::now()).is_zero()
    }

    pub fn may_open_table(&self) -> Result<(), Refusal> {
        if lock(&self.usage).tables.len() >= self.meter.tables_per_address {
            Err(Refusal::TooManyTables)
        } else if !self.has_time_to_spare() {
            Err(Refusal::Busy)
        } else if !lock(&self.meter.all).time.excess(TIME_IN_ALL, Instant::now()).is_zero() {
            Err(Refusal::ServerFull)
        } else {
            Ok(())
        }
    }

    pub fn count_table(&self) {
        lock(&self.usage).tables.push(Instant::now());
    }
}

impl Drop for Admission {
    fn drop(&mut self) {
        lock(&self.0.usage).connections -= 1;
        lock(&self.0.meter.all).connections -= 1;
    }
}
