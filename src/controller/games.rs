//! Starting, resuming and deleting games.

use super::active_game::ActiveGame;
use super::messages::{Notice, Update};
use super::mode::Mode;
use super::state::Controller;
use crate::game::{MoveTree, Swap2};
use crate::play::{Choice, NextStep, Offer, Opening, Opponent, Players, Record, Round, Setup};
use crate::store::{StoreRequest, Stored};

impl Controller {
    pub(super) fn start_new_game(&mut self) {
        if self.mode.game().is_some_and(|game| game.session.is_some()) {
            return self.in_game(|game| game.offer_remotely(Offer::Rematch));
        }
        if self.mode.game().is_some_and(|game| game.round.record().is_by_message()) {
            return self.start_by_message();
        }
        let setup = self.settings.setup;
        let record = self.next_record(setup, setup.variant().start());
        self.start_with_opening(record);
    }

    pub(super) fn next_record(&mut self, setup: Setup, moves: impl Into<MoveTree>) -> Record {
        let record = self.series.next_record(setup, moves);
        Record { names: self.settings.names.of(record.players), ..record }
    }

    pub(super) fn start_with_opening(&mut self, record: Record) {
        self.open_new(ActiveGame::new(round_with(record, self.settings.setup.opening)));
    }

    /// What the player can go on to, if the game in play has passed its level.
    pub(crate) fn next_step(&self) -> Option<NextStep> {
        self.scores.step_after(self.game()?.round.record())
    }

    /// A new level is saved only if the one beaten was the saved one, and not a flag's.
    pub(super) fn move_up(&mut self) {
        let level = match self.next_step() {
            None => return,
            Some(NextStep::Level(level)) => {
                let beaten = self.game().map(|game| game.round.record().players.opponent);
                if self.usual_opponent == beaten {
                    self.choose(Choice::Opponent(Opponent::Computer(level)));
                }
                level
            }
            Some(NextStep::Game(family)) => {
                self.settings.apply(Choice::Game(family));
                self.scores.level_to_try(self.settings.setup.variant())
            }
        };
        self.settings.setup.opponent = Opponent::Computer(level);
        self.start_new_game();
    }

    /// The computer takes no side in a game between named players, whose moves its own would become.
    pub(super) fn start_from(&mut self, given: Record) {
        if given.is_by_message() {
            return self.look_for_game_of(given);
        }
        let Record { tree, names, off_the_board, .. } = given;
        let record = match names {
            [None, None] => self.next_record(self.settings.setup, tree),
            names => {
                Record { names, ..Record::new(tree, Players::PEOPLE, self.series.next_seed()) }
            }
        };
        self.open_new(ActiveGame::new(Round::start(Record { off_the_board, ..record })));
    }

    /// A game that others have finished is neither the player's nor the computer's.
    pub(super) fn open_finished(&mut self, record: Record) {
        let record = Record { players: Players::PEOPLE, seed: self.series.next_seed(), ..record };
        self.open_new(ActiveGame::new(Round::finished_elsewhere(record)));
    }

    /// Goes back to the game that was left, or else to the one that the store has found.
    pub(super) fn continue_game(&mut self, found: Option<Stored>) {
        if let Some(mut game) = self.left_game.take_if(|game| game.round.is_under_way()) {
            self.series.follow(game.round.record(), &mut self.settings.setup);
            game.forget_typed_ahead();
            self.switch_to(Mode::Game(game));
            self.updates.push(Update::GameOpened);
        } else if let Some(stored) = found {
            self.resume(stored);
        } else {
            self.latest_unfinished = None;
            self.switch_to(Mode::Menu);
            self.notify(Notice::NothingToResume);
        }
    }

    pub(super) fn resume(&mut self, stored: Stored) {
        match stored.record.link.clone() {
            Some(link) => self.open_link_of(stored, link.endpoint),
            None => self.resume_as(Round::resume(stored.record.clone()), stored),
        }
    }

    pub(super) fn resume_as(&mut self, round: Round, stored: Stored) {
        self.series.follow(round.record(), &mut self.settings.setup);
        self.open(ActiveGame::new(round), Some(stored));
    }

    /// An unfinished game goes on from its end, so that looking back through it costs no moves.
    pub(super) fn resume_after(&mut self, stored: Stored, moves: usize) {
        if stored.record.is_over() {
            let record = Record { link: None, ..stored.record };
            self.series.follow(&record, &mut self.settings.setup);
            self.open_new(ActiveGame::new(Round::resume(record)));
        } else {
            self.resume(stored);
        }
        if let Some(game) = self.mode.game_mut().filter(|game| game.round.is_over()) {
            game.round.rewind(moves);
        }
    }

    pub(super) fn delete(&mut self, stored: Stored) {
        if self.game().is_some_and(|game| *game.round.record() == stored.record) {
            self.forget_game();
        }
        self.closed_board = None;
        self.ask_store(StoreRequest::Delete(stored));
        self.ask_store(StoreRequest::List);
        self.ask_store(StoreRequest::FindUnfinished);
    }

    /// For a game whose file has gone, or is in other hands.
    pub(super) fn forget_game(&mut self) {
        if self.mode.game().is_some() {
            self.switch_to(Mode::Menu);
        }
        self.left_game = None;
    }

    /// Opens a game that has no file yet.
    pub(super) fn open_new(&mut self, game: ActiveGame) {
        self.open(game, None);
    }

    pub(super) fn open(&mut self, game: ActiveGame, file: Option<Stored>) {
        self.switch_to(Mode::Game(Box::new(game)));
        self.left_game = None;
        self.ask_store(StoreRequest::SwitchTo(file));
        self.updates.push(Update::GameOpened);
    }
}

pub(super) fn round_with(record: Record, opening: Opening) -> Round {
    let swap2 = Some(Swap2::ThreeStones).filter(|swap2| swap2.fits(record.game()));
    match opening {
        Opening::Empty => Round::resume(record),
        Opening::Fair => Round::before_opening(record),
        Opening::Swap2 => Round::resume(Record { swap2, ..record }),
    }
}
