//! The review screen: stepping through a game with the coach, and retrying a move.

mod strip;
mod view;

pub(super) use view::draw;

use super::Screen;
use crate::coach::{Note, Retry, Review};
use crate::play::Record;
use crate::tui::app::App;
use crate::tui::keys::{Action, Direction};
use crate::tui::thinking::{Job, Task};

pub(in crate::tui) struct Study {
    record: Record,
    pub(in crate::tui) review: Review,
    /// The move that the player has stepped to. Until they do, the screen follows the lesson.
    chosen: Option<usize>,
}

impl Study {
    pub(in crate::tui) fn new(record: Record) -> Self {
        Self { review: Review::new(record.game.clone()), record, chosen: None }
    }

    pub(in crate::tui) fn wanted_job(&self) -> Option<Job> {
        let job = || Job { task: Task::Review, game: self.record.game.clone(), seed: 0 };
        (!self.review.is_finished()).then(job)
    }

    /// The index of the move that was played last on the board.
    fn shown(&self) -> usize {
        let last = self.review.notes.len().saturating_sub(1);
        self.chosen.or(self.focus().map(|note| note.index)).unwrap_or(last)
    }

    fn note(&self) -> Option<&Note> {
        self.review.notes.get(self.shown())?.as_ref()
    }

    fn focus(&self) -> Option<&Note> {
        self.review.focus(|mark| self.record.players.is_human(mark))
    }

    /// The move on the screen, if it is a person's and has a lesson.
    fn retry(&self) -> Option<Retry> {
        let note = self.note().filter(|note| self.record.players.is_human(note.mark()))?;
        Retry::new(&self.record.game, note)
    }

    fn lesson_towards(&self, direction: Direction) -> Option<usize> {
        let mut lessons = self.review.known().filter(|n| n.lesson.is_some()).map(|n| n.index);
        match direction {
            Direction::Up => lessons.rfind(|&index| index < self.shown()),
            _ => lessons.find(|&index| index > self.shown()),
        }
    }
}

impl App {
    pub(in crate::tui) fn review(&mut self, record: Record) {
        if self.study.record != record {
            self.study = Study::new(record);
        }
        self.study.chosen = None;
        self.open(Screen::Review);
    }
}

pub(super) fn act(app: &mut App, action: Action) {
    let study = &mut app.study;
    match action {
        Action::Go(direction @ (Direction::Up | Direction::Down)) => {
            study.chosen = study.lesson_towards(direction).or(study.chosen);
        }
        Action::Go(direction) | Action::Scroll(direction) => {
            study.chosen = Some(direction.step(study.shown(), study.review.notes.len()));
        }
        Action::Row(index) => study.chosen = Some(index),
        Action::Confirm => match study.retry() {
            Some(retry) => {
                let record = study.record.practice_from(retry.position.clone());
                app.practise(record);
                app.table.begin_retry(retry);
            }
            None if study.focus().is_some() => study.chosen = None,
            None => app.close(),
        },
        Action::NewGame => app.start_game(),
        Action::Back | Action::Review => app.close(),
        _ => {}
    }
}
