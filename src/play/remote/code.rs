//! The secret in an invitation.

use std::fmt;

const LETTERS_IN_A_GROUP: usize = 4;

/// It has no `Display`, and its `Debug` hides it, so that it cannot be printed by accident.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Code([u8; Self::LENGTH]);

impl Code {
    pub(crate) const LENGTH: usize = 24;
    /// None looks like a digit, and with no vowels they spell no words. Each is four bits.
    pub(crate) const LETTERS: &str = "cfghjkmpqrstwxyz";

    pub(crate) fn from_random_bytes(bytes: [u8; Self::LENGTH]) -> Self {
        Self(bytes.map(|byte| Self::LETTERS.as_bytes()[usize::from(byte) % Self::LETTERS.len()]))
    }

    /// Reads the code that a text in lower case begins with, however its letters are grouped.
    pub(crate) fn read(text: &str) -> Option<Self> {
        let is_a_gap = |c: &char| c.is_whitespace() || matches!(c, '-' | '\u{2010}'..='\u{2015}');
        let (mut rest, mut letters) = (text.chars(), [0; Self::LENGTH]);
        for letter in &mut letters {
            let next = rest.find(|c| !is_a_gap(c))?;
            *letter = Self::LETTERS.bytes().find(|&known| char::from(known) == next)?;
        }
        rest.next().is_none_or(|next| !next.is_ascii_alphanumeric()).then_some(Self(letters))
    }

    pub(crate) fn spelt_out(self) -> String {
        let groups = self.0.chunks(LETTERS_IN_A_GROUP).map(String::from_utf8_lossy);
        groups.collect::<Vec<_>>().join("-")
    }

    /// Noise wants 32 bytes, and hashes them itself, so the letters are only padded.
    pub(crate) fn key(self) -> [u8; 32] {
        std::array::from_fn(|index| self.0.get(index).copied().unwrap_or(0))
    }
}

impl fmt::Debug for Code {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Code(..)")
    }
}
