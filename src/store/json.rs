//! The JSON of a game and of the settings. Each has a format version of its own.
//!
//! A file carries the lowest version that says all it holds, so an older release reads what it can
//! and declines the rest.

use std::io;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::errors::FileError;
use crate::game::notation::{Named, play_list, write_list};
use crate::game::{GameKind, Mark, Rules};
use crate::play::{Opening, Opponent, Players, Record, Settings, Setup};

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
}

/// Which game is played, as both kinds of file say it.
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

    fn lowest_version(&self) -> u64 {
        if self.game.is_some() || self.rule.is_some() { 2 } else { 1 }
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
    let (kind, rules) = file.variant.read()?;
    let variant = kind.on(rules);
    let players = match (named("x", &file.x)?, named("o", &file.o)?) {
        (Opponent::Human, Opponent::Human) => Players::Humans,
        (Opponent::Human, Opponent::Computer(level)) => Players::Computer { level, mark: Mark::O },
        (Opponent::Computer(level), Opponent::Human) => Players::Computer { level, mark: Mark::X },
        (Opponent::Computer(_), Opponent::Computer(_)) => return Err(FileError::BadField("o")),
    };
    let game = play_list(variant.start(), &file.moves)
        .map_err(|error| FileError::BadMove(variant, error))?;
    Ok(Record { game, players, seed: file.seed, assisted: file.assisted, practice: file.practice })
}

pub(super) fn write_game(record: &Record) -> io::Result<String> {
    let variant = VariantFields::new(record.game.variant().kind(), record.game.grid());
    pretty(&GameFile {
        version: variant.lowest_version(),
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
            variant.lowest_version()
        },
        variant,
        opponent: settings.setup.opponent.name().to_owned(),
        first: settings.setup.starter.name().to_owned(),
        lang: settings.language.map(|language| language.name().to_owned()),
        ascii: settings.ascii,
        still: settings.still,
        bottom_up: settings.bottom_up,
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
