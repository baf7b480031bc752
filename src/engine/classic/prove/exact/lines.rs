//! A position reduced to what decides it: the lines that each side could still fill.

use std::sync::Arc;

use super::grid::{LineGrid, LineNumber, LineSet, key_of};
use super::question::WinQuestion;
use crate::engine::classic::key::PositionKey;
use crate::engine::classic::prove::soundness::Soundness;
use crate::engine::classic::set::{Set, Spot};
use crate::game::{Game, Mark, Rules};

/// The longest run.
pub(crate) const MOST_NEEDED: usize = *Rules::RUNS.end();

/// The side that must win, and the side that is content with anything else.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Side {
    Attacker,
    Defender,
}

impl Side {
    pub(crate) const BOTH: [Self; 2] = [Self::Attacker, Self::Defender];

    pub(crate) fn other(self) -> Self {
        match self {
            Self::Attacker => Self::Defender,
            Self::Defender => Self::Attacker,
        }
    }
}

/// The lines that hold none of the opponent's marks, sorted by how many cells they lack.
#[derive(Clone, Copy, Default)]
pub(crate) struct OpenLines<const LINES: usize>([LineSet<LINES>; MOST_NEEDED]);

impl<const LINES: usize> OpenLines<LINES> {
    #[inline(always)]
    pub(crate) fn needing(&self, cells: usize) -> LineSet<LINES> {
        self.0[cells - 1]
    }

    #[inline(always)]
    pub(crate) fn all(&self) -> LineSet<LINES> {
        self.0.iter().fold(Set::EMPTY, |all, &lines| all | lines)
    }

    #[inline(always)]
    pub(super) fn remove(&mut self, lines: LineSet<LINES>) {
        self.0.iter_mut().for_each(|needing| *needing = *needing - lines);
    }

    /// Each of these lines lacks one cell fewer.
    #[inline(always)]
    pub(super) fn shorten(&mut self, lines: LineSet<LINES>) {
        for index in 0..MOST_NEEDED {
            let longer = self.0.get(index + 1).copied().unwrap_or_default();
            self.0[index] = (self.0[index] - lines) | (longer & lines);
        }
    }

    fn keep_needing_at_most(&mut self, cells: usize) {
        self.0[cells.min(MOST_NEEDED)..].fill(Set::EMPTY);
    }
}

#[derive(Clone)]
pub(crate) struct LinePosition<const CELLS: usize, const LINES: usize> {
    pub(super) grid: Arc<LineGrid<CELLS, LINES>>,
    lines: [OpenLines<LINES>; 2],
    free: Set<CELLS>,
    pub(crate) to_move: Side,
    /// The attacker's moves that are left to win in, if they are limited.
    pub(super) horizon: Option<u8>,
}

impl<const CELLS: usize, const LINES: usize> LinePosition<CELLS, LINES> {
    pub(crate) fn new(
        grid: Arc<LineGrid<CELLS, LINES>>,
        game: &Game,
        WinQuestion { attacker, horizon }: WinQuestion,
    ) -> Self {
        let open_to = |mark: Mark| {
            let mut lines = OpenLines::default();
            grid.open_to(mark, game)
                .for_each(|(line, needs)| lines.0[needs.max(1) - 1].toggle(line));
            lines
        };
        // Where a full line need not win, the defender's are no threat, and they can only block.
        let can_threaten = Soundness::of(game.rules()).extra_marks_never_hurt;
        let defenders = if can_threaten { open_to(attacker.other()) } else { OpenLines::default() };
        let side_of = |mark| if mark == attacker { Side::Attacker } else { Side::Defender };
        let mut position = Self {
            lines: [open_to(attacker), defenders],
            grid,
            free: game.free_cells().map(|cell| Spot::of(cell, game.rules())).collect(),
            to_move: side_of(game.to_move()),
            horizon,
        };
        position.drop_lines_past_the_horizon();
        for cell in game.rules().cells() {
            if let Some(mark) = game.mark_at(cell) {
                position.drop_redundant_lines(side_of(mark), Spot::of(cell, game.rules()));
            }
        }
        position
    }

    /// Becomes the position after a move in another. Reusing one keeps large ones off the stack.
    pub(crate) fn follow(&mut self, before: &Self, spot: Spot) {
        let (mover, through) = (before.to_move, self.grid.at(spot).through);
        self.lines = before.lines;
        self.lines[mover as usize].shorten(through);
        self.lines[mover.other() as usize].remove(through);
        (self.free, self.to_move) = (before.free - Set::only(spot), mover.other());
        self.horizon = before.horizon.map(|h| h.saturating_sub(u8::from(mover == Side::Attacker)));
        self.drop_lines_past_the_horizon();
        self.drop_redundant_lines(mover, spot);
    }

    #[inline(always)]
    pub(crate) fn lines(&self, side: Side) -> &OpenLines<LINES> {
        &self.lines[side as usize]
    }

    /// The cells that an open line lacks.
    #[inline(always)]
    pub(crate) fn missing(&self, line: LineNumber) -> Set<CELLS> {
        self.grid.cells_on(line) & self.free
    }

    pub(super) fn open_lines(&self) -> LineSet<LINES> {
        self.lines[0].all() | self.lines[1].all()
    }

    pub(super) fn cells_on(&self, lines: LineSet<LINES>) -> Set<CELLS> {
        lines.into_iter().fold(Set::EMPTY, |all, line| all | self.grid.cells_on(line)) & self.free
    }

    /// The free cells that lie on an open line. The rest are dead: playing one is only a pass,
    /// and a pass is never better than a move.
    #[inline(never)]
    pub(crate) fn live_cells(&self) -> Set<CELLS> {
        self.cells_on(self.open_lines())
    }

    /// The cells where this side would win at once.
    pub(crate) fn threats(&self, side: Side) -> Set<CELLS> {
        self.cells_on(self.lines(side).needing(1))
    }

    /// The cells where this side would make a threat.
    pub(super) fn cells_making_a_threat(&self, side: Side) -> Set<CELLS> {
        self.cells_on(self.lines(side).needing(2))
    }

    /// Each cell where this side would make two threats at once, with the cells that would spoil that.
    pub(super) fn forks(&self, side: Side) -> impl Iterator<Item = (Spot, Set<CELLS>)> {
        let lines = self.lines(side).needing(2);
        let pairs = lines.into_iter().map(|line| self.missing(line));
        let (_, on_several) = pairs.fold((Set::EMPTY, Set::EMPTY), |(once, twice), pair| {
            (once | pair, twice | (once & pair))
        });
        on_several.into_iter().filter_map(move |fork| {
            let cells = self.cells_on(lines & self.grid.at(fork).through);
            match cells.len() {
                ..=2 => None,
                3 => Some((fork, cells)),
                _ => Some((fork, Set::only(fork))),
            }
        })
    }

    /// The defender's moves that spoil every fork of the attacker's, or make a threat. After any
    /// other, a fork comes and wins.
    pub(super) fn answers_to_forks(&self) -> Set<CELLS> {
        let spoilers =
            self.forks(Side::Attacker).map(|(_, spoilers)| spoilers).reduce(|all, more| all & more);
        spoilers.map_or(Set::ALL, |spoilers| spoilers | self.cells_making_a_threat(Side::Defender))
    }

    /// Adds cells to a zone until each of the attacker's lines has this many in it.
    pub(super) fn zone_on_every_line(
        &self,
        mut zone: Set<CELLS>,
        moves: usize,
        to_avoid: Set<CELLS>,
    ) -> Set<CELLS> {
        let is_enough =
            |inside: Set<CELLS>| if moves > 1 { inside.has_several() } else { !inside.is_empty() };
        for missing in self.lines(Side::Attacker).all().into_iter().map(|line| self.missing(line)) {
            while !is_enough(missing & zone)
                && let Some(spot) = (missing - zone - to_avoid).first().or((missing - zone).first())
            {
                zone.toggle(spot);
            }
        }
        zone
    }

    /// The free cells that lie on all of those among these lines that pass through a cell.
    ///
    /// The first and the last are enough to look at. Either they cross in this cell alone, or the
    /// others lie between them.
    #[inline(always)]
    pub(super) fn companions_of(&self, spot: Spot, lines: LineSet<LINES>) -> Set<CELLS> {
        let through = lines & self.grid.at(spot).through;
        let ends = through.first().zip(through.last());
        ends.map_or(Set::EMPTY, |(first, last)| self.missing(first) & self.missing(last))
    }

    pub(super) fn remove_lines_through(&mut self, spot: Spot) {
        self.lines.iter_mut().for_each(|lines| lines.remove(self.grid.at(spot).through));
    }

    /// The Erdős–Selfridge bound, on the attacker's turn.
    ///
    /// Give each of the attacker's lines the weight 2^-needs. If they
    /// sum to under 1 on the defender's turn, the defender can keep it so by always taking the
    /// heaviest cell, and a full line would weigh 1. The attacker's move at most doubles the sum.
    #[inline(never)]
    pub(super) fn has_too_few_lines_to_win(&self) -> bool {
        const ONE: usize = 1 << MOST_NEEDED;
        let (lines, mut weight) = (self.lines(Side::Attacker), 0);
        (1..=MOST_NEEDED).all(|needs| {
            weight += lines.needing(needs).len() * (ONE >> needs);
            weight < ONE / 2
        })
    }

    /// Two positions share a key if they have the same open lines and live cells, whatever marks
    /// lie elsewhere.
    #[inline(never)]
    pub(super) fn key(&self) -> PositionKey {
        self.with_horizon(key_of(self.live_cells(), self.lines.each_ref().map(OpenLines::all)))
    }

    /// A key that mirror images share too.
    #[inline(never)]
    pub(super) fn symmetric_key(&self) -> PositionKey {
        let keys =
            self.grid.mirrored_keys(self.live_cells(), self.lines.each_ref().map(OpenLines::all));
        self.with_horizon(keys.min().unwrap_or_default())
    }

    fn with_horizon(&self, key: PositionKey) -> PositionKey {
        self.horizon.map_or(key, |horizon| key.with([horizon.into()]))
    }

    /// Where a side has a mark at one end of an open line, the next line along lacks every cell that
    /// this one lacks. So it cannot be filled sooner, nor stay open longer, and no longer counts.
    fn drop_redundant_lines(&mut self, side: Side, mark: Spot) {
        let (lines, crossing) = (&mut self.lines[side as usize], self.grid.at(mark));
        let (starting, ending) = (lines.all() & crossing.starting, lines.all() & crossing.ending);
        lines.remove(starting.each_next() | ending.each_previous());
    }

    fn drop_lines_past_the_horizon(&mut self) {
        if let Some(horizon) = self.horizon.map(usize::from) {
            self.lines[Side::Attacker as usize].keep_needing_at_most(horizon);
            self.lines[Side::Defender as usize].keep_needing_at_most(horizon + 1);
        }
    }
}
