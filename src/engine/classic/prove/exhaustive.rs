//! The exact prover for the rules under which an extra mark can hurt its owner: it can make a run
//! too long or a cell forbidden, and a cell on no open line can still close one.
//!
//! So it tries every legal move, and keys whole positions. Its cuts rest only on what holds under
//! every rule: a win needs five in a row, and no mark ever helps the opponent's runs. It is only asked
//! about wins of any length: `distance` has the others.

use super::exact::{self, Prove, WinQuestion};
use super::proof_table::ProofTable;
use crate::engine::classic::key::PositionKey;
use crate::engine::classic::pattern::{LineShape, PatternBoard, Threat};
use crate::engine::classic::set::{Set, Spot};
use crate::engine::{Budget, SearchResult};
use crate::game::{Cell, Game, Mark, Rules};

pub(crate) struct Exhaustive {
    board: PatternBoard,
    proofs: ProofTable<bool>,
    /// Asked whether the attacker could fill a line at all, against a defender who only blocks.
    filling: Box<dyn Prove>,
}

impl Prove for Exhaustive {
    fn wins(
        &mut self,
        game: &Game,
        question: WinQuestion,
        budget: &mut Budget,
    ) -> SearchResult<bool> {
        if self.can_block_every_line(game, question, budget)? {
            return Ok(false);
        }
        self.board.set_up(game);
        self.search(question.attacker, budget)
    }

    fn deciding_move(
        &mut self,
        game: &Game,
        question: WinQuestion,
        budget: &mut Budget,
    ) -> SearchResult<Option<Cell>> {
        if self.can_block_every_line(game, question, budget)? {
            return self.filling.deciding_move(game, question, budget);
        }
        self.board.set_up(game);
        let spot = match self.board.find(game.to_move(), Threat::Five) {
            None => self.try_moves(self.moves(question.attacker), question.attacker, budget)?,
            win_at_once => win_at_once,
        };
        Ok(spot.map(|spot| spot.cell(game.rules())))
    }
}

impl Exhaustive {
    pub(crate) fn new(rules: Rules, most_bytes: usize) -> Self {
        Self {
            board: PatternBoard::new(rules),
            proofs: ProofTable::new(most_bytes / 2),
            filling: exact::prover(rules, most_bytes / 2),
        }
    }

    /// A plan for blocking is no use to a defender who may be forbidden to follow it.
    fn can_block_every_line(
        &mut self,
        game: &Game,
        question: WinQuestion,
        budget: &mut Budget,
    ) -> SearchResult<bool> {
        let is_free_to_block = !game.rules().rule().has_fouls_for(question.attacker.other());
        Ok(is_free_to_block && !self.filling.wins(game, question, budget)?)
    }

    /// Whether the attacker wins. The last move must not have won.
    fn search(&mut self, attacker: Mark, budget: &mut Budget) -> SearchResult<bool> {
        budget.count(2)?;
        let is_attacking = self.board.to_move() == attacker;
        if self.board.has(self.board.to_move(), Threat::Five) {
            return Ok(is_attacking);
        }
        let key = self.board.key() ^ PositionKey::attacker(attacker);
        if let Some(wins) = self.proofs.get(key) {
            return Ok(wins);
        }
        let moves = self.moves(attacker);
        // With no legal move the game is drawn.
        let wins =
            !moves.is_empty() && self.try_moves(moves, attacker, budget)?.is_some() == is_attacking;
        self.proofs.put(key, wins);
        Ok(wins)
    }

    /// The moves that need trying. There are none if the attacker can no longer win.
    fn moves(&self, attacker: Mark) -> Set {
        let board = &self.board;
        if board.cells_with(attacker, LineShape::ClosedOne).is_empty() {
            Set::EMPTY
        } else if board.has(board.to_move().other(), Threat::Five) {
            board.blocks_or_any_move()
        } else {
            board.legal(board.free())
        }
    }

    /// The first move that gets the player to move what they want.
    fn try_moves(
        &mut self,
        moves: Set,
        attacker: Mark,
        budget: &mut Budget,
    ) -> SearchResult<Option<Spot>> {
        let is_attacking = self.board.to_move() == attacker;
        let moves = self.board.by_promise(moves);
        for (_, spot) in moves {
            self.board.play(spot);
            let wins = self.search(attacker, budget)?;
            self.board.undo();
            if wins == is_attacking {
                return Ok(Some(spot));
            }
        }
        Ok(None)
    }
}
