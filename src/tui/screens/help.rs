//! The pages of the help: the game in play with its keys and signs, the shapes, and a review's own.

use std::iter::once;

use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::context::Context;
use super::shapes::shapes;
use crate::controller::Controller;
use crate::game::{BoardKind, Mark, Variant};
use crate::text::{pad, tr, width, wrap};
use crate::tui::keys;
use crate::tui::widgets::{Pictures, look};

const GAP: usize = 2;

/// A key or a sign, and what it means.
type Entry = (Span<'static>, &'static str);

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum HelpTopic {
    Review,
    Game,
    Shapes,
}

impl HelpTopic {
    /// The pages that the help has now. It opens at the first.
    pub(super) fn all(controller: &Controller) -> &'static [Self] {
        match controller.review() {
            Some(_) => &[Self::Review, Self::Shapes, Self::Game],
            None => &[Self::Game, Self::Shapes],
        }
    }

    /// Its name, and which of the pages it is.
    pub(super) fn heading(self, context: &Context) -> String {
        let (text, all) = (context.text, Self::all(context.controller));
        let name = match self {
            Self::Review => tr!(text, "menu-review"),
            Self::Game => tr!(text, "help-game"),
            Self::Shapes => tr!(text, "help-shapes"),
        };
        let number = 1 + all.iter().position(|&each| each == self).unwrap_or_default();
        format!("{name} {number}/{}", all.len())
    }
}

pub(super) fn help(
    context: &Context,
    variant: Variant,
    topic: HelpTopic,
    room: usize,
) -> Vec<Line<'static>> {
    match topic {
        HelpTopic::Review => review_help(context, room),
        HelpTopic::Game => game_help(context, variant, room),
        HelpTopic::Shapes => shapes(context, room),
    }
}

fn review_help(context: &Context, room: usize) -> Vec<Line<'static>> {
    let text = context.text;
    let key = |binding: &keys::Binding, meaning| (binding.label(text), meaning);
    let keys = [
        (tr!(text, "key-left-right").to_owned(), tr!(text, "help-review-step")),
        (tr!(text, "key-up-down").to_owned(), tr!(text, "help-review-jump")),
        key(&keys::ENTER, tr!(text, "help-review-enter")),
        keys::PUNISHMENT.help(text),
        key(&keys::HINT, tr!(text, "help-review-better")),
        keys::DEEPER.help(text),
        keys::ANALYZE.help(text),
        keys::NUMBERS.help(text),
        keys::ESC.help(text),
    ];
    let signs = [
        (Span::styled("◆", look::GOOD), tr!(text, "sign-advised")),
        (Span::styled("! !", look::GOOD), tr!(text, "sign-reason")),
        (Span::styled("?", look::BAD), tr!(text, "sign-lesson")),
    ];
    let keys = keys.map(|(name, meaning)| (Span::styled(name, look::CURSOR), meaning));
    let introduction = wrap(tr!(text, "help-review"), room).into_iter().map(Line::raw);
    introduction.chain(in_one_column(&[keys.into(), signs.into()], room)).collect()
}

fn game_help(context: &Context, variant: Variant, room: usize) -> Vec<Line<'static>> {
    let text = context.text;
    let keys = keys::BINDINGS.iter().map(|binding| binding.help(text));
    let mut keys: Vec<Entry> =
        keys.map(|(keys, about)| (Span::styled(keys, look::CURSOR), about)).collect();
    keys.push((Span::styled(tr!(text, "key-click"), look::CURSOR), tr!(text, "key-about-click")));
    let parts = [keys, signs(context, variant)];

    let rules = wrap(&text.how_to_play(variant), room).into_iter().map(Line::raw);
    let table = in_two_columns(&parts, room).unwrap_or_else(|| in_one_column(&parts, room));
    rules.chain(table).collect()
}

fn signs(context: &Context, variant: Variant) -> Vec<Entry> {
    let pictures = Pictures::of(variant, context.look.ascii);
    let either = |standard, ascii| if context.look.ascii { ascii } else { standard };
    let mut signs: Vec<(&str, Style, &str)> = match variant.board() {
        BoardKind::JoinedPoints => {
            vec![
                ("^ ^", look::GOOD, tr!(context.text, "sign-held")),
                ("{ }", look::GOOD, tr!(context.text, "sign-reachable")),
            ]
        }
        BoardKind::NineBoards => vec![
            (either("┏━━┓", "####"), look::CURSOR, tr!(context.text, "sign-in-play")),
            (either("╔══╗", "~~~~"), look::GOOD, tr!(context.text, "sign-sent-to")),
        ],
        BoardKind::Chosen(_) if variant.has_stones() => {
            let stones = [
                (Mark::X, tr!(context.text, "sign-stone-x")),
                (Mark::O, tr!(context.text, "sign-stone-o")),
            ]
            .map(|(mark, words)| (pictures.sign(mark), look::of_mark(mark), words));
            stones
                .into_iter()
                .chain([(either("•", ","), look::GRID, tr!(context.text, "sign-star-point"))])
                .collect()
        }
        BoardKind::Chosen(_) | BoardKind::NineCells => Vec::new(),
    };
    if variant == Variant::Vanishing {
        signs.push(("░░░  x o", look::of_mark(Mark::X), tr!(context.text, "sign-fading")));
    }
    let has_fouls = variant.grid().rule().has_fouls_for(Mark::X);
    signs.extend(has_fouls.then_some((
        either("×", "#"),
        look::BAD,
        tr!(context.text, "sign-forbidden"),
    )));
    signs.extend([
        (either("[ ]  ┏ ┓", "[ ]"), look::CURSOR, tr!(context.text, "sign-cursor")),
        ("( )  ► ◄", look::STRONG, tr!(context.text, "sign-last-move")),
        (either("━━━", "***"), look::STROKE, tr!(context.text, "sign-winning-line")),
        ("◆", look::GOOD, tr!(context.text, "sign-advised")),
        ("! !", look::GOOD, tr!(context.text, "sign-reason")),
        ("+ = -", Style::new(), tr!(context.text, "sign-values")),
        ("A B C", look::CURSOR, tr!(context.text, "sign-guesses")),
        ("1 2 3", look::of_mark(Mark::X), tr!(context.text, "sign-numbers")),
    ]);
    signs.into_iter().map(|(sign, style, meaning)| (Span::styled(sign, style), meaning)).collect()
}

/// Each part follows a blank line. `None` if that would be wider than the room.
fn in_two_columns(parts: &[Vec<Entry>], room: usize) -> Option<Vec<Line<'static>>> {
    let widths = [0, 1].map(|side| {
        let column = || parts.iter().flat_map(|part| part.iter().skip(side).step_by(2));
        let name = column().map(|(name, _)| name.width()).max().unwrap_or(0);
        (name + GAP, column().map(|(_, meaning)| width(meaning)).max().unwrap_or(0))
    });
    let gap = room.checked_sub(widths.iter().map(|(name, meaning)| name + meaning).sum())?;
    let spans = |((name, meaning), (name_width, meaning_width)): (&Entry, (usize, usize))| {
        let name = Span::styled(pad(&name.content, name_width), name.style);
        [name, Span::raw(pad(meaning, meaning_width))]
    };
    let widths = [(widths[0].0, widths[0].1 + gap.min(2 * GAP)), widths[1]];
    let line = |pair: &[Entry]| pair.iter().zip(widths).flat_map(spans).collect();
    let lines = parts.iter().flat_map(|part| once(Line::default()).chain(part.chunks(2).map(line)));
    (gap >= GAP).then(|| lines.collect())
}

fn in_one_column(parts: &[Vec<Entry>], room: usize) -> Vec<Line<'static>> {
    let indent = parts.iter().flatten().map(|(name, _)| name.width() + GAP).max().unwrap_or(0);
    let mut lines = Vec::new();
    for part in parts {
        lines.push(Line::default());
        for (name, meaning) in part {
            for (index, words) in wrap(meaning, room.saturating_sub(indent)).into_iter().enumerate()
            {
                let name_once = pad(if index == 0 { &name.content } else { "" }, indent);
                lines.push(Line::from(vec![Span::styled(name_once, name.style), Span::raw(words)]));
            }
        }
    }
    lines
}
