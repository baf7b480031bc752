//! Who plays a game, and with which mark.

use super::remote::LinkRole;
use crate::engine::Level;
use crate::game::notation::Named;
use crate::game::{Mark, Variant};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Players {
    pub(crate) opponent: Opponent,
    /// The player's own mark. Between two people it is Player 1's.
    pub(crate) own: Mark,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Opponent {
    Computer(Level),
    /// A second person.
    Human,
}

/// Where the opponent's moves come from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Seat {
    /// The engine, or a second person at this keyboard.
    Here,
    /// The two send the game to each other as a line of text.
    ByMessage,
    /// A friend on another machine. The role is the player's own.
    Remote(LinkRole),
}

impl Opponent {
    /// Those that a player is offered in a game.
    pub(crate) fn offered_in(variant: Variant) -> Vec<Self> {
        Level::ladder(variant).map(Self::Computer).chain([Self::Human]).collect()
    }
}

impl Players {
    /// Two people, of whom Player 1 is X.
    pub(crate) const PEOPLE: Self = Self { opponent: Opponent::Human, own: Mark::X };

    pub(crate) const fn against(level: Level, own: Mark) -> Self {
        Self { opponent: Opponent::Computer(level), own }
    }

    pub(crate) fn are_people(self) -> bool {
        self.opponent == Opponent::Human
    }

    /// Who plays this mark.
    pub(crate) fn of(self, mark: Mark) -> Opponent {
        if mark == self.own { Opponent::Human } else { self.opponent }
    }

    /// The level that plays this mark, or `None` if a person does.
    pub(crate) fn level_of(self, mark: Mark) -> Option<Level> {
        if let Opponent::Computer(level) = self.of(mark) { Some(level) } else { None }
    }

    pub(crate) fn is_human(self, mark: Mark) -> bool {
        self.of(mark) == Opponent::Human
    }
}

impl Named for Opponent {
    /// Every level, then `Human`. A constant cannot use an iterator, hence the loop.
    const ALL: &'static [Self] = &{
        let mut all = [Self::Human; Level::ALL.len() + 1];
        let mut index = 0;
        while index < Level::ALL.len() {
            all[index] = Self::Computer(Level::ALL[index]);
            index += 1;
        }
        all
    };

    fn name(self) -> &'static str {
        match self {
            Self::Computer(level) => level.name(),
            Self::Human => "human",
        }
    }
}
