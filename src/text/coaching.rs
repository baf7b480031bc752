//! Puts the coach's and the solver's findings into words.

use super::columns::align_columns;
use super::phrases::Phrases;
use crate::coach::{Allowed, Attempt, Fault, Hint, Note, Reason, Review};
use crate::engine::Value;
use crate::game::{AnyGame, Mark, Move, Status, Tactic};

impl Phrases {
    pub(crate) fn hint(&self, hint: &Hint) -> String {
        let (coach, played, opponent) = (&self.coach, hint.best, hint.mark.other());
        let reason = match &hint.reason {
            Reason::Tactic(Tactic::Wins) => (coach.wins_now)(played),
            Reason::Tactic(Tactic::Blocks) => (coach.blocks)(played, opponent),
            Reason::Tactic(Tactic::Forks(threats)) => {
                (coach.forks)(played, &self.short_list(threats, 4))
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
        self.prose([reason].into_iter().chain(self.consequence(
            played,
            hint.mark,
            hint.consequence,
        )))
    }

    /// The sentences about one move. No list in them has more than `most` moves.
    pub(crate) fn note(&self, note: &Note, most: usize) -> Vec<String> {
        let (coach, played, opponent) = (&self.coach, note.played, note.mark().other());
        let consequence = self.consequence(played, note.mark(), note.consequence);
        let Some(lesson) = &note.lesson else {
            let standing = match note.after {
                Some(Value::Win) if note.ends_the_game => (coach.wins_now)(played),
                Some(Value::Win) => (coach.keeps_win)(played),
                Some(Value::Draw) => (coach.keeps_draw)(played),
                Some(Value::Loss) => (coach.already_lost)(note.mark()),
                None => coach.not_proven.to_owned(),
            };
            return [vec![standing], consequence].concat();
        };
        let what = match lesson.allowed {
            Some(Allowed::Win(reply)) => (coach.let_win)(played, opponent, reply),
            Some(Allowed::Fork(reply)) => (coach.let_fork)(played, opponent, reply),
            Some(Allowed::ForcedWin(reply)) => (coach.let_force)(played, opponent, reply),
            Some(Allowed::Draw(reply)) => (coach.let_draw)(played, opponent, reply),
            None => (coach.left_win)(played),
        };
        let better = self.short_list(&note.better(), most);
        let instead = match note.before {
            Some(Value::Win) => Some((coach.would_win)(&better)),
            Some(_) => Some((coach.would_draw)(&better)),
            None => lesson.guess.map(coach.might_hold),
        };
        let line =
            (lesson.line.len() > 1).then(|| (coach.line)(&self.short_list(&lesson.line, most)));
        let foul = lesson.forced_foul.map(self.rules.ends_in_foul);
        [what].into_iter().chain(foul).chain(consequence).chain(instead).chain(line).collect()
    }

    pub(crate) fn fault(&self, fault: Fault) -> &'static str {
        match fault {
            Fault::Mistake => self.coach.mistake,
            Fault::TurningPoint => self.coach.turning_point,
            Fault::MissedChance => self.coach.missed_chance,
        }
    }

    /// What to say of a finished review in which these players have nothing to learn.
    pub(crate) fn no_mistake(&self, review: &Review, is_of_one_player: bool) -> &'static str {
        match (review.is_exact(), is_of_one_player) {
            _ if review.notes.is_empty() => self.coach.no_moves,
            (true, true) => self.coach.you_made_no_mistake,
            (true, false) => self.coach.no_mistake,
            (false, _) => self.coach.no_mistake_proven,
        }
    }

    /// A whole review, a line at a time: a table of the moves, then each lesson.
    pub(crate) fn review(&self, review: &Review, result: Status) -> Vec<String> {
        let row = |note: &Note| {
            let standing = match note.winner() {
                Some(mark) => mark.to_string(),
                None => (self.coach.value)(note.after).to_owned(),
            };
            let fault = note.fault().map_or("", |fault| self.fault(fault));
            let played = format!("{} {}", note.mark(), note.played);
            vec![format!("{}.", note.index + 1), played, standing, fault.to_owned()]
        };
        let heading = self.coach.columns.map(String::from).to_vec();
        let rows: Vec<_> = [heading].into_iter().chain(review.known().map(row)).collect();
        let lesson = |note: &Note| {
            (self.coach.about_move)(note.index + 1, &self.prose(self.note(note, usize::MAX)))
        };
        let mut lessons: Vec<String> =
            review.known().filter(|note| note.lesson.is_some()).map(lesson).collect();
        if lessons.is_empty() {
            lessons.push(self.no_mistake(review, false).to_owned());
        }

        let mut lines = vec![format!(
            "{}  {}",
            self.variant_and_rule(review.game.variant()),
            self.status(result)
        )];
        if !review.notes.is_empty() {
            lines.push(String::new());
            lines.extend(align_columns(&rows, 4));
        }
        lines.into_iter().chain([String::new()]).chain(lessons).collect()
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

    fn status(&self, status: Status) -> String {
        match status {
            Status::Win(mark) => (self.game.mark_wins)(mark),
            Status::Draw => self.game.draw.to_owned(),
            Status::Continue => self.history.unfinished.to_owned(),
        }
    }

    fn short_list(&self, moves: &[Move], most: usize) -> String {
        match moves.split_at_checked(most) {
            Some((first, [_, ..])) => (self.coach.and_more)(&self.list(first)),
            _ => self.list(moves),
        }
    }
}
