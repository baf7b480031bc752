//! A temporary home folder, so that no test touches the real data.

use std::path::{Path, PathBuf};

use assert_cmd::Command;
use serde_json::Value;
use tempfile::TempDir;

/// Tests that run under an emulator are given a script that starts the program under it too.
pub const PROGRAM: &str = match option_env!("EMULATED_PROGRAM") {
    Some(script) => script,
    None => env!("CARGO_BIN_EXE_tictactoe"),
};

pub struct Home(TempDir);

pub struct Run {
    pub status: Option<i32>,
    pub out: String,
    pub err: String,
}

impl Home {
    pub fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    pub fn path(&self) -> &Path {
        self.0.path()
    }

    pub fn data(&self) -> PathBuf {
        let inside = if cfg!(target_os = "macos") { "Library/Application Support" } else { "" };
        self.path().join(inside).join("tictactoe")
    }

    pub fn variables(&self) -> Vec<(&'static str, PathBuf)> {
        let folders =
            ["HOME", "XDG_DATA_HOME", "APPDATA"].map(|name| (name, self.path().to_owned()));
        let others = [("LANG", "en_US.UTF-8".into()), ("TERM", "xterm-256color".into())];
        // Windows's own libraries may not load without it.
        let system = std::env::var_os("SystemRoot").map(|root| ("SystemRoot", root.into()));
        folders.into_iter().chain(others).chain(system).collect()
    }

    pub fn command(&self, program: impl AsRef<std::ffi::OsStr>) -> Command {
        let mut command = Command::new(program);
        command.env_clear().envs(self.variables()).timeout(std::time::Duration::from_secs(60));
        command
    }

    pub fn run(&self, arguments: &[&str], input: impl Into<Vec<u8>>) -> Run {
        Run::of(self.command(PROGRAM).args(arguments).write_stdin(input))
    }

    pub fn json(&self, arguments: &[&str]) -> Value {
        let run = self.run(&[arguments, &["--json"]].concat(), "");
        assert_eq!((run.status, run.err.as_str()), (Some(0), ""));
        serde_json::from_str(&run.out).unwrap()
    }
}

impl Run {
    pub fn of(command: &mut Command) -> Self {
        let output = command.output().unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Self { status: output.status.code(), out: text(output.stdout), err: text(output.stderr) }
    }

    /// Checks that it ended well, and said these things in this order.
    #[track_caller]
    pub fn said(&self, phrases: &[&str]) -> &Self {
        assert_eq!(self.status, Some(0), "{}", self.err);
        let mut rest = self.out.as_str();
        for phrase in phrases {
            rest = rest
                .split_once(phrase)
                .unwrap_or_else(|| panic!("no {phrase:?} in its place in\n{}", self.out))
                .1;
        }
        self
    }
}
