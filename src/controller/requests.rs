//! What each request does to the controller.

use super::active_game::ActiveGame;
use super::analysis_board::AnalysisBoard;
use super::messages::{Notice, Request, Update, Wanted};
use super::open_review::OpenReview;
use super::paste::{self, Paste};
use super::puzzles::OpenPuzzle;
use super::state::{Controller, Place};
use crate::coach::Review;
use crate::engine::Level;
use crate::game::MoveTree;
use crate::game::notation::read_move;
use crate::play::{Choice, Opening, Opponent, Players, Record, Round, Setup, Starter};
use crate::store::{Imported, StoreRequest, Stored};

impl Controller {
    pub(crate) fn request(&mut self, request: Request) {
        let is_at_puzzle = self.puzzle().is_some() && self.analysis_board.is_none();
        match request {
            Request::Play(chosen) if is_at_puzzle => self.at_puzzle(|open| open.play(chosen)),
            Request::Paste(text) if is_at_puzzle => self.paste_in_puzzle(&text),
            Request::Undo if is_at_puzzle => self.at_puzzle(OpenPuzzle::take_back),
            Request::Hint if is_at_puzzle => self.at_puzzle(OpenPuzzle::ask_for_hint),
            Request::Analyze if is_at_puzzle => self.analyze_puzzle(),
            Request::OpenMenu => {
                (self.place, self.is_reviewing, self.analysis_board) = (Place::Menu, false, None);
                self.puzzles.open = None;
                self.ask_store(StoreRequest::FindUnfinished);
            }
            Request::Choose(choice) => self.choose(choice),
            Request::NewGame => self.start_new_game(),
            Request::SetUp(record) => self.start(record),
            Request::MoveUp => self.move_up(),
            Request::TryGame(kind) => {
                let setup = self.settings.setup.with(kind.on(self.settings.setup.rules));
                self.settings.setup =
                    Setup { opponent: Opponent::Computer(Level::Medium), ..setup };
                self.start_new_game();
            }
            // Even the game in play is looked for, since another copy of the program may have it now.
            Request::Continue => {
                self.place = Place::Continuing;
                self.ask_store(StoreRequest::FindUnfinished);
            }
            Request::Resume(stored, moves) => self.resume(stored, moves),
            Request::Play(chosen) => {
                self.at_board(|board| board.play(chosen), |game| game.play(chosen))
            }
            Request::Paste(text) => self.paste(&text),
            Request::Undo => self.at_board(AnalysisBoard::undo, |game| Some(game.undo())),
            Request::Redo => self.at_board(AnalysisBoard::redo, |game| Some(game.redo())),
            Request::Hint => self.at_game(ActiveGame::ask_for_hint),
            Request::ToggleEvaluation => {
                if let Some(game) = &mut self.game {
                    game.toggle_evaluation();
                }
            }
            Request::Review => self.review_game_in_play(),
            Request::ReviewStored(stored) => self.review_stored(stored),
            Request::CloseReview => self.is_reviewing = false,
            Request::Retry(index) => self.retry(index),
            Request::Analyze => {
                if let Some(tree) = self.game().map(|active| active.round.record().tree.clone()) {
                    self.analyze(tree, usize::MAX);
                }
            }
            Request::AnalyzeFrom(tree, moves) => self.analyze(tree, moves),
            Request::AnalyzeStored(stored, moves) => self.analyze_stored(stored, moves),
            Request::CloseAnalysis => self.analysis_board = None,
            Request::PlayOn(opponent) => self.play_on(opponent),
            Request::ListGames => self.ask_store(StoreRequest::ListLatestFirst),
            Request::CountScores => self.ask_store(StoreRequest::List),
            Request::Delete(stored) => self.delete(stored),
            Request::LoadProgress => self.ask_store(StoreRequest::LoadProgress),
            Request::Puzzle(wanted) => self.open_puzzle(wanted),
            Request::NextPuzzle => self.next_puzzle(),
        }
        self.derive_effects();
    }

    fn choose(&mut self, choice: Choice) {
        self.settings.apply(choice);
        match choice {
            Choice::Opponent(opponent) => self.usual_opponent = Some(opponent),
            Choice::Starter(_) => self.series.restart_turns(),
            _ => {}
        }
        self.ask_store(StoreRequest::Choose(choice));
    }

    /// The new level is saved only if the one beaten was the saved one, and not a flag's.
    fn move_up(&mut self) {
        let Some(record) = self.game().map(|game| game.round.record()) else { return };
        let Some(next) = record.next_level().map(Opponent::Computer) else { return };
        if self.usual_opponent == Some(record.players.opponent()) {
            self.choose(Choice::Opponent(next));
        }
        self.settings.setup.opponent = next;
        self.start_new_game();
    }

    fn start_new_game(&mut self) {
        let (setup, variant) = (self.settings.setup, self.settings.setup.variant());
        let record = self.series.next_record(setup, variant.start());
        let round = match setup.opening {
            Opening::Empty => Round::resume(record),
            Opening::Fair => Round::before_opening(record),
        };
        self.open(ActiveGame::new(round, None), None);
    }

    /// The computer takes no side in a game between named players, whose moves its own would become.
    fn start(&mut self, Record { tree, names, off_the_board, .. }: Record) {
        let mut setup = self.settings.setup;
        if names.iter().any(Option::is_some) {
            setup.opponent = Opponent::Human;
        }
        let record = Record { names, off_the_board, ..self.series.next_record(setup, tree) };
        self.open(ActiveGame::new(Round::start(record), None), None);
    }

    /// A game that others have finished is neither the player's nor the computer's.
    fn open_finished(&mut self, record: Record) {
        let record = Record { players: Players::Humans, seed: self.series.next_seed(), ..record };
        self.open(ActiveGame::new(Round::finished_elsewhere(record), None), None);
    }

    /// An unfinished game goes on from its end, so that looking back through it costs no moves.
    pub(super) fn resume(&mut self, stored: Stored, moves: usize) {
        let mut round = Round::resume(stored.record.clone());
        if round.is_over() {
            round.rewind(moves);
        }
        self.series.follow(&stored.record, &mut self.settings.setup);
        self.open(ActiveGame::new(round, None), Some(stored));
    }

    fn open(&mut self, game: ActiveGame, stored: Option<Stored>) {
        (self.game, self.place, self.is_reviewing) = (Some(game), Place::Game, false);
        (self.analysis_board, self.puzzles.open) = (None, None);
        self.ask_store(StoreRequest::SwitchTo(stored));
        self.updates.push(Update::GameOpened);
    }

    fn paste(&mut self, text: &str) {
        let is_playing = self.place == Place::Game && !self.is_reviewing;
        let round =
            self.game().map(|game| &game.round).filter(|round| is_playing && !round.is_over());
        let (in_play, analysed) =
            (round.map(Round::game), self.analysis_board().map(AnalysisBoard::game));
        match paste::read(text, analysed.or(in_play), self.settings.setup.variant()) {
            Ok(Paste::Move(chosen)) => self.request(Request::Play(chosen)),
            Ok(Paste::Continuation(moves)) => self.at_board(
                |board| board.go_on_with(&moves),
                |active| Some(active.go_on_with(&moves)),
            ),
            Ok(Paste::NewGame(imported)) => {
                let Imported { record, caveats } = *imported;
                let (variant, mut is_finished) = (record.game().variant(), record.is_over());
                if self.analysis_board.is_some() {
                    self.analyze(record.tree, usize::MAX);
                    // The analysis board has no review to offer.
                    is_finished = false;
                } else {
                    self.settings.setup = self.settings.setup.with(variant);
                    if is_finished { self.open_finished(record) } else { self.start(record) }
                }
                if is_finished || !caveats.is_empty() {
                    self.updates.push(Update::Notice(Notice::Pasted { caveats, is_finished }));
                }
            }
            Err(error) => self.updates.push(Update::Notice(Notice::NotPasted(error))),
        }
    }

    /// To analyse the game in play is to take advice on it.
    fn analyze(&mut self, tree: MoveTree, moves: usize) {
        if let Some(active) = self.game.as_mut().filter(|active| active.round.game() == tree.game())
        {
            active.round.note_advice();
        }
        self.analysis_board = Some(AnalysisBoard::new(tree, moves));
        self.updates.push(Update::AnalysisOpened);
    }

    /// As in a review, an unfinished game is resumed first, so that it is marked as assisted.
    fn analyze_stored(&mut self, stored: Stored, moves: usize) {
        let tree = stored.record.tree.clone();
        if !stored.record.is_over() {
            self.resume(stored, usize::MAX);
        }
        self.analyze(tree, moves);
    }

    fn play_on(&mut self, opponent: Opponent) {
        let Some(game) = self.analysis_board().map(|board| board.game().clone()) else { return };
        let starter =
            if game.to_move() == game.start().to_move { Starter::You } else { Starter::Computer };
        self.settings.setup =
            Setup { opponent, starter, ..self.settings.setup.with(game.variant()) };
        let record = self.series.next_record(self.settings.setup, game.clone()).practice_from(game);
        self.open(ActiveGame::new(Round::resume(record), None), None);
    }

    fn review_game_in_play(&mut self) {
        if let Some(game) = &mut self.game {
            game.round.note_advice();
            let record = game.round.record().clone();
            self.open_review(record);
        }
    }

    /// An unfinished game is resumed first, because advice must mark it as assisted.
    fn review_stored(&mut self, stored: Stored) {
        if stored.record.is_over() {
            self.open_review(stored.record);
        } else {
            self.resume(stored, usize::MAX);
            self.review_game_in_play();
        }
    }

    fn open_review(&mut self, record: Record) {
        self.review.take_if(|open| open.record != record);
        self.review.get_or_insert_with(|| OpenReview {
            review: Review::new(record.game().clone()),
            record,
        });
        self.is_reviewing = true;
        self.updates.push(Update::ReviewOpened);
    }

    /// Practice is a game of its own, so that the reviewed one stays as it is.
    fn retry(&mut self, index: usize) {
        let Some(open) = self.review() else { return };
        let Some(retry) = open.retry(index) else { return };
        let record = open.record.practice_from(retry.position.clone());
        self.series.follow(&record, &mut self.settings.setup);
        self.open(ActiveGame::new(Round::resume(record), Some(retry)), None);
    }

    fn delete(&mut self, stored: Stored) {
        self.game.take_if(|game| *game.round.record() == stored.record);
        for request in
            [StoreRequest::Delete(stored), StoreRequest::List, StoreRequest::FindUnfinished]
        {
            self.ask_store(request);
        }
    }

    fn open_puzzle(&mut self, wanted: Wanted) {
        (self.place, self.is_reviewing, self.analysis_board) = (Place::Menu, false, None);
        self.puzzles.open(wanted);
        if wanted == Wanted::FromGames {
            self.ask_store(StoreRequest::List);
        }
        self.ask_store(StoreRequest::LoadProgress);
        self.updates.push(Update::PuzzleWanted);
    }

    /// There is one puzzle a day, so a new one follows it.
    fn next_puzzle(&mut self) {
        match self.puzzle().map(|open| (open.wanted, open.variant())) {
            Some((Wanted::Today, Some(variant))) => self.open_puzzle(Wanted::New(variant, None)),
            Some(_) => {
                self.updates.push(Update::PuzzleWanted);
                self.search_for_a_puzzle();
            }
            None => {}
        }
    }

    /// Only one move can be pasted, so that a stray paste does not lose the puzzle.
    fn paste_in_puzzle(&mut self, text: &str) {
        let Some(game) =
            self.puzzle().and_then(OpenPuzzle::solving).map(|solving| &solving.position)
        else {
            return;
        };
        match read_move(game, text) {
            Ok(chosen) => self.at_puzzle(|open| open.play(chosen)),
            Err(refusal) => {
                self.updates.push(Update::Notice(Notice::Refused(game.variant(), refusal)))
            }
        }
    }

    /// The analysis board would give the answer away, so it waits until the puzzle is won.
    fn analyze_puzzle(&mut self) {
        if let Some(solving) =
            self.puzzle().and_then(OpenPuzzle::solving).filter(|solving| solving.is_won())
        {
            self.analyze(solving.position.clone().into(), solving.puzzle.game.moves().len());
        }
    }

    /// Acts on the analysis board if it is open, and else on the game.
    fn at_board(
        &mut self,
        analysing: impl FnOnce(&mut AnalysisBoard) -> Update,
        playing: impl FnOnce(&mut ActiveGame) -> Option<Update>,
    ) {
        match &mut self.analysis_board {
            Some(board) => self.updates.push(analysing(board)),
            None => self.at_game(playing),
        }
    }
}
