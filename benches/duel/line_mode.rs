//! A game of any form, which our program plays through line mode.

use std::time::Instant;

use anyhow::{Result, ensure};
use tictactoe::{Mark, Status};

use crate::codingame::Bot;
use crate::process::Process;
use crate::tally::Played;
use crate::{LEVELS, PROGRAM};

pub enum Reply {
    Move(String),
    /// The move that it was told of has ended the game.
    Won,
    Drawn,
}

enum Player {
    Ours(Process),
    Other(Box<Bot>),
}

/// X and O are each one of our levels, or else the command of a bot for ultimate.
/// X must be to move after the opening.
pub fn play(
    flags: &str,
    mut moves: Vec<String>,
    players: [&str; 2],
    milliseconds: u64,
) -> Result<Played> {
    let start = |player, first| -> Result<Player> {
        if !LEVELS.contains(&player) {
            ensure!(moves.is_empty(), "a bot cannot be given an opening");
            return Ok(Player::Other(Box::new(Bot::start(player)?)));
        }
        let time = milliseconds as f64 / 1000.0;
        let options = format!(
            "{flags} --opponent {player} --first {first} --threads 1 --time {time} --moves={}",
            moves.concat()
        );
        Ok(Player::Ours(Process::start(&format!("{PROGRAM} --plain --lang en {options}"))?))
    };
    let mut players = [start(players[0], "computer")?, start(players[1], "you")?];
    let (mut last, mut times, mut mark) = (None, [Vec::new(), Vec::new()], Mark::X);
    loop {
        let (mover, asked) = (usize::from(mark == Mark::O), Instant::now());
        let reply = match &mut players[mover] {
            Player::Ours(program) => reply_of(program, last.as_deref())?,
            Player::Other(bot) => bot.reply(last.as_deref())?,
        };
        let status = match reply {
            Reply::Move(_) => Status::Continue,
            Reply::Won => Status::Win(mark.other()),
            Reply::Drawn => Status::Draw,
        };
        let Reply::Move(played) = reply else { return Ok(Played { status, moves, times }) };
        moves.push(played.clone());
        last = Some(played);
        times[mover].push(asked.elapsed());
        mark = mark.other();
    }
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
