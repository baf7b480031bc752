//! The two lowest levels, for any game that has no need of its own. They only ask the rules.

use super::level::Level;
use crate::game::{AnyGame, Move, SeededRng, Status};

/// One time in this many, `easy` does not look at the reply. Where pieces move or vanish, threats
/// are hard for a newcomer to see, and an opponent who never missed one would not be easy.
const CARELESS_ODDS: usize = 2;

/// `random` plays any move. `easy` takes a win or a small board, and mostly avoids losing at once.
pub(crate) fn beginner_move(game: &AnyGame, level: Level, rng: &mut SeededRng) -> Option<Move> {
    let (legal, mover) = (game.legal_moves(), game.to_move());
    if level == Level::Random {
        return rng.pick(&legal);
    }
    let is_careless = rng.below(CARELESS_ODDS) == 0;
    rng.pick_best(legal, |&candidate| {
        let next = game.after(candidate);
        let seems_safe = is_careless || next.winning_moves(mover.other()).is_empty();
        let wins_a_board = game.consequence(candidate).is_some_and(|result| result.won.is_some());
        (next.status() == Status::Win(mover), seems_safe, wins_a_board)
    })
}
