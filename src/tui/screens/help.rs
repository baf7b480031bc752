//! The pages of the help: the rules with the first few keys, the other keys, the signs, the shapes,
//! and those of a review and of the analysis board.

use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::context::Context;
use super::scores::wrapped;
use super::shapes::shapes;
use crate::controller::{Controller, Mode};
use crate::game::{BoardKind, Mark, Variant};
use crate::text::{BRANCH_SIGN, pad, tr, wrap};
use crate::tui::keys;
use crate::tui::widgets::{Pictures, as_on_the_board, look};

const GAP: usize = 2;

/// A key or a sign, and what it means.
type Entry = (Span<'static>, String);

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum HelpTopic {
    Review,
    Analysis,
    Basics,
    MoreKeys,
    Signs,
    Shapes,
}

impl HelpTopic {
    /// The pages that the help has now. It opens at the first.
    pub(super) fn all(controller: &Controller) -> &'static [Self] {
        match controller.mode() {
            Mode::Review { .. } => {
                &[Self::Review, Self::Shapes, Self::Signs, Self::Basics, Self::MoreKeys]
            }
            Mode::Analysis { .. } => {
                &[Self::Analysis, Self::Signs, Self::Shapes, Self::Basics, Self::MoreKeys]
            }
            _ => &[Self::Basics, Self::MoreKeys, Self::Signs, Self::Shapes],
        }
    }

    /// Its name, and which of the pages it is.
    pub(super) fn heading(self, context: &Context) -> String {
        let (text, all) = (context.text, Self::all(context.controller));
        let name = match self {
            Self::Review => tr!(text, "menu-review"),
            Self::Analysis => tr!(text, "analysis-title"),
            Self::Basics => tr!(text, "help-basics"),
            Self::MoreKeys => tr!(text, "help-more-keys"),
            Self::Signs => tr!(text, "help-signs"),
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
        HelpTopic::Analysis => analysis_help(context, room),
        HelpTopic::Basics => {
            let rules = wrapped(&context.text.how_to_play(variant), room);
            let more = wrapped(tr!(context.text, "help-turn-for-more"), room);
            let keys = in_one_column(&[entries(keys::FIRST_BINDINGS, context)], room);
            rules
                .chain(keys)
                .chain([Line::default()])
                .chain(more.map(|line| line.style(look::FAINT)))
                .collect()
        }
        HelpTopic::MoreKeys => {
            let mut keys = entries(keys::MORE_BINDINGS, context);
            let click = Span::styled(tr!(context.text, "key-click"), look::CURSOR);
            keys.push((click, tr!(context.text, "key-about-click").to_owned()));
            in_one_column(&[keys], room)
        }
        HelpTopic::Signs => in_one_column(&[signs(context, variant)], room),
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
        keys::BETTER.help(text),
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
    let keys = keys.map(|(name, meaning)| (Span::styled(name, look::CURSOR), meaning.to_owned()));
    let signs = signs.map(|(sign, meaning)| (sign, meaning.to_owned()));
    wrapped(tr!(text, "help-review"), room)
        .chain(in_one_column(&[keys.into(), signs.into()], room))
        .collect()
}

fn analysis_help(context: &Context, room: usize) -> Vec<Line<'static>> {
    let text = context.text;
    let key = |name: String, meaning: &str| (Span::styled(name, look::CURSOR), meaning.to_owned());
    let mut keys = vec![key(
        format!("{} {}", keys::UNDO.label(text), keys::REDO.label(text)),
        tr!(text, "help-analysis-step"),
    )];
    keys.extend(entries(keys::ANALYSIS_BINDINGS, context));
    keys.push(key(keys::EVALUATE.label(text), tr!(text, "help-analysis-pause")));
    keys.extend(entries(&[keys::PLAY_ON], context));
    let signs = [
        (Span::styled(BRANCH_SIGN, look::STRONG), tr!(text, "sign-branch")),
        (Span::raw("+ = -"), tr!(text, "sign-values")),
        (Span::raw("h8>"), tr!(text, "sign-comment")),
        (Span::raw("~55%"), tr!(text, "sign-estimate")),
    ];
    let signs = signs.map(|(sign, meaning)| (sign, meaning.to_owned()));
    wrapped(tr!(text, "help-analysis"), room)
        .chain(in_one_column(&[keys, signs.into()], room))
        .collect()
}

fn entries(bindings: &[keys::Binding], context: &Context) -> Vec<Entry> {
    let described = bindings.iter().map(|binding| binding.help(context.text));
    described.map(|(keys, about)| (Span::styled(keys, look::CURSOR), about.to_owned())).collect()
}

fn signs(context: &Context, variant: Variant) -> Vec<Entry> {
    let (text, look) = (context.text, context.look);
    let either = |standard, ascii| if look.ascii { ascii } else { standard };
    let sign = |sign: &str, style, meaning: &str| {
        let padded = if variant.has_stones() && look.has_wood() {
            format!(" {sign:9}")
        } else {
            sign.to_owned()
        };
        (as_on_the_board(&padded, style, variant, look), meaning.to_owned())
    };
    let stone = |mark, meaning| {
        sign(Pictures::of(variant, look.ascii).sign(mark), look::of_mark(mark), meaning)
    };
    let mut signs = match variant.board() {
        BoardKind::JoinedPoints => vec![
            sign("^ ^", look::GOOD, tr!(text, "sign-held")),
            sign("{ }", look::GOOD, tr!(text, "sign-reachable")),
        ],
        BoardKind::NineBoards => vec![
            sign(either("┏━━┓", "####"), look::CURSOR, tr!(text, "sign-in-play")),
            sign(either("╔══╗", "~~~~"), look::GOOD, tr!(text, "sign-sent-to")),
        ],
        BoardKind::NineCells => {
            vec![sign("░░░  x o", look::of_mark(Mark::X), tr!(text, "sign-fading"))]
        }
        BoardKind::Chosen(_) if variant.has_stones() => vec![
            stone(Mark::X, tr!(text, "sign-stone-x")),
            stone(Mark::O, tr!(text, "sign-stone-o")),
            sign(either("•  ╋", ","), look::GRID, tr!(text, "sign-star-point")),
        ],
        BoardKind::Chosen(_) => Vec::new(),
    };
    if variant.grid().rule().has_fouls_for(Mark::X) {
        signs.push(sign(either("×", "%"), look::BAD, &tr!(text, "sign-forbidden", x = Mark::X)));
    }
    if variant.has_stones() && look.has_wood() {
        signs.push(sign("___", look::on(look::STRONG, look::GOOD), tr!(text, "sign-underlined")));
    }
    let (last_move, stroke) =
        if variant.has_stones() { ("( )", look::BAD) } else { ("( )  ► ◄", look::STROKE) };
    signs.extend([
        sign(either("[ ]  ┏ ┓", "[ ]"), look::CURSOR, tr!(text, "sign-cursor")),
        sign(last_move, look::STRONG, tr!(text, "sign-last-move")),
        sign(either("━━━", "***"), stroke, tr!(text, "sign-winning-line")),
        sign("◆", look::GOOD, tr!(text, "sign-advised")),
        sign("! !", look::GOOD, tr!(text, "sign-reason")),
        sign("+ = -", Style::new(), tr!(text, "sign-values")),
        sign("A B C", look::CURSOR, tr!(text, "sign-guesses")),
        sign("1 2 3", look::of_mark(Mark::X), tr!(text, "sign-numbers")),
    ]);
    signs
}

/// Each part follows a blank line.
fn in_one_column(parts: &[Vec<Entry>], room: usize) -> Vec<Line<'static>> {
    let indent = parts.iter().flatten().map(|(name, _)| name.width() + GAP).max().unwrap_or(0);
    let mut lines = Vec::new();
    for part in parts {
        lines.push(Line::default());
        for (name, meaning) in part {
            for (index, words) in wrap(meaning, room.saturating_sub(indent)).into_iter().enumerate()
            {
                let name_once = if index == 0 { name.clone() } else { Span::default() };
                let gap = Span::raw(pad("", indent - name_once.width()));
                lines.push(Line::from(vec![name_once, gap, Span::raw(words)]));
            }
        }
    }
    lines
}
