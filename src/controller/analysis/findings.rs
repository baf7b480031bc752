//! What the engine is asked about the position on the analysis board, and what it has found.

use super::board::AnalysisBoard;
use super::messages::AnalysisNotice;
use crate::coach::{Analysis, Fours};
use crate::controller::thinking::{Answer, Job, Task};
use crate::engine::Value;
use crate::game::{Move, Status};

/// All that holds for one position only.
#[derive(Default)]
pub(super) struct EngineResults {
    analysis: Analysis,
    /// How often the player has asked for more.
    doublings: u8,
    fours: Option<Fours>,
}

impl EngineResults {
    pub(super) fn think_longer(&mut self) {
        (self.doublings, self.analysis.is_finished) = (self.doublings.saturating_add(1), false);
    }
}

impl AnalysisBoard {
    pub(crate) fn analysis(&self) -> &Analysis {
        &self.results.analysis
    }

    pub(crate) fn fours(&self) -> Option<&Fours> {
        self.results.fours.as_ref()
    }

    pub(crate) fn is_paused(&self) -> bool {
        self.is_paused
    }

    /// How the position on the board ends under perfect play, if that has ever been proven.
    pub(crate) fn proven(&self) -> Option<Status> {
        self.tree.annotation_of(self.tree.here())?.proven
    }

    pub(in crate::controller) fn job(&self) -> Option<Job> {
        let task = match self.results.fours {
            Some(Fours::Searching) => Task::FindFours,
            _ if self.is_paused || self.analysis().is_finished || self.game().is_over() => {
                return None;
            }
            _ => Task::Analyze { doublings: self.results.doublings },
        };
        Some(Job::new(task, self.game().clone(), 0))
    }

    pub(in crate::controller) fn accept(&mut self, answer: Answer) {
        match answer {
            // After a pause it starts again from short searches, which know less.
            Answer::Analysis(new) if new.rounds < self.analysis().rounds && new.value.is_none() => {
                self.results.analysis.is_finished = new.is_finished;
            }
            Answer::Analysis(new) => {
                self.results.analysis = new;
                self.note_proof_here(self.analysis().value);
                for branch in self.tree.branches() {
                    self.note_proof(
                        Some(branch),
                        self.proven_after(self.tree.nodes()[branch].played),
                    );
                }
            }
            Answer::Fours(fours) => {
                let value = matches!(fours, Fours::Found(_)).then_some(Value::Win);
                self.note_proof_here(value);
                self.results.fours = Some(fours);
            }
            _ => {}
        }
    }

    pub(super) fn proven_after(&self, played: Move) -> Option<Status> {
        self.status_of(self.analysis().values.get(&played).copied())
    }

    pub(super) fn look_for_fours(&mut self) -> Result<(), AnalysisNotice> {
        if self.game().as_classic().is_none() {
            return Err(AnalysisNotice::OnlyInClassic);
        }
        self.results.fours = if self.fours().is_some() { None } else { Some(Fours::Searching) };
        Ok(())
    }

    pub(super) fn play_out_line(&mut self) -> Result<(), AnalysisNotice> {
        let line = match (self.fours(), self.analysis().candidates.first()) {
            (Some(Fours::Found(line)), _) => line.clone(),
            (_, Some(best)) => [&[best.played], &best.replies[..]].concat(),
            (_, None) => return Err(AnalysisNotice::NoLineYet),
        };
        self.add_line(&line)
    }

    /// The value is for the player to move.
    fn status_of(&self, value: Option<Value>) -> Option<Status> {
        Some(value?.as_status(self.game().to_move()))
    }

    /// The value is that of the moves on the board. After one pass, a second would draw a lost game.
    fn note_proof_here(&mut self, value: Option<Value>) {
        if !(self.game().may_be_drawn_by_a_pass() && value == Some(Value::Loss)) {
            self.note_proof(self.tree.here(), self.status_of(value));
        }
    }

    fn note_proof(&mut self, place: Option<usize>, proven: Option<Status>) {
        if proven.is_some() && self.tree.annotation_of(place).and_then(|it| it.proven) != proven {
            self.tree.annotate(place, |annotation| annotation.proven = proven);
            self.is_unsaved |= self.keeps_proofs();
        }
    }
}
