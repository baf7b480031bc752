//! How each level chooses its move.

use super::exact::Question;
use super::instinct::{forced_move, ranked};
use super::solver::is_small;
use super::{Engine, Level, Meter, Traps};
use crate::game::{Cell, Dice, Game, random_move};

/// A level that errs as people do.
struct Amateur {
    /// It sees wins that take this many moves of the winner.
    sight: u8,
    /// One time in this many, it sees nothing past the next move.
    lapse: usize,
    /// How far it strays from the most appealing move.
    whim: usize,
}

const MEDIUM: Amateur = Amateur { sight: 2, lapse: 2, whim: 150 };
const HARD: Amateur = Amateur { sight: 3, lapse: 8, whim: 20 };

/// An amateur who finds no defence among this many moves sees none at all.
const MOVES_CONSIDERED: usize = 16;
/// With no more free cells than this, there is time to plan deeper traps.
const FEW_CELLS: usize = 9;

impl Engine {
    /// `None` once the game is over.
    pub(crate) fn choose(
        &mut self,
        game: &Game,
        level: Level,
        seed: u64,
        meter: &mut Meter,
    ) -> Option<Cell> {
        let at_random = random_move(game, seed)?;
        let dice = &mut Dice::for_move(game, seed);
        if level > Level::Random
            && let Some(cell) = forced_move(game)
        {
            return Some(cell);
        }
        match level {
            Level::Random | Level::Easy => Some(at_random),
            Level::Medium => self.play_as(MEDIUM, game, dice, meter),
            Level::Hard => self.play_as(HARD, game, dice, meter),
            Level::Best => self.play_best(game, dice, meter),
        }
    }

    /// Takes the most appealing move that it sees to win, or else that it does not see to lose.
    fn play_as(
        &mut self,
        amateur: Amateur,
        game: &Game,
        dice: &mut Dice,
        meter: &mut Meter,
    ) -> Option<Cell> {
        let sight = if dice.below(amateur.lapse) == 0 { 1 } else { amateur.sight };
        let mut moves = ranked(game, amateur.whim, dice);
        moves.truncate(MOVES_CONSIDERED);
        let mut first_where = |question, answer| {
            let is_so = |&cell: &Cell| self.wins(&game.after(cell), question, meter) == Ok(answer);
            moves.iter().copied().find(is_so)
        };
        first_where(Question::within(sight - 1, game.to_move()), true)
            .or_else(|| first_where(Question::within(sight, game.to_move().other()), false))
            .or(moves.first().copied())
    }

    /// On a large board a proof would seldom come in time, so the search gets all of it.
    fn play_best(&mut self, game: &Game, dice: &mut Dice, meter: &mut Meter) -> Option<Cell> {
        let traps =
            if game.free_count() <= FEW_CELLS { Traps::TwoMovesDeep } else { Traps::OneMoveDeep };
        let perfect = |meter: &mut Meter| self.perfect_move(game, traps, dice, meter);
        if let Some(proof) = is_small(game).then(|| meter.with_share(0.6, perfect)).flatten() {
            return Some(proof.best);
        }
        self.forcing().searcher.seed = dice.throw();
        self.guess(game, &[], meter)
    }
}
