//! The shortest win by continuous fours, or a proof that there is none.
//!
//! `fours.rs` serves the search, and skips moves to be quick. This tries every four, under any rule.

use super::proof_table::ProofTable;
use crate::engine::classic::pattern::{PatternBoard, Threat};
use crate::engine::classic::set::{Set, Spot};
use crate::engine::{Budget, SearchResult};
use crate::game::{Game, Move};

/// What is known of the attacker's turn, or of one four. The better for the attacker is the greater.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum FoursOutlook {
    Never,
    NotInTime,
    Wins,
}

struct FoursSearch {
    board: PatternBoard,
    /// With the number of the attacker's moves that were left when it was found.
    known: ProofTable<(FoursOutlook, usize)>,
}

/// For the player to move, with the longest defence, up to the winning move. `None` if there is no
/// such win, or the game is over.
pub(crate) fn shortest_win_by_fours(
    game: &Game,
    most_bytes: usize,
    budget: &mut Budget,
) -> SearchResult<Option<Vec<Move>>> {
    if game.is_over() {
        return Ok(None);
    }
    let mut search =
        FoursSearch { board: PatternBoard::new(game.rules()), known: ProofTable::new(most_bytes) };
    search.board.set_up(game);
    let Some(moves) = search.least_moves(budget)? else { return Ok(None) };
    let line = search.line(moves, budget)?;
    Ok(Some(line.into_iter().map(|spot| Move::Place(spot.cell(game.rules()))).collect()))
}

impl FoursSearch {
    /// Each four fills a cell, so at some number no line is cut short, and the answer is final.
    fn least_moves(&mut self, budget: &mut Budget) -> SearchResult<Option<usize>> {
        let mut moves = 1;
        loop {
            match self.attack(moves, budget)? {
                FoursOutlook::Wins => return Ok(Some(moves)),
                FoursOutlook::Never => return Ok(None),
                FoursOutlook::NotInTime => moves += 1,
            }
        }
    }

    fn attack(&mut self, left: usize, budget: &mut Budget) -> SearchResult<FoursOutlook> {
        budget.count(2)?;
        if self.board.has(self.board.to_move(), Threat::Five) {
            return Ok(FoursOutlook::Wins);
        }
        match self.known.get(self.board.key()) {
            Some((FoursOutlook::Never, _)) => return Ok(FoursOutlook::Never),
            Some((FoursOutlook::NotInTime, tried)) if left <= tried => {
                return Ok(FoursOutlook::NotInTime);
            }
            Some((FoursOutlook::Wins, enough)) if left >= enough => return Ok(FoursOutlook::Wins),
            _ => {}
        }
        let mut best = FoursOutlook::Never;
        for four in self.fours() {
            if left == 1 {
                return Ok(FoursOutlook::NotInTime);
            }
            best = best.max(self.try_four(four, left, budget)?);
            if best == FoursOutlook::Wins {
                break;
            }
        }
        self.known.put(self.board.key(), (best, left));
        Ok(best)
    }

    fn try_four(
        &mut self,
        four: Spot,
        left: usize,
        budget: &mut Budget,
    ) -> SearchResult<FoursOutlook> {
        let attacker = self.board.to_move();
        self.board.play(four);
        // A defender with no legal move at all has drawn.
        let is_forcing = self.board.has(attacker, Threat::Five)
            && !self.board.has(attacker.other(), Threat::Five)
            && self.board.first_legal_move().is_some();
        let mut worst = if is_forcing { FoursOutlook::Wins } else { FoursOutlook::Never };
        for block in self.board.blocks() {
            if worst == FoursOutlook::Never {
                break;
            }
            self.board.play(block);
            worst = worst.min(self.attack(left - 1, budget)?);
            self.board.undo();
        }
        self.board.undo();
        Ok(worst)
    }

    fn fours(&self) -> impl Iterator<Item = Spot> + use<> {
        self.board.legal(self.board.forcing(self.board.to_move())).into_iter()
    }

    /// Where nothing stops both fives, a player would still stop one.
    fn defences(&self) -> Set {
        let fives = self.board.playable(self.board.to_move().other(), Threat::Five).collect();
        match self.board.legal(fives) {
            in_the_way if self.board.blocks().is_empty() && !in_the_way.is_empty() => in_the_way,
            _ => self.board.blocks_or_any_move(),
        }
    }

    /// Plays out a win that takes just this many of the attacker's moves.
    fn line(&mut self, moves: usize, budget: &mut Budget) -> SearchResult<Vec<Spot>> {
        let mut line = Vec::new();
        for left in (2..=moves).rev() {
            for four in self.fours() {
                if self.try_four(four, left, budget)? == FoursOutlook::Wins {
                    self.board.play(four);
                    line.push(four);
                    break;
                }
            }
            let mut longest = None;
            for block in self.defences() {
                self.board.play(block);
                longest = longest.max(Some((self.least_moves(budget)?, block)));
                self.board.undo();
            }
            if let Some((_, block)) = longest {
                self.board.play(block);
                line.push(block);
            }
        }
        line.extend(self.board.find(self.board.to_move(), Threat::Five));
        Ok(line)
    }
}
