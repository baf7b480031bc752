//! Puts into words what a record says besides its moves, and how it was read.

use super::phrases::Phrases;
use super::sentences::{escaped, quoted};
use crate::game::notation::Named;
use crate::game::{Conclusion, Ending, Mark, MoveTree};
use crate::play::Record;
use crate::store::{Caveat, Omission};

impl Phrases {
    /// How a game ended, if the board does not show that.
    pub(crate) fn ending(&self, record: &Record) -> Option<String> {
        let (Conclusion { winner, ending }, game) = (record.off_the_board?, record.game());
        let endings = &self.endings;
        Some(match (winner.map(Mark::other), ending, record.illegal_move()) {
            (Some(loser), _, Some((_, refusal))) => (endings.lost_by)(
                loser,
                game.moves().len() + 1,
                &self.refusal(game.variant(), &refusal),
            ),
            (Some(loser), Ending::Resignation, _) => (endings.resigned)(loser),
            (Some(loser), Ending::Time, _) => (endings.out_of_time)(loser),
            (Some(loser), Ending::Foul, _) => (endings.forfeited)(loser),
            (None, Ending::Agreement, _) => endings.agreed.to_owned(),
            _ => endings.recorded.to_owned(),
        })
    }

    /// A line for each player that has a name.
    pub(crate) fn names(&self, record: &Record) -> Vec<String> {
        let line = |mark: Mark| {
            let name = record.names[mark as usize].as_ref()?;
            Some((self.records.name_of)(mark, &escaped(name)))
        };
        Mark::BOTH.into_iter().filter_map(line).collect()
    }

    /// For a file, whose reader can give flags.
    pub(crate) fn caveats(&self, caveats: &[Caveat]) -> Vec<String> {
        caveats.iter().map(|caveat| self.caveat(caveat, self.records.rule_by_flag)).collect()
    }

    pub(super) fn caveat(&self, caveat: &Caveat, how_to_name_a_rule: &str) -> String {
        let records = &self.records;
        match caveat {
            Caveat::FirstOfSeveral => records.first_of_several.to_owned(),
            Caveat::TakenAsFiveInARow => records.taken_as_five.to_owned(),
            Caveat::AssumedBoard => records.assumed_board.to_owned(),
            Caveat::AssumedRule => {
                self.prose([records.assumed_rule, how_to_name_a_rule].map(String::from))
            }
            Caveat::RuleByResult(rule) => (records.rule_by_result)(rule.name()),
            Caveat::OpeningRule(name) => (records.opening_rule)(&quoted(name)),
            Caveat::UnreadResult(result) => (records.unread_result)(&quoted(result)),
            Caveat::StartsLater { line } => (records.starts_later)(*line),
            Caveat::PassAssumed { line } => (records.pass_assumed)(*line),
            Caveat::VariationsLeftOut { count, line } => {
                (records.variations_left_out)(*count, *line)
            }
            Caveat::MoveInText { line } => (records.move_in_text)(*line),
            Caveat::NearlyFull { free } => (records.nearly_full)(*free),
        }
    }

    pub(crate) fn omissions(&self, omissions: &[Omission]) -> Option<String> {
        let parts: Vec<&str> =
            omissions.iter().map(|&part| (self.records.omission)(part)).collect();
        (!parts.is_empty()).then(|| (self.records.left_out)(&self.list(&parts)))
    }
}

/// The lines of the comment on the move that has this number, or with 0 on the start. They are safe
/// to print, and marked as somebody's words so that none can pass for the coach's.
pub(crate) fn comment_lines(tree: &MoveTree, number: usize) -> impl Iterator<Item = String> {
    let lines = tree.comment(number).unwrap_or_default().lines();
    lines.filter(|line| !line.trim().is_empty()).map(|line| format!("> {}", escaped(line)))
}
