//! The host's port. Anyone may call it, so a caller gets little time and room until it shows the code.

use std::cmp::Reverse;
use std::io;
use std::net::{IpAddr, Shutdown, TcpListener, TcpStream};
use std::sync::mpsc::{self, RecvTimeoutError, Sender};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use super::{Arrival, Reporter, noise};
use crate::play::Code;

pub(in crate::link) const MOST_STRANGERS: usize = 16;
const LONGEST_HANDSHAKE: Duration = Duration::from_secs(5);
/// Nothing can interrupt `accept`, so the thread does not wait in it, and looks this often instead.
const PAUSE: Duration = Duration::from_millis(20);

/// Once it has been dropped, the port is closed.
pub(super) struct Listener {
    stop: Sender<()>,
    thread: Option<JoinHandle<()>>,
}

/// A caller whose handshake is under way, on a thread of its own.
struct Stranger {
    stream: TcpStream,
    from: IpAddr,
    since: Instant,
    handshake: JoinHandle<()>,
}

impl Listener {
    pub(super) fn start(socket: TcpListener, code: Code, reporter: Reporter) -> io::Result<Self> {
        socket.set_nonblocking(true)?;
        let (stop, stopped) = mpsc::channel();
        let thread = thread::Builder::new().spawn(move || {
            let mut strangers: Vec<Stranger> = Vec::new();
            while stopped.recv_timeout(PAUSE) == Err(RecvTimeoutError::Timeout) {
                strangers.retain(Stranger::may_stay);
                for stream in socket.incoming().take(MOST_STRANGERS).map_while(Result::ok) {
                    make_room(&mut strangers);
                    strangers.extend(Stranger::answer(stream, code, reporter.clone()));
                }
            }
        })?;
        Ok(Self { stop, thread: Some(thread) })
    }
}

impl Drop for Listener {
    fn drop(&mut self) {
        let _ = self.stop.send(());
        self.thread.take().map(JoinHandle::join);
    }
}

impl Stranger {
    fn answer(stream: TcpStream, code: Code, reporter: Reporter) -> io::Result<Self> {
        // Some systems hand the listener's mode down.
        stream.set_nonblocking(false)?;
        let (from, for_thread) = (stream.peer_addr()?.ip(), stream.try_clone()?);
        let handshake = thread::Builder::new().spawn(move || {
            if let Ok(friend) = noise::answer(for_thread, code) {
                reporter.report(Arrival::Friend(friend));
            }
        })?;
        Ok(Self { stream, from, since: Instant::now(), handshake })
    }

    fn may_stay(&self) -> bool {
        !self.handshake.is_finished() && self.since.elapsed() < LONGEST_HANDSHAKE
    }
}

impl Drop for Stranger {
    fn drop(&mut self) {
        if !self.handshake.is_finished() {
            let _ = self.stream.shutdown(Shutdown::Both);
        }
    }
}

/// Turning the newest away would let silent callers keep the friend out. So the oldest goes, from
/// the machine that has the most.
fn make_room(strangers: &mut Vec<Stranger>) {
    if strangers.len() >= MOST_STRANGERS {
        let alike = |to: &Stranger| strangers.iter().filter(|other| other.from == to.from).count();
        let to_go = (0..strangers.len()).min_by_key(|&index| Reverse(alike(&strangers[index])));
        to_go.map(|index| strangers.remove(index));
    }
}
