//! Keys for the board that came before the computer's answer, on which their meaning depends.

use std::collections::VecDeque;

use crate::tui::keys::{Action, Input, Key};

#[derive(Default)]
pub(super) struct KeysAhead {
    waiting: VecDeque<Input>,
    /// A `:` is waiting, so letters are part of a move.
    is_typing: bool,
}

impl KeysAhead {
    /// Keeps an input for the board. It gives any other back, to be acted on at once.
    pub(super) fn keep(&mut self, input: Input, action: Option<Action>) -> Option<Input> {
        let is_typed = matches!(input, Input::Key(Key::Char(_) | Key::Backspace) | Input::Paste(_));
        match action {
            _ if self.is_typing && is_typed => {}
            // A held key gives the same again and again.
            Some(Action::Confirm) if self.waiting.back() == Some(&input) => return None,
            Some(Action::Confirm | Action::Place(_) | Action::Go(_) | Action::Digit(_)) => {
                self.is_typing = false
            }
            Some(Action::TypeCell) => self.is_typing = true,
            Some(Action::ToggleNumbers | Action::Repaint | Action::Suspend) | None => {
                return Some(input);
            }
            Some(_) => {
                self.forget();
                return Some(input);
            }
        }
        self.waiting.push_back(input);
        None
    }

    pub(super) fn next(&mut self) -> Option<Input> {
        let next = self.waiting.pop_front();
        self.is_typing &= !self.waiting.is_empty();
        next
    }

    pub(super) fn forget(&mut self) {
        *self = Self::default();
    }
}
