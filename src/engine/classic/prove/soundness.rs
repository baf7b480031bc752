//! What the provers may assume under each rule. A new rule does not compile until it has a row.

use crate::game::{GomokuRule, Rules};

pub(crate) struct Soundness {
    /// Any full line wins, and no mark can spoil its owner's. Dead cells, domination, strategy
    /// stealing, keys made of open lines and wins that are read from shapes all rest on this.
    pub(crate) extra_marks_never_hurt: bool,
    /// Only a mark on one of its cells, or a four in reply, can stop a win by continuous fours.
    /// Under caro a mark beyond them can too, and under renju a distant one can change a foul.
    pub(super) defences_touch_the_fours: bool,
}

impl Soundness {
    pub(crate) fn of(rules: Rules) -> Self {
        match rules.rule() {
            GomokuRule::Freestyle => {
                Self { extra_marks_never_hurt: true, defences_touch_the_fours: true }
            }
            GomokuRule::Standard => {
                Self { extra_marks_never_hurt: false, defences_touch_the_fours: true }
            }
            GomokuRule::Renju | GomokuRule::Caro | GomokuRule::CaroExact => {
                Self { extra_marks_never_hurt: false, defences_touch_the_fours: false }
            }
        }
    }
}
