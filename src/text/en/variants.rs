//! The forms of the game in English.

use crate::game::GameKind::*;
use crate::text::phrases::VariantPhrases;

pub(super) const VARIANTS: VariantPhrases = VariantPhrases {
    game: "Game",
    name: |kind| match kind {
        Classic => "Classic",
        Sliding => "Sliding",
        Vanishing => "Vanishing",
        Ultimate => "Ultimate",
    },
    summary: |kind| match kind {
        Classic => "Take turns to place a mark. The first to make a line wins.",
        Sliding => "Three pieces each. Slide them into a line, but not on your starting row.",
        Vanishing => "Only your last three marks stay on the board. Make a line with them.",
        Ultimate => "Win three small boards in a line. Your cell picks your opponent's board.",
    },
    rules: |kind| match kind {
        Classic => "Take turns. The first to fill a line across, down or diagonally wins.",
        Sliding => {
            "Take turns to slide one of your pieces along a line to the next point, if it is \
             free. Three in any line wins, except on your own starting row. The third time that \
             a position stands is a draw."
        }
        Vanishing => {
            "Take turns, and make a line of three to win. Your fourth mark removes your oldest, \
             which is shown fading, before any line is counted. You may not play on the cell \
             that it leaves. The third time that a position stands is a draw."
        }
        Ultimate => {
            "Three in a line wins a small board, and three boards in a line win the game. The \
             place of your cell in its board names the board where your opponent plays next. If \
             that board is won or full, they may play in any other. With no move left, it is a \
             draw."
        }
    },
    only_for_classic: |flag, game| {
        format!("{flag} is only for the classic game, and {game} has a board of its own.")
    },

    would_repeat: |played| format!("{played} would draw by repetition."),
    stands_twice: "This position has stood twice: a third repetition draws.",
    drawn_by_repetition: "The same position stood three times.",
    drawn_by_limit: |moves| format!("The game reached its limit of {moves} moves."),

    pick_up: "pick up",
    choose_a_point: "choose where it goes",
    put_down: "put down",
    put_back: "put back",
    pick_a_piece: "Pick up a piece.",
    slide_to: |piece, points| format!("The piece on {piece} can slide to {points}."),
    type_a_slide: "Type a slide, such as b3-b2: ",
    how_to_slide: "Type a slide such as b3-b2, or help.",
    not_a_slide: |typed| format!("\"{typed}\" is not a slide such as b3-b2."),
    no_piece: |cell| format!("There is no piece on {cell}. A slide starts from a piece of yours."),
    opponents_piece: |cell| format!("The piece on {cell} is your opponent's."),
    stuck: |cell| format!("The piece on {cell} has no free point next to it."),
    no_destination: |cell| format!("Say where the piece on {cell} slides to, as in b3-b2."),
    no_line: |from, to| format!("No line leads from {from} to {to} in one step."),

    fading: |mark, cell| format!("The {mark} on {cell} vanishes with {mark}'s next move."),
    not_gone_yet: |cell| format!("{cell} is taken: its mark only vanishes after you have moved."),
    awaits_fading_mark: |played, mark, cell| {
        format!(
            "{played} lines up with {cell}, where the {mark} vanishes. {mark} cannot block there."
        )
    },

    boards: [
        "top left",
        "top middle",
        "top right",
        "middle left",
        "centre",
        "middle right",
        "bottom left",
        "bottom middle",
        "bottom right",
    ],
    play_in: |board, first, last| format!("Play in the {board} board, {first} to {last}."),
    must_play_in: |board, first, last| {
        format!("You must play in the {board} board, {first} to {last}.")
    },
    free_choice: "Play in any open board.",
    closed_board: |board| format!("The {board} board is closed, because it is won or full."),
    wins_board: |board| format!("It wins the {board} board."),
    sends_to: |played, mark, board| format!("{played} sends {mark} to the {board} board."),
    gives_free_choice: |played, mark| format!("{played} gives {mark} a free choice."),
    holds_boards: |mark, boards| format!("Boards won by {mark}: {boards}."),
};
