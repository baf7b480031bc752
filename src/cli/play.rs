//! Starts a game, in the front end that suits the terminal.

use std::io::{self, IsTerminal, Write};

use super::arguments::PlayOptions;
use super::values::{Reader, WrongArgument};
use crate::play::{Launch, Opening, Pace, Setup};
use crate::store::{Library, Settings};
use crate::text::{Language, Warning};
use crate::{plain, tui};

pub(super) fn run(
    options: &PlayOptions,
    library: Library,
    settings: Result<Settings, Warning>,
    language: Language,
) -> anyhow::Result<()> {
    let text = language.text();
    let saved = settings.clone().unwrap_or_default();
    let launch = launch(options, saved.setup, Reader(text))?;
    if !options.plain && has_full_screen() {
        return Ok(tui::run(launch, library, settings, language, options.ascii || saved.ascii)?);
    }
    if let Err(warning) = settings {
        writeln!(io::stderr(), "{}", text.warning(&warning))?;
    }
    Ok(plain::run(launch, library, text, &mut io::stdin().lock(), &mut io::stdout())?)
}

fn launch(options: &PlayOptions, remembered: Setup, read: Reader) -> Result<Launch, WrongArgument> {
    let seed = read.seed(&options.seed)?;
    let (opening, setup) = if options.resume {
        (Opening::LatestUnfinished, remembered)
    } else if options.has_game_option() {
        let game = read.position(&options.position)?;
        let usual = Setup::default();
        let setup = Setup {
            rules: game.rules(),
            opponent: read.choice("--opponent", &options.opponent)?.unwrap_or(usual.opponent),
            starter: read.choice("--first", &options.first)?.unwrap_or(usual.starter),
        };
        (Opening::Position(game), setup)
    } else {
        (Opening::Menu, remembered)
    };
    let pace = Pace { time: read.time(&options.time)?, is_repeatable: options.seed.is_some() };
    Ok(Launch { opening, setup, seed, pace })
}

fn has_full_screen() -> bool {
    let is_dumb = std::env::var_os("TERM").is_some_and(|term| term == "dumb");
    io::stdin().is_terminal() && io::stdout().is_terminal() && !is_dumb
}

impl PlayOptions {
    pub(super) fn has_game_option(&self) -> bool {
        *self != Self { plain: self.plain, ascii: self.ascii, ..Self::default() }
    }
}
