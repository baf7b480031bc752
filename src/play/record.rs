//! All that is worth keeping of a game.

use super::settings::Opponent;
use crate::engine::Level;
use crate::game::{AnyGame, Mark, Status};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Record {
    pub(crate) game: AnyGame,
    pub(crate) players: Players,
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
    pub(crate) fn new(game: AnyGame, players: Players, seed: u64) -> Self {
        Self { assisted: !game.moves().is_empty(), practice: false, game, players, seed }
    }

    /// Another line of play with the same players, which leaves this one and its result alone.
    pub(crate) fn practice_from(&self, game: AnyGame) -> Self {
        Self { game, assisted: true, practice: true, ..*self }
    }

    /// Whether this is a later state of that unfinished game.
    pub(crate) fn continues(&self, earlier: &Self) -> bool {
        let origin = |record: &Self| (record.seed, record.players, record.game.variant());
        origin(self) == origin(earlier)
            && !earlier.game.is_over()
            && self.game.moves().starts_with(earlier.game.moves())
            && self != earlier
    }

    /// The level to offer, if the player has just beaten the one below it.
    pub(crate) fn next_level(&self) -> Option<Level> {
        let Players::Computer { level, .. } = self.players else { return None };
        level
            .next_up(self.game.variant())
            .filter(|_| self.outcome() == Some(Outcome::Win) && !self.practice)
    }

    pub(crate) fn outcome(&self) -> Option<Outcome> {
        let scorer = match self.players {
            Players::Humans => Mark::X,
            Players::Computer { mark, .. } => mark.other(),
        };
        match self.game.status() {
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
