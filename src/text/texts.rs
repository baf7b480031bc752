//! Looks messages up in a language's Fluent file, and fills in their arguments.

use std::sync::{Mutex, MutexGuard, OnceLock, PoisonError};

use fluent_bundle::FluentArgs;

use super::arguments::Argument;
use super::chinese::closed_up_around;
use super::language_file::LanguageFile;
use crate::game::notation::Named;
use crate::game::{Mark, Variant};
use crate::play::Language;

/// Translates: gives the message that has this id in `assets/*.ftl`.
///
/// With no arguments it is a `&'static str`, and with any it is a `String`. As in a struct
/// literal, `mark` is short for `mark = mark`.
///
/// ```text
/// tr!(text, "menu-play")
/// tr!(text, "note-can-answer", reply = idea.played, mark)
/// ```
///
/// The tests in `tests/messages.rs` find every call, and check it against every language.
macro_rules! tr {
    ($texts:expr, $id:literal) => {
        $texts.fixed_message($id)
    };
    ($texts:expr, $id:literal, $($name:ident $(= $value:expr)?),+ $(,)?) => {
        $texts.filled_message($id, [$({
            $(let $name = $value;)?
            (stringify!($name), $crate::text::Argument::from($name))
        }),+])
    };
}
pub(crate) use tr;

/// All that a player reads, in one language. [`tr!`] gives one message, and the methods in this
/// folder choose the messages for a hint, a result, an error and so on.
#[derive(Clone, Copy)]
pub(crate) struct Texts {
    file: &'static Mutex<LanguageFile>,
    /// Whether the players are called Black and White, and not X and O.
    has_stones: bool,
}

impl Language {
    pub(crate) fn texts(self) -> Texts {
        const COUNT: usize = Language::ALL.len();
        static FILES: [OnceLock<Mutex<LanguageFile>>; COUNT] = [const { OnceLock::new() }; COUNT];
        let index = Self::ALL.iter().position(|&language| language == self).unwrap_or_default();
        let file = FILES[index].get_or_init(|| Mutex::new(LanguageFile::of(self)));
        Texts { file, has_stones: false }
    }
}

impl Texts {
    /// For a front end that draws this game's board, and so may draw stones.
    pub(crate) fn for_board_of(self, variant: Variant) -> Self {
        Self { has_stones: variant.has_stones(), ..self }
    }

    /// What a player is called.
    pub(crate) fn side(self, mark: Mark) -> &'static str {
        match (self.has_stones, mark) {
            (true, Mark::X) => tr!(self, "side-black"),
            (true, Mark::O) => tr!(self, "side-white"),
            (false, Mark::X) => "X",
            (false, Mark::O) => "O",
        }
    }

    /// For [`tr!`].
    pub(crate) fn fixed_message(self, id: &'static str) -> &'static str {
        self.file().fixed_message(id)
    }

    /// For [`tr!`]. An argument's text is copied as it is, and never read as Fluent.
    pub(crate) fn filled_message<'a>(
        self,
        id: &str,
        arguments: impl IntoIterator<Item = (&'a str, Argument<'a>)>,
    ) -> String {
        let (mut values, mut sides) = (FluentArgs::new(), Vec::new());
        for (name, argument) in arguments {
            match argument {
                Argument::Value(value) => values.set(name, value),
                Argument::Side(mark) => {
                    values.set(name, self.side(mark));
                    sides.push(self.side(mark));
                }
            }
        }
        let message = self.file().format(id, Some(&values));
        sides.into_iter().fold(message, |message, side| closed_up_around(side, message))
    }

    fn file(self) -> MutexGuard<'static, LanguageFile> {
        self.file.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
