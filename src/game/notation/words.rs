//! Board sizes and the names of choices, in one spelling however they were typed.

use unicode_normalization::UnicodeNormalization;

use crate::game::{Ending, GameKind, GomokuRule, Mark, Swap2};

/// Text in one spelling: lower case, trimmed, and with full-width characters made ASCII.
pub(crate) fn normalize(text: &str) -> String {
    const BYTE_ORDER_MARK: char = '\u{feff}';
    let plain = text.nfkc().filter(|&c| c != BYTE_ORDER_MARK);
    plain.flat_map(char::to_lowercase).collect::<String>().trim().to_owned()
}

/// Reads `WxH` or `N` as a width and a height.
pub(crate) fn read_size(text: &str) -> Option<(usize, usize)> {
    let text = normalize(text);
    let (width, height) = text.split_once(['x', '×', '*']).unwrap_or((&text, &text));
    Some((width.trim().parse().ok()?, height.trim().parse().ok()?))
}

/// A closed set of choices, each with the name that flags and files know it by.
pub(crate) trait Named: Copy + 'static {
    const ALL: &'static [Self];

    fn name(self) -> &'static str;

    fn from_name(text: &str) -> Option<Self> {
        let text = normalize(text).replace([' ', '_'], "-");
        Self::ALL.iter().copied().find(|choice| choice.name().eq_ignore_ascii_case(&text))
    }
}

impl Named for GameKind {
    const ALL: &'static [Self] = <Self as strum::VariantArray>::VARIANTS;

    fn name(self) -> &'static str {
        self.into()
    }
}

impl Named for GomokuRule {
    const ALL: &'static [Self] = <Self as strum::VariantArray>::VARIANTS;

    fn name(self) -> &'static str {
        self.into()
    }
}

impl Named for Ending {
    const ALL: &'static [Self] = <Self as strum::VariantArray>::VARIANTS;

    fn name(self) -> &'static str {
        self.into()
    }
}

impl Named for Swap2 {
    const ALL: &'static [Self] = <Self as strum::VariantArray>::VARIANTS;

    fn name(self) -> &'static str {
        self.into()
    }
}

impl Named for Mark {
    const ALL: &'static [Self] = &Self::BOTH;

    fn name(self) -> &'static str {
        match self {
            Self::X => "x",
            Self::O => "o",
        }
    }
}
