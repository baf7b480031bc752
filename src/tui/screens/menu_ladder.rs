//! The levels of a game, which the menu shows beside its Opponent row.

use ratatui::Frame;
use ratatui::layout::{Rect, Size};
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::Paragraph;

use super::context::Context;
use crate::engine::Level;
use crate::play::Opponent;
use crate::text::{pad, tr, width, wrap};
use crate::tui::widgets::{centred, columns, look};

/// The strongest is on top, and those that were beaten have a tick.
pub(super) fn draw_ladder(frame: &mut Frame, context: &Context, area: Rect) {
    let (text, setup) = (context.text, context.controller.settings().setup);
    let (variant, room) = (setup.variant(), usize::from(area.width));
    let levels: Vec<Level> = Level::ladder(variant).collect();
    let names = levels.iter().map(|&level| width(&tr!(text, "level-name", level)));
    let name_width = names.max().unwrap_or(0) + 2;
    let rung = |&level: &Level| {
        let is_passed = context.controller.scores().has_passed(variant, level);
        let is_chosen = setup.opponent == Opponent::Computer(level);
        let name = pad(&tr!(text, "level-name", level), name_width);
        let mut line = Line::from(vec![
            Span::styled(if is_passed { "✓ " } else { "  " }, look::GOOD.bold()),
            Span::styled(name, if is_chosen { look::CURSOR } else { Style::new() }),
        ]);
        let manner = Span::styled(tr!(text, "level-manner", level), look::FAINT);
        if line.width() + manner.width() <= room {
            line.push_span(manner);
        }
        line
    };
    let legend = match variant.is_a_proven_draw() {
        true => tr!(text, "ladder-legend-with-draw"),
        false => tr!(text, "ladder-legend"),
    };

    let mut lines = vec![Line::styled(text.variant(variant), look::STRONG), Line::default()];
    lines.extend(levels.iter().rev().map(rung).chain([Line::default()]));
    lines.extend(wrap(legend, room).into_iter().map(Line::raw));
    let size =
        Size::new(columns(lines.iter().map(Line::width).max().unwrap_or(0)), columns(lines.len()));
    frame.render_widget(Paragraph::new(lines), centred(area, size));
}
