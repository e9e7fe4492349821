//! What a hall's owner chooses, and the limits that they do not. `docs/serving.md` states them.

use std::net::{IpAddr, Ipv6Addr, SocketAddr};
use std::path::PathBuf;
use std::time::Duration;

use crate::tickets::CODE_LETTERS;

/// The first letter may be known. The other eleven hold 47 bits.
pub const CODE_LENGTH: usize = 12;
/// Connections that have no table yet.
const STRANGERS: usize = 2048;
/// For saves, and for the program itself.
const SPARE_FILES: usize = 128;

/// Takes a line for the owner. It never holds a token, a code, a name or dice.
pub type Log = fn(&str);

pub struct HallSettings {
    pub data: PathBuf,
    pub listen: SocketAddr,
    pub proxy: Option<IpAddr>,
    /// Those with which a code may begin.
    pub letters: Option<String>,
    /// After a table's last change.
    pub keep: Duration,
    pub tables: usize,
    /// In a day.
    pub tables_per_address: usize,
    pub connections: usize,
    pub connections_per_address: usize,
    pub log: Log,
}

impl HallSettings {
    /// Sockets must never take the files that saves need.
    pub(super) fn checked(mut self) -> Result<Self, String> {
        self.proxy = self.proxy.map(|proxy| proxy.to_canonical());
        self.letters = self.letters.map(|letters| letters.to_ascii_uppercase());
        if self.initials().is_empty() || !self.initials().iter().all(|it| CODE_LETTERS.contains(it)) {
            return Err(format!("--letters takes some of {}", String::from_utf8_lossy(CODE_LETTERS)));
        }
        let wanted = self.connections + self.most_strangers() + SPARE_FILES;
        let allowed = system::resources::allow_open_files(wanted);
        if allowed < wanted {
            let sockets = allowed.saturating_sub(SPARE_FILES);
            self.connections = (sockets / 2).max(sockets.saturating_sub(STRANGERS)).min(self.connections);
            (self.log)(&format!("{allowed} open files allow only {} connections", self.connections));
        }
        Ok(self)
    }

    pub(super) fn initials(&self) -> &[u8] {
        self.letters.as_ref().map_or(CODE_LETTERS, String::as_bytes)
    }

    pub(super) fn most_strangers(&self) -> usize {
        // A browser opens several connections for the page's files.
        self.connections.clamp(SPARE_FILES / 2, STRANGERS)
    }

    /// The address that the limits count. One IPv6 customer has a whole /56.
    pub(super) fn payer(&self, address: IpAddr) -> IpAddr {
        match address.to_canonical() {
            IpAddr::V6(long) if Some(long.into()) != self.proxy => {
                Ipv6Addr::from_bits(long.to_bits() >> 72 << 72).into()
            }
            address => address,
        }
    }
}
