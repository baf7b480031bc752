//! Starts a game, a link to a friend, a puzzle or the analysis board, in the front end that suits the terminal.

use std::io;

use super::arguments::{
    AnalyzeOptions, DisplayOptions, HostOptions, JoinOptions, PlayOptions, PositionOptions,
    PuzzleOptions,
};
use super::errors::WrongArgument;
use super::{fresh_seed, locale, source};
use crate::controller::{AnalysisStart, Launch, Request, ThinkingTime};
use crate::game::notation::Named;
use crate::play::{Choice, Invitation, Language, Opening, Opponent, Seat, Settings, Setup};
use crate::store::{Store, Warning};
use crate::text::{Texts, tr, with_plain_x};
use crate::{plain, tui};

pub(super) fn run(
    options: &PlayOptions,
    store: Store,
    saved: Result<Settings, Warning>,
    language: Language,
) -> anyhow::Result<()> {
    start(launch(options, saved, language)?, store, options.display)
}

/// With no position or file, the board is the menu's, and empty.
pub(super) fn analyze(
    options: &AnalyzeOptions,
    store: Store,
    saved: Result<Settings, Warning>,
    language: Language,
) -> anyhow::Result<()> {
    let found = source::named_with_warnings(&options.source, language.texts())?;
    let usual = PlayOptions { display: options.display, ..PlayOptions::default() };
    let mut launch = launch(&usual, saved, language)?;
    launch.first_request = Request::Analyze(match found {
        Some(imported) => AnalysisStart::imported(imported),
        None => AnalysisStart::new(launch.settings.setup.variant().start().into()),
    });
    launch.thinking_time.time = options.thinking.time;
    launch.thinking_time.threads = options.thinking.threads();
    start(launch, store, options.display)
}

pub(super) fn puzzle(
    options: &PuzzleOptions,
    store: Store,
    saved: Result<Settings, Warning>,
    language: Language,
) -> anyhow::Result<()> {
    let usual = PlayOptions { display: options.display, ..PlayOptions::default() };
    let launch = Launch {
        first_request: Request::Puzzle(super::puzzle::wanted(options, language.texts())?),
        seed: options.seed.unwrap_or_else(fresh_seed),
        ..launch(&usual, saved, language)?
    };
    start(launch, store, options.display)
}

pub(super) fn host(
    options: HostOptions,
    store: Store,
    saved: Result<Settings, Warning>,
    language: Language,
) -> anyhow::Result<()> {
    let HostOptions { variant, first, opening, clock, name, listen, display } = options;
    let first = first.map(|starter| starter.0);
    let (position, opponent) =
        (PositionOptions { variant, ..PositionOptions::default() }, Some(Opponent::Human));
    let game = PlayOptions {
        position,
        opponent,
        first,
        opening,
        clock,
        name,
        display,
        ..PlayOptions::default()
    };
    let launch = Launch { first_request: Request::Host(listen), ..launch(&game, saved, language)? };
    start(launch, store, display)
}

/// The invitation is not quoted in an error, since most of its code may be right.
pub(super) fn join(
    options: JoinOptions,
    store: Store,
    saved: Result<Settings, Warning>,
    language: Language,
) -> anyhow::Result<()> {
    let JoinOptions { invitation, name, display } = options;
    let invitation = Invitation::find_in(&invitation.join(" "))
        .map_err(|error| WrongArgument(language.texts().bad_invitation(error)))?;
    let mut launch = launch(&PlayOptions { display, ..PlayOptions::default() }, saved, language)?;
    launch.first_request = Request::Join(invitation);
    launch.choices.extend(name.map(Choice::OwnName));
    start(launch, store, display)
}

fn start(launch: Launch, store: Store, options: DisplayOptions) -> anyhow::Result<()> {
    // Unless this signal is caught, a limit on file sizes kills the program instead of failing a save.
    #[cfg(unix)]
    signal_hook::flag::register(signal_hook::consts::SIGXFSZ, Default::default())?;
    if !options.plain && tui::has_full_screen() {
        return tui::run(launch, store);
    }
    plain::run(launch, store, &mut io::stdout())
}

fn launch(
    options: &PlayOptions,
    saved: Result<Settings, Warning>,
    language: Language,
) -> Result<Launch, WrongArgument> {
    let text = language.texts();
    let (warning, saved) = (saved.clone().err(), saved.unwrap_or_default());
    let seed = options.seed.unwrap_or_else(fresh_seed);
    let (first_request, setup) = if options.resume {
        (Request::Continue, saved.setup)
    } else if options.has_game_option() {
        new_game(options, text)?
    } else {
        (Request::OpenMenu, saved.setup)
    };
    // Line mode has no other way to give a name, so these flags alone are remembered.
    let names = [
        options.name.clone().map(Choice::OwnName),
        options.friend.clone().map(Choice::FriendsName),
    ];
    let usual_opponent = options.opponent.is_none().then_some(saved.setup.opponent);
    let ascii = options.display.ascii || saved.ascii || locale::needs_ascii();
    Ok(Launch {
        first_request,
        choices: names.into_iter().flatten().collect(),
        settings: Settings {
            setup,
            language: Some(language),
            ascii,
            still: options.display.still || saved.still,
            ..saved
        },
        usual_opponent,
        seed,
        thinking_time: ThinkingTime {
            time: options.thinking.time,
            is_repeatable: options.seed.is_some(),
            threads: options.thinking.threads(),
        },
        warning,
    })
}

/// The game that the flags ask for. The saved choices play no part in it.
fn new_game(options: &PlayOptions, text: Texts) -> Result<(Request, Setup), WrongArgument> {
    let mut record = options.position.import(text)?.record;
    let variant = record.game().variant();
    let usual = Setup::default().with(variant);
    let friend = options.friend.as_ref().and(Some(Opponent::Human));
    let setup = Setup {
        opponent: options.opponent.or(friend).unwrap_or(usual.opponent),
        opening: options.opening.unwrap_or(usual.opening),
        clock: options.clock,
        ..usual
    };
    let setup = options.first.map_or(setup, |first| setup.started_by(first));
    if let Some(Opponent::Computer(_)) = options.opponent {
        record.seat = Seat::Here;
    }
    let is_set_up = !record.game().is_untouched();
    let description = || with_plain_x(&text.variant(variant));
    Err(WrongArgument(match setup.opening {
        Opening::Empty if is_set_up => return Ok((Request::SetUp(record), setup)),
        opening if is_set_up => tr!(text, "rule-opening-beside-moves", name = opening.name()),
        Opening::Fair if !variant.has_fair_openings() => {
            tr!(text, "rule-no-fair-opening", description = description())
        }
        Opening::Swap2 if !variant.has_swap2() => {
            tr!(text, "swap2-needs-five", description = description())
        }
        _ => return Ok((Request::NewGame, setup)),
    }))
}

impl PlayOptions {
    fn has_game_option(&self) -> bool {
        self.thinking.time.is_some()
            || *self != Self { display: self.display, thinking: self.thinking, ..Self::default() }
    }
}
