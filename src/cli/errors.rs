//! Says what is wrong with the arguments. clap's own wording would be in English whatever the language.

use std::error::Error;
use std::path::Path;

use clap::CommandFactory;
use clap::error::{ContextKind, ErrorKind};

use super::arguments::Arguments;
use super::values::Expected;
use crate::game::Variant;
use crate::game::notation::BadMove;
use crate::text::{Texts, quoted, tr};

/// A mistake in what the user gave, for which the program exits with status 2.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub(super) struct WrongArgument(pub(super) String);

impl WrongArgument {
    pub(super) fn value(flag: &str, given: &str, allowed: &str, text: Texts) -> Self {
        Self(tr!(text, "refused-argument", flag, given = quoted(given), allowed))
    }

    pub(super) fn from_clap(error: &clap::Error, text: Texts) -> Self {
        if let Some(expected) = error.source().and_then(|source| source.downcast_ref()) {
            // clap writes a flag with its placeholder, as in `--board <SIZE>`.
            let argument = detail(error, ContextKind::InvalidArg).unwrap_or_default();
            let flag = argument.split(' ').next().unwrap_or_default();
            let given = detail(error, ContextKind::InvalidValue).unwrap_or_default();
            return unexpected_value(flag, &given, expected, text);
        }
        let sentences = [cause(error, text)].into_iter().chain(advice(error, text));
        Self(format!("{}\n{}", text.prose(sentences), tr!(text, "usage-see-help")))
    }
}

fn unexpected_value(flag: &str, given: &str, expected: &Expected, text: Texts) -> WrongArgument {
    let allowed = match expected {
        Expected::OneOf(names) => &text.list(names),
        Expected::Board => tr!(text, "refused-boards"),
        Expected::Run => tr!(text, "refused-any-runs"),
        Expected::Seconds => tr!(text, "refused-times"),
        Expected::Clock => tr!(text, "refused-clocks"),
        Expected::Name => tr!(text, "refused-names"),
        Expected::Address => tr!(text, "refused-addresses"),
        Expected::Seed => tr!(text, "refused-seeds"),
        Expected::Threads => tr!(text, "refused-threads"),
        Expected::PuzzleLength => tr!(text, "refused-puzzle-lengths"),
        Expected::Charset => tr!(text, "refused-charsets"),
        Expected::Cells(refusal) => {
            let cause = match refusal {
                // The board is not known yet, but no board has such a cell.
                BadMove::Unreadable(typed) | BadMove::NoSuchCell(typed) => {
                    tr!(text, "refused-not-a-cell", typed = quoted(typed))
                }
                other => text.bad_move(Variant::DEFAULT, other),
            };
            return WrongArgument(format!("{flag}: {cause}"));
        }
    };
    WrongArgument::value(flag, given, allowed, text)
}

fn cause(error: &clap::Error, text: Texts) -> String {
    let argument = detail(error, ContextKind::InvalidArg).unwrap_or_default();
    match (error.kind(), detail(error, ContextKind::InvalidValue)) {
        (ErrorKind::UnknownArgument, _) => tr!(text, "usage-unknown", typed = quoted(&argument)),
        (ErrorKind::InvalidSubcommand, _) => {
            let typed = detail(error, ContextKind::InvalidSubcommand).unwrap_or_default();
            tr!(text, "usage-unknown-command", typed = quoted(&typed))
        }
        (ErrorKind::InvalidValue | ErrorKind::TooManyValues, Some(typed)) => {
            tr!(text, "usage-wrong-value", argument, typed = quoted(&typed))
        }
        (ErrorKind::InvalidValue, None) => tr!(text, "usage-missing-value", argument),
        (ErrorKind::MissingRequiredArgument, _) => tr!(text, "usage-missing-argument", argument),
        (ErrorKind::ArgumentConflict, _) => match detail(error, ContextKind::PriorArg) {
            Some(other) if other == argument => tr!(text, "usage-repeated", argument),
            Some(other) => tr!(text, "usage-conflict", argument, other),
            None => tr!(text, "usage-unreadable").to_owned(),
        },
        (ErrorKind::InvalidUtf8, _) => tr!(text, "usage-not-utf8").to_owned(),
        _ => tr!(text, "usage-unreadable").to_owned(),
    }
}

fn advice(error: &clap::Error, text: Texts) -> Option<String> {
    let argument = detail(error, ContextKind::InvalidArg).unwrap_or_default();
    let commands = commands_that_take(&argument);
    if error.kind() == ErrorKind::UnknownArgument && !commands.is_empty() {
        return Some(tr!(text, "usage-goes-after", commands = text.list(&commands)));
    }
    let as_command = detail(error, ContextKind::InvalidSubcommand);
    if as_command.is_some_and(|typed| Path::new(&typed).is_file()) {
        return Some(tr!(text, "usage-file-needs-a-command").to_owned());
    }
    let similar =
        [ContextKind::SuggestedArg, ContextKind::SuggestedSubcommand, ContextKind::ValidValue];
    if let Some(names) = similar.into_iter().find_map(|kind| detail(error, kind)) {
        return Some(tr!(text, "usage-suggestion", names));
    }
    // clap has a tip for an unknown flag where a file's name could stand.
    let may_be_a_file = argument.starts_with('-') && error.get(ContextKind::Suggested).is_some();
    may_be_a_file.then(|| tr!(text, "usage-file-after-dashes").to_owned())
}

fn commands_that_take(flag: &str) -> Vec<String> {
    let Some(name) = flag.strip_prefix("--") else { return Vec::new() };
    Arguments::command()
        .get_subcommands()
        .filter(|command| command.get_arguments().any(|known| known.get_long() == Some(name)))
        .map(|command| command.get_name().to_owned())
        .collect()
}

fn detail(error: &clap::Error, kind: ContextKind) -> Option<String> {
    error.get(kind).map(ToString::to_string).filter(|detail| !detail.is_empty())
}
