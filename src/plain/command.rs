//! The words that line mode takes in place of a move.

use crate::game::notation::{Named, fold};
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
    /// Takes its name, the word that the full screen has for it in this language, or `?` or `q`.
    pub(super) fn read(typed: &str, text: &Text) -> Option<Self> {
        let (keys, menu) = (&text.keys, &text.menu);
        let words = [
            (Self::Undo, [keys.undo, menu.undo]),
            (Self::Redo, [keys.redo, menu.redo]),
            (Self::Hint, [keys.hint, menu.hint]),
            (Self::Review, [keys.review, menu.review]),
            (Self::Board, [menu.board; 2]),
            (Self::New, [keys.new, menu.new_game]),
            (Self::Help, [keys.help, "?"]),
            (Self::Quit, [keys.quit, "q"]),
        ];
        let folded = fold(typed);
        let found = words.into_iter().find(|(_, words)| words.map(fold).contains(&folded));
        Self::from_name(typed).or(found.map(|(command, _)| command))
    }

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
