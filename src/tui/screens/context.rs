//! What a screen may look at, and what it may ask for.

use ratatui::layout::Size;

use super::header_and_footer::fits;
use super::help::HelpTopic;
use super::menu_items::Menu;
use crate::controller::{Controller, Notice, Request};
use crate::game::Variant;
use crate::store::Stored;
use crate::text::Texts;
use crate::tui::keys::Action;
use crate::tui::widgets::{BoardLayout, Look, Motion};

pub(crate) struct Context<'a> {
    pub(crate) controller: &'a Controller,
    pub(crate) text: Texts,
    pub(crate) look: Look,
    pub(crate) window: Size,
    pub(crate) notice: Option<&'a Notice>,
    /// Of the last move in the game in play.
    pub(crate) motion: Motion,
}

/// What a screen wants done about an action.
pub(crate) enum Response {
    Request(Box<Request>),
    /// Goes on as if the key for this had been pressed.
    Act(Action),
    Show(Notice),
    Open(Destination),
    Close,
}

/// A screen to open.
pub(crate) enum Destination {
    Menu(Menu),
    Game,
    Join,
    Lobby,
    History,
    Replay(Box<Stored>),
    Review,
    Analysis,
    Puzzle,
    Page(Page),
}

/// A screen that is only text.
#[derive(PartialEq, Eq)]
pub(crate) enum Page {
    Help(Variant, HelpTopic),
    Scores,
    /// Its lines, safe to print.
    Comment(Vec<String>),
}

impl<'a> Context<'a> {
    pub(crate) fn new(controller: &'a Controller, window: Size, look: Look) -> Self {
        let text = controller.settings().language.unwrap_or_default().texts();
        Self { controller, text, look, window, notice: None, motion: Motion::AT_REST }
    }

    /// Whether the window is large enough to show this game's board.
    pub(super) fn has_room_for(&self, variant: Variant) -> bool {
        fits(self.window, BoardLayout::least_size(variant))
    }
}

impl From<Request> for Response {
    fn from(request: Request) -> Self {
        Self::Request(Box::new(request))
    }
}
