//! A game's clock. It reads no time itself, and is told how much has passed.

use std::fmt;
use std::time::Duration;

use crate::game::Mark;
use crate::game::notation::normalize;

const MOST_MINUTES: f64 = 1_440.0;
const MOST_SECONDS_ADDED: f64 = 3_600.0;
/// With less than this left, a clock shows tenths of a second.
const LOW: Duration = Duration::from_secs(10);

/// The time for each player, and what is added to it for each move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct TimeControl {
    pub(crate) whole: Duration,
    pub(crate) increment: Duration,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Clock {
    pub(crate) control: TimeControl,
    /// By `Mark`.
    pub(crate) left: [Duration; 2],
    /// How many moves are still to be made before it starts.
    pub(crate) free_moves: u8,
}

impl TimeControl {
    pub(crate) const fn new(minutes: u64, seconds_added: u64) -> Self {
        Self {
            whole: Duration::from_secs(60 * minutes),
            increment: Duration::from_secs(seconds_added),
        }
    }

    /// Reads minutes and seconds, as in `5+3` or `0.5+0`, or minutes alone.
    pub(crate) fn read(text: &str) -> Option<Self> {
        let text = normalize(text).replace('。', ".");
        let (minutes, seconds) = text.split_once(['+', '|']).unwrap_or((&text, "0"));
        let up_to = |most: f64, number: &str| {
            number.trim().parse().ok().filter(|number| (0.0..=most).contains(number))
        };
        let rounded = |seconds: f64| Duration::from_millis((seconds * 1000.0).round() as u64);
        let whole = rounded(60.0 * up_to(MOST_MINUTES, minutes)?);
        let increment = rounded(up_to(MOST_SECONDS_ADDED, seconds)?);
        (!whole.is_zero()).then_some(Self { whole, increment })
    }

    pub(crate) fn first_reading(self) -> String {
        reading(self.whole)
    }
}

/// As [`TimeControl::read`] takes it. Six places of a minute are enough for any millisecond.
impl fmt::Display for TimeControl {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let minutes = (self.whole.as_secs_f64() / 60.0 * 1e6).round() / 1e6;
        write!(f, "{minutes}+{}", self.increment.as_secs_f64())
    }
}

impl Clock {
    /// Each side's first move is free.
    pub(crate) fn new(control: TimeControl) -> Self {
        Self { control, left: [control.whole; 2], free_moves: 2 }
    }

    pub(crate) fn has_started(self) -> bool {
        self.free_moves == 0
    }

    pub(crate) fn left_for(self, mark: Mark) -> Duration {
        self.left[mark as usize]
    }

    pub(crate) fn is_low_for(self, mark: Mark) -> bool {
        self.left_for(mark) < LOW
    }

    pub(crate) fn reading(self, mark: Mark) -> String {
        reading(self.left_for(mark))
    }

    pub(super) fn spend(&mut self, mark: Mark, time: Duration) {
        self.left[mark as usize] = self.left_for(mark).saturating_sub(time);
    }

    pub(super) fn note_move(&mut self, mark: Mark) {
        match self.free_moves.checked_sub(1) {
            Some(fewer) => self.free_moves = fewer,
            None => {
                self.left[mark as usize] =
                    self.left_for(mark).saturating_add(self.control.increment)
            }
        }
    }
}

/// Such as `4:58`, `1:30:00` or `0:09.4`. It rounds up, so only a flag that has fallen shows 0.
fn reading(time: Duration) -> String {
    let tenths = time.as_nanos().div_ceil(100_000_000);
    match tenths.div_ceil(10) {
        _ if time < LOW => format!("0:{:02}.{}", tenths / 10, tenths % 10),
        seconds @ ..3600 => format!("{}:{:02}", seconds / 60, seconds % 60),
        seconds => format!("{}:{:02}:{:02}", seconds / 3600, seconds / 60 % 60, seconds % 60),
    }
}
