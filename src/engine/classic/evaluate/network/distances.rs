//! How far a move is from the last ones, which the network takes into account.

use super::window::{pair, pairs};
use crate::engine::classic::set::{SPOTS, Spot};
use crate::game::Rules;

/// More columns or rows than this count as this many.
const FAR: usize = 6;
/// How many distances are told apart.
pub(super) const DISTANCES: usize = pairs(FAR + 1);

/// For each spot, the number of its distance to every other. The last row is for a pass.
pub(crate) struct SpotDistances(Vec<[u8; SPOTS]>);

impl SpotDistances {
    pub(crate) fn new(rules: Rules) -> Self {
        let mut rows = vec![[pair([FAR; 2]) as u8; SPOTS]; rules.area() + 1];
        let cells: Vec<_> = rules.cells().collect();
        for (row, from) in rows.iter_mut().zip(&cells) {
            for (distance, to) in row.iter_mut().zip(&cells) {
                let apart = [from.column().abs_diff(to.column()), from.row().abs_diff(to.row())];
                *distance = pair(apart.map(|steps| steps.min(FAR))) as u8;
            }
        }
        Self(rows)
    }

    /// The number of each spot's distance from a player's last move.
    #[inline(always)]
    pub(crate) fn from(&self, last: Option<Spot>) -> impl Fn(Spot) -> usize {
        let row = &self.0[last.map_or(self.0.len() - 1, Spot::index)];
        |spot| row[spot.index()].into()
    }
}
