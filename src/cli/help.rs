//! Gives the commands and flags of `arguments` their help, from the language's file.

use clap::{Arg, Command, CommandFactory};

use super::arguments::{Arguments, DISPLAY, GAME_OPTIONS};
use crate::text::{Texts, tr};

/// The parser, ready to print `--help` in this language.
pub(super) fn parser(text: Texts) -> Command {
    let about = format!("{}\n\n{}", tr!(text, "help-about"), tr!(text, "help-about-menu"));
    let mut program = Arguments::command().long_about(about).after_help(tr!(text, "help-examples"));
    // Building adds clap's own `--help`, `--version` and `help`, which need translating too.
    program.build();
    laid_out(described(program, text), text)
}

/// Gives a line to this command, to those under it, and to all their flags.
pub(super) fn described(command: Command, text: Texts) -> Command {
    let name = command.get_name().to_owned();
    command
        .about(about_command(&name, text))
        .mut_args(|flag| {
            let help = about_flag(flag.get_id().as_str(), &name, text);
            flag.help(help).long_help(None)
        })
        .mut_subcommands(|subcommand| described(subcommand, text))
}

/// Replaces the words that clap would put around those lines.
fn laid_out(command: Command, text: Texts) -> Command {
    let style = command.get_styles().get_usage();
    let usage = format!("{style}{}{style:#}", tr!(text, "help-heading-usage"));
    command
        .help_template(format!("{{about}}\n\n{usage}{{usage}}\n\n{{all-args}}{{after-help}}"))
        .subcommand_help_heading(tr!(text, "help-heading-commands"))
        .mut_args(|flag| with_choices(with_heading(flag, text), text))
        .mut_subcommands(|subcommand| laid_out(subcommand, text))
}

fn with_heading(flag: Arg, text: Texts) -> Arg {
    let heading = match flag.get_help_heading() {
        Some(GAME_OPTIONS) => tr!(text, "help-heading-game"),
        Some(DISPLAY) => tr!(text, "help-heading-display"),
        _ if flag.is_positional() => tr!(text, "help-heading-arguments"),
        _ => tr!(text, "help-heading-options"),
    };
    flag.help_heading(heading)
}

/// The names come from the flag's parser, so a new game or level is listed with no change here.
fn with_choices(flag: Arg, text: Texts) -> Arg {
    let choices = flag.get_possible_values();
    let names: Vec<&str> = choices.iter().map(|choice| choice.get_name()).collect();
    let Some(help) = flag.get_help().filter(|_| !names.is_empty()) else { return flag };
    let choices = tr!(text, "help-choices", names = text.list(&names));
    let (short, long) = (format!("{help} {choices}"), format!("{help}\n{choices}"));
    flag.help(short).long_help(long).hide_possible_values(true)
}

fn about_command(name: &str, text: Texts) -> Option<&'static str> {
    Some(match name {
        "tictactoe" => tr!(text, "help-about"),
        "host" => tr!(text, "help-command-host"),
        "join" => tr!(text, "help-command-join"),
        "solve" => tr!(text, "help-command-solve"),
        "review" => tr!(text, "help-command-review"),
        "analyze" => tr!(text, "help-command-analyze"),
        "puzzle" => tr!(text, "help-command-puzzle"),
        "export" => tr!(text, "help-command-export"),
        "history" => tr!(text, "help-command-history"),
        "scores" => tr!(text, "help-command-scores"),
        "gomocup" => tr!(text, "help-command-gomocup"),
        "completions" => tr!(text, "help-command-completions"),
        "help" => tr!(text, "help-command-help"),
        _ => return None,
    })
}

/// `field` is the flag's name in `arguments`.
fn about_flag(field: &str, command: &str, text: Texts) -> Option<&'static str> {
    Some(match (field, command) {
        ("game", _) => tr!(text, "help-flag-game"),
        ("board", _) => tr!(text, "help-flag-board"),
        ("connect", "gomocup") => tr!(text, "help-flag-connect-in-gomocup"),
        ("connect", _) => tr!(text, "help-flag-connect"),
        ("rule", _) => tr!(text, "help-flag-rule"),
        ("x", _) => tr!(text, "help-flag-x"),
        ("o", _) => tr!(text, "help-flag-o"),
        ("to_move", _) => tr!(text, "help-flag-to-move"),
        ("moves", _) => tr!(text, "help-flag-moves"),
        ("file", _) => tr!(text, "help-flag-file"),
        ("encoding", _) => tr!(text, "help-flag-encoding"),
        ("opponent", _) => tr!(text, "help-flag-opponent"),
        ("first", "host") => tr!(text, "help-flag-first-in-host"),
        ("first", _) => tr!(text, "help-flag-first"),
        ("opening", _) => tr!(text, "help-flag-opening"),
        ("clock", _) => tr!(text, "help-flag-clock"),
        ("name", _) => tr!(text, "help-flag-name"),
        ("friend", _) => tr!(text, "help-flag-friend"),
        ("listen", _) => tr!(text, "help-flag-listen"),
        ("invitation", _) => tr!(text, "help-flag-invitation"),
        ("level", _) => tr!(text, "help-flag-level"),
        ("seed", "puzzle") => tr!(text, "help-flag-seed-in-puzzle"),
        ("seed", "gomocup") => tr!(text, "help-flag-seed-in-gomocup"),
        ("seed", _) => tr!(text, "help-flag-seed"),
        ("time", "analyze") => tr!(text, "help-flag-time-in-analyze"),
        ("time", "solve") => tr!(text, "help-flag-time-in-solve"),
        ("time", "review") => tr!(text, "help-flag-time-in-review"),
        ("time", _) => tr!(text, "help-flag-time"),
        ("threads", _) => tr!(text, "help-flag-threads"),
        ("resume", _) => tr!(text, "help-flag-resume"),
        ("by", _) => tr!(text, "help-flag-by"),
        ("each", _) => tr!(text, "help-flag-each"),
        ("win_in", _) => tr!(text, "help-flag-win-in"),
        ("today", _) => tr!(text, "help-flag-today"),
        ("from_games", _) => tr!(text, "help-flag-from-games"),
        ("to", _) => tr!(text, "help-flag-to"),
        ("json", "puzzle") => tr!(text, "help-flag-json-in-puzzle"),
        ("json", _) => tr!(text, "help-flag-json"),
        ("plain", _) => tr!(text, "help-flag-plain"),
        ("ascii", _) => tr!(text, "help-flag-ascii"),
        ("still", _) => tr!(text, "help-flag-still"),
        ("lang", _) => tr!(text, "help-flag-lang"),
        ("shell", _) => tr!(text, "help-flag-shell"),
        ("help", _) => tr!(text, "help-flag-help"),
        ("version", _) => tr!(text, "help-flag-version"),
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::notation::Named;
    use crate::play::Language;

    #[test]
    fn every_command_and_flag_has_help_that_lists_its_choices() {
        for language in Language::ALL {
            let program = parser(language.texts());
            for command in program.get_subcommands().chain([&program]) {
                assert!(command.get_about().is_some(), "{command} has no help");
                for flag in command.get_arguments() {
                    let Some(help) = flag.get_help() else { panic!("{flag} has no help") };
                    for choice in flag.get_possible_values() {
                        assert!(help.to_string().contains(choice.get_name()), "{help}");
                    }
                }
            }
        }
    }
}
