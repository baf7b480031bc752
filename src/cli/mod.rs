//! The command line: reads the arguments, and starts the part of the program that they ask for.

mod arguments;
mod completions;
mod export;
mod json;
mod locale;
mod play;
mod progress;
mod puzzle;
mod review;
mod saved;
mod solve;
mod source;
mod translation;
mod values;

use std::ffi::OsString;
use std::io::{self, Write};
use std::process::ExitCode;

use clap::CommandFactory;

use crate::engine::Level;
use crate::game::Rules;
use crate::game::notation::Named;
use crate::gomocup::{self, Brain};
use crate::play::{Language, Settings};
use crate::store::{Store, Warning};
use crate::text::escaped;
use arguments::{Arguments, Command, GomocupOptions};
use values::{Reader, WrongArgument};

/// Runs the `tictactoe` program with these arguments, of which the first is the program's name.
///
/// The status is 0 for success, 1 for a failure and 2 for a wrong argument. The signal handlers
/// that it sets stay in place, so the process should end when it returns.
///
/// ```
/// use std::process::ExitCode;
///
/// assert_eq!(tictactoe::run(["tictactoe", "--version"]), ExitCode::SUCCESS);
/// ```
pub fn run(arguments: impl IntoIterator<Item = impl Into<OsString>>) -> ExitCode {
    let arguments: Vec<OsString> = arguments.into_iter().map(Into::into).collect();
    let outcome = match Arguments::read(arguments.clone()) {
        Ok(arguments) => dispatch(arguments),
        Err(error) => explain(error, &arguments),
    };
    let Err(error) = outcome else { return ExitCode::SUCCESS };
    if error
        .downcast_ref::<io::Error>()
        .is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe)
    {
        return ExitCode::SUCCESS;
    }
    let lines: Vec<String> = format!("{error:#}").lines().map(escaped).collect();
    let _ = writeln!(io::stderr(), "tictactoe: {}", lines.join("\n"));
    ExitCode::from(if error.is::<WrongArgument>() { 2 } else { 1 })
}

/// Prints the help or the version, or gives the parser's error, in the player's language.
fn explain(error: clap::Error, arguments: &[OsString]) -> anyhow::Result<()> {
    let language = translation::language_flag(arguments).and_then(Language::from_name);
    let language = language.unwrap_or_else(|| usual_language(&Store::of_this_user().settings()));
    match (language.command_line(), error.use_stderr()) {
        (None, true) => Err(WrongArgument::from(error).into()),
        (None, false) => Ok(error.print()?),
        (Some(text), true) => Err(WrongArgument(translation::error(&error, text)).into()),
        (Some(text), false) => {
            let again =
                translation::translated(Arguments::command(), text).try_get_matches_from(arguments);
            Ok(again.err().unwrap_or(error).print()?)
        }
    }
}

fn usual_language(settings: &Result<Settings, Warning>) -> Language {
    if locale::has_other_encoding() {
        return Language::ENGLISH;
    }
    settings.as_ref().ok().and_then(|settings| settings.language).unwrap_or_else(locale::language)
}

fn dispatch(arguments: Arguments) -> anyhow::Result<()> {
    let store = Store::of_this_user();
    let settings = store.settings();
    let usual = usual_language(&settings);
    let language = Reader(usual.texts()).choice("--lang", &arguments.lang)?.unwrap_or(usual);
    let text = language.texts();
    let out = &mut io::stdout();
    match arguments.command {
        None => play::run(&arguments.play, store, settings, language),
        Some(Command::Solve(options)) => solve::print(&options, text, out),
        Some(Command::Review(options)) => review::print(&options, &store, text, out),
        Some(Command::Analyze(options)) => play::analyze(&options, store, settings, language),
        Some(Command::Puzzle(options)) if options.json => {
            puzzle::print(&options, &store, text, out)
        }
        Some(Command::Puzzle(options)) => play::puzzle(&options, store, settings, language),
        Some(Command::Export(options)) => export::print(&options, &store, text, out),
        Some(Command::History { json }) => Ok(saved::print_history(&store, text, json, out)?),
        Some(Command::Gomocup(options)) => {
            Ok(gomocup::run(brain(&options, Reader(text))?, io::BufReader::new(io::stdin()), out)?)
        }
        Some(Command::Scores { json }) => Ok(saved::print_scores(&store, text, json, out)?),
        Some(Command::Completions { shell }) => Ok(completions::print(shell, out)?),
    }
}

fn brain(options: &GomocupOptions, read: Reader) -> anyhow::Result<Brain> {
    let level = read.choice("--level", &options.level)?.unwrap_or(Level::Best);
    // The manager names the board later, so any run that fits the largest will do for now.
    let run = read.with_run(Rules::usual(20, 20)?, &options.connect)?.run();
    Ok(Brain::new(level, run, read.seed(&options.seed)?, options.seed.is_some()))
}
