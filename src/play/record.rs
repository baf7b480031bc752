//! All that is worth keeping of a game.

use super::settings::Opponent;
use crate::engine::Level;
use crate::game::{AnyGame, Conclusion, Ending, Mark, Move, MoveError, MoveTree, Status};

/// Where a game started, its moves, who played, and how it ended. A game in play, a saved file and
/// another program's record are each one of these.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Record {
    /// Its board is on the main line. Any moves beyond that were undone, or lost by a foul.
    pub(crate) tree: MoveTree,
    pub(crate) players: Players,
    /// By `Mark`. They are a user's text.
    pub(crate) names: [Option<String>; 2],
    /// How it ended, if the board does not show that.
    pub(crate) off_the_board: Option<Conclusion>,
    /// How many moves were dealt as an opening. They are not undone.
    pub(crate) opening: usize,
    pub(crate) seed: u64,
    /// The player had an undo, advice or a set-up position before the result.
    pub(crate) assisted: bool,
    /// It scores nothing: it branches from a game that has a result, or it was only set up.
    pub(crate) practice: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Players {
    Humans,
    Computer { level: Level, mark: Mark },
}

/// A result as the player sees it. Between two people, that is as X sees it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Outcome {
    Win,
    Draw,
    Loss,
}

impl Record {
    pub(crate) fn new(moves: impl Into<MoveTree>, players: Players, seed: u64) -> Self {
        let tree = moves.into();
        Self {
            assisted: !tree.game().is_untouched(),
            tree,
            players,
            names: [None, None],
            off_the_board: None,
            opening: 0,
            seed,
            practice: false,
        }
    }

    /// The start, and the moves that stand.
    pub(crate) fn game(&self) -> &AnyGame {
        self.tree.game()
    }

    pub(crate) fn conclusion(&self) -> Option<Conclusion> {
        self.game().conclusion().or(self.off_the_board)
    }

    pub(crate) fn status(&self) -> Status {
        self.off_the_board.map_or(self.game().status(), Conclusion::status)
    }

    pub(crate) fn is_over(&self) -> bool {
        self.status() != Status::Continue
    }

    /// The move that lost the game because the rules refuse it, and why they do.
    pub(crate) fn illegal_move(&self) -> Option<(Move, MoveError)> {
        self.off_the_board.filter(|conclusion| conclusion.ending == Ending::Foul)?;
        let tried = self.tree.next_move()?;
        Some((tried, self.game().clone().play(tried).err()?))
    }

    pub(crate) fn has_undone_moves(&self) -> bool {
        self.tree.next_move().is_some() && self.illegal_move().is_none()
    }

    /// Whether it says no more than a start and one line of moves would.
    pub(crate) fn is_bare(&self) -> bool {
        self.tree == self.game().clone().into()
            && self.names == [None, None]
            && self.off_the_board.is_none()
    }

    /// Another line of play with the same players, which leaves this one and its result alone.
    pub(crate) fn practice_from(&self, game: AnyGame) -> Self {
        Self { assisted: true, practice: true, ..Self::new(game, self.players, self.seed) }
    }

    /// Whether this is a later state of that unfinished game.
    pub(crate) fn continues(&self, earlier: &Self) -> bool {
        let origin = |record: &Self| (record.seed, record.players, record.game().rewound(0));
        origin(self) == origin(earlier)
            && !earlier.is_over()
            && self.tree.includes(&earlier.tree)
            && self != earlier
    }

    pub(crate) fn outcome(&self) -> Option<Outcome> {
        let scorer = match self.players {
            Players::Humans => Mark::X,
            Players::Computer { mark, .. } => mark.other(),
        };
        match self.status() {
            Status::Win(winner) if winner == scorer => Some(Outcome::Win),
            Status::Win(_) => Some(Outcome::Loss),
            Status::Draw => Some(Outcome::Draw),
            Status::Continue => None,
        }
    }
}

impl Players {
    pub(crate) fn opponent(self) -> Opponent {
        match self {
            Self::Humans => Opponent::Human,
            Self::Computer { level, .. } => Opponent::Computer(level),
        }
    }

    /// Who plays this mark.
    pub(crate) fn of(self, mark: Mark) -> Opponent {
        self.level_of(mark).map_or(Opponent::Human, Opponent::Computer)
    }

    /// The level that plays this mark, or `None` if a person does.
    pub(crate) fn level_of(self, played: Mark) -> Option<Level> {
        match self {
            Self::Computer { level, mark } if mark == played => Some(level),
            _ => None,
        }
    }

    pub(crate) fn is_human(self, mark: Mark) -> bool {
        self.level_of(mark).is_none()
    }
}
