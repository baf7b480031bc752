//! Makes a puzzle from a seed. Two fallible levels play each other, and the winner's last turns are
//! tried from the end back, until one has a win of the length that is wanted. With a run of five or more,
//! the games are only raw material for a [`Composer`].

use super::compose::Composer;
use super::length::Length;
use super::position::Puzzle;
use crate::engine::{Budget, Engine, Level, Limit, SearchControl, USUAL_BYTES};
use crate::game::{AnyGame, BoardKind, Remark, SeededRng, Status, Variant};

/// The search gives up after this much. Any length on offer is likely to take a small part of it.
const MOST_NODES: u64 = 100_000_000;
const MOST_GAMES: usize = 50_000;
/// What a move of a game costs for each cell of the board, besides the search that engines count.
const NODES_A_CELL: u64 = 2;
/// After this many games with no winner, one player is a beginner.
const MOST_GAMES_WITHOUT_A_WINNER: usize = 3;
/// On the narrowest boards even a beginner never loses.
const MOST_GAMES_BEFORE_A_RANDOM_PLAYER: usize = 50;
/// A game that goes on longer than this is given up.
const LONGEST_GAME: usize = 90;
/// A position whose win takes more to find is passed over.
const NODES_TO_FIND_A_WIN: u64 = 8_000;

/// Once this many of the winner's turns had no such win, the earlier ones are not tried.
const MOST_TURNS_WITHOUT_A_WIN: usize = 3;

/// All that decides which puzzle is made.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Recipe {
    pub(crate) variant: Variant,
    pub(crate) length: Length,
    pub(crate) seed: u64,
}

impl Recipe {
    /// `None` if no such puzzle was found, or the search was stopped.
    pub(crate) fn generate(self, control: &SearchControl) -> Option<Puzzle> {
        match self.length {
            Length::Exactly(moves) => self.with_a_win_in(moves, control),
            Length::AtMost(most) => {
                (1..=most).rev().find_map(|moves| self.with_a_win_in(moves, control))
            }
        }
    }

    fn with_a_win_in(self, moves: u8, control: &SearchControl) -> Option<Puzzle> {
        if !Length::possible(self.variant).contains(&moves) {
            return None;
        }
        let (mut engine, rng) = (self.variant.engine(USUAL_BYTES), &mut SeededRng::new(self.seed));
        let budget = &mut Budget::start(Limit::Nodes(MOST_NODES), control);
        let mut games_without_a_winner = 0;
        let mut composer = Composer::new(self.variant, moves, rng);
        for _ in 0..MOST_GAMES {
            let mut levels =
                [(); 2].map(|()| rng.pick(levels_for(self.variant)).unwrap_or(Level::Hard));
            if games_without_a_winner >= MOST_GAMES_WITHOUT_A_WINNER {
                let is_hopeless = games_without_a_winner >= MOST_GAMES_BEFORE_A_RANDOM_PLAYER;
                levels[rng.below(2)] = if is_hopeless { Level::Random } else { Level::Easy };
            }
            let Some(game) =
                play_a_game(engine.as_mut(), self.variant, levels, rng.next_u64(), budget)
            else {
                break;
            };
            if !matches!(game.status(), Status::Win(_)) {
                games_without_a_winner += 1;
            } else if games_without_a_winner < MOST_GAMES_WITHOUT_A_WINNER {
                games_without_a_winner = 0;
            }
            let found = match &mut composer {
                Some(composer) => composer.take_from(&game, engine.as_mut(), rng, budget),
                None => puzzle_in(engine.as_mut(), &game, moves, budget),
            };
            if found.is_some() {
                return found;
            }
        }
        composer?.best_so_far()
    }
}

fn levels_for(variant: Variant) -> &'static [Level] {
    match variant.board() {
        BoardKind::NineBoards => &[Level::Medium],
        // The better levels keep to a few lines of play in the small games.
        BoardKind::NineCells | BoardKind::JoinedPoints => {
            &[Level::Random, Level::Easy, Level::Medium]
        }
        BoardKind::Chosen(rules) if rules.area() <= 36 => {
            &[Level::Easy, Level::Medium, Level::Hard]
        }
        BoardKind::Chosen(_) => &[Level::Hard, Level::Expert],
    }
}

/// `None` if the budget is spent.
fn play_a_game(
    engine: &mut dyn Engine,
    variant: Variant,
    levels: [Level; 2],
    seed: u64,
    budget: &mut Budget,
) -> Option<AnyGame> {
    let mut game = variant.start();
    while !game.is_over() && game.moves().len() < LONGEST_GAME {
        budget.count(NODES_A_CELL * variant.grid().area() as u64).ok()?;
        let chosen = engine.choose(&game, levels[game.to_move() as usize], seed, budget)?;
        game.play(chosen).ok()?;
    }
    Some(game)
}

fn puzzle_in(
    engine: &mut dyn Engine,
    game: &AnyGame,
    win_in: u8,
    budget: &mut Budget,
) -> Option<Puzzle> {
    // A puzzle ends with the player's own move.
    let winner = Some(game.to_move().other()).filter(|&last| game.status() == Status::Win(last))?;
    let turns = (1..game.moves().len()).rev().step_by(2).skip(usize::from(win_in) / 2);
    let mut turns_without_a_win = 0;
    for position in turns.map(|moves| game.rewound(moves)) {
        let wins = |budget: &mut Budget| engine.wins_within(&position, winner, win_in, budget);
        if budget.with_nodes(NODES_TO_FIND_A_WIN, wins) != Ok(true) {
            turns_without_a_win += 1;
            if turns_without_a_win == MOST_TURNS_WITHOUT_A_WIN {
                break;
            }
        } else if is_worth_setting(&position, win_in)
            && let Some(puzzle) = Puzzle::prove(engine, &position, win_in, budget)
        {
            return Some(puzzle);
        }
    }
    None
}

/// Rejects a position whose first move is all but forced, and one where a position has stood twice,
/// since the solution could then depend on earlier moves that the player cannot see.
fn is_worth_setting(game: &AnyGame, win_in: u8) -> bool {
    let must_block = win_in > 1 && !game.winning_moves(game.to_move().other()).is_empty();
    let has_repeated = (0..game.moves().len())
        .any(|moves| game.rewound(moves + 1).remarks().contains(&Remark::StandsTwice));
    game.legal_moves().len() > 2 && !must_block && !has_repeated
}
