//! English.

use super::phrases::*;
use crate::engine::Level;
use crate::play::Starter;

pub(super) static TEXT: Text = Text {
    title: "Tic-tac-toe",
    language_name: "English",
    comma: ", ",
    between_sentences: " ",
    exclaim: |words| format!("{words}!"),
    menu: MENU,
    game: GAME,
    refused: REFUSED,
    keys: KEYS,
    history: HISTORY,
    scores: SCORES,
    files: FILES,
    plain: PLAIN,
};

const MENU: MenuText = MenuText {
    resume: "Continue",
    play: "Play",
    board: "Board",
    custom: "Custom",
    width: "Width",
    height: "Height",
    run: "In a row",
    opponent: "Opponent",
    first: "First move",
    starter: |starter| match starter {
        Starter::You => "You",
        Starter::Computer => "Computer",
        Starter::Alternate => "Take turns",
    },
    history: "History",
    scores: "Scores",
    language: "Language",
    look: "Look",
    unicode: "Standard",
    ascii: "ASCII",
    help: "Help",
    quit: "Quit",
    back_to_game: "Back to the game",
    undo: "Undo",
    redo: "Redo",
    new_game: "New game",
    main_menu: "Main menu",
    nothing_to_resume: "There is no unfinished game.",
    too_small: |needed, found| format!("Window too small: needs {needed}, is {found}."),
};

const GAME: GameText = GameText {
    rules: |size, run| format!("{size}, {} in a row", in_words(run)),
    level: |level| match level {
        Level::Random => "random",
    },
    computer_at: |level| format!("Computer ({level})"),
    second_player: "Second player",
    human: "human",
    you: "You",
    player: ["Player 1", "Player 2"],
    moves: "Moves",
    your_move: "Your move.",
    mark_to_move: |mark| format!("{mark} to move."),
    computer_plays: |cell| format!("Computer plays {cell}."),
    you_win: "You win",
    computer_wins: "Computer wins",
    mark_wins: |mark| format!("{mark} wins"),
    draw: "Draw",
    tally: |won, drawn, lost| format!("Won {won}  Drawn {drawn}  Lost {lost}"),
    tally_of_two: |x, drawn, o| format!("X {x}  Drawn {drawn}  O {o}"),
    streak: |wins| format!("Streak {wins}"),
    practice: "Practice, not scored",
    undone: |cell| format!("Took back {cell}."),
    redone: |cell| format!("Played {cell} again."),
    nothing_to_undo: "Nothing to undo.",
    nothing_to_redo: "Nothing to redo.",
    type_a_cell: "Type a cell, such as b2: ",
};

const REFUSED: RefusalText = RefusalText {
    unreadable: |typed| {
        format!("\"{typed}\" is not a move. Type a cell such as b2, or a row and a column.")
    },
    not_a_cell: |typed| format!("\"{typed}\" is not a cell such as b2."),
    zero: "Rows and columns start at 1.",
    off_board: |typed, last| format!("{typed} is off the board, which runs from a1 to {last}."),
    taken: |cell| format!("{cell} is taken."),
    game_over: "The game is already over.",
    in_move: |number, cause| format!("move {number}: {cause}"),
    line_too_long: "That line is over 4 KiB, so it was ignored.",
    argument: |flag, given, allowed| format!("{flag} cannot be \"{given}\". It takes {allowed}."),
    boards: "WxH or N, with each side from 3 to 20",
    runs: |longest, size| format!("a number from 3 to {longest} on {size}"),
    seeds: "a whole number from 0 to 18446744073709551615",
};

const KEYS: KeyText = KeyText {
    arrows: "Arrows",
    space: "Space",
    click: "click",
    go: "move",
    place: "place",
    choose: "choose",
    change: "change",
    confirm: "select",
    scroll: "scroll",
    step: "step",
    undo: "undo",
    redo: "redo",
    new: "new",
    again: "play again",
    help: "help",
    menu: "menu",
    back: "back",
    cancel: "cancel",
    quit: "quit",
    carry_on: "carry on",
    from_here: "play from here",
    goal: "Take turns. The first to fill a line across, down or diagonally wins.",
    about_arrows: "Move the cursor",
    about_place: "Place a mark, or start the next game",
    about_digits: "On 3×3, take the cell with that digit",
    about_type: "Type a cell, such as b2, then Enter",
    about_undo: "Undo",
    about_redo: "Redo",
    about_new: "New game; the old one stays in History",
    about_help: "This help",
    about_back: "Menu of every action, or back",
    about_quit: "Quit; the game is saved",
    about_suspend: "Suspend (on Unix)",
    about_repaint: "Repaint the screen",
};

const HISTORY: HistoryText = HistoryText {
    empty: "No games yet.",
    columns: ["Result", "Board", "Opponent", "When", "Moves"],
    unfinished: "Unfinished",
    practice: |result| format!("{result} (practice)"),
    just_now: "just now",
    minutes_ago: |minutes| format!("{minutes} min ago"),
    hours_ago: |hours| format!("{hours} h ago"),
    days_ago: |days| format!("{days} d ago"),
    open: "Open",
    move_list: "Move list",
    delete: "Delete",
    keep: "Keep",
    ask_delete: "Delete this game for good?",
    position: |shown, all| format!("Move {shown} of {all}."),
    about_move_list: "This command sets up the same position:",
};

const SCORES: ScoresText = ScoresText {
    empty: "No finished games yet.",
    columns: ["Board", "Opponent", "Won", "Drawn", "Lost", "Streak", "Assisted"],
    note: "Assisted games had an undo, advice or a set-up position.",
    note_on_humans: "Against a human, wins are X's and losses are O's.",
};

const FILES: FileText = FileText {
    not_saved: |cause| format!("Games are not being saved: {cause}"),
    not_deleted: |cause| format!("The game was not deleted: {cause}"),
    skipped: |file, cause| format!("Skipped {file}: {cause}"),
    no_home: "there is no home folder.",
    disk_full: "the disk is full.",
    no_permission: "it is read-only or off limits.",
    not_found: "no such file or folder.",
    unusable: "the file or folder cannot be used.",
    too_large: "it is over 1 MiB.",
    newer: "it is from a newer version.",
    malformed: |line| format!("it is cut short or damaged at line {line}."),
    bad_field: |field| format!("its \"{field}\" is not valid."),
    bad_board: "each side must be from 3 to 20, and the run must fit.",
};

const PLAIN: PlainText = PlainText {
    exit: "Exit",
    choose: "Choose: ",
    wrong_choice: |typed, choices| format!("\"{typed}\" is not a choice. Type one of {choices}."),
    goodbye: "Goodbye.",
    how_to_move: "Type a cell such as b2, or a row and a column such as 2 2, or help.",
    your_move: |mark| format!("Your move ({mark}): "),
    mark_to_move: |mark| format!("{mark} to move: "),
    holds: |mark, cells| format!("{mark} has {cells}."),
    holds_nothing: |mark| format!("{mark} has no cells."),
    winning_line: |cells| format!("The winning line is {cells}."),
    introduction: |rules, x, o| format!("{rules}. X: {x}. O: {o}."),
    about_board: "Show the board, and each player's cells",
};

fn in_words(run: usize) -> &'static str {
    ["three", "four", "five", "six", "seven", "eight"][run - 3]
}
