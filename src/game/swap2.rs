//! Swap2, the opening of tournaments. One player sets out three stones, and the other may then take
//! either colour, so the first has to make them level.
//!
//! The stones are the game's first moves. Until the colours are chosen, the opener counts as X.

use strum::{IntoStaticStr, VariantArray};

use super::any_game::AnyGame;
use super::mark::Mark;
use super::variant::Variant;

/// What has been chosen so far.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Swap2 {
    ThreeStones,
    FiveStones,
    OpenerIsBlack,
    OpenerIsWhite,
}

/// What has to be done next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Swap2Step {
    PlaceThree,
    FirstChoice,
    PlaceTwo,
    LastChoice,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Swap2Choice {
    Take(Mark),
    PlaceTwo,
}

impl Variant {
    pub(crate) fn has_swap2(self) -> bool {
        self.has_stones() && self.grid().is_five_in_a_row()
    }
}

impl Swap2 {
    /// With this many stones on the board. `None` once the colours are chosen.
    pub(crate) fn step(self, stones: usize) -> Option<Swap2Step> {
        match (self, stones) {
            (Self::ThreeStones, ..3) => Some(Swap2Step::PlaceThree),
            (Self::ThreeStones, _) => Some(Swap2Step::FirstChoice),
            (Self::FiveStones, ..5) => Some(Swap2Step::PlaceTwo),
            (Self::FiveStones, _) => Some(Swap2Step::LastChoice),
            (Self::OpenerIsBlack | Self::OpenerIsWhite, _) => None,
        }
    }

    /// Whether a game can stand so.
    pub(crate) fn fits(self, game: &AnyGame) -> bool {
        let stones = match self {
            Self::ThreeStones => 0..=3,
            Self::FiveStones => 3..=5,
            Self::OpenerIsBlack | Self::OpenerIsWhite => 3..=usize::MAX,
        };
        game.variant().has_swap2()
            && game.start().is_usual()
            && stones.contains(&game.moves().len())
    }

    pub(crate) fn opener(self) -> Mark {
        if self == Self::OpenerIsWhite { Mark::O } else { Mark::X }
    }
}

impl Swap2Step {
    /// Whose step it is.
    pub(crate) fn player(self) -> Mark {
        match self {
            Self::PlaceThree | Self::LastChoice => Mark::X,
            Self::FirstChoice | Self::PlaceTwo => Mark::O,
        }
    }

    /// How many stones there are when it is done.
    pub(crate) fn stones(self) -> usize {
        match self {
            Self::PlaceThree | Self::FirstChoice => 3,
            Self::PlaceTwo | Self::LastChoice => 5,
        }
    }

    /// There are none at a step that places stones.
    pub(crate) fn choices(self) -> &'static [Swap2Choice] {
        use Swap2Choice::{PlaceTwo, Take};
        match self {
            Self::PlaceThree | Self::PlaceTwo => &[],
            Self::FirstChoice => &[Take(Mark::X), Take(Mark::O), PlaceTwo],
            Self::LastChoice => &[Take(Mark::X), Take(Mark::O)],
        }
    }

    /// `None` if that is no choice at this step.
    pub(crate) fn after(self, choice: Swap2Choice) -> Option<Swap2> {
        self.choices().contains(&choice).then(|| match choice {
            Swap2Choice::PlaceTwo => Swap2::FiveStones,
            Swap2Choice::Take(mark) if mark == self.player() => Swap2::OpenerIsBlack,
            Swap2Choice::Take(_) => Swap2::OpenerIsWhite,
        })
    }
}
