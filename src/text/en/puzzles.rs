//! Puzzles in English.

use super::lessons::with_article;
use crate::text::phrases::PuzzlePhrases;

pub(super) const PUZZLES: PuzzlePhrases = PuzzlePhrases {
    puzzles: "Puzzles",
    puzzle: "Puzzle",
    new: "New puzzle",
    today: "Today's puzzle",
    from_games: "From your games",
    about_puzzles: "Find the forced win. Each puzzle is made and proven on the spot.",
    about_new: "A puzzle in the game below. They get longer as you solve them.",
    about_today: "The same for everyone today. Each day of the week has its own game.",
    today_is_done: "You have done today's puzzle. There is another tomorrow.",
    about_from_games: "Wins that you missed come back until you solve them.",
    solved_count: |count| format!("Solved {count}"),
    streak: |count| format!("Streak {count}"),
    days_in_a_row: |days| format!("Days in a row {days}"),

    searching: "Looking for a puzzle...",
    not_found: "No such puzzle was found. Try a shorter win, or another board.",
    no_missed_wins: "No more missed wins were found in your finished games.",
    lengths: |longest, game| format!("a number from 1 to {longest} in this game ({game})"),

    task: |mark, moves| format!("{mark} to play and win in {moves}."),
    slower: |tried| format!("{tried} wins too, but more slowly. Try again."),
    loses_to: |tried, mark, reply| format!("{tried} loses: {mark} answers {reply}. Try again."),
    draws_after: |tried, mark, reply| {
        format!("{tried} only draws: {mark} answers {reply}. Try again.")
    },
    too_slow_after: |tried, mark, reply| {
        format!("{tried} does not win in time: {mark} answers {reply}. Try again.")
    },
    solved: "Solved!",
    finished: "Solved, with help.",

    look_for: |shape| format!("Look for {}.", with_article(shape)),
    look_for_win: "Look for a move that completes a line.",
    look_for_fork: "Look for a fork: two threats at once.",
    look_for_block: "Your opponent has a threat. Block it first.",
    look_for_threat: "Look for a threat that forces the reply.",
    look_for_fading_mark: "Line up with the mark that is about to vanish.",
    look_for_small_board: "Look for a move that wins a small board.",
    look_for_sending: "Think of where your move sends your opponent.",
    look_for_quiet_move: "Look for a quiet move, which threatens nothing at once.",
    solution: |solution| format!("Play {solution}."),

    next: "next",
    press_again: |played| format!("Press Enter again to play {played}, or move the cursor."),
    next_puzzle: "Next puzzle",
    try_again: "try again",
    back_to_puzzle: "Back to the puzzle",
    how_to_solve: "Type a move, or hint, board, new for another puzzle, menu or quit.",
    after_a_puzzle: "Type new for another puzzle, or analyze, menu or quit.",

    proven_draw: "3×3 is a proven draw, so nobody can do better. Try something new?",
    play_again: "Play again",
    try_game: |game| format!("Try {}", game.to_lowercase()),
};
