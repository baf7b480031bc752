//! A position reduced to what decides it: the lines that each side could still fill.

use super::question::Question;
use crate::engine::classic::prove::soundness::Soundness;
use crate::engine::classic::set::{Set, Spot};
use crate::game::{Game, Mark};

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
pub(super) struct OpenLine<const WORDS: usize> {
    pub(super) missing: Set<WORDS>,
    /// How many cells are missing.
    pub(super) needs: u8,
    /// Its place among the lines of the empty board.
    pub(super) id: u16,
}

#[derive(Clone, Default)]
pub(super) struct LinePosition<const WORDS: usize> {
    lines: [Vec<OpenLine<WORDS>>; 2],
    pub(super) to_move: Side,
    pub(super) run: usize,
    /// The attacker's moves that are left to win in, if they are limited.
    pub(super) horizon: Option<u8>,
}

impl<const WORDS: usize> LinePosition<WORDS> {
    pub(super) fn new(game: &Game, Question { attacker, horizon }: Question) -> Self {
        let rules = game.rules();
        let open_to = |mark: Mark| {
            let line = |(id, cells): (u16, _)| {
                let missing = game.missing_from(cells, mark)?;
                let missing: Set<WORDS> = missing.map(|cell| Spot::of(cell, rules)).collect();
                Some(OpenLine { missing, needs: missing.len() as u8, id })
            };
            (0..).zip(rules.lines()).filter_map(line).collect()
        };
        let to_move = if game.to_move() == attacker { Side::Attacker } else { Side::Defender };
        // Where a full line need not win, the defender's are no threat, and they can only block.
        let can_threaten = Soundness::of(rules).extra_marks_never_hurt;
        let defenders = if can_threaten { open_to(attacker.other()) } else { Vec::new() };
        let mut position =
            Self { lines: [open_to(attacker), defenders], to_move, run: rules.run(), horizon };
        position.drop_lines_past_the_horizon();
        position
    }

    /// Becomes the position after a move in another. Reusing one spares two allocations a node.
    pub(super) fn follow(&mut self, before: &Self, spot: Spot) {
        let (mover, played) = (before.to_move, Set::only(spot));
        let own = &mut self.lines[mover as usize];
        own.clear();
        own.extend(before.lines(mover).iter().map(|line| OpenLine {
            missing: line.missing - played,
            needs: line.needs - u8::from(line.missing.contains(spot)),
            id: line.id,
        }));
        let others = &mut self.lines[mover.other() as usize];
        others.clone_from(&before.lines[mover.other() as usize]);
        remove_through(others, played);
        (self.to_move, self.run) = (mover.other(), before.run);
        self.horizon = before.horizon.map(|h| h.saturating_sub(u8::from(mover == Side::Attacker)));
        self.drop_lines_past_the_horizon();
    }

    pub(super) fn lines(&self, side: Side) -> &[OpenLine<WORDS>] {
        &self.lines[side as usize]
    }

    pub(super) fn line_count(&self) -> usize {
        self.lines.iter().map(Vec::len).sum()
    }

    /// The cells where this side would win at once.
    pub(super) fn threats(&self, side: Side) -> Set<WORDS> {
        self.cells_of_lines_needing(side, 1)
    }

    /// The cells where this side would make a threat.
    pub(super) fn cells_making_a_threat(&self, side: Side) -> Set<WORDS> {
        self.cells_of_lines_needing(side, 2)
    }

    fn cells_of_lines_needing(&self, side: Side, needs: u8) -> Set<WORDS> {
        let cells =
            |line: &OpenLine<WORDS>| if line.needs == needs { line.missing } else { Set::EMPTY };
        self.lines(side).iter().fold(Set::EMPTY, |all, line| all | cells(line))
    }

    /// Each cell where this side would make two threats at once, with the cells that would spoil that.
    pub(super) fn forks(&self, side: Side) -> impl Iterator<Item = (Spot, Set<WORDS>)> {
        let pairs = move || {
            self.lines(side)
                .iter()
                .map(|line| if line.needs == 2 { line.missing } else { Set::EMPTY })
        };
        let (_, on_several) = pairs().fold((Set::EMPTY, Set::EMPTY), |(once, twice), pair| {
            (once | pair, twice | (once & pair))
        });
        on_several.into_iter().filter_map(move |fork| {
            let cells = pairs().fold(Set::EMPTY, |all, pair| {
                all | if pair.contains(fork) { pair } else { Set::EMPTY }
            });
            match cells.len() {
                ..=2 => None,
                3 => Some((fork, cells)),
                _ => Some((fork, Set::only(fork))),
            }
        })
    }

    /// The defender's moves that spoil every fork of the attacker's, or make a threat. After any
    /// other, a fork comes and wins.
    pub(super) fn answers_to_forks(&self) -> Set<WORDS> {
        let spoilers =
            self.forks(Side::Attacker).map(|(_, spoilers)| spoilers).reduce(|all, more| all & more);
        spoilers.map_or(Set::ALL, |spoilers| spoilers | self.cells_making_a_threat(Side::Defender))
    }

    /// Adds cells to a zone until each of the attacker's lines has this many in it.
    pub(super) fn zone_on_every_line(
        &self,
        mut zone: Set<WORDS>,
        moves: usize,
        to_avoid: Set<WORDS>,
    ) -> Set<WORDS> {
        for line in self.lines(Side::Attacker) {
            let is_enough = |inside: Set<WORDS>| {
                if moves > 1 { inside.has_several() } else { !inside.is_empty() }
            };
            while !is_enough(line.missing & zone)
                && let Some(spot) =
                    (line.missing - zone - to_avoid).first().or((line.missing - zone).first())
            {
                zone.toggle(spot);
            }
        }
        zone
    }

    /// The cells that lie on every open line through this live one.
    pub(super) fn companions_of(&self, spot: Spot) -> Set<WORDS> {
        let through = self.lines.iter().flatten().filter(|line| line.missing.contains(spot));
        through.fold(Set::ALL, |all, line| all & line.missing)
    }

    pub(super) fn remove_lines_through(&mut self, cells: Set<WORDS>) {
        self.lines.iter_mut().for_each(|lines| remove_through(lines, cells));
    }

    pub(super) fn cells_of(&self, side: Side) -> Set<WORDS> {
        self.lines(side).iter().fold(Set::EMPTY, |all, line| all | line.missing)
    }

    /// The free cells that lie on an open line. The rest are dead: playing one is only a pass,
    /// and a pass is never better than a move.
    pub(super) fn live_cells(&self) -> Set<WORDS> {
        self.cells_of(Side::Attacker) | self.cells_of(Side::Defender)
    }

    /// The Erdős–Selfridge bound, on the attacker's turn.
    ///
    /// Give each of the attacker's lines the weight 2^-needs. If they
    /// sum to under 1 on the defender's turn, the defender can keep it so by always taking the
    /// heaviest cell, and a full line would weigh 1. The attacker's move at most doubles the sum.
    pub(super) fn has_too_few_lines_to_win(&self) -> bool {
        const ONE: u32 = 1 << 8;
        let weight: u32 = self.lines(Side::Attacker).iter().map(|line| ONE >> line.needs).sum();
        weight < ONE / 2
    }

    fn drop_lines_past_the_horizon(&mut self) {
        if let Some(horizon) = self.horizon {
            self.lines[Side::Attacker as usize].retain(|line| line.needs <= horizon);
            self.lines[Side::Defender as usize]
                .retain(|line| line.needs <= horizon.saturating_add(1));
        }
    }
}

/// Writing each line and keeping some is quicker than a branch that cannot be foreseen.
fn remove_through<const WORDS: usize>(lines: &mut Vec<OpenLine<WORDS>>, cells: Set<WORDS>) {
    let mut kept = 0;
    for index in 0..lines.len() {
        lines[kept] = lines[index];
        kept += usize::from((lines[kept].missing & cells).is_empty());
    }
    lines.truncate(kept);
}
