//! Positions that no moves in turn lead to: uneven counts, either player to move, and passes.

use super::{small_engine, with_budget};
use crate::engine::classic::prove::exact::WinQuestion;
use crate::engine::{Budget, Engine, Limit, Value, Values};
use crate::game::notation::{Named, play_list, read_cells};
use crate::game::{
    Cell, Game, GomokuRule, Mark, Move, Rules, SeededRng, StartDescription, StartError, Variant,
};
use crate::testing::naive::{Minimax, wins_within};
use crate::testing::naive_rules::NaiveBoard;
use crate::testing::{as_classic, cell, rules, runs};

/// Marks of either kind go anywhere but where they would win, so X can have runs that are fouls.
fn scattered(rules: Rules, seed: u64, free: usize) -> Option<Vec<(Cell, Mark)>> {
    let (rng, mut marks) = (&mut SeededRng::new(seed), Vec::new());
    let share_of_x = 3 + rng.below(5);
    for _ in 0..20 * rules.area() {
        let game = Game::arranged(rules, marks.clone(), Mark::X).unwrap();
        if game.free_count() == free {
            return Some(marks);
        }
        let cell = rng.pick(&Vec::from_iter(game.free_cells()))?;
        let mark = if rng.below(10) < share_of_x { Mark::X } else { Mark::O };
        marks.extend((!game.referee().wins(cell, mark)).then_some((cell, mark)));
    }
    None
}

fn boards() -> impl Iterator<Item = Rules> {
    let five = GomokuRule::ALL.iter().filter_map(|&rule| rules(7, 5, 5).under(rule));
    five.chain([Rules::CLASSIC, rules(5, 4, 4)])
}

/// One engine serves every position of a board, so a key that left out the turn would show.
#[test]
fn every_prover_equals_plain_minimax_whoever_is_to_move() {
    for rules in boards() {
        let (mut engine, mut minimax, mut values_met) =
            (small_engine(rules), Minimax::default(), [0; 3]);
        for marks in (0..runs(350)).filter_map(|seed| scattered(rules, seed, 5 + seed as usize % 3))
        {
            let both = Mark::BOTH.map(|mover| Game::arranged(rules, marks.clone(), mover).unwrap());
            for game in both.iter().filter(|game| !game.is_over()) {
                let (truth, mut values) = (minimax.each(game), Values::new());
                let value = *truth.values().max().unwrap();
                with_budget(Limit::None, |budget| {
                    let by_threats = engine.forcing().prove(game, 200, budget);
                    for proof in [engine.prove(game, budget).unwrap()].into_iter().chain(by_threats)
                    {
                        let of_its_move = truth[&Move::Place(proof.best)];
                        assert_eq!([proof.value, of_its_move], [value; 2], "{game:?}");
                    }
                    engine.prove_each(game, &mut values, budget, &mut |_| {});
                    for (mark, moves) in
                        Mark::BOTH.into_iter().flat_map(|mark| [(mark, 1), (mark, 2), (mark, 3)])
                    {
                        let wins = engine.wins(game, WinQuestion::within(moves, mark), budget);
                        assert_eq!(
                            wins,
                            Ok(wins_within(game, mark, moves)),
                            "{mark} in {moves}: {game:?}"
                        );
                    }
                });
                assert_eq!(values, truth, "{game:?}");
                values_met[value as usize] += 1;
            }
        }
        assert!(values_met.iter().all(|&count| count >= 5), "{values_met:?} on {rules:?}");
    }
}

#[test]
fn the_referee_agrees_with_the_rules_as_written_on_any_start() {
    let mut won = 0;
    for (seed, &rule) in (0..60).zip(GomokuRule::ALL.iter().cycle()) {
        let rules = rules(8, 8, 5).under(rule).unwrap();
        let Some(marks) = scattered(rules, seed, 22) else { continue };
        let game = Game::arranged(rules, marks.clone(), Mark::O).unwrap();
        let naive = NaiveBoard::of(&game);
        for (cell, mark) in game.free_cells().flat_map(|cell| Mark::BOTH.map(|mark| (cell, mark))) {
            assert_eq!(game.foul(cell, Mark::X), naive.foul(cell), "{cell} in {game:?}");
            let with_it = Game::arranged(rules, marks.iter().copied().chain([(cell, mark)]), mark);
            assert_eq!(
                with_it.err(),
                naive.wins(cell, mark).then_some(StartError::AlreadyWon(mark))
            );
            won += usize::from(naive.wins(cell, mark));
        }
    }
    assert!(won > 50);
}

#[test]
fn strategy_stealing_needs_an_empty_board_and_not_an_empty_list_of_moves() {
    let values = |x: &[&str], to_move, moves: &[Move]| {
        let cells = [Some(x.iter().map(|name| cell(name)).collect()), None];
        let start = Variant::DEFAULT.set_up(&StartDescription { cells, to_move: Some(to_move) });
        let (game, mut engine) = (start.unwrap().after_all(moves), small_engine(Rules::CLASSIC));
        let proof = with_budget(Limit::None, |budget| engine.solve(&game, budget)).unwrap();
        let truth = Minimax::default().each(&as_classic(&game));
        let implied = engine.implied_values(&game, proof);
        assert!(implied.iter().all(|(played, value)| truth[played] == *value), "{game:?}");
        (proof.value, implied.len())
    };
    assert_eq!(values(&["b2"], Mark::O, &[]), (Value::Draw, 1));
    assert_eq!(values(&["a1", "c3"], Mark::X, &[]), (Value::Win, 1));
    assert_eq!(values(&["b2", "a1", "b1"], Mark::O, &[]), (Value::Loss, 6));
    assert_eq!(values(&["b2"], Mark::O, &[Move::Pass]), (Value::Win, 1));
    assert_eq!(values(&[], Mark::X, &[Move::Pass]), (Value::Draw, 9));
}

/// The search on a large board goes through the network, which follows the board move by move.
#[test]
fn the_search_sees_the_same_position_however_it_came_about() {
    let opinion = |x, moves| {
        let cells = [read_cells(x).ok(), None];
        let start =
            Variant::Classic(Rules::GOMOKU).set_up(&StartDescription { cells, to_move: None });
        let game = play_list(start.unwrap(), moves).unwrap();
        let ask = |budget: &mut Budget| small_engine(Rules::GOMOKU).opinion(&game, &[], budget);
        with_budget(Limit::Nodes(2_000), ask).unwrap()
    };
    let set_up = opinion("g8 h8 h9", "");
    assert_eq!(set_up, opinion("", "g8 pass h8 pass h9"));
    assert!(set_up.estimate.percent() < 25 && opinion("g8 h8 h9", "pass").estimate.percent() > 75);
}
