//! Composes a puzzle of five in a row, or more. A position from a game is sketched down to the stones that
//! matter, and proven afresh. Of the puzzles that come of that, the one with the least flaws is set.

use super::position::Puzzle;
use super::sketch::{Sketch, Sketcher};
use super::stones::Stones;
use super::theme::Theme;
use crate::engine::classic::{Distances, Means, obvious_moves};
use crate::engine::{Budget, Engine};
use crate::game::{AnyGame, Game, GomokuRule, Mark, Move, Position, SeededRng, Variant};

/// Up to this length, a puzzle has one first move and at five in a row no more than `MOST_STONES`.
const LONGEST_TIDY_WIN: u8 = 5;
const MOST_STONES: usize = 24;
/// A win of this length that needs more than fours can seldom be proven the shortest.
const SHORTEST_BY_FOURS_ONLY: u8 = 7;
const MOST_FOURS_LOOKED_FOR: u8 = 20;
/// After this much, it turns to wins by fours, which are the quickest to make and have no delays.
const NODES_FOR_ANY_THEME: u64 = 240_000;
/// After this much, a puzzle with flaws will do.
const NODES_FOR_A_FLAWLESS_ONE: u64 = 400_000;
const TABLE_BYTES: usize = 4 << 20;
/// Under renju, one puzzle in this many is meant to be a trap on a forbidden point.
const FOUL_ODDS: usize = 3;

pub(super) struct Composer {
    sketcher: Sketcher,
    wants_a_foul: bool,
    best: Option<(Flaws, Puzzle)>,
}

/// The gravest comes first, so that they compare as they should.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Flaws {
    lacks_wanted_foul: bool,
    /// The defender has a four that only puts the end off.
    has_a_delay: bool,
    has_two_solutions: bool,
    is_obvious: bool,
}

impl Composer {
    /// `None` for a run under five, where a game has few marks to spare.
    pub(super) fn new(variant: Variant, win_in: u8, rng: &mut SeededRng) -> Option<Self> {
        let rules = Some(variant.grid()).filter(|grid| grid.run() >= GomokuRule::RUN)?;
        let can_foul = rules.rule().has_fouls_for(Mark::X) && win_in > 1;
        let wants_a_foul = can_foul && rng.below(FOUL_ODDS) == 0;
        let is_by_fours =
            wants_a_foul || win_in >= SHORTEST_BY_FOURS_ONLY || !rules.is_five_in_a_row();
        let means = if is_by_fours { Means::Fours } else { Means::Threats };
        let sketcher = Sketcher { distances: Distances::new(rules, TABLE_BYTES), means, win_in };
        Some(Self { sketcher, wants_a_foul, best: None })
    }

    /// Looks through one more game, and gives a puzzle once it has one that is good enough.
    pub(super) fn take_from(
        &mut self,
        game: &AnyGame,
        engine: &mut dyn Engine,
        rng: &mut SeededRng,
        budget: &mut Budget,
    ) -> Option<Puzzle> {
        if budget.nodes() > NODES_FOR_ANY_THEME {
            (self.sketcher.means, self.wants_a_foul) = (Means::Fours, false);
        }
        let mut sketches = self.sketches_from(game.as_classic()?.clone(), budget).into_iter();
        loop {
            let is_late = budget.nodes() > NODES_FOR_A_FLAWLESS_ONE;
            let will_do = |(flaws, _): &mut (Flaws, _)| is_late || *flaws == Flaws::default();
            if let Some((_, puzzle)) = self.best.take_if(will_do) {
                return Some(puzzle);
            }
            let found = self.compose(sketches.next()?, engine, rng, budget);
            self.best = self.best.take().into_iter().chain(found).min_by_key(|&(flaws, _)| flaws);
        }
    }

    pub(super) fn best_so_far(mut self) -> Option<Puzzle> {
        self.best.take().map(|(_, puzzle)| puzzle)
    }

    /// The wins of the right length. Of wins by fours it takes the longest, which can be lengthened.
    fn sketches_from(&mut self, mut game: Game, budget: &mut Budget) -> Vec<Sketch> {
        let mut sketches = Vec::new();
        while game.undo().is_some() {
            let has_a_trap = || game.to_move() == Mark::O && !game.forbidden().is_empty();
            if !self.wants_a_foul || has_a_trap() {
                sketches.extend(self.sketcher.look_at(Stones::of(&game), budget));
            }
        }
        let longest = sketches.iter().map(|sketch| sketch.win_in).max();
        let wanted = longest.filter(|_| self.sketcher.means == Means::Fours);
        sketches.retain(|sketch| sketch.win_in == wanted.unwrap_or(self.sketcher.win_in));
        // A win that was overlooked turn after turn would give the same puzzle each time.
        sketches.dedup_by(|earlier, later| earlier.solutions == later.solutions);
        sketches
    }

    fn compose(
        &mut self,
        mut sketch: Sketch,
        engine: &mut dyn Engine,
        rng: &mut SeededRng,
        budget: &mut Budget,
    ) -> Option<(Flaws, Puzzle)> {
        let (win_in, sketcher) = (self.sketcher.win_in, &mut self.sketcher);
        sketcher.lengthen(&mut sketch, rng, budget);
        if sketch.win_in < win_in {
            return None;
        }
        let taken = sketcher.thin(&mut sketch, budget);
        if win_in < SHORTEST_BY_FOURS_ONLY {
            sketcher.put_back(&mut sketch, &taken, budget);
        }
        sketcher.fill_up(&mut sketch, budget)?;
        let is_crowded =
            sketch.stones.placed.len() > MOST_STONES && sketch.stones.rules.is_five_in_a_row();
        let is_untidy =
            |solutions: usize| win_in <= LONGEST_TIDY_WIN && (solutions > 1 || is_crowded);
        if is_untidy(sketch.solutions.len()) {
            return None;
        }
        let puzzle = Puzzle::prove(engine, &sketch.stones.as_a_game(rng)?, win_in, budget);
        let puzzle = puzzle.filter(|puzzle| !is_untidy(puzzle.solutions.len()))?;
        Some((self.flaws(&puzzle, engine, budget)?, puzzle))
    }

    /// `None` if it takes threes, but fours alone would win later, which would blur its theme.
    fn flaws(
        &mut self,
        puzzle: &Puzzle,
        engine: &mut dyn Engine,
        budget: &mut Budget,
    ) -> Option<Flaws> {
        let (game, distances) = (puzzle.game.as_classic()?, &mut self.sketcher.distances);
        if puzzle.theme == Some(Theme::Threats) {
            let by_fours = distances.first_moves(game, Means::Fours, MOST_FOURS_LOOKED_FOR, budget);
            by_fours.ok().filter(Vec::is_empty)?;
        }
        let can_delay =
            |turn: &AnyGame| turn.threats_faced().is_empty() && !turn.attacking_moves().is_empty();
        let obvious = Move::Place(*obvious_moves(game).first()?);
        Some(Flaws {
            lacks_wanted_foul: self.wants_a_foul && puzzle.theme != Some(Theme::Foul),
            has_a_delay: puzzle.defenders_turns(engine, budget).ok()?.iter().any(can_delay),
            has_two_solutions: puzzle.solutions.len() > 1,
            // A five or a fork is bound to catch the eye.
            is_obvious: puzzle.win_in > 2 && puzzle.solutions.contains(&obvious),
        })
    }
}
