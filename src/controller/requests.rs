//! The way in: every request of the player's, and which part of the controller handles it.

use super::active_game::ActiveGame;
use super::messages::{Difficulty, Request, Update};
use super::mode::Mode;
use super::state::Controller;
use crate::play::Choice;
use crate::store::StoreRequest;

impl Controller {
    pub(crate) fn request(&mut self, request: Request) {
        match request {
            // These go to whichever board the player is at.
            Request::Play(chosen) => self.updates.extend(self.mode.play(chosen)),
            Request::Undo => self.updates.extend(self.mode.undo()),
            Request::Redo => self.updates.extend(self.mode.redo()),
            Request::Hint => self.updates.extend(self.mode.ask_for_hint()),
            Request::Paste(text) => self.paste(&text),

            Request::ChooseInSwap2(choice) => self.in_game(|game| game.choose(choice)),
            Request::Resign => self.in_game(ActiveGame::resign),
            Request::OfferADraw => self.in_game(ActiveGame::offer_a_draw),
            Request::Accept => self.in_game(ActiveGame::accept_offer),
            Request::Decline => self.in_game(ActiveGame::decline_offer),

            Request::NewGame => self.start_new_game(),
            Request::NewGameByMessage => self.start_by_message(),
            Request::Host(address) => self.host(address),
            Request::Join(invitation) => self.join(invitation),
            Request::TryAgain => self.try_link_again(),
            Request::SetUp(record) => self.start_from(record),
            Request::ChangeDifficulty(difficulty) => match (&self.mode, difficulty) {
                (Mode::Puzzle(_), _) => self.change_length_of_puzzles(difficulty),
                (_, Difficulty::Harder) => self.move_up(),
                (_, Difficulty::Easier) => {}
            },
            // Even the game in play is looked for, since another copy of the program may have it now.
            Request::Continue => {
                self.switch_to(Mode::Continuing);
                self.ask_store(StoreRequest::FindUnfinished);
            }
            Request::Resume { stored, moves_shown } => self.resume_after(stored, moves_shown),

            Request::ToggleEvaluation => self.in_game(ActiveGame::toggle_evaluation),
            Request::Review => self.review_game_in_play(),
            Request::ReviewStored(stored) => self.review_stored(stored),
            Request::Retry(index) => self.retry(index),
            Request::Analyze(start) => self.analyze(start),
            Request::OnAnalysisBoard(request) => {
                if let Mode::Analysis { board, .. } = &mut self.mode {
                    self.updates.extend(board.handle(request));
                }
            }
            Request::PlayOn(opponent) => self.play_on(opponent),
            Request::GoBack => self.go_back(),

            Request::Puzzle(wanted) => self.open_puzzle(wanted),
            Request::NextPuzzle => self.next_puzzle(),

            Request::OpenMenu => {
                self.give_up_sending_any_result();
                self.switch_to(Mode::Menu);
                self.ask_store(StoreRequest::TellDate);
                self.ask_store(StoreRequest::FindUnfinished);
            }
            Request::Choose(choice) => self.choose(choice),
            Request::FindUnfinished => self.ask_store(StoreRequest::FindUnfinished),
            Request::ListGames => self.ask_store(StoreRequest::ListLatestFirst),
            Request::CountScores => self.ask_store(StoreRequest::List),
            Request::LoadProgress => self.load_progress(),
            Request::Delete(stored) => self.delete(stored),
        }
        self.derive_effects();
    }

    pub(super) fn in_game(&mut self, act: impl FnOnce(&mut ActiveGame) -> Option<Update>) {
        if let Mode::Game(game) = &mut self.mode {
            self.updates.extend(act(game));
        }
    }

    pub(super) fn choose(&mut self, choice: Choice) {
        self.settings.apply(choice.clone());
        match choice {
            Choice::Opponent(opponent) => self.usual_opponent = Some(opponent),
            Choice::Starter(_) | Choice::StarterOfTwo(_) => self.series.restart_turns(),
            _ => {}
        }
        self.ask_store(StoreRequest::Choose(choice));
    }
}
