//! Real sockets, on the loopback address.

use std::io::{ErrorKind, Read, Write};
use std::net::{SocketAddr, TcpListener, TcpStream};
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;

use crate::link::sockets::{MOST_STRANGERS, noise};
use crate::link::{Cause, LinkCommand, LinkEvent, LinkMessage, MessageFault, Sockets};
use crate::play::{Endpoint, Invitation, Name};
use crate::testing::invitation;

/// Only a test that has failed takes this long.
const PATIENCE: Duration = Duration::from_secs(30);
const ANY_PORT: &str = "127.0.0.1:0";

struct End {
    sockets: Sockets,
    wakes: Receiver<()>,
}

impl End {
    fn after(command: LinkCommand) -> Self {
        let (wake, wakes) = mpsc::channel();
        let mut sockets = Sockets::new(move || wake.send(()).unwrap_or_default());
        sockets.carry_out(command);
        Self { sockets, wakes }
    }

    fn host() -> (Self, Invitation) {
        let mut host = Self::after(LinkCommand::HostAnew(ANY_PORT.parse().ok()));
        let LinkEvent::Listening(_, mut invitations) = host.next() else { panic!() };
        assert_eq!(invitations.len(), 1);
        (host, invitations.remove(0))
    }

    fn guest(invitation: &Invitation) -> Self {
        Self::after(LinkCommand::Open(Endpoint::Guest(invitation.clone())))
    }

    fn next(&mut self) -> LinkEvent {
        loop {
            self.wakes.recv_timeout(PATIENCE).unwrap();
            if let Some(event) = self.sockets.next_event() {
                return event;
            }
        }
    }

    #[track_caller]
    fn connects_to(&mut self, other: &mut Self) {
        assert_eq!([self.next(), other.next()], [LinkEvent::Connected, LinkEvent::Connected]);
    }
}

fn stranger(invitation: &Invitation) -> TcpStream {
    let stream = TcpStream::connect(&invitation.address).unwrap();
    stream.set_read_timeout(Some(PATIENCE)).unwrap();
    stream
}

/// What the host says before it hangs up.
fn all_that_is_said(mut stream: TcpStream) -> Vec<u8> {
    let mut said = Vec::new();
    let error = stream.read_to_end(&mut said).err().map(|error| error.kind());
    assert!(!matches!(error, Some(ErrorKind::WouldBlock | ErrorKind::TimedOut)), "it was kept on");
    said
}

#[test]
fn strangers_are_told_nothing_and_do_not_keep_the_friend_out() {
    let (mut host, real) = End::host();
    let mut strangers: Vec<TcpStream> = (0..3 * MOST_STRANGERS).map(|_| stranger(&real)).collect();
    for opening in [&b"GET / HTTP/1.1\r\n\r\n"[..], b"\x16\x03\x01\x02\x00", b"\0\0", b"\0\x30slow"]
    {
        strangers.push(stranger(&real));
        strangers.last_mut().unwrap().write_all(opening).unwrap();
    }
    let wrong = Invitation { code: invitation().code, ..real.clone() };
    assert_eq!(End::guest(&wrong).next(), LinkEvent::Down(Cause::NotAccepted));
    End::guest(&real).connects_to(&mut host);

    let is_kept_on = |stream: &&TcpStream| {
        stream.set_nonblocking(true).unwrap();
        let peeked = stream.peek(&mut [0]).map_err(|error| error.kind());
        stream.set_nonblocking(false).unwrap();
        peeked == Err(ErrorKind::WouldBlock)
    };
    assert!(strangers.iter().filter(is_kept_on).count() <= MOST_STRANGERS);
    assert!(strangers.into_iter().all(|stream| all_that_is_said(stream).is_empty()));
}

#[test]
fn what_is_overheard_can_be_neither_read_nor_used_again() {
    let ((mut host, real), tap) = (End::host(), TcpListener::bind(ANY_PORT).unwrap());
    let tapped = Invitation { address: tap.local_addr().unwrap().to_string(), ..real.clone() };
    let mut guest = End::guest(&tapped);
    let (mut from_guest, mut to_host, mut overheard) =
        (tap.accept().unwrap().0, stranger(&real), Vec::new());
    let mut pass_frame = |from: &mut TcpStream, to: &mut TcpStream| {
        let mut frame = vec![0; 2];
        from.read_exact(&mut frame).unwrap();
        frame.resize(2 + usize::from(frame[1]), 0);
        from.read_exact(&mut frame[2..]).and_then(|()| to.write_all(&frame)).unwrap();
        overheard.push(frame.clone());
        frame.len()
    };
    pass_frame(&mut from_guest, &mut to_host);
    pass_frame(&mut to_host, &mut from_guest);
    pass_frame(&mut from_guest, &mut to_host);
    guest.connects_to(&mut host);
    let hello = LinkMessage::Hello(Name::new("Wilhelmina").unwrap());
    guest.sockets.carry_out(LinkCommand::Send(hello.clone()));
    while pass_frame(&mut from_guest, &mut to_host) < hello.write().len() {}
    assert_eq!(host.next(), LinkEvent::Received(Ok(hello)));
    assert!(!String::from_utf8_lossy(&overheard.concat()).contains("Wilhelmina"));

    to_host.write_all(overheard.last().unwrap()).unwrap();
    assert_eq!(host.next(), LinkEvent::Down(Cause::Lost));
    let mut repeater = stranger(&real);
    overheard.remove(1);
    repeater.write_all(&overheard.concat()).unwrap();
    all_that_is_said(repeater);
    assert_eq!(host.sockets.next_event(), None);
}

#[test]
fn a_second_guest_is_turned_away_while_the_first_plays() {
    let (mut host, invitation) = End::host();
    let mut first = End::guest(&invitation);
    first.connects_to(&mut host);
    let mut second = End::guest(&invitation);
    assert_eq!(second.next(), LinkEvent::Connected);
    host.wakes.recv_timeout(PATIENCE).unwrap();
    assert_eq!(host.sockets.next_event(), None);
    assert_eq!(second.next(), LinkEvent::Received(Ok(LinkMessage::Taken)));
    drop((second, first));
    assert_eq!(host.next(), LinkEvent::Received(Ok(LinkMessage::Leaving)));
}

#[test]
fn a_message_over_the_limit_is_a_fault_and_silence_is_a_dropped_link() {
    let (mut host, invitation) = End::host();
    let mut friend = noise::call(stranger(&invitation), invitation.code).unwrap();
    for length in [LinkMessage::MOST_BYTES, LinkMessage::MOST_BYTES + 1] {
        friend.outgoing.send(&vec![b'['; length]).unwrap();
    }
    let faults = [MessageFault::Unreadable, MessageFault::TooLong]
        .map(|fault| LinkEvent::Received(Err(fault)));
    assert_eq!((host.next(), [host.next(), host.next()]), (LinkEvent::Connected, faults));

    host.sockets.carry_out(LinkCommand::HangUp);
    let _silent = noise::call(stranger(&invitation), invitation.code).unwrap();
    assert_eq!([host.next(), host.next()], [LinkEvent::Connected, LinkEvent::Down(Cause::Lost)]);
}

#[test]
fn the_port_closes_on_leaving_and_the_guest_calls_until_it_is_open_again() {
    let (mut host, invitation) = End::host();
    let address: SocketAddr = invitation.address.parse().unwrap();
    let reopen = LinkCommand::Open(Endpoint::Host { address, code: invitation.code });
    // Windows lets a second program bind a port that is in use.
    if cfg!(unix) {
        let in_use = LinkEvent::Down(Cause::CannotListen(ErrorKind::AddrInUse));
        assert_eq!(End::after(reopen.clone()).next(), in_use);
    }
    host.sockets.carry_out(LinkCommand::Close);
    let mut guest = End::guest(&invitation);
    assert_eq!(guest.next(), LinkEvent::Down(Cause::Refused));
    host.sockets.carry_out(reopen);
    assert!(matches!(host.next(), LinkEvent::Listening(_, same) if same == [invitation.clone()]));
    guest.connects_to(&mut host);
    assert_ne!(End::host().1.code, invitation.code);
}
