//! A board that knows the shapes of every free cell. A move changes only the cells in line with
//! it, so they alone are looked at again, and noted for the undo.

use super::half::{FREE, MARKS};
use super::layout::{Layout, LinePlace, MOST_LINES};
use super::profile::{Profile, Profiles, Threat};
use super::shape::{LineShape, ShapeTable};
use super::totals::Totals;
use super::weights::{CellRating, Role, Weight, Weights};
use crate::engine::classic::key::PositionKey;
use crate::engine::classic::set::{SPOTS, Set, Spot};
use crate::game::{Game, Mark, Referee, Rules};

/// The lower of the two bits of each place on a line.
const LOW_BITS: u64 = 0x5555_5555_5555_5555;
/// A move changes no more cells than this in one direction, with the longest run.
const MOST_IN_REACH: usize = 16;

pub(crate) struct PatternBoard {
    rules: Rules,
    layout: Layout,
    table: ShapeTable,
    /// By `Mark`. They differ only in what they make of a foul.
    weights: [&'static Weights; 2],
    /// What the referee reads.
    marks: [Option<Mark>; SPOTS],
    lines: [u64; MOST_LINES],
    profiles: Box<[Profiles; SPOTS]>,
    now: CopiedState,
    /// The state before each move.
    past: Vec<CopiedState>,
    /// What the moves have done to the profiles. It never shrinks, so a move seldom has to grow it.
    trail: Vec<Change>,
    /// The sums of the shapes' weights after each change, by `Mark` and `Role`, and before the first.
    /// They are only brought up to date when asked for, which the network never does.
    scores: Vec<[[i32; 2]; 2]>,
}

#[derive(Clone, Copy, Default)]
struct Change {
    spot: Spot,
    old: Profiles,
    new: Profiles,
}

/// All that is cheaper to copy than to work backwards.
#[derive(Clone, Copy)]
struct CopiedState {
    to_move: Mark,
    totals: [Totals; 2],
    free: Set,
    near_marks: Set,
    key: PositionKey,
    /// The last move, then the one before. A pass is `None`.
    recent: [Option<Spot>; 2],
    /// How much of the trail is in use.
    changes: usize,
}

impl PatternBoard {
    pub(crate) fn new(rules: Rules) -> Self {
        let mut board = Self {
            rules,
            layout: Layout::new(rules),
            table: ShapeTable::new(rules),
            weights: Mark::BOTH.map(|mark| Weights::of_player(rules.rule(), mark)),
            marks: [None; SPOTS],
            lines: [0; MOST_LINES],
            profiles: Box::new([Profiles::default(); SPOTS]),
            now: CopiedState {
                to_move: Mark::X,
                totals: Default::default(),
                free: (0..rules.area()).map(Spot::new).collect(),
                near_marks: Set::only(Spot::of(rules.centre(), rules)),
                key: PositionKey::default(),
                recent: [None; 2],
                changes: 0,
            },
            past: Vec::new(),
            trail: Vec::new(),
            scores: vec![[[0; 2]; 2]],
        };
        for spot in board.now.free {
            board.flip(spot, FREE);
        }
        for spot in board.now.free {
            for (direction, LinePlace { line, place }) in
                board.layout.cells_info[spot.index()].line_places.into_iter().enumerate()
            {
                let shapes = board.table.shapes(board.lines[usize::from(line)], place.into());
                let old = board.profiles[spot.index()];
                board.profiles[spot.index()] = old.with(direction, shapes);
            }
            for mark in Mark::BOTH {
                let threat = board.threat(spot, mark);
                board.now.totals[mark as usize].replace(spot, Threat::None, threat);
                for role in 0..2 {
                    board.scores[0][mark as usize][role] +=
                        i32::from(board.rating(spot, mark).score[role]);
                }
            }
        }
        board
    }

    /// The game must have this board's rules. Where its marks did not come in turn, a pass goes
    /// between them, so the key always says who is to move.
    pub(crate) fn set_up(&mut self, game: &Game) {
        self.rewind(0);
        for (cell, mark) in game.placed() {
            self.give_turn_to(mark);
            self.play(Spot::of(cell, self.rules));
        }
        self.give_turn_to(game.to_move());
    }

    fn give_turn_to(&mut self, mark: Mark) {
        if self.to_move() != mark {
            self.pass();
        }
    }

    /// Makes the same moves and passes as another board with these rules.
    pub(crate) fn copy(&mut self, other: &Self) {
        self.rewind(0);
        while let Some((_, played)) = other.position_at(self.ply() + 1) {
            match played {
                Some(spot) => self.play(spot),
                None => self.pass(),
            }
        }
    }

    pub(crate) fn play(&mut self, spot: Spot) {
        let mover = self.to_move() as usize;
        self.marks[spot.index()] = Some(self.to_move());
        self.pass();
        self.flip(spot, FREE ^ MARKS[mover]);
        for mark in Mark::BOTH {
            let threat = self.threat(spot, mark);
            self.now.totals[mark as usize].replace(spot, threat, Threat::None);
        }
        let room = self.now.changes + 1 + 4 * MOST_IN_REACH;
        if self.trail.len() < room {
            self.trail.resize(room, Change::default());
        }
        self.trail[self.now.changes] =
            Change { spot, old: self.profiles[spot.index()], new: Profiles::TAKEN };
        self.now.changes += 1;
        let info = &self.layout.cells_info[spot.index()];
        self.now.free.toggle(spot);
        self.now.near_marks |= info.around;
        self.now.key ^= info.keys[mover];
        self.now.recent[0] = Some(spot);
        for direction in 0..4 {
            self.refresh(spot, direction);
        }
    }

    /// Gives up the turn, which shows what the opponent threatens.
    pub(crate) fn pass(&mut self) {
        self.past.push(self.now);
        self.now.to_move = self.now.to_move.other();
        self.now.key ^= PositionKey::TURN;
        self.now.recent = [None, self.now.recent[0]];
    }

    /// Takes back a move or a pass.
    pub(crate) fn undo(&mut self) {
        let Some(trail) = self.past.last().map(|before| before.changes) else { return };
        if let Some(spot) = self.now.recent[0] {
            self.marks[spot.index()] = None;
            self.flip(spot, FREE ^ MARKS[self.to_move().other() as usize]);
        }
        let profiles = &mut *self.profiles;
        for change in &self.trail[trail..self.now.changes] {
            profiles[change.spot.index()] = change.old;
        }
        self.scores.truncate(trail + 1);
        if let Some(state) = self.past.pop() {
            self.now = state;
        }
    }

    pub(crate) fn rewind(&mut self, ply: usize) {
        (ply..self.ply()).for_each(|_| self.undo());
    }

    pub(crate) fn rules(&self) -> Rules {
        self.rules
    }

    pub(super) fn referee(&self) -> Referee<'_> {
        Referee::new(self.rules, &self.marks)
    }

    /// Whether a mark in this free cell would be one of six in a row. No shape says so.
    pub(super) fn makes_six(&self, spot: Spot, mark: Mark) -> bool {
        self.layout.cells_info[spot.index()].line_places.iter().any(|&LinePlace { line, place }| {
            let place = 2 * u32::from(place);
            let differences =
                self.lines[usize::from(line) % MOST_LINES] ^ (MARKS[mark as usize] * LOW_BITS);
            let after = (differences >> (place + 2)).trailing_zeros() / 2;
            let before = (differences << (u64::BITS - place)).leading_zeros() / 2;
            before + 1 + after > 5
        })
    }

    /// The moves and passes so far.
    pub(crate) fn ply(&self) -> usize {
        self.past.len()
    }

    pub(crate) fn to_move(&self) -> Mark {
        self.now.to_move
    }

    pub(crate) fn key(&self) -> PositionKey {
        self.now.key
    }

    /// The key after this many moves and passes, and the last of them if it was a move.
    pub(crate) fn position_at(&self, ply: usize) -> Option<(PositionKey, Option<Spot>)> {
        let state = if ply == self.ply() { &self.now } else { self.past.get(ply)? };
        Some((state.key, state.recent[0]))
    }

    pub(crate) fn mark_at(&self, spot: Spot) -> Option<Mark> {
        self.marks[spot.index()]
    }

    pub(crate) fn free(&self) -> Set {
        self.now.free
    }

    /// The free cells near a mark, or all that are free if there are none.
    pub(crate) fn candidates(&self) -> Set {
        Some(self.now.free & self.now.near_marks)
            .filter(|near| !near.is_empty())
            .unwrap_or(self.now.free)
    }

    pub(crate) fn last_move_of(&self, role: Role) -> Option<Spot> {
        self.now.recent[usize::from(role == Role::Mover)]
    }

    pub(crate) fn in_line_with(&self, spot: Spot) -> Set {
        self.layout.cells_info[spot.index()].in_line
    }

    pub(crate) fn profile(&self, spot: Spot, mark: Mark) -> Profile {
        self.profiles[spot.index()].of(mark)
    }

    pub(crate) fn threat(&self, spot: Spot, mark: Mark) -> Threat {
        self.weights[mark as usize].threats[self.profile(spot, mark).index()]
    }

    pub(crate) fn count(&self, mark: Mark, threat: Threat) -> u16 {
        self.now.totals[mark as usize].counts[threat as usize]
    }

    pub(crate) fn has(&self, mark: Mark, threat: Threat) -> bool {
        self.count(mark, threat) > 0
    }

    /// The same by role, for an evaluation. `Threat::None` always holds, and serves as its bias.
    #[inline(always)]
    pub(crate) fn holds(&self, role: Role, threat: Threat) -> bool {
        threat == Threat::None || self.has(self.mark_in(role), threat)
    }

    /// The cells where a mark makes a four or better.
    pub(crate) fn forcing(&self, mark: Mark) -> Set {
        self.now.totals[mark as usize].forcing
    }

    /// The free cells where a mark makes this shape or a better one.
    pub(crate) fn cells_with(&self, mark: Mark, least: LineShape) -> Set {
        self.now.free
            & Set::from_fn(self.rules.area(), |spot| self.profile(spot, mark).reaches(least))
    }

    /// A cell with this threat, which must be a four or better.
    pub(crate) fn find(&self, mark: Mark, threat: Threat) -> Option<Spot> {
        let mut cells = self.has(mark, threat).then(|| self.forcing(mark))?.into_iter();
        cells.find(|&spot| self.threat(spot, mark) == threat)
    }

    /// The free cells that could share a run with this one in one direction, and their places.
    #[inline(always)]
    pub(crate) fn along(
        &self,
        spot: Spot,
        direction: usize,
    ) -> impl Iterator<Item = (Spot, usize)> + use<> {
        let LinePlace { line, place } = self.layout.cells_info[spot.index()].line_places[direction];
        let line = self.lines[usize::from(line) % MOST_LINES];
        let (stride, reach) = (self.layout.strides[direction], self.table.reach);
        let window = ((1 << (4 * reach + 2)) - 1) << (2 * (usize::from(place) - reach));
        let mut free = line & line >> 1 & LOW_BITS & window;
        std::iter::from_fn(move || {
            let next = (free != 0).then(|| free.trailing_zeros() as usize / 2)?;
            free &= free - 1;
            let offset = (next as isize - isize::from(place)) * stride;
            Some((Spot::new(spot.index().wrapping_add_signed(offset)), next))
        })
    }

    /// The log odds, in 1/1024ths, that the player to move wins.
    pub(crate) fn estimate(&mut self) -> i32 {
        let (mut scores, weights) = (self.scores.last().copied().unwrap_or_default(), self.weights);
        self.scores.extend(self.trail[self.scores.len() - 1..self.now.changes].iter().map(
            |change| {
                for mark in 0..2 {
                    let [old, new] = [change.old, change.new]
                        .map(|profiles| weights[mark].rating(profiles.of(Mark::BOTH[mark])).score);
                    for role in 0..2 {
                        scores[mark][role] += i32::from(new[role]) - i32::from(old[role]);
                    }
                }
                scores
            },
        ));
        let part = |role: Role| {
            let held = Threat::ALL.into_iter().filter(|&threat| self.holds(role, threat));
            scores[self.mark_in(role) as usize][role as usize]
                + held.map(|threat| self.weights[0].of(Weight::Holding(threat), role)).sum::<i32>()
        };
        part(Role::Mover) + part(Role::Opponent)
    }

    /// The moves with their promises, the most promising first.
    pub(crate) fn by_promise(&self, moves: Set) -> Vec<(i32, Spot)> {
        let mut rated: Vec<_> = self.promises(moves).collect();
        rated.sort_unstable_by(|a, b| b.cmp(a));
        rated
    }

    /// Rates moves by the log odds, in 1/1024ths, that each is the best.
    pub(crate) fn promises(&self, moves: Set) -> impl Iterator<Item = (i32, Spot)> {
        let sides = Role::BOTH.map(|role| {
            let in_line =
                self.last_move_of(role).map_or(Set::EMPTY, |last| self.in_line_with(last));
            (self.mark_in(role), in_line, self.weights[0].of(Weight::InLine, role))
        });
        moves.into_iter().map(move |spot| {
            let part = |role: Role| {
                let (mark, in_line, bonus) = &sides[role as usize];
                i32::from(self.rating(spot, *mark).promise[role as usize])
                    + bonus * i32::from(in_line.contains(spot))
            };
            (part(Role::Mover) + part(Role::Opponent), spot)
        })
    }

    pub(crate) fn mark_in(&self, role: Role) -> Mark {
        if role == Role::Mover { self.to_move() } else { self.to_move().other() }
    }

    fn rating(&self, spot: Spot, mark: Mark) -> &'static CellRating {
        self.weights[mark as usize].rating(self.profile(spot, mark))
    }

    fn flip(&mut self, spot: Spot, bits: u64) {
        for LinePlace { line, place } in self.layout.cells_info[spot.index()].line_places {
            self.lines[usize::from(line) % MOST_LINES] ^= bits << (2 * place);
        }
    }

    #[inline(always)]
    fn refresh(&mut self, played: Spot, direction: usize) {
        let cells = self.along(played, direction);
        let LinePlace { line, .. } = self.layout.cells_info[played.index()].line_places[direction];
        let line = self.lines[usize::from(line) % MOST_LINES];
        let (table, profiles, totals, weights) =
            (self.table.lookup(), &mut *self.profiles, &mut self.now.totals, self.weights);
        let room = &mut self.trail[self.now.changes..][..MOST_IN_REACH];
        let mut count = 0;
        for (spot, place) in cells {
            let (old, shapes) = (profiles[spot.index()], table(line, place));
            let new = old.with(direction, shapes);
            profiles[spot.index()] = new;
            room[count % MOST_IN_REACH] = Change { spot, old, new };
            count += 1;
            if old.may_threaten(direction) | new.may_threaten(direction) {
                for mark in Mark::BOTH {
                    let threats = &weights[mark as usize].threats;
                    totals[mark as usize].replace(
                        spot,
                        threats[old.of(mark).index()],
                        threats[new.of(mark).index()],
                    );
                }
            }
        }
        self.now.changes += count;
    }
}
