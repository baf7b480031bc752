//! Makes puzzles of every length that each game offers, and times `tictactoe puzzle` beside a run
//! that has next to nothing to do. It fails if one cannot be made.

use std::collections::BTreeSet;
use std::process::{Command, Output};
use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
use serde_json::Value;

const USUAL_GAMES: [&str; 10] = [
    "--board 3",
    "--board 5",
    "--game sliding",
    "--game vanishing",
    "--game ultimate",
    "--board 15",
    "--rule standard",
    "--rule renju",
    "--rule caro",
    "--rule caro-exact",
];
/// The boards at which a limit on the length changes. Only their longest puzzles are made.
const BOARDS_AT_A_LIMIT: [&str; 23] = [
    "--board 5x3 --connect 3",
    "--board 10x3 --connect 3",
    "--board 6x5 --connect 3",
    "--board 20 --connect 3",
    "--board 4x3 --connect 4",
    "--board 4 --connect 4",
    "--board 5x3 --connect 4",
    "--board 5x4 --connect 4",
    "--board 20 --connect 4",
    "--board 5x3 --rule renju",
    "--board 5 --rule renju",
    "--board 6x3 --rule caro",
    "--board 6x5 --rule renju",
    "--board 7 --rule renju",
    "--board 20 --connect 5",
    "--board 6 --connect 6",
    "--board 7x6 --connect 6",
    "--board 7 --connect 6",
    "--board 20 --connect 6",
    "--board 8x7 --connect 7",
    "--board 20 --connect 7",
    "--board 9x8 --connect 8",
    "--board 20 --connect 8",
];
const SEEDS: usize = 20;
/// For a win of over six moves, and for the odd boards.
const FEW_SEEDS: usize = 5;

fn main() -> Result<()> {
    let (start_up, _) = timed("--board 3 --win-in 1")?;
    for game in USUAL_GAMES {
        for length in 1..=longest(game)? {
            report(game, length, if length > 6 { FEW_SEEDS } else { SEEDS }, start_up)?;
        }
    }
    for game in BOARDS_AT_A_LIMIT {
        report(game, longest(game)?, FEW_SEEDS, start_up)?;
    }
    Ok(())
}

fn report(game: &str, length: usize, seeds: usize, start_up: Duration) -> Result<()> {
    let runs = (0..seeds).map(|seed| timed(&format!("{game} --win-in {length} --seed {seed}")));
    let (mut times, puzzles): (Vec<Duration>, Vec<Value>) = runs.collect::<Result<_>>()?;
    times.sort_unstable();
    let (median, slowest) = (times[seeds / 2], times[seeds - 1]);
    let lists: BTreeSet<&str> = puzzles.iter().filter_map(|it| it["moves"].as_str()).collect();
    let most_moves = lists.iter().map(|list| list.split(' ').count()).max().unwrap_or(0);
    let [fours, fouls] =
        ["fours", "foul"].map(|theme| puzzles.iter().filter(|it| it["theme"] == theme).count());
    println!(
        "{game} in {length}: median {median:.0?} ({:.0}× a start), slowest {slowest:.0?}, at most {most_moves} moves. \
         Of {seeds}: {} different, {} with two solutions, {fours} by fours, {fouls} by a foul",
        median.div_duration_f64(start_up),
        lists.len(),
        puzzles.iter().filter(|it| it["solutions"].get(1).is_some()).count(),
    );
    Ok(())
}

/// The refusal of a length says "a number from 1 to" the longest.
fn longest(game: &str) -> Result<usize> {
    let refusal = String::from_utf8(run(&format!("{game} --win-in 0 --lang en"))?.stderr)?;
    let rest = refusal.split("from 1 to ").nth(1).unwrap_or_default();
    Ok(rest.split(' ').next().unwrap_or_default().parse()?)
}

fn timed(flags: &str) -> Result<(Duration, Value)> {
    let start = Instant::now();
    let output = run(flags)?;
    ensure!(output.status.success(), "{flags}: {}", String::from_utf8_lossy(&output.stderr));
    Ok((start.elapsed(), serde_json::from_slice(&output.stdout)?))
}

fn run(flags: &str) -> Result<Output> {
    let mut command = Command::new(env!("CARGO_BIN_EXE_tictactoe"));
    Ok(command.args(["puzzle", "--json"]).args(flags.split(' ')).output()?)
}
