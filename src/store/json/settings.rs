//! The file of settings.

use std::io;

use serde::{Deserialize, Serialize};

use super::by_name::ByName;
use super::position::VariantFields;
use super::{parse, pretty};
use crate::game::Variant;
use crate::play::{Language, Opening, Opponent, Settings, Setup, Starter};
use crate::store::errors::FileError;

const VERSION: u64 = 3;

#[derive(Serialize, Deserialize)]
struct SettingsFile {
    version: u64,
    #[serde(flatten)]
    variant: VariantFields,
    opponent: ByName<Opponent>,
    first: ByName<Starter>,
    lang: Option<ByName<Language>>,
    ascii: bool,
    opening: Option<ByName<Opening>>,
    #[serde(default)]
    still: bool,
    other_board: Option<VariantFields>,
    puzzles: Option<VariantFields>,
}

pub(crate) fn read_settings(text: &str) -> Result<Settings, FileError> {
    let file: SettingsFile = parse(text, VERSION)?;
    let (kind, rules) = file.variant.read()?;
    let setup = Setup {
        kind,
        rules,
        opponent: file.opponent.read("opponent")?,
        starter: file.first.read("first")?,
        opening: file.opening.unwrap_or_default().read("opening")?,
    };
    Ok(Settings {
        setup,
        other_board: file.other_board.map(|board| board.variant()).transpose()?.map(Variant::grid),
        puzzle_game: file.puzzles.map(|game| game.variant()).transpose()?,
        language: file.lang.map(|language| language.read("lang")).transpose()?,
        ascii: file.ascii,
        still: file.still,
    })
}

pub(crate) fn write_settings(settings: Settings) -> io::Result<String> {
    pretty(&SettingsFile {
        version: VERSION,
        variant: VariantFields::new(settings.setup.kind, settings.setup.rules),
        opponent: ByName::new(settings.setup.opponent),
        first: ByName::new(settings.setup.starter),
        lang: settings.language.map(ByName::new),
        ascii: settings.ascii,
        opening: Some(ByName::new(settings.setup.opening)),
        still: settings.still,
        other_board: settings.other_board.map(Variant::Classic).map(VariantFields::of),
        puzzles: settings.puzzle_game.map(VariantFields::of),
    })
}
