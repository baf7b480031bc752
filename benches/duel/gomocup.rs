//! A classic game between two programs that speak the Gomocup protocol.

use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use tictactoe::{Cell, Game, Status};

use crate::process::Process;
use crate::tally::Played;

/// The commands are those of X and of O.
pub fn play(mut game: Game, commands: [&str; 2], milliseconds: u64) -> Result<Played> {
    let mut brains = [Process::start(commands[0])?, Process::start(commands[1])?];
    for brain in &mut brains {
        let (reply, _) = ask(brain, &format!("START {}", game.rules().width()))?;
        ensure!(reply == "OK", "START was answered with {reply}");
        brain.say(&format!("INFO timeout_turn {milliseconds}\nINFO timeout_match 0"))?;
        brain.say("INFO time_left 2147483647\nINFO rule 0")?;
    }
    let mut times = [Vec::new(), Vec::new()];
    while game.status() == Status::Continue {
        let mover = game.moves().len() % 2;
        let (reply, time) = ask(&mut brains[mover], &request(&game, times[mover].is_empty()))?;
        times[mover].push(time);
        let cell =
            reply.split_once(',').and_then(|(x, y)| Cell::new(x.parse().ok()?, y.parse().ok()?));
        game.play(cell.with_context(|| format!("{reply} is not a move"))?)?;
    }
    Ok(Played {
        status: game.status(),
        moves: game.moves().iter().map(Cell::to_string).collect(),
        times,
    })
}

fn request(game: &Game, is_first: bool) -> String {
    let point = |cell: &Cell| format!("{},{}", cell.column(), cell.row());
    match game.moves() {
        [] => "BEGIN".to_owned(),
        [.., last] if !is_first => format!("TURN {}", point(last)),
        moves => {
            let owner = |cell| if game.mark_at(cell) == Some(game.to_move()) { 1 } else { 2 };
            let stones: String =
                moves.iter().map(|c| format!("{},{}\n", point(c), owner(*c))).collect();
            format!("BOARD\n{stones}DONE")
        }
    }
}

fn ask(brain: &mut Process, request: &str) -> Result<(String, Duration)> {
    // Rapfi drops a request that comes in the instant after its own move.
    std::thread::sleep(Duration::from_millis(2));
    let asked = Instant::now();
    brain.say(request)?;
    let is_reply = |line: &&str| !line.starts_with("MESSAGE") && !line.starts_with("DEBUG");
    Ok((brain.hear(|line| Some(line).filter(is_reply).map(String::from))?, asked.elapsed()))
}
