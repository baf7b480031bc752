//! What the coach can claim, found by trying every move. It shares only the rules with the coach.

use crate::game::notation::Named;
use crate::game::{AnyGame, GomokuRule, Mark, Move, Position, Rules, SeededRng, Status, Variant};
use crate::testing::naive_rules::crowded_game;
use crate::testing::{GAMES_BESIDES_CLASSIC, as_any, rules};

pub(super) fn after(position: &dyn Position, played: Move) -> Box<dyn Position> {
    position.with_move(played).unwrap()
}

/// The moves that win at once.
pub(super) fn wins(position: &dyn Position) -> Vec<Move> {
    let has_won = |&each: &Move| after(position, each).status() == Status::Win(position.to_move());
    position.legal_moves().into_iter().filter(has_won).collect()
}

/// The wins that the other player would have, if it were their turn.
pub(super) fn threats(position: &dyn Position) -> Vec<Move> {
    position.passed().map(|passed| wins(&*passed)).unwrap_or_default()
}

/// Whether the move is legal, and every reply to it allows a win.
pub(super) fn is_a_trap(position: &dyn Position, played: Move) -> bool {
    position.with_move(played).is_some_and(|next| {
        let loses = |reply| !wins(&*after(&*next, reply)).is_empty();
        next.status() == Status::Continue && next.legal_moves().into_iter().all(loses)
    })
}

pub(super) fn traps(position: &dyn Position) -> Vec<Move> {
    position.legal_moves().into_iter().filter(|&each| is_a_trap(position, each)).collect()
}

pub(super) fn wins_within_two(position: &dyn Position) -> bool {
    !wins(position).is_empty()
        || position.legal_moves().into_iter().any(|each| is_a_trap(position, each))
}

/// The least number of its own moves in which a mark can force a win, if that is no more than `most`.
pub(super) fn moves_to_win(position: &dyn Position, winner: Mark, most: u8) -> Option<u8> {
    fn wins_within(position: &dyn Position, winner: Mark, moves: u8) -> bool {
        if position.status() != Status::Continue || moves == 0 {
            return position.status() == Status::Win(winner);
        }
        let mut next = position.legal_moves().into_iter().map(|each| after(position, each));
        match position.to_move() == winner {
            true => next.any(|next| wins_within(&*next, winner, moves - 1)),
            false => next.all(|next| wins_within(&*next, winner, moves)),
        }
    }
    (0..=most).find(|&moves| wins_within(position, winner, moves))
}

/// For each direction, the lines through a move's cell that would count for this mark, and that hold
/// none of the other's: each as the number of its own marks.
pub(super) fn open_lines(game: &AnyGame, played: Move, mark: Mark) -> [Vec<usize>; 4] {
    let (target, grid) = (played.target().unwrap(), game.grid());
    let (x, y, run) = (target.column() as i32, target.row() as i32, grid.run() as i32);
    let cell_at = |(x, y): (i32, i32)| {
        let is_in_reach = game.variant() != Variant::Ultimate
            || (x / 3, y / 3) == (target.column() as i32 / 3, target.row() as i32 / 3);
        let cell = grid.cells().find(|cell| (cell.column() as i32, cell.row() as i32) == (x, y));
        cell.filter(|_| is_in_reach)
    };
    [(1, 0), (0, 1), (1, 1), (1, -1)].map(|(right, down)| {
        let home = if mark == Mark::X { 2 } else { 0 };
        let is_home_row = game.variant() == Variant::Sliding && down == 0 && y == home;
        let count = |first: i32| {
            let cells =
                (first..first + run).map(|step| cell_at((x + right * step, y + down * step)));
            let marks: Vec<_> =
                cells.map(|cell| Some(game.mark_at(cell?))).collect::<Option<_>>()?;
            (!is_home_row && !marks.contains(&Some(mark.other())))
                .then(|| marks.iter().flatten().count())
        };
        (1 - run..=0).filter_map(count).collect()
    })
}

/// Whole games of every form and rule, between players who take half of the wins and blocks.
pub(super) fn careless_games() -> Vec<AnyGame> {
    let small = [Rules::CLASSIC, rules(4, 4, 3), rules(5, 4, 4)].map(Variant::Classic);
    let starts = small.into_iter().chain(GAMES_BESIDES_CLASSIC).flat_map(|variant| {
        let games = if variant == Variant::Ultimate { 6 } else { 25 };
        std::iter::repeat_n(variant.start(), games)
    });
    let crowded = GomokuRule::ALL.iter().flat_map(|&rule| {
        (0..3).map(move |seed| as_any(&crowded_game(rules(7, 7, 5).under(rule).unwrap(), seed, 16)))
    });
    let play_on = |(seed, mut game): (u64, AnyGame)| {
        let rng = &mut SeededRng::new(seed);
        while let Some(any) = rng.pick(&game.legal_moves()) {
            let mut urgent = [wins(&*game), threats(&*game)].concat();
            urgent.retain(|each| game.legal_moves().contains(each));
            game.play(rng.pick(&urgent).filter(|_| rng.below(2) == 0).unwrap_or(any)).unwrap();
        }
        game
    };
    (0..).zip(starts.chain(crowded)).map(play_on).collect()
}
