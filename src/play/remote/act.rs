//! All that can change a game between two machines, each as a word, and what it does to a round.

use std::fmt;

use super::LinkRole;
use crate::game::notation::read_move;
use crate::game::{Conclusion, Ending, Mark, Move, MoveError, Swap2Choice, Variant};
use crate::play::Round;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Act {
    Play(Move),
    Choose(Swap2Choice),
    CarryOut(Offer),
    /// The time of the player to move is up.
    FlagFalls,
}

/// What a player can ask for out of turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Offer {
    Draw,
    /// Of that player's last move, and of any reply to it.
    Takeback(LinkRole),
    /// It needs the consent of that player alone.
    Resignation(LinkRole),
    /// It is never an act, because it starts another game.
    Rematch,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ActError {
    Illegal(Move, MoveError),
    NotNow,
}

/// Every act but a move.
const WORDS: [(Act, &str); 10] = [
    (Act::Choose(Swap2Choice::Take(Mark::X)), "black"),
    (Act::Choose(Swap2Choice::Take(Mark::O)), "white"),
    (Act::Choose(Swap2Choice::PlaceTwo), "two"),
    (Act::CarryOut(Offer::Draw), "draw"),
    (Act::CarryOut(Offer::Takeback(LinkRole::Host)), "host-takes-back"),
    (Act::CarryOut(Offer::Takeback(LinkRole::Guest)), "guest-takes-back"),
    (Act::CarryOut(Offer::Resignation(LinkRole::Host)), "host-resigns"),
    (Act::CarryOut(Offer::Resignation(LinkRole::Guest)), "guest-resigns"),
    (Act::CarryOut(Offer::Rematch), "rematch"),
    (Act::FlagFalls, "time"),
];

impl Act {
    /// Words with spaces between. It does not check that they are legal.
    pub(crate) fn read_list(words: &str, variant: Variant) -> Option<Vec<Self>> {
        let start = variant.start();
        let read =
            |word| Self::named(word).or_else(|| read_move(&start, word).ok().map(Self::Play));
        words.split_whitespace().map(read).collect()
    }

    fn named(word: &str) -> Option<Self> {
        WORDS.iter().find(|(_, known)| *known == word).map(|&(act, _)| act)
    }
}

impl Offer {
    pub(crate) fn read(word: &str) -> Option<Self> {
        if let Act::CarryOut(offer) = Act::named(word)? { Some(offer) } else { None }
    }
}

impl fmt::Display for Act {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Self::Play(played) = self {
            return played.fmt(f);
        }
        WORDS.iter().find(|(act, _)| act == self).ok_or(fmt::Error)?.1.fmt(f)
    }
}

impl fmt::Display for Offer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Act::CarryOut(*self).fmt(f)
    }
}

impl Round {
    /// The only player who may change the game now. After the result it is the host, who starts any
    /// rematch.
    pub(crate) fn role_to_act(&self) -> LinkRole {
        let is_the_guests = self.record().to_act() == self.record().mark_of(LinkRole::Guest);
        if is_the_guests && !self.is_over() { LinkRole::Guest } else { LinkRole::Host }
    }

    pub(crate) fn allows(&self, offer: Offer) -> bool {
        match offer {
            _ if self.is_over() => offer == Offer::Rematch,
            Offer::Draw => self.record().swap2_step().is_none(),
            Offer::Takeback(role) => self.before_takeback(role).is_some(),
            Offer::Resignation(_) => true,
            Offer::Rematch => false,
        }
    }

    /// It checks the act against the rules, and not who has agreed to it.
    pub(crate) fn apply(&mut self, act: Act) -> Result<(), ActError> {
        let step = self.record().swap2_step();
        let awaits_a_choice = step.is_some_and(|step| !step.choices().is_empty());
        match act {
            Act::Play(Move::Pass) => Err(ActError::Illegal(Move::Pass, MoveError::NoPassing)),
            Act::Play(chosen) if !awaits_a_choice => {
                self.play(chosen).map_err(|error| ActError::Illegal(chosen, error))
            }
            Act::Choose(choice) if self.choose(choice) => Ok(()),
            Act::CarryOut(offer) if self.allows(offer) => self.carry_out(offer),
            Act::FlagFalls => {
                let (loser, _) = self.running_clock().ok_or(ActError::NotNow)?;
                self.end(Conclusion::won_by(loser.other(), Ending::Time));
                Ok(())
            }
            Act::Play(_) | Act::Choose(_) | Act::CarryOut(_) => Err(ActError::NotNow),
        }
    }

    fn carry_out(&mut self, offer: Offer) -> Result<(), ActError> {
        match offer {
            Offer::Draw => self.end(Conclusion::drawn(Ending::Agreement)),
            Offer::Takeback(role) => {
                self.rewind(self.before_takeback(role).ok_or(ActError::NotNow)?)
            }
            Offer::Resignation(role) => {
                let winner = self.record().mark_of(role.other());
                self.end(Conclusion::won_by(winner, Ending::Resignation));
            }
            Offer::Rematch => return Err(ActError::NotNow),
        }
        Ok(())
    }

    /// How many moves that player's takeback would leave.
    fn before_takeback(&self, role: LinkRole) -> Option<usize> {
        self.previous_turn_of(|mark| mark == self.record().mark_of(role))
    }
}
