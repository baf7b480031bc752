//! Puzzles, and the other ways on for a player who has mastered 3×3.

use crate::game::{Mark, Move};

type Phrase = &'static str;

pub(crate) struct PuzzlePhrases {
    pub(crate) puzzles: Phrase,
    pub(crate) puzzle: Phrase,
    pub(crate) new: Phrase,
    pub(crate) today: Phrase,
    pub(crate) from_games: Phrase,
    /// These five are one line each, for the menu.
    pub(crate) about_puzzles: Phrase,
    pub(crate) about_new: Phrase,
    pub(crate) about_today: Phrase,
    pub(crate) today_is_done: Phrase,
    pub(crate) about_from_games: Phrase,
    pub(crate) solved_count: fn(usize) -> String,
    pub(crate) streak: fn(usize) -> String,
    pub(crate) days_in_a_row: fn(usize) -> String,

    pub(crate) searching: Phrase,
    pub(crate) not_found: Phrase,
    pub(crate) no_missed_wins: Phrase,
    /// What `--win-in` takes: the longest, and the game.
    pub(crate) lengths: fn(u8, &str) -> String,

    pub(crate) task: fn(Mark, u8) -> String,
    pub(crate) slower: fn(Move) -> String,
    /// These three take the wrong move, the opponent and the reply.
    pub(crate) loses_to: fn(Move, Mark, Move) -> String,
    pub(crate) draws_after: fn(Move, Mark, Move) -> String,
    pub(crate) too_slow_after: fn(Move, Mark, Move) -> String,
    pub(crate) solved: Phrase,
    pub(crate) finished: Phrase,

    pub(crate) look_for: fn(&str) -> String,
    pub(crate) look_for_win: Phrase,
    pub(crate) look_for_fork: Phrase,
    pub(crate) look_for_block: Phrase,
    pub(crate) look_for_threat: Phrase,
    pub(crate) look_for_fading_mark: Phrase,
    pub(crate) look_for_small_board: Phrase,
    pub(crate) look_for_sending: Phrase,
    pub(crate) look_for_quiet_move: Phrase,
    pub(crate) solution: fn(Move) -> String,

    pub(crate) next: Phrase,
    pub(crate) press_again: fn(Move) -> String,
    pub(crate) next_puzzle: Phrase,
    pub(crate) try_again: Phrase,
    pub(crate) back_to_puzzle: Phrase,
    pub(crate) how_to_solve: Phrase,
    pub(crate) after_a_puzzle: Phrase,

    pub(crate) proven_draw: Phrase,
    pub(crate) play_again: Phrase,
    pub(crate) try_game: fn(&str) -> String,
}
