//! A game besides the classic one, which our program plays through line mode.
//!
//! A referee judges ultimate, where the opponent may be another program. In the other games both
//! players are ours, and the game ends when one of them concedes it.

use std::time::Instant;

use anyhow::{Context, Result, ensure};
use tictactoe::{Mark, Status};

use crate::codingame;
use crate::options::{Entrant, LEVELS, Options, PROGRAM};
use crate::process::Process;
use crate::tally::Played;
use crate::ultimate_referee::UltimateReferee;

enum Reply {
    Move(String),
    /// The move that it was told of has ended the game.
    Won,
    Drawn,
}

enum Player {
    Ours(Process),
    Bot(Process),
}

/// X and O are each one of our levels, or else the command of a bot for ultimate.
/// X must be to move after the opening.
pub fn play(options: &Options, mut moves: Vec<String>, [x, o]: [&Entrant; 2]) -> Result<Played> {
    let mut players = [start(options, &moves, x, "computer")?, start(options, &moves, o, "you")?];
    let mut referee = (options.game == "ultimate").then(UltimateReferee::default);
    if let Some(referee) = &mut referee {
        for played in &moves {
            referee.play(played.parse()?)?;
        }
    }
    let (mut last, mut times, mut mark) = (None, [Vec::new(), Vec::new()], Mark::X);
    let mut status = Status::Continue;
    while status == Status::Continue {
        let (mover, asked) = (usize::from(mark == Mark::O), Instant::now());
        let reply = match &mut players[mover] {
            Player::Ours(program) => reply_of(program, last.as_deref())?,
            Player::Bot(bot) => {
                let referee = referee.as_ref().context("a bot can only play ultimate")?;
                Reply::Move(codingame::ask_for_move(bot, referee)?.to_string())
            }
        };
        let has_moved = matches!(reply, Reply::Move(_));
        ensure!(has_moved || referee.is_none(), "{mark} stopped after {}", moves.join(" "));
        match reply {
            Reply::Won => status = Status::Win(mark.other()),
            Reply::Drawn => status = Status::Draw,
            Reply::Move(played) => {
                times[mover].push(asked.elapsed());
                if let Some(referee) = &mut referee {
                    status = referee.play(played.parse()?)?;
                }
                moves.push(played.clone());
                (last, mark) = (Some(played), mark.other());
            }
        }
    }
    Ok(Played { status, moves, times })
}

/// `first` is who moves first, as `--first` says it to this player.
fn start(options: &Options, opening: &[String], entrant: &Entrant, first: &str) -> Result<Player> {
    let Entrant { player, threads, milliseconds, .. } = entrant;
    if !LEVELS.contains(&player.as_str()) {
        ensure!(opening.is_empty(), "a bot cannot be given an opening");
        return Ok(Player::Bot(Process::start(player)?));
    }
    let (flags, time) = (options.game_flags(), *milliseconds as f64 / 1000.0);
    Ok(Player::Ours(Process::start(&format!(
        "{PROGRAM} --plain --lang en {flags} --opponent {player} --first {first} \
         --threads {threads} --time {time} --moves={}",
        opening.concat()
    ))?))
}

fn reply_of(program: &mut Process, last: Option<&str>) -> Result<Reply> {
    if let Some(last) = last {
        program.say(last)?;
    }
    program.hear(|line| match line.split(['.', '!']).next()? {
        "You win" => Some(Reply::Won),
        "Draw" => Some(Reply::Drawn),
        sentence => Some(Reply::Move(sentence.strip_prefix("Computer plays ")?.to_owned())),
    })
}
