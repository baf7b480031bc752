//! What the environment says about the player's language and the terminal's characters.

use crate::game::notation::Named;
use crate::play::Language;

/// Terminals from before Unicode.
const ASCII_TERMINALS: [&str; 4] = ["vt52", "vt100", "vt102", "vt220"];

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

/// Whether the terminal is known not to take UTF-8. With no locale at all, most do.
pub(super) fn needs_ascii() -> bool {
    let is_other_encoding = |locale: String| match locale.split(['.', '@']).nth(1) {
        Some(encoding) if locale.contains('.') => {
            !encoding.replace('-', "").eq_ignore_ascii_case("utf8")
        }
        _ => is_c(&locale),
    };
    let is_old =
        |term: String| term.split('-').next().is_some_and(|name| ASCII_TERMINALS.contains(&name));
    first_set(["LC_ALL", "LC_CTYPE", "LANG"]).is_some_and(is_other_encoding)
        || first_set(["TERM"]).is_some_and(is_old)
}

fn first_set<const COUNT: usize>(names: [&str; COUNT]) -> Option<String> {
    names.into_iter().filter_map(|name| std::env::var(name).ok()).find(|value| !value.is_empty())
}

fn is_c(locale: &str) -> bool {
    matches!(locale, "C" | "POSIX")
}
