//! A command on a pseudo-terminal of 80×24, with the time at which each piece of its output came.

use std::fs;
use std::io::{Read, Write};
use std::path::Path;
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, native_pty_system};

/// A frame is whole once the output has paused for this long.
const PAUSE: Duration = Duration::from_millis(25);
const PATIENCE: Duration = Duration::from_secs(10);

pub struct Terminal {
    _master: Box<dyn MasterPty + Send>,
    keyboard: Box<dyn Write + Send>,
    child: Box<dyn Child + Send + Sync>,
    chunks: Receiver<(Instant, Vec<u8>)>,
}

#[derive(Clone, Copy)]
pub struct Frame {
    /// From the launch or the key to the frame's last byte.
    pub time: Duration,
    pub bytes: usize,
}

impl Terminal {
    pub fn start(words: &[&str], home: &Path) -> Result<(Self, Frame)> {
        let pair = native_pty_system().openpty(PtySize::default())?;
        let mut command = CommandBuilder::from_argv(words.iter().map(Into::into).collect());
        command.env_clear();
        command.env("HOME", home);
        command.env("LANG", "C.UTF-8");
        command.env("TERM", "xterm-256color");

        let (sender, chunks) = mpsc::channel();
        let mut reader = pair.master.try_clone_reader()?;
        std::thread::spawn(move || {
            let mut chunk = [0; 1 << 16];
            while let Ok(length @ 1..) = reader.read(&mut chunk) {
                let _ = sender.send((Instant::now(), chunk[..length].to_vec()));
            }
        });
        let keyboard = pair.master.take_writer()?;
        let launched = Instant::now();
        let child = pair.slave.spawn_command(command)?;
        let terminal = Self { _master: pair.master, keyboard, child, chunks };
        let frame = terminal.frame_since(launched)?;
        Ok((terminal, frame))
    }

    pub fn press(&mut self, keys: &str) -> Result<Frame> {
        let pressed = self.type_in(keys)?;
        self.frame_since(pressed).with_context(|| format!("after {keys:?}"))
    }

    /// Gives the time just before, and does not wait for a frame.
    pub fn type_in(&mut self, keys: &str) -> Result<Instant> {
        let pressed = Instant::now();
        self.keyboard.write_all(keys.as_bytes())?;
        Ok(pressed)
    }

    pub fn text_after(&mut self, keys: &str) -> Result<String> {
        self.type_in(keys)?;
        let chunks = std::iter::from_fn(|| self.chunks.recv_timeout(4 * PAUSE).ok());
        Ok(String::from_utf8(chunks.flat_map(|(_, chunk)| chunk).collect())?)
    }

    /// From the keys until a word is drawn.
    pub fn time_until(&mut self, keys: &str, word: &str) -> Result<Duration> {
        let (pressed, mut output) = (self.type_in(keys)?, Vec::new());
        loop {
            let (time, chunk) =
                self.chunks.recv_timeout(PATIENCE).context("the word never came")?;
            output.extend(chunk);
            if String::from_utf8_lossy(&output).contains(word) {
                return Ok(time - pressed);
            }
        }
    }

    /// Waits, and counts the bytes that came meanwhile.
    pub fn wait(&self, time: Duration) -> usize {
        std::thread::sleep(time);
        self.chunks.try_iter().map(|(_, chunk)| chunk.len()).sum()
    }

    pub fn writes(&self) -> Result<u64> {
        counter(&self.process()?.join("io"), "syscw:")
    }

    pub fn peak_mebibytes(&self) -> Result<f64> {
        Ok(counter(&self.process()?.join("status"), "VmHWM:")? as f64 / 1024.0)
    }

    /// A thread that wakes goes back to sleep, and the kernel counts that.
    pub fn sleeps(&self) -> Result<u64> {
        let threads = fs::read_dir(self.process()?.join("task"))?;
        threads.map(|thread| counter(&thread?.path().join("status"), "voluntary_ctxt")).sum()
    }

    pub fn frame_since(&self, start: Instant) -> Result<Frame> {
        let (mut end, first) = self.chunks.recv_timeout(PATIENCE).context("no frame came")?;
        let mut bytes = first.len();
        while let Ok((time, chunk)) = self.chunks.recv_timeout(PAUSE) {
            (end, bytes) = (time, bytes + chunk.len());
        }
        Ok(Frame { time: end - start, bytes })
    }

    fn process(&self) -> Result<std::path::PathBuf> {
        Ok(format!("/proc/{}", self.child.process_id().context("it has ended")?).into())
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

fn counter(file: &Path, name: &str) -> Result<u64> {
    let text = fs::read_to_string(file).with_context(|| format!("no {}", file.display()))?;
    let line = text.lines().find(|line| line.starts_with(name));
    Ok(line.and_then(|line| line.split_whitespace().nth(1)).context("no such counter")?.parse()?)
}
