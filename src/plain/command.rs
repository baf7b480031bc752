//! The words that line mode takes in place of a move.

use crate::game::notation::Named;
use crate::text::Text;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Command {
    Undo,
    Redo,
    Hint,
    Review,
    Board,
    New,
    Help,
    Quit,
}

impl Named for Command {
    const ALL: &'static [Self] = &[
        Self::Undo,
        Self::Redo,
        Self::Hint,
        Self::Review,
        Self::Board,
        Self::New,
        Self::Help,
        Self::Quit,
    ];

    fn name(self) -> &'static str {
        match self {
            Self::Undo => "undo",
            Self::Redo => "redo",
            Self::Hint => "hint",
            Self::Review => "review",
            Self::Board => "board",
            Self::New => "new",
            Self::Help => "help",
            Self::Quit => "quit",
        }
    }
}

impl Command {
    pub(super) fn about(self, text: &Text) -> &'static str {
        match self {
            Self::Undo => text.keys.about_undo,
            Self::Redo => text.keys.about_redo,
            Self::Hint => text.keys.about_hint,
            Self::Review => text.keys.about_review,
            Self::Board => text.plain.about_board,
            Self::New => text.menu.new_game,
            Self::Help => text.keys.about_help,
            Self::Quit => text.keys.about_quit,
        }
    }
}
