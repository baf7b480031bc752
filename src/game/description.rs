//! What flags or a record say about which game is played. Any part may be left unsaid.

use super::classic::GomokuRule;
use super::rules::Rules;
use super::variant::{GameKind, Variant};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Description {
    pub(crate) kind: Option<GameKind>,
    /// The width and the height.
    pub(crate) size: Option<(usize, usize)>,
    pub(crate) run: Option<usize>,
    pub(crate) rule: Option<GomokuRule>,
}

impl Description {
    pub(crate) fn of(variant: Variant) -> Self {
        let grid = Some(variant.grid()).filter(|_| variant.kind() == GameKind::Classic);
        Self {
            kind: Some(variant.kind()),
            size: grid.map(|grid| (grid.width(), grid.height())),
            run: grid.map(Rules::run),
            rule: grid.map(Rules::rule),
        }
    }

    /// Fills in what this one leaves unsaid from another.
    pub(crate) fn or(self, other: Self) -> Self {
        Self {
            kind: self.kind.or(other.kind),
            size: self.size.or(other.size),
            run: self.run.or(other.run),
            rule: self.rule.or(other.rule),
        }
    }

    /// Whether its rule is one that only five in a row has.
    pub(crate) fn needs_five(self) -> bool {
        self.rule.is_some_and(|rule| rule != GomokuRule::Freestyle)
    }

    /// With the usual choice for all that is unsaid. `None` if the parts do not go together.
    pub(crate) fn variant(self) -> Option<Variant> {
        let usual = if self.needs_five() { Rules::GOMOKU } else { Rules::CLASSIC };
        let (width, height) = self.size.unwrap_or((usual.width(), usual.height()));
        let rules = match self.run.or(self.needs_five().then_some(GomokuRule::RUN)) {
            Some(run) => Rules::new(width, height, run),
            None => Rules::usual(width, height),
        };
        Some(self.kind.unwrap_or_default().on(rules.ok()?.under(self.rule.unwrap_or_default())?))
    }
}
