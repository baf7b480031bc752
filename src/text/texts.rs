//! Looks messages up in a language's Fluent file, and fills in their arguments.

use std::sync::{Mutex, MutexGuard, OnceLock, PoisonError};

use fluent_bundle::{FluentArgs, FluentValue};

use super::language_file::LanguageFile;
use crate::game::notation::Named;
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
            (stringify!($name), fluent_bundle::FluentValue::from($name))
        }),+])
    };
}
pub(crate) use tr;

/// All that a player reads, in one language. [`tr!`] gives one message, and the methods in this
/// folder choose the messages for a hint, a result, an error and so on.
#[derive(Clone, Copy)]
pub(crate) struct Texts(&'static Mutex<LanguageFile>);

impl Language {
    pub(crate) fn texts(self) -> Texts {
        const COUNT: usize = Language::ALL.len();
        static FILES: [OnceLock<Mutex<LanguageFile>>; COUNT] = [const { OnceLock::new() }; COUNT];
        let index = Self::ALL.iter().position(|&language| language == self).unwrap_or_default();
        Texts(FILES[index].get_or_init(|| Mutex::new(LanguageFile::of(self))))
    }
}

impl Texts {
    /// For [`tr!`].
    pub(crate) fn fixed_message(self, id: &'static str) -> &'static str {
        self.file().fixed_message(id)
    }

    /// For [`tr!`]. An argument's text is copied as it is, and never read as Fluent.
    pub(crate) fn filled_message<'a>(
        self,
        id: &str,
        arguments: impl IntoIterator<Item = (&'a str, FluentValue<'a>)>,
    ) -> String {
        let arguments = FluentArgs::from_iter(arguments);
        self.file().format(id, Some(&arguments))
    }

    fn file(self) -> MutexGuard<'static, LanguageFile> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
