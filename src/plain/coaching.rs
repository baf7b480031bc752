//! The coach in line mode.

use std::io;

use super::Dialogue;
use crate::coach::{self, Review};
use crate::engine::{Meter, Watch};
use crate::game::Rules;
use crate::play::Round;

impl Dialogue<'_> {
    pub(super) fn hint(&mut self, round: &mut Round) -> io::Result<()> {
        self.note_advice(round);
        let watch = &Watch::default();
        let meter = &mut Meter::start(self.pace.for_move(), watch);
        let hint = coach::hint(round.game(), round.record().seed, meter);
        hint.map_or(Ok(()), |hint| self.console.say(&self.text.hint(&hint)))
    }

    pub(super) fn review(&mut self, round: &mut Round) -> io::Result<()> {
        self.note_advice(round);
        if round.game().rules() != Rules::CLASSIC {
            self.console.say(self.text.coach.thinking)?;
        }
        let mut review = Review::new(round.game().clone());
        let limit = self.pace.for_reviewed_move();
        coach::review(round.game(), limit, &Watch::default(), |note| review.add(note));
        self.console.say(&self.text.review(&review).join("\n"))
    }

    fn note_advice(&mut self, round: &mut Round) {
        round.note_advice();
        self.keeper.save(round);
    }
}
