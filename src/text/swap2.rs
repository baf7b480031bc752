//! Walks a player through swap2.

use super::{Texts, tr};
use crate::game::{Mark, Move, Swap2Choice, Swap2Step};
use crate::play::Record;

impl Texts {
    /// Who has to do what now.
    pub(crate) fn swap2_task(self, record: &Record, step: Swap2Step) -> String {
        let (player, game) = (self.player(record, step.player()), record.game());
        let number = game.moves().len() + 1;
        let is_the_friends = record.is_remote() && step.player() != record.players.own;
        let task = match (record.players.is_human(step.player()), step.choices()) {
            (_, []) if is_the_friends => return tr!(self, "swap2-friend-is-placing", player),
            _ if is_the_friends => return tr!(self, "swap2-friend-is-choosing", player),
            (false, []) => return tr!(self, "swap2-computer-is-placing").to_owned(),
            (false, _) => return tr!(self, "swap2-computer-is-choosing").to_owned(),
            (true, []) => {
                tr!(self, "swap2-place", number, count = step.stones(), mark = game.to_move())
            }
            (true, _) => tr!(self, "swap2-choose", o = Mark::O),
        };
        if record.players.are_people() && !record.is_remote() {
            tr!(self, "swap2-task-of", player, task)
        } else {
            task
        }
    }

    /// What a newcomer needs to know at this step.
    pub(crate) fn about_swap2(self, step: Swap2Step) -> String {
        let (x, o) = (Mark::X, Mark::O);
        match step {
            Swap2Step::PlaceThree => tr!(self, "swap2-about-three", x, o),
            Swap2Step::FirstChoice => tr!(self, "swap2-about-first-choice").to_owned(),
            Swap2Step::PlaceTwo => tr!(self, "swap2-about-two", x, o),
            Swap2Step::LastChoice => tr!(self, "swap2-about-last-choice").to_owned(),
        }
    }

    pub(crate) fn swap2_choice(self, choice: Swap2Choice) -> String {
        match choice {
            Swap2Choice::Take(mark) => tr!(self, "swap2-take", mark),
            Swap2Choice::PlaceTwo => tr!(self, "swap2-place-two").to_owned(),
        }
    }

    pub(crate) fn stones_placed(self, stones: &[Move]) -> String {
        tr!(self, "swap2-computer-places", moves = self.list(stones))
    }

    /// Who has which colour, from the choice until both have moved.
    pub(crate) fn colours_chosen(self, record: &Record) -> Option<String> {
        let is_news = record.game().moves().len() <= record.opening + 1 && !record.is_over();
        record.swap2.filter(|_| is_news && record.swap2_step().is_none())?;
        let own = record.players.own;
        Some(if record.is_remote() {
            tr!(self, "link-your-mark", mark = own)
        } else if record.players.are_people() {
            let [black, white] = Mark::BOTH.map(|mark| self.player(record, mark));
            tr!(self, "swap2-colours-of-two", black, white, x = Mark::X, o = Mark::O)
        } else {
            tr!(self, "swap2-your-colour", mark = own, other = own.other())
        })
    }
}
