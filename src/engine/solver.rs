//! Finds proven values. Nobody knows beforehand which prover will succeed, or how soon, so they
//! take turns with an effort that doubles. Both remember what they proved in earlier turns.

use super::exact::Question;
use super::instinct::{forced_move, live_cells, ranked};
use super::{Engine, Meter, Value, Values};
use crate::game::{Cell, Dice, Game};

/// With no more live cells than this, the exact prover is the likelier to succeed.
const SMALL: usize = 50;
/// With so few free cells, solving takes milliseconds, so it is done whatever the limit.
const ALWAYS_SOLVED: usize = 16;
/// The nodes of the first turn.
const LEAST_EFFORT: u64 = 1_000;
/// The less likely prover gets one node for this many.
const LESSER_SHARE: u64 = 32;

/// The value of a position for the player to move, and a move that keeps it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Proof {
    pub(crate) value: Value,
    pub(crate) best: Cell,
}

impl Proof {
    /// The values of moves that follow from this one with no search.
    pub(crate) fn implied(self, game: &Game) -> Values {
        let is_all =
            self.value == Value::Loss || self.value == Value::Draw && game.moves().is_empty();
        let cells = game.free_cells().filter(|&cell| is_all || cell == self.best);
        cells.map(|cell| (cell, self.value)).collect()
    }

    /// What follows from the values of moves: one that wins is enough, and else all are needed.
    pub(crate) fn from_each(game: &Game, values: &Values) -> Option<Self> {
        let (&best, &value) = values.iter().max_by_key(|&(_, value)| value)?;
        (value == Value::Win || values.len() == game.free_count()).then_some(Self { value, best })
    }
}

fn unhurried<T>(game: &Game, meter: &mut Meter, task: impl FnOnce(&mut Meter) -> T) -> T {
    if game.free_count() <= ALWAYS_SOLVED { meter.regardless(task) } else { task(meter) }
}

pub(super) fn is_small(game: &Game) -> bool {
    game.free_count() <= SMALL || live_cells(game) <= SMALL
}

fn efforts() -> impl Iterator<Item = u64> {
    std::iter::successors(Some(LEAST_EFFORT), |effort| effort.checked_mul(2))
}

impl Engine {
    /// `None` if the meter runs out first, or the game is over.
    pub(crate) fn solve(&mut self, game: &Game, meter: &mut Meter) -> Option<Proof> {
        if game.is_over() {
            return None;
        }
        unhurried(game, meter, |meter| {
            for effort in efforts() {
                if meter.is_spent() {
                    break;
                }
                if let Some(proof) = self.attempt(game, effort, meter) {
                    return Some(proof);
                }
            }
            None
        })
    }

    /// What playing a cell is worth to the player to move.
    pub(crate) fn value_of(&mut self, game: &Game, cell: Cell, meter: &mut Meter) -> Option<Value> {
        let next = game.after(cell);
        Value::at_end(&next).or_else(|| Some(self.solve(&next, meter)?.value)).map(|value| -value)
    }

    /// Adds the value of each free cell that is missing, the easiest first, and reports each.
    /// The game must not be over.
    pub(crate) fn solve_each(
        &mut self,
        game: &Game,
        values: &mut Values,
        meter: &mut Meter,
        mut report: impl FnMut(&Values),
    ) {
        unhurried(game, meter, |meter| {
            let cells = ranked(game, 0, &mut Dice::new(0));
            for (effort, &cell) in efforts().flat_map(|e| cells.iter().map(move |cell| (e, cell))) {
                if values.len() == game.free_count() || meter.is_spent() {
                    break;
                }
                if values.contains_key(&cell) {
                    continue;
                }
                let next = game.after(cell);
                let proven = || Some(self.attempt(&next, effort, meter)?.value);
                if let Some(value) = Value::at_end(&next).or_else(proven) {
                    values.insert(cell, -value);
                    report(values);
                }
            }
        });
    }

    fn attempt(&mut self, game: &Game, effort: u64, meter: &mut Meter) -> Option<Proof> {
        let lesser = Some(effort / LESSER_SHARE).filter(|&lesser| lesser >= LEAST_EFFORT);
        if is_small(game) {
            let proof = self.attempt_exactly(game, effort, meter);
            proof.or_else(|| lesser.and_then(|effort| self.forcing().prove(game, effort, meter)))
        } else {
            let proof = self.forcing().prove(game, effort, meter);
            proof.or_else(|| self.attempt_exactly(game, lesser?, meter))
        }
    }

    fn attempt_exactly(&mut self, game: &Game, effort: u64, meter: &mut Meter) -> Option<Proof> {
        let [we_win, they_win] = [game.to_move(), game.to_move().other()].map(Question::ever);
        let mut ask = |question| meter.with_nodes(effort, |m| self.wins(game, question, m)).ok();
        let (value, question) = match ask(we_win) {
            Some(true) => (Value::Win, we_win),
            // Strategy stealing: if O could win after some first move, X could win by playing so
            // from the start. So where X cannot win, every first move draws.
            answer if game.moves().is_empty() => {
                return answer.map(|_| Proof { value: Value::Draw, best: game.rules().centre() });
            }
            answer => match (answer, ask(they_win)?) {
                (_, true) => (Value::Loss, they_win),
                (Some(_), false) => (Value::Draw, they_win),
                (None, false) => return None,
            },
        };
        let best = self.exact().deciding_move(game, question, meter).ok()?;
        // Where no move decides anything, any would do, but a silly one would look like a bug.
        let natural =
            || forced_move(game).or_else(|| ranked(game, 0, &mut Dice::new(0)).first().copied());
        Some(Proof { value, best: best.or_else(natural)? })
    }
}
