//! What every stored file has in common: it is JSON, with a version number.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::game::notation::Named;
use crate::text::Damage;

pub(super) const VERSION: u64 = 1;

pub(super) fn read<T: DeserializeOwned>(text: &str) -> Result<T, Damage> {
    #[derive(Deserialize)]
    struct Header {
        version: u64,
    }
    let malformed = |error: serde_json::Error| Damage::Malformed { line: error.line() };
    // The version is read alone first, because a later one may have changed all the rest.
    match serde_json::from_str::<Header>(text).map_err(malformed)?.version {
        VERSION => serde_json::from_str(text).map_err(malformed),
        0 => Err(Damage::BadField("version")),
        _ => Err(Damage::Newer),
    }
}

pub(super) fn write(contents: &impl Serialize) -> std::io::Result<String> {
    Ok(serde_json::to_string_pretty(contents)? + "\n")
}

pub(super) fn named<T: Named>(field: &'static str, name: &str) -> Result<T, Damage> {
    T::from_name(name).ok_or(Damage::BadField(field))
}
