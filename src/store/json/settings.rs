//! The file of settings.

use std::io;

use serde::{Deserialize, Serialize};

use super::by_name::ByName;
use super::position::VariantFields;
use super::{parse, pretty};
use crate::play::{Language, Opening, Opponent, Settings, Setup, Starter};
use crate::store::errors::FileError;

const VERSION: u64 = 2;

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
    #[serde(default)]
    knows_of_draw: bool,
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
        language: file.lang.map(|language| language.read("lang")).transpose()?,
        ascii: file.ascii,
        still: file.still,
        knows_of_draw: file.knows_of_draw,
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
        knows_of_draw: settings.knows_of_draw,
    })
}
