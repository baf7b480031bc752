//! Checks what the coach says of the games of a match.

use std::process::Command;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use serde_json::Value;
use tictactoe::{Mark, Status};

use crate::options::PROGRAM;
use crate::tally::Played;

/// How often the review of a lost game blames a move that was made in a game already lost.
pub fn reviews(flags: &str, games: &[Played]) -> Result<()> {
    let (mut reviewed, mut too_late, mut slowest) = (0, 0, (Duration::ZERO, 0));
    for game in games.iter().filter(|game| game.status != Status::Draw) {
        let start = Instant::now();
        let review = ask("review", flags, &game.moves)?;
        slowest = slowest.max((start.elapsed(), game.moves.len()));
        let loser = if game.status == Status::Win(Mark::X) { "o" } else { "x" };
        let is_blamed = |note: &Value| {
            note["mark"] == loser && note["before"] != "loss" && note["after"] == "loss"
        };
        let index = notes(&review)?.iter().rposition(is_blamed).context("no move is blamed")?;
        reviewed += 1;
        if ask("solve --time 5", flags, &game.moves[..index])?["value"] == "loss" {
            println!("  lost before move {}: {}", index + 1, game.moves.join(" "));
            too_late += 1;
        }
    }
    println!(
        "  {too_late} of {reviewed} reviews blame too late a move; the slowest took {:.1?} for {} moves",
        slowest.0, slowest.1
    );
    Ok(())
}

/// What the player who moved went on to score, for each band of the review's estimates.
pub fn estimates(flags: &str, games: &[Played]) -> Result<()> {
    let mut samples: Vec<(f64, f64)> = Vec::new();
    for game in games {
        let review = ask("review --time 0.01 --threads 1", flags, &game.moves)?;
        for (note, mark) in notes(&review)?.iter().zip([Mark::X, Mark::O].into_iter().cycle()) {
            let score = match game.status {
                Status::Win(winner) => f64::from(winner == mark),
                _ => 0.5,
            };
            samples.extend(note["estimate"].as_f64().map(|estimate| (estimate, score)));
        }
    }
    // An estimate of 30% for one player is one of 70% for the other.
    let favoured = samples.iter().map(|&(estimate, score)| {
        if estimate < 0.5 { (1.0 - estimate, 1.0 - score) } else { (estimate, score) }
    });
    for band in [0.5..0.55, 0.55..0.65, 0.65..0.75, 0.75..0.85, 0.85..0.95, 0.95..1.0] {
        let (estimates, scores): (Vec<f64>, Vec<f64>) =
            favoured.clone().filter(|(estimate, _)| band.contains(estimate)).unzip();
        if scores.is_empty() {
            continue;
        }
        let mean = |all: &[f64]| 100.0 * all.iter().sum::<f64>() / all.len() as f64;
        println!(
            "  estimated {:.0}%, scored {:.0}%, in {} positions",
            mean(&estimates),
            mean(&scores),
            scores.len()
        );
    }

    let error = |factor: f64| -> f64 {
        let stretched = |estimate: f64| 1.0 / (1.0 + (1.0 / estimate - 1.0).powf(factor));
        samples.iter().map(|&(estimate, score)| (stretched(estimate) - score).powi(2)).sum()
    };
    let factors = (1..=60).map(|twentieths| f64::from(twentieths) / 20.0);
    let best = factors.min_by(|&a, &b| error(a).total_cmp(&error(b))).unwrap_or(1.0);
    println!("  the results are fitted best by {best} times the estimates' log odds");
    Ok(())
}

fn notes(review: &Value) -> Result<&Vec<Value>> {
    review["moves"].as_array().context("the review has no moves")
}

fn ask(command: &str, flags: &str, moves: &[String]) -> Result<Value> {
    let words = command.split(' ').chain(flags.split(' '));
    let output =
        Command::new(PROGRAM).args(words).args(["--json", "--moves", &moves.join(" ")]).output()?;
    ensure!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    Ok(serde_json::from_slice(&output.stdout)?)
}
