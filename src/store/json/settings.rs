//! The file of settings.

use std::io;

use serde::{Deserialize, Serialize};

use super::by_name::ByName;
use super::position::VariantFields;
use super::{parse, pretty};
use crate::game::Variant;
use crate::play::{
    Language, Name, Names, Opening, Opponent, Settings, Setup, Starter, TimeControl,
};
use crate::store::errors::FileError;

const VERSION: u64 = 4;

#[derive(Serialize, Deserialize)]
struct SettingsFile {
    version: u64,
    #[serde(flatten)]
    variant: VariantFields,
    opponent: ByName<Opponent>,
    first: ByName<Starter>,
    first_of_two: Option<ByName<Starter>>,
    name: Option<String>,
    friend: Option<String>,
    clock: Option<String>,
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
    let name = |name: Option<String>, key| {
        Name::new(&name.unwrap_or_default()).ok_or(FileError::BadField(key))
    };
    let clock = |control: String| TimeControl::read(&control).ok_or(FileError::BadField("clock"));
    let first_of_two = file.first_of_two.unwrap_or(ByName::new(Setup::default().starter_of_two));
    let setup = Setup {
        kind,
        rules,
        opponent: file.opponent.read("opponent")?,
        starter: file.first.read("first")?,
        starter_of_two: first_of_two.read("first_of_two")?,
        clock: file.clock.map(clock).transpose()?,
        opening: file.opening.unwrap_or_default().read("opening")?,
    };
    Ok(Settings {
        setup,
        names: Names { own: name(file.name, "name")?, friend: name(file.friend, "friend")? },
        other_board: file.other_board.map(|board| board.variant()).transpose()?.map(Variant::grid),
        puzzle_game: file.puzzles.map(|game| game.variant()).transpose()?,
        language: file.lang.map(|language| language.read("lang")).transpose()?,
        ascii: file.ascii,
        still: file.still,
    })
}

pub(crate) fn write_settings(settings: &Settings) -> io::Result<String> {
    pretty(&SettingsFile {
        version: VERSION,
        variant: VariantFields::new(settings.setup.kind, settings.setup.rules),
        opponent: ByName::new(settings.setup.opponent),
        first: ByName::new(settings.setup.starter),
        first_of_two: Some(ByName::new(settings.setup.starter_of_two)),
        name: settings.names.own.given().map(String::from),
        friend: settings.names.friend.given().map(String::from),
        clock: settings.setup.clock.map(|control| control.to_string()),
        lang: settings.language.map(ByName::new),
        ascii: settings.ascii,
        opening: Some(ByName::new(settings.setup.opening)),
        still: settings.still,
        other_board: settings.other_board.map(Variant::Classic).map(VariantFields::of),
        puzzles: settings.puzzle_game.map(VariantFields::of),
    })
}
