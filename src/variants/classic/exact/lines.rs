//! A position reduced to what decides it: the lines that each side could still fill.

use super::question::Question;
use crate::game::{Game, Mark};
use crate::variants::classic::set::{Set, Spot};
use crate::variants::classic::soundness::Soundness;

/// The side that must win, and the side that is content with anything else.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Side {
    #[default]
    Attacker,
    Defender,
}

impl Side {
    pub(super) fn other(self) -> Self {
        match self {
            Self::Attacker => Self::Defender,
            Self::Defender => Self::Attacker,
        }
    }
}

/// A line that holds none of the opponent's marks.
#[derive(Clone, Copy)]
pub(super) struct Line<const WORDS: usize> {
    pub(super) missing: Set<WORDS>,
    /// How many cells are missing.
    pub(super) needs: u8,
    /// Its place among the lines of the empty board.
    pub(super) id: u16,
}

#[derive(Default)]
pub(super) struct Position<const WORDS: usize> {
    lines: [Vec<Line<WORDS>>; 2],
    pub(super) to_move: Side,
    /// The attacker's moves that are left to win in, if they are limited.
    pub(super) horizon: Option<u8>,
}

impl<const WORDS: usize> Position<WORDS> {
    pub(super) fn new(game: &Game, Question { attacker, horizon }: Question) -> Self {
        let rules = game.rules();
        let open_to = |mark: Mark| {
            let line = |(id, cells): (u16, _)| {
                let missing = game.missing_from(cells, mark)?;
                let missing: Set<WORDS> = missing.map(|cell| Spot::of(cell, rules)).collect();
                Some(Line { missing, needs: missing.len() as u8, id })
            };
            (0..).zip(rules.lines()).filter_map(line).collect()
        };
        let to_move = if game.to_move() == attacker { Side::Attacker } else { Side::Defender };
        // Where a full line need not win, the defender's are no threat, and they can only block.
        let can_threaten = Soundness::of(rules).extra_marks_never_hurt;
        let defenders = if can_threaten { open_to(attacker.other()) } else { Vec::new() };
        let mut position = Self { lines: [open_to(attacker), defenders], to_move, horizon };
        position.drop_lines_past_the_horizon();
        position
    }

    /// Becomes the position after a move in another. Reusing one spares two allocations a node.
    pub(super) fn follow(&mut self, before: &Self, spot: Spot) {
        let (mover, played) = (before.to_move, Set::only(spot));
        let own = &mut self.lines[mover as usize];
        own.clear();
        own.extend(before.lines(mover).iter().map(|line| Line {
            missing: line.missing - played,
            needs: line.needs - u8::from(line.missing.contains(spot)),
            id: line.id,
        }));
        let others = &mut self.lines[mover.other() as usize];
        others.clear();
        others
            .extend(before.lines(mover.other()).iter().filter(|line| !line.missing.contains(spot)));

        self.to_move = mover.other();
        self.horizon = before.horizon.map(|h| h.saturating_sub(u8::from(mover == Side::Attacker)));
        self.drop_lines_past_the_horizon();
    }

    pub(super) fn lines(&self, side: Side) -> &[Line<WORDS>] {
        &self.lines[side as usize]
    }

    pub(super) fn line_count(&self) -> usize {
        self.lines.iter().map(Vec::len).sum()
    }

    /// The cells where this side would win at once.
    pub(super) fn threats(&self, side: Side) -> Set<WORDS> {
        let last_cell =
            |line: &Line<WORDS>| if line.needs == 1 { line.missing } else { Set::EMPTY };
        self.lines(side).iter().fold(Set::EMPTY, |all, line| all | last_cell(line))
    }

    /// The free cells that lie on an open line. The rest are dead: playing one is only a pass,
    /// and a pass is never better than a move.
    pub(super) fn live_cells(&self) -> Set<WORDS> {
        self.lines.iter().flatten().fold(Set::EMPTY, |all, line| all | line.missing)
    }

    /// The Erdős–Selfridge bound. Give each of the attacker's lines the weight 2^-needs. If they
    /// sum to under 1 on the defender's turn, the defender can keep it so by always taking the
    /// heaviest cell, and a full line would weigh 1.
    pub(super) fn has_too_few_lines_to_win(&self) -> bool {
        const ONE: u32 = 1 << 8;
        let weight: u32 = self.lines(Side::Attacker).iter().map(|line| ONE >> line.needs).sum();
        weight < if self.to_move == Side::Defender { ONE } else { ONE / 2 }
    }

    fn drop_lines_past_the_horizon(&mut self) {
        if let Some(horizon) = self.horizon {
            self.lines[Side::Attacker as usize].retain(|line| line.needs <= horizon);
            self.lines[Side::Defender as usize]
                .retain(|line| line.needs <= horizon.saturating_add(1));
        }
    }
}
