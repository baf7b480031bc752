//! The choices that the menu remembers.

use std::path::Path;

use serde::{Deserialize, Serialize};

use super::disk;
use super::game_file::RulesFields;
use super::versioned::{self, VERSION, named};
use crate::game::notation::Named;
use crate::play::Setup;
use crate::text::{Damage, Language, Warning};

const FILE_NAME: &str = "settings.json";

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Settings {
    pub(crate) setup: Setup,
    /// `None` until the player picks one, so that the system's language is followed.
    pub(crate) language: Option<Language>,
    pub(crate) ascii: bool,
}

#[derive(Serialize, Deserialize)]
struct SettingsFile {
    version: u64,
    #[serde(flatten)]
    rules: RulesFields,
    opponent: String,
    first: String,
    lang: Option<String>,
    ascii: bool,
}

impl Settings {
    pub(super) fn load(folder: &Path) -> Result<Self, Warning> {
        let path = folder.join(FILE_NAME);
        disk::read_file(&path)
            .and_then(|text| text.map_or(Ok(Self::default()), |text| Self::read(&text)))
            .map_err(|damage| Warning::Damaged(path, damage))
    }

    /// A file that cannot be read may be a later version's, so it is left as it is.
    pub(super) fn save(&self, folder: &Path) -> Result<(), Warning> {
        Self::load(folder)?;
        let write = || -> std::io::Result<()> {
            disk::stage(folder, &self.write()?)?.persist(folder.join(FILE_NAME))?;
            Ok(())
        };
        write().map_err(|error| Warning::NotSaved(error.kind()))
    }

    fn read(text: &str) -> Result<Self, Damage> {
        let file: SettingsFile = versioned::read(text)?;
        let setup = Setup {
            rules: file.rules.check()?,
            opponent: named("opponent", &file.opponent)?,
            starter: named("first", &file.first)?,
        };
        let language = file.lang.map(|name| named("lang", &name)).transpose()?;
        Ok(Self { setup, language, ascii: file.ascii })
    }

    fn write(&self) -> std::io::Result<String> {
        versioned::write(&SettingsFile {
            version: VERSION,
            rules: RulesFields::of(self.setup.rules),
            opponent: self.setup.opponent.name().to_owned(),
            first: self.setup.starter.name().to_owned(),
            lang: self.language.map(|language| language.name().to_owned()),
            ascii: self.ascii,
        })
    }
}
