//! What the search has learned about the game in hand, which no evaluator can know: the moves that
//! keep turning out best, and how far off the estimates are in certain positions.

use super::score::Score;
use super::selectivity::{
    CORRECTION, CORRECTION_MEMORY, Depth, MERIT_BONUS, MERIT_KEPT, MERIT_STEP, PLY, REPLY_BONUS,
};
use crate::engine::classic::pattern::{PatternBoard, Role};
use crate::engine::classic::set::{SPOTS, Spot};
use crate::game::Mark;

/// A merit nears this ever more slowly, either way, so the latest results count the most.
const MOST_MERIT: i32 = 8192;
const LARGEST_STEP: i32 = 6000;
/// The errors are kept in parts of a `Score` this small.
const ERROR_ONE: i32 = 256;
/// A larger error comes from a combination, and says little about other positions.
const LARGEST_ERROR: Score = 400;
const FEATURES: usize = 4;
const FEATURE_VALUES: usize = 2048;

/// Each table goes first by the `Mark` of the player to move.
#[derive(Clone)]
pub(super) struct SearchHistory {
    /// Then by whether a threat must be answered, and by the move.
    merits: [[[i16; SPOTS]; 2]; 2],
    /// Then by the opponent's move: what was last the best answer to it.
    replies: [[Option<Spot>; SPOTS]; 2],
    /// Then by each of the [`features`]: the mean of how much more searches found than estimates.
    errors: [[[i32; FEATURE_VALUES]; FEATURES]; 2],
}

impl SearchHistory {
    pub(super) fn new() -> Box<Self> {
        Box::new(Self {
            merits: [[[0; SPOTS]; 2]; 2],
            replies: [[None; SPOTS]; 2],
            errors: [[[0; FEATURE_VALUES]; FEATURES]; 2],
        })
    }

    /// The game has moved on, so what was good before counts for less.
    pub(super) fn fade(&mut self) {
        for merit in self.merits.as_flattened_mut().as_flattened_mut() {
            *merit = (i32::from(*merit) * MERIT_KEPT / 16) as i16;
        }
    }

    /// What to add to each move's promise.
    pub(super) fn bonus(
        &self,
        board: &PatternBoard,
        is_threatened: bool,
    ) -> impl Fn(Spot) -> i32 + use<'_> {
        let mover = board.to_move() as usize;
        let merits = &self.merits[mover][usize::from(is_threatened)];
        let last = board.last_move_of(Role::Opponent);
        let reply = last.and_then(|last| self.replies[mover][last.index()]);
        move |spot| {
            i32::from(merits[spot.index()]) * MERIT_BONUS / MOST_MERIT
                + REPLY_BONUS * i32::from(Some(spot) == reply)
        }
    }

    /// The best move gains merit and the others that were tried lose some, the more the deeper.
    pub(super) fn note_best(
        &mut self,
        board: &PatternBoard,
        is_threatened: bool,
        best: Spot,
        tried: &[Spot],
        depth: Depth,
    ) {
        let mover = board.to_move() as usize;
        let step = (MERIT_STEP * (depth + PLY) / PLY).min(LARGEST_STEP);
        for &spot in tried {
            let merit = &mut self.merits[mover][usize::from(is_threatened)][spot.index()];
            let change = if spot == best { step } else { -step };
            *merit += (change - i32::from(*merit) * step / MOST_MERIT) as i16;
        }
        if let Some(last) = board.last_move_of(Role::Opponent) {
            self.replies[mover][last.index()] = Some(best);
        }
    }

    /// What to add to the estimate.
    pub(super) fn correction(&self, board: &PatternBoard) -> Score {
        let errors = self.errors[board.to_move() as usize].iter().zip(features(board));
        errors.map(|(errors, feature)| errors[feature]).sum::<i32>() * CORRECTION
            / (256 * ERROR_ONE)
    }

    /// `surprise` is how much more a search found than the corrected estimate.
    pub(super) fn note_surprise(&mut self, board: &PatternBoard, surprise: Score, depth: Depth) {
        let error = (surprise + self.correction(board)).clamp(-LARGEST_ERROR, LARGEST_ERROR);
        let weight = (1 + depth / PLY).min(16);
        for (errors, feature) in
            self.errors[board.to_move() as usize].iter_mut().zip(features(board))
        {
            errors[feature] += (ERROR_ONE * error - errors[feature]) * weight / CORRECTION_MEMORY;
        }
    }
}

/// What positions that are misjudged alike have in common: each player's last move, and the cells
/// where each could make a four.
fn features(board: &PatternBoard) -> [usize; FEATURES] {
    let last = |role| board.last_move_of(role).map_or(SPOTS, Spot::index);
    let fours = |mark| board.forcing(mark).fingerprint() as usize % FEATURE_VALUES;
    [last(Role::Mover), last(Role::Opponent), fours(Mark::X), fours(Mark::O)]
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::classic::evaluate::network::tests::board_of;
    use crate::game::Rules;
    use crate::testing::game;

    #[test]
    fn the_best_move_rises_the_others_sink_and_neither_without_limit() {
        let (mut history, board) = (SearchHistory::new(), board_of(&game(Rules::GOMOKU, "h8 i9")));
        let spots @ [failed, best, _] = [1, 2, 3].map(Spot::new);
        let is_threatened = false;
        for _ in 0..100 {
            history.note_best(&board, is_threatened, best, &[failed, best], 50 * PLY);
        }
        let bonuses = |history: &SearchHistory| spots.map(history.bonus(&board, is_threatened));
        assert_eq!(bonuses(&history), [-MERIT_BONUS, MERIT_BONUS + REPLY_BONUS, 0]);
        history.fade();
        assert!((1 - MERIT_BONUS..0).contains(&bonuses(&history)[0]));
    }

    #[test]
    fn estimates_that_keep_falling_short_are_raised_for_that_player_alone() {
        let [board, next] =
            ["h8 i9", "h8 i9 h9"].map(|moves| board_of(&game(Rules::GOMOKU, moves)));
        let mut history = SearchHistory::new();
        for _ in 0..200 {
            history.note_surprise(&board, 100 - history.correction(&board), 4 * PLY);
        }
        assert!((80..=100).contains(&history.correction(&board)));
        assert_eq!(history.correction(&next), 0);
    }
}
