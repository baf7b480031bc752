//! Times `tictactoe puzzle` for each game and length, beside a run that has next to nothing to do.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;
use std::process::Command;
use std::time::{Duration, Instant};

use anyhow::{Result, ensure};

const GAMES: [(&str, RangeInclusive<u8>); 10] = [
    ("--board 3", 1..=3),
    ("--board 5", 2..=4),
    ("--game sliding", 2..=5),
    ("--game vanishing", 2..=5),
    ("--game ultimate", 2..=5),
    ("--board 15", 2..=6),
    ("--rule standard", 2..=6),
    ("--rule renju", 2..=6),
    ("--rule caro", 2..=6),
    ("--rule caro-exact", 2..=6),
];
const SEEDS: usize = 20;

fn main() -> Result<()> {
    let (start_up, _) = time("--board 3 --win-in 1")?;
    for (game, lengths) in GAMES {
        for length in lengths {
            let runs =
                (0..SEEDS).map(|seed| time(&format!("{game} --win-in {length} --seed {seed}")));
            let (mut times, puzzles): (Vec<Duration>, BTreeSet<Vec<u8>>) =
                runs.collect::<Result<_>>()?;
            times.sort_unstable();
            let (median, slowest) = (times[SEEDS / 2], times[SEEDS - 1]);
            println!(
                "{game} in {length}: median {median:.0?} ({:.0}× a start), slowest {slowest:.0?}, {} different of {SEEDS}",
                median.div_duration_f64(start_up),
                puzzles.len()
            );
        }
    }
    Ok(())
}

fn time(flags: &str) -> Result<(Duration, Vec<u8>)> {
    let start = Instant::now();
    let output = Command::new(env!("CARGO_BIN_EXE_tictactoe"))
        .args(["puzzle", "--json"])
        .args(flags.split(' '))
        .output()?;
    ensure!(output.status.success(), "{flags}: {}", String::from_utf8_lossy(&output.stderr));
    Ok((start.elapsed(), output.stdout))
}
