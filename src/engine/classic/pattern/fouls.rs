//! Where renju's fouls are, and when the shapes can be trusted in spite of them.

use super::board::PatternBoard;
use super::shape::LineShape;
use crate::engine::classic::set::Spot;
use crate::game::Mark;

/// With this many cells that cannot be fouls, X still has a legal move after the next few.
const SPARE_CELLS: usize = 4;

impl PatternBoard {
    /// Only a cell with the shapes of a foul is worth the referee's time.
    pub(crate) fn is_foul(&self, spot: Spot, mark: Mark) -> bool {
        self.rules().rule().has_fouls_for(mark)
            && self.looks_like_a_foul(spot)
            && self.referee().foul(spot.cell(self.rules()), mark).is_some()
    }

    /// Whether a fork might not win, or X might get one that is forbidden now. A distant mark can
    /// change whether a three counts, and so whether a cell with two is a foul.
    pub(crate) fn may_fouls_spoil_a_fork(&self) -> bool {
        let is_doubtful = |spot| self.threes_or_more(spot) > 2 || self.is_foul(spot, Mark::X);
        self.rules().rule().has_fouls_for(Mark::X)
            && (self.cells_with(Mark::X, LineShape::OpenFour).into_iter().any(is_doubtful)
                || self.may_run_out_of_moves())
    }

    /// Whether a foul might matter to a win in three: O needs no fork if X may not block a four.
    pub(crate) fn may_fouls_decide(&self, attacker: Mark) -> bool {
        let blocks = || self.cells_with(attacker, LineShape::ClosedThree).into_iter();
        self.may_fouls_spoil_a_fork()
            || (self.rules().rule().has_fouls_for(attacker.other())
                && blocks().any(|block| self.looks_like_a_foul(block)))
    }

    /// X can always play where no mark of its own is in line: that is no foul, and prepares none.
    fn may_run_out_of_moves(&self) -> bool {
        (self.free() - self.cells_with(Mark::X, LineShape::ClosedTwo)).len() < SPARE_CELLS
    }

    fn looks_like_a_foul(&self, spot: Spot) -> bool {
        self.threes_or_more(spot) > 1
            || self.profile(spot, Mark::X).shapes().contains(&LineShape::OpenFour)
            || self.makes_six(spot, Mark::X)
    }

    fn threes_or_more(&self, spot: Spot) -> usize {
        self.profile(spot, Mark::X)
            .shapes()
            .iter()
            .filter(|&&shape| shape >= LineShape::OpenThree)
            .count()
    }
}
