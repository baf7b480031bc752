//! Whether the computer takes a draw that it is offered.

use super::{Budget, Engine, Standing, Value};
use crate::game::{AnyGame, SeededRng, Status};

/// With an estimate of this much or less, it is glad of a draw.
const LITTLE_HOPE: u8 = 10;
/// With more than this, it plays on whatever else it sees.
const LEVEL_AT_MOST: u8 = 55;
const CARELESS_GAMES: usize = 200;

/// The offer is made by the player to move.
pub(crate) fn accepts_a_draw(engine: &mut dyn Engine, game: &AnyGame, budget: &mut Budget) -> bool {
    match budget.with_share(0.6, |budget| engine.standing(game, budget)).map(|theirs| -theirs) {
        None | Some(Standing::Proven(Value::Win)) => false,
        Some(ours) if ours.percent() <= LITTLE_HOPE => true,
        // Even a proven draw has a chance in it, for as long as the other player can go wrong.
        Some(ours) => ours.percent() <= LEVEL_AT_MOST && !could_win_by_a_slip(game, budget),
    }
}

/// Plays the game out at random, but for wins and blocks, which nobody counts on being missed.
fn could_win_by_a_slip(game: &AnyGame, budget: &mut Budget) -> bool {
    let (computer, rng) = (game.to_move().other(), &mut SeededRng::new(0));
    (0..CARELESS_GAMES).any(|_| {
        let mut played = game.clone();
        while !played.is_over() && !budget.is_spent() {
            let likely = [played.wins_at_once(), played.safe_moves(), played.legal_moves()];
            let Some(chosen) = likely.iter().find_map(|moves| rng.pick(moves)) else { break };
            played = played.after(chosen);
        }
        // What was cut short may have been a chance.
        [Status::Win(computer), Status::Continue].contains(&played.status())
    })
}
