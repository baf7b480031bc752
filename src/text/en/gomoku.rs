//! The rules of five in a row, in English.

use crate::game::FiveRule::{Caro, CaroExact, Freestyle, Renju, Standard};
use crate::game::Foul;
use crate::play::Opening;
use crate::text::phrases::RulePhrases;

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
    opening_beside_moves: "--opening fair sets up the board, so it cannot go with --moves, --x, --o or --to-move.",
    dealing: "Looking for a level opening...",
    no_fair_opening: |game| {
        format!(
            "There is no level opening to deal for {game}: the run is too short for the board. Leave out --opening."
        )
    },
    no_opening_found: "No level opening was found, so the game starts without one.",
};
