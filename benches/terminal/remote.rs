//! A move between two programs on the loopback address.

use std::time::Duration;

use anyhow::{Context, Result};
use tempfile::TempDir;

use crate::terminal::Terminal;
use crate::{PROGRAM, compare, medians};

/// It is saved on both sides before it is shown, so it is measured beside a move at one keyboard.
pub fn a_move() -> Result<()> {
    let homes = [TempDir::new()?, TempDir::new()?, TempDir::new()?];
    let start = |words: &[&str], home: usize| {
        let words = [&[PROGRAM], words, &["--still"]].concat();
        Terminal::start(&words, homes[home].path()).map(|(terminal, _)| terminal)
    };
    let mut slowest = Duration::ZERO;
    let [remote, here] = medians(|| {
        let mut host = start(&["host", "--board", "15", "--listen", "127.0.0.1:0"], 0)?;
        let repainted = host.text_after("\x0c")?;
        let invitation = repainted.split_once("127.0.0.1:").context("no invitation")?.1;
        let invitation: String = invitation.chars().take_while(|c| c.is_ascii_graphic()).collect();
        let guest = start(&["join", &format!("127.0.0.1:{invitation}")], 1)?;
        let mut alone = start(&["--board", "15", "--opponent", "human"], 2)?;
        guest.wait(Duration::from_millis(150));
        let remote = guest.frame_since(host.type_in("\r")?)?.time;
        slowest = slowest.max(remote);
        Ok([remote, alone.press("\r")?.time])
    })?;
    compare("A move on the friend's screen, to one at the same keyboard", remote, here);
    println!("The slowest on the friend's screen: {slowest:.2?}");
    Ok(())
}
