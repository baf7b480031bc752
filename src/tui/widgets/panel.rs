//! The parts of the panel beside a board.

use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use super::area::{columns, render_lines};
use super::choice_list::{POINTER, visible_rows};
use super::look::{self, Look};
use super::wood::sample_of;
use crate::game::{AnyGame, Mark, Move, MoveTree, Variant};
use crate::play::Record;
use crate::text::{Texts, comment_lines, cut_to, tr, width, wrap, wrap_within};

/// Lines that are stacked from the top down.
pub(crate) struct Panel {
    size: Size,
    lines: Vec<Line<'static>>,
}

/// What the panel shows of one player.
struct PlayerRow {
    side: Line<'static>,
    name: String,
    has_turn: bool,
    time: Option<Span<'static>>,
}

impl Panel {
    pub(crate) fn new(size: Size) -> Self {
        Self { size, lines: Vec::new() }
    }

    /// Both players, with a pointer at the one whose turn it is, and any clocks.
    pub(crate) fn players(&mut self, text: Texts, record: &Record, game: &AnyGame, look: Look) {
        let is_the_latest = record.game() == game;
        let is_over = game.is_over() || (record.is_over() && is_the_latest);
        let to_move =
            (!is_over).then(|| if is_the_latest { record.to_act() } else { game.to_move() });
        let has_colours = !is_the_latest || record.swap2_step().is_none();
        let players = Mark::BOTH.map(|mark| PlayerRow {
            side: if has_colours {
                side(text, game.variant(), mark, look)
            } else {
                Line::default()
            },
            name: text.player(record, mark),
            has_turn: to_move == Some(mark),
            time: record.clock.filter(|_| is_the_latest).map(|clock| {
                let style = if to_move == Some(mark) { look::STRONG } else { look::FAINT };
                let is_low = clock.is_low_for(mark);
                Span::styled(
                    clock.reading(mark),
                    if is_low { style.patch(look::BAD) } else { style },
                )
            }),
        });
        self.player_rows(players, game.variant());
    }

    /// The same, with any names and no clocks.
    pub(crate) fn sides(
        &mut self,
        text: Texts,
        variant: Variant,
        to_move: Option<Mark>,
        look: Look,
        name: impl Fn(Mark) -> String,
    ) {
        let row = |mark| PlayerRow {
            side: side(text, variant, mark, look),
            name: name(mark),
            has_turn: to_move == Some(mark),
            time: None,
        };
        self.player_rows(Mark::BOTH.map(row), variant);
    }

    /// A colour's name is long, so a player's may have to go under it.
    fn player_rows(&mut self, player_rows: [PlayerRow; 2], variant: Variant) {
        let room = usize::from(self.size.width).saturating_sub(width(POINTER));
        let fits = |row: &PlayerRow| row.side.width() + width(&row.name) <= room;
        let has_room_beside = !variant.has_stones() || player_rows.iter().all(fits);
        let indent = || Line::raw(if variant.has_stones() { "      " } else { "    " });
        for PlayerRow { mut side, name, has_turn, time } in player_rows {
            side.spans.insert(0, Span::styled(if has_turn { POINTER } else { "  " }, look::CURSOR));
            if !has_room_beside && side.spans.len() > 1 {
                self.lines.push(std::mem::replace(&mut side, indent()));
            }
            let name = cut_to(&name, usize::from(self.size.width).saturating_sub(side.width()));
            self.lines.push(
                side + Span::styled(name, if has_turn { look::STRONG } else { Style::new() }),
            );
            self.lines.extend(time.map(|time| indent() + time));
        }
        self.gap();
    }

    /// A move, and who made it.
    pub(crate) fn played(
        &mut self,
        text: Texts,
        variant: Variant,
        mark: Mark,
        played: Move,
        look: Look,
    ) {
        self.lines.push(side(text, variant, mark, look) + Span::raw(played.to_string()));
    }

    pub(crate) fn paragraph(&mut self, words: &str, style: Style) {
        let lines = wrap(words, self.size.width.into());
        self.lines.extend(lines.into_iter().map(|line| Line::styled(line, style)));
    }

    /// A paragraph, and as many blank lines as fill these rows.
    pub(crate) fn paragraph_in(&mut self, rows: usize, words: &str, style: Style) {
        let end = self.lines.len() + rows;
        self.paragraph(words, style);
        self.lines.resize(end.max(self.lines.len()), Line::default());
    }

    /// A paragraph with a blank line before it. What there is no room for is left out whole.
    pub(crate) fn separate_paragraph(&mut self, words: &str, style: Style) {
        let room = usize::from(self.size.height).saturating_sub(self.lines.len());
        let needed = wrap(words, self.size.width.into()).len();
        if needed < room {
            self.gap();
        }
        if needed <= room {
            self.paragraph(words, style);
        }
    }

    /// Blank lines go between them only if there is room for all of those too.
    pub(crate) fn paragraphs<'a>(&mut self, all: impl Iterator<Item = &'a str> + Clone) {
        let rows: usize =
            all.clone().map(|words| 1 + wrap(words, self.size.width.into()).len()).sum();
        let has_gaps = self.lines.len() + rows <= self.size.height.into();
        for words in all {
            self.lines.extend(has_gaps.then(Line::default));
            if self.lines.len() + wrap(words, self.size.width.into()).len()
                <= self.size.height.into()
            {
                self.paragraph(words, Style::new());
            }
        }
    }

    /// As much of the comment on the move with this number as there are rows left for.
    pub(crate) fn comment(&mut self, tree: &MoveTree, number: usize) {
        let mut lines = comment_lines(tree, number).peekable();
        if lines.peek().is_some() && self.height() + 1 < self.size.height {
            self.gap();
        }
        for line in lines.take(self.size.height.into()) {
            let room = self.size.height.saturating_sub(self.height());
            self.lines.extend(
                wrap_within(&line, self.size.width.into(), room.into()).into_iter().map(Line::raw),
            );
        }
    }

    /// As many of these moves as fit, set in a little. It always takes all of its rows.
    pub(crate) fn line_of_play(
        &mut self,
        variant: Variant,
        moves: &[Move],
        first: Mark,
        size: Size,
    ) {
        let mut spans = moves
            .iter()
            .zip(first.in_turn())
            .map(|(played, mark)| Span::styled(format!(" {played}"), look::of_moves(mark, variant)))
            .peekable();
        for _ in 0..size.height {
            let mut line = Line::raw("  ");
            while let Some(span) =
                spans.next_if(|span| line.width() + span.width() <= size.width.into())
            {
                line.push_span(span);
            }
            self.lines.push(line);
        }
    }

    /// The rows that it has used so far.
    pub(crate) fn height(&self) -> u16 {
        columns(self.lines.len())
    }

    /// A blank line, unless the panel is too low to spare one.
    pub(crate) fn gap(&mut self) {
        if self.size.height > 10 {
            self.lines.push(Line::default());
        }
    }

    /// Fills the rest with numbered moves, around the last of the `shown` that are on the board.
    pub(crate) fn moves(&mut self, text: Texts, game: &AnyGame, shown: usize) {
        let moves: Vec<(Mark, Move)> = game.turns().collect();
        let room = self.size.height.saturating_sub(columns(self.lines.len() + 1));
        if moves.is_empty() || room == 0 {
            return;
        }
        self.lines.push(Line::styled(tr!(text, "game-moves"), look::STRONG));
        let entry = |index: usize| {
            let (open, close) = if index + 1 == shown { ("(", ")") } else { (" ", " ") };
            // Each move has a number of its own, as in a review.
            let number = Span::raw(format!("{:>3}.", index + 1));
            moves.get(index).into_iter().flat_map(move |&(mark, played)| {
                let style =
                    if index < shown { look::of_moves(mark, game.variant()) } else { look::FAINT };
                [
                    number.clone(),
                    Span::styled(format!("{:5}", format!("{open}{played}{close}")), style),
                ]
            })
        };
        for pair in visible_rows(moves.len().div_ceil(2), shown.saturating_sub(1) / 2, room) {
            self.lines.push(entry(2 * pair).chain(entry(2 * pair + 1)).collect());
        }
    }
}

/// Where the board has stones, this is what tells whose they are.
fn side(text: Texts, variant: Variant, mark: Mark, look: Look) -> Line<'static> {
    match variant.has_stones() {
        true => {
            Line::from(sample_of(mark, variant, look))
                + Span::raw(format!(" {}  ", text.side(mark)))
        }
        false => Line::from(Span::styled(format!("{mark} "), look::of_mark(mark))),
    }
}

impl Widget for Panel {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        render_lines(self.lines, area, buffer);
    }
}
