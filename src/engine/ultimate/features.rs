//! What the network is told about a position: a set of facts about each small board.
//!
//! "We" are the player whom the position is rated for.

use crate::game::ultimate::UltimateState;
use crate::game::{Mark, Place, Places};

/// Four sets of places: each side's marks, and where each would win the board.
const PLACE_FACTS: usize = 4 * 9;
/// For each side, five facts about an open board and one about a won one. Then one for a full one.
const BOARD_FACTS: usize = 2 * 6 + 1;
const FACTS: usize = PLACE_FACTS + BOARD_FACTS;
/// A free choice, or each board to be sent to: with or without a move there that wins it.
pub(super) const TURNS: usize = 2 * 10;
pub(crate) const FEATURES: usize = 9 * FACTS + TURNS;
/// The reflections and rotations of the board.
pub(crate) const SYMMETRIES: usize = 8;

/// A bit for each fact about each board.
#[derive(Clone, Copy, Default)]
pub(crate) struct Facts([u64; 9]);

impl Facts {
    pub(crate) fn of(state: &UltimateState, we: Mark) -> Self {
        let mut facts = Self::default();
        for board in Places::ALL.iter() {
            facts.refresh(state, we, board);
        }
        facts
    }

    /// Looks again at one board. That is enough after a move which closed none.
    pub(super) fn refresh(&mut self, state: &UltimateState, we: Mark, board: Place) {
        let is_open = !state.closed().contains(board);
        let mut bits = u64::from(!is_open) << (FACTS - 1);
        for (side, mark) in [we, we.other()].into_iter().enumerate() {
            let first = PLACE_FACTS + 6 * side;
            if !is_open {
                bits |= u64::from(state.won(mark).contains(board)) << first;
                continue;
            }
            let threats = state.threats(board, mark);
            let decides_game = state.won(mark).completions().contains(board);
            let is_on_an_open_line = ((state.won(mark) | !state.closed()) & !Places::only(board))
                .completions()
                .contains(board);
            let about_board = [
                !threats.is_empty(),
                !state.could_win_board(board, mark),
                decides_game,
                decides_game && !threats.is_empty(),
                !is_on_an_open_line,
            ];
            bits |= u64::from(state.marks(board, mark).bits()) << (18 * side);
            bits |= u64::from(threats.bits()) << (18 * side + 9);
            for (offset, is_so) in (first + 1..).zip(about_board) {
                bits |= u64::from(is_so) << offset;
            }
        }
        self.0[board.index()] = bits;
    }

    /// The number of each feature that holds here and not in `other`.
    #[inline(always)]
    pub(crate) fn missing_from(&self, other: &Self) -> impl Iterator<Item = usize> {
        let (mut board, mut bits) = (0, self.0[0] & !other.0[0]);
        std::iter::from_fn(move || {
            while bits == 0 {
                board += 1;
                bits = self.0.get(board)? & !other.0[board];
            }
            let fact = bits.trailing_zeros() as usize;
            bits &= bits - 1;
            Some(board * FACTS + fact)
        })
    }
}

/// Which of the [`TURNS`] the player to move has.
pub(crate) fn turn_of(state: &UltimateState) -> usize {
    let can_win_a_board =
        state.in_play().iter().any(|board| !state.threats(board, state.to_move).is_empty());
    2 * state.sent_to.map_or(9, Place::index) + usize::from(can_win_a_board)
}

pub(crate) const fn feature_of_turn(turn: usize) -> usize {
    FEATURES - TURNS + turn
}

/// The feature that this one becomes when the board is reflected or rotated.
pub(super) fn mirrored(feature: usize, symmetry: usize) -> usize {
    let place = |index: usize| {
        let flip = |bit, at| if symmetry & bit == 0 { at } else { 2 - at };
        let (column, row) = (flip(1, index % 3), flip(2, index / 3));
        if symmetry & 4 == 0 { 3 * row + column } else { 3 * column + row }
    };
    match (feature.checked_sub(feature_of_turn(0)), feature % FACTS) {
        (Some(18..), _) => feature,
        (Some(turn), _) => feature_of_turn(2 * place(turn / 2) + turn % 2),
        (None, fact @ ..PLACE_FACTS) => {
            place(feature / FACTS) * FACTS + fact / 9 * 9 + place(fact % 9)
        }
        (None, fact) => place(feature / FACTS) * FACTS + fact,
    }
}
