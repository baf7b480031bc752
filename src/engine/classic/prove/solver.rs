//! Finds proven values. Nobody knows beforehand which prover will succeed, or how soon, so they
//! take turns with an effort that doubles. Both remember what they proved in earlier turns.

use super::exact::WinQuestion;
use super::soundness::Soundness;
use crate::engine::classic::ClassicEngine;
use crate::engine::classic::evaluate::heuristic::{forced_move, live_cells, ranked};
use crate::engine::{Budget, Proof, Value, Values};
use crate::game::{Cell, Game, Move, SeededRng};

/// With no more live cells than this, the exact prover is the likelier to succeed.
const SMALL: usize = 50;
/// Up to this many live cells, the exact prover goes first once the effort has reached
/// [`EFFORT_FOR_MOST_WINS`], by when the proof by threats has found most of its wins.
const MIDDLING: usize = 72;
const EFFORT_FOR_MOST_WINS: u64 = 100_000;
/// With so few free cells, solving takes milliseconds, so it is done whatever the limit.
const ALWAYS_SOLVED: usize = 16;
const ALWAYS_SOLVED_EXHAUSTIVELY: usize = 12;
/// The nodes of the first turn.
const LEAST_EFFORT: u64 = 1_000;
/// The less likely prover gets one node for this many.
const LESSER_SHARE: u64 = 32;

fn with_no_limit_if_tiny<T>(
    game: &Game,
    budget: &mut Budget,
    task: impl FnOnce(&mut Budget) -> T,
) -> T {
    let most = if game.rules().is_freestyle() { ALWAYS_SOLVED } else { ALWAYS_SOLVED_EXHAUSTIVELY };
    if game.free_count() <= most { budget.without_limit(task) } else { task(budget) }
}

pub(crate) fn is_small(game: &Game) -> bool {
    game.free_count() <= SMALL || live_cells(game) <= SMALL
}

fn efforts() -> impl Iterator<Item = u64> {
    std::iter::successors(Some(LEAST_EFFORT), |effort| effort.checked_mul(2))
}

impl ClassicEngine {
    /// `None` if the budget runs out first, or the game is over.
    pub(crate) fn prove(&mut self, game: &Game, budget: &mut Budget) -> Option<Proof<Cell>> {
        if game.is_over() {
            return None;
        }
        with_no_limit_if_tiny(game, budget, |budget| {
            for effort in efforts() {
                if budget.is_spent() {
                    break;
                }
                if let Some(proof) = self.attempt(game, effort, budget) {
                    return Some(proof);
                }
            }
            None
        })
    }

    /// Adds the value of each legal move that is missing, the easiest first, and reports each.
    /// The game must not be over.
    pub(crate) fn prove_each(
        &mut self,
        game: &Game,
        values: &mut Values,
        budget: &mut Budget,
        report: &mut dyn FnMut(&Values),
    ) {
        with_no_limit_if_tiny(game, budget, |budget| {
            let cells = ranked(game, 0, &mut SeededRng::new(0));
            for (effort, &cell) in efforts().flat_map(|e| cells.iter().map(move |cell| (e, cell))) {
                if values.len() == cells.len() || budget.is_spent() {
                    break;
                }
                if values.contains_key(&Move::Place(cell)) {
                    continue;
                }
                let next = game.after(cell);
                let proven = || Some(self.attempt(&next, effort, budget)?.value);
                if let Some(value) = Value::of(next.status(), next.to_move()).or_else(proven) {
                    values.insert(Move::Place(cell), -value);
                    report(values);
                }
            }
        });
    }

    fn attempt(&mut self, game: &Game, effort: u64, budget: &mut Budget) -> Option<Proof<Cell>> {
        let lesser = Some(effort / LESSER_SHARE).filter(|&lesser| lesser >= LEAST_EFFORT);
        if is_small(game) || (effort >= EFFORT_FOR_MOST_WINS && live_cells(game) <= MIDDLING) {
            let proof = self.attempt_exactly(game, effort, budget);
            proof.or_else(|| lesser.and_then(|effort| self.forcing().prove(game, effort, budget)))
        } else {
            let proof = self.forcing().prove(game, effort, budget);
            proof.or_else(|| self.attempt_exactly(game, lesser?, budget))
        }
    }

    fn attempt_exactly(
        &mut self,
        game: &Game,
        effort: u64,
        budget: &mut Budget,
    ) -> Option<Proof<Cell>> {
        let [we_win, they_win] = [game.to_move(), game.to_move().other()].map(WinQuestion::ever);
        let mut ask = |question| budget.with_nodes(effort, |m| self.wins(game, question, m)).ok();
        let (value, question) = match ask(we_win) {
            Some(true) => (Value::Win, we_win),
            // Strategy stealing: if the second player could win after some first move, the first
            // could win by playing so from the start. It holds only with no mark on the board.
            answer if game.is_empty() && Soundness::of(game.rules()).extra_marks_never_hurt => {
                return answer.map(|_| Proof { value: Value::Draw, best: game.rules().centre() });
            }
            answer => match (answer, ask(they_win)?) {
                (_, true) => (Value::Loss, they_win),
                (Some(_), false) => (Value::Draw, they_win),
                (None, false) => return None,
            },
        };
        let best = self.exact().deciding_move(game, question, budget).ok()?;
        // Where no move decides anything, any would do, but a silly one would look like a bug.
        let natural = || {
            forced_move(game).or_else(|| ranked(game, 0, &mut SeededRng::new(0)).first().copied())
        };
        Some(Proof { value, best: best.or_else(natural)? })
    }
}
