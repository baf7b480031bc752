//! The moves that games start from.

use std::process::{Command, Stdio};

use anyhow::{Context, Result, ensure};
use tempfile::TempDir;

use crate::options::PROGRAM;

pub fn moves_in(text: &str) -> Vec<String> {
    text.split_whitespace().map(String::from).collect()
}

/// The program's own fair opening for a seed. It is only saved once somebody has moved after it.
pub fn fair(flags: &str, seed: u64) -> Result<Vec<String>> {
    let data = TempDir::new()?;
    let run = |words: &str| -> Result<String> {
        let folders = ["HOME", "XDG_DATA_HOME", "APPDATA"].map(|name| (name, data.path()));
        let output = Command::new(PROGRAM)
            .args(words.split(' '))
            .envs(folders)
            .stdin(Stdio::null())
            .output()?;
        ensure!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
        Ok(String::from_utf8(output.stdout)?)
    };
    run(&format!("{flags} --opening fair --first computer --seed {seed}"))?;
    let history: serde_json::Value = serde_json::from_str(&run("history --json")?)?;
    let mut moves = moves_in(history[0]["moves"].as_str().context("no game was saved")?);
    moves.pop();
    Ok(moves)
}
