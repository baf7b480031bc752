//! Puts the coach's and the solver's findings into words.

use super::{Text, table};
use crate::coach::{Allowed, Attempt, Hint, Note, Reason, Review, Slip};
use crate::engine::Value;
use crate::game::{Cell, Game, Mark, Status};

impl Text {
    pub(crate) fn hint(&self, hint: &Hint) -> String {
        let (coach, cell, opponent) = (&self.coach, hint.cell, hint.mark.other());
        match &hint.reason {
            Reason::Wins => (coach.wins_now)(cell),
            Reason::Blocks => (coach.blocks)(cell, opponent),
            Reason::Forks(threats) => (coach.forks)(cell, &self.some_cells(threats, 4)),
            Reason::StopsFork(forks) => {
                (coach.stops_fork)(cell, opponent, &self.some_cells(forks, 4))
            }
            Reason::Proven(Value::Win) => (coach.forces_win)(cell),
            Reason::Proven(Value::Draw) => (coach.keeps_draw)(cell),
            Reason::Proven(Value::Loss) => (coach.all_lose)(cell),
            Reason::LooksStrongest => (coach.looks_strongest)(cell),
        }
    }

    /// The sentences about one move. No list in them has more than `most` cells.
    pub(crate) fn note(&self, note: &Note, most: usize) -> Vec<String> {
        let (coach, cell, opponent) = (&self.coach, note.cell, note.mark().other());
        let Some(lesson) = &note.lesson else {
            return vec![match note.after {
                Some(Value::Win) if note.ends_the_game => (coach.wins_now)(cell),
                Some(Value::Win) => (coach.keeps_win)(cell),
                Some(Value::Draw) => (coach.keeps_draw)(cell),
                Some(Value::Loss) => (coach.already_lost)(note.mark()),
                None => coach.not_proven.to_owned(),
            }];
        };
        let what = match lesson.allowed {
            Some(Allowed::Win(reply)) => (coach.let_win)(cell, opponent, reply),
            Some(Allowed::Fork(reply)) => (coach.let_fork)(cell, opponent, reply),
            Some(Allowed::ForcedWin(reply)) => (coach.let_force)(cell, opponent, reply),
            Some(Allowed::Draw(reply)) => (coach.let_draw)(cell, opponent, reply),
            None => (coach.left_win)(cell),
        };
        let better = self.some_cells(&note.better(), most);
        let instead = match note.before {
            Some(Value::Win) => Some((coach.would_win)(&better)),
            Some(_) => Some((coach.would_draw)(&better)),
            None => lesson.guess.map(coach.might_hold),
        };
        let line =
            (lesson.line.len() > 1).then(|| (coach.line)(&self.some_cells(&lesson.line, most)));
        [what].into_iter().chain(instead).chain(line).collect()
    }

    pub(crate) fn slip(&self, slip: Slip) -> &'static str {
        match slip {
            Slip::Mistake => self.coach.mistake,
            Slip::TurningPoint => self.coach.turning_point,
            Slip::MissedChance => self.coach.missed_chance,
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
    pub(crate) fn review(&self, review: &Review) -> Vec<String> {
        let row = |note: &Note| {
            let standing = match note.winner() {
                Some(mark) => mark.to_string(),
                None => (self.coach.value)(note.after).to_owned(),
            };
            let slip = note.slip().map_or("", |slip| self.slip(slip));
            let played = format!("{} {}", note.mark(), note.cell);
            vec![format!("{}.", note.index + 1), played, standing, slip.to_owned()]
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

        let mut lines =
            vec![format!("{}  {}", self.rules(review.game.rules()), self.status(&review.game))];
        if !review.notes.is_empty() {
            lines.push(String::new());
            lines.extend(table(&rows, 4));
        }
        lines.into_iter().chain([String::new()]).chain(lessons).collect()
    }

    pub(crate) fn attempt(&self, attempt: Attempt) -> String {
        let (coach, cell) = (&self.coach, attempt.cell);
        match (attempt.is_accepted, attempt.value) {
            (true, Some(Value::Win)) => {
                self.prose([coach.right.to_owned(), (coach.keeps_win)(cell)])
            }
            (true, Some(_)) => self.prose([coach.right.to_owned(), (coach.keeps_draw)(cell)]),
            (true, None) => (coach.not_refuted)(cell),
            (false, Some(Value::Draw)) => (coach.only_draws)(cell),
            (false, _) => (coach.loses)(cell),
        }
    }

    pub(crate) fn solution(&self, game: &Game, value: Option<Value>, best: Option<Cell>) -> String {
        let Some(best) = best else {
            return self
                .prose([self.refused.game_over.to_owned(), (self.exclaim)(&self.status(game))]);
        };
        let mover: Mark = game.to_move();
        let advice =
            if value.is_some() { self.coach.best_move } else { self.coach.looks_strongest };
        self.prose([(self.coach.solved)(mover, (self.coach.value)(value)), advice(best)])
    }

    /// A line for each value that some cell has.
    pub(crate) fn cells_by_value(&self, each: &[(Cell, Option<Value>)]) -> Vec<String> {
        let row = |value| {
            let cells: Vec<Cell> =
                each.iter().filter(|(_, v)| *v == value).map(|&(c, _)| c).collect();
            (!cells.is_empty())
                .then(|| vec![(self.coach.value)(value).to_owned(), self.cells(&cells)])
        };
        let values = [Some(Value::Win), Some(Value::Draw), Some(Value::Loss), None];
        let rows: Vec<_> = values.into_iter().filter_map(row).collect();
        table(&rows, 2)
    }

    fn status(&self, game: &Game) -> String {
        match game.status() {
            Status::Win(mark) => (self.game.mark_wins)(mark),
            Status::Draw => self.game.draw.to_owned(),
            Status::Continue => self.history.unfinished.to_owned(),
        }
    }

    fn some_cells(&self, cells: &[Cell], most: usize) -> String {
        match cells.split_at_checked(most) {
            Some((first, [_, ..])) => (self.coach.and_more)(&self.cells(first)),
            _ => self.cells(cells),
        }
    }
}
