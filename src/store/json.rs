//! The JSON of a game, the settings and a puzzle's result. Each has a format version of its own.
//!
//! A file carries the lowest version that says all it holds, so an older release reads what it can
//! and declines the rest.

use std::io;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::errors::FileError;
use crate::game::notation::{Named, normalize, play_list, write_list};
use crate::game::{AnyGame, GameKind, Mark, Rules};
use crate::play::{Opening, Opponent, Players, Record, Settings, Setup};

use crate::engine::Level;
use crate::puzzle::{PuzzleResult, Source};

const NEWEST_PUZZLE_VERSION: u64 = 1;
const NEWEST_GAME_VERSION: u64 = 2;
const NEWEST_SETTINGS_VERSION: u64 = 2;

#[derive(Serialize, Deserialize)]
struct GameFile {
    version: u64,
    #[serde(flatten)]
    variant: VariantFields,
    x: String,
    o: String,
    seed: u64,
    moves: String,
    assisted: bool,
    practice: bool,
}

#[derive(Serialize, Deserialize)]
struct SettingsFile {
    version: u64,
    #[serde(flatten)]
    variant: VariantFields,
    opponent: String,
    first: String,
    lang: Option<String>,
    ascii: bool,
    /// The rest are from version 2, and are only written if they are not the usual choice.
    #[serde(skip_serializing_if = "Option::is_none")]
    opening: Option<String>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    still: bool,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    bottom_up: bool,
    /// A release that ignores it misreads nothing, so it does not raise the version.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    knows_of_draw: bool,
}

#[derive(Serialize, Deserialize)]
struct PuzzleFile {
    version: u64,
    #[serde(flatten)]
    variant: VariantFields,
    moves: String,
    win_in: u8,
    /// `new`, `game`, or the date of a day's puzzle.
    source: String,
    result: String,
}

/// Which game is played, as every kind of file says it.
#[derive(Serialize, Deserialize)]
struct VariantFields {
    /// From version 2. Without it the game is classic.
    #[serde(skip_serializing_if = "Option::is_none")]
    game: Option<String>,
    width: usize,
    height: usize,
    connect: usize,
    /// From version 2. Without it the rule is freestyle.
    #[serde(skip_serializing_if = "Option::is_none")]
    rule: Option<String>,
}

impl VariantFields {
    fn new(kind: GameKind, rules: Rules) -> Self {
        let game = (kind != GameKind::Classic).then(|| kind.name().to_owned());
        let rule = (!rules.is_freestyle()).then(|| rules.rule().name().to_owned());
        Self { game, width: rules.width(), height: rules.height(), connect: rules.run(), rule }
    }

    /// For a game or settings with this opponent. Version 1 has two levels fewer.
    fn lowest_version(&self, opponent: Opponent) -> u64 {
        let is_a_new_level = matches!(opponent, Opponent::Computer(Level::Expert | Level::Master));
        if self.game.is_some() || self.rule.is_some() || is_a_new_level { 2 } else { 1 }
    }

    fn replay(&self, moves: &str) -> Result<AnyGame, FileError> {
        let (kind, rules) = self.read()?;
        let variant = kind.on(rules);
        play_list(variant.start(), moves).map_err(|error| FileError::BadMove(variant, error))
    }

    fn read(&self) -> Result<(GameKind, Rules), FileError> {
        let kind = self.game.as_ref().map(|name| named("game", name)).transpose()?;
        let rule = self.rule.as_ref().map(|name| named("rule", name)).transpose()?;
        let board =
            Rules::new(self.width, self.height, self.connect).map_err(|_| FileError::BadBoard)?;
        Ok((
            kind.unwrap_or_default(),
            board.under(rule.unwrap_or_default()).ok_or(FileError::BadField("rule"))?,
        ))
    }
}

/// Replays the moves, so a file that was edited into an illegal game is refused.
pub(super) fn read_game(text: &str) -> Result<Record, FileError> {
    let file: GameFile = parse(text, NEWEST_GAME_VERSION)?;
    let game = file.variant.replay(&file.moves)?;
    let players = match (named("x", &file.x)?, named("o", &file.o)?) {
        (Opponent::Human, Opponent::Human) => Players::Humans,
        (Opponent::Human, Opponent::Computer(level)) => Players::Computer { level, mark: Mark::O },
        (Opponent::Computer(level), Opponent::Human) => Players::Computer { level, mark: Mark::X },
        (Opponent::Computer(_), Opponent::Computer(_)) => return Err(FileError::BadField("o")),
    };

    Ok(Record { game, players, seed: file.seed, assisted: file.assisted, practice: file.practice })
}

pub(super) fn write_game(record: &Record) -> io::Result<String> {
    let variant = VariantFields::new(record.game.variant().kind(), record.game.grid());
    pretty(&GameFile {
        version: variant.lowest_version(record.players.opponent()),
        variant,
        x: record.players.of(Mark::X).name().to_owned(),
        o: record.players.of(Mark::O).name().to_owned(),
        seed: record.seed,
        moves: write_list(record.game.moves()),
        assisted: record.assisted,
        practice: record.practice,
    })
}

pub(super) fn read_settings(text: &str) -> Result<Settings, FileError> {
    let file: SettingsFile = parse(text, NEWEST_SETTINGS_VERSION)?;
    let (kind, rules) = file.variant.read()?;
    let setup = Setup {
        kind,
        rules,
        opponent: named("opponent", &file.opponent)?,
        starter: named("first", &file.first)?,
        opening: file.opening.map(|name| named("opening", &name)).transpose()?.unwrap_or_default(),
    };
    let language = file.lang.map(|name| named("lang", &name)).transpose()?;
    Ok(Settings {
        setup,
        language,
        ascii: file.ascii,
        still: file.still,
        bottom_up: file.bottom_up,
        knows_of_draw: file.knows_of_draw,
    })
}

pub(super) fn write_settings(settings: Settings) -> io::Result<String> {
    let variant = VariantFields::new(settings.setup.kind, settings.setup.rules);
    let opening = Some(settings.setup.opening).filter(|&opening| opening != Opening::Empty);
    pretty(&SettingsFile {
        opening: opening.map(|opening| opening.name().to_owned()),
        version: if settings.still || settings.bottom_up || opening.is_some() {
            2
        } else {
            variant.lowest_version(settings.setup.opponent)
        },
        variant,
        opponent: settings.setup.opponent.name().to_owned(),
        first: settings.setup.starter.name().to_owned(),
        lang: settings.language.map(|language| language.name().to_owned()),
        ascii: settings.ascii,
        still: settings.still,
        bottom_up: settings.bottom_up,
        knows_of_draw: settings.knows_of_draw,
    })
}

pub(super) fn read_puzzle_result(text: &str) -> Result<PuzzleResult, FileError> {
    let file: PuzzleFile = parse(text, NEWEST_PUZZLE_VERSION)?;
    let source = match normalize(&file.source).as_str() {
        "new" => Source::New,
        "game" => Source::OwnGame,
        date => Source::Daily(date.parse().map_err(|_| FileError::BadField("source"))?),
    };
    let (game, ending) = (file.variant.replay(&file.moves)?, named("result", &file.result)?);
    Ok(PuzzleResult { game, win_in: file.win_in, source, ending })
}

pub(super) fn write_puzzle_result(result: &PuzzleResult) -> io::Result<String> {
    pretty(&PuzzleFile {
        version: NEWEST_PUZZLE_VERSION,
        variant: VariantFields::new(result.game.variant().kind(), result.game.grid()),
        moves: write_list(result.game.moves()),
        win_in: result.win_in,
        source: match result.source {
            Source::New => "new".to_owned(),
            Source::OwnGame => "game".to_owned(),
            Source::Daily(date) => date.to_string(),
        },
        result: result.ending.name().to_owned(),
    })
}

fn parse<T: DeserializeOwned>(text: &str, newest_version: u64) -> Result<T, FileError> {
    #[derive(Deserialize)]
    struct Header {
        version: u64,
    }
    let malformed = |error: serde_json::Error| FileError::Malformed { line: error.line() };
    // The version is read alone first, because a later one may have changed all the rest.
    match serde_json::from_str::<Header>(text).map_err(malformed)?.version {
        0 => Err(FileError::BadField("version")),
        version if version > newest_version => Err(FileError::Newer),
        _ => serde_json::from_str(text).map_err(malformed),
    }
}

fn pretty(contents: &impl Serialize) -> io::Result<String> {
    Ok(serde_json::to_string_pretty(contents)? + "\n")
}

fn named<T: Named>(field: &'static str, name: &str) -> Result<T, FileError> {
    T::from_name(name).ok_or(FileError::BadField(field))
}
