//! The rules and records of five in a row, in English.

use crate::game::FiveRule::{Caro, CaroExact, Freestyle, Renju, Standard};
use crate::game::Foul;
use crate::play::Opening;
use crate::text::phrases::{RecordPhrases, RulePhrases};

pub(super) const RULES: RulePhrases = RulePhrases {
    rule: "Rule",
    name: |rule| match rule {
        Freestyle => "freestyle",
        Standard => "standard",
        Renju => "renju",
        Caro => "caro",
        CaroExact => "caro-exact",
    },
    summary: |rule| match rule {
        Freestyle => "Five or more in a line wins, across, down or diagonally.",
        Standard => "Exactly five in a line wins. Six or more is legal, and does nothing.",
        Renju => "X needs exactly five, and may not foul. O wins with five or more.",
        Caro => "Five wins unless the opponent has closed both ends. Six or more wins.",
        CaroExact => "Exactly five wins, unless the opponent has closed both ends.",
    },
    about_fouls: "A foul makes two open threes, two fours, or six or more in a line. A move that makes five is never a foul.",
    forbidden: |cell, foul| format!("{cell} is forbidden to X: {foul}."),
    foul: |foul| match foul {
        Foul::TwoThrees => "two threes",
        Foul::TwoFours => "two fours",
        Foul::TooLong => "too long a run",
    },
    forbidden_sign: "Forbidden to X",
    forces_foul: |played, cell| {
        format!("{played} threatens five at {cell}, where X is forbidden to block.")
    },
    ends_in_foul: |cell| format!("In the end X must block at {cell}, which is forbidden."),
    needs_five: |rule| format!("{rule} needs a run of five, on a board with room for one."),
    opening: "Opening",
    opening_name: |opening| match opening {
        Opening::Empty => "Empty board",
        Opening::Fair => "Fair",
    },
    about_opening: "A fair opening is a few random marks that the engine rates as level.",
    opening_beside_moves: "--opening fair and --moves both set up the board. Give only one.",
    about_first_row: "Gomoku books put row 1 at the bottom. The cells keep their names.",
};

pub(super) const RECORDS: RecordPhrases = RecordPhrases {
    assumed_board: "No size is given, so the board is taken to be 15×15.",
    assumed_rule: "No rule is named, so it is taken to be freestyle.",
    rule_by_flag: "--rule names another.",
    rule_by_menu: "For another, choose it in the menu and paste again.",
    unknown_rule: |name| {
        format!("its rule, \"{name}\", is not known here. --rule names one that is.")
    },
    ended_early: "It was ended early, as when a player resigns.",
    press_v: "Press v to review it.",
    try_board: "For five in a row, add --board 15.",
    first_of_several: "The record has several games, and this is the first.",
    lost_by: |mark, number, cause| {
        format!("{mark} lost by an illegal move, number {number}: {cause}")
    },
    try_rule: |rule| format!("Under another rule, play could go on: try --rule {rule}."),
    other_game: "it is not of five in a row, which is GM[4].",
    too_deep: |most| format!("its variations are nested more than {most} deep."),
    out_of_turn: |mark| format!("{mark} moves out of turn or passes, which no rule here allows."),
    only_five_in_a_row: |format| format!("--to {format} holds only five in a row. Use --to moves."),
    no_name_for_rule: |format, rule| {
        format!("--to {format} has no name for the rule {rule}. Use --to sgf.")
    },
    needs_flags: |flags| format!("A move list does not name its game. Read this one with: {flags}"),
    nothing_to_export: "There is no game to export.",
    empty_record: "The record has no moves.",
    file: "File",
};
