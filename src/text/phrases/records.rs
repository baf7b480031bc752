//! What is said of records, and of the ways that a game can end off the board.

use crate::game::Mark;
use crate::store::Omission;

type Phrase = &'static str;

/// Reading and writing the records of other programs.
pub(crate) struct RecordPhrases {
    pub(crate) assumed_board: Phrase,
    pub(crate) assumed_rule: Phrase,
    /// These two say how to name another rule: for a file, and for a paste.
    pub(crate) rule_by_flag: Phrase,
    pub(crate) rule_by_menu: Phrase,
    pub(crate) rule_by_result: fn(&str) -> String,
    pub(crate) opening_rule: fn(&str) -> String,
    pub(crate) taken_as_five: Phrase,
    pub(crate) first_of_several: Phrase,
    pub(crate) unread_result: fn(&str) -> String,
    /// These three take a line.
    pub(crate) starts_later: fn(usize) -> String,
    pub(crate) pass_assumed: fn(usize) -> String,
    pub(crate) move_in_text: fn(usize) -> String,
    /// Takes how many, and the line of the first.
    pub(crate) variations_left_out: fn(usize, usize) -> String,
    pub(crate) nearly_full: fn(usize) -> String,
    pub(crate) press_v: Phrase,
    pub(crate) name_of: fn(Mark, &str) -> String,

    pub(crate) unknown_rule: fn(&str) -> String,
    pub(crate) unknown_charset: fn(&str) -> String,
    pub(crate) text_runs_on: Phrase,
    pub(crate) bracketed_moves: Phrase,
    pub(crate) renlib: Phrase,
    pub(crate) other_game: Phrase,
    pub(crate) likely_go: Phrase,
    /// Takes the name and the value.
    pub(crate) bad_tag: fn(&str, &str) -> String,
    /// Takes the record's result, and then that of its moves.
    pub(crate) wrong_result: fn(&str, &str) -> String,
    pub(crate) try_board: Phrase,
    pub(crate) try_rule: fn(&str) -> String,
    pub(crate) try_encoding: Phrase,

    pub(crate) only_five_in_a_row: fn(&str) -> String,
    pub(crate) no_name_for_rule: fn(&str, &str) -> String,
    pub(crate) only_moves_in_turn: fn(&str) -> String,
    /// Takes a list of omissions.
    pub(crate) left_out: fn(&str) -> String,
    pub(crate) omission: fn(Omission) -> Phrase,
    pub(crate) nothing_to_export: Phrase,
    pub(crate) empty_record: Phrase,
    pub(crate) file: Phrase,
}

/// A mark is the loser's, or that of the player who passed.
pub(crate) struct EndingPhrases {
    pub(crate) resigned: fn(Mark) -> String,
    pub(crate) out_of_time: fn(Mark) -> String,
    pub(crate) forfeited: fn(Mark) -> String,
    /// Takes the move's number too, and why it was refused.
    pub(crate) lost_by: fn(Mark, usize, &str) -> String,
    pub(crate) agreed: Phrase,
    pub(crate) recorded: Phrase,
    pub(crate) passed: fn(Mark) -> String,
    pub(crate) second_pass_draws: Phrase,
    pub(crate) drawn_by_passes: Phrase,
}
