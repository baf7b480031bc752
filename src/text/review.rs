//! Sums a review up, and prints it as a table with its lessons.

use super::columns::pad;
use super::records::comment_lines;
use super::sentences::with_plain_x;
use super::{Texts, tr};
use crate::coach::{Fault, Idea, Note, Review};
use crate::engine::{Standing, Value};
use crate::game::{AnyGame, Mark, Move};
use crate::play::Record;

/// A row is printed before the next is known, so the columns cannot be fitted to them.
const COLUMN_WIDTHS: [usize; 4] = [6, 9, 10, 0];

impl Texts {
    /// A whole review in a sentence or two, for the people who played.
    pub(crate) fn review_summary(self, review: &Review) -> Vec<String> {
        let Some(note) = review.key_move() else {
            let is_for_one = Mark::BOTH.iter().any(|mark| !review.learners.contains(mark));
            let nothing = match (review.is_exact(), is_for_one) {
                _ if review.notes.is_empty() => tr!(self, "coach-no-moves"),
                (true, true) => tr!(self, "summary-you-made-no-mistake"),
                (true, false) => tr!(self, "summary-no-mistake"),
                (false, true) => tr!(self, "summary-none-of-yours-found"),
                (false, false) => tr!(self, "summary-none-found"),
            };
            return vec![nothing.to_owned()];
        };
        let deeper = review.deeper_mistake(note).map(|deeper| self.deeper_mistake(deeper));
        [self.headline(review, note)].into_iter().chain(deeper).collect()
    }

    /// The game and its result, and then lines for whatever else the record says of the whole.
    pub(crate) fn review_heading(self, record: &Record) -> String {
        let (game, start) = (record.game(), record.game().start());
        let title =
            format!("{}  {}", self.variant_and_rule(game.variant()), self.status(record.status()));
        let set_up = (!start.is_usual()).then(|| {
            let holdings = Mark::BOTH.map(|mark| self.holding(mark, &start.cells_of(mark)));
            let to_move = tr!(self, "game-mark-to-move", mark = start.to_move);
            self.prose(holdings.into_iter().chain([to_move]))
        });
        let lines =
            [with_plain_x(&title)].into_iter().chain(self.ending(record)).chain(self.names(record));
        lines.chain(set_up).chain(comment_lines(&record.tree, 0)).collect::<Vec<_>>().join("\n")
    }

    /// What can be printed before the engine has begun.
    pub(crate) fn first_lesson(self, review: &Review) -> Option<String> {
        let note = review.plain_lesson()?;
        let words = self.prose(self.plain_lesson(review, note, note.oversight.as_ref()?));
        Some(tr!(self, "summary-first-lesson", number = note.index + 1, mark = note.mark, words))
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
                self.prose(self.review_summary(review)),
                String::new(),
                row([tr!(self, "coach-column-move"), "", tr!(self, "coach-column-standing"), ""]),
            ]);
        }
        let (number, played) =
            (format!("{}.", note.index + 1), format!("{} {}", note.mark, note.played));
        let verdict = self.verdict(note).unwrap_or_default();
        lines.push(row([&number, &played, &self.standing_briefly(review, note), verdict]));
        let below = self.lesson_lines(review, note).into_iter();
        let below = below.chain(comment_lines(&record.tree, note.index + 1));
        lines.extend(below.map(|line| pad("", COLUMN_WIDTHS[0]) + &line));
        lines.join("\n")
    }

    /// A note as prose, with the lines that the full screen would show on the board.
    pub(crate) fn note_with_lines(self, review: &Review, note: &Note) -> String {
        self.prose(self.note_with_cells(review, note).into_iter().chain(self.lines_briefly(note)))
    }

    /// The main lessons have their line move by move. The others only list it.
    fn lesson_lines(self, review: &Review, note: &Note) -> Vec<String> {
        if !note.has_a_lesson() && note.findings.tougher_defence.is_empty() {
            return Vec::new();
        }
        let about = |words| tr!(self, "coach-about-move", number = note.index + 1, words);
        let is_main = [review.key_move(), review.losing_move()].contains(&Some(note));
        let is_a_win = note.value_after() == Some(Value::Loss) && note.punishment().len() > 1;
        if !(is_main && is_a_win) {
            return vec![about(self.note_with_lines(review, note))];
        }
        let words = self.note_with_cells(review, note).into_iter().chain(self.better_line(note));
        let start = review.game.rewound(note.index + 1);
        let heading =
            [about(self.prose(words)), tr!(self, "line-how-it-wins", mark = start.to_move())];
        heading.into_iter().chain(self.captions(start, note.punishment())).collect()
    }

    fn captions(self, mut game: AnyGame, line: &[Move]) -> Vec<String> {
        let caption = |&played: &Move| {
            let idea = Idea::of(&game, played);
            game = game.after(played);
            let name = pad(&format!("{} {played}", idea.mark), COLUMN_WIDTHS[1]);
            format!("  {name}{}", self.prose(self.caption(&idea)))
        };
        line.iter().map(caption).collect()
    }

    fn note_with_cells(self, review: &Review, note: &Note) -> Vec<String> {
        let mut sentences = self.note(review, note);
        if note.oversight.is_some() || note.value_after() == Some(Value::Loss) {
            let position = review.game.rewound(note.index);
            // The first two say what there was to see, and what to do about it.
            let place = if note.oversight.is_some() { sentences.len().min(2) } else { 1 };
            sentences
                .splice(place..place, self.marks_to_look_at(&position, &note.cells_to_look_at()));
        }
        sentences
    }

    fn lines_briefly(self, note: &Note) -> impl Iterator<Item = String> {
        let punishment = Some(note.punishment()).filter(|line| line.len() > 1);
        let moves = punishment.map(|line| self.turns(note.mark.other(), line));
        moves.map(|moves| tr!(self, "coach-line", moves)).into_iter().chain(self.better_line(note))
    }

    fn better_line(self, note: &Note) -> Option<String> {
        let is_hopeful = note.value_before() != Some(Value::Loss);
        let line = Some(note.better_line()).filter(|line| line.len() > 1 && is_hopeful)?;
        Some(tr!(self, "line-better-is", moves = self.turns(note.mark, line)))
    }

    /// Each move has its mark, so that they do not read as a list to choose from.
    fn turns(self, first: Mark, line: &[Move]) -> String {
        let turns = first.in_turn().zip(line).map(|(mark, played)| format!("{mark} {played}"));
        self.list(&Vec::from_iter(turns))
    }

    fn headline(self, review: &Review, note: &Note) -> String {
        let (mark, number, played) = (note.mark, note.index + 1, note.played);
        if let Some(oversight) = &note.oversight {
            return tr!(
                self,
                "summary-oversight",
                number,
                mark,
                played,
                oversight = oversight.kind
            );
        }
        match note.findings.fault {
            _ if review.losing_move() != Some(note) => {
                tr!(self, "summary-main-lesson", mark, number, played)
            }
            Some(Fault::Mistake) if review.game.is_over() => {
                tr!(self, "summary-lost-at", mark, number, played)
            }
            // The game may yet be won, or may have been won off the board.
            Some(Fault::Mistake) => {
                tr!(self, "summary-losing-after", mark = mark.other(), number, played)
            }
            _ => tr!(self, "summary-slipped-at", mark, number, played),
        }
    }

    /// In a word or two. An estimate is for the side that it favours.
    fn standing_briefly(self, review: &Review, note: &Note) -> String {
        match (note.winner(), note.for_x().and_then(Standing::estimate)) {
            (Some(mark), _) if review.ends_with(note) => tr!(self, "game-mark-wins", mark),
            (Some(mark), _) => tr!(self, "coach-can-win", mark),
            (_, Some(estimate)) if estimate.percent() >= 50 => {
                format!("X ~{}%", estimate.percent())
            }
            (_, Some(estimate)) => format!("O ~{}%", 100 - estimate.percent()),
            (None, None) => self.value(note.value_after()).to_owned(),
        }
    }
}
