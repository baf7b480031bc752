//! A bot for ultimate that speaks CodinGame's protocol, in which it is told its legal moves.

use anyhow::{Context, Result};
use tictactoe::Cell;

use crate::process::Process;
use crate::ultimate_referee::UltimateReferee;

pub fn ask_for_move(bot: &mut Process, referee: &UltimateReferee) -> Result<Cell> {
    let point = |cell: Cell| format!("{} {}", cell.row(), cell.column());
    let last = referee.last_move().map_or("-1 -1".to_owned(), point);
    let choices: Vec<String> = referee.legal_moves().into_iter().map(point).collect();
    bot.say(&format!("{last}\n{}\n{}", choices.len(), choices.join("\n")))?;

    let line = bot.hear(|line| Some(line.to_owned()))?;
    let mut numbers = line.split_whitespace().map(|number| number.parse().ok());
    let (row, column) = (numbers.next().flatten(), numbers.next().flatten());
    let cell = column.zip(row).and_then(|(column, row)| Cell::new(column, row));
    cell.with_context(|| format!("{line} is not a move"))
}
