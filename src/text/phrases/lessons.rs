//! What a review teaches, and what the analysis board says.

use crate::game::{Mark, Move, Pattern};

type Phrase = &'static str;

pub(crate) struct LessonPhrases {
    pub(crate) pattern: fn(Pattern) -> Phrase,
    pub(crate) makes: fn(Move, &str) -> String,
    pub(crate) stops: fn(Move, Mark, &str) -> String,
    pub(crate) prevents: fn(Move, Mark, &str) -> String,
    pub(crate) fork: Phrase,
    pub(crate) and_wins: Phrase,
    pub(crate) let_make: fn(Move, Mark, Move, &str) -> String,
    pub(crate) let_fours: fn(Move, Mark, Move) -> String,
    pub(crate) doubtful: Phrase,
    pub(crate) looks_worse: fn(Move, Mark, u8, u8) -> String,
    pub(crate) chances: fn(Mark, u8) -> String,
    pub(crate) rescue: fn(Move, u8) -> String,
    pub(crate) missed_win: fn(Move) -> String,
    pub(crate) no_rescue: Phrase,
    pub(crate) better_line_is: fn(&str) -> String,
    pub(crate) lost_at: fn(Mark, usize, Move) -> String,
    pub(crate) lost_by: fn(Mark, usize, Move) -> String,
    pub(crate) losing_after: fn(Mark, usize, Move) -> String,
    pub(crate) main_lesson: fn(Mark, usize, Move) -> String,
    pub(crate) graph_legend: Phrase,
    pub(crate) better_line: Phrase,
    pub(crate) punishment: Phrase,
    pub(crate) unproven_line: Phrase,
    pub(crate) plays: fn(Mark, Move) -> String,
    pub(crate) it_makes: fn(&str) -> String,
    pub(crate) it_wins: Phrase,
    pub(crate) better: Phrase,
    pub(crate) why: Phrase,
    pub(crate) about_punishment: Phrase,
    pub(crate) analysis: Phrase,
    pub(crate) analyze: Phrase,
    pub(crate) about_analyze: Phrase,
    pub(crate) wins_within: fn(usize) -> String,
    pub(crate) loses_within: fn(usize) -> String,
    pub(crate) about_estimates: Phrase,
    pub(crate) branch: fn(usize) -> String,

    pub(crate) play_on: Phrase,

    pub(crate) choose_opponent: Phrase,
    pub(crate) how_to_analyze: Phrase,
}
