//! Times the release binary on a pseudo-terminal, beside any other command. It needs Linux.

mod coach;
mod remote;
mod screen;
mod store;
mod study;
mod terminal;

use std::time::Duration;

use anyhow::Result;
use clap::Parser;

const PROGRAM: &str = env!("CARGO_BIN_EXE_tictactoe");
/// Each figure is the median of this many runs, in which the things compared take turns.
const RUNS: usize = 101;

#[derive(Parser)]
struct Options {
    /// A full-screen program whose cursor moves with h and l, and its arguments
    #[arg(long, num_args = 1..)]
    peer: Vec<String>,
    /// Cargo passes this
    #[arg(long, hide = true)]
    bench: bool,
}

fn main() -> Result<()> {
    let options = Options::parse();
    if !options.peer.is_empty() {
        let peer: Vec<&str> = options.peer.iter().map(String::as_str).collect();
        screen::beside(&peer)?;
    }
    screen::costs()?;
    remote::a_move()?;
    study::scale()?;
    store::scale()?;
    coach::on_3x3()?;
    coach::on_large_boards()
}

/// The median of each of the times that a run gives.
fn medians<const TIMES: usize>(
    mut run: impl FnMut() -> Result<[Duration; TIMES]>,
) -> Result<[Duration; TIMES]> {
    let runs = (0..RUNS).map(|_| run()).collect::<Result<Vec<_>>>()?;
    Ok(std::array::from_fn(|index| {
        let mut times: Vec<Duration> = runs.iter().map(|run| run[index]).collect();
        times.sort();
        times[RUNS / 2]
    }))
}

fn compare(what: &str, time: Duration, other: Duration) {
    let ratio = time.as_secs_f64() / other.as_secs_f64();
    println!("{what}: {ratio:.2}× ({time:.2?} and {other:.2?})");
}
