//! Times `tictactoe solve` on empty boards, beside another prover if one is given.

use std::path::PathBuf;
use std::process::Command;
use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
use clap::Parser;

/// Width, height, run and the published value.
const BOARDS: [(u8, u8, u8, &str); 6] = [
    (5, 5, 4, "draw"),
    (6, 6, 4, "win"),
    (7, 4, 4, "draw"),
    (7, 7, 5, "draw"),
    (8, 4, 4, "draw"),
    (9, 4, 4, "win"),
];
const RUNS: usize = 3;

#[derive(Parser)]
struct Options {
    /// A prover that takes a width, a height and a run. It is spared the last board
    #[arg(long)]
    peer: Option<PathBuf>,
    /// Cargo passes this
    #[arg(long, hide = true)]
    bench: bool,
}

fn main() -> Result<()> {
    let options = Options::parse();
    let mut peers_time = None;
    for (index, (width, height, run, value)) in BOARDS.into_iter().enumerate() {
        let mut ours = Command::new(env!("CARGO_BIN_EXE_tictactoe"));
        ours.args(["solve", "--json", "--board", &format!("{width}x{height}")]);
        let (time, answer) = quickest(ours.args(["--connect", &run.to_string()]))?;
        ensure!(answer.contains(&format!("\"{value}\"")), "{width},{height},{run} gave {answer}");
        print!("{width},{height},{run}: {value} in {time:.2?}");

        let is_last = index + 1 == BOARDS.len();
        if let Some(peer) = options.peer.as_ref().filter(|_| !is_last) {
            let numbers = [width, height, run].map(|number| number.to_string());
            peers_time = Some(quickest(Command::new(peer).args(numbers))?.0);
        }
        if let Some(theirs) = peers_time {
            let ratio = theirs.as_secs_f64() / time.as_secs_f64();
            let board = if is_last { " on the board before" } else { "" };
            print!(", {ratio:.1}× as fast as the peer{board} ({theirs:.2?})");
        }
        println!();
    }
    Ok(())
}

fn quickest(command: &mut Command) -> Result<(Duration, String)> {
    let mut best = (Duration::MAX, String::new());
    for _ in 0..RUNS {
        let start = Instant::now();
        let output = command.output()?;
        ensure!(output.status.success(), "{command:?} failed");
        best = best.min((start.elapsed(), String::from_utf8(output.stdout)?));
    }
    Ok(best)
}
