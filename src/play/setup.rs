//! What a player chooses before a game.

use crate::engine::Level;
use crate::game::Rules;
use crate::game::notation::Named;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Setup {
    pub(crate) rules: Rules,
    pub(crate) opponent: Opponent,
    pub(crate) starter: Starter,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Opponent {
    Computer(Level),
    /// A second player at the same keyboard.
    Human,
}

/// Who moves first, and so plays X, against the computer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Starter {
    You,
    Computer,
    Alternate,
}

impl Default for Setup {
    fn default() -> Self {
        Self {
            rules: Rules::CLASSIC,
            opponent: Opponent::Computer(Level::Random),
            starter: Starter::You,
        }
    }
}

impl Named for Opponent {
    const ALL: &'static [Self] = &[
        Self::Computer(Level::Random),
        Self::Computer(Level::Easy),
        Self::Computer(Level::Medium),
        Self::Computer(Level::Hard),
        Self::Computer(Level::Best),
        Self::Human,
    ];

    fn name(self) -> &'static str {
        match self {
            Self::Computer(level) => level.name(),
            Self::Human => "human",
        }
    }
}

impl Named for Starter {
    const ALL: &'static [Self] = &[Self::You, Self::Computer, Self::Alternate];

    fn name(self) -> &'static str {
        match self {
            Self::You => "you",
            Self::Computer => "computer",
            Self::Alternate => "alternate",
        }
    }
}
