//! A small picture of a board, to choose by.

use ratatui::layout::Rect;
use ratatui::text::Line;

use crate::game::{Cell, Game, Rules};
use crate::tui::app::App;
use crate::tui::widgets::board::{Board, Grid};
use crate::tui::widgets::{Canvas, row_of};

/// Draws a game with its rules written under it, if the board fits.
pub(in crate::tui::screens) fn draw_preview(
    app: &App,
    canvas: &mut Canvas,
    area: Rect,
    game: &Game,
) {
    let with_air = |rows| {
        Grid::preview(game.rules(), Rect { height: area.height.saturating_sub(rows), ..area })
    };
    let grid = with_air(3).or_else(|| with_air(1));
    grid.into_iter().for_each(|grid| Board::new(game, grid, app.look).draw(canvas));
    let caption = grid.map_or(area.height / 2, |grid| grid.area().bottom() - area.y);
    canvas.lines(
        [Line::raw(app.text().rules(game.rules())).centered()],
        row_of(area, caption.into()),
    );
}

/// A game that X has just won, which shows how long the run is.
pub(super) fn example(rules: Rules) -> Game {
    let run = rules.run();
    let (right, down) = (usize::from(run <= rules.width()), usize::from(run <= rules.height()));
    let left = (rules.width() - 1 - right * (run - 1)) / 2;
    let top = (rules.height() - 1 - down * (run - 1)) / 2;
    let crosses = (0..run).map(|step| (left + right * step, top + down * step));
    let with_noughts = crosses.flat_map(|(x, y)| [(x, y), (x + down, y + 1 - down)]);
    let mut game = Game::new(rules);
    for (column, row) in with_noughts {
        // The last nought comes after the win, and is refused.
        let _ = game.play(Cell::clamped(column, row));
    }
    game
}
