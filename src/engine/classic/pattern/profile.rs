//! A cell's shapes in all four directions, and the threat that they add up to.

use super::shape::LineShape;
use crate::game::Mark;

/// Four shapes, in four bits each.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Profile(u16);

/// X's profile below O's, so that a move can update both at once.
#[derive(Clone, Copy, Default)]
pub(super) struct Profiles(u32);

/// What playing a cell would threaten, from the least up.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Threat {
    #[default]
    None,
    Three,
    DoubleThree,
    /// A four that leads nowhere once it is blocked.
    BareFour,
    /// A four that also prepares another.
    LinkedFour,
    FourThree,
    /// Two ways to win at once: an open four, or two fours.
    Fork,
    Five,
}

impl Threat {
    pub(crate) const COUNT: usize = Self::Five as usize + 1;
    pub(crate) const ALL: [Self; Self::COUNT] = {
        use Threat::*;
        [None, Three, DoubleThree, BareFour, LinkedFour, FourThree, Fork, Five]
    };
}

impl Profile {
    pub(super) const COUNT: usize = 1 << u16::BITS;

    pub(super) fn of(shapes: [LineShape; 4]) -> Self {
        Self(shapes.iter().rev().fold(0, |bits, &shape| bits << 4 | shape as u16))
    }

    pub(super) fn index(self) -> usize {
        self.0.into()
    }

    pub(crate) fn shape(self, direction: usize) -> LineShape {
        LineShape::ALL[usize::from(self.0 >> (4 * direction) & 0xf)]
    }

    /// Whether it has this shape or a better one.
    pub(super) fn reaches(self, least: LineShape) -> bool {
        (0..4).fold(false, |any, direction| any | (self.0 >> (4 * direction) & 0xf >= least as u16))
    }

    pub(crate) fn shapes(self) -> [LineShape; 4] {
        [0, 1, 2, 3].map(|direction| self.shape(direction))
    }
}

impl Profiles {
    /// Those of a cell that holds a mark. They are no shapes, and are worth nothing.
    pub(super) const TAKEN: Self = Self(u32::MAX);
    /// Multiplies a number into both halves.
    const BOTH: u32 = 0x1_0001;

    pub(super) fn of(self, mark: Mark) -> Profile {
        Profile((self.0 >> (16 * mark as u32)) as u16)
    }

    pub(super) fn with(self, direction: usize, [x, o]: [LineShape; 2]) -> Self {
        let others = self.0 & !((0xf * Self::BOTH) << (4 * direction));
        Self(others | (x as u32 | (o as u32) << 16) << (4 * direction))
    }

    /// Whether either shape is a closed three or better. No lesser one counts towards a threat.
    pub(super) fn may_threaten(self, direction: usize) -> bool {
        let shapes = self.0 >> (4 * direction) & (0xf * Self::BOTH);
        // Just those shapes carry into the fifth bit.
        (shapes + (16 - LineShape::ClosedThree as u32) * Self::BOTH) & (16 * Self::BOTH) != 0
    }
}

pub(super) fn threat(mut shapes: [LineShape; 4]) -> Threat {
    use LineShape::*;
    shapes.sort_unstable();
    match (shapes[3], shapes[2]) {
        (Five, _) => Threat::Five,
        (OpenFour, _) | (Four, Four) => Threat::Fork,
        (Four, OpenThree | WideThree) => Threat::FourThree,
        (Four, ClosedThree) => Threat::LinkedFour,
        (Four, _) => Threat::BareFour,
        (_, OpenThree | WideThree) => Threat::DoubleThree,
        (OpenThree | WideThree, _) => Threat::Three,
        _ => Threat::None,
    }
}
