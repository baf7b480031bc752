//! The search's games against itself, from which the shapes' weights and the network learn.

use anyhow::{Context, Result};

use crate::engine::classic::pattern::{PatternBoard, Threat};
use crate::engine::classic::prove::fours::win_by_fours;
use crate::engine::classic::search::{MovePicker, Score, Searcher, sensible_moves};
use crate::engine::classic::set::{Set, Spot};
use crate::engine::{Budget, Limit, SearchControl};
use crate::game::{Cell, Game, Mark, SeededRng, Status};

const LONGEST_GAME: usize = 120;
/// An opening that is rated further from level than this is seldom played out.
const MOST_OPENING_SCORE: Score = 250;
/// One move in this many is another that looks good, as the search meets many such positions.
const DETOUR_ODDS: usize = 10;
const NODES_FOR_A_FORCED_MOVE: u64 = 300;

pub(super) struct Played {
    pub(super) game: Game,
    /// The search's best move and score before each move after the opening.
    pub(super) opinions: Vec<(Spot, Score)>,
}

impl Played {
    pub(super) fn new(searcher: &mut Searcher, nodes: u64, rng: &mut SeededRng) -> Result<Self> {
        let (mut game, mut opinions) = (opening(searcher, nodes, rng)?, Vec::new());
        while !game.is_over() && game.moves().len() < LONGEST_GAME {
            let (best, score, moves) = think(searcher, &game, nodes)?;
            opinions.push((best, score));
            let (mut picker, mut spot) = (MovePicker::default(), best);
            if rng.below(DETOUR_ODDS) == 0 {
                picker.start(moves, None);
                let others = std::iter::from_fn(|| {
                    picker.next(&searcher.board, &mut searcher.evaluator, |_| 0)
                });
                spot = others.take(1 + rng.below(8)).last().map_or(best, |other| other.spot);
            }
            game.play(spot.cell(game.rules()))?;
        }
        Ok(Self { game, opinions })
    }

    /// From 0 to 1.
    pub(super) fn result_for(&self, mark: Mark) -> f32 {
        match self.game.status() {
            Status::Win(winner) => f32::from(winner == mark),
            Status::Draw | Status::Continue => 0.5,
        }
    }
}

/// Whether the player to move must block a four, or wins by fours. Search settles such positions,
/// so the evaluators do not learn from them.
pub(super) fn is_decided_by_fours(board: &mut PatternBoard) -> bool {
    let control = SearchControl::default();
    board.has(board.to_move().other(), Threat::Five)
        || win_by_fours(board, &mut Budget::start(Limit::None, &control))
            .is_ok_and(|win| win.is_some())
}

/// A few random marks, somewhere on the board.
fn opening(searcher: &mut Searcher, nodes: u64, rng: &mut SeededRng) -> Result<Game> {
    loop {
        let (mut game, side) = (Game::new(searcher.board.rules()), 5 + rng.below(4));
        let [left, top] = [(); 2].map(|()| rng.below(game.rules().width() + 1 - side));
        for _ in 0..2 + rng.below(5) {
            game = game.after(Cell::clamped(left + rng.below(side), top + rng.below(side)));
        }
        searcher.seed = rng.next_u64();
        if think(searcher, &game, nodes)?.1.abs() < MOST_OPENING_SCORE || rng.below(12) == 0 {
            return Ok(game);
        }
    }
}

fn think(searcher: &mut Searcher, game: &Game, nodes: u64) -> Result<(Spot, Score, Set)> {
    let moves = searcher.set_up(game, &[]).context("the position has no move")?;
    let is_forced = !sensible_moves(&searcher.board).has_several();
    let limit = Limit::Nodes(if is_forced { NODES_FOR_A_FORCED_MOVE } else { nodes });
    let best = searcher
        .best_of(moves, &mut Budget::start(limit, &SearchControl::default()))
        .context("the search found no move")?;
    Ok((best.spot, best.score, moves))
}
