//! A classic game between two programs that speak the Gomocup protocol.

use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail, ensure};
use tictactoe::{Cell, Mark, Status};

use crate::process::Process;
use crate::tally::Played;
use crate::{Options, PROGRAM};

/// X and O are each a command and its threads. A game that breaks off, or has a foul, is an error.
pub fn play(
    options: &Options,
    mut moves: Vec<String>,
    players: [(&str, usize); 2],
) -> Result<Played> {
    let mut brains = [start(options, players[0])?, start(options, players[1])?];
    let (mut times, mut status) = ([Vec::new(), Vec::new()], Status::Continue);
    while status == Status::Continue {
        let mover = moves.len() % 2;
        let (reply, time) = ask(&mut brains[mover], &request(&moves, times[mover].is_empty())?)?;
        times[mover].push(time);
        let cell =
            reply.split_once(',').and_then(|(x, y)| Cell::new(x.parse().ok()?, y.parse().ok()?));
        let name = cell.with_context(|| format!("{reply} is not a move"))?.to_string();
        status = referee(options, &moves, &name).with_context(|| {
            format!("{} played {name} after {}", players[mover].0, moves.join(" "))
        })?;
        moves.push(name);
    }
    Ok(Played { status, moves, times })
}

fn start(options: &Options, (command, threads): (&str, usize)) -> Result<Process> {
    let rules = [("freestyle", 0), ("standard", 1), ("renju", 4), ("caro", 8), ("caro-exact", 9)];
    let (_, code) =
        rules.into_iter().find(|(name, _)| *name == options.rule).context("no such rule")?;
    let mut brain = Process::start(command)?;
    brain.say(&format!("INFO rule {code}\nINFO thread_num {threads}"))?;
    let (reply, _) = ask(&mut brain, &format!("START {}", options.board))?;
    ensure!(reply == "OK", "START was answered with {reply}");
    brain.say(&format!(
        "INFO timeout_turn {}\nINFO timeout_match 0\nINFO time_left 2147483647",
        options.milliseconds
    ))?;
    Ok(brain)
}

/// The library offers freestyle alone, so the program judges the move, as one of two people's.
fn referee(options: &Options, moves: &[String], next: &str) -> Result<Status> {
    let flags = options.game_flags();
    let mut game = Process::start(&format!(
        "{PROGRAM} --plain --lang en {flags} --opponent human --moves={}",
        moves.concat()
    ))?;
    game.say(&format!("{next}\nquit"))?;
    let verdict = game.hear(|line| match line.split(['.', '!']).next()? {
        "X wins" => Some(Ok(Status::Win(Mark::X))),
        "O wins" => Some(Ok(Status::Win(Mark::O))),
        "Draw" => Some(Ok(Status::Draw)),
        "Goodbye" => Some(Ok(Status::Continue)),
        sentence => sentence.starts_with(&format!("{next} is ")).then(|| Err(line.to_owned())),
    })?;
    verdict.or_else(|refusal| bail!(refusal))
}

fn request(moves: &[String], is_first: bool) -> Result<String> {
    let point = |name: &String| -> Result<String> {
        let cell: Cell = name.parse()?;
        Ok(format!("{},{}", cell.column(), cell.row()))
    };
    Ok(match moves {
        [] => "BEGIN".to_owned(),
        [.., last] if !is_first => format!("TURN {}", point(last)?),
        _ => {
            let stone =
                |(ply, name)| Ok(format!("{},{}\n", point(name)?, 1 + (moves.len() - ply) % 2));
            format!(
                "BOARD\n{}DONE",
                moves.iter().enumerate().map(stone).collect::<Result<String>>()?
            )
        }
    })
}

fn ask(brain: &mut Process, request: &str) -> Result<(String, Duration)> {
    // Rapfi drops a request that comes in the instant after its own move.
    std::thread::sleep(Duration::from_millis(2));
    let asked = Instant::now();
    brain.say(request)?;
    let is_reply = |line: &&str| !line.starts_with("MESSAGE") && !line.starts_with("DEBUG");
    Ok((brain.hear(|line| Some(line).filter(is_reply).map(String::from))?, asked.elapsed()))
}
