//! The review screen: stepping through a game with the coach.

use std::collections::BTreeMap;

use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};
use ratatui::style::Style;
use ratatui::widgets::{StatefulWidget, Widget};

use super::context::{Command, Context};
use super::review_strip::ReviewStrip;
use super::surround::Surround;
use crate::coach::Note;
use crate::controller::{OpenReview, Request};
use crate::game::{AnyGame, Mark, Move};
use crate::play::Players;
use crate::text::Phrases;
use crate::tui::keys::{self, Action, Direction};
use crate::tui::widgets::{Board, BoardLayout, ClickMap, Label, Panel, look};

/// A longer line would need two digits in a cell, and more of the panel than there is.
const LONGEST_LINE_SHOWN: usize = 9;

#[derive(Default)]
pub(crate) struct ReviewScreen {
    /// The move that the player has stepped to. Until they do, the screen shows the key move.
    chosen: Option<usize>,
}

impl ReviewScreen {
    pub(super) fn handle(&mut self, action: Action, context: &Context) -> Option<Command> {
        let open = context.controller.review()?;
        let shown = self.shown(open);
        let mut lessons =
            open.review.known().filter(|note| note.lesson.is_some()).map(|note| note.index);
        self.chosen = match action {
            Action::Go(Direction::Up) => lessons.rfind(|&index| index < shown).or(self.chosen),
            Action::Go(Direction::Down) => lessons.find(|&index| index > shown).or(self.chosen),
            Action::Go(direction) | Action::Scroll(direction) => {
                Some(direction.step(shown, open.review.notes.len()))
            }
            Action::Row(index) => Some(index),
            Action::Confirm if open.retry(shown).is_some() => {
                return Some(Request::Retry(shown).into());
            }
            Action::Confirm if open.key_move().is_some() => None,
            Action::Confirm | Action::Back | Action::Request(Request::Review) => {
                return Some(Command::Close);
            }
            Action::Request(request @ Request::NewGame) => return Some(request.clone().into()),
            _ => self.chosen,
        };
        None
    }

    /// The index of the move that was played last on the board.
    fn shown(&self, open: &OpenReview) -> usize {
        let last = open.review.notes.len().saturating_sub(1);
        self.chosen.or(open.key_move().map(|note| note.index)).unwrap_or(last)
    }

    pub(super) fn render(
        &self,
        context: &Context,
        area: Rect,
        buffer: &mut Buffer,
        clicks: &mut ClickMap,
    ) -> Option<()> {
        let (text, open) = (context.text, context.controller.review()?);
        let (variant, shown) = (open.record.game.variant(), self.shown(open));
        let enter = match open.retry(shown) {
            Some(_) => Some(text.keys.retry),
            None => open.key_move().map(|_| text.keys.to_the_lesson),
        };
        let mut shortcuts = vec![(&keys::ARROWS, text.keys.step)];
        shortcuts.extend(enter.map(|word| (&keys::ENTER, word)));
        shortcuts.push((&keys::ESC, text.keys.back));
        let surround = Surround {
            title: text.menu.review,
            subtitle: &text.variant_and_rule(variant),
            shortcuts: &shortcuts,
            least_body: BoardLayout::least_size(variant),
        };
        let layout = BoardLayout::new(
            variant,
            context.look,
            surround.render(context, area, buffer, clicks)?,
        )?;

        let game = open.record.game.rewound(shown + 1);
        let labels = open
            .review
            .note(shown)
            .map(|note| labels(note, &game, context.look.numbers))
            .unwrap_or_default();
        Widget::render(&Board { labels, ..Board::new(&game, context.look) }, layout.board, buffer);
        if let Some(area) = layout.panel {
            panel(open, shown, text, area.as_size()).render(area, buffer);
            ReviewStrip { review: &open.review, shown, text }.render(
                layout.status_row(),
                buffer,
                clicks,
            );
        } else {
            let words = (text.coach.about_move)(shown + 1, &sentences(open, shown, text)[0]);
            layout.render_status(&words, Style::new(), buffer);
        }
        Some(())
    }
}

/// The moves that were right, and the line that punishes the one that was played.
///
/// Beside numbered marks, the line's numbers go on from the game's.
fn labels(note: &Note, game: &AnyGame, is_numbered: bool) -> BTreeMap<Move, Label> {
    let mut labels: BTreeMap<Move, Label> =
        note.better().into_iter().map(|better| (better, Label::advised())).collect();
    let Some(lesson) = &note.lesson else { return labels };
    labels.extend(lesson.guess.map(|guess| (guess, Label::worth_a_try())));
    for (number, &played) in (1..=LONGEST_LINE_SHOWN).zip(&lesson.line) {
        // Where pieces move or vanish, a line soon makes no sense on the board as it stands.
        let fits_the_board = match played {
            Move::Place(cell) => {
                game.mark_at(cell).is_none() && !lesson.line[..number - 1].contains(&played)
            }
            Move::Slide { .. } => number <= 2,
        };
        if !fits_the_board {
            break;
        }
        let step = Label::step(
            number + usize::from(is_numbered) * (note.index + 1),
            Mark::after(note.index + number),
        );
        let advised = labels.remove(&played).or_else(|| labels.remove(&played.reversed()));
        labels.insert(played, advised.map(|advised| advised.numbered(&step)).unwrap_or(step));
    }
    labels
}

fn sentences(open: &OpenReview, shown: usize, text: &Phrases) -> Vec<String> {
    match open.review.note(shown) {
        Some(note) => text.note(note, LONGEST_LINE_SHOWN),
        None if open.review.is_finished() => vec![text.coach.no_moves.to_owned()],
        None => vec![text.coach.thinking.to_owned()],
    }
}

fn panel(open: &OpenReview, shown: usize, text: &Phrases, size: Size) -> Panel {
    let (review, mut panel) = (&open.review, Panel::new(size));
    let moves = review.notes.len();
    if moves > 0 {
        panel.paragraph(&(text.history.position)(shown + 1, moves), look::STRONG);
    }
    if let Some(fault) = review.note(shown).and_then(Note::fault) {
        panel.paragraph(text.fault(fault), look::BAD);
    }
    for sentence in sentences(open, shown, text) {
        panel.separate_paragraph(&sentence, Style::new());
    }
    if !review.is_finished() {
        panel.separate_paragraph(
            &(text.coach.reviewing)(review.known().count(), moves),
            look::CURSOR,
        );
    } else if open.key_move().is_none() && moves > 0 {
        panel.separate_paragraph(
            text.no_mistake(review, open.record.players != Players::Humans),
            look::GOOD,
        );
    }
    panel.separate_paragraph(&legend(review.note(shown), text), look::FAINT);
    panel
}

/// Explains the signs on the board, or those in the strip if there are none.
fn legend(note: Option<&Note>, text: &Phrases) -> String {
    let has_better = note.is_some_and(|note| !note.better().is_empty());
    let has_line =
        note.and_then(|note| note.lesson.as_ref()).is_some_and(|lesson| !lesson.line.is_empty());
    let parts = [
        (has_better, text.coach.legend_of_better),
        (has_line, text.coach.legend_of_line),
        (!has_better && !has_line, text.coach.legend_of_strip),
    ];
    text.prose(parts.into_iter().filter(|&(applies, _)| applies).map(|(_, part)| part.to_owned()))
}
