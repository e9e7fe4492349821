use std::net::{Ipv4Addr, SocketAddr, TcpListener};

#[cfg(unix)]
use if_addrs::{IfAddr, IfOperStatus, Ifv4Addr, Interface};

use super::Table;
use crate::address::{USUAL_PORT, bind_first, candidates, home_first};
use crate::{Server, qr_modules};

fn ranked(interfaces: &[(&str, &str)]) -> Vec<String> {
    let interfaces: Vec<_> = interfaces.iter().map(|&(name, ip)| (name, ip.parse().unwrap())).collect();
    home_first(&interfaces).iter().map(Ipv4Addr::to_string).collect()
}

#[test]
fn the_home_network_comes_first_and_the_others_can_be_chosen() {
    let linux = [
        ("lo", "127.0.0.1"),
        ("docker0", "172.17.0.1"),
        ("virbr0", "192.168.122.1"),
        ("eth1", "169.254.3.4"),
        ("tailscale0", "100.101.2.3"),
        ("wlp2s0", "fe80::1"),
        ("wlp2s0", "10.0.0.7"),
    ];
    assert_eq!(ranked(&linux), ["10.0.0.7", "192.168.122.1", "172.17.0.1", "100.101.2.3", "169.254.3.4"]);
    let windows =
        [("vEthernet (WSL)", "192.168.80.1"), ("Ethernet 2", "192.168.56.1"), ("Wi-Fi", "172.20.10.2")];
    assert_eq!(ranked(&windows)[0], "172.20.10.2");
    assert_eq!(
        ranked(&[("utun3", "10.8.0.2"), ("en5", "10.1.1.1"), ("en0", "192.168.1.20")])[0],
        "192.168.1.20"
    );
    assert_eq!(ranked(&[("lo", "127.0.0.1")]), ["127.0.0.1"]);
}

#[test]
fn the_saved_port_is_tried_then_the_usual_one_then_any() {
    let ports = |listen: Option<&str>, saved| -> Vec<u16> {
        candidates(listen.map(|listen| listen.parse().unwrap()), saved).iter().map(SocketAddr::port).collect()
    };
    assert_eq!(ports(None, None), [USUAL_PORT, 0]);
    assert_eq!(ports(None, Some(4000)), [4000, USUAL_PORT, 0]);
    assert_eq!(ports(Some("127.0.0.1:0"), Some(4000)), [4000, 0]);
    assert_eq!(ports(Some("127.0.0.1:5000"), Some(4000)), [5000]);
}

#[test]
fn a_taken_port_is_passed_over_unless_it_was_asked_for() {
    let holder = TcpListener::bind("127.0.0.1:0").unwrap();
    let taken = holder.local_addr().unwrap();
    let found = bind_first(&candidates(Some((taken.ip(), 0).into()), Some(taken.port()))).unwrap();
    assert_ne!(found.local_addr().unwrap(), taken);
    assert!(Server::open(Some(taken), None, |_| {}).is_err());
}

#[test]
fn a_picture_of_the_qr_code_reads_as_the_address_and_the_code() {
    let table = Table::open(None);
    let modules = qr_modules(&table.server.url(table.address()));
    let (side, shade) = (modules.len() * 4, |x: usize, y: usize| if modules[y / 4][x / 4] { 0 } else { 255 });
    let mut picture = rqrr::PreparedImage::prepare_from_greyscale(side, side, shade);
    let (_, text) = picture.detect_grids()[0].decode().unwrap();
    assert_eq!(text, format!("http://{}/#{}", table.address(), table.server.code()));
}

#[cfg(unix)]
#[test]
fn an_unplugged_port_is_not_offered() {
    let interface = |ip: [u8; 4], oper_status| Interface {
        name: "eth0".into(),
        addr: IfAddr::V4(Ifv4Addr {
            ip: ip.into(),
            netmask: Ipv4Addr::BROADCAST,
            prefixlen: 32,
            broadcast: None,
        }),
        index: None,
        oper_status,
        is_p2p: false,
        mac_addr: None,
    };
    let found =
        [interface([192, 168, 1, 2], IfOperStatus::Unknown), interface([10, 0, 0, 7], IfOperStatus::Up)];
    assert_eq!(crate::address::working(&found), [Ipv4Addr::new(10, 0, 0, 7)]);
}

#[test]
fn a_change_of_address_is_found_and_reported() {
    let table = Table::open(None);
    let real = table.address();
    *engine::host::lock(&table.server.board.addresses) = vec![([127, 0, 0, 9], real.port()).into()];
    table.changes.recv_timeout(super::PATIENCE).unwrap();
    assert_eq!(table.server.addresses(), [real]);
}
