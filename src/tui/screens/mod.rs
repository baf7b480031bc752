//! The screens. Each owns its state, reads the controller through a [`Context`], answers an action
//! with a [`Response`], and draws itself into a [`Frame`].

mod analysis;
mod board_input;
mod command_list;
mod context;
mod game;
mod game_commands;
mod game_panel;
mod game_status;
mod header_and_footer;
mod help;
mod history;
mod history_tables;
mod join;
mod lobby;
mod menu;
mod menu_items;
mod menu_ladder;
mod menu_settings;
mod name_field;
mod notices;
mod page;
mod puzzle;
mod question;
mod replay;
mod review;
mod review_graph;
mod review_line;
mod scores;
mod shapes;

use ratatui::Frame;

use super::keys::{Action, Input};
use super::widgets::ClickMap;
use crate::controller::{Controller, Mode, Update};
use crate::game::Variant;
use crate::play::Invitation;
use crate::store::as_one_line;
use analysis::AnalysisScreen;
use board_input::BoardInput;
pub(super) use context::{Context, Destination, Page, Response};
use game::GameScreen;
use help::HelpTopic;
use history::HistoryScreen;
use join::JoinScreen;
use lobby::LobbyScreen;
use menu::MenuScreen;
pub(super) use menu_items::Menu;
use page::PageScreen;
use puzzle::PuzzleScreen;
use replay::ReplayScreen;
use review::ReviewScreen;

#[cfg_attr(
    test,
    derive(strum::EnumDiscriminants),
    strum_discriminants(name(ScreenKind), vis(pub(super)), derive(Hash, strum::VariantArray))
)]
pub(super) enum Screen {
    Menu(MenuScreen),
    Game(GameScreen),
    Join(JoinScreen),
    Lobby(LobbyScreen),
    History(HistoryScreen),
    Replay(Box<ReplayScreen>),
    Review(ReviewScreen),
    Analysis(AnalysisScreen),
    Puzzle(PuzzleScreen),
    Page(PageScreen),
}

impl Screen {
    pub(super) fn new(destination: Destination, controller: &Controller) -> Self {
        match destination {
            Destination::Menu(menu) => Self::Menu(MenuScreen::new(menu)),
            Destination::Puzzle => Self::Puzzle(PuzzleScreen::default()),
            Destination::Game => Self::Game(GameScreen::new(controller)),
            Destination::Join => Self::Join(JoinScreen::default()),
            Destination::Lobby => Self::Lobby(LobbyScreen::default()),
            Destination::History => Self::History(HistoryScreen::default()),
            Destination::Replay(stored) => Self::Replay(Box::new(ReplayScreen::new(*stored))),
            Destination::Review => Self::Review(ReviewScreen::new(controller)),
            Destination::Analysis => Self::Analysis(AnalysisScreen::new(controller)),
            Destination::Page(page) => Self::Page(PageScreen::new(page)),
        }
    }

    pub(super) fn handle(&mut self, action: Action, context: &Context) -> Option<Response> {
        // Turning to anything else gives up a move that is half typed.
        if let Some(input) = self.board_input().filter(|input| !input.takes(action)) {
            input.stop_typing();
        }
        match self {
            Self::Menu(screen) => screen.handle(action, context),
            Self::Game(screen) => screen.handle(action, context),
            Self::Join(screen) => screen.handle(action),
            Self::Lobby(screen) => screen.handle(action, context),
            Self::History(screen) => screen.handle(action, context),
            Self::Replay(screen) => screen.handle(action),
            Self::Review(screen) => screen.handle(action, context),
            Self::Analysis(screen) => screen.handle(action, context),
            Self::Puzzle(screen) => screen.handle(action, context),
            Self::Page(screen) => screen.handle(action, context),
        }
    }

    pub(super) fn draw(&self, frame: &mut Frame, context: &Context, clicks: &mut ClickMap) {
        match self {
            Self::Menu(screen) => screen.draw(frame, context, clicks),
            Self::Game(screen) => screen.draw(frame, context, clicks),
            Self::Join(screen) => screen.draw(frame, context, clicks),
            Self::Lobby(screen) => screen.draw(frame, context, clicks),
            Self::History(screen) => screen.draw(frame, context, clicks),
            Self::Replay(screen) => screen.draw(frame, context, clicks),
            Self::Review(screen) => screen.draw(frame, context, clicks),
            Self::Analysis(screen) => screen.draw(frame, context, clicks),
            Self::Puzzle(screen) => screen.draw(frame, context, clicks),
            Self::Page(screen) => screen.draw(frame, context, clicks),
        }
    }

    /// Lets a screen with a cursor move it to what has just happened.
    pub(super) fn follow(&mut self, update: &Update, controller: &Controller) {
        match (self, controller.mode()) {
            (Self::Game(screen), Mode::Game(game)) => screen.follow(update, game),
            (Self::Puzzle(screen), Mode::Puzzle(open)) => screen.follow(update, open),
            (Self::Analysis(screen), Mode::Analysis { board, .. }) => screen.follow(update, board),
            _ => {}
        }
    }

    /// Says whether it took the input, as part of a move or a text that is being typed.
    pub(super) fn type_in(&mut self, input: &Input) -> bool {
        match self {
            Self::Menu(screen) => screen.type_in(input),
            Self::Join(screen) => screen.type_in(input),
            Self::Analysis(screen) => screen.type_in(input),
            _ => self.board_input().is_some_and(|board| board.type_in(input)),
        }
    }

    fn board_input(&mut self) -> Option<&mut BoardInput> {
        match self {
            Self::Game(screen) => Some(&mut screen.input),
            Self::Analysis(screen) => Some(&mut screen.input),
            Self::Puzzle(screen) => Some(&mut screen.input),
            _ => None,
        }
    }

    /// The help for this screen, and for the game that it is about.
    pub(super) fn help(&self, controller: &Controller) -> Page {
        let variant = self.variant(controller).unwrap_or(controller.settings().setup.variant());
        Page::Help(variant, HelpTopic::all(controller)[0])
    }

    /// The game that it is about, if it is about one.
    pub(super) fn variant(&self, controller: &Controller) -> Option<Variant> {
        match self {
            Self::Menu(screen) => Some(screen.menu().variant(controller.settings())),
            Self::Replay(screen) => Some(screen.record().game().variant()),
            Self::Page(PageScreen { page: Page::Help(variant, _), .. }) => Some(*variant),
            _ => controller.mode().variant(),
        }
    }

    /// `c` copies this, if there is one.
    pub(super) fn invitation<'a>(&self, context: &Context<'a>) -> Option<&'a Invitation> {
        match self {
            Self::Lobby(screen) => screen.invitation(context),
            Self::Game(_) => context.controller.game()?.invitation_to_resend(),
            _ => None,
        }
    }

    /// The line that `c` copies otherwise.
    pub(super) fn line_to_copy(&self, context: &Context) -> Option<String> {
        match self {
            Self::Menu(_) | Self::Page(_) => None,
            Self::History(screen) => Some(as_one_line(&screen.selected(context)?.record)),
            Self::Replay(screen) => Some(as_one_line(screen.record())),
            _ => context.text.line_to_copy(context.controller),
        }
    }

    /// Whether Enter would go on from a result, take a colour in swap2, answer a friend or start a puzzle.
    pub(super) fn stops_a_held_enter(&self, mode: &Mode) -> bool {
        match (self, mode) {
            (Self::Game(screen), Mode::Game(game)) => screen.stops_a_held_enter(game),
            (Self::Puzzle(screen), Mode::Puzzle(open)) => screen.is_on_result(open),
            _ => false,
        }
    }

    /// Whether a key on the board cannot be understood until the computer has answered: in ultimate
    /// a digit means a cell of the board that its move will name.
    pub(super) fn awaits_answer(&self, mode: &Mode) -> bool {
        match (self, mode) {
            (Self::Game(screen), Mode::Game(game)) => screen.awaits_answer(game),
            (Self::Puzzle(screen), Mode::Puzzle(open)) => screen.awaits_answer(open),
            _ => false,
        }
    }

    pub(super) fn is_help(&self) -> bool {
        matches!(self, Self::Page(screen) if matches!(screen.page, Page::Help(..)))
    }
}
