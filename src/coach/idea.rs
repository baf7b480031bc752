//! What a move does, as far as a player can see it with no search. Hints, the captions of a line
//! and a puzzle's clues are all put in these terms.

use std::collections::BTreeSet;

use super::attack::Attack;
use super::defence::Defence;
use crate::game::{AnyGame, Cell, Consequence, Mark, Move, Place, Position, Status};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Idea {
    pub(crate) mark: Mark,
    pub(crate) played: Move,
    pub(crate) defence: Option<Defence>,
    pub(crate) attack: Option<Attack>,
    pub(crate) danger: Option<Danger>,
    pub(crate) consequence: Option<Consequence>,
    /// The cells that each rests on.
    pub(crate) defence_cells: BTreeSet<Cell>,
    pub(crate) attack_cells: BTreeSet<Cell>,
}

/// What the opponent can do after a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Danger {
    Win(Move),
    /// The same, on a cell where the player was forbidden to block.
    WinByFoul(Cell),
    /// This reply forces a win with the move after it.
    Trap(Move),
}

/// An attack or a defence, and the cells that it rests on.
pub(super) type WithCells<T> = Option<(T, BTreeSet<Cell>)>;

impl Idea {
    /// A move that is refused does nothing.
    pub(crate) fn of(game: &AnyGame, played: Move) -> Self {
        let (position, mark, consequence) = (&**game, game.to_move(), game.consequence(played));
        let nothing = Self {
            mark,
            played,
            defence: None,
            attack: None,
            danger: None,
            consequence,
            defence_cells: BTreeSet::new(),
            attack_cells: BTreeSet::new(),
        };
        let Some(next) = position.with_move(played) else { return nothing };
        if next.status() == Status::Win(mark) {
            let attack_cells = position.cells_of_win(played);
            return Self { attack: Some(Attack::Wins), attack_cells, ..nothing };
        }

        let danger = Danger::of(position, &*next);
        let mut defence = Defence::of_a_threat(position, played, &*next);
        // Once the opponent is sure to win, nothing is worth saying but a threat that comes first.
        let threatening = || Attack::with_a_threat(game, played, &*next);
        let mut attack = match danger {
            None => threatening(),
            Some(Danger::Trap(_)) => {
                threatening().filter(|(it, _)| matches!(it, Attack::Threat(..)))
            }
            Some(Danger::Win(_) | Danger::WinByFoul(_)) => None,
        };
        // A move that neither meets a threat nor makes one is told by the lines that it lies on.
        let wins_a_board = nothing.board_won().is_some();
        if defence.is_none() && attack.is_none() && danger.is_none() && !wins_a_board {
            defence = Defence::by_its_place(game, played);
            attack = Attack::by_its_place(game, played, &*next)
                .filter(|(attack, _)| defence.is_none() || !matches!(attack, Attack::LiesOn(_)));
        }

        let ((defence, defended), (attack, attacking)) = (defence.unzip(), attack.unzip());
        let [defence_cells, attack_cells] = [defended, attacking].map(Option::unwrap_or_default);
        Self { defence, attack, danger, defence_cells, attack_cells, ..nothing }
    }

    pub(crate) fn board_won(&self) -> Option<Place> {
        self.consequence?.won
    }

    /// The cells to point at. The move's own has a sign already.
    pub(crate) fn other_cells(&self) -> BTreeSet<Cell> {
        self.defence_cells
            .union(&self.attack_cells)
            .copied()
            .filter(|&cell| Some(cell) != self.played.target())
            .collect()
    }

    /// The same, and the cell of any danger in the game that follows. A winning line has a sign too.
    pub(crate) fn cells_with_danger(&self, next: &AnyGame) -> BTreeSet<Cell> {
        let danger = self.danger.and_then(|danger| match danger {
            Danger::Win(reply) | Danger::Trap(reply) => reply.target(),
            Danger::WinByFoul(cell) => Some(cell),
        });
        self.other_cells().into_iter().chain(danger).filter(|_| !next.is_over()).collect()
    }
}

impl Danger {
    fn of(position: &dyn Position, next: &dyn Position) -> Option<Self> {
        match next.wins_at_once()[..] {
            [Move::Place(cell)] if position.is_forbidden(cell) => Some(Self::WinByFoul(cell)),
            [win, ..] => Some(Self::Win(win)),
            [] => next.traps().first().copied().map(Self::Trap),
        }
    }
}
