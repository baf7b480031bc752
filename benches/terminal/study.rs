//! Large studies on the analysis board.

use std::fs;
use std::process::Command;

use anyhow::{Result, ensure};
use tempfile::TempDir;

use crate::terminal::Terminal;
use crate::{PROGRAM, compare, medians};

/// A branch has this many moves before it forks in three.
const MOVES_TO_A_FORK: usize = 3;

pub fn scale() -> Result<()> {
    for moves in [10_000, 100_000] {
        let home = TempDir::new()?;
        let file = home.path().join("study.sgf");
        fs::write(&file, format!("(;GM[4]SZ[15]RU[4]{})", branch(0, 0, moves)))?;
        let file = file.to_string_lossy();
        let exported = Command::new(PROGRAM).args(["export", "--to", "sgf", &file]).output()?;
        let nodes = exported.stdout.iter().filter(|&&byte| byte == b';').count();
        ensure!(nodes == moves + 1, "only {nodes} nodes are legal");
        let analyze = [PROGRAM, "analyze", &file, "--time", "0.0001"];
        let game = [PROGRAM, "--rule", "renju", "--opponent", "human", "--still"];
        let first_frame = |words| Terminal::start(words, home.path()).map(|(_, frame)| frame.time);
        let [study, plain] = medians(|| Ok([first_frame(&analyze)?, first_frame(&game)?]))?;
        compare(&format!("First frame of an SGF of {moves} moves, to a game's"), study, plain);

        // The engine is paused, so that each key draws one frame.
        let other_home = TempDir::new()?;
        let (mut study, _) = Terminal::start(&analyze, home.path())?;
        let (mut plain, _) = Terminal::start(&game, other_home.path())?;
        study.press("e")?;
        plain.press("\r")?;
        let mut keys = ["u", "r"].into_iter().cycle();
        let [step, undo] = medians(|| {
            let key = keys.next().unwrap_or_default();
            Ok([study.press(key)?.time, plain.press(key)?.time])
        })?;
        compare("A step in it, to an undo or a redo in a game", step, undo);

        let mut edits = ["x", "z"].into_iter().cycle();
        let [edit, next, undo] = medians(|| {
            let edit = study.time_until(edits.next().unwrap_or_default(), "")?;
            // A change is drawn first, and saved before the next key is read.
            let next = study.time_until("?", "Help")?;
            study.press("?")?;
            Ok([edit, next, plain.press(keys.next().unwrap_or_default())?.time])
        })?;
        compare("A change to it, to the same", edit, undo);
        compare("A key straight after a change, to the same", next, undo);

        drop(study);
        let [opened] = medians(|| {
            let (mut menu, _) = Terminal::start(&[PROGRAM], home.path())?;
            Ok([menu.time_until("kkk\r\r", "Analysis")?])
        })?;
        println!("From the menu, through History, to that study: {opened:.2?}");
    }
    Ok(())
}

/// Just so many moves. Each depth and fork has a cell of its own, far from the last.
fn branch(depth: usize, fork: usize, moves: usize) -> String {
    let own = moves.min(MOVES_TO_A_FORK);
    let mut text = String::new();
    for number in depth..depth + own {
        let cell = 17 * (3 * number + fork) % 225;
        let [column, row] = [cell % 15, cell / 15].map(|index| char::from(b'a' + index as u8));
        text += &format!(";{}[{column}{row}]", ["B", "W"][number % 2]);
    }
    let shares = (0..3).map(|fork| (fork, (moves - own + 2 - fork) / 3));
    text + &String::from_iter(
        shares
            .filter(|&(_, share)| share > 0)
            .map(|(fork, share)| format!("({})", branch(depth + own, fork, share))),
    )
}
