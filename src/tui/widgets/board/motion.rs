//! How the last move comes to rest: it lands, slides or makes a mark vanish, and then a winning
//! line is struck through.

use std::time::Duration;

use ratatui::layout::Rect;

use super::grid::Grid;
use crate::game::{AnyGame, Cell, Move};

const MOVE_TIME: Duration = Duration::from_millis(270);
const STROKE_TIME: Duration = Duration::from_millis(480);

/// Who made the move. The opponent's is made to catch the eye.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Mover {
    Person,
    Opponent,
}

/// How far the move's animation and the winning stroke have got, each from 0 to 1.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Motion {
    pub(super) mover: Mover,
    pub(super) move_progress: f32,
    pub(super) stroke_progress: f32,
    /// The cell that the move emptied, in vanishing.
    pub(super) vanished: Option<Cell>,
}

impl Motion {
    pub(crate) const AT_REST: Self =
        Self { mover: Mover::Person, move_progress: 1.0, stroke_progress: 1.0, vanished: None };

    pub(crate) fn new(game: &AnyGame, mover: Mover, elapsed: Duration) -> Self {
        let move_time = move_time(game, mover);
        Self {
            mover,
            move_progress: elapsed.div_duration_f32(move_time).min(1.0),
            stroke_progress: elapsed
                .saturating_sub(move_time)
                .div_duration_f32(STROKE_TIME)
                .min(1.0),
            vanished: vanished(game),
        }
    }

    pub(crate) fn length(game: &AnyGame, mover: Mover) -> Duration {
        move_time(game, mover) + STROKE_TIME * u32::from(!game.winning_cells().is_empty())
    }

    pub(super) fn is_moving(self) -> bool {
        self.move_progress < 1.0
    }

    /// The computer's mark lands with a flash.
    pub(super) fn is_flashing(self) -> bool {
        self.mover == Mover::Opponent && self.move_progress < 0.6
    }

    /// Where a sliding piece has got to. It slows down as it arrives.
    pub(super) fn area_between(self, grid: &Grid, from: Cell, to: Cell) -> Rect {
        let (from, to, eased) =
            (grid.cell_area(from), grid.cell_area(to), 1.0 - (1.0 - self.move_progress).powi(2));
        let between = |from: u16, to: u16| {
            (f32::from(from) + (f32::from(to) - f32::from(from)) * eased).round() as u16
        };
        Rect { x: between(from.x, to.x), y: between(from.y, to.y), ..to }
    }
}

/// A player's own mark is simply there.
fn move_time(game: &AnyGame, mover: Mover) -> Duration {
    let slides = matches!(game.last_move(), Some(Move::Slide { .. }));
    if mover == Mover::Opponent || slides || vanished(game).is_some() {
        MOVE_TIME
    } else {
        Duration::ZERO
    }
}

fn vanished(game: &AnyGame) -> Option<Cell> {
    let before = game.rewound(game.moves().len().checked_sub(1)?);
    before.fading(before.to_move())
}
