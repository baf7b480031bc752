//! Says what a move does. Each sentence is about a move that has just been named.

use std::collections::BTreeSet;

use super::{Texts, tr};
use crate::coach::{Attack, Danger, Defence, Idea};
use crate::game::{AnyGame, Cell, Mark, Pattern};

impl Texts {
    /// What speaks for a move. There is always one sentence at least.
    pub(super) fn reasons(self, idea: &Idea) -> Vec<String> {
        let mut sentences = self.deeds(idea);
        if sentences.is_empty() {
            sentences = self.caption(idea);
        }
        sentences
    }

    /// What a move does, and then what it leaves the opponent.
    pub(crate) fn caption(self, idea: &Idea) -> Vec<String> {
        let (mut sentences, mark) = (self.deeds(idea), idea.mark.other());
        sentences.extend(idea.danger.map(|danger| self.danger(danger, mark)));
        if sentences.is_empty() {
            sentences.push(tr!(self, "idea-safe", mark));
        }
        sentences
    }

    /// Names the marks on these cells, where they cannot be pointed at on a board.
    pub(crate) fn marks_to_look_at(self, game: &AnyGame, cells: &BTreeSet<Cell>) -> Option<String> {
        let marks = Vec::from_iter(cells.iter().filter(|&&cell| game.mark_at(cell).is_some()));
        (!marks.is_empty()).then(|| tr!(self, "idea-look-at", cells = self.list(&marks)))
    }

    /// The mark is that of the player who can now win.
    pub(super) fn danger(self, danger: Danger, mark: Mark) -> String {
        match danger {
            Danger::Win(reply) => tr!(self, "idea-leaves-win", mark, reply),
            Danger::WinByFoul(cell) => {
                tr!(self, "idea-leaves-foul", cell, x = Mark::X, o = Mark::O)
            }
            Danger::Trap(reply) => tr!(self, "idea-leaves-trap", mark, reply),
        }
    }

    pub(super) fn attack(self, attack: &Attack, mover: Mark) -> String {
        let mark = mover.other();
        match *attack {
            Attack::Wins => tr!(self, "idea-wins").to_owned(),
            Attack::Fork(ref wins, None) => tr!(self, "idea-fork", moves = self.any_of(wins)),
            Attack::Fork(ref wins, Some(shape))
            | Attack::Threat(ref wins, Some(shape @ Pattern::FourThree)) => {
                tr!(self, "idea-fork-by-shape", shape, moves = self.any_of(wins))
            }
            Attack::ForcesFoul(cell) => tr!(self, "idea-forces-foul", cell, x = Mark::X),
            Attack::AwaitsFadingMark(cell) => tr!(self, "idea-awaits-fading-mark", mark, cell),
            Attack::Unstoppable(win) => tr!(self, "idea-unstoppable", played = win, mark),
            Attack::LeavesNoSafeMove => tr!(self, "idea-no-safe-move", mark, winner = mover),
            Attack::Threat(ref wins, None) => tr!(self, "idea-threat", moves = self.any_of(wins)),
            Attack::Threat(ref wins, Some(shape)) => {
                tr!(self, "idea-threat-by-shape", shape, moves = self.any_of(wins))
            }
            Attack::Three(Pattern::OpenThree) => tr!(self, "idea-open-three").to_owned(),
            Attack::Three(_) => tr!(self, "idea-double-three").to_owned(),
            Attack::PreparesFork(played, None) => tr!(self, "idea-prepares-fork", played),
            Attack::PreparesFork(played, Some(shape)) => {
                tr!(self, "idea-prepares-shape", shape, played)
            }
            Attack::PreparesTrap(played) => tr!(self, "idea-prepares-trap", played),
            Attack::Restricts(ref safe) if safe.is_empty() => {
                tr!(self, "idea-no-lasting-move", mark, winner = mover)
            }
            Attack::Restricts(ref safe) => {
                tr!(self, "idea-restricts", mark, moves = self.any_of(safe))
            }
            Attack::Builds(count) => tr!(self, "idea-builds", count),
            Attack::LiesOn(count) => tr!(self, "idea-lies-on", count),
        }
    }

    fn deeds(self, idea: &Idea) -> Vec<String> {
        let won = idea.board_won();
        let mut sentences = Vec::from_iter(won.map(|board| tr!(self, "variant-wins-board", board)));
        let mark = idea.mark.other();
        let attack = idea.attack.as_ref().map(|attack| self.attack(attack, idea.mark));
        match (&idea.defence, attack) {
            (Some(Defence::Obstructs), Some(attack)) => {
                sentences.extend([attack, tr!(self, "idea-also-obstructs", mark)]);
            }
            (Some(defence @ Defence::PutsOff(_)), Some(attack)) => {
                sentences.extend([attack, self.defence(defence, mark)]);
            }
            (defence, attack) => {
                sentences.extend(defence.as_ref().map(|defence| self.defence(defence, mark)));
                sentences.extend(attack);
            }
        }
        sentences.extend(idea.consequence.map(|consequence| match consequence.sends_to {
            Some(board) => tr!(self, "idea-sends-to", mark, board),
            None => tr!(self, "idea-gives-free-choice", mark),
        }));
        sentences
    }

    /// The mark is that of the player who is stopped.
    fn defence(self, defence: &Defence, mark: Mark) -> String {
        match *defence {
            Defence::Blocks => tr!(self, "idea-blocks", mark),
            Defence::BlocksFour => tr!(self, "idea-blocks-shape", mark, shape = Pattern::Four),
            Defence::BlocksOpenThree => {
                tr!(self, "idea-blocks-shape", mark, shape = Pattern::OpenThree)
            }
            Defence::StopsFork(ref forks) => {
                tr!(self, "idea-stops-fork", mark, moves = self.any_of(forks))
            }
            Defence::StopsTrap(reply) => tr!(self, "idea-stops-trap", mark, reply),
            Defence::StopsOne => tr!(self, "idea-stops-one", mark),
            Defence::PutsOff(reply) => tr!(self, "idea-puts-off", mark, reply),
            Defence::OnlySafeMove => tr!(self, "idea-only-safe-move").to_owned(),
            Defence::Prevents(shape) => tr!(self, "idea-prevents", mark, shape),
            Defence::Obstructs => tr!(self, "idea-obstructs", mark),
        }
    }
}
