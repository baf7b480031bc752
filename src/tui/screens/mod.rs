//! The screens. Each owns its state, reads the controller through a [`Context`], and answers an
//! action with the [`Command`] that it wants done.

mod analysis;
mod command_list;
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
mod puzzle;
mod replay;
mod review;
mod review_graph;
mod surround;
mod typed_move;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use super::keys::{Action, Key};
use super::widgets::ClickMap;
use crate::controller::{ActiveGame, Controller, OpenPuzzle};
use crate::game::Variant;
use crate::play::Turn;
use analysis::AnalysisScreen;
pub(super) use context::{Command, Context, Destination, Page};
use game::GameScreen;
use history::HistoryScreen;
use menu::MenuScreen;
use menu_items::Menu;
use page::PageScreen;
use puzzle::PuzzleScreen;
use replay::ReplayScreen;
use review::ReviewScreen;
use typed_move::TypedMove;

pub(super) enum Screen {
    Menu(MenuScreen),
    Game(GameScreen),
    History(HistoryScreen),
    Replay(ReplayScreen),
    Review(ReviewScreen),
    Analysis(AnalysisScreen),
    Puzzle(PuzzleScreen),
    Page(PageScreen),
}

impl Screen {
    pub(super) fn new(destination: Destination, controller: &Controller) -> Self {
        match destination {
            Destination::Menu => Self::Menu(MenuScreen::new(Menu::Main, controller)),
            Destination::PuzzleMenu => Self::Menu(MenuScreen::new(Menu::Puzzles, controller)),
            Destination::Puzzle => Self::Puzzle(PuzzleScreen::new()),
            Destination::Game => Self::Game(GameScreen::new(controller)),
            Destination::History => Self::History(HistoryScreen::default()),
            Destination::Replay(stored) => Self::Replay(ReplayScreen::new(stored)),
            Destination::Review => Self::Review(ReviewScreen::default()),
            Destination::Analysis => Self::Analysis(AnalysisScreen::new(controller)),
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
            Self::Analysis(screen) => screen.handle(action, context),
            Self::Puzzle(screen) => screen.handle(action, context),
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
            Self::Analysis(screen) => screen.render(context, area, buffer, clicks),
            Self::Puzzle(screen) => screen.render(context, area, buffer, clicks),
            Self::Page(screen) => screen.render(context, area, buffer, clicks),
        };
    }

    /// Gives a key to the move that is being typed, if one is. Says whether it was used up.
    pub(super) fn type_key(&mut self, key: Key) -> bool {
        match (self.typed_move(), key) {
            (Some(Some(typed)), Key::Char(c)) => typed.push(&c.to_string()),
            (Some(typing @ Some(_)), Key::Backspace) => {
                drop(typing.take_if(|typed| !typed.erase()))
            }
            _ => return false,
        }
        true
    }

    pub(super) fn type_text(&mut self, text: &str) -> bool {
        self.typed_move().and_then(Option::as_mut).map(|typed| typed.push(text)).is_some()
    }

    /// Where a screen with a board to play on keeps the move that is being typed.
    fn typed_move(&mut self) -> Option<&mut Option<TypedMove>> {
        match self {
            Self::Game(screen) => Some(&mut screen.typed),
            Self::Analysis(screen) => Some(&mut screen.typed),
            Self::Puzzle(screen) => Some(&mut screen.typed),
            _ => None,
        }
    }

    /// The game that the screen is about, for the help.
    pub(super) fn variant(&self, controller: &Controller) -> Variant {
        if let Some(board) = controller.analysis_board() {
            return board.game().variant();
        }
        if let Some(variant) = controller.puzzle().and_then(OpenPuzzle::variant) {
            return variant;
        }
        match (self, controller.review()) {
            (Self::Replay(screen), _) => screen.variant(),
            (_, Some(open)) => open.record.game().variant(),
            _ => controller.settings().setup.variant(),
        }
    }

    /// Whether Enter would go on from a result or into a new puzzle, which a held key must not do.
    pub(super) fn is_on_result(&self, controller: &Controller) -> bool {
        match (self, controller.game(), controller.puzzle().and_then(OpenPuzzle::solving)) {
            (Self::Game(screen), Some(active), _) => screen.is_on_result(active),
            (Self::Puzzle(screen), _, Some(solving)) => {
                screen.is_at_board()
                    && (solving.is_won() || solving.is_refuted() || !screen.is_aimed())
            }
            _ => false,
        }
    }

    /// Whether a key on the board cannot be understood until the computer has answered: in ultimate
    /// a digit means a cell of the board that its move will name.
    pub(super) fn awaits_answer(&self, controller: &Controller) -> bool {
        match (self, controller.game(), controller.puzzle().and_then(OpenPuzzle::solving)) {
            (Self::Game(screen), Some(ActiveGame { round, .. }), _) => {
                let has_small_boards = round.game().small_boards().is_some();
                screen.is_at_board()
                    && round.awaits_computer()
                    && (has_small_boards || round.turn() == Turn::Opening)
            }
            (Self::Puzzle(screen), _, Some(solving)) => {
                screen.is_at_board()
                    && solving.tried.is_some()
                    && solving.position.small_boards().is_some()
            }
            _ => false,
        }
    }

    pub(super) fn is_help(&self) -> bool {
        matches!(self, Self::Page(screen) if matches!(screen.page, Page::Help(_)))
    }
}
