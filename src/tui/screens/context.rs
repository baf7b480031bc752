//! What a screen may look at, and what it may ask for.

use ratatui::layout::Size;

use crate::controller::{Controller, Notice, Request};
use crate::game::AnyGame;
use crate::store::Stored;
use crate::text::Phrases;
use crate::tui::widgets::Look;

pub(crate) struct Context<'a> {
    pub(crate) controller: &'a Controller,
    pub(crate) text: &'static Phrases,
    pub(crate) look: Look,
    pub(crate) window: Size,
    pub(crate) notice: Option<&'a Notice>,
}

pub(crate) enum Command {
    Request(Request),
    Show(Notice),
    Open(Destination),
    Close,
    Quit,
}

/// A screen to open.
pub(crate) enum Destination {
    Menu,
    Game,
    History,
    Replay(Stored),
    Review,
    Page(Page),
}

/// A screen that is only text.
#[derive(PartialEq, Eq)]
pub(crate) enum Page {
    Help,
    Scores,
    MoveList(AnyGame),
}

impl<'a> Context<'a> {
    pub(crate) fn new(
        controller: &'a Controller,
        window: Size,
        has_colour: bool,
        notice: Option<&'a Notice>,
    ) -> Self {
        let settings = controller.settings();
        let look = Look { ascii: settings.ascii, colour: has_colour };
        Self {
            controller,
            text: settings.language.unwrap_or_default().phrases(),
            look,
            window,
            notice,
        }
    }
}

impl From<Request> for Command {
    fn from(request: Request) -> Self {
        Self::Request(request)
    }
}
