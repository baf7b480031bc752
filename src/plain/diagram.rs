//! The board in ASCII.

use crate::game::{AnyGame, Cell, Mark};
use crate::text::Phrases;

/// Boards wider than this lose their lines, so that the widest still fits 80 columns.
const WIDEST_RULED: usize = 9;

pub(super) fn diagram(game: &AnyGame) -> String {
    let grid = game.grid();
    let is_ruled = grid.width().max(grid.height()) <= WIDEST_RULED;
    let row_of = |row, between, symbol: &dyn Fn(Cell) -> String| {
        (0..grid.width())
            .map(|column| symbol(Cell::clamped(column, row)))
            .collect::<Vec<_>>()
            .join(between)
    };
    let mark = |cell| game.mark_at(cell).map_or(".".to_owned(), |mark| mark.to_string());
    let (gap, bar) = if is_ruled { ("   ", " | ") } else { (" ", " ") };

    let mut lines = vec![format!("    {}", row_of(0, gap, &|cell| cell.letter().to_string()))];
    for row in 0..grid.height() {
        if is_ruled && row > 0 {
            lines.push(format!("   {}", row_of(row, "+", &|_| "---".to_owned())));
        }
        lines.push(format!("{:>2}  {}", row + 1, row_of(row, bar, &mark)));
    }
    lines.join("\n")
}

/// The board, and then the same in words.
pub(super) fn description(game: &AnyGame, text: &Phrases) -> String {
    let holdings = Mark::BOTH.map(|mark| {
        let held: Vec<Cell> =
            game.grid().cells().filter(|&cell| game.mark_at(cell) == Some(mark)).collect();
        match held[..] {
            [] => (text.plain.holds_nothing)(mark),
            _ => (text.plain.holds)(mark, &text.list(&held)),
        }
    });
    format!("{}\n{}", diagram(game), holdings.join("\n"))
}
