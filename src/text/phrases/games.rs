//! What is said of only some forms and rules of the game.

use crate::game::{Cell, FiveRule, Foul, GameKind, Mark, Move};
use crate::play::Opening;

type Phrase = &'static str;

/// The forms of the game: their names and rules, and what is said in only one of them.
pub(crate) struct VariantPhrases {
    pub(crate) game: Phrase,
    pub(crate) name: fn(GameKind) -> Phrase,
    /// One line, for the menu.
    pub(crate) summary: fn(GameKind) -> Phrase,
    pub(crate) rules: fn(GameKind) -> Phrase,
    pub(crate) only_for_classic: fn(&str, &str) -> String,

    pub(crate) would_repeat: fn(Move) -> String,
    pub(crate) stands_twice: Phrase,
    pub(crate) drawn_by_repetition: Phrase,
    pub(crate) drawn_by_limit: fn(usize) -> String,

    pub(crate) pick_up: Phrase,
    pub(crate) choose_a_point: Phrase,
    pub(crate) put_down: Phrase,
    pub(crate) put_back: Phrase,
    pub(crate) pick_a_piece: Phrase,
    pub(crate) slide_to: fn(Cell, &str) -> String,
    pub(crate) type_a_slide: Phrase,
    pub(crate) how_to_slide: Phrase,
    pub(crate) not_a_slide: fn(&str) -> String,
    pub(crate) no_piece: fn(Cell) -> String,
    pub(crate) opponents_piece: fn(Cell) -> String,
    pub(crate) stuck: fn(Cell) -> String,
    pub(crate) no_destination: fn(Cell) -> String,
    pub(crate) no_line: fn(Cell, Cell) -> String,

    pub(crate) fading: fn(Mark, Cell) -> String,
    pub(crate) not_gone_yet: fn(Cell) -> String,
    pub(crate) awaits_fading_mark: fn(Move, Mark, Cell) -> String,

    /// In reading order.
    pub(crate) boards: [Phrase; 9],
    /// These two take a board's name, and its first and last cells.
    pub(crate) play_in: fn(&str, Cell, Cell) -> String,
    pub(crate) must_play_in: fn(&str, Cell, Cell) -> String,
    pub(crate) free_choice: Phrase,
    pub(crate) closed_board: fn(&str) -> String,
    pub(crate) wins_board: fn(&str) -> String,
    pub(crate) sends_to: fn(Move, Mark, &str) -> String,
    pub(crate) gives_free_choice: fn(Move, Mark) -> String,
    pub(crate) holds_boards: fn(Mark, &str) -> String,
}

/// The rules of five in a row.
pub(crate) struct RulePhrases {
    pub(crate) rule: Phrase,
    pub(crate) name: fn(FiveRule) -> Phrase,
    /// One line, for the menu.
    pub(crate) summary: fn(FiveRule) -> Phrase,
    /// What a foul is, for the help.
    pub(crate) about_fouls: Phrase,
    pub(crate) forbidden: fn(Cell, &str) -> String,
    pub(crate) foul: fn(Foul) -> Phrase,
    pub(crate) forbidden_sign: Phrase,
    pub(crate) forces_foul: fn(Move, Cell) -> String,
    pub(crate) ends_in_foul: fn(Cell) -> String,
    pub(crate) needs_five: fn(&str) -> String,
    pub(crate) opening: Phrase,
    pub(crate) opening_name: fn(Opening) -> Phrase,
    pub(crate) about_opening: Phrase,
    pub(crate) opening_beside_moves: Phrase,
    pub(crate) dealing: Phrase,
    /// Takes the game.
    pub(crate) no_fair_opening: fn(&str) -> String,
    pub(crate) no_opening_found: Phrase,
}
