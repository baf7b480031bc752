//! The screens. Each has an `act` that handles an action and a `draw` that shows the state.

mod frame;
pub(super) mod game;
pub(super) mod history;
pub(super) mod menu;
mod page;
pub(super) mod replay;
pub(super) mod review;

use super::app::App;
use super::keys::Action;
use super::widgets::Canvas;
pub(super) use page::Page;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Screen {
    Menu,
    Game,
    History,
    Replay,
    Review,
    Page(Page),
}

pub(super) fn act(app: &mut App, action: Action) {
    match app.screen() {
        Screen::Menu => menu::act(app, action),
        Screen::Game => game::act(app, action),
        Screen::History => history::act(app, action),
        Screen::Replay => replay::act(app, action),
        Screen::Review => review::act(app, action),
        Screen::Page(page) => page.act(app, action),
    }
}

pub(super) fn draw(app: &App, canvas: &mut Canvas) {
    match app.screen() {
        Screen::Menu => menu::draw(app, canvas),
        Screen::Game => game::draw(app, canvas),
        Screen::History => history::draw(app, canvas),
        Screen::Replay => replay::draw(app, canvas),
        Screen::Review => review::draw(app, canvas),
        Screen::Page(page) => page.draw(app, canvas),
    }
}
