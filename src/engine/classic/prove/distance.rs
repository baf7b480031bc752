//! Proves, on any board and under any rule, whether a player wins within some number of moves.
//!
//! It tries every legal move but those that the shapes on the board show to be too slow. Moves
//! that only delay count too, so a defender's four costs the attacker a move.

use super::proof_table::ProofTable;
use crate::engine::classic::evaluate::Evaluator;
use crate::engine::classic::key::PositionKey;
use crate::engine::classic::pattern::{LineShape, PatternBoard, Threat};
use crate::engine::classic::search::{MovePicker, sensible_moves};
use crate::engine::classic::set::{Set, Spot};
use crate::engine::{Budget, SearchResult};
use crate::game::{Cell, Game, Mark, Rules};

pub(crate) struct Distances {
    board: PatternBoard,
    attacker: Mark,

    known: ProofTable<Bounds>,
    /// For each number of moves left, the attacker's move that last won. It often wins again.
    last_winners: [Option<Spot>; 256],
    spare_pickers: Vec<MovePicker>,
}

/// Which of the attacker's moves are tried. Most wins need only threats, and are found far sooner
/// so, but only `Any` can show that there is none.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Means {
    Fours,
    /// Fours and open threes.
    Threats,
    Any,
}

/// What is known of how many moves the attacker needs.
#[derive(Clone, Copy, Default)]
struct Bounds {
    /// By `Means`.
    too_few: [u8; 3],
    enough: Option<(u8, Means)>,
}

impl Distances {
    pub(crate) fn new(rules: Rules, most_bytes: usize) -> Self {
        Self {
            board: PatternBoard::new(rules),
            attacker: Mark::X,

            known: ProofTable::new(most_bytes),
            last_winners: [None; 256],
            spare_pickers: Vec::new(),
        }
    }

    /// A move that wins in time if the attacker is to move, and else one after which they cannot.
    /// The game must not be over, and the attacker must have a move left.
    pub(crate) fn deciding_move(
        &mut self,
        game: &Game,
        attacker: Mark,
        moves: u8,
        budget: &mut Budget,
    ) -> SearchResult<Option<Cell>> {
        budget.count(game.moves().len() as u64)?;
        self.board.set_up(game);
        self.attacker = attacker;
        let mut found = self.board.find(game.to_move(), Threat::Five);
        if found.is_none() && game.to_move() == attacker {
            found = self.try_moves(moves, Means::Threats, budget)?;
        }
        if found.is_none() {
            found = self.try_moves(moves, Means::Any, budget)?;
        }
        Ok(found.map(|spot| spot.cell(game.rules())))
    }

    /// Every move with which the player to move wins in time by these means. The game must not be over.
    pub(crate) fn first_moves(
        &mut self,
        game: &Game,
        means: Means,
        moves: u8,
        budget: &mut Budget,
    ) -> SearchResult<Vec<Cell>> {
        let mut found = if moves > 0 { game.threats(game.to_move()) } else { Vec::new() };
        budget.count(game.placed().count() as u64)?;
        self.board.set_up(game);
        self.attacker = game.to_move();
        if moves < 2 || !found.is_empty() {
            return Ok(found);
        }
        for spot in self.attacks(moves, means) {
            if !self.board.is_foul(spot, self.attacker) {
                self.board.play(spot);
                let wins = self.search(moves - 1, means, budget)?;
                self.board.undo();
                found.extend(wins.then(|| spot.cell(game.rules())));
            }
        }
        Ok(found)
    }

    /// Whether the attacker wins with the moves that they have left. The last must not have won.
    fn search(&mut self, left: u8, means: Means, budget: &mut Budget) -> SearchResult<bool> {
        budget.count(1)?;
        let (board, is_attacking) = (&self.board, self.board.to_move() == self.attacker);
        if board.has(board.to_move(), Threat::Five) {
            return Ok(is_attacking);
        }
        if self.is_too_late(left) {
            return Ok(false);
        }
        let key = board.key() ^ PositionKey::attacker(self.attacker);
        let bounds = self.known.get(key).unwrap_or_default();
        if bounds.enough.is_some_and(|(enough, by)| enough <= left && by <= means) {
            return Ok(true);
        }
        if bounds.too_few[means as usize..].iter().any(|&too_few| left <= too_few) {
            return Ok(false);
        }
        let wins = if is_attacking {
            (means == Means::Any && left > 3 && self.search(left, Means::Threats, budget)?)
                || self.try_moves(left, means, budget)?.is_some()
        } else {
            // With no legal move the game is drawn.
            self.try_moves(left, means, budget)?.is_none()
                && self.board.first_legal_move().is_some()
        };
        let mut bounds = self.known.get(key).unwrap_or_default();
        if wins {
            bounds.enough = Some((left, means));
        } else {
            bounds.too_few[means as usize] = left;
        }
        self.known.put(key, bounds);
        Ok(wins)
    }

    /// The last move of a win needs a five to be ready, and the one before it a fork.
    fn is_too_late(&self, left: u8) -> bool {
        let (board, has) = (&self.board, |threat| self.board.has(self.attacker, threat));
        match left {
            _ if has(Threat::Five) => false,
            1 => true,
            2 => !has(Threat::Fork) && !board.may_fouls_decide(self.attacker),
            _ => false,
        }
    }

    /// The first move that gets the player to move what they want.
    fn try_moves(
        &mut self,
        left: u8,
        means: Means,
        budget: &mut Budget,
    ) -> SearchResult<Option<Spot>> {
        let is_attacking = self.board.to_move() == self.attacker;
        let (moves, first) = match is_attacking {
            true => (self.attacks(left, means), self.last_winners[usize::from(left)]),
            false => (self.defences(left), self.counter_threat(left, means)),
        };
        budget.count(moves.len() as u64 / 32)?;
        let mut picker = self.spare_pickers.pop().unwrap_or_default();
        picker.start(moves, first);
        let mut found = None;
        while found.is_none()
            && let Some(candidate) = picker.next(&self.board, &mut Evaluator::Shapes, |_| 0)
        {
            self.board.play(candidate.spot);
            let wins = self.search(left - u8::from(is_attacking), means, budget)?;
            self.board.undo();
            found = (wins == is_attacking).then_some(candidate.spot);
        }
        if is_attacking && found.is_some() {
            self.last_winners[usize::from(left)] = found;
        }
        self.spare_pickers.push(picker);
        Ok(found)
    }

    fn attacks(&self, left: u8, means: Means) -> Set {
        let (board, attacker) = (&self.board, self.attacker);
        let fours = board.forcing(attacker);
        let in_time = match left {
            ..=1 => Set::EMPTY,
            2 => fours,
            _ if means == Means::Fours => fours,
            _ if means == Means::Threats && board.has(attacker.other(), Threat::Five) => {
                board.free()
            }
            _ if means == Means::Threats => board.cells_with(attacker, LineShape::OpenThree),
            // It must make a four or prepare a fork: an open four, or a second four on a cell.
            3 if !board.has(attacker, Threat::Fork) && !board.may_fouls_decide(attacker) => {
                let near_fours =
                    fours.into_iter().fold(Set::EMPTY, |all, four| all | board.in_line_with(four));
                board.cells_with(attacker, LineShape::OpenThree)
                    | (board.cells_with(attacker, LineShape::ClosedThree) & near_fours)
            }
            _ => board.free(),
        };
        in_time & self.moves_that_do_not_lose()
    }

    /// A four costs the attacker a move. So does an open three after a quiet move, and it leaves a
    /// few replies to try in place of the whole board.
    fn counter_threat(&self, left: u8, means: Means) -> Option<Spot> {
        let (board, defender) = (&self.board, self.attacker.other());
        let is_worth_a_three = means == Means::Any && left > 2;
        let three = || board.cells_with(defender, LineShape::OpenThree).first();
        board.forcing(defender).first().or_else(|| is_worth_a_three.then(three)?)
    }

    /// A fork is no danger if the attacker has too few moves left to finish it.
    fn defences(&self, left: u8) -> Set {
        let is_in_danger = left > 1 || self.board.has(self.attacker, Threat::Five);
        if is_in_danger { self.moves_that_do_not_lose() } else { self.board.free() }
    }

    /// Leaves out the moves that allow a five or a fork.
    fn moves_that_do_not_lose(&self) -> Set {
        let (board, opponent) = (&self.board, self.board.to_move().other());
        let is_threatened = board.has(opponent, Threat::Five)
            || (board.has(opponent, Threat::Fork) && !board.may_fouls_spoil_a_fork());
        if is_threatened { sensible_moves(board) } else { board.free() }
    }
}
