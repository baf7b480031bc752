//! What many stored games and puzzle results cost.

use std::fs;
use std::process::Command;
use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
use tempfile::TempDir;

use crate::terminal::Terminal;
use crate::{PROGRAM, compare, medians};

const WON: &str =
    include_str!("../../tests/fixtures/release_0_1_0/finished/1798314623101173-07b0e92c.json");
const OPEN: &str =
    include_str!("../../tests/fixtures/release_0_1_0/unfinished/1798314623352715-7f62aba0.json");

const FINDING_THE_KEYS: Duration = Duration::from_millis(200);

pub fn scale() -> Result<()> {
    let (none, thousand, ten_thousand) = (home_with(0)?, home_with(1_000)?, home_with(10_000)?);
    let [few, many] = medians(|| Ok([scores(&thousand)?, scores(&ten_thousand)?]))?;
    compare("scores with 10,000 games, to 1,000", many, few);

    let [start, first_move, start_with_many, move_with_many] = medians(|| {
        let ([start, first_move], with_many) =
            (start_and_move(&none)?, start_and_move(&ten_thousand)?);
        Ok([start, first_move, with_many[0], with_many[1]])
    })?;
    compare("First frame with 10,000 games, to none", start_with_many, start);
    compare("A move with 10,000 games, to none", move_with_many, first_move);

    let hundred_thousand = home_with(100_000)?;
    let [few, many] = medians(|| Ok([open_history(&thousand)?, open_history(&hundred_thousand)?]))?;
    compare("First page of History with 100,000 games, to 1,000", many, few);

    let (with_results, mut memory) = (home_with_puzzle_results(20_000)?, 0.0);
    let [few, many] = medians(|| {
        let ((few, _), many) = (open_puzzle(&none)?, open_puzzle(&with_results)?);
        memory = many.1.max(memory);
        Ok([few, many.0])
    })?;
    compare("Opening a puzzle with 20,000 results, to none", many, few);
    println!("Memory for that: {memory:.0} MiB");
    Ok(())
}

/// Each has 60 stones on 15×15.
fn home_with_puzzle_results(results: usize) -> Result<TempDir> {
    let home = TempDir::new()?;
    let folder = home.path().join(".local/share/tictactoe/puzzles");
    fs::create_dir_all(&folder)?;
    let cells = (1..=15)
        .step_by(2)
        .flat_map(|row| ('a'..='o').step_by(2).map(move |it| format!("{it}{row}")));
    let mut cells: Vec<String> = cells.collect();
    for number in 0..results {
        cells.swap(number % 59, number * 7 % 64);
        let result = serde_json::json!({
            "version": 1, "width": 15, "height": 15, "connect": 5, "moves": cells[..60].join(" "),
            "win_in": 3, "source": "new", "result": "solved",
        });
        let name = format!("{}-00000000.json", 1_700_000_000_000_000 + number);
        fs::write(folder.join(name), result.to_string())?;
    }
    Ok(home)
}

/// From the launch until a puzzle on 3×3 is drawn, and the memory that it took.
fn open_puzzle(home: &TempDir) -> Result<(Duration, f64)> {
    let (terminal, frame) = Terminal::start(&[PROGRAM, "puzzle"], home.path())?;
    Ok((frame.time, terminal.peak_mebibytes()?))
}

/// One game in ten is unfinished.
fn home_with(games: usize) -> Result<TempDir> {
    let home = TempDir::new()?;
    for number in 0..games {
        let (folder, game) =
            if number % 10 == 0 { ("unfinished", OPEN) } else { ("finished", WON) };
        let folder = home.path().join(".local/share/tictactoe").join(folder);
        fs::create_dir_all(&folder)?;
        fs::write(folder.join(format!("{}-00000000.json", 1_700_000_000_000_000 + number)), game)?;
    }
    Ok(home)
}

fn scores(home: &TempDir) -> Result<Duration> {
    let start = Instant::now();
    let output =
        Command::new(PROGRAM).arg("scores").env_clear().env("HOME", home.path()).output()?;
    ensure!(String::from_utf8(output.stdout)?.contains("900"), "the games were not counted");
    Ok(start.elapsed())
}

/// The first listing is still running, which is the worst case.
fn open_history(home: &TempDir) -> Result<Duration> {
    let (mut terminal, _) = Terminal::start(&[PROGRAM], home.path())?;
    terminal.press("kkk")?;
    terminal.time_until("\r", "Unfinished")
}

fn start_and_move(home: &TempDir) -> Result<[Duration; 2]> {
    let (mut terminal, menu) = Terminal::start(&[PROGRAM], home.path())?;
    terminal.wait(FINDING_THE_KEYS);
    terminal.press("n")?;
    Ok([menu.time, terminal.press("\r")?.time])
}
