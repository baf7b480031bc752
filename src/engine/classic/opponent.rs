//! How each level chooses its move.

use super::ClassicEngine;
use super::evaluate::heuristic::{forced_move, ranked};
use super::prove::exact::WinQuestion;
use super::prove::perfect::Traps;
use super::prove::solver::is_small;
use crate::engine::{Budget, Level};
use crate::game::{Cell, Game, Rules, SeededRng, random_move};

/// A level that errs as people do.
struct FalliblePlayer {
    /// It sees wins that take this many moves of the winner.
    depth: u8,
    /// One time in this many, it sees nothing past the next move.
    blunder_odds: usize,
    /// How far it strays from the move that the heuristic ranks first, on a small board and a large.
    noise: [usize; 2],
}

const MEDIUM: FalliblePlayer = FalliblePlayer { depth: 2, blunder_odds: 2, noise: [150, 85] };
const HARD: FalliblePlayer = FalliblePlayer { depth: 3, blunder_odds: 8, noise: [20, 30] };
/// On a board with this many cells, a stray move is punished far more often.
const LARGE_BOARD: usize = 81;

/// On 3×3 the move that looks best nearly always is, so a level that only failed to look ahead could
/// not be beaten. There it plays as the level above would, but has this chance to walk into each trap.
const MEDIUM_SLIPS_ON_3X3: f32 = 0.68;
const HARD_SLIPS_ON_3X3: f32 = 0.42;

/// A level that reads ahead as `best` does, but not far, and misjudges what it finds.
struct SearchingPlayer {
    plies: u8,
    nodes: u64,
    /// How far it misjudges a position, in the search's units.
    noise: i32,
    /// One time in this many, it does not search, and moves as `hard` does.
    lapse_odds: usize,
}

const EXPERT: SearchingPlayer = SearchingPlayer { plies: 2, nodes: 300, noise: 220, lapse_odds: 4 };
const MASTER: SearchingPlayer =
    SearchingPlayer { plies: 3, nodes: 1_500, noise: 140, lapse_odds: 12 };

/// A fallible player who finds no defence among this many moves sees none at all.
const MOVES_CONSIDERED: usize = 16;
/// Until this many moves are made, `best` misjudges a little, so that its games start differently.
const OPENING_MOVES: usize = 3;
const OPENING_NOISE: i32 = 60;
/// Far more than `hard` needs for a move.
const NODES_FOR_A_LAPSE: u64 = 20_000;
/// With no more free cells than this, there is time to plan deeper traps.
const FEW_CELLS: usize = 9;

impl ClassicEngine {
    /// `None` once the game is over.
    pub(crate) fn choose_cell(
        &mut self,
        game: &Game,
        level: Level,
        seed: u64,
        budget: &mut Budget,
    ) -> Option<Cell> {
        let at_random = random_move(game, seed)?;
        let rng = &mut SeededRng::for_move(seed, game.moves().len());
        let any_block = || game.blocks().first().copied().filter(|_| level < Level::Best);
        if level > Level::Random
            && let Some(cell) = forced_move(game).or_else(any_block)
        {
            return Some(cell);
        }
        let is_3x3 = game.rules() == Rules::CLASSIC;
        match level {
            Level::Random | Level::Easy => Some(at_random),
            Level::Medium if is_3x3 => self
                .slip(MEDIUM_SLIPS_ON_3X3, game, rng, budget)
                .or_else(|| self.play_as(HARD, game, rng, budget)),
            Level::Hard | Level::Expert | Level::Master if is_3x3 => self
                .slip(HARD_SLIPS_ON_3X3, game, rng, budget)
                .or_else(|| self.play_best(game, rng, budget)),
            Level::Medium => self.play_as(MEDIUM, game, rng, budget),
            Level::Hard => self.play_as(HARD, game, rng, budget),
            Level::Expert => self.search_as(EXPERT, game, rng, budget),
            Level::Master => self.search_as(MASTER, game, rng, budget),
            Level::Best => self.play_best(game, rng, budget),
        }
    }

    /// Now and then a move that loses, but never more often than a move at random would be one.
    fn slip(
        &mut self,
        chance: f32,
        game: &Game,
        rng: &mut SeededRng,
        budget: &mut Budget,
    ) -> Option<Cell> {
        let they_win = WinQuestion::ever(game.to_move().other());
        let loses = |&cell: &Cell| self.wins(&game.after(cell), they_win, budget) == Ok(true);
        let losing: Vec<Cell> = game.legal_cells().filter(loses).collect();
        let share = losing.len() as f32 / game.free_count() as f32;
        (rng.fraction() < chance.min(share)).then(|| rng.pick(&losing))?
    }

    /// Takes the highest-ranked move that it sees to win, or else that it does not see to lose.
    fn play_as(
        &mut self,
        player: FalliblePlayer,
        game: &Game,
        rng: &mut SeededRng,
        budget: &mut Budget,
    ) -> Option<Cell> {
        let noise = player.noise[usize::from(game.rules().area() >= LARGE_BOARD)];
        let depth = if rng.below(player.blunder_odds) == 0 { 1 } else { player.depth };
        let mut moves = ranked(game, noise, rng);
        moves.truncate(MOVES_CONSIDERED);
        let we_win = WinQuestion::within(depth - 1, game.to_move());
        let they_win = WinQuestion::within(depth, game.to_move().other());
        let mut ask_after = |cell, question| self.wins(&game.after(cell), question, budget);
        moves
            .iter()
            .find(|&&cell| ask_after(cell, we_win) == Ok(true))
            .or_else(|| moves.iter().find(|&&cell| ask_after(cell, they_win) == Ok(false)))
            .or(moves.first())
            .copied()
    }

    fn search_as(
        &mut self,
        player: SearchingPlayer,
        game: &Game,
        rng: &mut SeededRng,
        budget: &mut Budget,
    ) -> Option<Cell> {
        if rng.below(player.lapse_odds) == 0 {
            return budget
                .with_exactly(NODES_FOR_A_LAPSE, |budget| self.play_as(HARD, game, rng, budget));
        }
        let searcher = self.casual_searcher();
        searcher.forget();
        (searcher.seed, searcher.most_plies, searcher.noise) =
            (rng.next_u64(), Some(player.plies), player.noise);
        budget.with_exactly(player.nodes, |budget| searcher.choose(game, &[], budget))
    }

    /// On a large board a proof would seldom come in time, so the search gets all of it.
    fn play_best(&mut self, game: &Game, rng: &mut SeededRng, budget: &mut Budget) -> Option<Cell> {
        let traps =
            if game.free_count() <= FEW_CELLS { Traps::TwoMovesDeep } else { Traps::OneMoveDeep };
        let may_prove = is_small(game) && self.most_plies.is_none();
        let perfect = |budget: &mut Budget| self.perfect_cell(game, traps, rng, budget);
        if let Some(proof) = may_prove.then(|| budget.with_share(0.6, perfect)).flatten() {
            return Some(proof.best);
        }
        let most_plies = self.most_plies;
        let searcher = &mut self.forcing().searcher;
        (searcher.seed, searcher.most_plies) = (rng.next_u64(), most_plies);
        if game.moves().len() >= OPENING_MOVES {
            return searcher.choose(game, &[], budget);
        }
        let usual = std::mem::replace(&mut searcher.noise, OPENING_NOISE);
        let chosen = searcher.choose(game, &[], budget);
        // Later searches must not find these rough scores in the table.
        searcher.forget();
        searcher.noise = usual;
        chosen
    }
}
