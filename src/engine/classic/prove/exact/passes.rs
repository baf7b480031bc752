//! The passes that the prover makes over a position, until one of them proves something.
//!
//! A win is usually made of natural moves, and so is a defence, while a plain search can sink for
//! ever into refuting one odd move. So each pass limits one side to the moves that look best, and
//! lets the other try everything. It can then only err against the side that it limits, and where
//! it might have, it claims nothing.

/// A threat is free, and the attacker's n-th most promising quiet move costs n (limited
/// discrepancy search).
pub(crate) type Allowance = u8;
/// How many moves the defender may try at each turn.
pub(crate) type Width = u8;
const UNLIMITED: Allowance = Allowance::MAX;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Pass {
    Attack(Allowance),
    /// The defender also gives up any line of their own that stands in the way of a pair.
    Defence(Width),
}

impl Pass {
    /// It limits nobody, so it always proves something.
    pub(super) const EXACT: Self = Self::Attack(UNLIMITED);

    /// From the cheapest up. Two early ones limit the defender, and the last limits nobody.
    pub(super) const ALL: [Self; 17] = {
        use Pass::*;
        [
            Attack(2),
            Attack(4),
            Defence(4),
            Attack(6),
            Defence(9),
            Attack(8),
            Attack(10),
            Attack(12),
            Attack(14),
            Attack(16),
            Attack(18),
            Attack(20),
            Attack(22),
            Attack(24),
            Attack(28),
            Attack(32),
            Self::EXACT,
        ]
    };

    /// `None` if the attacker cannot afford the move.
    pub(super) fn after_spending(self, cost: Allowance) -> Option<Self> {
        match self {
            Self::Attack(allowance) if allowance != UNLIMITED => {
                allowance.checked_sub(cost).map(Self::Attack)
            }
            _ => Some(self),
        }
    }
}

/// The most generous pass of each kind that has failed to settle a position.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Failures {
    attack: Option<Allowance>,
    defence: Option<Width>,
}

impl Failures {
    pub(super) fn cover(self, pass: Pass) -> bool {
        match pass {
            Pass::Attack(allowance) => self.attack >= Some(allowance),
            Pass::Defence(width) => self.defence >= Some(width),
        }
    }

    pub(super) fn with(self, pass: Pass) -> Self {
        match pass {
            Pass::Attack(allowance) => Self { attack: self.attack.max(Some(allowance)), ..self },
            Pass::Defence(width) => Self { defence: self.defence.max(Some(width)), ..self },
        }
    }
}
