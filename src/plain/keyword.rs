//! The words that line mode takes in place of a move.

use strum::{IntoStaticStr, VariantArray};

use crate::game::Variant;
use crate::game::notation::{Named, normalize};
use crate::play::Language;
use crate::text::{Texts, align_columns, tr};

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub(super) enum Keyword {
    Undo,
    Redo,
    Hint,
    Review,
    Analyze,
    Board,
    Grid,
    Copy,
    Draw,
    Resign,
    Accept,
    Decline,
    Easier,
    Harder,
    New,
    Host,
    Join,
    Menu,
    Help,
    Quit,
}

impl Named for Keyword {
    const ALL: &'static [Self] = Self::VARIANTS;

    fn name(self) -> &'static str {
        self.into()
    }
}

impl Keyword {
    /// Takes its name, or any of its other [words](Self::words) in any language.
    pub(super) fn read(typed: &str) -> Option<Self> {
        let typed = normalize(typed);
        let means_new = |text: Texts| {
            [tr!(text, "puzzle-next"), tr!(text, "key-rematch")].contains(&typed.as_str())
        };
        if Language::ALL.iter().any(|language| means_new(language.texts())) {
            return Some(Self::New);
        }
        let is_typed = |keyword: &Self| {
            let mut words =
                Language::ALL.iter().flat_map(|language| keyword.words(language.texts()));
            keyword.name() == typed || words.any(|word| normalize(word) == typed)
        };
        Self::ALL.iter().copied().find(is_typed)
    }

    /// How to play, and what each keyword does.
    pub(super) fn help(variant: Variant, text: Texts) -> String {
        let row = |keyword: &Self| {
            let mut names = vec![normalize(keyword.words(text)[0]), keyword.name().to_owned()];
            names.dedup();
            vec![names.join(" "), keyword.about(text).to_owned()]
        };
        let rows: Vec<_> = Self::ALL.iter().map(row).collect();
        [
            &text.how_to_play(variant),
            text.how_to_move(variant.kind()),
            &align_columns(&rows, 2).join("\n"),
        ]
        .join("\n")
    }

    fn words(self, text: Texts) -> [&'static str; 2] {
        match self {
            Self::Undo => [tr!(text, "key-undo"), tr!(text, "menu-undo")],
            Self::Redo => [tr!(text, "key-redo"), tr!(text, "menu-redo")],
            Self::Hint => [tr!(text, "key-hint"), tr!(text, "menu-hint")],
            Self::Review => [tr!(text, "key-review"), tr!(text, "menu-review")],
            Self::Analyze => [tr!(text, "key-analyze"), "analyse"],
            Self::Board => [tr!(text, "menu-board"); 2],
            Self::Grid => [tr!(text, "plain-grid"); 2],
            Self::Copy => [tr!(text, "key-copy"); 2],
            Self::Draw => [tr!(text, "key-draw"), tr!(text, "menu-offer-a-draw")],
            Self::Resign => [tr!(text, "menu-resign"); 2],
            Self::Accept => [tr!(text, "key-accept"), "yes"],
            Self::Decline => [tr!(text, "key-decline"), "no"],
            Self::Easier => [tr!(text, "puzzle-easier"); 2],
            Self::Harder => [tr!(text, "puzzle-harder"), tr!(text, "key-harder")],
            Self::New => [tr!(text, "key-new"), tr!(text, "menu-new-game")],
            Self::Host => [tr!(text, "key-host"); 2],
            Self::Join => [tr!(text, "key-join"); 2],
            Self::Menu => [tr!(text, "key-menu"), tr!(text, "menu-main-menu")],
            Self::Help => [tr!(text, "key-help"), "?"],
            Self::Quit => [tr!(text, "key-quit"), "q"],
        }
    }

    fn about(self, text: Texts) -> &'static str {
        match self {
            Self::Undo => tr!(text, "key-about-undo"),
            Self::Redo => tr!(text, "key-about-redo"),
            Self::Hint => tr!(text, "key-about-hint"),
            Self::Review => tr!(text, "key-about-review"),
            Self::Analyze => tr!(text, "key-about-analyze"),
            Self::Board => tr!(text, "plain-about-board"),
            Self::Grid => tr!(text, "plain-about-grid"),
            Self::Copy => tr!(text, "plain-about-copy"),
            Self::Draw => tr!(text, "plain-about-draw"),
            Self::Resign => tr!(text, "plain-about-resign"),
            Self::Accept => tr!(text, "plain-about-accept"),
            Self::Decline => tr!(text, "plain-about-decline"),
            Self::Easier => tr!(text, "key-about-easier"),
            Self::Harder => tr!(text, "key-about-harder"),
            Self::New => tr!(text, "menu-new-game"),
            Self::Host => tr!(text, "plain-about-host"),
            Self::Join => tr!(text, "plain-about-join"),
            Self::Menu => tr!(text, "menu-main-menu"),
            Self::Help => tr!(text, "key-about-help"),
            Self::Quit => tr!(text, "key-about-quit"),
        }
    }
}
