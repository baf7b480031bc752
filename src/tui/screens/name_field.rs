//! A name that is being typed in a menu.

use crate::play::Name;
use crate::text::{end_within, escaped};
use crate::tui::keys::{Input, Key};

pub(super) struct NameField(String);

impl NameField {
    pub(super) fn new(name: &Name) -> Self {
        Self(name.given().unwrap_or_default().to_owned())
    }

    /// Says whether the input was for it. What would make the name too long is left out.
    pub(super) fn type_in(&mut self, input: &Input) -> bool {
        let added = match input {
            Input::Key(Key::Char(c)) => c.to_string(),
            Input::Paste(text) => text.trim().to_owned(),
            Input::Key(Key::Backspace) => {
                self.0.pop();
                return true;
            }
            _ => return false,
        };
        let longer = self.0.clone() + &added;
        if let Some(name) = Name::new(&longer) {
            let space = if longer.ends_with(char::is_whitespace) { " " } else { "" };
            self.0 = name.given().map(|name| name.to_owned() + space).unwrap_or_default();
        }
        true
    }

    pub(super) fn name(&self) -> Name {
        Name::new(&self.0).unwrap_or_default()
    }

    /// As much of its end as fits in these columns, with a caret.
    pub(super) fn shown(&self, columns: usize) -> String {
        end_within(&(escaped(&self.0) + "_"), columns).to_owned()
    }
}
