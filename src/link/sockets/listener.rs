//! The host's port. Anyone may call it, so a caller gets little time and room until it shows the code.

use std::io::{self, ErrorKind};
use std::net::{IpAddr, Shutdown, TcpListener, TcpStream};
use std::sync::mpsc::{self, RecvTimeoutError, Sender};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use super::noise::{self, FIRST_FRAME_BYTES};
use super::{Arrival, Reporter};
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

/// A caller who has yet to show the code.
struct Stranger {
    stream: TcpStream,
    from: IpAddr,
    since: Instant,
    /// It starts once the first frame is here, so a silent caller costs no thread.
    handshake: Option<JoinHandle<()>>,
}

impl Listener {
    pub(super) fn start(socket: TcpListener, code: Code, reporter: Reporter) -> io::Result<Self> {
        socket.set_nonblocking(true)?;
        let (stop, stopped) = mpsc::channel();
        let thread = thread::Builder::new().spawn(move || {
            let mut strangers: Vec<Stranger> = Vec::new();
            while stopped.recv_timeout(PAUSE) == Err(RecvTimeoutError::Timeout) {
                let calls = socket.incoming().take(MOST_STRANGERS).map_while(Result::ok);
                for stranger in calls.filter_map(|stream| Stranger::new(stream).ok()) {
                    make_room(&mut strangers);
                    strangers.push(stranger);
                }
                strangers.retain_mut(|it| it.answer(code, &reporter).is_ok() && it.may_stay());
            }
        })?;
        Ok(Self { stop, thread: Some(thread) })
    }
}

impl Drop for Listener {
    fn drop(&mut self) {
        let _ = self.stop.send(());
        if let Some(thread) = self.thread.take() {
            let _ = thread.join();
        }
    }
}

impl Stranger {
    fn new(stream: TcpStream) -> io::Result<Self> {
        stream.set_nonblocking(true)?;
        Ok(Self { from: stream.peer_addr()?.ip(), stream, since: Instant::now(), handshake: None })
    }

    /// Starts the handshake, if it is time for that.
    fn answer(&mut self, code: Code, reporter: &Reporter) -> io::Result<()> {
        if self.handshake.is_some() {
            return Ok(());
        }
        match self.stream.peek(&mut [0; FIRST_FRAME_BYTES]).map_err(|error| error.kind()) {
            Ok(1..FIRST_FRAME_BYTES) | Err(ErrorKind::WouldBlock) => return Ok(()),
            _ => self.stream.set_nonblocking(false)?,
        }
        let (stream, reporter) = (self.stream.try_clone()?, reporter.clone());
        self.handshake = Some(thread::Builder::new().spawn(move || {
            if let Ok(friend) = noise::answer(stream, code) {
                reporter.report(Arrival::Friend(friend));
            }
        })?);
        Ok(())
    }

    fn is_done(&self) -> bool {
        self.handshake.as_ref().is_some_and(JoinHandle::is_finished)
    }

    fn may_stay(&self) -> bool {
        !self.is_done() && self.since.elapsed() < LONGEST_HANDSHAKE
    }
}

impl Drop for Stranger {
    fn drop(&mut self) {
        if !self.is_done() {
            let _ = self.stream.shutdown(Shutdown::Both);
        }
    }
}

/// Turning the newest away would let silent callers keep the friend out. So the oldest goes, from
/// the machine that has the most.
fn make_room(strangers: &mut Vec<Stranger>) {
    let alike = |to: &Stranger| strangers.iter().filter(|other| other.from == to.from).count();
    let most = strangers.iter().map(alike).max();
    if strangers.len() >= MOST_STRANGERS
        && let Some(oldest) = strangers.iter().position(|stranger| Some(alike(stranger)) == most)
    {
        strangers.remove(oldest);
    }
}
