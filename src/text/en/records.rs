//! Records, and endings off the board, in English.

use crate::store::Omission;
use crate::text::phrases::{EndingPhrases, RecordPhrases};

pub(super) const RECORDS: RecordPhrases = RecordPhrases {
    assumed_board: "No size is given, so the board is taken to be 15×15.",
    assumed_rule: "No rule is named, so it is taken to be freestyle.",
    rule_by_flag: "--rule names another.",
    rule_by_menu: "For another, choose it in the menu and paste again.",
    rule_by_result: |rule| {
        format!(
            "No rule is named, and the result does not fit freestyle, so it is taken to be {rule}."
        )
    },
    opening_rule: |name| format!("\"{name}\" is an opening rule of renju, so the rule is renju."),
    taken_as_five: "It is not marked as five in a row, which is GM[4], but is read as that.",
    first_of_several: "The record has several games, and this is the first.",
    unread_result: |result| format!("Its result, \"{result}\", is not understood."),
    starts_later: |line| {
        format!(
            "Line {line} sets up stones, so the game starts there, with the earlier moves on the board."
        )
    },
    pass_assumed: |line| {
        format!("On line {line} one colour has two turns running, so a pass is put between them.")
    },
    move_in_text: |line| {
        format!(
            "A text on line {line} ends like a move. If it has lost its closing bracket, that move was not read."
        )
    },
    variations_left_out: |count, line| {
        format!(
            "Variations that set up stones or break the rules are left out: {count}, the first on line {line}."
        )
    },
    nearly_full: |free| format!("Piskvork calls it a draw when {free} cells are left."),
    press_v: "Press v to review it.",
    name_of: |mark, name| format!("{mark}: {name}"),
    unknown_rule: |name| {
        format!("its rule, \"{name}\", is not known here. --rule names one that is.")
    },
    unknown_charset: |name| format!("its charset, \"{name}\", is not known here."),
    text_runs_on: "a text has lost its closing bracket, and runs into what follows.",
    bracketed_moves: "it has moves in brackets, which a list cannot tell from the game's. Take them out, or use SGF.",
    renlib: "it is a RenLib library. Open it in a program that reads those, and save it as SGF.",
    other_game: "it is not of five in a row, which is GM[4].",
    likely_go: "it seems to be of go, or another game. If it is of five in a row, name its rule with --rule.",
    bad_tag: |name, value| format!("the tag {name} cannot be \"{value}\"."),
    wrong_result: |recorded, played| {
        format!("its result is \"{recorded}\", but by its moves it is \"{played}\".")
    },
    try_board: "For five in a row, add --board 15.",
    try_rule: |rule| format!("Under another rule, play could go on: try --rule {rule}."),
    try_encoding: "--encoding names its charset, such as gbk.",
    only_five_in_a_row: |format| format!("--to {format} holds only five in a row. Use --to moves."),
    no_name_for_rule: |format, rule| {
        format!("--to {format} has no name for the rule {rule}. Use --to sgf.")
    },
    only_moves_in_turn: |format| {
        format!("--to {format} holds only moves in turn from an empty board. Use --to sgf.")
    },
    left_out: |parts| format!("Left out: {parts}."),
    omission: |part| match part {
        Omission::UndoneMoves => "the moves that were undone",
        Omission::Variations => "variations",
        Omission::Comments => "comments",
        Omission::Details => "SGF's other properties",
        Omission::Names => "the players' names",
        Omission::SetUp => "that the first stones were set up",
        Omission::Result => "the result",
        Omission::Ending => "how it ended",
        Omission::Unfinished => "that it is unfinished",
    },
    nothing_to_export: "There is no game to export.",
    empty_record: "The record has no moves.",
    file: "File",
};

pub(super) const ENDINGS: EndingPhrases = EndingPhrases {
    resigned: |mark| format!("{mark} resigned."),
    out_of_time: |mark| format!("{mark} ran out of time."),
    forfeited: |mark| format!("{mark} forfeited."),
    lost_by: |mark, number, cause| {
        format!("{mark} lost by an illegal move, number {number}: {cause}")
    },
    agreed: "The players agreed to it.",
    recorded: "That is the record's result.",
    passed: |mark| format!("{mark} passed."),
    second_pass_draws: "A pass in reply would draw, which the values leave out.",
    drawn_by_passes: "Two passes in a row are a draw.",
};
