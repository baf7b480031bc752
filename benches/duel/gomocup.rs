//! A classic game between two programs that speak the Gomocup protocol.

use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use tictactoe::{Cell, Status};

use crate::classic_referee::ClassicReferee;
use crate::options::{Entrant, Options};
use crate::process::Process;
use crate::tally::Played;

/// X comes first. A game that breaks off, or has a foul, is an error.
pub fn play(options: &Options, mut moves: Vec<String>, players: [&Entrant; 2]) -> Result<Played> {
    let mut brains = [start(options, players[0])?, start(options, players[1])?];
    let mut referee = ClassicReferee::new(options.board, options.connect, options.rule);
    for played in &moves {
        ensure!(referee.play(played.parse()?)? == Status::Continue, "the opening ends the game");
    }
    let (mut times, mut status) = ([Vec::new(), Vec::new()], Status::Continue);
    while status == Status::Continue {
        let mover = moves.len() % 2;
        let (reply, time) = ask(&mut brains[mover], &request(&moves, times[mover].is_empty())?)?;
        times[mover].push(time);
        let cell = read_point(&reply)?;
        status = referee.play(cell).with_context(|| {
            format!("{} played {cell} after {}", players[mover].command, moves.join(" "))
        })?;
        moves.push(cell.to_string());
    }
    Ok(Played { status, moves, times })
}

pub fn start(options: &Options, entrant: &Entrant) -> Result<Process> {
    let Entrant { command, threads, milliseconds, .. } = entrant;
    let mut brain = Process::start(command)?;
    brain.say(&format!("INFO rule {}\nINFO thread_num {threads}", options.rule as u8))?;
    let (reply, _) = ask(&mut brain, &format!("START {}", options.board))?;
    ensure!(reply == "OK", "START was answered with {reply}");
    brain.say(&format!(
        "INFO timeout_turn {milliseconds}\nINFO timeout_match 0\nINFO time_left 2147483647"
    ))?;
    Ok(brain)
}

pub fn point(name: &str) -> Result<String> {
    let cell: Cell = name.parse()?;
    Ok(format!("{},{}", cell.column(), cell.row()))
}

pub fn read_point(reply: &str) -> Result<Cell> {
    let cell = reply.split_once(',').and_then(|(x, y)| Cell::new(x.parse().ok()?, y.parse().ok()?));
    cell.with_context(|| format!("{reply} is not a move"))
}

fn request(moves: &[String], is_first: bool) -> Result<String> {
    Ok(match moves {
        [] => "BEGIN".to_owned(),
        [.., last] if !is_first => format!("TURN {}", point(last)?),
        _ => {
            let stone = |(ply, name): (usize, &String)| {
                Ok(format!("{},{}\n", point(name)?, 1 + (moves.len() - ply) % 2))
            };
            format!(
                "BOARD\n{}DONE",
                moves.iter().enumerate().map(stone).collect::<Result<String>>()?
            )
        }
    })
}

pub fn ask(brain: &mut Process, request: &str) -> Result<(String, Duration)> {
    // Rapfi drops a request that comes in the instant after its own move.
    std::thread::sleep(Duration::from_millis(2));
    let asked = Instant::now();
    brain.say(request)?;
    let is_reply = |line: &&str| !line.starts_with("MESSAGE") && !line.starts_with("DEBUG");
    Ok((brain.hear(|line| Some(line).filter(is_reply).map(String::from))?, asked.elapsed()))
}
