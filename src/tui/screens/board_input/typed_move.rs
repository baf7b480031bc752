//! A move that is being typed after `:`.

use crate::game::notation::{BadMove, LONGEST_LINE, read_move};
use crate::game::{AnyGame, GameKind, Move, MoveError};
use crate::text::{Texts, escaped};

/// How much of a long one stays in view.
const CHARACTERS_SHOWN: usize = 12;

#[derive(Default)]
pub(super) struct TypedMove(String);

impl TypedMove {
    pub(super) fn push(&mut self, text: &str) {
        // One character past the limit is kept, so that the move is refused as too long.
        let room = (LONGEST_LINE + 1).saturating_sub(self.0.len());
        self.0.extend(text.chars().take(room).map(|c| if c.is_whitespace() { ' ' } else { c }));
    }

    pub(super) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub(super) fn erase(&mut self) {
        self.0.pop();
    }

    /// `None` if nothing has been typed.
    pub(super) fn read(&self, game: &AnyGame) -> Option<Result<Move, BadMove>> {
        (!self.0.trim().is_empty()).then(|| match read_move(game, &self.0) {
            // That says more than any fault in the typing would.
            read if game.is_over() => {
                Err(BadMove::Illegal(read.unwrap_or(Move::Pass), MoveError::GameOver))
            }
            read => read,
        })
    }

    pub(super) fn prompt(&self, kind: GameKind, text: Texts) -> String {
        let hidden = self.0.chars().count().saturating_sub(CHARACTERS_SHOWN);
        let tail: String = self.0.chars().skip(hidden).collect();
        format!("{}{}_", text.type_a_move(kind), escaped(&tail))
    }
}
