//! Every way to give a move on a board: the cursor, a digit, a click, typing, and picking a piece
//! up. The game, the analysis board and puzzles each have one of these.

mod cursor;
mod typed_move;

use super::context::{Context, Response};
use super::header_and_footer::Shortcut;
use crate::controller::{Notice, Request};
use crate::game::{AnyGame, Cell, Move, Variant};
use crate::text::{Texts, tr};
use crate::tui::keys::{self, Action, Input, Key};
use crate::tui::widgets::{Board, Look, StatusLine, look};
use cursor::Cursor;
use typed_move::TypedMove;

pub(crate) struct BoardInput {
    cursor: Cursor,
    /// The piece that has been picked up, in a game where pieces slide.
    held: Option<Cell>,
    /// What has been typed since `:` was pressed.
    typed: Option<TypedMove>,
}

impl Default for BoardInput {
    fn default() -> Self {
        Self::at(Variant::DEFAULT.grid().centre())
    }
}

impl BoardInput {
    pub(super) fn at(cell: Cell) -> Self {
        Self { cursor: Cursor(cell), held: None, typed: None }
    }

    /// In the middle, or as near to it as a move can start.
    pub(super) fn for_game(game: &AnyGame) -> Self {
        let mut input = Self::at(game.grid().centre());
        input.go_where_play_is(game);
        input
    }

    pub(super) fn cursor(&self) -> Cell {
        self.cursor.0
    }

    pub(super) fn held(&self) -> Option<Cell> {
        self.held
    }

    pub(super) fn is_typing(&self) -> bool {
        self.typed.is_some()
    }

    /// Adds a character or a paste to the move that is being typed. Says whether it took the input.
    pub(crate) fn type_in(&mut self, input: &Input) -> bool {
        let Some(typed) = &mut self.typed else { return false };
        match input {
            Input::Key(Key::Char(c)) => typed.push(&c.to_string()),
            Input::Paste(text) => typed.push(text),
            Input::Key(Key::Backspace) if typed.is_empty() => self.typed = None,
            Input::Key(Key::Backspace) => typed.erase(),
            _ => return false,
        }
        true
    }

    /// Whether an action is for [`BoardInput::handle`]. Any other is the screen's own business.
    pub(super) fn takes(&self, action: Action) -> bool {
        use Action::{Back, Confirm, Digit, Go, Place, TypeCell};
        match action {
            Go(_) | Confirm | Digit(_) | Place(_) | TypeCell => true,
            Back => self.is_typing() || self.held.is_some(),
            _ => false,
        }
    }

    /// Asks for a move, once the actions so far have made one. If the piece of an `advised` slide
    /// is picked up, the cursor goes on to where that ends.
    pub(super) fn handle(
        &mut self,
        action: Action,
        game: &AnyGame,
        advised: Option<Move>,
        context: &Context,
    ) -> Option<Response> {
        // Any action ends the typing, and only Enter plays what was typed.
        match (self.typed.take(), action) {
            (Some(_), Action::Back) => {}
            (None, Action::Back) => self.put_back(),
            // Nobody should place a mark that they cannot see.
            _ if !context.has_room_for(game.variant()) => {}
            (Some(typed), Action::Confirm) => return self.play_typed(&typed, game),
            (None, Action::Confirm) => return self.choose(self.cursor(), game, advised),
            (_, Action::Place(cell)) => return self.choose(cell, game, advised),
            (_, Action::Digit(digit)) => {
                return self.choose(
                    game.cell_for_digit(digit, Some(self.cursor()))?,
                    game,
                    advised,
                );
            }
            (_, Action::Go(direction)) => self.cursor.step(direction, game),
            (_, Action::TypeCell) => self.typed = Some(TypedMove::default()),
            _ => {}
        }
        None
    }

    pub(super) fn stop_typing(&mut self) {
        self.typed = None;
    }

    pub(super) fn put_back(&mut self) {
        self.held = None;
    }

    pub(super) fn point_at(&mut self, cell: Cell) {
        (self.cursor, self.held) = (Cursor(cell), None);
    }

    /// Where a move can only start on a few cells, takes the cursor to the nearest of them.
    pub(super) fn go_where_play_is(&mut self, game: &AnyGame) {
        self.cursor.go_where_play_is(game);
    }

    /// The slides that the held piece can make.
    pub(super) fn slides(&self, game: &AnyGame) -> Vec<Move> {
        let Some(held) = self.held else { return Vec::new() };
        game.legal_moves().into_iter().filter(|legal| legal.start() == Some(held)).collect()
    }

    /// The board, with the cursor and the held piece on it.
    pub(super) fn board<'a>(&self, game: &'a AnyGame, look: Look) -> Board<'a> {
        Board { cursor: Some(self.cursor()), slides: self.slides(game), ..Board::new(game, look) }
    }

    /// What goes under the board while a move is being typed.
    pub(super) fn prompt(&self, variant: Variant, text: Texts) -> Option<StatusLine> {
        Some(StatusLine::new(self.typed.as_ref()?.prompt(variant.kind(), text), look::STRONG))
    }

    /// The footer while a move is half given.
    pub(super) fn shortcuts(&self, text: Texts) -> Option<Vec<Shortcut>> {
        let put_back = (&keys::ESC, tr!(text, "variant-put-back"));
        Some(if self.is_typing() {
            vec![(&keys::ENTER, tr!(text, "key-place")), (&keys::ESC, tr!(text, "key-cancel"))]
        } else if self.held? == self.cursor() {
            vec![(&keys::ARROWS, tr!(text, "variant-choose-a-point")), put_back]
        } else {
            let put_down = (&keys::ENTER, tr!(text, "variant-put-down"));
            vec![(&keys::ARROWS, tr!(text, "key-go")), put_down, put_back]
        })
    }

    /// A piece that can slide is picked up or put back. Any other cell makes a move.
    fn choose(&mut self, cell: Cell, game: &AnyGame, advised: Option<Move>) -> Option<Response> {
        self.cursor.go_to(cell, game);
        let can_slide = |legal: &Move| matches!(*legal, Move::Slide { from, .. } if from == cell);
        let chosen = if game.legal_moves().iter().any(can_slide) {
            self.held = (self.held != Some(cell)).then_some(cell);
            None
        } else {
            Some(self.held.map_or(Move::Place(cell), |from| Move::Slide { from, to: cell }))
        };
        if let Some(Move::Slide { from, to }) = advised
            && self.held == Some(from)
        {
            self.cursor = Cursor(to);
        }
        Some(Request::Play(chosen?).into())
    }

    fn play_typed(&mut self, typed: &TypedMove, game: &AnyGame) -> Option<Response> {
        Some(match typed.read(game)? {
            Ok(chosen) => {
                self.cursor.go_to(chosen.target().unwrap_or(self.cursor()), game);
                Request::Play(chosen).into()
            }
            Err(refusal) => Response::Show(Notice::Refused(game.variant(), refusal)),
        })
    }
}
