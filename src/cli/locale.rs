//! What the environment says about the player's language and the terminal's characters.

use crate::game::notation::Named;
use crate::play::Language;

/// Terminals from before Unicode.
const ASCII_TERMINALS: [&str; 4] = ["vt52", "vt100", "vt102", "vt220"];
const CHARACTER_VARIABLES: [&str; 3] = ["LC_ALL", "LC_CTYPE", "LANG"];

/// POSIX's order, with GNU's `LANGUAGE` list before it. A system with no such variables is asked.
pub(super) fn language() -> Language {
    let locales: Vec<String> = match first_set(["LC_ALL", "LC_MESSAGES", "LANG"]) {
        Some(locale) if is_c(&locale) => Vec::new(),
        Some(locale) => {
            let preferred = first_set(["LANGUAGE"]).unwrap_or_default();
            preferred.split(':').map(String::from).chain([locale]).collect()
        }
        None => sys_locale::get_locales().collect(),
    };
    locales.iter().find_map(|locale| Language::from_name(locale)).unwrap_or_default()
}

/// Whether the locale names an encoding other than UTF-8, in which we can show only English.
pub(super) fn has_other_encoding() -> bool {
    let locale = first_set(CHARACTER_VARIABLES).unwrap_or_default();
    let encoding = locale.split('@').next().and_then(|name| name.split_once('.'));
    encoding.is_some_and(|(_, name)| !name.replace('-', "").eq_ignore_ascii_case("utf8"))
}

/// Whether the terminal is known not to take UTF-8. With no locale at all, most do.
pub(super) fn needs_ascii() -> bool {
    let is_old =
        |term: String| term.split('-').next().is_some_and(|name| ASCII_TERMINALS.contains(&name));
    has_other_encoding()
        || first_set(CHARACTER_VARIABLES).is_some_and(|locale| is_c(&locale))
        || first_set(["TERM"]).is_some_and(is_old)
}

fn first_set<const COUNT: usize>(names: [&str; COUNT]) -> Option<String> {
    names.into_iter().filter_map(|name| std::env::var(name).ok()).find(|value| !value.is_empty())
}

fn is_c(locale: &str) -> bool {
    matches!(locale, "C" | "POSIX")
}
