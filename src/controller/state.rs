//! The controller's state, and what each request, answer and reply does to it.

use super::active_game::ActiveGame;
use super::analysis_board::AnalysisBoard;
use super::messages::{Effect, Notice, Request, Update};
use super::open_review::OpenReview;
use super::paste::{self, Paste};
use super::thinking::{Answer, Job, JobId, Task, ThinkingTime};
use crate::coach::Review;
use crate::game::{AnyGame, Mark};
use crate::play::{
    Choice, Opening, Opponent, Record, Round, Scores, Series, Settings, Setup, Starter,
};
use crate::store::{Caveat, Imported, Listing, StoreReply, StoreRequest, Stored, Warning};

/// How the program was asked to begin.
#[derive(Clone, Debug)]
pub(crate) struct Launch {
    pub(crate) first_request: Request,
    /// The saved settings, with the flags and the locale laid over them.
    pub(crate) settings: Settings,
    /// The saved opponent, unless a flag named one.
    pub(crate) usual_opponent: Option<Opponent>,
    pub(crate) seed: u64,
    pub(crate) thinking_time: ThinkingTime,
    /// Why the saved settings could not be read.
    pub(crate) warning: Option<Warning>,
}

pub(crate) struct Controller {
    settings: Settings,
    usual_opponent: Option<Opponent>,
    series: Series,
    place: Place,
    game: Option<ActiveGame>,
    /// The last review. It is kept once closed, so that opening it again costs nothing.
    review: Option<OpenReview>,
    is_reviewing: bool,
    analysis_board: Option<AnalysisBoard>,
    listing: Listing,
    scores: Scores,
    latest_unfinished: Option<Stored>,
    warning: Option<Warning>,
    save_failure: Option<Warning>,
    job: Option<Job>,
    job_id: JobId,
    updates: Vec<Update>,
    effects: Vec<Effect>,
}

/// Where the player is. The computer only moves while they are at the game.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Place {
    Menu,
    /// Waiting for the store to find the game to continue.
    Continuing,
    Game,
}

impl Controller {
    pub(crate) fn new(launch: Launch) -> Self {
        let mut controller = Self {
            settings: launch.settings,
            usual_opponent: launch.usual_opponent,
            series: Series::new(launch.seed),
            place: Place::Menu,
            game: None,
            review: None,
            is_reviewing: false,
            analysis_board: None,
            listing: Listing::default(),
            scores: Scores::default(),
            latest_unfinished: None,
            warning: None,
            save_failure: None,
            job: None,
            job_id: JobId::default(),
            updates: Vec::new(),
            effects: Vec::new(),
        };
        controller.request(launch.first_request);
        controller.warning = launch.warning;
        controller
    }

    pub(crate) fn settings(&self) -> Settings {
        self.settings
    }

    pub(crate) fn game(&self) -> Option<&ActiveGame> {
        self.game.as_ref()
    }

    pub(crate) fn review(&self) -> Option<&OpenReview> {
        self.review.as_ref().filter(|_| self.is_reviewing)
    }

    pub(crate) fn analysis_board(&self) -> Option<&AnalysisBoard> {
        self.analysis_board.as_ref()
    }

    pub(crate) fn listing(&self) -> &Listing {
        &self.listing
    }

    pub(crate) fn scores(&self) -> &Scores {
        &self.scores
    }

    /// The game that [`Request::Continue`] would go on with.
    pub(crate) fn resumable(&self) -> Option<&Record> {
        let stored = self.latest_unfinished.as_ref().map(|stored| &stored.record);
        self.round_under_way().map(Round::record).or(stored)
    }

    /// The latest problem with a file. A failure to save stands until a save works.
    pub(crate) fn warning(&self) -> Option<&Warning> {
        self.save_failure.as_ref().or(self.warning.as_ref())
    }

    /// Forgets a warning that the player has seen.
    pub(crate) fn dismiss_warning(&mut self) {
        self.warning = None;
    }

    pub(crate) fn take_updates(&mut self) -> Vec<Update> {
        std::mem::take(&mut self.updates)
    }

    pub(crate) fn take_effects(&mut self) -> Vec<Effect> {
        std::mem::take(&mut self.effects)
    }

    pub(crate) fn request(&mut self, request: Request) {
        match request {
            Request::OpenMenu => {
                (self.place, self.is_reviewing, self.analysis_board) = (Place::Menu, false, None);
                self.ask_store(StoreRequest::FindUnfinished);
            }
            Request::Choose(choice) => self.choose(choice),
            Request::NewGame => self.start_new_game(),
            Request::SetUp(game) => self.start(game),
            Request::MoveUp => self.move_up(),
            Request::Continue => self.continue_latest(),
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
                if let Some(game) = self.game().map(|active| active.round.game().clone()) {
                    self.analyze(game, usize::MAX);
                }
            }
            Request::AnalyzeFrom(game, moves) => self.analyze(game, moves),
            Request::AnalyzeStored(stored, moves) => self.analyze_stored(stored, moves),
            Request::CloseAnalysis => self.analysis_board = None,
            Request::PlayOn(opponent) => self.play_on(opponent),
            Request::ListGames => self.ask_store(StoreRequest::List),
            Request::Delete(stored) => self.delete(stored),
        }
        self.derive_effects();
    }

    pub(crate) fn accept_answer(&mut self, id: JobId, answer: Answer) {
        if id != self.job_id {
            return;
        }
        match (answer, &mut self.review, &mut self.analysis_board) {
            (Answer::Note(note), Some(open), _) => open.review.add(note),
            (Answer::Analysis(analysis), _, Some(board)) => board.analysis = analysis,
            (answer, ..) => self.at_game(|game| game.accept(answer)),
        }
        while let Some(chosen) = self.game.as_mut().and_then(ActiveGame::next_typed_ahead) {
            self.at_game(|game| game.play(chosen));
        }
        self.derive_effects();
    }

    pub(crate) fn accept_reply(&mut self, reply: StoreReply) {
        match reply {
            StoreReply::Listed(listing) => {
                self.scores = listing.scores();
                self.warning = self.warning.take().or(listing.warnings.first().cloned());
                self.listing = listing;
            }
            StoreReply::Finished(record) => self.scores.count(&record),
            StoreReply::LatestUnfinished(found) => match (self.place, found) {
                (Place::Continuing, Some(stored)) => self.resume(stored, usize::MAX),
                (Place::Continuing, None) => {
                    (self.place, self.latest_unfinished) = (Place::Menu, None);
                    self.updates.push(Update::Notice(Notice::NothingToResume));
                }
                (_, found) => self.latest_unfinished = found,
            },
            StoreReply::Saved(result) => self.save_failure = result.err(),
            StoreReply::Warning(warning) => self.warning = Some(warning),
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
        let mut record = self.series.next_record(setup, variant.start());
        if setup.opening == Opening::Fair {
            record.game = variant.fair_opening(record.seed);
        }
        self.open(ActiveGame::new(Round::from_opening(record), None), None);
    }

    fn start(&mut self, game: AnyGame) {
        let record = self.series.next_record(self.settings.setup, game);
        self.open(ActiveGame::new(Round::start(record), None), None);
    }

    fn continue_latest(&mut self) {
        if let Some(record) = self.round_under_way().map(|round| round.record().clone()) {
            self.series.follow(&record, &mut self.settings.setup);
            self.at_game(|game| {
                game.forget_typed_ahead();
                Some(Update::GameOpened)
            });
        } else {
            self.place = Place::Continuing;
            self.ask_store(StoreRequest::FindUnfinished);
        }
    }

    /// An unfinished game goes on from its end, so that looking back through it costs no moves.
    fn resume(&mut self, stored: Stored, moves: usize) {
        let mut round = Round::resume(stored.record.clone());
        if round.game().is_over() {
            round.rewind(moves);
        }
        self.series.follow(&stored.record, &mut self.settings.setup);
        self.open(ActiveGame::new(round, None), Some(stored));
    }

    fn open(&mut self, game: ActiveGame, stored: Option<Stored>) {
        (self.game, self.place, self.is_reviewing) = (Some(game), Place::Game, false);
        self.analysis_board = None;
        self.ask_store(StoreRequest::SwitchTo(stored));
        self.updates.push(Update::GameOpened);
    }

    fn paste(&mut self, text: &str) {
        let is_playing = self.place == Place::Game && !self.is_reviewing;
        let in_play =
            self.game().map(|game| game.round.game()).filter(|game| is_playing && !game.is_over());
        let analysed = self.analysis_board().map(|board| &board.game);
        match paste::read(text, analysed.or(in_play), self.settings.setup.variant()) {
            Ok(Paste::Move(chosen)) => self.request(Request::Play(chosen)),
            Ok(Paste::Continuation(game)) => self.at_board(
                |board| board.go_on_to(game.clone()),
                |active| Some(active.go_on_to(game.clone())),
            ),
            Ok(Paste::NewGame(Imported { game, caveats })) => {
                let variant = game.variant();
                if self.analysis_board.is_some() {
                    self.analyze(game, usize::MAX);
                } else {
                    self.settings.setup = self.settings.setup.with(variant);
                    self.start(game);
                }
                // The heading names the rule.
                let caveat = caveats.into_iter().find(|caveat| *caveat != Caveat::AssumedRule);
                self.updates
                    .extend(caveat.map(|caveat| Update::Notice(Notice::Pasted(variant, caveat))));
            }
            Err(error) => self.updates.push(Update::Notice(Notice::NotPasted(error))),
        }
    }

    /// To analyse the game in play is to take advice on it.
    fn analyze(&mut self, game: AnyGame, moves: usize) {
        if let Some(active) = self.game.as_mut().filter(|active| *active.round.game() == game) {
            active.round.note_advice();
        }
        self.analysis_board = Some(AnalysisBoard::new(game, moves));
        self.updates.push(Update::AnalysisOpened);
    }

    /// As in a review, an unfinished game is resumed first, so that it is marked as assisted.
    fn analyze_stored(&mut self, stored: Stored, moves: usize) {
        let game = stored.record.game.clone();
        if !game.is_over() {
            self.resume(stored, usize::MAX);
        }
        self.analyze(game, moves);
    }

    fn play_on(&mut self, opponent: Opponent) {
        let Some(game) = self.analysis_board().map(|board| board.game.clone()) else { return };
        let starter = if game.to_move() == Mark::X { Starter::You } else { Starter::Computer };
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
        if stored.record.game.is_over() {
            self.open_review(stored.record);
        } else {
            self.resume(stored, usize::MAX);
            self.review_game_in_play();
        }
    }

    fn open_review(&mut self, record: Record) {
        self.review.take_if(|open| open.record != record);
        self.review
            .get_or_insert_with(|| OpenReview { review: Review::new(record.game.clone()), record });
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

    fn round_under_way(&self) -> Option<&Round> {
        self.game().map(|game| &game.round).filter(|round| round.is_under_way())
    }

    fn at_game(&mut self, act: impl FnOnce(&mut ActiveGame) -> Option<Update>) {
        if let Some(game) = &mut self.game {
            self.place = Place::Game;
            self.updates.extend(act(game));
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

    fn ask_store(&mut self, request: StoreRequest) {
        self.effects.push(Effect::Store(request));
    }

    /// Saving and thinking follow from the state, so no handler can forget to ask for them.
    fn derive_effects(&mut self) {
        if let Some(game) = &mut self.game {
            game.drop_stale_advice();
            if let Some(record) = game.round.take_unsaved() {
                self.ask_store(StoreRequest::Save(record));
            }
        }
        let wanted = self.wanted_job();
        if wanted != self.job {
            self.job_id = self.job_id.next();
            self.job.clone_from(&wanted);
            self.effects
                .push(wanted.map_or(Effect::StopThinking, |job| Effect::Think(self.job_id, job)));
        }
    }

    fn wanted_job(&self) -> Option<Job> {
        if let Some(board) = self.analysis_board() {
            return board.needs_thought().then(|| Job {
                task: Task::Analyze,
                game: board.game.clone(),
                seed: 0,
            });
        }
        let (task, record) = match (self.review(), self.game()) {
            (Some(open), _) if open.review.is_finished() => return None,
            (Some(open), _) => (Task::Review, &open.record),
            (None, Some(game)) if self.place == Place::Game => (game.task()?, game.round.record()),
            (None, _) => return None,
        };
        Some(Job { task, game: record.game.clone(), seed: record.seed })
    }
}
