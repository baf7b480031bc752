//! Times `tictactoe solve` on empty boards, beside another prover if one is given.

use std::path::PathBuf;
use std::process::Command;
use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
use clap::Parser;

/// Width, height, run and the published value.
type Board = (u8, u8, u8, &'static str);

const BOARDS: [Board; 6] = [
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
    /// Also prove 8×8, once, on two threads
    #[arg(long)]
    eight: bool,
    /// Cargo passes this
    #[arg(long, hide = true)]
    bench: bool,
}

fn main() -> Result<()> {
    let options = Options::parse();
    let mut peers_time = None;
    for (index, (width, height, run, value)) in BOARDS.into_iter().enumerate() {
        let time = ours((width, height, run, value), 1, RUNS)?;
        print!("{width},{height},{run}: {value} in {time:.2?}");

        let is_last = index + 1 == BOARDS.len();
        if let Some(peer) = options.peer.as_ref().filter(|_| !is_last) {
            let numbers = [width, height, run].map(|number| number.to_string());
            peers_time = Some(quickest(Command::new(peer).args(numbers), RUNS)?.0);
        }
        if let Some(theirs) = peers_time {
            let ratio = theirs.as_secs_f64() / time.as_secs_f64();
            let board = if is_last { " on the board before" } else { "" };
            print!(", {ratio:.1}× as fast as the peer{board} ({theirs:.2?})");
        }
        if is_last {
            let ratio = time.div_duration_f64(ours((width, height, run, value), 2, RUNS)?);
            print!(", and {ratio:.2}× as fast again on two threads");
        }
        println!();
    }
    if options.eight {
        println!("8,8,5: draw in {:.0?} on two threads", ours((8, 8, 5, "draw"), 2, 1)?);
    }
    Ok(())
}

fn ours((width, height, run, value): Board, threads: u8, runs: usize) -> Result<Duration> {
    let mut command = Command::new(env!("CARGO_BIN_EXE_tictactoe"));
    command.args(
        format!("solve --json --board {width}x{height} --connect {run} --threads {threads}")
            .split(' '),
    );
    let (time, answer) = quickest(&mut command, runs)?;
    ensure!(answer.contains(&format!("\"{value}\"")), "{width},{height},{run} gave {answer}");
    Ok(time)
}

fn quickest(command: &mut Command, runs: usize) -> Result<(Duration, String)> {
    let mut best = (Duration::MAX, String::new());
    for _ in 0..runs {
        let start = Instant::now();
        let output = command.output()?;
        ensure!(output.status.success(), "{command:?} failed");
        best = best.min((start.elapsed(), String::from_utf8(output.stdout)?));
    }
    Ok(best)
}
