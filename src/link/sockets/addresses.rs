//! The addresses at which a friend may reach this machine. They are read from its interfaces.

use std::net::{IpAddr, SocketAddr};

use if_addrs::Interface;

/// Loopback comes last. It serves a friend on the same machine, or at the end of a tunnel.
pub(super) fn worth_trying(listening: SocketAddr) -> impl Iterator<Item = SocketAddr> {
    let mut found = vec![listening.ip()];
    if listening.ip().is_unspecified() {
        found = of_interfaces(listening.is_ipv4());
        found.push(match listening {
            SocketAddr::V4(_) => std::net::Ipv4Addr::LOCALHOST.into(),
            SocketAddr::V6(_) => std::net::Ipv6Addr::LOCALHOST.into(),
        });
    }
    found.into_iter().map(move |ip| SocketAddr::new(ip, listening.port()))
}

fn of_interfaces(is_ipv4: bool) -> Vec<IpAddr> {
    let mut interfaces = if_addrs::get_if_addrs().unwrap_or_default();
    interfaces.retain(|it| it.ip().is_ipv4() == is_ipv4 && !it.is_loopback());
    // One that is not running may be about to, so it is better than none.
    if interfaces.iter().any(Interface::is_oper_up) {
        interfaces.retain(Interface::is_oper_up);
    }
    interfaces.iter().map(Interface::ip).collect()
}
