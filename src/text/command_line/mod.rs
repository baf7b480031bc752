//! `--help` in languages other than English.

mod zh_hans;
mod zh_hant;

use crate::game::notation::Named;
use crate::play::Language;

type Phrase = &'static str;

impl Language {
    pub(crate) fn command_line(self) -> Option<&'static CommandLinePhrases> {
        match self.name() {
            "zh-Hans" => Some(&zh_hans::COMMAND_LINE),
            "zh-Hant" => Some(&zh_hant::COMMAND_LINE),
            _ => None,
        }
    }
}

/// `--help`, and the errors of the command line's parser.
pub(crate) struct CommandLinePhrases {
    /// In clap's syntax.
    pub(crate) template: Phrase,
    pub(crate) commands: Phrase,
    /// Takes the English heading, and whether the argument is positional.
    pub(crate) heading: fn(Option<&str>, bool) -> Phrase,
    pub(crate) command: fn(&str) -> Phrase,
    /// Takes the names of the command and of the argument.
    pub(crate) argument: fn(&str, &str) -> Phrase,
    pub(crate) examples: Phrase,
    pub(crate) unknown: fn(&str) -> String,
    pub(crate) wrong_value: fn(&str, &str) -> String,
    pub(crate) missing: fn(&str) -> String,
    pub(crate) repeated: fn(&str) -> String,
    pub(crate) conflict: fn(&str, &str) -> String,
    pub(crate) before_a_command: Phrase,
    pub(crate) unreadable: Phrase,
    pub(crate) suggestion: fn(&str) -> String,
    pub(crate) see_help: Phrase,
}
