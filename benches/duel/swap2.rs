//! A match in which the two programs make their own openings, by swap2.

use std::collections::BTreeSet;
use std::time::Duration;

use anyhow::{Result, ensure};
use tictactoe::Mark;

use crate::gomocup::{self, ask, point, read_point, start};
use crate::options::{Entrant, Options};
use crate::tally::Tally;

pub fn duel(options: &Options, players: &[Entrant; 2]) -> Result<()> {
    let (mut all, mut by_opener) = (Tally::default(), [Tally::default(), Tally::default()]);
    let (mut offered, mut slowest) = ([BTreeSet::new(), BTreeSet::new()], [Duration::ZERO; 2]);
    for opener in (0..options.swap2.unwrap_or(0)).map(|game| game % 2) {
        let (moves, black) = open(options, players, opener, &mut slowest)?;
        offered[opener].insert(moves[..3].to_vec());
        let played = gomocup::play(options, moves, [&players[black], &players[1 - black]])?;
        let firsts_mark = if black == 0 { Mark::X } else { Mark::O };
        all.count(&played, firsts_mark);
        by_opener[opener].count(&played, firsts_mark);
    }
    println!("{} against {}\n{all}", players[0].command, players[1].command);
    for (index, who) in ["first", "second"].into_iter().enumerate() {
        let (count, time, tally) = (offered[index].len(), slowest[index], &by_opener[index]);
        println!(
            "the {who} offered {count} different openings, and took up to {time:.0?} for a step\n{tally}"
        );
    }
    Ok(())
}

/// The moves up to and with any that comes with the choice, and which of the players is Black.
fn open(
    options: &Options,
    players: &[Entrant; 2],
    opener: usize,
    slowest: &mut [Duration; 2],
) -> Result<(Vec<String>, usize)> {
    let mut brains = [start(options, &players[0])?, start(options, &players[1])?];
    let (mut moves, mut asked) = (Vec::<String>::new(), opener);
    loop {
        let stones =
            moves.iter().map(|name| Ok(point(name)? + "\n")).collect::<Result<String>>()?;
        let (reply, time) = ask(&mut brains[asked], &format!("SWAP2BOARD\n{stones}DONE"))?;
        slowest[asked] = time.max(slowest[asked]);
        if reply == "SWAP" && !moves.is_empty() {
            return Ok((moves, asked));
        }
        let before = moves.len();
        for word in reply.split_whitespace() {
            moves.push(read_point(word)?.to_string());
        }
        if before > 0 && moves.len() == before + 1 {
            return Ok((moves, 1 - asked));
        }
        ensure!(
            [(0, 3), (3, 5)].contains(&(before, moves.len())),
            "{reply} is no answer to {before} stones"
        );
        asked = 1 - asked;
    }
}
