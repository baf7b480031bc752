//! The file of settings.

use std::io;

use serde::{Deserialize, Serialize};

use super::position::VariantFields;
use super::{named, named_or_default, parse, pretty};
use crate::game::notation::Named;
use crate::play::{Settings, Setup};
use crate::store::errors::FileError;

const VERSION: u64 = 2;

#[derive(Serialize, Deserialize)]
struct SettingsFile {
    version: u64,
    #[serde(flatten)]
    variant: VariantFields,
    opponent: String,
    first: String,
    lang: Option<String>,
    ascii: bool,
    opening: Option<String>,
    #[serde(default)]
    still: bool,
    #[serde(default)]
    knows_of_draw: bool,
}

pub(crate) fn read_settings(text: &str) -> Result<Settings, FileError> {
    let file: SettingsFile = parse(text, VERSION)?;
    let (kind, rules) = file.variant.read()?;
    let setup = Setup {
        kind,
        rules,
        opponent: named("opponent", &file.opponent)?,
        starter: named("first", &file.first)?,
        opening: named_or_default("opening", file.opening.as_deref())?,
    };
    Ok(Settings {
        setup,
        language: file.lang.map(|name| named("lang", &name)).transpose()?,
        ascii: file.ascii,
        still: file.still,
        knows_of_draw: file.knows_of_draw,
    })
}

pub(crate) fn write_settings(settings: Settings) -> io::Result<String> {
    pretty(&SettingsFile {
        version: VERSION,
        variant: VariantFields::new(settings.setup.kind, settings.setup.rules),
        opponent: settings.setup.opponent.name().to_owned(),
        first: settings.setup.starter.name().to_owned(),
        lang: settings.language.map(|language| language.name().to_owned()),
        ascii: settings.ascii,
        opening: Some(settings.setup.opening.name().to_owned()),
        still: settings.still,
        knows_of_draw: settings.knows_of_draw,
    })
}
