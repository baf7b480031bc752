//! What a position is worth under perfect play.

use std::collections::BTreeMap;
use std::ops::Neg;

use crate::game::{AnyGame, Mark, Move, Status};

/// What each move is worth to the player who makes it, where that is proven.
pub(crate) type Values = BTreeMap<Move, Value>;

/// A proven result, for one player. What is not proven has no `Value`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Value {
    Loss,
    Draw,
    Win,
}

impl Value {
    /// What a result is worth to one player, or `None` if the game goes on.
    pub(crate) fn of(status: Status, player: Mark) -> Option<Self> {
        match status {
            Status::Win(winner) if winner == player => Some(Self::Win),
            Status::Win(_) => Some(Self::Loss),
            Status::Draw => Some(Self::Draw),
            Status::Continue => None,
        }
    }

    /// The result that is worth this to one player.
    pub(crate) fn as_status(self, player: Mark) -> Status {
        match self {
            Self::Win => Status::Win(player),
            Self::Draw => Status::Draw,
            Self::Loss => Status::Win(player.other()),
        }
    }

    /// The value of a finished game, for the player whose turn it would be.
    pub(crate) fn at_end(game: &AnyGame) -> Option<Self> {
        Self::of(game.status(), game.to_move())
    }

    /// On the scale of a search's ratings, from -1 to 1.
    pub(crate) fn as_rating(self) -> f32 {
        match self {
            Self::Loss => -1.0,
            Self::Draw => 0.0,
            Self::Win => 1.0,
        }
    }

    pub(crate) fn sign(self) -> char {
        match self {
            Self::Win => '+',
            Self::Draw => '=',
            Self::Loss => '-',
        }
    }

    /// The word for it in JSON.
    pub(crate) fn name(value: Option<Self>) -> &'static str {
        value.map_or("unknown", Into::into)
    }
}

/// The same result, for the other player.
impl Neg for Value {
    type Output = Self;

    fn neg(self) -> Self {
        match self {
            Self::Loss => Self::Win,
            Self::Draw => Self::Draw,
            Self::Win => Self::Loss,
        }
    }
}

/// The value of a position for the player to move, and a move that keeps it.
///
/// An engine may use its own type for the move while it searches.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Proof<M = Move> {
    pub(crate) value: Value,
    pub(crate) best: M,
}

impl<M> Proof<M> {
    pub(crate) fn map<N>(self, convert: impl FnOnce(M) -> N) -> Proof<N> {
        Proof { value: self.value, best: convert(self.best) }
    }
}

impl Proof {
    /// The engines never pass, since play does not allow it. But in a record or an analysis, a pass
    /// in reply to one draws a game that is lost.
    pub(crate) fn or_a_second_pass(self, game: &AnyGame) -> Self {
        let is_saved = self.value == Value::Loss && game.may_be_drawn_by_a_pass();
        if is_saved { Self { value: Value::Draw, best: Move::Pass } } else { self }
    }

    /// The best move has the position's value, and in a lost position so has every other.
    pub(crate) fn implied_values(self, game: &AnyGame) -> Values {
        let moves = if self.value == Value::Loss { game.legal_moves() } else { vec![self.best] };
        moves.into_iter().map(|each| (each, self.value)).collect()
    }

    /// What follows from the values of moves: one that wins is enough, and else all are needed.
    pub(crate) fn from_each(game: &AnyGame, values: &Values) -> Option<Self> {
        let (&best, &value) = values.iter().max_by_key(|&(_, value)| value)?;
        let is_complete = values.len() == game.legal_moves().len();
        (value == Value::Win || is_complete).then_some(Self { value, best })
    }
}
