//! Ultimate: nine small boards in one, where each move sends the opponent to a board.

mod position;
mod state;

pub(super) use position::Ultimate;
pub(crate) use state::{UltimateCell, UltimateState};
