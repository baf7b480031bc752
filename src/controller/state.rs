//! The controller's state, and the effects that follow from it.

use std::mem;

use super::active_game::ActiveGame;
use super::analysis::AnalysisBoard;
use super::messages::{Effect, Notice, Request, Update};
use super::mode::Mode;
use super::open_puzzle::OpenPuzzle;
use super::open_review::OpenReview;
use super::puzzles::Puzzles;
use super::thinking::{Job, JobId, ThinkingTime};
use crate::play::{Choice, Opponent, Record, Round, Scores, Series, Settings};
use crate::store::{Listing, StoreRequest, Stored, Warning};

/// How the program was asked to begin.
#[derive(Clone, Debug)]
pub(crate) struct Launch {
    pub(crate) first_request: Request,
    /// The saved settings, with the flags and the locale laid over them.
    pub(crate) settings: Settings,
    /// What the flags say that is to be remembered.
    pub(crate) choices: Vec<Choice>,
    /// The saved opponent, unless a flag named one.
    pub(crate) usual_opponent: Option<Opponent>,
    pub(crate) seed: u64,
    pub(crate) thinking_time: ThinkingTime,
    /// Why the saved settings could not be read.
    pub(crate) warning: Option<Warning>,
}

pub(crate) struct Controller {
    pub(super) mode: Mode,
    /// The game that the player walked away from, so that Continue finds it just as it was.
    pub(super) left_game: Option<Box<ActiveGame>>,
    /// The review that was closed last, so that opening it again costs nothing.
    pub(super) closed_review: Option<Box<OpenReview>>,
    pub(super) closed_board: Option<Box<AnalysisBoard>>,

    pub(super) settings: Settings,
    pub(super) usual_opponent: Option<Opponent>,
    pub(super) series: Series,

    // What the store has said.
    pub(super) listing: Listing,
    pub(super) scores: Scores,
    pub(super) puzzles: Puzzles,
    pub(super) latest_unfinished: Option<Stored>,
    pub(super) warning: Option<Warning>,
    pub(super) save_failure: Option<Warning>,

    // What the front end has been asked to do, or has yet to collect.
    job: Option<Job>,
    pub(super) job_id: JobId,
    pub(super) is_link_open: bool,
    pub(super) updates: Vec<Update>,
    effects: Vec<Effect>,
}

impl Controller {
    pub(crate) fn new(launch: Launch) -> Self {
        let mut controller = Self {
            mode: Mode::Menu,
            left_game: None,
            closed_review: None,
            closed_board: None,
            settings: launch.settings,
            usual_opponent: launch.usual_opponent,
            series: Series::new(launch.seed),
            listing: Listing::default(),
            scores: Scores::default(),
            puzzles: Puzzles::default(),
            latest_unfinished: None,
            warning: None,
            save_failure: None,
            job: None,
            job_id: JobId::default(),
            is_link_open: false,
            updates: Vec::new(),
            effects: Vec::new(),
        };
        launch.choices.into_iter().for_each(|choice| controller.choose(choice));
        controller.request(launch.first_request);
        controller.warning = launch.warning;
        controller
    }

    pub(crate) fn mode(&self) -> &Mode {
        &self.mode
    }

    /// The game in play, or else the one that was left.
    pub(crate) fn game(&self) -> Option<&ActiveGame> {
        self.mode.game().or(self.left_game.as_deref())
    }

    pub(crate) fn puzzle(&self) -> Option<&OpenPuzzle> {
        if let Mode::Puzzle(open) = &self.mode { Some(open) } else { None }
    }

    pub(crate) fn review(&self) -> Option<&OpenReview> {
        if let Mode::Review { open, .. } = &self.mode { Some(open) } else { None }
    }

    pub(crate) fn analysis_board(&self) -> Option<&AnalysisBoard> {
        if let Mode::Analysis { board, .. } = &self.mode { Some(board) } else { None }
    }

    pub(crate) fn settings(&self) -> &Settings {
        &self.settings
    }

    pub(crate) fn puzzles(&self) -> &Puzzles {
        &self.puzzles
    }

    pub(crate) fn listing(&self) -> &Listing {
        &self.listing
    }

    pub(crate) fn scores(&self) -> &Scores {
        &self.scores
    }

    /// The game that [`Request::Continue`] would go on with.
    pub(crate) fn resumable(&self) -> Option<&Record> {
        let under_way = self.game().map(|game| &game.round).filter(|round| round.is_under_way());
        let stored = self.latest_unfinished.as_ref().map(|stored| &stored.record);
        under_way.map(Round::record).or(stored)
    }

    /// The latest problem with a file. A failure to save stands until a save works.
    pub(crate) fn warning(&self) -> Option<&Warning> {
        self.save_failure.as_ref().or(self.warning.as_ref())
    }

    /// Forgets a warning that the player has seen.
    pub(crate) fn dismiss_warning(&mut self) {
        self.warning = None;
    }

    pub(crate) fn has_updates(&self) -> bool {
        !self.updates.is_empty()
    }

    pub(crate) fn take_updates(&mut self) -> Vec<Update> {
        mem::take(&mut self.updates)
    }

    pub(crate) fn take_effects(&mut self) -> Vec<Effect> {
        mem::take(&mut self.effects)
    }

    pub(super) fn game_mut(&mut self) -> Option<&mut ActiveGame> {
        self.mode.game_mut().or(self.left_game.as_deref_mut())
    }

    /// Closes the review or the analysis board. Any other mode stays.
    pub(super) fn go_back(&mut self) {
        self.mode = match mem::take(&mut self.mode) {
            Mode::Review { open, back_to } => {
                self.closed_review = Some(open);
                *back_to
            }
            Mode::Analysis { board, back_to } => {
                if board.has_own_file() {
                    self.ask_store(StoreRequest::ListLatestFirst);
                    self.closed_board = Some(board);
                }
                *back_to
            }
            other => other,
        };
    }

    /// Closes all that is open, and goes into another mode.
    pub(super) fn switch_to(&mut self, mode: Mode) {
        self.save_time_left();
        while matches!(self.mode, Mode::Review { .. } | Mode::Analysis { .. }) {
            self.go_back();
        }
        if let Mode::Game(game) = mem::replace(&mut self.mode, mode) {
            // Its link ends here, so Continue has to find it in the store and open that again.
            self.left_game = game.session.is_none().then_some(game);
        }
    }

    pub(super) fn ask_store(&mut self, request: StoreRequest) {
        self.effects.push(Effect::Store(Box::new(request)));
    }

    pub(super) fn notify(&mut self, notice: Notice) {
        self.updates.push(Update::Notice(notice));
    }

    pub(super) fn save_game(&mut self) {
        if let Some(record) = self.game_mut().and_then(|game| game.round.take_unsaved()) {
            self.ask_store(StoreRequest::Save(record));
        }
    }

    /// Saving, sending and thinking follow from the state, so no handler can forget to ask for them.
    pub(super) fn derive_effects(&mut self) {
        self.follow_session();
        self.save_analysis();
        if let Some(game) = self.game_mut() {
            game.drop_stale_advice();
        }
        self.save_game();
        let sending = self.link_effects();
        self.effects.extend(sending);
        if let Mode::Puzzle(open) = &mut self.mode
            && let Some((game, result)) = open.take_new_result()
        {
            self.puzzles.count(result);
            self.ask_store(StoreRequest::SavePuzzleResult(game, result));
        }
        let wanted = self.mode.job();
        if wanted != self.job {
            self.job_id = self.job_id.next();
            self.job.clone_from(&wanted);
            // The time is no part of what is compared, or every tick would start the job again.
            let most_time =
                if let Mode::Game(game) = &self.mode { game.round.time_to_think() } else { None };
            self.effects.push(match wanted {
                Some(job) => Effect::Think(self.job_id, Job { most_time, ..job }),
                None => Effect::StopThinking,
            });
        }
    }
}
