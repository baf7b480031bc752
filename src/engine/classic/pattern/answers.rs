//! What the rule in play lets the player to move do: which cells are legal, and which stop a five.

use super::board::PatternBoard;
use super::profile::Threat;
use super::shape::LineShape;
use crate::engine::classic::set::{Set, Spot};
use crate::game::{Mark, Step};

impl PatternBoard {
    /// Those of these free cells that the player to move may take.
    pub(crate) fn legal(&self, spots: Set) -> Set {
        if !self.rules().rule().has_fouls_for(self.to_move()) {
            return spots;
        }
        spots.into_iter().filter(|&spot| !self.is_foul(spot, self.to_move())).collect()
    }

    pub(crate) fn first_legal_move(&self) -> Option<Spot> {
        self.free().into_iter().find(|&spot| !self.is_foul(spot, self.to_move()))
    }

    /// The cells where a mark makes this threat, which must be a four or better, with no foul.
    pub(crate) fn playable(&self, mark: Mark, threat: Threat) -> impl Iterator<Item = Spot> {
        let cells = if self.has(mark, threat) { self.forcing(mark) } else { Set::EMPTY };
        cells
            .into_iter()
            .filter(move |&spot| self.threat(spot, mark) == threat && !self.is_foul(spot, mark))
    }

    pub(crate) fn can_fork(&self, mark: Mark) -> bool {
        self.has(mark, Threat::Fork)
            && (!self.rules().rule().has_fouls_for(mark)
                || self.playable(mark, Threat::Fork).next().is_some())
    }

    /// The legal moves after which the opponent, who is about to make five, no longer can.
    pub(crate) fn blocks(&self) -> Set {
        let (rules, opponent, mut blocks) = (self.rules(), self.to_move().other(), self.free());
        for five in self.playable(opponent, Threat::Five) {
            for (direction, step) in Step::LINES.into_iter().enumerate() {
                if self.profile(five, opponent).shape(direction) == LineShape::Five {
                    let closing = self.referee().closing_end(five.cell(rules), opponent, step);
                    blocks &=
                        closing.map(|end| Spot::of(end, rules)).into_iter().chain([five]).collect();
                }
            }
        }
        self.legal(blocks)
    }

    /// Where nothing blocks, every move loses at once, so one stands for all.
    pub(crate) fn blocks_or_any_move(&self) -> Set {
        let blocks = self.blocks();
        if !blocks.is_empty() {
            return blocks;
        }
        let in_the_way = self.legal(self.forcing(self.to_move().other())).first();
        in_the_way.or_else(|| self.first_legal_move()).into_iter().collect()
    }
}
