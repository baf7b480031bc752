//! The languages that a player can choose.

use std::fmt;

use crate::game::notation::{Named, normalize};

/// Embeds `assets/<tag>.ftl`.
macro_rules! language {
    ($tag:literal, $own_name:literal, $locales:expr) => {
        Language {
            tag: $tag,
            own_name: $own_name,
            locales: &$locales,
            fluent_source: include_str!(concat!("../../assets/", $tag, ".ftl")),
        }
    };
}

/// In the menu's order: each language's tag, its own name, and the other locales that choose it.
const LANGUAGES: &[Language] = &[
    language!("en", "English", ["C", "POSIX"]),
    language!("zh-Hans", "简体中文", ["zh"]),
    language!("zh-Hant", "繁體中文", ["zh-TW", "zh-HK", "zh-MO"]),
];

#[derive(Clone, Copy)]
pub(crate) struct Language {
    /// Its name in `--lang` and in the saved settings.
    tag: &'static str,
    own_name: &'static str,
    locales: &'static [&'static str],
    fluent_source: &'static str,
}

impl Language {
    pub(crate) const ENGLISH: Self = LANGUAGES[0];

    pub(crate) fn own_name(self) -> &'static str {
        self.own_name
    }

    pub(crate) fn fluent_source(self) -> &'static str {
        self.fluent_source
    }
}

impl Named for Language {
    const ALL: &'static [Self] = LANGUAGES;

    fn name(self) -> &'static str {
        self.tag
    }

    /// Reads any spelling of a locale, such as `zh_TW.UTF-8`. The name that matches most parts of
    /// it wins, and a tag wins a tie, so that the script in `zh-Hans-HK` outranks the region.
    fn from_name(locale: &str) -> Option<Self> {
        let asked = parts(locale);
        let mut matches = Vec::new();
        for &language in LANGUAGES {
            for &name in [language.tag].iter().chain(language.locales) {
                let known = parts(name);
                if known.first() == asked.first() && known.iter().all(|part| asked.contains(part)) {
                    matches.push((language, (known.len(), name == language.tag)));
                }
            }
        }
        matches.into_iter().max_by_key(|&(_, rank)| rank).map(|(language, _)| language)
    }
}

fn parts(locale: &str) -> Vec<String> {
    normalize(locale).split(['-', '_', '.', '@']).map(String::from).collect()
}

impl Default for Language {
    fn default() -> Self {
        Self::ENGLISH
    }
}

// Derived, these would compare and print the whole file.
impl PartialEq for Language {
    fn eq(&self, other: &Self) -> bool {
        self.tag == other.tag
    }
}

impl Eq for Language {}

impl fmt::Debug for Language {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(self.tag)
    }
}
