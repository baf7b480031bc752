//! The classic game as a [`Position`], and the tactics that its hints name.

use std::collections::{BTreeMap, BTreeSet};

use crate::game::{
    Cell, Explanation, Game, Mark, Move, Position, Refusal, Remark, Rules, Status, Tactic,
};

impl Position for Game {
    fn status(&self) -> Status {
        Game::status(self)
    }

    fn mark_at(&self, cell: Cell) -> Option<Mark> {
        Game::mark_at(self, cell)
    }

    fn legal_moves(&self) -> Vec<Move> {
        self.legal_cells().filter(|_| !self.is_over()).map(Move::Place).collect()
    }

    fn play(&mut self, chosen: Move) -> Result<(), Refusal> {
        self.place(chosen.target()).map(drop)
    }

    fn undo(&mut self) {
        Game::undo(self);
    }

    fn winning_cells(&self) -> Vec<Cell> {
        Game::winning_cells(self)
    }

    fn winning_moves(&self, mark: Mark) -> Vec<Move> {
        placements(&self.threats(mark))
    }

    fn explain(&self, chosen: Move) -> Option<Explanation> {
        let (cell, mark) = (chosen.target(), self.to_move());
        let next = self.after(cell);
        let (threats, their_forks) = (next.threats(mark), forks(self, mark.other()));

        let mut stopped = self.threats(mark.other());
        stopped.retain(|&threat| threat == cell || !next.referee().wins(threat, mark.other()));

        let (tactic, cells) = if self.threats(mark).contains(&cell) {
            (Tactic::Wins, lines_towards(self, mark, &[cell], 1))
        } else if let [threat] = threats[..]
            && next.foul(threat, mark.other()).is_some()
            && next.threats(mark.other()).is_empty()
        {
            (Tactic::ForcesFoul(threat), lines_towards(&next, mark, &threats, 1))
        } else if !stopped.is_empty() {
            (Tactic::Blocks, lines_towards(self, mark.other(), &stopped, 1))
        } else if threats.len() > 1 && next.blocks().is_empty() {
            (Tactic::Forks(placements(&threats)), lines_towards(&next, mark, &threats, 1))
        } else if !their_forks.is_empty() && forks(&next, mark.other()).is_empty() {
            let cells = lines_towards(self, mark.other(), &their_forks, 2);
            (Tactic::StopsFork(placements(&their_forks)), cells)
        } else {
            return None;
        };
        Some(Explanation { tactic, cells })
    }

    fn remarks(&self) -> Vec<Remark> {
        let remark = |cell| Some(Remark::Forbidden(cell, self.foul(cell, self.to_move())?));
        self.forbidden().into_iter().filter_map(remark).collect()
    }

    fn forbidden(&self) -> Vec<Cell> {
        if self.is_over() || !self.rules().rule().has_fouls_for(Mark::X) {
            return Vec::new();
        }
        self.free_cells().filter(|&cell| self.foul(cell, Mark::X).is_some()).collect()
    }

    fn boxed_clone(&self) -> Box<dyn Position> {
        Box::new(self.clone())
    }
}

fn placements(cells: &[Cell]) -> Vec<Move> {
    cells.iter().copied().map(Move::Place).collect()
}

/// The cells where `mark` would make two threats at once, if it has none yet.
fn forks(game: &Game, mark: Mark) -> Vec<Cell> {
    let mut threats_made: BTreeMap<Cell, BTreeSet<Cell>> = BTreeMap::new();
    for missing in game.rules().lines().filter_map(|line| game.missing_from(line, mark)) {
        if let [a, b] = missing.collect::<Vec<_>>()[..] {
            threats_made.entry(a).or_default().insert(b);
            threats_made.entry(b).or_default().insert(a);
        }
    }
    // To fill a line is not a win under every rule.
    let referee = game.referee();
    let is_a_fork = |(cell, made): &(Cell, BTreeSet<Cell>)| {
        let wins = made.iter().filter(|&&threat| referee.with(*cell, mark).wins(threat, mark));
        wins.count() > 1 && game.foul(*cell, mark).is_none()
    };
    threats_made.into_iter().filter(is_a_fork).map(|(cell, _)| cell).collect()
}

/// The `targets`, and the marks on each line that lacks this many cells, a target among them.
fn lines_towards(game: &Game, mark: Mark, targets: &[Cell], lacking: usize) -> BTreeSet<Cell> {
    let lines = game.rules().lines().filter(|&line| {
        game.missing_from(line, mark).is_some_and(|mut missing| {
            missing.clone().count() == lacking && missing.any(|cell| targets.contains(&cell))
        })
    });
    let marks = lines.flat_map(|line| line.cells()).filter(|&cell| game.mark_at(cell).is_some());
    marks.chain(targets.iter().copied()).collect()
}

/// A game that X has just won, which shows how long the run is.
pub(crate) fn example(rules: Rules) -> Vec<Move> {
    let run = rules.run();
    let (right, down) = (usize::from(run <= rules.width()), usize::from(run <= rules.height()));
    let left = (rules.width() - 1 - right * (run - 1)) / 2;
    let top = (rules.height() - 1 - down * (run - 1)) / 2;
    let crosses = (0..run).map(|step| (left + right * step, top + down * step));
    let with_noughts = crosses.flat_map(|(x, y)| [(x, y), (x + down, y + 1 - down)]);
    with_noughts
        .take(2 * run - 1)
        .map(|(column, row)| Move::Place(Cell::clamped(column, row)))
        .collect()
}
