//! Where to listen, and which of the machine's addresses a phone is likely to reach.

use std::io;
use std::net::{IpAddr, Ipv4Addr, SocketAddr, TcpListener};

/// The number of ways that five dice can fall. A firewall needs a port that stays the same.
pub const USUAL_PORT: u16 = 7776;

/// Parts of the names that VPNs, containers and virtual machines give their interfaces.
const VIRTUAL: &str = "tun tap wg ppp ipsec vpn wireguard tailscale zerotier zt nordlynx hamachi \
    docker podman br- bridge veth virbr lxc lxd incus cni flannel vbox virtual vmnet vmware wsl";

/// What to try, in order.
pub fn candidates(listen: Option<SocketAddr>, saved_port: Option<u16>) -> Vec<SocketAddr> {
    let (ip, ports) = match listen {
        Some(fixed) if fixed.port() != 0 => return vec![fixed],
        Some(any_port) => (any_port.ip(), [saved_port, None, Some(0)]),
        None => (Ipv4Addr::UNSPECIFIED.into(), [saved_port, Some(USUAL_PORT), Some(0)]),
    };
    ports.into_iter().flatten().map(|port| SocketAddr::new(ip, port)).collect()
}

pub fn bind_first(candidates: &[SocketAddr]) -> io::Result<TcpListener> {
    TcpListener::bind(candidates)
}

pub fn reachable(listening: SocketAddr) -> Vec<SocketAddr> {
    if !listening.ip().is_unspecified() {
        return vec![listening];
    }
    let working = working(&if_addrs::get_if_addrs().unwrap_or_default());
    working.into_iter().map(|ip| SocketAddr::new(ip.into(), listening.port())).collect()
}

/// An unplugged port keeps its fixed address, and on Linux and macOS its status is only "unknown".
pub fn working(interfaces: &[if_addrs::Interface]) -> Vec<Ipv4Addr> {
    let up = interfaces.iter().filter(|it| it.is_oper_up());
    home_first(&up.map(|it| (it.name.as_str(), it.ip())).collect::<Vec<_>>())
}

/// From each interface's name and address. IPv6 is left out: nobody could type it.
pub fn home_first(interfaces: &[(&str, IpAddr)]) -> Vec<Ipv4Addr> {
    let mut ranked = Vec::new();
    for &(name, ip) in interfaces {
        let IpAddr::V4(ip) = ip else { continue };
        if ip.is_loopback() || ranked.iter().any(|&(_, known)| known == ip) {
            continue;
        }
        let name = name.to_lowercase();
        let is_virtual = VIRTUAL.split_whitespace().any(|part| name.contains(part));
        let range = match ip.octets() {
            // VirtualBox's own network, which Windows names like a real one.
            [192, 168, 56, _] => 3,
            [192, 168, ..] => 0,
            [10, ..] => 1,
            _ if ip.is_private() => 2,
            _ => 4,
        };
        ranked.push(((ip.is_link_local(), is_virtual, range), ip));
    }
    ranked.sort_by_key(|&(rank, _)| rank);
    if ranked.is_empty() { vec![Ipv4Addr::LOCALHOST] } else { ranked.into_iter().map(|(_, ip)| ip).collect() }
}
