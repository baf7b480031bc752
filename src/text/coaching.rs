//! Puts hints, analyses and the solver's findings into words.

use super::columns::align_columns;
use super::phrases::Phrases;
use crate::coach::{Attempt, Candidate, Hint, Reason};
use crate::engine::{Standing, Value};
use crate::game::{AnyGame, Mark, Move, Status, Tactic};

impl Phrases {
    pub(crate) fn hint(&self, hint: &Hint) -> String {
        let (coach, lessons, played, opponent) =
            (&self.coach, &self.lessons, hint.best, hint.mark.other());
        let reason = match &hint.reason {
            Reason::Tactic(Tactic::Wins) => (coach.wins_now)(played),
            Reason::Tactic(Tactic::Blocks) => (coach.blocks)(played, opponent),
            Reason::Tactic(Tactic::Forks(threats)) => {
                (coach.forks)(played, &self.short_list(threats, 4))
            }
            Reason::Tactic(Tactic::Makes(pattern)) => {
                (lessons.makes)(played, (lessons.pattern)(*pattern))
            }
            Reason::Tactic(Tactic::Stops(pattern)) => {
                (lessons.stops)(played, opponent, (lessons.pattern)(*pattern))
            }
            Reason::Tactic(Tactic::Prevents(pattern)) => {
                (lessons.prevents)(played, opponent, (lessons.pattern)(*pattern))
            }
            Reason::Tactic(Tactic::StopsFork(forks)) if forks.contains(&played) => {
                (lessons.prevents)(played, opponent, lessons.fork)
            }
            Reason::Tactic(Tactic::StopsFork(forks)) => {
                (coach.stops_fork)(played, opponent, &self.short_list(forks, 4))
            }
            Reason::Tactic(Tactic::AwaitsFadingMark(cell)) => {
                (self.variants.awaits_fading_mark)(played, opponent, *cell)
            }
            Reason::Tactic(Tactic::ForcesFoul(cell)) => (self.rules.forces_foul)(played, *cell),
            Reason::Proven(Value::Win) => (coach.forces_win)(played),
            Reason::Proven(Value::Draw) => (coach.keeps_draw)(played),
            Reason::Proven(Value::Loss) => (coach.all_lose)(played),
            Reason::LooksStrongest => (coach.looks_strongest)(played),
        };
        let wins = hint.forces_a_win.then(|| lessons.and_wins.to_owned());
        let consequence = self.consequence(played, hint.mark, hint.consequence);
        self.prose([reason].into_iter().chain(wins).chain(consequence))
    }

    /// A move, and what it is worth in a word or two.
    pub(crate) fn candidate(&self, candidate: &Candidate) -> String {
        let worth = match (candidate.standing, candidate.distance) {
            (Standing::Estimated(estimate), _) => format!("~{}%", estimate.percent()),
            (Standing::Proven(Value::Win), Some(moves)) => (self.lessons.wins_within)(moves),
            (Standing::Proven(Value::Loss), Some(moves)) => (self.lessons.loses_within)(moves),
            (Standing::Proven(value), _) => (self.coach.value)(Some(value)).to_owned(),
        };
        format!("{} {worth}", candidate.played)
    }

    pub(crate) fn turn_or_result(&self, game: &AnyGame) -> String {
        match game.status() {
            Status::Continue => (self.game.mark_to_move)(game.to_move()),
            result => (self.exclaim)(&self.status(result)),
        }
    }

    pub(crate) fn attempt(&self, attempt: Attempt) -> String {
        let (coach, played) = (&self.coach, attempt.played);
        match (attempt.is_accepted, attempt.value) {
            (true, Some(Value::Win)) => {
                self.prose([coach.right.to_owned(), (coach.keeps_win)(played)])
            }
            (true, Some(_)) => self.prose([coach.right.to_owned(), (coach.keeps_draw)(played)]),
            (true, None) => (coach.not_refuted)(played),
            (false, Some(Value::Draw)) => (coach.only_draws)(played),
            (false, _) => (coach.loses)(played),
        }
    }

    pub(crate) fn solution(
        &self,
        game: &AnyGame,
        value: Option<Value>,
        best: Option<Move>,
    ) -> String {
        let Some(best) = best else {
            return self.prose([
                self.refused.game_over.to_owned(),
                (self.exclaim)(&self.status(game.status())),
            ]);
        };
        let mover: Mark = game.to_move();
        let advice =
            if value.is_some() { self.coach.best_move } else { self.coach.looks_strongest };
        self.prose([(self.coach.solved)(mover, (self.coach.value)(value)), advice(best)])
    }

    /// A line for each value that some move has.
    pub(crate) fn moves_by_value(&self, each: &[(Move, Option<Value>)]) -> Vec<String> {
        let row = |value| {
            let moves: Vec<Move> =
                each.iter().filter(|(_, v)| *v == value).map(|&(legal, _)| legal).collect();
            (!moves.is_empty())
                .then(|| vec![(self.coach.value)(value).to_owned(), self.list(&moves)])
        };
        let values = [Some(Value::Win), Some(Value::Draw), Some(Value::Loss), None];
        let rows: Vec<_> = values.into_iter().filter_map(row).collect();
        align_columns(&rows, 2)
    }

    pub(crate) fn status(&self, status: Status) -> String {
        match status {
            Status::Win(mark) => (self.game.mark_wins)(mark),
            Status::Draw => self.game.draw.to_owned(),
            Status::Continue => self.history.unfinished.to_owned(),
        }
    }

    pub(super) fn short_list(&self, moves: &[Move], most: usize) -> String {
        match moves.split_at_checked(most) {
            Some((first, [_, ..])) => (self.coach.and_more)(&self.list(first)),
            _ => self.list(moves),
        }
    }
}
