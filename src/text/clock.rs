//! Puts a clock into words.

use super::{Texts, tr};
use crate::game::Mark;
use crate::play::{Clock, TimeControl};

impl Texts {
    pub(crate) fn clocks(self, clock: Clock) -> String {
        self.list(&Mark::BOTH.map(|mark| format!("{} {}", self.side(mark), clock.reading(mark))))
    }

    pub(crate) fn about_clock(self, control: Option<TimeControl>) -> String {
        let Some(control) = control else {
            return tr!(self, "clock-about-none").to_owned();
        };
        let (whole, increment) = (control.first_reading(), control.increment);
        let added = (!increment.is_zero()).then(|| {
            tr!(self, "clock-about-increment", seconds = increment.as_secs_f64().to_string())
        });
        let sentences = [tr!(self, "clock-about-time", time = whole)].into_iter().chain(added);
        self.prose(sentences.chain([tr!(self, "clock-about-flag").to_owned()]))
    }
}
