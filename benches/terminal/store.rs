//! What many stored games cost.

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
    Ok(())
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
    terminal.press("kkkk")?;
    terminal.time_until("\r", "Unfinished")
}

fn start_and_move(home: &TempDir) -> Result<[Duration; 2]> {
    let (mut terminal, menu) = Terminal::start(&[PROGRAM], home.path())?;
    terminal.wait(FINDING_THE_KEYS);
    terminal.press("n")?;
    Ok([menu.time, terminal.press("\r")?.time])
}
