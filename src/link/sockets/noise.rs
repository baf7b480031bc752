//! The handshake, and the encrypted frames that follow it. All the cryptography is `snow`'s.

use std::io::{self, ErrorKind, Read, Write};
use std::net::{Shutdown, TcpStream};
use std::sync::Arc;
use std::time::Duration;

use snow::{Builder, HandshakeState, StatelessTransportState};

use crate::play::Code;

const PATTERN: &str = "Noise_NNpsk0_25519_ChaChaPoly_BLAKE2s";
const PROLOGUE: &[u8] = b"tictactoe";
/// What encryption adds to a message.
const TAG_BYTES: usize = 16;
/// A public key, and the tag of an empty message.
const HANDSHAKE_BYTES: usize = 32 + TAG_BYTES;
/// With its length before it.
pub(super) const FIRST_FRAME_BYTES: usize = 2 + HANDSHAKE_BYTES;
/// After this long with nothing read, or with nothing taken of what we write, the link has dropped.
const LONGEST_SILENCE: Duration = Duration::from_secs(6);

pub(in crate::link) struct Handshaken {
    pub(in crate::link) incoming: Encrypted,
    pub(in crate::link) outgoing: Encrypted,
}

/// One direction of a connection.
pub(in crate::link) struct Encrypted {
    stream: TcpStream,
    cipher: Arc<StatelessTransportState>,
    frames: u64,
}

pub(in crate::link) fn call(mut stream: TcpStream, code: Code) -> io::Result<Handshaken> {
    let mut handshake = prepare(&stream, code, |builder| builder.build_initiator())?;
    write_handshake(&mut stream, &mut handshake)?;
    read_handshake(&mut stream, &mut handshake)?;
    let mut both = split(stream, handshake)?;
    both.outgoing.send(&[])?;
    Ok(both)
}

/// It writes nothing to a caller who lacks the code.
pub(in crate::link) fn answer(mut stream: TcpStream, code: Code) -> io::Result<Handshaken> {
    let mut handshake = prepare(&stream, code, |builder| builder.build_responder())?;
    read_handshake(&mut stream, &mut handshake)?;
    write_handshake(&mut stream, &mut handshake)?;
    let mut both = split(stream, handshake)?;
    // Anyone could repeat a first frame that they have overheard, but not go on from it.
    both.incoming.receive(0)?;
    Ok(both)
}

impl Encrypted {
    pub(in crate::link) fn send(&mut self, message: &[u8]) -> io::Result<()> {
        let mut frame = vec![0; message.len() + TAG_BYTES];
        self.cipher.write_message(self.frames, message, &mut frame).map_err(not_authentic)?;
        self.frames += 1;
        write_frame(&mut self.stream, &frame)
    }

    pub(in crate::link) fn receive(&mut self, most_bytes: usize) -> io::Result<Vec<u8>> {
        let frame = read_frame(&mut self.stream, most_bytes + TAG_BYTES)?;
        let mut message = vec![0; frame.len()];
        let length = self.cipher.read_message(self.frames, &frame, &mut message);
        message.truncate(length.map_err(not_authentic)?);
        self.frames += 1;
        Ok(message)
    }

    pub(super) fn shut_down(&self, how: Shutdown) {
        let _ = self.stream.shutdown(how);
    }
}

fn prepare(
    stream: &TcpStream,
    code: Code,
    build: fn(Builder) -> Result<HandshakeState, snow::Error>,
) -> io::Result<HandshakeState> {
    stream.set_nodelay(true)?;
    stream.set_read_timeout(Some(LONGEST_SILENCE))?;
    stream.set_write_timeout(Some(LONGEST_SILENCE))?;
    let key = code.key();
    let built = || build(Builder::new(PATTERN.parse()?).prologue(PROLOGUE)?.psk(0, &key)?);
    built().map_err(not_authentic)
}

fn write_handshake(stream: &mut TcpStream, handshake: &mut HandshakeState) -> io::Result<()> {
    let mut frame = [0; HANDSHAKE_BYTES];
    handshake.write_message(&[], &mut frame).map_err(not_authentic)?;
    write_frame(stream, &frame)
}

fn read_handshake(stream: &mut TcpStream, handshake: &mut HandshakeState) -> io::Result<()> {
    let frame = read_frame(stream, HANDSHAKE_BYTES)?;
    handshake.read_message(&frame, &mut []).map(drop).map_err(not_authentic)
}

fn split(stream: TcpStream, handshake: HandshakeState) -> io::Result<Handshaken> {
    let cipher = Arc::new(handshake.into_stateless_transport_mode().map_err(not_authentic)?);
    let one_way = |stream| Encrypted { stream, cipher: Arc::clone(&cipher), frames: 0 };
    Ok(Handshaken { incoming: one_way(stream.try_clone()?), outgoing: one_way(stream) })
}

fn write_frame(stream: &mut TcpStream, frame: &[u8]) -> io::Result<()> {
    let length = u16::try_from(frame.len()).or(Err(ErrorKind::FileTooLarge))?;
    stream.write_all(&[&length.to_be_bytes(), frame].concat())
}

fn read_frame(stream: &mut TcpStream, most_bytes: usize) -> io::Result<Vec<u8>> {
    let mut length = [0; 2];
    stream.read_exact(&mut length)?;
    let length = usize::from(u16::from_be_bytes(length));
    if length > most_bytes {
        return Err(ErrorKind::FileTooLarge.into());
    }
    let mut frame = vec![0; length];
    stream.read_exact(&mut frame).map(|()| frame)
}

fn not_authentic(_: snow::Error) -> io::Error {
    ErrorKind::InvalidData.into()
}
