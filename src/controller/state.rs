//! The controller's state, what answers and replies do to it, and the effects that follow from it.

use super::active_game::ActiveGame;
use super::analysis_board::AnalysisBoard;
use super::messages::{Effect, Notice, Request, Update};
use super::open_review::OpenReview;
use super::puzzles::{OpenPuzzle, Puzzles};
use super::thinking::{Answer, Job, JobId, Task, ThinkingTime};
use crate::engine::Level;
use crate::game::{AnyGame, Variant};
use crate::play::{Choice, Opponent, Outcome, Record, Round, Scores, Series, Settings};
use crate::store::{Listing, StoreReply, StoreRequest, Stored, Warning};

/// After this many draws with `best` on 3×3, a player is ready to hear that there is no more to it.
const DRAWS_BEFORE_AN_OFFER: usize = 3;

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
    pub(super) settings: Settings,
    pub(super) usual_opponent: Option<Opponent>,
    pub(super) series: Series,
    pub(super) place: Place,
    pub(super) game: Option<ActiveGame>,
    /// The last review. It is kept once closed, so that opening it again costs nothing.
    pub(super) review: Option<OpenReview>,
    pub(super) is_reviewing: bool,
    pub(super) analysis_board: Option<AnalysisBoard>,
    pub(super) puzzles: Puzzles,
    listing: Listing,
    scores: Scores,
    latest_unfinished: Option<Stored>,
    warning: Option<Warning>,
    save_failure: Option<Warning>,
    job: Option<Job>,
    job_id: JobId,
    pub(super) updates: Vec<Update>,
    effects: Vec<Effect>,
}

/// Where the player is. The computer only moves while they are at the game.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Place {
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
            puzzles: Puzzles::default(),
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

    /// Whether the player has left the game, if there is one, for the menu or a puzzle.
    pub(crate) fn is_at_menu(&self) -> bool {
        self.place != Place::Game
    }

    pub(crate) fn puzzles(&self) -> &Puzzles {
        &self.puzzles
    }

    pub(crate) fn puzzle(&self) -> Option<&OpenPuzzle> {
        self.puzzles.open.as_ref()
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

    pub(crate) fn accept_answer(&mut self, id: JobId, answer: Answer) {
        if id != self.job_id {
            return;
        }
        match (answer, &mut self.review, &mut self.analysis_board) {
            (Answer::Note(note), Some(open), _) => open.review.add(note),
            (Answer::Analysis(analysis), _, Some(board)) => board.analysis = analysis,
            (Answer::Opening(found), ..) => self.take_opening(found),
            (answer, ..) if self.puzzles.open.is_some() => {
                self.at_puzzles(|puzzles| puzzles.accept(answer))
            }
            (answer, ..) => self.at_game(|game| game.accept(answer)),
        }
        while let Some(chosen) = self.puzzles.open.as_mut().and_then(OpenPuzzle::next_typed_ahead) {
            self.at_puzzle(|open| open.play(chosen));
        }
        while let Some(chosen) = self.game.as_mut().and_then(ActiveGame::next_typed_ahead) {
            self.at_game(|game| game.play(chosen));
        }
        self.derive_effects();
    }

    pub(crate) fn accept_reply(&mut self, reply: StoreReply) {
        match reply {
            StoreReply::Listed(listing) => {
                if !listing.is_partial {
                    self.scores = listing.scores();
                }
                self.warning = self.warning.take().or(listing.warnings.first().cloned());
                self.listing = listing;
            }
            StoreReply::Finished(record) => {
                self.scores.count(&record);
                self.explain_draw_once(&record);
            }
            StoreReply::Progress { progress, today, warnings } => {
                (self.puzzles.progress, self.puzzles.today) = (progress, today);
                self.warning = warnings.into_iter().next().or(self.warning.take());
                if self.puzzles.is_loading() {
                    self.search_for_a_puzzle();
                }
            }
            StoreReply::MovedOnElsewhere => self.game = None,
            StoreReply::LatestUnfinished(found) => match (self.place, found) {
                (Place::Continuing, _) if self.round_under_way().is_some() => {
                    self.go_back_to_game()
                }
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

    fn round_under_way(&self) -> Option<&Round> {
        self.game().map(|game| &game.round).filter(|round| round.is_under_way())
    }

    pub(super) fn at_game(&mut self, act: impl FnOnce(&mut ActiveGame) -> Option<Update>) {
        if let Some(game) = &mut self.game {
            self.place = Place::Game;
            self.updates.extend(act(game));
        }
    }

    pub(super) fn at_puzzle(&mut self, act: impl FnOnce(&mut OpenPuzzle) -> Option<Update>) {
        self.at_puzzles(|puzzles| act(puzzles.open.as_mut()?));
    }

    /// Any change to how the open puzzle has gone is a result, and is saved.
    fn at_puzzles(&mut self, act: impl FnOnce(&mut Puzzles) -> Option<Update>) {
        let before = self.puzzles.result();
        self.updates.extend(act(&mut self.puzzles));
        if let Some(result) = self.puzzles.result().filter(|result| Some(result) != before.as_ref())
        {
            self.puzzles.progress.add(result.clone());
            self.ask_store(StoreRequest::SavePuzzleResult(result));
        }
    }

    fn take_opening(&mut self, found: Option<AnyGame>) {
        let notice = found.is_none().then_some(Update::Notice(Notice::NoOpeningFound));
        self.at_game(|game| {
            game.round.take_opening(found.unwrap_or_else(|| game.round.game().clone()));
            Some(Update::OpeningDealt)
        });
        self.updates.extend(notice);
    }

    fn go_back_to_game(&mut self) {
        if let Some(game) = &mut self.game {
            self.series.follow(game.round.record(), &mut self.settings.setup);
            game.forget_typed_ahead();
        }
        self.at_game(|_| Some(Update::GameOpened));
    }

    pub(super) fn search_for_a_puzzle(&mut self) {
        self.updates.extend(self.puzzles.search(self.series.next_seed(), &self.listing));
    }

    fn explain_draw_once(&mut self, record: &Record) {
        let is_due = record.game().variant() == Variant::DEFAULT
            && record.players.opponent() == Opponent::Computer(Level::Best)
            && record.outcome() == Some(Outcome::Draw)
            && self.scores.tally_for(record).draws >= DRAWS_BEFORE_AN_OFFER
            && !self.settings.knows_of_draw;
        if let Some(game) =
            self.game.as_mut().filter(|game| is_due && game.round.record() == record)
        {
            game.explains_draw = true;
            self.request(Request::Choose(Choice::KnowsOfDraw));
            self.updates.push(Update::DrawExplained);
        }
    }

    pub(super) fn ask_store(&mut self, request: StoreRequest) {
        self.effects.push(Effect::Store(Box::new(request)));
    }

    /// Saving and thinking follow from the state, so no handler can forget to ask for them.
    pub(super) fn derive_effects(&mut self) {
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
                game: board.game().clone(),
                seed: 0,
            });
        }
        if let Some(open) = self.puzzle() {
            return open.job();
        }
        let (task, record) = match (self.review(), self.game()) {
            (Some(open), _) if open.review.is_finished() => return None,
            (Some(open), _) => (Task::Review, &open.record),
            (None, Some(game)) if self.place == Place::Game => (game.task()?, game.round.record()),
            (None, _) => return None,
        };
        Some(Job { task, game: record.game().clone(), seed: record.seed })
    }
}
