//! Opening and closing screens, when the player asks for it or the controller's mode changes.

use ratatui::layout::Size;

use super::App;
use super::animation::Animation;
use crate::controller::{Notice, PuzzleChange, Request, Update};
use crate::tui::screens::{Destination, Menu, Page, Screen};
use crate::tui::widgets::Mover;

impl App {
    pub(super) fn open(&mut self, destination: Destination) {
        match destination {
            Destination::Menu(Menu::Main) => {
                self.screens.clear();
                self.controller.request(Request::OpenMenu);
            }
            Destination::Game | Destination::Puzzle => self.screens.clear(),
            // Closing it leads back to any menu, and to an invitation that may have to be mended.
            Destination::Lobby => {
                self.screens.retain(|screen| matches!(screen, Screen::Menu(_) | Screen::Join(_)))
            }
            Destination::Analysis => self.close_any_analysis(),
            Destination::History => self.controller.request(Request::ListGames),
            Destination::Page(Page::Scores) => self.controller.request(Request::CountScores),
            Destination::Menu(Menu::Puzzles) => self.controller.request(Request::LoadProgress),
            Destination::Menu(_)
            | Destination::Join
            | Destination::Replay(_)
            | Destination::Review
            | Destination::Page(_) => {}
        }
        self.screens.push(Screen::new(destination, &self.controller));
    }

    pub(super) fn close(&mut self) {
        match self.screens.pop() {
            // The program can start on the analysis board or in a lobby, with nothing behind it.
            Some(Screen::Analysis(_) | Screen::Lobby(_)) if self.screens.is_empty() => {
                self.open(Destination::Menu(Menu::Main))
            }
            Some(Screen::Analysis(_) | Screen::Review(_)) => {
                self.controller.request(Request::GoBack);
            }
            Some(Screen::Lobby(_)) => self.controller.request(Request::OpenMenu),
            Some(Screen::Puzzle(_)) => {
                let is_daily = self.controller.puzzle().is_some_and(|open| open.day().is_some());
                self.open(Destination::Menu(Menu::Main));
                if !is_daily {
                    self.open(Destination::Menu(Menu::Puzzles));
                }
            }
            _ => {}
        }
    }

    /// Opens the screens that the controller's updates call for, and tells those that are open.
    pub(super) fn follow_controller(&mut self) {
        for update in self.controller.take_updates() {
            self.navigate(&update);
            if !self.controller.settings().still {
                self.start_motion(&update);
            }
            for screen in &mut self.screens {
                screen.follow(&update, &self.controller);
            }
        }
        if self.screens.is_empty() {
            self.screens.push(Screen::new(Destination::Menu(Menu::Main), &self.controller));
        }
    }

    fn navigate(&mut self, update: &Update) {
        match update {
            Update::GameOpened => {
                // A warning from before the first frame has not been seen yet.
                if self.window != Size::ZERO {
                    self.controller.dismiss_warning();
                }
                self.open(Destination::Game);
            }
            Update::LobbyOpened => self.open(Destination::Lobby),
            Update::ReviewOpened => self.open(Destination::Review),
            Update::AnalysisOpened => self.open(Destination::Analysis),
            Update::PuzzleWanted => self.open(Destination::Puzzle),
            Update::Puzzle(PuzzleChange::TakenBack) => self.keys_ahead.forget(),
            Update::Notice(notice) => self.notice = Some(notice.clone()),
            // A move can be pasted while the help is open over the game.
            Update::PersonMoved(_) => self.screens.truncate(1),
            Update::Ended => {
                self.screens.truncate(1);
                self.notice = None;
            }
            // What was assumed of a paste must outlast the computer's reply to it.
            Update::ComputerMoved(_) | Update::StonesPlaced(_) | Update::HintReady => {
                self.notice.take_if(|notice| !matches!(notice, Notice::Pasted { .. }));
            }
            Update::FriendMoved(_) | Update::LinkChanged => self.notice = None,
            // The keys that were meant for a move must not answer a question that has just appeared.
            Update::FriendOffered(_) => {
                self.held_enter.ignore_for_a_moment(self.now);
                self.notice = None;
            }
            Update::OpeningDealt
            | Update::PlayerOffered(_)
            | Update::ChosenInSwap2(_)
            | Update::DrawOffered
            | Update::AnalysisMoved
            | Update::Puzzle(_) => {}
        }
    }

    fn close_any_analysis(&mut self) {
        let is_analysis = |screen: &Screen| matches!(screen, Screen::Analysis(_));
        if let Some(index) = self.screens.iter().position(is_analysis) {
            self.screens.truncate(index);
        }
    }

    fn start_motion(&mut self, update: &Update) {
        let mover = match update {
            Update::GameOpened | Update::OpeningDealt | Update::ChosenInSwap2(_) => {
                return self.reply_pause.start(self.now);
            }
            Update::PersonMoved(_) | Update::Puzzle(PuzzleChange::Moved) => {
                self.reply_pause.start(self.now);
                Mover::Person
            }
            Update::ComputerMoved(_)
            | Update::FriendMoved(_)
            | Update::Puzzle(PuzzleChange::Answered) => Mover::Opponent,
            _ => return,
        };
        self.animation =
            self.animated_game().map(|game| Animation::start(game.into_owned(), mover, self.now));
    }
}
