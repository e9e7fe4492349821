//! A server's address or a table's link, as a person types or pastes it.

use std::fmt;
use std::net::IpAddr;

use axum::http::uri::Authority;
use serde::{Deserialize, Serialize};
use text::tr;

const LONGEST_CODE: usize = 32;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Link {
    is_secure: bool,
    /// With any port.
    host: String,
    pub code: Option<String>,
}

impl Link {
    /// Without a scheme it is `https`, except for a port on one's own network, as a window shows it.
    /// `code` serves where the link has none.
    pub fn read(typed: &str, code: &str) -> Result<Self, String> {
        let (address, own_code) = typed.trim().split_once('#').unwrap_or((typed.trim(), ""));
        let (scheme, rest) = address.split_once("://").unwrap_or(("", address));
        let host = rest.split(['/', '?']).next().unwrap_or_default().to_ascii_lowercase();
        let authority =
            host.parse::<Authority>().ok().filter(|it| !it.host().is_empty() && !host.contains('@'));
        let (authority, is_secure) = match (authority, scheme.to_ascii_lowercase().as_str()) {
            (Some(authority), "") if is_plain(&authority) => (authority, false),
            (Some(authority), "" | "https" | "wss") => (authority, true),
            (Some(authority), "http" | "ws") => (authority, false),
            _ => return Err(tr!("Type a server's address, or paste a table's link.")),
        };
        if !is_secure && !is_at_home(authority.host()) {
            return Err(tr!(
                "Beyond your own network the address needs https, or others could read your dice."
            ));
        }
        let code =
            if own_code.is_empty() { code } else { own_code }.replace([' ', '-'], "").to_ascii_uppercase();
        if code.len() > LONGEST_CODE || !code.bytes().all(|letter| letter.is_ascii_uppercase()) {
            return Err(tr!("A table's code has only letters."));
        }
        Ok(Self { is_secure, host, code: Some(code).filter(|code| !code.is_empty()) })
    }

    /// Without the code.
    pub fn server(&self) -> String {
        let is_usual = self.host.parse().is_ok_and(|it| is_plain(&it) != self.is_secure);
        let scheme = if self.is_secure { "https://" } else { "http://" };
        format!("{}{}", if is_usual { "" } else { scheme }, self.host)
    }

    /// A proxy finds the table's server by the code's first letter.
    pub(super) fn socket(&self) -> String {
        let letter = self.code.as_ref().and_then(|code| code.get(..1)).map(|letter| format!("?t={letter}"));
        format!(
            "{}://{}/socket{}",
            if self.is_secure { "wss" } else { "ws" },
            self.host,
            letter.unwrap_or_default()
        )
    }
}

impl fmt::Display for Link {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let scheme = if self.is_secure { "https" } else { "http" };
        write!(f, "{scheme}://{}/#{}", self.host, self.code.as_deref().unwrap_or_default())
    }
}

fn is_plain(authority: &Authority) -> bool {
    is_at_home(authority.host()) && authority.port_u16().is_some_and(|port| port != 443)
}

fn is_at_home(host: &str) -> bool {
    match host.trim_matches(['[', ']']).parse() {
        Ok(IpAddr::V4(address)) => address.is_loopback() || address.is_private() || address.is_link_local(),
        Ok(IpAddr::V6(address)) => address.is_loopback() || address.is_unique_local(),
        Err(_) => host == "localhost" || host.ends_with(".local"),
    }
}

#[cfg(test)]
mod tests {
    use super::Link;

    #[test]
    fn an_address_or_a_link_is_read_as_people_write_it() {
        for (typed, code, socket, link) in [
            (" Dice.example ", "", "wss://dice.example/socket", "https://dice.example/#"),
            (
                "dice.example:8443/",
                "bcd-fgh",
                "wss://dice.example:8443/socket?t=B",
                "https://dice.example:8443/#BCDFGH",
            ),
            (
                "HTTPS://dice.example/?x#XZ",
                "BCD",
                "wss://dice.example/socket?t=X",
                "https://dice.example/#XZ",
            ),
            ("127.0.0.1:7776", "", "ws://127.0.0.1:7776/socket", "http://127.0.0.1:7776/#"),
            ("https://den.local:8443", "", "wss://den.local:8443/socket", "https://den.local:8443/#"),
            (
                "http://192.168.1.5:7776/#BC",
                "",
                "ws://192.168.1.5:7776/socket?t=B",
                "http://192.168.1.5:7776/#BC",
            ),
        ] {
            let read = Link::read(typed, code).unwrap();
            assert_eq!((read.socket().as_str(), read.to_string().as_str()), (socket, link));
            assert_eq!(Link::read(&read.server(), read.code.as_deref().unwrap_or_default()), Ok(read));
        }
    }

    #[test]
    fn what_is_no_address_or_would_send_dice_in_the_clear_is_refused() {
        for typed in ["", "two words", "ftp://dice.example", "me@dice.example", "dice.example#Ä1"] {
            assert!(Link::read(typed, "").is_err(), "{typed}");
        }
        for typed in ["http://dice.example", "ws://203.0.113.9"] {
            assert!(Link::read(typed, "").unwrap_err().contains("https"));
        }
    }
}
