//! Puts hints, analyses and the solver's findings into words.

use super::columns::align_columns;
use super::{Texts, tr};
use crate::coach::{Attack, Attempt, Candidate, Grade, Hint, Prospect};
use crate::engine::{Standing, Value};
use crate::game::{AnyGame, Mark, Move, Rules, Status};

/// A longer list of moves is cut short.
pub(super) const MOST_MOVES_NAMED: usize = 4;

impl Texts {
    /// The move, what it can be seen to do, and then what the engine knows.
    pub(crate) fn hint(self, game: &AnyGame, Hint { idea, prospect }: &Hint) -> Vec<String> {
        let (played, mark, grid) = (idea.played, idea.mark, game.grid());
        let is_by_its_place = grid == Rules::CLASSIC
            && matches!((played, &idea.attack), (Move::Place(_), Some(Attack::LiesOn(_))));
        let is_a_corner = played.target().is_some_and(|cell| cell.row() != 1 && cell.column() != 1);
        let advice = match prospect {
            _ if idea.attack == Some(Attack::Wins) => {
                return vec![tr!(self, "hint-wins-now", played)];
            }
            Prospect::Hopeless => {
                return vec![tr!(self, "hint-hopeless", played, mark = mark.other())];
            }
            Prospect::Toughest => tr!(self, "hint-toughest", played, mark = mark.other()),
            Prospect::LooksToughest => {
                tr!(self, "hint-looks-toughest", played, mark = mark.other())
            }
            Prospect::LooksBest => tr!(self, "hint-try", played),
            _ if is_by_its_place && played.target() == Some(grid.centre()) => {
                tr!(self, "hint-centre", played)
            }
            _ if is_by_its_place && is_a_corner => tr!(self, "hint-corner", played),
            Prospect::Wins | Prospect::Best => tr!(self, "hint-play", played),
        };
        let wins = (*prospect == Prospect::Wins).then(|| tr!(self, "coach-can-force-a-win", mark));
        [advice].into_iter().chain(self.reasons(idea)).chain(wins).collect()
    }

    pub(crate) fn plays(self, mark: Mark, played: Move) -> String {
        match played {
            Move::Pass => tr!(self, "ending-passed", mark),
            _ => tr!(self, "coach-plays", mark, played),
        }
    }

    /// A move, and what it is worth in a word or two.
    pub(crate) fn candidate(self, candidate: &Candidate) -> String {
        let worth = match (candidate.standing, candidate.distance) {
            (Standing::Estimated(estimate), _) => format!("~{}%", estimate.percent()),
            (Standing::Proven(Value::Win), Some(moves)) => {
                tr!(self, "analysis-wins-within", count = moves)
            }
            (Standing::Proven(Value::Loss), Some(moves)) => {
                tr!(self, "analysis-loses-within", count = moves)
            }
            (Standing::Proven(value), _) => self.value(Some(value)).to_owned(),
        };
        format!("{} {worth}", candidate.played)
    }

    pub(crate) fn turn_or_result(self, game: &AnyGame) -> String {
        match game.status() {
            Status::Continue => tr!(self, "game-mark-to-move", mark = game.to_move()),
            result => tr!(self, "exclamation", words = self.status(result)),
        }
    }

    pub(crate) fn attempt(self, Attempt { idea, grade }: &Attempt) -> String {
        let (played, mark) = (idea.played, idea.mark.other());
        let reason = self.reasons(idea).into_iter().take(1);
        let fault = match *grade {
            Grade::Right | Grade::RightButLost => {
                let lost =
                    (*grade == Grade::RightButLost).then(|| tr!(self, "retry-still-lost", mark));
                let right = tr!(self, "retry-right", played);
                return self.prose([right].into_iter().chain(reason).chain(lost));
            }
            Grade::NotRefuted => return tr!(self, "retry-not-refuted", played),
            Grade::OnlyDraws => tr!(self, "retry-only-draws", played),
            Grade::Loses => tr!(self, "retry-loses", played, mark),
            Grade::LosesAnotherWay => tr!(self, "retry-loses-another-way", played, mark),
            Grade::MissesTheWin => tr!(self, "retry-misses-the-win", played),
            Grade::PutsOff => tr!(self, "retry-puts-off", played),
            Grade::Allows(danger) => {
                self.prose([tr!(self, "retry-not-that", played), self.danger(danger, mark)])
            }
        };
        self.prose([fault, tr!(self, "retry-again").to_owned()])
    }

    pub(crate) fn solution(
        self,
        game: &AnyGame,
        value: Option<Value>,
        best: Option<Move>,
    ) -> String {
        let Some(best) = best else {
            return self.prose([
                tr!(self, "refused-game-over").to_owned(),
                tr!(self, "exclamation", words = self.status(game.status())),
            ]);
        };
        let advice = match value {
            Some(_) => tr!(self, "coach-best-move", played = best),
            None => tr!(self, "coach-looks-strongest", played = best),
        };
        self.prose([
            tr!(self, "coach-solved", mark = game.to_move(), value = self.value(value)),
            advice,
        ])
    }

    /// A line for each value that some move has.
    pub(crate) fn moves_by_value(self, each: &[(Move, Option<Value>)]) -> Vec<String> {
        let row = |value| {
            let moves: Vec<Move> =
                each.iter().filter(|(_, v)| *v == value).map(|&(legal, _)| legal).collect();
            (!moves.is_empty()).then(|| vec![self.value(value).to_owned(), self.list(&moves)])
        };
        let values = [Some(Value::Win), Some(Value::Draw), Some(Value::Loss), None];
        let rows: Vec<_> = values.into_iter().filter_map(row).collect();
        align_columns(&rows, 2)
    }

    /// `None` is a value that is not proven.
    pub(crate) fn value(self, value: Option<Value>) -> &'static str {
        match value {
            Some(Value::Win) => tr!(self, "value-win"),
            Some(Value::Draw) => tr!(self, "value-draw"),
            Some(Value::Loss) => tr!(self, "value-loss"),
            None => tr!(self, "value-unknown"),
        }
    }

    pub(crate) fn status(self, status: Status) -> String {
        match status {
            Status::Win(mark) => tr!(self, "game-mark-wins", mark),
            Status::Draw => tr!(self, "game-draw").to_owned(),
            Status::Continue => tr!(self, "history-unfinished").to_owned(),
        }
    }

    /// Such as "a1, b2 or c3".
    pub(super) fn any_of(self, moves: &[Move]) -> String {
        match moves {
            _ if moves.len() > MOST_MOVES_NAMED => {
                tr!(self, "coach-or-others", moves = self.list(&moves[..MOST_MOVES_NAMED - 1]))
            }
            [first @ .., last] if !first.is_empty() => {
                tr!(self, "coach-or", moves = self.list(first), last = *last)
            }
            _ => self.list(moves),
        }
    }
}
