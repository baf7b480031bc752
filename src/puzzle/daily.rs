//! The puzzle of the day, which is the same for everyone.

use chrono::{Datelike, NaiveDate, Weekday};

use super::generate::Recipe;
use super::length::Length;
use super::result::Help;
use crate::game::{GomokuRule, Rules, Variant};

/// The day before puzzle 1, which was that of Monday, 1 January 2024.
const DAY_ZERO: i32 = 738_885;

/// All that a player shares of it. None of this gives a move away.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct DailyResult {
    pub(crate) day: NaiveDate,
    pub(crate) win_in: u8,
    pub(crate) help: Help,
    pub(crate) days_in_a_row: usize,
}

pub(crate) fn daily_number(day: NaiveDate) -> i32 {
    day.num_days_from_ce() - DAY_ZERO
}

impl Recipe {
    /// Each day of the week has its game, and the wins grow longer towards Sunday.
    pub(crate) fn daily(day: NaiveDate) -> Self {
        let classic = |rules: Option<Rules>| rules.map_or(Variant::DEFAULT, Variant::Classic);
        let (variant, moves) = match day.weekday() {
            Weekday::Mon => (classic(Rules::usual(5, 5).ok()), 2),
            Weekday::Tue => (Variant::Vanishing, 2),
            Weekday::Wed => (Variant::Classic(Rules::GOMOKU), 3),
            Weekday::Thu => (Variant::Ultimate, 3),
            Weekday::Fri => (Variant::Sliding, 4),
            Weekday::Sat => (classic(Rules::GOMOKU.under(GomokuRule::Renju)), 4),
            Weekday::Sun => (classic(Rules::GOMOKU.under(GomokuRule::Standard)), 5),
        };
        let seed = day.num_days_from_ce().unsigned_abs().into();
        Self { variant, length: Length::AtMost(moves), seed }
    }
}
