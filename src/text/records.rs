//! Puts into words what a record says besides its moves, and how it was read.

use super::sentences::{escaped, quoted};
use super::{Texts, tr};

use crate::game::{Conclusion, Ending, Mark, MoveTree};
use crate::play::Record;
use crate::store::{Caveat, Omission};

impl Texts {
    /// How a game ended, if the board does not show that.
    pub(crate) fn ending(self, record: &Record) -> Option<String> {
        let (Conclusion { winner, ending }, game) = (record.off_the_board?, record.game());
        let loser = winner.map(|winner| self.name_or_mark(record, winner.other()));
        Some(match (loser, ending, record.illegal_move()) {
            (Some(loser), _, Some((played, error))) => tr!(
                self,
                "ending-lost-by",
                loser,
                number = game.moves().len() + 1,
                cause = self.illegal_move(game.variant(), played, error)
            ),
            (Some(loser), Ending::Resignation, _) => tr!(self, "ending-resigned", loser),
            (Some(loser), Ending::Time, _) => tr!(self, "ending-out-of-time", loser),
            (Some(loser), Ending::Foul, _) => tr!(self, "ending-forfeited", loser),
            (None, Ending::Agreement, _) => tr!(self, "ending-agreed").to_owned(),
            _ => tr!(self, "ending-recorded").to_owned(),
        })
    }

    /// A line for each player that has a name.
    pub(crate) fn names(self, record: &Record) -> Vec<String> {
        let line = |mark: Mark| {
            let name = record.names[mark as usize].as_ref()?;
            Some(tr!(self, "record-name-of", mark, name = escaped(name)))
        };
        Mark::BOTH.into_iter().filter_map(line).collect()
    }

    /// For a file, whose reader can give flags.
    pub(crate) fn caveats(self, caveats: &[Caveat]) -> Vec<String> {
        caveats.iter().map(|caveat| self.caveat(caveat, tr!(self, "record-rule-by-flag"))).collect()
    }

    pub(super) fn caveat(self, caveat: &Caveat, how_to_name_a_rule: &str) -> String {
        match caveat {
            Caveat::FirstOfSeveral => tr!(self, "record-first-of-several").to_owned(),
            Caveat::TakenAsFiveInARow => tr!(self, "record-taken-as-five").to_owned(),
            Caveat::AssumedBoard => tr!(self, "record-assumed-board").to_owned(),
            Caveat::AssumedRule => {
                self.prose([tr!(self, "record-assumed-rule"), how_to_name_a_rule].map(String::from))
            }
            Caveat::RuleByResult(rule) => tr!(self, "record-rule-by-result", rule = *rule),
            Caveat::OpeningRule(name) => tr!(self, "record-opening-rule", name = quoted(name)),
            Caveat::UnreadResult(result) => {
                tr!(self, "record-unread-result", result = quoted(result))
            }
            Caveat::StartsLater { line } => tr!(self, "record-starts-later", line = *line),
            Caveat::PassAssumed { line } => tr!(self, "record-pass-assumed", line = *line),
            Caveat::VariationsLeftOut { count, line } => {
                tr!(self, "record-variations-left-out", count = *count, line = *line)
            }
            Caveat::MoveInText { line } => tr!(self, "record-move-in-text", line = *line),
            Caveat::NearlyFull { free } => tr!(self, "record-nearly-full", free = *free),
        }
    }

    fn omission(self, omission: Omission) -> &'static str {
        match omission {
            Omission::UndoneMoves => tr!(self, "omission-undone-moves"),
            Omission::Variations => tr!(self, "omission-variations"),
            Omission::Comments => tr!(self, "omission-comments"),
            Omission::Details => tr!(self, "omission-details"),
            Omission::Names => tr!(self, "omission-names"),
            Omission::SetUp => tr!(self, "omission-set-up"),
            Omission::Result => tr!(self, "omission-result"),
            Omission::Ending => tr!(self, "omission-ending"),
        }
    }

    pub(crate) fn omissions(self, omissions: &[Omission]) -> Option<String> {
        let parts: Vec<&str> = omissions.iter().map(|&part| self.omission(part)).collect();
        (!parts.is_empty()).then(|| tr!(self, "record-left-out", parts = self.list(&parts)))
    }
}

/// The lines of the comment on the move that has this number, or with 0 on the start. They are safe
/// to print, and marked as somebody's words so that none can pass for the coach's.
pub(crate) fn comment_lines(tree: &MoveTree, number: usize) -> impl Iterator<Item = String> {
    let lines = tree.comment(number).unwrap_or_default().lines();
    lines.filter(|line| !line.trim().is_empty()).map(|line| format!("> {}", escaped(line)))
}
