//! Proves forced wins on boards too large for the exact prover.
//!
//! A proof needs only one move for the attacker, however it was guessed, so the selective search
//! supplies it. But it needs every move of the defender, and here none is left out on a guess.
//! Threads share those out.

use std::collections::VecDeque;
use std::sync::{Mutex, MutexGuard, PoisonError};

use super::fours::{Win, win_by_fours};
use super::proof_table::ProofTable;
use super::soundness::Soundness;
use crate::engine::classic::claims::Claims;
use crate::engine::classic::evaluate::Evaluator;
use crate::engine::classic::pattern::{PatternBoard, Threat};
use crate::engine::classic::search::{DECIDED, Searcher, sensible_moves};
use crate::engine::classic::set::{Set, Spot};
use crate::engine::{Budget, Proof, SearchResult, Value};
use crate::game::{Cell, Game, Mark, Rules};

/// How many of the search's guesses are tried at each of the attacker's turns.
const GUESSES: usize = 2;
/// A larger table for the search takes longer to clear than it saves.
const LARGEST_TABLE: usize = 8 << 20;
/// A helper's board and sums, once they have been used for a game of usual length.
const BYTES_A_HELPER: usize = 1 << 20;
/// An attempt with less is over too soon to be worth starting threads for.
const LEAST_EFFORT_TO_SHARE: u64 = 2_000;

pub(crate) struct Forcing {
    pub(crate) searcher: Searcher,
    wins: Mutex<ProofTable<Win>>,
    /// The nodes that the search may spend on each guess.
    effort: u64,
}

/// One thread's part in a proof.
struct ThreatProver<'a> {
    searcher: &'a mut Searcher,
    wins: &'a Mutex<ProofTable<Win>>,
    effort: u64,
    /// Only while several threads prove.
    claims: Option<&'a Claims>,
}

impl Forcing {
    pub(crate) fn new(rules: Rules, evaluator: Evaluator, most_bytes: usize) -> Self {
        let table_bytes = (most_bytes / 2).min(LARGEST_TABLE);
        let mut searcher = Searcher::new(rules, evaluator, table_bytes);
        searcher.most_helpers = (most_bytes / 4 * 3 - table_bytes) / BYTES_A_HELPER;
        Self { searcher, wins: Mutex::new(ProofTable::new(most_bytes / 4)), effort: 0 }
    }

    /// Tries to prove a win, then a loss. It cannot prove a draw.
    pub(crate) fn prove(
        &mut self,
        game: &Game,
        effort: u64,
        budget: &mut Budget,
    ) -> Option<Proof<Cell>> {
        self.effort = effort / 2;
        [Value::Win, Value::Loss].into_iter().find_map(|value| {
            self.searcher.board.set_up(game);
            let side =
                if value == Value::Win { ThreatProver::attack } else { ThreatProver::defend };
            // Most attempts fail at their first guess, so one that gets further may use more effort.
            let win = budget
                .with_nodes(effort.saturating_mul(8), |budget| side(&mut self.prover(), budget))
                .ok()??;
            Some(Proof { value, best: win.spot.cell(game.rules()) })
        })
    }

    /// How many of its own moves the winner needs at most, by a proof that is mostly in the table.
    pub(crate) fn moves_to_win(
        &mut self,
        game: &Game,
        winner: Mark,
        budget: &mut Budget,
    ) -> Option<usize> {
        self.searcher.board.set_up(game);
        let mut prover = self.prover();
        let win =
            if game.to_move() == winner { prover.attack(budget) } else { prover.defend(budget) };
        Some(win.ok()??.plies.div_ceil(2))
    }

    fn prover(&mut self) -> ThreatProver<'_> {
        let Self { searcher, wins, effort } = self;
        ThreatProver { searcher, wins, effort: *effort, claims: None }
    }
}

impl ThreatProver<'_> {
    fn wins(&self) -> MutexGuard<'_, ProofTable<Win>> {
        self.wins.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Tries to prove that the player to move wins.
    fn attack(&mut self, budget: &mut Budget) -> SearchResult<Option<Win>> {
        budget.count(1)?;
        let key = self.searcher.board.key();
        if let Some(win) = self.wins().get(key) {
            return Ok(Some(win));
        }
        if let Some(win) = win_by_fours(&mut self.searcher.board, budget)? {
            return Ok(Some(win));
        }
        let mut moves = self.searcher.board.legal(sensible_moves(&self.searcher.board));
        for _ in 0..GUESSES {
            let guess = if moves.has_several() {
                let opinion =
                    budget.with_nodes(self.effort, |budget| self.searcher.best_of(moves, budget));
                opinion.filter(|opinion| opinion.score > DECIDED).map(|opinion| opinion.spot)
            } else {
                moves.first()
            };
            let Some(spot) = guess else { break };
            self.searcher.board.play(spot);
            let loss = self.defend(budget)?;
            self.searcher.board.undo();
            if let Some(loss) = loss {
                let win = Win { spot, plies: loss.plies + 1 };
                self.wins().put(key, win);
                return Ok(Some(win));
            }
            moves.toggle(spot);
        }
        Ok(None)
    }

    /// Tries to prove that the player to move loses. Returns the move that lasts longest.
    fn defend(&mut self, budget: &mut Budget) -> SearchResult<Option<Win>> {
        let board = &mut self.searcher.board;
        if board.has(board.to_move(), Threat::Five) {
            return Ok(None);
        }
        let (defences, plies_after_the_rest) = defences(board, budget)?;
        let defences = Vec::from_iter(board.by_promise(defences).into_iter().map(|(_, spot)| spot));
        let is_worth_sharing = defences.len() > 1 && self.effort >= LEAST_EFFORT_TO_SHARE;
        let longest = if is_worth_sharing && self.searcher.helpers_allowed(budget) > 0 {
            let (wins, effort, claims) = (self.wins, self.effort, Some(&Claims::new()));
            self.searcher.on_every_thread(budget, |searcher, budget| {
                ThreatProver { searcher, wins, effort, claims }.refute_all(&defences, budget)
            })?
        } else {
            self.refute_all(&defences, budget)?
        };
        Ok(longest.map(|win| Win { plies: win.plies.max(plies_after_the_rest), ..win }))
    }

    /// A defence that another thread is at is put off to the end, and by then is mostly in the table.
    fn refute_all(&mut self, defences: &[Spot], budget: &mut Budget) -> SearchResult<Option<Win>> {
        let (key, mut longest) = (self.searcher.board.key(), None::<Win>);
        let mut waiting = VecDeque::from_iter(defences.iter().map(|&spot| (spot, self.claims)));
        while let Some((spot, claims)) = waiting.pop_front() {
            if claims.is_some_and(|claims| !claims.claim(key, spot)) {
                waiting.push_back((spot, None));
                continue;
            }
            self.searcher.board.play(spot);
            let win = self.attack(budget)?;
            self.searcher.board.undo();
            if let Some(claims) = claims {
                claims.release(key, spot);
            }
            let Some(win) = win else { return Ok(None) };
            if longest.is_none_or(|longest| win.plies >= longest.plies) {
                longest = Some(Win { spot, plies: win.plies + 1 });
            }
        }
        Ok(longest)
    }
}

/// Every move that does not certainly lose, and within how many plies the others do.
///
/// If the attacker could win by fours after a pass, the same fours win after any move, unless it
/// takes one of their cells or helps the defender to a four of their own on the way.
fn defences(board: &mut PatternBoard, budget: &mut Budget) -> SearchResult<(Set, usize)> {
    let (defender, attacker, ply) = (board.to_move(), board.to_move().other(), board.ply());
    if board.has(attacker, Threat::Five) {
        return Ok((board.blocks_or_any_move(), 2));
    }
    let free = board.free();
    if !Soundness::of(board.rules()).defences_touch_the_fours {
        return Ok((board.legal(free), 0));
    }
    let mut zone = board.forcing(defender);
    board.pass();
    let defences = loop {
        let Some(win) = win_by_fours(board, budget)? else { break (free, 0) };
        zone |= Set::only(win.spot);
        board.play(win.spot);
        let blocks: Set = board.playable(attacker, Threat::Five).collect();
        zone |= blocks;
        match blocks.first() {
            Some(block) if !blocks.has_several() => board.play(block),
            _ => break (zone & free, board.ply() - ply + 2),
        }
        zone |= board.forcing(defender);
    };
    board.rewind(ply);
    Ok(defences)
}
