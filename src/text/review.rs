//! Puts a review into words.

use super::columns::pad;
use super::records::comment_lines;
use super::sentences::with_plain_x;
use super::{Texts, tr};
use crate::coach::{Allowed, Fault, Lesson, Note, Review};
use crate::engine::{Standing, Value};
use crate::game::{AnyGame, Mark, Move, Status};
use crate::play::Record;

/// A row is printed before the next is known, so the columns cannot be fitted to them.
const COLUMN_WIDTHS: [usize; 4] = [6, 9, 10, 0];

impl Texts {
    /// The sentences about one move, for a panel in which a list has room for only so many moves.
    pub(crate) fn note(self, note: &Note, longest_list: usize) -> Vec<String> {
        self.sentences_about(note, &self.short_list(&note.better(), longest_list))
    }

    fn sentences_about(self, note: &Note, better_moves: &str) -> Vec<String> {
        let played = note.played;
        let consequence = self.consequence(played, note.mark, note.consequence);
        if let Some(lesson) = &note.lesson {
            let foul = lesson.forced_foul.map(|cell| tr!(self, "rule-ends-in-foul", cell));
            let what = [self.what_went_wrong(note, lesson)].into_iter().chain(foul);
            return what
                .chain(consequence)
                .chain(self.what_was_better(note, lesson, better_moves))
                .collect();
        }
        let standing = match note.after {
            _ if played == Move::Pass && note.ends_the_game => {
                tr!(self, "ending-drawn-by-passes").to_owned()
            }
            Some(Standing::Proven(Value::Win)) if note.ends_the_game => {
                tr!(self, "coach-wins-now", played)
            }
            Some(Standing::Proven(Value::Win)) => tr!(self, "coach-keeps-win", played),
            Some(Standing::Proven(Value::Draw)) if note.fault.is_none() => {
                tr!(self, "coach-keeps-draw", played)
            }
            Some(Standing::Proven(Value::Loss)) if note.fault.is_none() => {
                tr!(self, "coach-already-lost", mark = note.mark)
            }
            Some(Standing::Estimated(estimate)) => {
                tr!(self, "lesson-chances", mark = note.mark, percent = estimate.percent())
            }
            // Its lesson is still to come.
            Some(Standing::Proven(_)) => self.standing_after(note),
            None => tr!(self, "coach-not-proven").to_owned(),
        };
        let made = note.pattern.map(|pattern| tr!(self, "lesson-makes", played, shape = pattern));
        let may_be_answered = played == Move::Pass && note.value_after() == Some(Value::Win);
        let proviso = may_be_answered.then(|| tr!(self, "ending-second-pass-draws").to_owned());
        made.into_iter().chain([standing]).chain(proviso).chain(consequence).collect()
    }

    /// The same as prose, with the lines that the full screen would show on the board.
    pub(crate) fn note_with_lines(self, note: &Note) -> String {
        let mut sentences = self.sentences_about(note, &self.list(&note.better()));
        if let Some(lesson) = &note.lesson {
            if lesson.punishment.len() > 1 {
                sentences.push(tr!(self, "coach-line", moves = self.list(&lesson.punishment)));
            }
            if lesson.better_line.len() > 1 {
                sentences.push(tr!(
                    self,
                    "lesson-better-line-is",
                    moves = self.list(&lesson.better_line)
                ));
            }
        }
        self.prose(sentences)
    }

    pub(crate) fn fault(self, fault: Fault) -> &'static str {
        match fault {
            Fault::Mistake => tr!(self, "coach-mistake"),
            Fault::TurningPoint => tr!(self, "coach-turning-point"),
            Fault::MissedChance => tr!(self, "coach-missed-chance"),
            Fault::Doubtful => tr!(self, "lesson-doubtful"),
        }
    }

    /// A whole review in one sentence, for these players.
    pub(crate) fn review_summary(
        self,
        review: &Review,
        is_learner: impl Fn(Mark) -> bool,
    ) -> String {
        let is_of_one_player = !Mark::BOTH.into_iter().all(&is_learner);
        let Some(note) = review.focus(is_learner) else {
            return match (review.is_exact(), is_of_one_player) {
                _ if review.notes.is_empty() => tr!(self, "coach-no-moves"),
                (true, true) => tr!(self, "coach-you-made-no-mistake"),
                (true, false) => tr!(self, "coach-no-mistake"),
                (false, _) => tr!(self, "coach-no-mistake-proven"),
            }
            .to_owned();
        };
        let (mark, number, played) = (note.mark, note.index + 1, note.played);
        match note.fault {
            _ if review.decisive() != Some(note) => {
                tr!(self, "lesson-main-lesson", mark, number, played)
            }
            // The game may yet be won, or may have been won off the board.
            _ if !review.game.is_over() => tr!(self, "lesson-losing-after", mark, number, played),
            Some(Fault::Mistake) => tr!(self, "lesson-lost-at", mark, number, played),
            _ => tr!(self, "lesson-lost-by", mark, number, played),
        }
    }

    /// The game and its result, and then lines for whatever else the record says of the whole.
    pub(crate) fn review_heading(self, record: &Record) -> String {
        let (game, start) = (record.game(), record.game().start());
        let title =
            format!("{}  {}", self.variant_and_rule(game.variant()), self.status(record.status()));
        let set_up = (!start.is_usual()).then(|| {
            let holdings = Mark::BOTH.map(|mark| self.holding(mark, &start.cells_of(mark)));
            self.prose(holdings.into_iter().chain([tr!(
                self,
                "game-mark-to-move",
                mark = start.to_move
            )]))
        });
        let lines =
            [with_plain_x(&title)].into_iter().chain(self.ending(record)).chain(self.names(record));
        lines.chain(set_up).chain(comment_lines(&record.tree, 0)).collect::<Vec<_>>().join("\n")
    }

    /// The lines to print for a final note: its row and its lesson, and before the first, the summary.
    pub(crate) fn review_lines(self, record: &Record, review: &Review, note: &Note) -> String {
        let row = |cells: [&str; 4]| {
            let padded = cells.into_iter().zip(COLUMN_WIDTHS).map(|(cell, width)| pad(cell, width));
            padded.collect::<String>().trim_end().to_owned()
        };
        let mut lines = Vec::new();
        if note.index == 0 {
            lines.extend([
                self.review_summary(review, |_| true),
                String::new(),
                row([tr!(self, "coach-column-move"), "", tr!(self, "coach-column-standing"), ""]),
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
                    + &tr!(
                        self,
                        "coach-about-move",
                        number = note.index + 1,
                        words = self.note_with_lines(note)
                    ),
            );
        }
        let comment = comment_lines(&record.tree, note.index + 1);
        lines.extend(comment.map(|line| pad("", COLUMN_WIDTHS[0]) + &line));
        lines.join("\n")
    }

    /// What one move of a line does, in a game that has not had it yet.
    pub(crate) fn step(self, game: &AnyGame, played: Move) -> String {
        let mark = game.to_move();
        let what = match game.shape(played) {
            _ if game.after(played).status() == Status::Win(mark) => {
                Some(tr!(self, "lesson-it-wins").to_owned())
            }
            shape => shape.map(|(pattern, _)| tr!(self, "lesson-it-makes", shape = pattern)),
        };
        let consequence = self.consequence(played, mark, game.consequence(played));
        self.prose(
            [tr!(self, "lesson-plays", mark, played)].into_iter().chain(what).chain(consequence),
        )
    }

    /// In a word or two. An estimate is for the side that it favours.
    fn standing_after(self, note: &Note) -> String {
        match (note.winner(), note.for_x().and_then(Standing::estimate)) {
            (Some(winner), _) => tr!(self, "game-mark-wins", mark = winner),
            (_, Some(estimate)) if estimate.percent() >= 50 => {
                format!("X ~{}%", estimate.percent())
            }
            (_, Some(estimate)) => format!("O ~{}%", 100 - estimate.percent()),
            (None, None) => self.value(note.value_after()).to_owned(),
        }
    }

    fn what_went_wrong(self, note: &Note, lesson: &Lesson) -> String {
        let played = note.played;
        let opponent = note.mark.other();
        if note.fault == Some(Fault::Doubtful) {
            let [before, after] =
                [note.before, note.after].map(|standing| standing.map_or(50, Standing::percent));
            return tr!(self, "lesson-looks-worse", played, mark = note.mark, before, after);
        }
        match lesson.allowed {
            Some(Allowed::Win(reply)) => tr!(self, "coach-let-win", played, mark = opponent, reply),
            Some(Allowed::Fork(reply)) => {
                tr!(self, "coach-let-fork", played, mark = opponent, reply)
            }
            Some(Allowed::Shape(reply, pattern)) => {
                tr!(self, "lesson-let-make", played, mark = opponent, reply, shape = pattern)
            }
            Some(Allowed::Fours(reply)) => {
                tr!(self, "lesson-let-fours", played, mark = opponent, reply)
            }
            Some(Allowed::ForcedWin(reply)) => {
                tr!(self, "coach-let-force", played, mark = opponent, reply)
            }
            Some(Allowed::Draw(reply)) => {
                tr!(self, "coach-let-draw", played, mark = opponent, reply)
            }
            None if played == Move::Pass && note.ends_the_game => {
                tr!(self, "ending-drawn-by-passes").to_owned()
            }
            None if note.fault == Some(Fault::MissedChance) => tr!(self, "coach-left-win", played),
            None => tr!(self, "exclamation", words = self.standing_after(note)),
        }
    }

    fn what_was_better(self, note: &Note, lesson: &Lesson, better_moves: &str) -> Option<String> {
        if let Some(played) = lesson.missed_win {
            return Some(tr!(self, "lesson-missed-win", played));
        }

        match (note.value_before(), lesson.rescue) {
            (Some(Value::Win), _) => Some(tr!(self, "coach-would-win", moves = better_moves)),
            (Some(_), _) => Some(tr!(self, "coach-would-draw", moves = better_moves)),
            (None, Some((played, estimate))) => {
                Some(tr!(self, "lesson-rescue", played, percent = estimate.percent()))
            }
            (None, None) => (note.fault == Some(Fault::TurningPoint))
                .then(|| tr!(self, "lesson-no-rescue").to_owned()),
        }
    }
}
