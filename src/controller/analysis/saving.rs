//! Opening the analysis board, and saving what is done on it.

use std::mem;

use super::board::AnalysisBoard;
use crate::controller::{Controller, Mode, Notice, Update};
use crate::game::MoveTree;
use crate::play::{Record, Round};
use crate::store::{Caveat, Imported, StoreRequest, Stored};

/// What the analysis board opens with.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct AnalysisStart {
    origin: Origin,
    moves_shown: usize,
    caveats: Vec<Caveat>,
}

#[derive(Clone, Debug, PartialEq)]
enum Origin {
    Record(Box<Record>),
    Stored(Box<Stored>),
}

/// Where a change on the board is saved.
pub(super) enum SaveTarget {
    /// An unfinished game has one record, which its round saves.
    GameInPlay,
    /// In this finished game or study, or else in a new study.
    NotYetSaved(Option<Box<Stored>>),
    /// The store knows which.
    OwnFile,
}

impl AnalysisStart {
    /// A study of its own, at the position that the tree has on its board.
    pub(crate) fn new(tree: MoveTree) -> Self {
        Self::of(Record::study(tree))
    }

    pub(crate) fn of(record: Record) -> Self {
        Self {
            moves_shown: record.game().moves().len(),
            origin: Origin::Record(Box::new(record)),
            caveats: Vec::new(),
        }
    }

    /// A study of a file's record.
    pub(crate) fn imported(Imported { record, caveats }: Imported) -> Self {
        Self { caveats, ..Self::of(record.into_study()) }
    }

    pub(crate) fn stored(stored: Stored) -> Self {
        Self {
            moves_shown: stored.record.game().moves().len(),
            origin: Origin::Stored(Box::new(stored)),
            caveats: Vec::new(),
        }
    }

    /// The same game, with only this many of its moves on the board.
    pub(crate) fn showing(self, moves_shown: usize) -> Self {
        Self { moves_shown, ..self }
    }
}

impl AnalysisBoard {
    /// The game or study with all that has been done on the board.
    pub(crate) fn record(&self) -> Record {
        self.opened.with_analysis(self.tree.clone())
    }

    /// A proof alone is no reason to start a study, or to change a finished game that has no analysis.
    pub(super) fn keeps_proofs(&self) -> bool {
        match &self.target {
            SaveTarget::GameInPlay | SaveTarget::OwnFile => true,
            SaveTarget::NotYetSaved(file) => {
                let opened = &self.opened;
                file.is_some()
                    && (opened.is_a_study()
                        || opened.tree.has_variations()
                        || opened.beyond_redo > 0)
            }
        }
    }

    pub(in crate::controller) fn has_own_file(&self) -> bool {
        matches!(self.target, SaveTarget::OwnFile)
    }
}

impl Controller {
    /// It is advice, which marks an unfinished game as assisted. So a stored one is resumed first.
    pub(in crate::controller) fn analyze(
        &mut self,
        AnalysisStart { origin, moves_shown, caveats }: AnalysisStart,
    ) {
        let (record, file) = match origin {
            Origin::Record(record) => (*record, None),
            Origin::Stored(stored) => (stored.record.clone(), Some(stored)),
        };
        let in_play = self.mode.game().map(|game| game.round.record());
        if record.bars_the_coach() || in_play.is_some_and(Record::bars_the_coach) {
            return self.notify(Notice::CoachIsOff);
        }
        if let Some(stored) = file.as_ref().filter(|_| !record.is_over() && !record.is_a_study()) {
            self.resume(Stored::clone(stored));
        }
        if let Some(game) = self.game_mut().filter(|game| game.round.game() == record.game()) {
            game.round.note_advice();
        }
        // One analysis board takes the place of another.
        if self.analysis_board().is_some() {
            self.go_back();
        }
        let mut board = self.board_for(record, file);
        board.go_along_game(moves_shown);
        self.mode = Mode::Analysis { board, back_to: Box::new(mem::take(&mut self.mode)) };
        self.updates.push(Update::AnalysisOpened);
        if !caveats.is_empty() {
            self.notify(Notice::ReadFromFile(caveats));
        }
    }

    pub(in crate::controller) fn save_analysis(&mut self) {
        let Mode::Analysis { board, back_to } = &mut self.mode else { return };
        if !mem::take(&mut board.is_unsaved) {
            return;
        }
        let record = board.record();
        if let (SaveTarget::GameInPlay, Some(game)) = (&board.target, back_to.game_mut()) {
            return game.round.take_analysis(record);
        }
        if let SaveTarget::NotYetSaved(file) = mem::replace(&mut board.target, SaveTarget::OwnFile)
        {
            self.ask_store(StoreRequest::SwitchAnalysisTo(file.map(|file| *file)));
        }
        self.ask_store(StoreRequest::SaveAnalysis(record));
    }

    fn board_for(&mut self, record: Record, file: Option<Box<Stored>>) -> Box<AnalysisBoard> {
        let round = self.mode.game().map(|game| &game.round).filter(|round| {
            !record.is_a_study()
                && (round.record().seed, round.game()) == (record.seed, record.game())
        });
        if let Some(round) = round.filter(|round| round.is_under_way()) {
            return Box::new(AnalysisBoard::new(round.record().clone(), SaveTarget::GameInPlay));
        }
        // After an undo it is still the finished game that is analysed.
        let record = round.and_then(Round::as_it_finished).cloned().unwrap_or(record);
        // A review or a puzzle still has the study as it was before it was changed.
        if let Some(closed) =
            self.closed_board.take_if(|closed| record.is_a_study() && closed.opened == record)
        {
            return closed;
        }
        Box::new(match self.latest_save_of(&record, file) {
            Some(file) => AnalysisBoard::new(
                file.record.clone(),
                SaveTarget::NotYetSaved(Some(Box::new(file))),
            ),
            None => AnalysisBoard::new(record.into_study(), SaveTarget::NotYetSaved(None)),
        })
    }

    /// A screen can hold a game as it was before it gained variations, but the listing is kept fresh.
    fn latest_save_of(&self, record: &Record, file: Option<Box<Stored>>) -> Option<Stored> {
        let is_it = |stored: &&Stored| match &file {
            Some(file) => stored.is_same_file_as(file),
            None => stored.record == *record || stored.record.is_same_result_as(record),
        };
        let listed = self.listing.games.iter().find(is_it).cloned();
        let unlisted = || (!record.is_a_study()).then(|| Stored::unfiled(record.clone()));
        listed
            .or(file.map(|file| *file))
            .or_else(unlisted)
            .filter(|stored| stored.record.is_settled())
    }
}
