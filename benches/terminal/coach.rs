//! Hints, evaluations and reviews.

use std::process::Command;
use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
use tempfile::TempDir;

use crate::terminal::Terminal;
use crate::{PROGRAM, compare, medians};

/// Five mistakes, each of which the review has to explain.
const BLUNDERS: &str = "b2 b1 b3 a1 c3 a2 c2 c1";
/// `hard` lost this one to `best`.
const LOST_ON_15X15: &str = "h7 h6 g6 i7 f5 e4 j9 i8 j8 j6 i6 j5 g4 k5 h8 i5 h5 j7 g7 j4 \
                             j3 k3 l2 l4 m3 m5 l5 j2 i1 n6";

/// Each run is a new process, so that nothing has been worked out before.
pub fn on_3x3() -> Result<()> {
    let home = TempDir::new()?;
    let cases = [
        ("Hint on the empty board", "", "", "t"),
        ("First hint of a game, which is noted in its file", "", "2", "t"),
        ("Evaluation of the empty board", "", "", "e"),
        ("Review of a whole game", BLUNDERS, "", "v"),
    ];
    for (what, moves, before, key) in cases {
        let [cursor, advice] = medians(|| {
            let (mut plain, _) = Terminal::start(&[PROGRAM, "--board", "3"], home.path())?;
            let (mut coached, _) = Terminal::start(&[PROGRAM, "--moves", moves], home.path())?;
            if !before.is_empty() {
                coached.press(before)?;
            }
            plain.press("l")?;
            Ok([plain.press("h")?.time, coached.press(key)?.time])
        })?;
        compare(&format!("{what}, to a cursor move"), advice, cursor);
    }
    Ok(())
}

pub fn on_large_boards() -> Result<()> {
    const TIME: Duration = Duration::from_millis(200);
    let start = Instant::now();
    let review = ["review", "--board", "15", "--time", "0.2", "--moves", LOST_ON_15X15];
    let output = Command::new(PROGRAM).args(review).output()?;
    ensure!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    let moves = LOST_ON_15X15.split_whitespace().count() as u32;
    compare("Review on 15×15, a move, to --time", start.elapsed() / moves, TIME);

    for (board, run) in [("20", "5"), ("7", "5"), ("9x4", "4"), ("20", "8")] {
        let home = TempDir::new()?;
        let game =
            [PROGRAM, "--board", board, "--connect", run, "--opponent", "best", "--time", "4"];
        let (mut terminal, _) = Terminal::start(&game, home.path())?;
        for (key, seconds) in [("\r", 5), ("t", 5), ("e", 17)] {
            terminal.press(key)?;
            terminal.wait(Duration::from_secs(seconds));
        }
        let memory = terminal.peak_mebibytes()?;
        println!("Memory on {board} with a run of {run}, with best and the coach: {memory:.0} MiB");
    }
    Ok(())
}
