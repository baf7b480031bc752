//! A cell's shapes in all four directions, and the threat that they add up to.

use super::shape::LineShape;

/// Four shapes, in four bits each.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Profile(u16);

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

    pub(super) fn with(self, direction: usize, shape: LineShape) -> Self {
        Self(self.0 & !(0xf << (4 * direction)) | (shape as u16) << (4 * direction))
    }

    pub(super) fn of(shapes: [LineShape; 4]) -> Self {
        (0..)
            .zip(shapes)
            .fold(Self(0), |profile, (direction, shape)| profile.with(direction, shape))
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
