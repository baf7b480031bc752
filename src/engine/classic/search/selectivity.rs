//! How much the search skips, and how deep it looks at the rest. Self-play chose these numbers.

use super::moves::RankedMove;
use super::score::Score;

/// In sixteenths of a ply, so that a move can cost more or less than one.
pub(super) type Depth = i32;

pub(super) const PLY: Depth = 16;

const FUTILITY: Score = 76;
const FUTILITY_A_PLY: Score = 60;
const RAZOR: Score = 332;
const RAZOR_A_PLY: Score = 153;
const PASS_FROM: Depth = 46;
const PASS_COST: Depth = 83;
const DEFENCE_COST: Depth = 7;
const FOUR_COST: Depth = 16;
const DELAYING_FOUR_COST: Depth = 6;
/// In sixteenths of a move.
const MOVES: i32 = 52;
const MOVES_A_PLY: i32 = 27;
const GAP: i32 = 2019;
const GAP_A_PLY: i32 = 892;
/// While every move seems to lose, this many are tried.
const MOVES_WHEN_LOSING: i32 = 63;
/// In 256ths of a ply.
const REDUCTION_A_GAP: i32 = 166;
const REDUCTION_A_DOUBLING: i32 = 70;
const REDUCTION_A_PLY: i32 = 6;
const LESS_REDUCTION_IF_PRINCIPAL: i32 = 118;
pub(super) const ASPIRATION: Score = 60;

/// Futility pruning: a position this far above what the opponent would allow is not searched.
pub(super) fn futility_margin(depth: Depth) -> Score {
    FUTILITY + FUTILITY_A_PLY * depth / PLY
}

/// Razoring: a position this far below what the player already has gets only a look at its fours.
pub(super) fn razor_margin(depth: Depth) -> Score {
    RAZOR + RAZOR_A_PLY * depth / PLY
}

/// Null-move pruning: a position that is good enough even after a pass needs no move. Returns the
/// depth to check that with, if the saving is worth it.
pub(super) fn depth_after_pass(depth: Depth) -> Option<Depth> {
    (depth >= PASS_FROM).then_some(depth - PASS_COST - depth / 4)
}

/// Answers to a threat are few, so they cost less and forcing lines are followed further.
pub(super) fn cost(is_four: bool, is_threatened: bool) -> Depth {
    match (is_four, is_threatened) {
        (true, true) => DELAYING_FOUR_COST,
        (true, false) => FOUR_COST,
        (false, true) => DEFENCE_COST,
        (false, false) => PLY,
    }
}

/// Move-count pruning: near the leaves only the first few moves are tried.
pub(super) fn is_too_late(candidate: RankedMove, depth: Depth, is_losing: bool) -> bool {
    if is_losing {
        return candidate.rank >= MOVES_WHEN_LOSING;
    }
    16 * candidate.rank >= MOVES + MOVES_A_PLY * depth / PLY
        || candidate.gap > GAP + GAP_A_PLY * depth / PLY
}

/// Late move reductions: the less a move promises, the less deeply it is first searched.
pub(super) fn reduction(candidate: RankedMove, depth: Depth, is_principal: bool) -> Depth {
    let lateness = REDUCTION_A_GAP * candidate.gap / 1024
        + REDUCTION_A_DOUBLING * candidate.rank.max(1).ilog2() as i32
        + REDUCTION_A_PLY * depth / PLY;
    (lateness - LESS_REDUCTION_IF_PRINCIPAL * i32::from(is_principal)).max(0) / 16
}
