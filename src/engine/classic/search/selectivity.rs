//! How much the search skips, and how deep it looks at the rest. Self-play chose these numbers.

use super::moves::RankedMove;
use super::score::Score;

/// In sixteenths of a ply, so that a move can cost more or less than one.
pub(super) type Depth = i32;

pub(super) const PLY: Depth = 16;

const FUTILITY: Score = 67;
const FUTILITY_A_PLY: Score = 88;
const FUTILITY_IF_THREATENED: Score = 138;
pub(super) const PROBE_MARGIN: Score = 110;
const PROBE_FROM: Depth = 80;
const PROBE_COST: Depth = 64;
const UNKNOWN_FROM: Depth = 52;
const UNKNOWN_COST: Depth = 13;
const DEFENCE_COST: Depth = 6;
const FOUR_COST: Depth = 14;
const DELAYING_FOUR_COST: Depth = 7;
const LESS_COST_IN_DANGER: Depth = 4;
/// In sixteenths of a move.
const MOVES: i32 = 46;
const MOVES_A_PLY: i32 = 19;
const GAP: i32 = 1580;
const GAP_A_PLY: i32 = 1080;
const LARGEST_DEFICIT: Score = 155;
/// In sixteenths.
const DEFENCES_GAP: i32 = 13;
const FOURS_GAP: i32 = 22;
const GAP_A_DEFICIT: i32 = 49;
/// While every move seems to lose, this many are tried.
const MOVES_WHEN_LOSING: i32 = 63;
/// In 256ths of a ply.
const REDUCTION_A_GAP: i32 = 171;
const REDUCTION_A_DOUBLING: i32 = 64;
const REDUCTION_A_PLY: i32 = 8;
const LESS_REDUCTION_IF_PRINCIPAL: i32 = 163;
pub(super) const ASPIRATION: Score = 46;
/// The most that `SearchHistory` adds to a promise, for a move's merit and for being the last good reply.
pub(super) const MERIT_BONUS: i32 = 1440;
pub(super) const REPLY_BONUS: i32 = 585;
pub(super) const MERIT_STEP: i32 = 390;
/// In sixteenths: what is left of a merit at the next move of the game.
pub(super) const MERIT_KEPT: i32 = 8;
/// In 256ths of each mean error.
pub(super) const CORRECTION: i32 = 62;
/// About how many shallow searches such a mean is taken over.
pub(super) const CORRECTION_MEMORY: i32 = 96;

/// What the opponent would do if the player to move passed.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Pressure {
    None,
    /// Make a four and an open three at once, which most often wins.
    Danger,
    /// Make a fork, so only the answers to that are searched.
    Threat,
}

/// Futility pruning: a position this far above what the opponent would allow is not searched.
pub(super) fn futility_margin(depth: Depth, pressure: Pressure) -> Score {
    FUTILITY
        + FUTILITY_A_PLY * depth / PLY
        + FUTILITY_IF_THREATENED * i32::from(pressure == Pressure::Threat)
}

/// ProbCut: a position that a shallow search finds better than needed by `PROBE_MARGIN` gets no deep
/// one. Returns the depth of that search, if the saving is worth it.
pub(super) fn probe_depth(depth: Depth) -> Option<Depth> {
    (depth >= PROBE_FROM).then_some(depth - PROBE_COST)
}

/// Internal iterative reduction: a position with no remembered move has not mattered so far.
pub(super) fn depth_if_unknown(depth: Depth) -> Depth {
    if depth > UNKNOWN_FROM { depth - UNKNOWN_COST } else { depth }
}

/// Answers to a threat are few, so they cost less and forcing lines are followed further.
pub(super) fn cost(is_four: bool, pressure: Pressure) -> Depth {
    let usual = if is_four { FOUR_COST } else { PLY };
    match pressure {
        Pressure::None => usual,
        Pressure::Danger => usual - LESS_COST_IN_DANGER,
        Pressure::Threat if is_four => DELAYING_FOUR_COST,
        Pressure::Threat => DEFENCE_COST,
    }
}

/// Among defences the evaluator is less often right, so what it holds against one counts for less.
pub(super) fn as_a_defence(candidate: RankedMove) -> RankedMove {
    RankedMove { gap: candidate.gap * DEFENCES_GAP / 16, ..candidate }
}

/// Move-count pruning: near the leaves only the first few moves are tried.
pub(super) fn is_too_late(candidate: RankedMove, depth: Depth, is_losing: bool) -> bool {
    if is_losing {
        return candidate.rank >= MOVES_WHEN_LOSING;
    }
    16 * candidate.rank >= MOVES + MOVES_A_PLY * depth / PLY
        || candidate.gap > GAP + GAP_A_PLY * depth / PLY
}

/// A four that promises little mostly just delays, so it is reduced more than another such move.
pub(super) fn as_a_four(candidate: RankedMove) -> RankedMove {
    RankedMove { gap: candidate.gap * FOURS_GAP / 16, ..candidate }
}

/// Late move reductions: the less a move promises, and the more the estimate falls short of what
/// the player has elsewhere, the less deeply the move is first searched.
pub(super) fn reduction(
    candidate: RankedMove,
    deficit: Score,
    depth: Depth,
    is_principal: bool,
) -> Depth {
    let gap = candidate.gap + deficit.clamp(-LARGEST_DEFICIT, LARGEST_DEFICIT) * GAP_A_DEFICIT / 16;
    let lateness = REDUCTION_A_GAP * gap / 1024
        + REDUCTION_A_DOUBLING * candidate.rank.max(1).ilog2() as i32
        + REDUCTION_A_PLY * depth / PLY;
    (lateness - LESS_REDUCTION_IF_PRINCIPAL * i32::from(is_principal)).max(0) / 16
}
