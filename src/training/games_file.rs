//! Games of self-play in a file, so that later runs can learn from them again. Each is a line of JSON.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use serde::{Deserialize, Serialize};

use super::self_play::Played;
use crate::engine::classic::search::Score;
use crate::engine::classic::set::Spot;
use crate::game::notation::Named;
use crate::game::{Game, GomokuRule, Rules};

/// Cells are numbered in reading order.
#[derive(Serialize, Deserialize)]
struct PlayedLine {
    rule: String,
    side: usize,
    moves: Vec<usize>,
    opinions: Vec<(usize, Score)>,
}

pub(super) fn line_of(played: &Played) -> Result<String> {
    let rules = played.game.rules();
    let line = PlayedLine {
        rule: rules.rule().name().to_owned(),
        side: rules.width(),
        moves: played.game.moves().iter().map(|&cell| rules.index(cell)).collect(),
        opinions: played.opinions.iter().map(|&(best, score)| (best.index(), score)).collect(),
    };
    Ok(serde_json::to_string(&line)? + "\n")
}

pub(super) fn read(path: &Path) -> Result<Vec<Played>> {
    let text =
        fs::read_to_string(path).with_context(|| format!("cannot read {}", path.display()))?;
    let read_line = |(number, line): (usize, &str)| {
        played_in(line).with_context(|| format!("line {number} of {} is no game", path.display()))
    };
    (1..).zip(text.lines()).filter(|(_, line)| !line.trim().is_empty()).map(read_line).collect()
}

fn played_in(line: &str) -> Result<Played> {
    let line: PlayedLine = serde_json::from_str(line)?;
    let rule = GomokuRule::from_name(&line.rule);
    let rules = Rules::new(line.side, line.side, GomokuRule::RUN)?;
    let mut cells = line.moves.iter().chain(line.opinions.iter().map(|(best, _)| best));
    ensure!(cells.all(|&index| index < rules.area()), "a cell is off the board");
    ensure!(line.opinions.len() <= line.moves.len(), "it has more opinions than moves");
    let mut game = Game::new(rule.and_then(|rule| rules.under(rule)).context("no such rule")?);
    for index in line.moves {
        game.play(rules.cell(index))?;
    }
    let opinions = line.opinions.into_iter().map(|(best, score)| (Spot::new(best), score));
    Ok(Played { game, opinions: opinions.collect() })
}
