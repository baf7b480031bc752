//! The board in ASCII.

use crate::game::{AnyGame, BoardKind, Cell, Mark, Place};
use crate::text::{Texts, tr};

/// Boards wider than this lose their lines, so that the widest still fits 80 columns.
const WIDEST_RULED: usize = 9;

/// What goes between the cells of a board.
struct Separators {
    /// After the column that has this index.
    between_columns: fn(usize) -> &'static str,
    /// Under the row that has this index, on a board of this width.
    between_rows: fn(usize, usize) -> Option<String>,
}

const BARE: Separators = Separators { between_columns: |_| " ", between_rows: |_, _| None };
const RULED: Separators = Separators {
    between_columns: |_| " | ",
    between_rows: |_, width| Some(vec!["---"; width].join("+")),
};
const JOINED_POINTS: Separators = Separators {
    between_columns: |_| " - ",
    between_rows: |row, _| Some(if row == 0 { r" | \ | / |" } else { r" | / | \ |" }.to_owned()),
};
const SMALL_BOARDS: Separators = Separators {
    between_columns: |column| if column % 3 == 2 { " | " } else { " " },
    between_rows: |row, _| (row % 3 == 2).then(|| ["-------"; 3].join("+")),
};

pub(super) fn diagram(game: &AnyGame) -> String {
    let (grid, forbidden) = (game.grid(), game.forbidden());
    let separators = match game.variant().board() {
        BoardKind::JoinedPoints => JOINED_POINTS,
        BoardKind::NineBoards => SMALL_BOARDS,
        _ if grid.width().max(grid.height()) <= WIDEST_RULED => RULED,
        _ => BARE,
    };
    let row_of = |row, symbol: &dyn Fn(Cell) -> String| {
        let with_gap = |column: usize| {
            let gap = column.checked_sub(1).map_or("", separators.between_columns);
            gap.to_owned() + &symbol(Cell::clamped(column, row))
        };
        (0..grid.width()).map(with_gap).collect::<String>()
    };

    let letters = row_of(0, &|cell| cell.letter().to_string()).replace(['|', '-'], " ");
    let mut lines = vec![format!("    {letters}")];
    for line in 0..grid.height() {
        let row = game.variant().row_drawn_at(line);
        let rule =
            line.checked_sub(1).and_then(|above| (separators.between_rows)(above, grid.width()));
        lines.extend(rule.map(|rule| format!("   {rule}")));
        lines.push(format!(
            "{:>2}  {}",
            row + 1,
            row_of(row, &|cell| symbol(game, &forbidden, cell))
        ));
    }
    lines.join("\n")
}

/// A fading mark is in lower case, and a small board that is won is filled with its winner's mark.
fn symbol(game: &AnyGame, forbidden: &[Cell], cell: Cell) -> String {
    let winner = game.small_boards().and_then(|boards| boards.winner_of(Place::around(cell)));
    match winner.or(game.mark_at(cell)) {
        Some(mark) if game.fading(mark) == Some(cell) => mark.to_string().to_lowercase(),
        Some(mark) => mark.to_string(),
        None if forbidden.contains(&cell) => "#".to_owned(),
        None => ".".to_owned(),
    }
}

/// Each player's cells and small boards, for those who cannot see the diagram.
pub(super) fn holdings(game: &AnyGame, text: Texts) -> Vec<String> {
    let mut lines = Vec::new();
    for mark in Mark::BOTH {
        let held: Vec<Cell> =
            game.grid().cells().filter(|&cell| game.mark_at(cell) == Some(mark)).collect();
        lines.push(text.holding(mark, &held));
        let won = game
            .small_boards()
            .map(|boards| boards.won[mark as usize])
            .filter(|won| !won.is_empty());
        lines.extend(
            won.map(|won| tr!(text, "variant-holds-boards", mark, boards = text.boards(won))),
        );
    }
    lines
}
