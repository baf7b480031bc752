//! Wins by fours, against a referee that tries every move of both players.

use super::with_budget;
use crate::engine::Limit;
use crate::engine::classic::shortest_win_by_fours;
use crate::game::notation::Named;
use crate::game::{Game, GomokuRule, Move, Status};
use crate::testing::naive_rules::crowded_game;
use crate::testing::{rules, runs};

const MOST_MOVES: usize = 5;

/// Each move of the winner's but the last threatens to win at once.
fn wins_by_fours(game: &Game, moves: usize) -> bool {
    let attacker = game.to_move();
    let can_win = |game: &Game| {
        game.legal_cells().any(|cell| game.after(cell).status() == Status::Win(attacker))
    };
    let forces = |four: Game| {
        let is_lost = |reply: Game| !reply.is_over() && wins_by_fours(&reply, moves - 1);
        !four.is_over()
            && !four.threats(attacker).is_empty()
            && four.legal_cells().all(|cell| is_lost(four.after(cell)))
    };
    can_win(game) || (moves > 1 && game.legal_cells().any(|cell| forces(game.after(cell))))
}

#[test]
fn the_win_is_the_shortest_and_none_is_missed_under_any_rule() {
    let of_five = GomokuRule::ALL.iter().map(|&rule| rules(8, 7, 5).under(rule).unwrap());
    for rules in of_five.chain([rules(3, 3, 3), rules(5, 4, 4), rules(8, 7, 6)]) {
        let (mut long, mut none) = (0, 0);
        for seed in 0..runs(300) {
            let game = crowded_game(rules, seed, seed as usize % (rules.area() * 2 / 3));
            let found =
                with_budget(Limit::None, |budget| shortest_win_by_fours(&game, 1 << 16, budget))
                    .unwrap();
            if game.is_over() {
                assert_eq!(found, None);
                continue;
            }
            let least = (1..=MOST_MOVES).find(|&moves| wins_by_fours(&game, moves));
            let length = found.as_ref().map(|line| line.len().div_ceil(2));
            assert_eq!(
                length.filter(|&moves| moves <= MOST_MOVES),
                least,
                "{rules:?}, seed {seed}"
            );
            (long, none) =
                (long + usize::from(length > Some(2)), none + usize::from(length.is_none()));

            let (mut end, attacker) = (game.clone(), game.to_move());
            for cell in found.iter().flatten().copied().filter_map(Move::target) {
                let fives = end.threats(attacker);
                assert!(end.to_move() == attacker || !fives.is_empty());
                assert!(
                    end.to_move() == attacker || fives.contains(&cell) || !rules.is_freestyle()
                );
                end.play(cell).unwrap();
            }
            assert_eq!(
                end.status() == Status::Win(attacker),
                found.is_some(),
                "{rules:?}, seed {seed}"
            );
        }
        assert!(long > 0 && none > 10, "{rules:?} had {long} long wins and {none} with none");
    }
}
