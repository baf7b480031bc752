//! The values that can be seen at a glance, where both the tree and the prover stop.

use crate::engine::Value;
use crate::game::Mark;
use crate::game::ultimate::UltimateState;

impl UltimateState {
    /// The value for the player to move, where it takes no search to see.
    pub(crate) fn obvious_value(&self) -> Option<Value> {
        let wins_now = || self.winning_moves().next().map(|_| Value::Win);
        let is_blocked =
            || Mark::BOTH.iter().all(|&mark| !(self.won(mark) | !self.closed()).has_line());
        Value::of(self.status(), self.to_move)
            .or_else(wins_now)
            .or_else(|| is_blocked().then_some(Value::Draw))
    }
}
