//! The one table of keys. Input, the footer and the help screen all read it, so they agree.

mod analysis;

use ratatui::layout::Position;
use unicode_normalization::UnicodeNormalization;

use crate::controller::Difficulty;
use crate::game::Cell;
use crate::text::{Texts, tr};
pub(super) use analysis::{
    ANALYSIS_BINDINGS, AnalysisAction, BRANCH, CHANGE_TURN, DELETE, FOURS, LIST_ALL, MAKE_MAIN,
    RESTORE, SET_UP,
};

/// What a player can do at the terminal.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Input {
    Key(Key),
    Click(Position),
    Paste(String),
}

/// A character is as it was typed, since it may be part of a name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Key {
    Arrow(Direction),
    Enter,
    Esc,
    Backspace,
    Char(char),
    Ctrl(char),
    /// The mouse wheel, which scrolls lists but leaves the board's cursor alone.
    Wheel(Direction),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Direction {
    Up,
    Down,
    Left,
    Right,
}

/// What a key or a click asks for. Each screen acts on those that make sense there.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Action {
    Go(Direction),
    Scroll(Direction),
    Confirm,
    Back,
    Digit(usize),
    TypeCell,
    Undo,
    Redo,
    Hint,
    ToggleEvaluation,
    Review,
    Analyze,
    /// A new game, or among puzzles a new puzzle.
    New,
    ChangeDifficulty(Difficulty),
    Copy,
    Resign,
    OfferADraw,
    ToggleNumbers,
    /// Leaves the analysis board for a game from its position.
    PlayOn,
    InAnalysis(AnalysisAction),
    ShowPunishment,
    ShowBetterWay,
    /// Goes to the earlier mistake behind the one that a review shows.
    GoDeeper,
    Help,
    MainMenu,
    Quit,
    Suspend,
    Repaint,
    /// A click on a cell of the board.
    Place(Cell),
    /// A click on a row of a list.
    Row(usize),
    /// A click on an arrow of the setting in this row.
    Turn(usize, Direction),
    /// A click on a button under a list.
    Button(usize),
}

pub(crate) struct Binding {
    /// The first of these is the one that the footer shows.
    keys: &'static [(Key, Action)],
    about: fn(Texts) -> &'static str,
}

use Action::{Back, Confirm, Digit, Go, Help, Quit, Repaint, Scroll, Suspend, TypeCell};
use Direction::*;
use Key::{Arrow, Char, Ctrl};

pub(super) const ARROWS: Binding = Binding {
    keys: &[
        (Arrow(Up), Go(Up)),
        (Arrow(Down), Go(Down)),
        (Arrow(Left), Go(Left)),
        (Arrow(Right), Go(Right)),
        (Char('h'), Go(Left)),
        (Char('j'), Go(Down)),
        (Char('k'), Go(Up)),
        (Char('l'), Go(Right)),
    ],
    about: |text| tr!(text, "key-about-arrows"),
};
pub(super) const ENTER: Binding = Binding {
    keys: &[(Key::Enter, Confirm), (Char(' '), Confirm)],
    about: |text| tr!(text, "key-about-place"),
};
const DIGITS: Binding = Binding {
    keys: &[
        (Char('1'), Digit(1)),
        (Char('2'), Digit(2)),
        (Char('3'), Digit(3)),
        (Char('4'), Digit(4)),
        (Char('5'), Digit(5)),
        (Char('6'), Digit(6)),
        (Char('7'), Digit(7)),
        (Char('8'), Digit(8)),
        (Char('9'), Digit(9)),
    ],
    about: |text| tr!(text, "key-about-digits"),
};
const TYPE_CELL: Binding =
    Binding { keys: &[(Char(':'), TypeCell)], about: |text| tr!(text, "key-about-type") };
pub(super) const UNDO: Binding =
    Binding { keys: &[(Char('u'), Action::Undo)], about: |text| tr!(text, "key-about-undo") };
pub(super) const REDO: Binding =
    Binding { keys: &[(Char('r'), Action::Redo)], about: |text| tr!(text, "key-about-redo") };
pub(super) const HINT: Binding =
    Binding { keys: &[(Char('t'), Action::Hint)], about: |text| tr!(text, "key-about-hint") };
pub(super) const EVALUATE: Binding = Binding {
    keys: &[(Char('e'), Action::ToggleEvaluation)],
    about: |text| tr!(text, "key-about-evaluate"),
};
pub(super) const REVIEW: Binding =
    Binding { keys: &[(Char('v'), Action::Review)], about: |text| tr!(text, "key-about-review") };
pub(super) const PUNISHMENT: Binding = Binding {
    keys: &[(Char('p'), Action::ShowPunishment)],
    about: |text| tr!(text, "key-about-punishment"),
};
pub(super) const BETTER: Binding = Binding {
    keys: &[(Char('b'), Action::ShowBetterWay)],
    about: |text| tr!(text, "key-about-better"),
};
pub(super) const DEEPER: Binding =
    Binding { keys: &[(Char('d'), Action::GoDeeper)], about: |text| tr!(text, "key-about-deeper") };
pub(super) const ANALYZE: Binding =
    Binding { keys: &[(Char('a'), Action::Analyze)], about: |text| tr!(text, "key-about-analyze") };
pub(super) const NUMBERS: Binding = Binding {
    keys: &[(Char('#'), Action::ToggleNumbers)],
    about: |text| tr!(text, "key-about-numbers"),
};
pub(super) const HARDER: Binding = Binding {
    keys: &[(Char('+'), Action::ChangeDifficulty(Difficulty::Harder))],
    about: |text| tr!(text, "key-about-harder"),
};
pub(super) const EASIER: Binding = Binding {
    keys: &[(Char('-'), Action::ChangeDifficulty(Difficulty::Easier))],
    about: |text| tr!(text, "key-about-easier"),
};
pub(super) const COPY: Binding =
    Binding { keys: &[(Char('c'), Action::Copy)], about: |text| tr!(text, "key-about-copy") };
pub(super) const PLAY_ON: Binding =
    Binding { keys: &[(Char('g'), Action::PlayOn)], about: |text| tr!(text, "key-about-play-on") };
pub(super) const NEW: Binding =
    Binding { keys: &[(Char('n'), Action::New)], about: |text| tr!(text, "key-about-new") };
pub(super) const HELP: Binding =
    Binding { keys: &[(Char('?'), Help)], about: |text| tr!(text, "key-about-help") };
pub(super) const ESC: Binding =
    Binding { keys: &[(Key::Esc, Back)], about: |text| tr!(text, "key-about-back") };
pub(super) const QUIT: Binding = Binding {
    keys: &[(Char('q'), Quit), (Ctrl('c'), Quit)],
    about: |text| tr!(text, "key-about-quit"),
};
const SUSPEND: Binding =
    Binding { keys: &[(Ctrl('z'), Suspend)], about: |text| tr!(text, "key-about-suspend") };
const REPAINT: Binding =
    Binding { keys: &[(Ctrl('l'), Repaint)], about: |text| tr!(text, "key-about-repaint") };

/// All that a newcomer needs. The help opens on these.
pub(super) const FIRST_BINDINGS: &[Binding] = &[ARROWS, ENTER, UNDO, HINT, ESC, QUIT];
pub(super) const MORE_BINDINGS: &[Binding] = &[
    DIGITS, TYPE_CELL, REDO, NEW, HARDER, EASIER, REVIEW, EVALUATE, ANALYZE, PLAY_ON, NUMBERS,
    COPY, HELP, SUSPEND, REPAINT,
];
/// These only apply in a review, and only its help lists them.
const REVIEW_BINDINGS: &[Binding] = &[PUNISHMENT, BETTER, DEEPER];

/// A key is in one of these at most, so it means the same on every screen.
fn all_bindings() -> impl Iterator<Item = &'static Binding> {
    [FIRST_BINDINGS, MORE_BINDINGS, REVIEW_BINDINGS, ANALYSIS_BINDINGS].into_iter().flatten()
}

pub(super) fn name_of_key_for(action: Action, text: Texts) -> String {
    let mut bound = all_bindings().flat_map(|binding| binding.keys);
    bound.find(|(_, does)| *does == action).map(|(key, _)| key.name(text)).unwrap_or_default()
}

/// The keys that apply now, each with its word for the footer.
pub(super) fn applying(
    all: impl IntoIterator<Item = (&'static Binding, &'static str, bool)>,
) -> Vec<(&'static Binding, &'static str)> {
    all.into_iter().filter(|&(.., applies)| applies).map(|(key, word, _)| (key, word)).collect()
}

impl Key {
    /// Letter case and character width make no difference.
    pub(super) fn action(self) -> Option<Action> {
        let plain = match self {
            Self::Wheel(direction) => return Some(Scroll(direction)),
            Self::Char(c) => Self::Char(c.nfkc().next()?.to_ascii_lowercase()),
            other => other,
        };
        let mut bound = all_bindings().flat_map(|binding| binding.keys);
        bound.find(|(key, _)| *key == plain).map(|&(_, action)| action)
    }

    fn name(self, text: Texts) -> String {
        match self {
            Self::Arrow(_) | Self::Wheel(_) => tr!(text, "key-arrows").to_owned(),
            Self::Enter => "Enter".to_owned(),
            Self::Esc => "Esc".to_owned(),
            Self::Backspace => "Backspace".to_owned(),
            Self::Char(' ') => tr!(text, "key-space").to_owned(),
            Self::Char(c) => c.to_string(),
            Self::Ctrl(c) => format!("Ctrl-{}", c.to_ascii_uppercase()),
        }
    }
}

impl Binding {
    /// What a click on this binding's label does. The arrows have no single meaning.
    pub(super) fn click(&self) -> Option<Action> {
        Some(self.keys[0].1).filter(|action| !matches!(action, Go(_)))
    }

    pub(super) fn label(&self, text: Texts) -> String {
        self.keys[0].0.name(text)
    }

    /// Every key, and what they do, for the help screen.
    pub(super) fn help(&self, text: Texts) -> (String, &'static str) {
        let mut names: Vec<String> = self.keys.iter().map(|(key, _)| key.name(text)).collect();
        names.dedup();
        let keys = match self.keys[0].1 {
            Go(_) => format!("{} {}", names[0], names[1..].concat()),
            Digit(_) => format!("{}-{}", names[0], names[names.len() - 1]),
            _ => names.join(" "),
        };
        (keys, (self.about)(text))
    }
}

impl Direction {
    /// The next place in a list or a ring of choices, going round at the ends.
    pub(super) fn cycle(self, from: usize, count: usize) -> usize {
        match self {
            Up | Left => from.checked_sub(1).unwrap_or(count.saturating_sub(1)),
            Down | Right => (from + 1) % count.max(1),
        }
    }

    /// The next place in a list, stopping at the ends.
    pub(super) fn step(self, from: usize, count: usize) -> usize {
        match self {
            Up | Left => from.saturating_sub(1),
            Down | Right => (from + 1).min(count.saturating_sub(1)),
        }
    }
}
