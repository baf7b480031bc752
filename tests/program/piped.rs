//! The program in line mode, with a test that answers it as it goes.

use std::io::{Read, Write};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};

use crate::home::{Home, PROGRAM};

/// Only a hung program takes this long.
const PATIENCE: Duration = Duration::from_secs(60);

/// It is killed when it is dropped.
pub struct Piped {
    child: Child,
    chunks: Receiver<Vec<u8>>,
    output: Vec<u8>,
    /// How much of the output has been expected.
    seen: usize,
}

impl Piped {
    pub fn start(home: &Home, arguments: &[&str]) -> Self {
        Self::start_command(home, Command::new(PROGRAM).args(arguments))
    }

    pub fn start_command(home: &Home, command: &mut Command) -> Self {
        let command = command.env_clear().envs(home.variables());
        let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let ((sender, chunks), mut stdout) = (mpsc::channel(), child.stdout.take().unwrap());
        std::thread::spawn(move || {
            let mut chunk = [0; 4096];
            while let Ok(length @ 1..) = stdout.read(&mut chunk) {
                let _ = sender.send(chunk[..length].to_vec());
            }
        });
        Self { child, chunks, output: Vec::new(), seen: 0 }
    }

    pub fn send(&mut self, lines: &str) -> &mut Self {
        writeln!(self.child.stdin.as_ref().unwrap(), "{lines}").unwrap();
        self
    }

    #[track_caller]
    pub fn expect(&mut self, words: &str) -> &mut Self {
        self.read_up_to(words);
        self
    }

    /// The next one that it prints.
    #[track_caller]
    pub fn invitation(&mut self) -> String {
        self.expect("\ntictactoe join ").read_up_to("\n")
    }

    /// Ends the input, and says whether the program then ended well.
    pub fn finish(&mut self) -> bool {
        self.child.stdin.take();
        while self.chunks.recv_timeout(PATIENCE).is_ok() {}
        self.child.wait().unwrap().success()
    }

    #[track_caller]
    fn read_up_to(&mut self, words: &str) -> String {
        let deadline = Instant::now() + PATIENCE;
        loop {
            let unseen = String::from_utf8_lossy(&self.output[self.seen..]).into_owned();
            if let Some((before, _)) = unseen.split_once(words) {
                self.seen += before.len() + words.len();
                return before.to_owned();
            }
            match self.chunks.recv_timeout(deadline.saturating_duration_since(Instant::now())) {
                Ok(chunk) => self.output.extend(chunk),
                Err(_) => {
                    panic!("no {words:?} at the end of\n{}", String::from_utf8_lossy(&self.output))
                }
            }
        }
    }
}

impl Drop for Piped {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}
