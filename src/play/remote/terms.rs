//! How a game between two machines begins. The host sets the terms, and the guest is told them.

use super::LinkRole;
use super::act::{Act, ActError};
use crate::game::{AnyGame, Mark, Swap2};
use crate::play::{Clock, Players, Record, Round, Seat, TimeControl};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Terms {
    /// It tells one game from the next.
    pub(crate) seed: u64,
    /// The game's own first position, and any fair opening.
    pub(crate) dealt: AnyGame,
    pub(crate) has_swap2: bool,
    pub(crate) clock: Option<TimeControl>,
    pub(crate) starter: LinkRole,
}

impl Terms {
    pub(crate) fn of(record: &Record) -> Self {
        let has_swap2 = record.swap2.is_some();
        let does_host_start = record.starter() == record.mark_of(LinkRole::Host);
        Self {
            seed: record.seed,
            dealt: record.game().rewound(if has_swap2 { 0 } else { record.opening }),
            has_swap2,
            clock: record.clock.map(|clock| clock.control),
            starter: if does_host_start { LinkRole::Host } else { LinkRole::Guest },
        }
    }

    /// The same game with the sides changed. Any fair opening has yet to be dealt.
    pub(crate) fn rematch(&self, seed: u64) -> Self {
        Self { seed, dealt: self.dealt.rewound(0), starter: self.starter.other(), ..*self }
    }

    pub(crate) fn is_rematch_of(&self, earlier: &Self) -> bool {
        Self { dealt: self.dealt.rewound(0), ..*self } == earlier.rematch(self.seed)
    }

    /// The game before its first act, as this player has it.
    pub(crate) fn first_record(&self, own_role: LinkRole) -> Record {
        let own = if own_role == self.starter { Mark::X } else { Mark::O };
        Record {
            opening: self.dealt.moves().len(),
            swap2: self.has_swap2.then_some(Swap2::ThreeStones),
            clock: self.clock.map(Clock::new),
            seat: Seat::Remote(own_role),
            assisted: false,
            ..Record::new(self.dealt.clone(), Players { own, ..Players::PEOPLE }, self.seed)
        }
    }

    pub(crate) fn replay(&self, own_role: LinkRole, acts: &[Act]) -> Result<Record, ActError> {
        let mut round = Round::resume(self.first_record(own_role));
        acts.iter().try_for_each(|&act| round.apply(act))?;
        Ok(round.record().clone())
    }
}
