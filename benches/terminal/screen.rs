//! Starting up, moving the cursor and doing nothing.

use std::time::Duration;

use anyhow::Result;
use tempfile::TempDir;

use crate::terminal::Terminal;
use crate::{PROGRAM, compare, medians};

const GAME: [&str; 3] = [PROGRAM, "--board", "3"];

pub fn beside(peer: &[&str]) -> Result<()> {
    let home = TempDir::new()?;
    let first_frame = |words| Terminal::start(words, home.path()).map(|(_, frame)| frame.time);
    for (screen, ours) in [("the menu", &[PROGRAM][..]), ("a game", &GAME)] {
        let [ours, theirs] = medians(|| Ok([first_frame(ours)?, first_frame(peer)?]))?;
        compare(&format!("First frame of {screen}, to the peer's"), ours, theirs);
    }

    let (mut ours, _) = Terminal::start(&GAME, home.path())?;
    let (mut theirs, _) = Terminal::start(peer, home.path())?;
    let mut keys = ["l", "h"].into_iter().cycle();
    let [ours, theirs] = medians(|| {
        let key = keys.next().unwrap_or_default();
        Ok([ours.press(key)?.time, theirs.press(key)?.time])
    })?;
    compare("Cursor move, to the peer's", ours, theirs);
    Ok(())
}

pub fn costs() -> Result<()> {
    const IDLE: Duration = Duration::from_secs(2);
    let home = TempDir::new()?;
    let (mut terminal, _) = Terminal::start(&[PROGRAM, "--opponent", "best"], home.path())?;
    let (keys, writes) = (["l", "j", "h", "h", "k", "k", "l", "j"], terminal.writes()?);
    let frames = keys.map(|key| terminal.press(key)).into_iter().collect::<Result<Vec<_>>>()?;
    let writes = (terminal.writes()? - writes) as f64 / keys.len() as f64;
    let bytes = frames.iter().map(|frame| frame.bytes).max().unwrap_or(0);
    println!("Cursor move: {writes} writes, at most {bytes} bytes");

    for key in ["1", "t", "e", "\r", "v"] {
        terminal.press(key)?;
    }
    // The last move is still in motion.
    terminal.wait(IDLE);
    let sleeps = terminal.sleeps()?;
    let bytes = terminal.wait(IDLE);
    println!("Idle for {IDLE:?}: {bytes} bytes, {} wake-ups", terminal.sleeps()? - sleeps);
    println!("Memory on 3×3, with best and the coach: {:.1} MiB", terminal.peak_mebibytes()?);
    Ok(())
}
