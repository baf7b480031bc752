//! The screens. Each owns its state, reads the controller through a [`Context`], and answers an
//! action with the [`Command`] that it wants done.

mod context;
mod game;
mod game_cursor;
mod game_panel;
mod help;
mod history;
mod history_tables;
mod menu;
mod menu_items;
mod page;
mod replay;
mod review;
mod review_strip;
mod surround;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use super::keys::{Action, Key};
use super::widgets::ClickMap;
use crate::controller::Controller;
use crate::game::Variant;
pub(super) use context::{Command, Context, Destination, Page};
use game::GameScreen;
use history::HistoryScreen;
use menu::MenuScreen;
use page::PageScreen;
use replay::ReplayScreen;
use review::ReviewScreen;

pub(super) enum Screen {
    Menu(MenuScreen),
    Game(GameScreen),
    History(HistoryScreen),
    Replay(ReplayScreen),
    Review(ReviewScreen),
    Page(PageScreen),
}

impl Screen {
    pub(super) fn new(destination: Destination, controller: &Controller) -> Self {
        match destination {
            Destination::Menu => Self::Menu(MenuScreen::new(controller)),
            Destination::Game => Self::Game(GameScreen::new(controller)),
            Destination::History => Self::History(HistoryScreen::default()),
            Destination::Replay(stored) => Self::Replay(ReplayScreen::new(stored)),
            Destination::Review => Self::Review(ReviewScreen::default()),
            Destination::Page(page) => Self::Page(PageScreen::new(page)),
        }
    }

    pub(super) fn handle(&mut self, action: Action, context: &Context) -> Option<Command> {
        match self {
            Self::Menu(screen) => screen.handle(action, context),
            Self::Game(screen) => screen.handle(action, context),
            Self::History(screen) => screen.handle(action, context),
            Self::Replay(screen) => screen.handle(action),
            Self::Review(screen) => screen.handle(action, context),
            Self::Page(screen) => screen.handle(action, context),
        }
    }

    /// A screen's own `render` gives `None` where it stops early for want of room.
    pub(super) fn render(
        &self,
        context: &Context,
        area: Rect,
        buffer: &mut Buffer,
        clicks: &mut ClickMap,
    ) {
        match self {
            Self::Menu(screen) => screen.render(context, area, buffer, clicks),
            Self::Game(screen) => screen.render(context, area, buffer, clicks),
            Self::History(screen) => screen.render(context, area, buffer, clicks),
            Self::Replay(screen) => screen.render(context, area, buffer, clicks),
            Self::Review(screen) => screen.render(context, area, buffer, clicks),
            Self::Page(screen) => screen.render(context, area, buffer, clicks),
        };
    }

    /// Gives a key to the move that is being typed, if one is. Says whether it was used up.
    pub(super) fn type_key(&mut self, key: Key) -> bool {
        match (self, key) {
            (Self::Game(screen), Key::Char(c)) => screen.type_text(&c.to_string()),
            (Self::Game(screen), Key::Backspace) => screen.erase(),
            _ => false,
        }
    }

    pub(super) fn type_text(&mut self, text: &str) -> bool {
        match self {
            Self::Game(screen) => screen.type_text(text),
            _ => false,
        }
    }

    /// The game that the screen is about, for the help.
    pub(super) fn variant(&self, controller: &Controller) -> Variant {
        match (self, controller.review()) {
            (Self::Replay(screen), _) => screen.variant(),
            (_, Some(open)) => open.record.game.variant(),
            _ => controller.settings().setup.variant(),
        }
    }

    pub(super) fn is_help(&self) -> bool {
        matches!(self, Self::Page(screen) if matches!(screen.page, Page::Help(_)))
    }
}
