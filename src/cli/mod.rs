//! The command line: reads the arguments, and starts the part of the program that they ask for.

mod arguments;
mod completions;
mod errors;
mod export;
mod help;
mod json;
mod locale;
mod play;
mod position;
mod progress;
mod puzzle;
mod review;
mod saved;
mod solve;
mod source;
mod values;

use std::ffi::OsString;
use std::hash::{BuildHasher, RandomState};
use std::io::{self, Write};
use std::path::Path;
use std::process::ExitCode;

use clap::Parser;

use crate::engine::Level;
use crate::game::Rules;
use crate::game::notation::Named;
use crate::gomocup::{self, Brain};
use crate::play::{Language, Settings};
use crate::store::{Store, Warning};
use crate::text::{Texts, escaped, tr};
use arguments::{Arguments, CliCommand, GomocupOptions, PlayOptions};
use errors::WrongArgument;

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
    let mut arguments: Vec<OsString> = arguments.into_iter().map(Into::into).collect();
    if is_started_as_a_brain(&arguments) {
        arguments.push("gomocup".into());
    }
    let outcome = match Arguments::try_parse_from(&arguments) {
        Ok(arguments) => dispatch(arguments),
        Err(stop) => explain(stop, &arguments),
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

/// A Gomocup manager passes no arguments, and knows a brain by its name.
fn is_started_as_a_brain(arguments: &[OsString]) -> bool {
    let [program] = arguments else { return false };
    let name = Path::new(program).file_name().unwrap_or_default();
    name.to_string_lossy().to_lowercase().starts_with("pbrain-")
}

/// clap stops at a mistake, and also at `--help` and `--version`. Each is answered in the player's
/// language.
fn explain(stop: clap::Error, arguments: &[OsString]) -> anyhow::Result<()> {
    let language = language_flag(arguments).and_then(Language::from_name);
    let language = language.unwrap_or_else(|| usual_language(&Store::of_this_user().settings()));
    if stop.use_stderr() {
        return Err(WrongArgument::from_clap(&stop, language.texts()).into());
    }
    // Parsing again finds which command's help is wanted, this time with its texts.
    let with_texts = help::parser(language.texts()).try_get_matches_from(arguments).err();
    Ok(with_texts.unwrap_or(stop).print()?)
}

/// The value of `--lang`, found without the parser, which may have stopped before reaching it.
fn language_flag(arguments: &[OsString]) -> Option<&str> {
    let words: Vec<&str> = arguments.iter().filter_map(|word| word.to_str()).collect();
    let after_flag = words.windows(2).find(|pair| pair[0] == "--lang").map(|pair| pair[1]);
    after_flag.or_else(|| words.iter().find_map(|word| word.strip_prefix("--lang=")))
}

fn usual_language(settings: &Result<Settings, Warning>) -> Language {
    if locale::has_other_encoding() {
        return Language::ENGLISH;
    }
    settings.as_ref().ok().and_then(|settings| settings.language).unwrap_or_else(locale::language)
}

fn dispatch(mut arguments: Arguments) -> anyhow::Result<()> {
    let store = Store::of_this_user();
    let settings = store.settings();
    let language = arguments.lang.unwrap_or_else(|| usual_language(&settings));
    let text = language.texts();
    if let Some(command) = &mut arguments.command {
        // Someone who always needs `--plain` or `--ascii` may have it in an alias, before any command.
        let display = arguments.play.display;
        if arguments.play != (PlayOptions { display, ..PlayOptions::default() }) {
            return Err(WrongArgument(tr!(text, "usage-before-a-command").to_owned()).into());
        }
        if let Some(its_own) = command.display_mut() {
            its_own.add(display);
        }
    }
    let out = &mut io::stdout();
    match arguments.command {
        None => play::run(&arguments.play, store, settings, language),
        Some(CliCommand::Host(options)) => play::host(options, store, settings, language),
        Some(CliCommand::Join(options)) => play::join(options, store, settings, language),
        Some(CliCommand::Solve(options)) => solve::print(&options, text, out),
        Some(CliCommand::Review(options)) => review::print(&options, &store, text, out),
        Some(CliCommand::Analyze(options)) => play::analyze(&options, store, settings, language),
        Some(CliCommand::Puzzle(options)) if options.json => {
            puzzle::print(&options, &store, text, out)
        }
        Some(CliCommand::Puzzle(options)) => play::puzzle(&options, store, settings, language),
        Some(CliCommand::Export(options)) => export::print(&options, &store, text, out),
        Some(CliCommand::History(options)) => {
            Ok(saved::print_history(&options, &store, text, out)?)
        }
        Some(CliCommand::Gomocup(options)) => {
            Ok(gomocup::run(brain(&options, text)?, io::BufReader::new(io::stdin()), out)?)
        }
        Some(CliCommand::Scores(options)) => Ok(saved::print_scores(&options, &store, text, out)?),
        Some(CliCommand::Completions { shell }) => Ok(completions::print(shell, out)?),
    }
}

fn brain(options: &GomocupOptions, text: Texts) -> anyhow::Result<Brain> {
    // The manager names the board later, so any run that fits the largest will do for now.
    let largest = Rules::usual(20, 20)?;
    position::check_run(options.connect, largest, text)?;
    let level = options.level.unwrap_or(Level::Best);
    let run = options.connect.unwrap_or(largest.run());
    Ok(Brain::new(level, run, options.seed.unwrap_or_else(fresh_seed), options.seed.is_some()))
}

/// The standard library seeds its hash tables from the system, which is chance enough for a game.
fn fresh_seed() -> u64 {
    RandomState::new().hash_one(())
}
