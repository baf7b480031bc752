//! The program on a pseudo-terminal, with an emulator to read its screen.

use std::io::{Read, Write};
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};

use portable_pty::{Child, CommandBuilder, ExitStatus, MasterPty, PtySize, native_pty_system};
use rustix::process::{Pid, Signal, kill_process};

use crate::home::{Home, PROGRAM};

/// Only a hung program takes this long.
pub const PATIENCE: Duration = Duration::from_secs(30);

pub struct Pty {
    master: Box<dyn MasterPty + Send>,
    keyboard: Box<dyn Write + Send>,
    child: Box<dyn Child + Send + Sync>,
    chunks: Receiver<Vec<u8>>,
    emulator: vt100::Parser,
    first_modes: String,
    pub output: Vec<u8>,
}

impl Pty {
    pub fn start(home: &Home, arguments: &[&str]) -> Self {
        Self::start_command(home, &[&[PROGRAM], arguments].concat())
    }

    pub fn start_command(home: &Home, words: &[&str]) -> Self {
        let pair = native_pty_system().openpty(PtySize::default()).unwrap();
        let first_modes = format!("{:?}", pair.master.get_termios());
        let mut command = CommandBuilder::from_argv(words.iter().map(Into::into).collect());
        command.env_clear();
        for (name, value) in home.variables() {
            command.env(name, value);
        }
        let child = pair.slave.spawn_command(command).unwrap();

        let (sender, chunks) = mpsc::channel();
        let mut reader = pair.master.try_clone_reader().unwrap();
        std::thread::spawn(move || {
            let mut chunk = [0; 4096];
            while let Ok(length @ 1..) = reader.read(&mut chunk) {
                let _ = sender.send(chunk[..length].to_vec());
            }
        });
        let keyboard = pair.master.take_writer().unwrap();
        let emulator = vt100::Parser::default();
        Self {
            master: pair.master,
            keyboard,
            child,
            chunks,
            emulator,
            first_modes,
            output: Vec::new(),
        }
    }

    pub fn send(&mut self, keys: &str) -> &mut Self {
        self.keyboard.write_all(keys.as_bytes()).unwrap();
        self
    }

    /// Waits for the answer to begin.
    pub fn send_and_read(&mut self, keys: &str) -> &mut Self {
        assert!(self.send(keys).read(), "no answer to {keys:?}");
        self
    }

    /// As a terminal does, this marks the text only if the program has asked for that.
    pub fn paste(&mut self, text: &str) -> &mut Self {
        let is_marked = self.emulator.screen().bracketed_paste();
        self.send(&if is_marked { format!("\x1b[200~{text}\x1b[201~") } else { text.to_owned() })
    }

    #[track_caller]
    pub fn expect(&mut self, words: &str) -> &mut Self {
        let deadline = Instant::now() + PATIENCE;
        while !self.screen().contains(words) {
            assert!(Instant::now() < deadline && self.read(), "no {words:?} in\n{}", self.screen());
        }
        self
    }

    /// Waits until the two show the same.
    #[track_caller]
    pub fn expect_screen_of(&mut self, other: &mut Self) -> &mut Self {
        let deadline = Instant::now() + PATIENCE;
        while self.rows() != other.rows() {
            assert!(Instant::now() < deadline, "{}\nis not\n{}", self.screen(), other.screen());
            self.read_within(PATIENCE / 3_000);
            other.read_within(Duration::ZERO);
        }
        self
    }

    fn rows(&self) -> Vec<String> {
        self.emulator.screen().rows(0, u16::MAX).map(|row| row.trim_end().to_owned()).collect()
    }

    pub fn screen(&self) -> String {
        self.emulator.screen().contents()
    }

    pub fn resize(&mut self, cols: u16, rows: u16) -> &mut Self {
        let [height, width] = [rows, cols].map(|side| side.max(2).try_into().unwrap());
        self.emulator.screen_mut().set_size(height, width);
        self.master.resize(PtySize { rows, cols, ..PtySize::default() }).unwrap();
        self
    }

    pub fn signal(&mut self, signal: Signal) -> &mut Self {
        let pid = Pid::from_raw(self.child.process_id().unwrap() as i32).unwrap();
        kill_process(pid, signal).unwrap();
        self
    }

    pub fn wait(&mut self) -> ExitStatus {
        while self.read() {}
        let _ = self.child.kill();
        self.child.wait().unwrap()
    }

    /// Whether every mode of the terminal is as at the start.
    pub fn is_as_found(&self) -> bool {
        let screen = self.emulator.screen();
        format!("{:?}", self.master.get_termios()) == self.first_modes
            && !screen.alternate_screen()
            && !screen.hide_cursor()
            && !screen.bracketed_paste()
            && screen.mouse_protocol_mode() == vt100::MouseProtocolMode::None
    }

    fn read(&mut self) -> bool {
        self.read_within(PATIENCE)
    }

    fn read_within(&mut self, time: Duration) -> bool {
        let Ok(chunk) = self.chunks.recv_timeout(time) else { return false };
        self.emulator.process(&chunk);
        self.output.extend(chunk);
        true
    }
}

impl Drop for Pty {
    fn drop(&mut self) {
        let _ = self.child.kill();
    }
}
