//! The phrases that every language must have. Leaving one out does not compile.

mod coach;
mod games;
mod lessons;
mod puzzles;
mod records;

use crate::engine::Level;
use crate::game::{Cell, Mark, Move};
use crate::play::Starter;
pub(crate) use coach::CoachPhrases;
pub(crate) use games::{RulePhrases, VariantPhrases};
pub(crate) use lessons::LessonPhrases;
pub(crate) use puzzles::PuzzlePhrases;
pub(crate) use records::{EndingPhrases, RecordPhrases};

type Phrase = &'static str;

pub(crate) struct Phrases {
    pub(crate) title: Phrase,
    pub(crate) language_name: Phrase,
    /// Whether a game's name says how many in a row win, so that a heading need not.
    pub(crate) does_name_tell_the_run: bool,
    pub(crate) comma: Phrase,
    pub(crate) between_sentences: Phrase,
    pub(crate) exclaim: fn(&str) -> String,
    pub(crate) menu: MenuPhrases,
    pub(crate) game: GamePhrases,
    pub(crate) refused: RefusalPhrases,
    pub(crate) keys: KeyPhrases,
    pub(crate) signs: SignPhrases,
    pub(crate) history: HistoryPhrases,
    pub(crate) scores: ScoresPhrases,
    pub(crate) files: FilePhrases,
    pub(crate) plain: PlainPhrases,
    pub(crate) coach: CoachPhrases,
    pub(crate) variants: VariantPhrases,
    pub(crate) lessons: LessonPhrases,
    pub(crate) puzzles: PuzzlePhrases,
    pub(crate) rules: RulePhrases,
    pub(crate) records: RecordPhrases,
    pub(crate) endings: EndingPhrases,
    /// `None` in English, which the parser speaks by itself.
    pub(crate) command_line: Option<CommandLinePhrases>,
}

/// The main menu, and the names of screens and actions.
pub(crate) struct MenuPhrases {
    pub(crate) resume: Phrase,
    pub(crate) play: Phrase,
    pub(crate) board: Phrase,
    pub(crate) custom: Phrase,
    pub(crate) width: Phrase,
    pub(crate) height: Phrase,
    pub(crate) run: Phrase,
    pub(crate) opponent: Phrase,
    pub(crate) first: Phrase,
    pub(crate) starter: fn(Starter) -> Phrase,
    pub(crate) history: Phrase,
    pub(crate) scores: Phrase,
    pub(crate) language: Phrase,
    pub(crate) look: Phrase,
    pub(crate) motion: Phrase,
    pub(crate) on: Phrase,
    pub(crate) off: Phrase,
    pub(crate) show_numbers: Phrase,
    pub(crate) hide_numbers: Phrase,
    pub(crate) unicode: Phrase,
    pub(crate) ascii: Phrase,
    pub(crate) help: Phrase,
    pub(crate) quit: Phrase,
    pub(crate) back_to_game: Phrase,
    pub(crate) undo: Phrase,
    pub(crate) redo: Phrase,
    pub(crate) hint: Phrase,
    pub(crate) show_evaluation: Phrase,
    pub(crate) hide_evaluation: Phrase,
    pub(crate) review: Phrase,
    pub(crate) new_game: Phrase,
    pub(crate) play_level: fn(&str) -> String,
    pub(crate) main_menu: Phrase,
    pub(crate) nothing_to_resume: Phrase,
    pub(crate) too_small: fn(&str, &str) -> String,
}

/// A game in progress.
pub(crate) struct GamePhrases {
    pub(crate) rules: fn(&str, usize) -> String,
    /// What the classic game is called with this run.
    pub(crate) name: fn(usize) -> String,
    pub(crate) level: fn(Level) -> Phrase,
    pub(crate) computer: Phrase,
    pub(crate) computer_at: fn(&str) -> String,
    pub(crate) second_player: Phrase,
    pub(crate) human: Phrase,
    pub(crate) you: Phrase,
    pub(crate) player: [Phrase; 2],
    pub(crate) moves: Phrase,
    pub(crate) your_move: Phrase,
    pub(crate) mark_to_move: fn(Mark) -> String,
    pub(crate) computer_plays: fn(Move) -> String,
    pub(crate) computer_thinks: Phrase,
    pub(crate) move_up: fn(&str) -> String,
    pub(crate) you_win: Phrase,
    pub(crate) computer_wins: Phrase,
    pub(crate) mark_wins: fn(Mark) -> String,
    pub(crate) draw: Phrase,
    pub(crate) tally: fn(usize, usize, usize) -> String,
    pub(crate) tally_of_two: fn(usize, usize, usize) -> String,
    pub(crate) streak: fn(usize) -> String,
    pub(crate) practice: Phrase,
    pub(crate) undone: fn(Move) -> String,
    pub(crate) redone: fn(Move) -> String,
    pub(crate) nothing_to_undo: Phrase,
    pub(crate) nothing_to_redo: Phrase,
    pub(crate) type_a_cell: Phrase,
}

/// Why a move or an argument was not accepted.
pub(crate) struct RefusalPhrases {
    pub(crate) unreadable: fn(&str) -> String,
    pub(crate) not_a_cell: fn(&str) -> String,
    pub(crate) zero: Phrase,
    pub(crate) off_board: fn(&str, Cell) -> String,
    pub(crate) taken: fn(Cell) -> String,
    pub(crate) game_over: Phrase,
    pub(crate) in_move: fn(usize, &str) -> String,
    pub(crate) line_too_long: Phrase,
    pub(crate) no_pasted_moves: Phrase,
    pub(crate) not_pasted: fn(&str) -> String,
    pub(crate) argument: fn(&str, &str, &str) -> String,
    pub(crate) boards: Phrase,
    pub(crate) runs: fn(usize, &str) -> String,
    pub(crate) times: Phrase,
    pub(crate) seeds: Phrase,
    pub(crate) threads: Phrase,
    pub(crate) charsets: Phrase,
    pub(crate) no_passing: Phrase,
    pub(crate) set_up_needs_classic: Phrase,
    pub(crate) both_marks: fn(Cell) -> String,
    pub(crate) already_won: fn(Mark) -> String,
}

/// The footer's words for keys, and the help screen's sentences.
pub(crate) struct KeyPhrases {
    pub(crate) arrows: Phrase,
    pub(crate) space: Phrase,
    pub(crate) click: Phrase,
    pub(crate) go: Phrase,
    pub(crate) place: Phrase,
    pub(crate) choose: Phrase,
    pub(crate) change: Phrase,
    pub(crate) confirm: Phrase,
    pub(crate) scroll: Phrase,
    pub(crate) step: Phrase,
    pub(crate) undo: Phrase,
    pub(crate) redo: Phrase,
    pub(crate) new: Phrase,
    pub(crate) hint: Phrase,
    pub(crate) review: Phrase,
    pub(crate) retry: Phrase,
    pub(crate) to_the_lesson: Phrase,
    pub(crate) harder: Phrase,
    pub(crate) again: Phrase,
    pub(crate) help: Phrase,
    pub(crate) menu: Phrase,
    pub(crate) back: Phrase,
    pub(crate) cancel: Phrase,
    pub(crate) quit: Phrase,
    pub(crate) carry_on: Phrase,
    pub(crate) from_here: Phrase,

    pub(crate) about_arrows: Phrase,
    pub(crate) about_place: Phrase,
    pub(crate) about_click: Phrase,
    pub(crate) about_numbers: Phrase,
    pub(crate) about_digits: Phrase,
    pub(crate) about_type: Phrase,
    pub(crate) about_undo: Phrase,
    pub(crate) about_redo: Phrase,
    pub(crate) about_hint: Phrase,
    pub(crate) about_evaluate: Phrase,
    pub(crate) about_review: Phrase,
    pub(crate) about_new: Phrase,
    pub(crate) about_move_up: Phrase,
    pub(crate) about_help: Phrase,
    pub(crate) about_back: Phrase,
    pub(crate) about_quit: Phrase,
    pub(crate) about_suspend: Phrase,
    pub(crate) about_repaint: Phrase,
}

/// The list of stored games, and stepping through one.
pub(crate) struct HistoryPhrases {
    pub(crate) empty: Phrase,
    pub(crate) columns: [Phrase; 5],
    pub(crate) unfinished: Phrase,
    pub(crate) won: Phrase,
    pub(crate) drawn: Phrase,
    pub(crate) lost: Phrase,
    pub(crate) just_now: Phrase,
    pub(crate) minutes_ago: fn(u64) -> String,
    pub(crate) hours_ago: fn(u64) -> String,
    pub(crate) days_ago: fn(u64) -> String,
    pub(crate) open: Phrase,
    pub(crate) move_list: Phrase,
    pub(crate) delete: Phrase,
    pub(crate) keep: Phrase,
    pub(crate) ask_delete: Phrase,
    pub(crate) position: fn(usize, usize) -> String,
    pub(crate) about_move_list: Phrase,
}

/// The table of scores.
pub(crate) struct ScoresPhrases {
    pub(crate) empty: Phrase,
    pub(crate) columns: [Phrase; 7],
    pub(crate) highest_beaten: Phrase,
    pub(crate) note: Phrase,
    pub(crate) note_on_humans: Phrase,
}

/// Errors with files.
pub(crate) struct FilePhrases {
    pub(crate) not_saved: fn(&str) -> String,
    pub(crate) not_deleted: fn(&str) -> String,
    pub(crate) skipped: fn(&str, &str) -> String,
    pub(crate) no_home: Phrase,
    pub(crate) disk_full: Phrase,
    pub(crate) over_limit: Phrase,
    pub(crate) no_permission: Phrase,
    pub(crate) not_found: Phrase,
    pub(crate) unusable: Phrase,
    pub(crate) too_large: fn(usize) -> String,
    pub(crate) not_text: fn(&str) -> String,
    pub(crate) newer: Phrase,
    pub(crate) malformed: fn(usize) -> String,
    pub(crate) bad_field: fn(&str) -> String,
    pub(crate) at_line: fn(usize, &str) -> String,
    pub(crate) not_a_move: fn(&str) -> String,
    pub(crate) bad_board: Phrase,
}

/// Line mode.
pub(crate) struct PlainPhrases {
    pub(crate) exit: Phrase,
    pub(crate) choose: Phrase,
    pub(crate) wrong_choice: fn(&str, &str) -> String,
    pub(crate) goodbye: Phrase,
    pub(crate) how_to_move: Phrase,
    pub(crate) your_move: fn(Mark) -> String,
    pub(crate) mark_to_move: fn(Mark) -> String,
    pub(crate) holds: fn(Mark, &str) -> String,
    pub(crate) holds_nothing: fn(Mark) -> String,
    pub(crate) winning_line: fn(&str) -> String,
    pub(crate) introduction: fn(&str, &str, &str) -> String,
    /// Takes the game and the opponent.
    pub(crate) next_game: fn(&str, &str) -> String,
    pub(crate) after_a_game: Phrase,
    pub(crate) about_board: Phrase,
}

/// What each sign on the board means, for the help.
pub(crate) struct SignPhrases {
    pub(crate) cursor: Phrase,
    pub(crate) last_move: Phrase,
    pub(crate) winning_line: Phrase,
    pub(crate) advised: Phrase,
    pub(crate) reason: Phrase,
    pub(crate) values: Phrase,
    pub(crate) guesses: Phrase,
    pub(crate) numbers: Phrase,
    pub(crate) stones: [Phrase; 2],
    pub(crate) star_point: Phrase,
    pub(crate) held: Phrase,
    pub(crate) reachable: Phrase,
    pub(crate) fading: Phrase,
    pub(crate) in_play: Phrase,
    pub(crate) sent_to: Phrase,
}

/// `--help`, and the errors of the command line's parser.
pub(crate) struct CommandLinePhrases {
    /// In clap's syntax.
    pub(crate) template: Phrase,
    pub(crate) commands: Phrase,
    /// Takes the English heading, and whether the argument is positional.
    pub(crate) heading: fn(Option<&str>, bool) -> Phrase,
    pub(crate) command: fn(&str) -> Phrase,
    /// Takes the names of the command and of the argument.
    pub(crate) argument: fn(&str, &str) -> Phrase,
    pub(crate) examples: Phrase,
    pub(crate) unknown: fn(&str) -> String,
    pub(crate) wrong_value: fn(&str, &str) -> String,
    pub(crate) missing: fn(&str) -> String,
    pub(crate) repeated: fn(&str) -> String,
    pub(crate) conflict: fn(&str, &str) -> String,
    pub(crate) before_a_command: Phrase,
    pub(crate) unreadable: Phrase,
    pub(crate) suggestion: fn(&str) -> String,
    pub(crate) see_help: Phrase,
}
