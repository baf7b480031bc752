//! Another program, which is asked things a line at a time.

use std::io::{BufRead, BufReader, Lines, Write};
use std::process::{Child, ChildStdin, ChildStdout, Command, Stdio};

use anyhow::{Context, Result};
use tempfile::TempDir;

pub struct Process {
    child: Child,
    input: ChildStdin,
    output: Lines<BufReader<ChildStdout>>,
    /// Where it may save games, so that they stay out of the real History.
    _data: TempDir,
}

impl Process {
    pub fn start(command: &str) -> Result<Self> {
        let (mut words, data) = (command.split_whitespace(), TempDir::new()?);
        let mut child = Command::new(words.next().context("an empty command")?)
            .args(words)
            .envs(["HOME", "XDG_DATA_HOME", "APPDATA"].map(|name| (name, data.path())))
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .with_context(|| format!("cannot start {command}"))?;
        let input = child.stdin.take().context("no input")?;
        let output = BufReader::new(child.stdout.take().context("no output")?).lines();
        Ok(Self { child, input, output, _data: data })
    }

    pub fn say(&mut self, line: &str) -> Result<()> {
        Ok(self.input.write_all(format!("{line}\n").as_bytes())?)
    }

    /// Reads lines until one means something.
    pub fn hear<T>(&mut self, meaning: impl Fn(&str) -> Option<T>) -> Result<T> {
        loop {
            if let Some(meant) =
                meaning(self.output.next().context("the program has ended")??.trim())
            {
                return Ok(meant);
            }
        }
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}
