//! Puts a review into words.

use super::columns::pad;
use super::phrases::Phrases;
use super::records::comment_lines;
use super::sentences::with_plain_x;
use crate::coach::{Allowed, Fault, Lesson, Note, Review};
use crate::engine::{Standing, Value};
use crate::game::{AnyGame, Mark, Move, Status};
use crate::play::Record;

/// A row is printed before the next is known, so the columns cannot be fitted to them.
const COLUMN_WIDTHS: [usize; 4] = [6, 9, 10, 0];

impl Phrases {
    /// The sentences about one move. No list in them has more than `most` moves.
    pub(crate) fn note(&self, note: &Note, most: usize) -> Vec<String> {
        let (coach, lessons, played) = (&self.coach, &self.lessons, note.played);
        let consequence = self.consequence(played, note.mark, note.consequence);
        if let Some(lesson) = &note.lesson {
            let foul = lesson.forced_foul.map(self.rules.ends_in_foul);
            let what = [self.what_went_wrong(note, lesson)].into_iter().chain(foul);
            return what
                .chain(consequence)
                .chain(self.what_was_better(note, lesson, most))
                .collect();
        }
        let standing = match note.after {
            _ if played == Move::Pass && note.ends_the_game => {
                self.endings.drawn_by_passes.to_owned()
            }
            Some(Standing::Proven(Value::Win)) if note.ends_the_game => (coach.wins_now)(played),
            Some(Standing::Proven(Value::Win)) => (coach.keeps_win)(played),
            Some(Standing::Proven(Value::Draw)) if note.fault.is_none() => {
                (coach.keeps_draw)(played)
            }
            Some(Standing::Proven(Value::Loss)) if note.fault.is_none() => {
                (coach.already_lost)(note.mark)
            }
            Some(Standing::Estimated(estimate)) => (lessons.chances)(note.mark, estimate.percent()),
            // Its lesson is still to come.
            Some(Standing::Proven(_)) => self.standing_after(note),
            None => coach.not_proven.to_owned(),
        };
        let made = note.pattern.map(|pattern| (lessons.makes)(played, (lessons.pattern)(pattern)));
        let may_be_answered = played == Move::Pass && note.value_after() == Some(Value::Win);
        let proviso = may_be_answered.then(|| self.endings.second_pass_draws.to_owned());
        made.into_iter().chain([standing]).chain(proviso).chain(consequence).collect()
    }

    /// The same as prose, with the lines that the full screen would show on the board.
    pub(crate) fn note_with_lines(&self, note: &Note) -> String {
        let mut sentences = self.note(note, usize::MAX);
        if let Some(lesson) = &note.lesson {
            for (line, phrase) in [
                (&lesson.punishment, self.coach.line),
                (&lesson.better_line, self.lessons.better_line_is),
            ] {
                sentences.extend((line.len() > 1).then(|| phrase(&self.list(line))));
            }
        }
        self.prose(sentences)
    }

    pub(crate) fn fault(&self, fault: Fault) -> &'static str {
        match fault {
            Fault::Mistake => self.coach.mistake,
            Fault::TurningPoint => self.coach.turning_point,
            Fault::MissedChance => self.coach.missed_chance,
            Fault::Doubtful => self.lessons.doubtful,
        }
    }

    /// A whole review in one sentence, for these players.
    pub(crate) fn review_summary(
        &self,
        review: &Review,
        is_learner: impl Fn(Mark) -> bool,
    ) -> String {
        let is_of_one_player = !Mark::BOTH.into_iter().all(&is_learner);
        let Some(note) = review.focus(is_learner) else {
            return match (review.is_exact(), is_of_one_player) {
                _ if review.notes.is_empty() => self.coach.no_moves,
                (true, true) => self.coach.you_made_no_mistake,
                (true, false) => self.coach.no_mistake,
                (false, _) => self.coach.no_mistake_proven,
            }
            .to_owned();
        };
        let phrase = match note.fault {
            _ if review.decisive() != Some(note) => self.lessons.main_lesson,
            // The game may yet be won, or may have been won off the board.
            _ if !review.game.is_over() => self.lessons.losing_after,
            Some(Fault::Mistake) => self.lessons.lost_at,
            _ => self.lessons.lost_by,
        };
        phrase(note.mark, note.index + 1, note.played)
    }

    /// The game and its result, and then lines for whatever else the record says of the whole.
    pub(crate) fn review_heading(&self, record: &Record) -> String {
        let (game, start) = (record.game(), record.game().start());
        let title =
            format!("{}  {}", self.variant_and_rule(game.variant()), self.status(record.status()));
        let set_up = (!start.is_usual()).then(|| {
            let holdings = Mark::BOTH.map(|mark| self.holding(mark, &start.cells_of(mark)));
            self.prose(holdings.into_iter().chain([(self.game.mark_to_move)(start.to_move)]))
        });
        let lines =
            [with_plain_x(&title)].into_iter().chain(self.ending(record)).chain(self.names(record));
        lines.chain(set_up).chain(comment_lines(&record.tree, 0)).collect::<Vec<_>>().join("\n")
    }

    /// The lines to print for a final note: its row and its lesson, and before the first, the summary.
    pub(crate) fn review_lines(&self, record: &Record, review: &Review, note: &Note) -> String {
        let row = |cells: [&str; 4]| {
            let padded = cells.into_iter().zip(COLUMN_WIDTHS).map(|(cell, width)| pad(cell, width));
            padded.collect::<String>().trim_end().to_owned()
        };
        let mut lines = Vec::new();
        if note.index == 0 {
            lines.extend([
                self.review_summary(review, |_| true),
                String::new(),
                row(self.coach.columns),
            ]);
        }
        let (number, played) =
            (format!("{}.", note.index + 1), format!("{} {}", note.mark, note.played));
        lines.push(row([
            &number,
            &played,
            &self.standing_after(note),
            note.fault.map_or("", |fault| self.fault(fault)),
        ]));
        if note.lesson.is_some() {
            lines.push(
                pad("", COLUMN_WIDTHS[0])
                    + &(self.coach.about_move)(note.index + 1, &self.note_with_lines(note)),
            );
        }
        let comment = comment_lines(&record.tree, note.index + 1);
        lines.extend(comment.map(|line| pad("", COLUMN_WIDTHS[0]) + &line));
        lines.join("\n")
    }

    /// What one move of a line does, in a game that has not had it yet.
    pub(crate) fn step(&self, game: &AnyGame, played: Move) -> String {
        let (lessons, mark) = (&self.lessons, game.to_move());
        let what = match game.shape(played) {
            _ if game.after(played).status() == Status::Win(mark) => {
                Some(lessons.it_wins.to_owned())
            }
            shape => shape.map(|(pattern, _)| (lessons.it_makes)((lessons.pattern)(pattern))),
        };
        let consequence = self.consequence(played, mark, game.consequence(played));
        self.prose([(lessons.plays)(mark, played)].into_iter().chain(what).chain(consequence))
    }

    /// In a word or two. An estimate is for the side that it favours.
    fn standing_after(&self, note: &Note) -> String {
        match (note.winner(), note.for_x().and_then(Standing::estimate)) {
            (Some(winner), _) => (self.game.mark_wins)(winner),
            (_, Some(estimate)) if estimate.percent() >= 50 => {
                format!("X ~{}%", estimate.percent())
            }
            (_, Some(estimate)) => format!("O ~{}%", 100 - estimate.percent()),
            (None, None) => (self.coach.value)(note.value_after()).to_owned(),
        }
    }

    fn what_went_wrong(&self, note: &Note, lesson: &Lesson) -> String {
        let (coach, lessons, played, opponent) =
            (&self.coach, &self.lessons, note.played, note.mark.other());
        if note.fault == Some(Fault::Doubtful) {
            let [before, after] =
                [note.before, note.after].map(|standing| standing.map_or(50, Standing::percent));
            return (lessons.looks_worse)(played, note.mark, before, after);
        }
        match lesson.allowed {
            Some(Allowed::Win(reply)) => (coach.let_win)(played, opponent, reply),
            Some(Allowed::Fork(reply)) => (coach.let_fork)(played, opponent, reply),
            Some(Allowed::Shape(reply, pattern)) => {
                (lessons.let_make)(played, opponent, reply, (lessons.pattern)(pattern))
            }
            Some(Allowed::Fours(reply)) => (lessons.let_fours)(played, opponent, reply),
            Some(Allowed::ForcedWin(reply)) => (coach.let_force)(played, opponent, reply),
            Some(Allowed::Draw(reply)) => (coach.let_draw)(played, opponent, reply),
            None if played == Move::Pass && note.ends_the_game => {
                self.endings.drawn_by_passes.to_owned()
            }
            None if note.fault == Some(Fault::MissedChance) => (coach.left_win)(played),
            None => (self.exclaim)(&self.standing_after(note)),
        }
    }

    fn what_was_better(&self, note: &Note, lesson: &Lesson, most: usize) -> Option<String> {
        if let Some(played) = lesson.missed_win {
            return Some((self.lessons.missed_win)(played));
        }
        let better = self.short_list(&note.better(), most);
        match (note.value_before(), lesson.rescue) {
            (Some(Value::Win), _) => Some((self.coach.would_win)(&better)),
            (Some(_), _) => Some((self.coach.would_draw)(&better)),
            (None, Some((played, estimate))) => {
                Some((self.lessons.rescue)(played, estimate.percent()))
            }
            (None, None) => {
                (note.fault == Some(Fault::TurningPoint)).then(|| self.lessons.no_rescue.to_owned())
            }
        }
    }
}
