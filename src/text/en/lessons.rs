//! Reviews and the analysis board in English.

use crate::game::Pattern::{DoubleFour, DoubleThree, Four, FourThree, OpenFour, OpenThree};
use crate::text::phrases::LessonPhrases;

pub(super) const LESSONS: LessonPhrases = LessonPhrases {
    pattern: |pattern| match pattern {
        OpenThree => "open three",
        Four => "four",
        DoubleThree => "double three",
        FourThree => "four-three",
        DoubleFour => "double four",
        OpenFour => "open four",
    },
    makes: |played, shape| format!("{played} makes {}.", with_article(shape)),
    stops: |played, mark, shape| format!("{played} blocks {mark}'s {shape}."),
    prevents: |played, mark, shape| {
        format!("{played} takes the cell where {mark} would make {}.", with_article(shape))
    },
    fork: "fork",
    and_wins: "It starts a forced win.",
    let_make: |played, mark, reply, shape| {
        format!(
            "{played} let {mark} force a win, starting with {} at {reply}.",
            with_article(shape)
        )
    },
    let_fours: |played, mark, reply| {
        format!("{played} let {mark} win by continuous fours, starting at {reply}.")
    },
    doubtful: "Doubtful",
    looks_worse: |played, mark, before, after| {
        format!("In the engine's opinion, {played} took {mark} from about {before}% to {after}%.")
    },
    chances: |mark, percent| format!("The engine gives {mark} about {percent}%, with no proof."),
    rescue: |played, percent| {
        format!("{played} looks better, at about {percent}%, and was not refuted.")
    },
    missed_win: |played| format!("{played} would have won at once."),
    no_rescue: "No rescue was found, so it may have been lost earlier.",
    better_line_is: |moves| format!("The better line: {moves}."),
    lost_at: |mark, number, played| format!("Move {number}, {played}, lost the game for {mark}."),
    lost_by: |mark, number, played| {
        format!("{mark} was lost by move {number} at the latest, after {played}.")
    },
    losing_after: |mark, number, played| {
        format!("After move {number}, {played}, {mark} loses against best play.")
    },
    main_lesson: |mark, number, played| {
        format!("The main lesson is move {number}, {mark}'s {played}.")
    },
    graph_legend: "Bars are proofs, lines estimates, and ▲ △ lessons.",
    better_line: "Better line",
    punishment: "What follows",
    unproven_line: "This line is an opinion.",
    plays: |mark, played| format!("{mark} plays {played}."),
    it_makes: |shape| format!("It makes {}.", with_article(shape)),
    it_wins: "It wins.",
    better: "better",
    why: "why",
    about_punishment: "Review: what follows",
    analysis: "Analysis",
    analyze: "analyze",
    about_analyze: "The analysis board",
    wins_within: |moves| format!("wins within {moves}"),
    loses_within: |moves| format!("loses within {moves}"),
    about_estimates: "~ marks an estimate.",
    branch: |number| format!("This leaves the game at move {number}."),
    play_on: "play on",
    choose_opponent: "Choose an opponent. You take the side to move.",
    how_to_analyze: "Type a move for either side, undo or redo. A level such as hard plays on from here, and analyze leaves.",
};

pub(super) fn with_article(shape: &str) -> String {
    format!("{} {shape}", if shape.starts_with('o') { "an" } else { "a" })
}
