//! Each way in which the exact prover leaves moves out, on and off.

use super::{self_play, with_budget};
use crate::engine::classic::prove::exact::{Cuts, Prove, WinQuestion, prover_with};
use crate::engine::{Level, Limit, Value};
use crate::game::{Game, Mark};
use crate::testing::naive::Minimax;
use crate::testing::{rules, runs};

const NONE: Cuts =
    Cuts { zones: false, twins: false, forks: false, redundant_lines: false, even_if_tiny: true };
const EACH_AND_ALL: [Cuts; 6] = [
    NONE,
    Cuts { zones: true, ..NONE },
    Cuts { twins: true, ..NONE },
    Cuts { forks: true, ..NONE },
    Cuts { redundant_lines: true, ..NONE },
    Cuts { even_if_tiny: true, ..Cuts::USUAL },
];

/// Whether X wins and whether O does, and the nodes that it took.
fn winners(prover: &mut dyn Prove, game: &Game) -> ([bool; 2], u64) {
    with_budget(Limit::None, |budget| {
        (
            Mark::BOTH.map(|mark| prover.wins(game, WinQuestion::ever(mark), budget).unwrap()),
            budget.nodes(),
        )
    })
}

#[test]
fn every_cut_agrees_with_plain_minimax() {
    for rules in [rules(4, 4, 3), rules(4, 4, 4), rules(5, 4, 4), rules(5, 3, 3), rules(6, 3, 4)] {
        // One prover serves all the games, so what it stored of one is put to the test in another.
        let (mut minimax, mut provers) =
            (Minimax::default(), EACH_AND_ALL.map(|cuts| prover_with(cuts, rules, 1 << 20)));
        for seed in 0..12 {
            let game = self_play(rules, Level::Easy, seed, rules.area() - 9);
            if game.free_count() > 10 {
                continue;
            }
            let value = minimax.value(&game);
            let expected = Mark::BOTH
                .map(|mark| value == if mark == game.to_move() { Value::Win } else { Value::Loss });
            for (prover, cuts) in provers.iter_mut().zip(EACH_AND_ALL) {
                assert_eq!(winners(prover.as_mut(), &game).0, expected, "{cuts:?} in {game:?}");
            }
        }
    }
}

/// A wrong zone shows best where there are many moves to leave out, which is too many for minimax.
#[test]
fn every_cut_saves_work_and_changes_no_value_on_larger_boards() {
    let (mut nodes, mut won) = ([0; EACH_AND_ALL.len()], [0; 2]);
    for (rules, moves) in
        [(rules(5, 5, 4), 2), (rules(6, 4, 4), 2), (rules(6, 5, 4), 6), (rules(7, 6, 5), 5)]
    {
        let mut provers = EACH_AND_ALL.map(|cuts| prover_with(cuts, rules, 8 << 20));
        for seed in 0..runs(16) {
            let game = self_play(rules, Level::Easy, seed, moves + seed as usize % 5);
            let answers = provers.each_mut().map(|prover| winners(prover.as_mut(), &game));
            assert_eq!(
                answers.map(|answer| answer.0),
                [answers[0].0; EACH_AND_ALL.len()],
                "{game:?}"
            );
            nodes = std::array::from_fn(|cuts| nodes[cuts] + answers[cuts].1);
            won[usize::from(answers[0].0.contains(&true))] += 1;
        }
    }
    assert!(nodes[1..].iter().all(|&with_cuts| with_cuts < nodes[0]), "{nodes:?}");
    assert!(won.iter().all(|&count| count >= 10), "{won:?}");
}

/// Windows gives a program's first thread 1 MiB, and this takes the prover about as deep as it goes.
#[test]
fn the_largest_board_fits_well_within_the_smallest_stack() {
    let game = Game::new(rules(20, 20, 6));
    let search = move || {
        let mut prover = prover_with(Cuts::USUAL, game.rules(), 8 << 20);
        let question = WinQuestion::ever(Mark::X);
        with_budget(Limit::Nodes(400_000), |budget| prover.wins(&game, question, budget))
    };
    let thread = std::thread::Builder::new().stack_size(640 << 10).spawn(search).unwrap();
    assert!(thread.join().unwrap().is_err(), "nobody knows this value");
}
