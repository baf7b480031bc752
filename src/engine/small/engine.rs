//! Plays and solves a small game by looking it up in its graph. No answer needs a budget.

use std::sync::LazyLock;

use super::graph::{Graph, Outlook, Outlooks};
use crate::engine::{
    Budget, Engine, Estimate, Level, Opinion, Proof, SearchResult, Value, Values, beginner_move,
};
use crate::game::small::{History, SmallGame};
use crate::game::{AnyGame, MOST_MOVES, Mark, Move, SeededRng};

/// How many moves ahead a fallible level sees a result, its own and the opponent's together.
const MEDIUM_SIGHT: usize = 3;
const HARD_SIGHT: usize = 6;
const EXPERT_SIGHT: usize = 8;
const MASTER_SIGHT: usize = 11;

pub(crate) struct SmallGameEngine<B: 'static> {
    graph: &'static LazyLock<Graph<B>>,
    /// The last solution, and the boards that it took to be draws.
    solved: Option<(Vec<B>, Outlooks)>,
}

#[derive(Clone, Copy)]
struct RatedMove {
    legal: Move,
    outlook: Outlook,
    /// The share of the opponent's replies that would lose, in percent.
    traps: usize,
}

impl<B: SmallGame> SmallGameEngine<B> {
    pub(crate) fn new(graph: &'static LazyLock<Graph<B>>) -> Self {
        Self { graph, solved: None }
    }

    /// Every legal move, rated for the game as it stands.
    fn rate_moves(&mut self, game: &AnyGame) -> Vec<RatedMove> {
        let (history, graph) = (History::<B>::replay(game.moves()), self.graph);
        let drawn = history.twice_stood();
        self.solved.take_if(|(last, _)| *last != drawn);
        let (drawn, outlooks) = self.solved.get_or_insert_with(|| {
            let outlooks = graph.solve(&drawn);
            (drawn, outlooks)
        });
        let outlook_of =
            |board: B, legal| graph.outlook(outlooks, board.after(legal)).one_move_earlier();
        let rate = |legal| {
            let next = history.now().after(legal);
            let losing =
                next.moves().filter(|&reply| outlook_of(next, reply).value() == Value::Loss);
            let traps = if drawn.contains(&next) {
                0
            } else {
                100 * losing.count() / next.moves().count().max(1)
            };
            let outlook = outlook_of(history.now(), legal).within(MOST_MOVES - game.moves().len());
            RatedMove { legal, outlook, traps }
        };
        game.legal_moves().into_iter().map(rate).collect()
    }

    /// The quickest win, or else the draw with most traps, or else the longest defence.
    fn best_of(&mut self, game: &AnyGame, left_out: &[Move], rng: &mut SeededRng) -> Option<Proof> {
        let moves =
            self.rate_moves(game).into_iter().filter(|rated| !left_out.contains(&rated.legal));
        let best = rng.pick_best(moves, |rated| (rated.outlook.merit(), rated.traps))?;
        Some(Proof { value: best.outlook.value(), best: best.legal })
    }
}

impl<B: SmallGame> Engine for SmallGameEngine<B> {
    fn choose(&mut self, game: &AnyGame, level: Level, seed: u64, _: &mut Budget) -> Option<Move> {
        let rng = &mut SeededRng::for_move(seed, game.moves().len());
        let sight = match level {
            Level::Random | Level::Easy => return beginner_move(game, level, rng),
            Level::Medium => MEDIUM_SIGHT,
            Level::Hard => HARD_SIGHT,
            Level::Expert => EXPERT_SIGHT,
            Level::Master => MASTER_SIGHT,
            Level::Best => return Some(self.best_of(game, &[], rng)?.best),
        };
        Some(
            rng.pick_best(self.rate_moves(game), |rated| rated.outlook.within(sight).merit())?
                .legal,
        )
    }

    fn solve(&mut self, game: &AnyGame, _: &mut Budget) -> Option<Proof> {
        self.best_of(game, &[], &mut SeededRng::new(0))
    }

    fn perfect_move(
        &mut self,
        game: &AnyGame,
        rng: &mut SeededRng,
        _: &mut Budget,
    ) -> Option<Proof> {
        self.best_of(game, &[], rng)
    }

    fn solve_each(
        &mut self,
        game: &AnyGame,
        values: &mut Values,
        _: &mut Budget,
        report: &mut dyn FnMut(&Values),
    ) {
        values
            .extend(self.rate_moves(game).iter().map(|rated| (rated.legal, rated.outlook.value())));
        report(values);
    }

    fn opinion(&mut self, game: &AnyGame, left_out: &[Move], _: &mut Budget) -> Option<Opinion> {
        let Proof { value, best } = self.best_of(game, left_out, &mut SeededRng::new(0))?;
        Some(Opinion {
            depth: 1,
            estimate: Estimate::of_rating(value.as_rating()),
            best,
            replies: Vec::new(),
        })
    }

    fn deciding_move(
        &mut self,
        game: &AnyGame,
        winner: Mark,
        moves: u8,
        _: &mut Budget,
    ) -> SearchResult<Option<Move>> {
        let decides = |rated: &RatedMove| match rated.outlook.within(2 * usize::from(moves)).value()
        {
            value if game.to_move() == winner => value == Value::Win,
            value => value != Value::Loss,
        };
        let deciding = self.rate_moves(game).into_iter().filter(decides);
        Ok(deciding.max_by_key(|rated| rated.outlook.merit()).map(|rated| rated.legal))
    }

    fn moves_to_win(&mut self, game: &AnyGame, _: Mark, _: &mut Budget) -> Option<usize> {
        match self
            .rate_moves(game)
            .iter()
            .map(|rated| rated.outlook)
            .max_by_key(|outlook| outlook.merit())?
        {
            Outlook::WinIn(plies) | Outlook::LossIn(plies) => Some(usize::from(plies).div_ceil(2)),
            Outlook::Draw => None,
        }
    }
}
