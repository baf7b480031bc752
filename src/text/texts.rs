//! Looks messages up in a language's Fluent file, and fills in their arguments.

use std::collections::HashMap;
use std::sync::OnceLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use fluent_syntax::ast::Entry;

use crate::game::notation::Named;
use crate::play::Language;

/// Translates: gives the message that has this id in `assets/*.ftl`.
///
/// With no arguments it is a `&'static str`, and with any it is a `String`. As in a struct
/// literal, `mark` is short for `mark = mark`.
///
/// ```text
/// tr!(text, "menu-play")
/// tr!(text, "coach-blocks", played = hint.best, mark)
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
pub(crate) struct Texts(&'static ParsedFile);

struct ParsedFile {
    bundle: FluentBundle<FluentResource>,
    /// The messages that take no argument, written out once so that callers can borrow them.
    fixed: HashMap<String, String>,
}

impl Language {
    /// A language's file is parsed when it is first asked for.
    pub(crate) fn texts(self) -> Texts {
        const COUNT: usize = Language::ALL.len();
        static FILES: [OnceLock<ParsedFile>; COUNT] = [const { OnceLock::new() }; COUNT];
        let index = Self::ALL.iter().position(|&language| language == self).unwrap_or_default();
        Texts(FILES[index].get_or_init(|| ParsedFile::of(self)))
    }
}

impl Texts {
    /// For [`tr!`]. A missing message shows as its id.
    pub(crate) fn fixed_message(self, id: &'static str) -> &'static str {
        self.0.fixed.get(id).map_or(id, String::as_str)
    }

    /// For [`tr!`]. An argument's text is copied as it is, and never read as Fluent.
    pub(crate) fn filled_message<'a>(
        self,
        id: &str,
        arguments: impl IntoIterator<Item = (&'a str, FluentValue<'a>)>,
    ) -> String {
        let bundle = &self.0.bundle;
        let Some(pattern) = bundle.get_message(id).and_then(|message| message.value()) else {
            return id.to_owned();
        };
        let arguments = FluentArgs::from_iter(arguments);
        bundle.format_pattern(pattern, Some(&arguments), &mut Vec::new()).into_owned()
    }
}

impl ParsedFile {
    /// Tests find the mistakes in a file, so this keeps whatever it can read.
    fn of(language: Language) -> Self {
        let resource = FluentResource::try_new(language.fluent_source().to_owned())
            .unwrap_or_else(|(readable, _errors)| readable);
        let ids: Vec<String> = resource
            .entries()
            .filter_map(|entry| match entry {
                Entry::Message(message) => Some(message.id.name.to_owned()),
                _ => None,
            })
            .collect();

        let mut bundle =
            FluentBundle::new_concurrent(language.name().parse().into_iter().collect());
        // Fluent would put invisible direction marks around each argument, which terminals show.
        bundle.set_use_isolating(false);
        let _ = bundle.add_function("LOWERCASE", lowercase);
        bundle.add_resource_overriding(resource);

        let write_out = |id: String| {
            let mut missing_arguments = Vec::new();
            let pattern = bundle.get_message(&id)?.value()?;
            let text = bundle.format_pattern(pattern, None, &mut missing_arguments).into_owned();
            missing_arguments.is_empty().then_some((id, text))
        };
        Self { fixed: ids.into_iter().filter_map(write_out).collect(), bundle }
    }
}

/// For a name in the middle of a sentence.
fn lowercase<'a>(positional: &[FluentValue<'a>], _named: &FluentArgs) -> FluentValue<'a> {
    match positional {
        [FluentValue::String(text)] => text.to_lowercase().into(),
        _ => FluentValue::Error,
    }
}
