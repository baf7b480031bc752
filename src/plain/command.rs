//! The words that line mode takes in place of a move.

use strum::{IntoStaticStr, VariantArray};

use crate::game::Variant;
use crate::game::notation::{Named, normalize};
use crate::play::Language;
use crate::text::{Phrases, align_columns};

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub(super) enum Command {
    Undo,
    Redo,
    Hint,
    Review,
    Analyze,
    Board,
    New,
    Menu,
    Help,
    Quit,
}

impl Named for Command {
    const ALL: &'static [Self] = Self::VARIANTS;

    fn name(self) -> &'static str {
        self.into()
    }
}

impl Command {
    /// Takes its name, `?` or `q`, or the word that the full screen has for it in any language.
    pub(super) fn read(typed: &str) -> Option<Self> {
        let typed = normalize(typed);
        let is_next = |language: &Language| language.phrases().puzzles.next == typed;
        if Language::ALL.iter().any(is_next) {
            return Some(Self::New);
        }
        let is_typed = |command: &Self| {
            let mut words =
                Language::ALL.iter().flat_map(|language| command.words(language.phrases()));
            command.name() == typed || words.any(|word| normalize(word) == typed)
        };
        Self::ALL.iter().copied().find(is_typed)
    }

    /// How to play, and what each command does.
    pub(super) fn help(variant: Variant, text: &Phrases) -> String {
        let row = |command: &Self| {
            let mut names = vec![normalize(command.words(text)[0]), command.name().to_owned()];
            names.dedup();
            vec![names.join(" "), command.about(text).to_owned()]
        };
        let rows: Vec<_> = Self::ALL.iter().map(row).collect();
        [
            &text.how_to_play(variant),
            text.how_to_move(variant.kind()),
            &align_columns(&rows, 2).join("\n"),
        ]
        .join("\n")
    }

    fn words(self, text: &Phrases) -> [&'static str; 2] {
        let (keys, menu) = (&text.keys, &text.menu);
        match self {
            Self::Undo => [keys.undo, menu.undo],
            Self::Redo => [keys.redo, menu.redo],
            Self::Hint => [keys.hint, menu.hint],
            Self::Review => [keys.review, menu.review],
            Self::Analyze => [text.lessons.analyze, "analyse"],
            Self::Board => [menu.board; 2],
            Self::New => [keys.new, menu.new_game],
            Self::Menu => [keys.menu, menu.main_menu],
            Self::Help => [keys.help, "?"],
            Self::Quit => [keys.quit, "q"],
        }
    }

    fn about(self, text: &Phrases) -> &'static str {
        match self {
            Self::Undo => text.keys.about_undo,
            Self::Redo => text.keys.about_redo,
            Self::Hint => text.keys.about_hint,
            Self::Review => text.keys.about_review,
            Self::Analyze => text.lessons.about_analyze,
            Self::Board => text.plain.about_board,
            Self::New => text.menu.new_game,
            Self::Menu => text.menu.main_menu,
            Self::Help => text.keys.about_help,
            Self::Quit => text.keys.about_quit,
        }
    }
}
