//! Puts hints, analyses and the solver's findings into words.

use super::columns::align_columns;
use super::{Texts, tr};
use crate::coach::{Attempt, Candidate, Hint, Reason};
use crate::engine::{Standing, Value};
use crate::game::{AnyGame, Move, Status, Tactic};

const LONGEST_LIST_IN_A_HINT: usize = 4;

impl Texts {
    pub(crate) fn hint(self, hint: &Hint) -> String {
        let played = hint.best;
        let opponent = hint.mark.other();
        let reason = match &hint.reason {
            Reason::Tactic(Tactic::Wins) => tr!(self, "coach-wins-now", played),
            Reason::Tactic(Tactic::Blocks) => tr!(self, "coach-blocks", played, mark = opponent),
            Reason::Tactic(Tactic::Forks(threats)) => {
                tr!(
                    self,
                    "coach-forks",
                    played,
                    moves = self.short_list(threats, LONGEST_LIST_IN_A_HINT)
                )
            }
            Reason::Tactic(Tactic::Makes(pattern)) => {
                tr!(self, "lesson-makes", played, shape = *pattern)
            }
            Reason::Tactic(Tactic::Stops(pattern)) => {
                tr!(self, "lesson-stops", played, mark = opponent, shape = *pattern)
            }
            Reason::Tactic(Tactic::Prevents(pattern)) => {
                tr!(self, "lesson-prevents", played, mark = opponent, shape = *pattern)
            }
            Reason::Tactic(Tactic::StopsFork(forks)) if forks.contains(&played) => {
                tr!(self, "lesson-prevents-fork", played, mark = opponent)
            }
            Reason::Tactic(Tactic::StopsFork(forks)) => {
                tr!(
                    self,
                    "coach-stops-fork",
                    played,
                    mark = opponent,
                    moves = self.short_list(forks, LONGEST_LIST_IN_A_HINT)
                )
            }
            Reason::Tactic(Tactic::AwaitsFadingMark(cell)) => {
                tr!(self, "variant-awaits-fading-mark", played, mark = opponent, cell = *cell)
            }
            Reason::Tactic(Tactic::ForcesFoul(cell)) => {
                tr!(self, "rule-forces-foul", played, cell = *cell)
            }
            Reason::Proven(Value::Win) => tr!(self, "coach-forces-win", played),
            Reason::Proven(Value::Draw) => tr!(self, "coach-keeps-draw", played),
            Reason::Proven(Value::Loss) => tr!(self, "coach-all-lose", played),
            Reason::LooksStrongest => tr!(self, "coach-looks-strongest", played),
        };
        let wins = hint.forces_a_win.then(|| tr!(self, "lesson-and-wins").to_owned());
        let consequence = self.consequence(played, hint.mark, hint.consequence);
        self.prose([reason].into_iter().chain(wins).chain(consequence))
    }

    /// A move, and what it is worth in a word or two.
    pub(crate) fn candidate(self, candidate: &Candidate) -> String {
        let worth = match (candidate.standing, candidate.distance) {
            (Standing::Estimated(estimate), _) => format!("~{}%", estimate.percent()),
            (Standing::Proven(Value::Win), Some(moves)) => {
                tr!(self, "lesson-wins-within", count = moves)
            }
            (Standing::Proven(Value::Loss), Some(moves)) => {
                tr!(self, "lesson-loses-within", count = moves)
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

    pub(crate) fn attempt(self, attempt: Attempt) -> String {
        let played = attempt.played;
        match (attempt.is_accepted, attempt.value) {
            (true, Some(Value::Win)) => self
                .prose([tr!(self, "coach-right").to_owned(), tr!(self, "coach-keeps-win", played)]),
            (true, Some(_)) => self.prose([
                tr!(self, "coach-right").to_owned(),
                tr!(self, "coach-keeps-draw", played),
            ]),
            (true, None) => tr!(self, "coach-not-refuted", played),
            (false, Some(Value::Draw)) => tr!(self, "coach-only-draws", played),
            (false, _) => tr!(self, "coach-loses", played),
        }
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

    pub(super) fn short_list(self, moves: &[Move], most: usize) -> String {
        match moves.split_at_checked(most) {
            Some((first, [_, ..])) => tr!(self, "coach-and-more", moves = self.list(first)),
            _ => self.list(moves),
        }
    }
}
