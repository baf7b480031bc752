//! A line of a review, shown on the board a move at a time, with a caption for each.

use ratatui::Frame;
use ratatui::layout::Rect;

use super::context::Context;
use crate::coach::{Idea, Note, Review};
use crate::controller::AnalysisStart;
use crate::engine::Value;
use crate::game::{AnyGame, Move};
use crate::text::{Texts, tr};
use crate::tui::keys::Direction;
use crate::tui::widgets::{Board, Panel, look};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum LineKind {
    Better,
    Punishment,
}

/// It has its own copy of the moves, because the review may yet find a better line.
pub(super) struct OpenLine {
    pub(super) kind: LineKind,
    start: AnyGame,
    /// There is one at least.
    moves: Vec<Move>,
    /// The index of the last move that is on the board.
    shown: usize,
    /// What the line is worth to the player whose move was reviewed, if that is certain.
    value: Option<Value>,
    is_a_guess: bool,
}

impl LineKind {
    pub(super) fn moves(self, note: &Note) -> &[Move] {
        match self {
            Self::Better => note.better_line(),
            Self::Punishment => note.punishment(),
        }
    }
}

impl OpenLine {
    /// `None` if the note has no such line.
    pub(super) fn new(kind: LineKind, review: &Review, note: &Note) -> Option<Self> {
        let moves = Some(kind.moves(note).to_vec()).filter(|moves| !moves.is_empty())?;
        let (start, value) = match kind {
            LineKind::Better => (review.game.rewound(note.index), note.value_before()),
            LineKind::Punishment => (review.game.rewound(note.index + 1), note.value_after()),
        };
        let is_plain = note.oversight.as_ref().is_some_and(|it| it.punishment == moves);
        let is_a_guess = value.is_none() && moves.len() > 1 && !is_plain;
        Some(Self { kind, start, moves, shown: 0, value, is_a_guess })
    }

    pub(super) fn step(&mut self, direction: Direction) {
        self.shown = direction.step(self.shown, self.moves.len());
    }

    /// Steps past the moves that were forced, as far as an end of the line.
    pub(super) fn skip(&mut self, direction: Direction) {
        self.step(direction);
        while self.shown > 0 && !self.is_at_end() && self.before().is_forced(self.moves[self.shown])
        {
            self.step(direction);
        }
    }

    pub(super) fn is_at_end(&self) -> bool {
        self.shown + 1 == self.moves.len()
    }

    /// Numbers of two digits need the wider stones that `#` has.
    pub(super) fn needs_wide_stones(&self) -> bool {
        self.moves.len() > 9 && self.start.variant().has_stones()
    }

    pub(super) fn analysis_start(&self) -> AnalysisStart {
        let whole = AnalysisStart::new(self.start.after_all(&self.moves).into());
        whole.showing(self.start.moves().len() + self.shown + 1)
    }

    /// Returns the sentences for a window with no panel.
    pub(super) fn draw(
        &self,
        frame: &mut Frame,
        context: &Context,
        board: Rect,
        panel: &mut Panel,
    ) -> Vec<String> {
        let (text, before, played) = (context.text, self.before(), self.moves[self.shown]);
        let (idea, game) = (Idea::of(&before, played), before.after(played));
        let (highlighted, numbered_from) =
            (idea.cells_with_danger(&game), Some(self.start.moves().len()));
        frame.render_widget(
            &Board { highlighted, numbered_from, ..Board::new(&game, context.look) },
            board,
        );

        let (plays, caption) = (text.plays(idea.mark, played), text.caption(&idea));
        let position =
            tr!(text, "history-position", shown = self.shown + 1, all = self.moves.len());
        panel.paragraph(&self.name(text), look::GOOD);
        panel.paragraph(&text.prose([position, plays.clone()]), look::STRONG);
        panel.paragraphs(caption.iter().map(String::as_str));
        if self.is_a_guess {
            panel.separate_paragraph(tr!(text, "line-is-a-guess"), look::FAINT);
        }
        [plays].into_iter().chain(caption).collect()
    }

    fn before(&self) -> AnyGame {
        self.start.after_all(&self.moves[..self.shown])
    }

    fn name(&self, text: Texts) -> String {
        match (self.kind, self.value) {
            (LineKind::Better, Some(Value::Loss)) => tr!(text, "line-tougher").to_owned(),
            (LineKind::Better, _) => tr!(text, "line-better").to_owned(),
            (LineKind::Punishment, _) => tr!(text, "line-punishment").to_owned(),
        }
    }
}
