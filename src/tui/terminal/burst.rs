//! Tells a paste from typing on Windows, where crossterm reports both as keys.
//!
//! A paste comes faster than fingers move. So a key that writes a character waits a moment, and if
//! another has followed by then, they and all that follow are pasted text.

use std::time::Duration;

use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};

/// Nobody types two keys closer together than this, and nobody notices the wait.
const SHORTEST_TYPED_GAP: Duration = Duration::from_millis(8);
/// A long paste can come in pieces, this far apart.
const LONGEST_PASTED_GAP: Duration = Duration::from_millis(100);

/// Keys for text that have come one straight after another.
#[derive(Default)]
pub(super) struct Burst {
    keys: Vec<KeyEvent>,
    /// More than one key is among them. A held key can fall behind, and come many times at once.
    is_paste: bool,
    is_key_down: bool,
}

#[derive(Debug, PartialEq)]
pub(super) enum EndedBurst {
    Typed(Vec<KeyEvent>),
    Pasted(String),
}

impl Burst {
    /// Says whether the event is dealt with. If not, the burst is over, and the event follows it.
    pub(super) fn keep(&mut self, key: KeyEvent) -> bool {
        let was_key_down = std::mem::replace(&mut self.is_key_down, !key.is_release());
        // A pasted character that the keyboard lacks comes as an Alt code, and so only as a release.
        let is_alt_code = !was_key_down
            && !self.keys.is_empty()
            && character_of(key).is_some_and(|c| !c.is_ascii());
        if key.is_release() && !is_alt_code {
            return true;
        }
        let Some(character) = character_of(key) else { return false };
        self.is_paste |=
            self.keys.last().is_some_and(|&last| character_of(last) != Some(character));
        self.keys.push(KeyEvent::new(key.code, key.modifiers));
        true
    }

    pub(super) fn is_paste(&self) -> bool {
        self.is_paste
    }

    /// How long to wait for its next key, if it has begun.
    pub(super) fn timeout(&self) -> Option<Duration> {
        self.keys
            .first()
            .map(|_| if self.is_paste { LONGEST_PASTED_GAP } else { SHORTEST_TYPED_GAP })
    }

    pub(super) fn end(&mut self) -> EndedBurst {
        let keys = std::mem::take(&mut self.keys);
        match std::mem::take(&mut self.is_paste) {
            true => EndedBurst::Pasted(keys.into_iter().filter_map(character_of).collect()),
            false => EndedBurst::Typed(keys),
        }
    }
}

fn character_of(key: KeyEvent) -> Option<char> {
    let is_chord = key.modifiers.intersects(KeyModifiers::CONTROL | KeyModifiers::ALT);
    match key.code {
        // A line feed comes as Enter with Ctrl.
        KeyCode::Enter if is_chord => Some('\n'),
        KeyCode::Enter => Some('\r'),
        KeyCode::Tab => Some('\t'),
        KeyCode::Char(c) if !is_chord => Some(c),
        _ => None,
    }
}
