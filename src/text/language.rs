//! The languages, and the names that people and systems know them by.

use super::{Text, en, zh_hans, zh_hant};
use crate::game::notation::{Named, fold};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Language {
    #[default]
    English,
    SimplifiedChinese,
    TraditionalChinese,
}

impl Language {
    pub(crate) fn text(self) -> &'static Text {
        match self {
            Self::English => &en::TEXT,
            Self::SimplifiedChinese => &zh_hans::TEXT,
            Self::TraditionalChinese => &zh_hant::TEXT,
        }
    }
}

impl Named for Language {
    const ALL: &'static [Self] =
        &[Self::English, Self::SimplifiedChinese, Self::TraditionalChinese];

    fn name(self) -> &'static str {
        match self {
            Self::English => "en",
            Self::SimplifiedChinese => "zh-Hans",
            Self::TraditionalChinese => "zh-Hant",
        }
    }

    /// Reads any spelling of a locale, such as `zh_TW.UTF-8`. A script outranks a region.
    fn from_name(text: &str) -> Option<Self> {
        let text = fold(text);
        let parts: Vec<&str> = text.split(['-', '_', '.', '@']).collect();
        let has = |wanted: &[&str]| parts.iter().any(|part| wanted.contains(part));
        match parts[0] {
            "en" | "c" | "posix" => Some(Self::English),
            "zh" if has(&["hans"]) => Some(Self::SimplifiedChinese),
            "zh" if has(&["hant", "tw", "hk", "mo"]) => Some(Self::TraditionalChinese),
            "zh" => Some(Self::SimplifiedChinese),
            _ => None,
        }
    }
}
