//! Puts `--help` and the parser's errors into the player's language. English needs none of this:
//! its help is the comments in `arguments`, and its errors are clap's own.

use std::ffi::OsString;

use clap::error::{ContextKind, ErrorKind};
use clap::{Arg, Command};

use crate::text::{CommandLinePhrases, quoted};

/// The value of `--lang`, found without the parser, which has stopped before reaching it.
pub(super) fn language_flag(arguments: &[OsString]) -> Option<&str> {
    let words: Vec<&str> = arguments.iter().filter_map(|word| word.to_str()).collect();
    let after_flag = words.windows(2).find(|pair| pair[0] == "--lang").map(|pair| pair[1]);
    after_flag.or_else(|| words.iter().find_map(|word| word.strip_prefix("--lang=")))
}

pub(super) fn translated(mut command: Command, text: &CommandLinePhrases) -> Command {
    // Building adds clap's own `--help`, `--version` and `help`, which need translating too.
    command.build();
    translate(command, text).after_help(text.examples)
}

fn translate(command: Command, text: &CommandLinePhrases) -> Command {
    let name = command.get_name().to_owned();
    let argument = |argument: Arg| {
        let heading = (text.heading)(argument.get_help_heading(), argument.is_positional());
        let help = (text.argument)(&name, argument.get_id().as_str());
        let has_choices = argument.get_action().takes_values();
        argument.help(help).long_help(None).help_heading(heading).hide_possible_values(has_choices)
    };
    command
        .about((text.command)(&name))
        .long_about(None)
        .help_template(text.template)
        .subcommand_help_heading(text.commands)
        .mut_args(argument)
        .mut_subcommands(|subcommand| translate(subcommand, text))
}

pub(super) fn error(error: &clap::Error, text: &CommandLinePhrases) -> String {
    let part = |kind| error.get(kind).map(ToString::to_string).filter(|part| !part.is_empty());
    let (argument, prior) =
        (part(ContextKind::InvalidArg).unwrap_or_default(), part(ContextKind::PriorArg));
    let cause = match (error.kind(), part(ContextKind::InvalidValue)) {
        (ErrorKind::UnknownArgument, _) => (text.unknown)(&quoted(&argument)),
        (ErrorKind::InvalidSubcommand, _) => {
            (text.unknown)(&quoted(&part(ContextKind::InvalidSubcommand).unwrap_or_default()))
        }
        (ErrorKind::InvalidValue | ErrorKind::TooManyValues, Some(value)) => {
            (text.wrong_value)(&argument, &quoted(&value))
        }
        (ErrorKind::InvalidValue | ErrorKind::MissingRequiredArgument, _) => {
            (text.missing)(&argument)
        }
        (ErrorKind::ArgumentConflict, _) => match prior {
            Some(prior) if prior == argument => (text.repeated)(&argument),
            Some(prior) => (text.conflict)(&argument, &prior),
            None => text.before_a_command.to_owned(),
        },
        _ => text.unreadable.to_owned(),
    };
    let suggestions =
        [ContextKind::SuggestedArg, ContextKind::SuggestedSubcommand, ContextKind::ValidValue];
    let suggestion = suggestions.into_iter().find_map(part).map(|names| (text.suggestion)(&names));
    format!("{cause}{}\n{}", suggestion.unwrap_or_default(), text.see_help)
}

#[cfg(test)]
mod tests {
    use clap::CommandFactory;

    use super::*;
    use crate::cli::arguments::Arguments;
    use crate::game::notation::Named;
    use crate::play::Language;

    #[test]
    fn every_command_and_argument_is_translated_with_all_its_choices() {
        for text in Language::ALL.iter().filter_map(|language| language.command_line()) {
            let program = translated(Arguments::command(), text);
            for command in program.get_subcommands().chain([&program]) {
                assert!(!command.get_about().unwrap().to_string().is_empty(), "{command}");
                for argument in command.get_arguments() {
                    let help = argument.get_help().unwrap().to_string();
                    assert!(!help.is_empty(), "{}", argument.get_id());
                    let choices = argument.get_possible_values();
                    assert!(
                        choices.iter().all(|choice| help.contains(choice.get_name())),
                        "{help}"
                    );
                }
            }
        }
    }
}
