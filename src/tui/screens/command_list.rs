//! The list that Esc opens beside a board. It puts every command within reach of the arrows and
//! Enter, which an input method leaves alone.

use ratatui::Frame;
use ratatui::layout::{Rect, Size};

use super::context::{Context, Response};
use super::header_and_footer::{LEAST_BODY, Shortcut};
use crate::text::{Texts, tr};
use crate::tui::keys::{self, Action, Direction};
use crate::tui::widgets::{ChoiceList, ClickMap, centred, columns};

/// What each row does, and its name.
pub(super) type Commands = Vec<(Action, String)>;

/// A screen has one of these only while the list is open.
#[derive(Default)]
pub(super) struct CommandList {
    pub(super) selected: usize,
}

impl CommandList {
    /// Moves within the list, and gives it back. Any other action closes it, and may be passed on.
    pub(super) fn handle(
        self,
        action: Action,
        commands: &Commands,
    ) -> (Option<Self>, Option<Response>) {
        let selected = self.selected.min(commands.len().saturating_sub(1));
        let action_of = |row: usize| commands.get(row).map(|&(action, _)| action);
        let chosen = match action {
            Action::Go(direction @ (Direction::Up | Direction::Down))
            | Action::Scroll(direction) => {
                return (Some(Self { selected: direction.cycle(selected, commands.len()) }), None);
            }
            Action::Go(_) => return (Some(self), None),
            Action::Confirm => action_of(selected),
            Action::Row(row) => action_of(row),
            other => Some(other),
        };
        (None, chosen.filter(|&chosen| chosen != Action::Back).map(Response::Act))
    }

    pub(super) fn widget(&self, commands: Commands) -> ChoiceList {
        ChoiceList::new(commands.into_iter().map(|(_, name)| Some(name)).collect(), self.selected)
    }

    /// With no room beside the board, the list takes its place.
    pub(super) fn draw_alone(
        &self,
        frame: &mut Frame,
        commands: Commands,
        body: Rect,
        clicks: &mut ClickMap,
    ) {
        let area = centred(body, Size::new(LEAST_BODY.width, columns(commands.len())));
        frame.render_stateful_widget(self.widget(commands), area, clicks);
    }
}

/// The footer while a list is open.
pub(super) fn shortcuts(text: Texts) -> Vec<Shortcut> {
    vec![
        (&keys::ARROWS, tr!(text, "key-choose")),
        (&keys::ENTER, tr!(text, "key-confirm")),
        (&keys::ESC, tr!(text, "key-back")),
    ]
}

/// The name of the command that numbers the moves, or stops doing so.
pub(super) fn numbering(context: &Context) -> &'static str {
    match context.look.numbers {
        true => tr!(context.text, "menu-hide-numbers"),
        false => tr!(context.text, "menu-show-numbers"),
    }
}

/// Those of the commands that apply now.
pub(super) fn applying<'a>(all: impl IntoIterator<Item = (Action, &'a str, bool)>) -> Commands {
    let applying = all.into_iter().filter(|&(.., applies)| applies);
    applying.map(|(action, name, _)| (action, name.to_owned())).collect()
}
