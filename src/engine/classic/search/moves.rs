//! The moves that the search considers.

use crate::engine::classic::evaluate::Evaluator;
use crate::engine::classic::pattern::{LineShape, PatternBoard, Threat};
use crate::engine::classic::set::{SPOTS, Set, Spot};
use crate::game::Mark;

/// The cells near the marks, or only the answers if the opponent has a threat that needs one.
/// Some may be fouls, which are costly to find, and so are left for the caller to skip.
pub(crate) fn sensible_moves(board: &PatternBoard) -> Set {
    let (mover, opponent) = (board.to_move(), board.to_move().other());
    if let Some(spot) = board.find(mover, Threat::Five) {
        return Set::only(spot);
    }
    if board.has(opponent, Threat::Five) {
        return board.blocks_or_any_move();
    }
    let spoilers =
        board.playable(opponent, Threat::Fork).map(|fork| spoilers(board, fork, opponent));
    let answers = spoilers.reduce(|all, more| all & more);
    answers.unwrap_or_else(|| board.candidates() | board.forcing(opponent)) | board.forcing(mover)
}

/// The cells where a mark might spoil a fork: its own, and those of the fours that it would make.
/// Under caro, any cell near those on their lines may close one.
fn spoilers(board: &PatternBoard, fork: Spot, mark: Mark) -> Set {
    let is_four =
        move |spot, direction| board.profile(spot, mark).shape(direction) >= LineShape::Four;
    let can_close = !board.rules().rule().does_a_closed_five_win();
    let fours = |direction| {
        board
            .along(fork, direction)
            .map(|(spot, _)| spot)
            .filter(move |&spot| can_close || is_four(spot, direction))
    };
    (0..4).filter(|&direction| is_four(fork, direction)).flat_map(fours).collect()
}

/// A move, and how it compares with the others before any search.
#[derive(Clone, Copy)]
pub(crate) struct RankedMove {
    pub(crate) spot: Spot,
    /// How many moves came before it.
    pub(super) rank: i32,
    /// How much less it promises than the most promising.
    pub(super) gap: i32,
}

/// Hands out the move that was best last time, then the others from the most promising down.
/// Most nodes need only the first few, so the others are rated late and never sorted.
#[derive(Default)]
pub(crate) struct MovePicker {
    remembered: Option<Spot>,
    unrated: Set,
    /// Each is a promise above a spot, in one number that is quick to compare.
    rated: Vec<i32>,
    top_promise: Option<i32>,
    rank: i32,
}

impl MovePicker {
    const SPOT_BITS: u32 = SPOTS.ilog2();

    pub(crate) fn start(&mut self, moves: Set, remembered: Option<Spot>) {
        self.remembered = remembered.filter(|&spot| moves.contains(spot));
        (self.unrated, self.top_promise, self.rank) = (moves, None, 0);
        self.rated.clear();
    }

    /// `bonus` is added to what the evaluator promises.
    pub(crate) fn next(
        &mut self,
        board: &PatternBoard,
        evaluator: &mut Evaluator,
        bonus: impl Fn(Spot) -> i32,
    ) -> Option<RankedMove> {
        let rank = self.rank;
        self.rank += 1;
        let is_legal = |&spot: &Spot| !board.is_foul(spot, board.to_move());
        if let Some(spot) = self.remembered.filter(|_| rank == 0).filter(is_legal) {
            return Some(RankedMove { spot, rank, gap: 0 });
        }
        if self.top_promise.is_none() {
            evaluator.promises(board, self.unrated, |promise, spot| {
                self.rated.push((promise + bonus(spot)) << Self::SPOT_BITS | spot.index() as i32);
            });
        }
        loop {
            let best = self.rated.iter().copied().max()?;
            self.rated.swap_remove(self.rated.iter().position(|&other| other == best)?);
            let (promise, spot) = (best >> Self::SPOT_BITS, Spot::new(best as usize % SPOTS));
            if !is_legal(&spot) {
                continue;
            }
            let gap = *self.top_promise.get_or_insert(promise) - promise;
            if Some(spot) != self.remembered {
                return Some(RankedMove { spot, rank, gap });
            }
        }
    }
}
