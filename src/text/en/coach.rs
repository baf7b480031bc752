//! What the coach says in English.

use crate::engine::Value;
use crate::text::phrases::CoachPhrases;

pub(super) const COACH: CoachPhrases = CoachPhrases {
    value: |value| match value {
        Some(Value::Win) => "win",
        Some(Value::Draw) => "draw",
        Some(Value::Loss) => "loss",
        None => "unknown",
    },
    thinking: "Thinking...",
    and_more: |cells| format!("{cells} and more"),
    wins_now: |cell| format!("{cell} wins now."),
    blocks: |cell, mark| format!("{cell} blocks a line that {mark} is about to fill."),
    forks: |cell, cells| format!("{cell} makes two threats at once: {cells}."),
    stops_fork: |cell, mark, cells| {
        format!("{cell} stops {mark} from making two threats at once at {cells}.")
    },
    forces_win: |cell| format!("{cell} starts a forced win."),
    keeps_win: |cell| format!("{cell} keeps the win."),
    keeps_draw: |cell| format!("{cell} keeps the draw."),
    all_lose: |cell| format!("Every move loses against best play, but try {cell}."),
    looks_strongest: |cell| format!("{cell} looks strongest, but there is no proof."),
    legend: "Proven, if played:",
    legend_of_guesses: "A, B and C look best, but are only guesses.",
    legend_of_better: "◆ marks the right moves.",
    columns: ["Move", "", "Standing", ""],
    about_move: |number, words| format!("Move {number}: {words}"),
    mistake: "Mistake",
    turning_point: "Turning point",
    missed_chance: "Missed chance",
    already_lost: |mark| format!("{mark} was already lost against best play."),
    not_proven: "Nothing is proven here.",
    let_win: |cell, mark, reply| format!("{cell} let {mark} win at {reply}."),
    let_fork: |cell, mark, reply| {
        format!("{cell} let {mark} fork at {reply}: two threats at once.")
    },
    let_force: |cell, mark, reply| format!("{cell} let {mark} force a win, starting at {reply}."),
    let_draw: |cell, mark, reply| {
        format!("{cell} gave up the win: {mark} can hold the draw at {reply}.")
    },
    left_win: |cell| format!("There was a forced win, and after {cell} none is proven."),
    would_win: |cells| format!("To keep the win: {cells}."),
    would_draw: |cells| format!("To keep the draw: {cells}."),
    line: |cells| format!("It could go on: {cells}."),
    no_moves: "There are no moves to review.",
    how_to_review: "Play a game first, or give --moves or a file.",
    no_mistake: "Nobody made a mistake.",
    you_made_no_mistake: "You made no mistake.",
    no_mistake_proven: "No mistake could be proven.",
    reviewing: |done, all| format!("Reviewing: {done} of {all} moves"),
    find_better: |cell| format!("Find a better move than {cell}."),
    look_for_better: |cell| format!("Find a better move than {cell}, if there is one."),
    right: "Right!",
    not_refuted: |cell| format!("No fault is proven in {cell}."),
    only_draws: |cell| format!("{cell} only draws. Try again."),
    loses: |cell| format!("{cell} loses. Try again."),
    solved: |mark, value| format!("{mark} to move. With best play: {value}."),
    best_move: |cell| format!("A best move is {cell}."),
    solving: |seconds, nodes| format!("Solving: {seconds} s, {nodes} nodes. Ctrl-C stops."),
};
