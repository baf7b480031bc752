mod composed;
mod progress;

use std::collections::{BTreeMap, BTreeSet};

use chrono::NaiveDate;

use super::judge::Refutation;
use super::*;
use crate::coach::Idea;
use crate::engine::{Budget, Engine, Limit, SearchControl, USUAL_BYTES, Value};
use crate::game::notation::{Named, write_list};
use crate::game::{AnyGame, GomokuRule, Mark, Move, Pattern, Rules, Status, Variant};
use crate::play::Players;
use crate::testing::naive::open_classic_positions;
use crate::testing::naive_rules::crowded_game;
use crate::testing::{AGAINST_RANDOM, as_any, place, position, rules};

const GOMOKU: Variant = Variant::Classic(Rules::GOMOKU);

/// Tries every move, and asks nothing but the rules.
fn wins_within(game: &AnyGame, winner: Mark, moves: u8) -> bool {
    NaiveSearch { winner, root: game.moves().len(), known: BTreeMap::new() }.wins(game, moves)
}

struct NaiveSearch {
    winner: Mark,
    /// How many moves had been played before the search.
    root: usize,
    /// By each player's moves since then.
    known: BTreeMap<[Vec<Move>; 2], bool>,
}

impl NaiveSearch {
    fn wins(&mut self, game: &AnyGame, moves: u8) -> bool {
        if game.is_over() || moves == 0 {
            return game.status() == Status::Win(self.winner);
        }
        let since = |turn| game.moves().iter().skip(self.root + turn).step_by(2).copied().collect();
        let mut key: [Vec<Move>; 2] = [0, 1].map(since);
        // Only in the classic game does the order of the moves make no difference.
        if let Variant::Classic(_) = game.variant() {
            key.iter_mut().for_each(|own| own.sort());
        }
        if let Some(&wins) = self.known.get(&key) {
            return wins;
        }
        let mut next = game.legal_moves().into_iter().map(|legal| game.after(legal));
        let wins = if game.to_move() == self.winner {
            next.any(|next| self.wins(&next, moves - 1))
        } else {
            next.all(|next| self.wins(&next, moves))
        };
        self.known.insert(key, wins);
        wins
    }
}

fn is_exactly_a_win_in(game: &AnyGame, moves: u8) -> bool {
    wins_within(game, game.to_move(), moves) && !wins_within(game, game.to_move(), moves - 1)
}

fn thinking<T>(variant: Variant, task: impl FnOnce(&mut dyn Engine, &mut Budget) -> T) -> T {
    task(
        variant.engine(USUAL_BYTES).as_mut(),
        &mut Budget::start(Limit::None, &SearchControl::default()),
    )
}

fn generated(variant: Variant, moves: u8, seed: u64) -> Puzzle {
    Recipe { variant, length: Length::Exactly(moves), seed }
        .generate(&SearchControl::default())
        .unwrap()
}

fn five_in_a_row(side: usize) -> impl Iterator<Item = Rules> {
    GomokuRule::ALL.iter().map(move |&rule| rules(side, side, 5).under(rule).unwrap())
}

/// Every game and rule, at lengths that the naive search can reach.
fn samples() -> Vec<Puzzle> {
    let small = [
        (Variant::DEFAULT, 1..=3),
        (Variant::Classic(rules(5, 5, 4)), 2..=3),
        (Variant::Sliding, 2..=4),
        (Variant::Vanishing, 2..=5),
        (Variant::Ultimate, 1..=3),
    ];
    let all =
        small.into_iter().chain(five_in_a_row(7).map(|rules| (Variant::Classic(rules), 1..=2)));
    all.flat_map(|(variant, lengths)| {
        lengths.flat_map(move |moves| (0..2).map(move |seed| generated(variant, moves, seed)))
    })
    .collect()
}

#[test]
fn a_puzzles_length_is_exact_and_it_lists_every_solution() {
    for Puzzle { game, win_in, solutions, .. } in samples() {
        let mut winning = game.legal_moves();
        winning.retain(|&first| wins_within(&game.after(first), game.to_move(), win_in - 1));
        assert!(is_exactly_a_win_in(&game, win_in) && solutions.len() <= 2, "{game:?}");
        assert_eq!(solutions, winning, "{game:?}");
    }
}

#[test]
fn distances_equal_a_naive_search_under_every_rule() {
    let mut longer_wins = 0;
    for rules in five_in_a_row(6).chain([rules(4, 4, 3), rules(5, 4, 4)]) {
        for seed in 0..45 {
            let game = as_any(&crowded_game(rules, seed, rules.area() - 9 - seed as usize % 4));
            thinking(game.variant(), |engine, budget| {
                for winner in Mark::BOTH {
                    let answers = [1, 2, 3, 4].map(|moves| wins_within(&game, winner, moves));
                    let proven = [1, 2, 3, 4]
                        .map(|moves| engine.wins_within(&game, winner, moves, budget).unwrap());
                    assert_eq!(proven, answers, "{winner} in {game:?}");
                    longer_wins += usize::from(answers[3] && !answers[0]);
                }
            });
        }
    }
    assert!(longer_wins > 20, "{longer_wins} wins of more than a move prove little");
}

#[test]
fn a_four_of_the_defenders_makes_the_win_a_move_longer() {
    let length = |moves| {
        let game = position(GOMOKU, moves);
        thinking(GOMOKU, |engine, budget| {
            (1..6).find(|&moves| engine.wins_within(&game, Mark::X, moves, budget).unwrap())
        })
    };
    // X has just made two threes. O's marks in the corner can make one four, or none.
    assert_eq!(length("h8 a1 i8 c1 j9 o15 j10 o1 j8"), Some(2));
    assert_eq!(length("h8 a1 i8 b1 j9 c1 j10 o1 f1 o15 j8"), Some(3));
}

#[test]
fn no_win_on_3x3_is_longer_than_may_be_asked_for() {
    let longest = *Length::possible(Variant::DEFAULT).end();
    for game in open_classic_positions().iter().map(as_any) {
        assert_eq!(
            wins_within(&game, game.to_move(), 5),
            wins_within(&game, game.to_move(), longest)
        );
    }
}

#[test]
fn every_verdict_is_true_and_the_defence_is_the_longest() {
    let mut kinds = [0; 3];
    for Puzzle { game, win_in, solutions, .. } in samples().into_iter().step_by(2) {
        let (winner, left) = (game.to_move(), win_in - 1);
        let few_others = game.legal_moves().into_iter().take(3);
        for tried in
            few_others.chain(solutions.clone()).filter(|&tried| !game.after(tried).is_over())
        {
            let verdict = thinking(game.variant(), |engine, budget| {
                judge(engine, &game, win_in, tried, budget).unwrap()
            });
            assert_eq!(matches!(verdict, Verdict::InTime { .. }), solutions.contains(&tried));
            match verdict {
                Verdict::InTime { defence, next_solution } => {
                    let next = game.after_all(&[tried, defence]);
                    assert!(
                        is_exactly_a_win_in(&next, left)
                            && wins_within(&next.after(next_solution), winner, left - 1)
                    );
                    kinds[0] += 1;
                }
                Verdict::Slower => kinds[1] += 1,
                Verdict::Wrong(Refutation { reply, .. }) => {
                    let next = game.after_all(&[tried, reply.unwrap()]);
                    assert!(next.to_move() == winner && !wins_within(&next, winner, left));
                    kinds[2] += 1;
                }
            }
        }
    }
    assert!(kinds.iter().all(|&count| count > 2), "{kinds:?}");
}

#[test]
fn a_slower_win_is_told_from_a_draw_and_a_loss() {
    let game = position(Variant::DEFAULT, "a1 b1 b2 a2");
    let verdict = |game: &AnyGame, tried| {
        thinking(Variant::DEFAULT, |engine, budget| {
            judge(engine, game, 1, place(tried), budget).unwrap()
        })
    };
    assert_eq!(verdict(&game, "c1"), Verdict::Slower);
    let game = position(Variant::DEFAULT, "a1 a2 b1 b2");
    let lost = Refutation { reply: Some(place("c2")), value: Some(Value::Loss) };
    assert_eq!(verdict(&game, "a3"), Verdict::Wrong(lost));
    assert!(matches!(
        verdict(&game, "c2"),
        Verdict::Wrong(Refutation { value: Some(Value::Draw), .. })
    ));
}

/// If this changes, so does everyone's puzzle of the day.
#[test]
fn a_seed_gives_the_same_puzzle_everywhere_and_other_seeds_give_others() {
    let week = NaiveDate::from_ymd_opt(2027, 1, 4).unwrap().iter_days().take(7);
    let puzzles: Vec<Puzzle> =
        week.map(|day| Recipe::daily(day).generate(&SearchControl::default()).unwrap()).collect();
    assert_eq!(Vec::from_iter(puzzles.iter().map(|puzzle| puzzle.win_in)), [2, 2, 3, 3, 4, 4, 5]);
    let solutions: Vec<Move> = puzzles.iter().map(|puzzle| puzzle.solutions[0]).collect();
    assert_eq!(write_list(&solutions), "c5 a1 k5 i7 c2-c3 d7 i7");
    let different: BTreeSet<_> =
        (0..8).map(|seed| generated(GOMOKU, 3, seed).game.moves().to_vec()).collect();
    assert_eq!(different.len(), 8);
}

#[test]
fn a_board_with_no_such_win_gives_a_shorter_one_only_if_that_will_do() {
    let recipe = |length| {
        Recipe { variant: Variant::DEFAULT, length, seed: 1 }.generate(&SearchControl::default())
    };
    assert_eq!(recipe(Length::Exactly(4)), None);
    assert_eq!(recipe(Length::AtMost(4)).unwrap().win_in, 3);
}

#[test]
fn only_the_wins_that_a_person_let_go_come_back() {
    let found = |moves, players| {
        let game = position(Variant::DEFAULT, moves);
        let missed = thinking(Variant::DEFAULT, |engine, budget| {
            missed_wins(engine, &game, players, budget)
        });
        Vec::from_iter(missed.iter().map(|puzzle| {
            (puzzle.game.moves().len(), puzzle.win_in, write_list(&puzzle.solutions))
        }))
    };
    assert_eq!(found("a1 a2 b1 b2 c3 c2", AGAINST_RANDOM), [(4, 1, "c1".to_owned())]);
    assert_eq!(found("a1 a2 b1 b2 c1", AGAINST_RANDOM), []);
    let as_o = Players::against(crate::engine::Level::Random, Mark::O);
    assert_eq!(found("a1 a2 b1 b2 c3 c2", as_o), []);
}

#[test]
fn the_first_hint_names_the_kind_of_move() {
    let clue =
        |variant, moves, solution| Clue::of(&Idea::of(&position(variant, moves), place(solution)));
    assert_eq!(clue(Variant::DEFAULT, "a1 a2 b1 b2", "c1"), Clue::Win);
    assert_eq!(clue(Variant::DEFAULT, "b2 b1 a1 c3", "a3"), Clue::Fork);
    assert_eq!(clue(Variant::DEFAULT, "b2 b1", "a1"), Clue::Threat);
    assert_eq!(clue(GOMOKU, "h8 a1 i8 c1 j9 o15 j10 o1", "j8"), Clue::Shape(Pattern::DoubleThree));
    assert_eq!(clue(GOMOKU, "h8 a1", "i8"), Clue::Builds(1));
    assert_eq!(clue(GOMOKU, "h8 g8 i8 a1 j8 a15 k8", "l8"), Clue::Block);
    assert_eq!(
        clue(GOMOKU, "d11 g11 e11 a1 f11 o15 c9 o1", "c10"),
        Clue::PreparesFork(Some(Pattern::FourThree))
    );
}
