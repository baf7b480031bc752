//! The list that Esc opens beside a board. It puts every command within reach of the arrows and
//! Enter, which an input method leaves alone.

use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};
use ratatui::widgets::StatefulWidget;

use super::surround::LEAST_BODY;
use crate::tui::keys::{Action, Direction};
use crate::tui::widgets::{ChoiceList, ClickMap, centred, columns};

/// What each row does, and its name.
pub(super) type Commands = Vec<(Action, String)>;

#[derive(Default)]
pub(super) struct CommandList {
    /// `None` while the list is closed.
    pub(super) selected: Option<usize>,
}

impl CommandList {
    pub(super) fn open(&mut self) {
        self.selected = Some(0);
    }

    pub(super) fn is_open(&self) -> bool {
        self.selected.is_some()
    }

    /// Moves within the list, or else closes it and gives the action that is to follow.
    pub(super) fn handle(&mut self, action: Action, commands: &Commands) -> Option<Action> {
        let selected = self.selected.take()?.min(commands.len() - 1);
        let chosen = match action {
            Action::Go(direction @ (Direction::Up | Direction::Down))
            | Action::Scroll(direction) => {
                self.selected = Some(direction.cycle(selected, commands.len()));
                return None;
            }
            Action::Go(_) => {
                self.selected = Some(selected);
                return None;
            }
            Action::Confirm => commands[selected].0,
            Action::Row(index) => commands.get(index)?.0,
            other => other,
        };
        (chosen != Action::Back).then_some(chosen)
    }

    /// With no room beside the board, the list goes in the middle of the body.
    pub(super) fn render(
        &self,
        commands: Commands,
        beside: Option<Rect>,
        body: Rect,
        buffer: &mut Buffer,
        clicks: &mut ClickMap,
    ) {
        let alone = centred(body, Size::new(LEAST_BODY.width, columns(commands.len())));
        let names = commands.into_iter().map(|(_, name)| Some(name)).collect();
        ChoiceList::new(names, self.selected.unwrap_or(0)).render(
            beside.unwrap_or(alone),
            buffer,
            clicks,
        );
    }
}

/// Those of the commands that apply now.
pub(super) fn applying<'a>(all: impl IntoIterator<Item = (Action, &'a str, bool)>) -> Commands {
    let applying = all.into_iter().filter(|&(.., applies)| applies);
    applying.map(|(action, name, _)| (action, name.to_owned())).collect()
}
