//! The analysis, and the lines that proofs are played out into.

use crate::coach::{Analysis, analyze, play_out};
use crate::engine::{Budget, Limit, SearchControl, Standing, Value};
use crate::game::notation::Named;
use crate::game::{AnyGame, GomokuRule, Mark, Move, Rules, SeededRng, Status, Variant};
use crate::testing::naive::{Minimax, open_classic_positions, wins_within};
use crate::testing::naive_rules::crowded_game;
use crate::testing::{as_any, position, rules};

fn analyses(game: &AnyGame, nodes: u64) -> Vec<Analysis> {
    let (mut steps, control) = (Vec::new(), SearchControl::default());
    let budget = &mut Budget::start(Limit::Nodes(nodes), &control);
    analyze(game.variant().engine(4 << 20).as_mut(), game, budget, |step| steps.push(step));
    steps
}

/// Every move must be legal.
fn end_of(game: &AnyGame, line: &[Move]) -> Status {
    let end = game.after_all(line);
    assert_eq!(end.moves().len(), game.moves().len() + line.len(), "{line:?} in {game:?}");
    end.status()
}

#[test]
fn on_3x3_the_best_moves_have_their_true_values_and_distances() {
    let mut minimax = Minimax::default();
    for game in open_classic_positions().into_iter().step_by(7) {
        let [Analysis { candidates, is_finished: true, .. }] =
            &analyses(&as_any(&game), u64::MAX)[..]
        else {
            panic!("it took more than one round")
        };
        assert_eq!(
            (candidates.len(), candidates[0].standing),
            (game.free_count().min(3), Standing::Proven(minimax.value(&game)))
        );
        for candidate in candidates {
            let (next, mover) = (game.after(candidate.played.target().unwrap()), game.to_move());
            let least =
                |winner| (0..5).find(|&moves| wins_within(&next, winner, moves)).map(usize::from);
            assert_eq!(
                candidate.standing,
                Standing::Proven(minimax.of_move(&game, candidate.played.target().unwrap()))
            );
            assert_eq!(
                candidate.distance,
                least(mover).map(|later| later + 1).or(least(mover.other()))
            );
        }
    }
}

#[test]
fn estimates_come_early_and_again_until_the_budget_is_spent() {
    for game in
        [position(Variant::Classic(Rules::GOMOKU), "h8 i9"), position(Variant::Ultimate, "e5")]
    {
        let steps = analyses(&game, 60_000);
        assert!(
            steps.len() > 1
                && steps.iter().position(|step| step.is_finished) == Some(steps.len() - 1)
        );
        for candidate in steps
            .iter()
            .inspect(|step| assert_eq!(step.candidates.len(), 3))
            .flat_map(|step| &step.candidates)
        {
            assert!(candidate.standing.value().is_none() && !candidate.replies.is_empty());
            end_of(&game.after(candidate.played), &candidate.replies);
        }
    }
}

#[test]
fn a_proven_line_is_legal_and_ends_in_the_win_in_every_game() {
    let random = |variant: Variant, seed, moves| {
        let rng = &mut SeededRng::new(seed);
        (0..moves).fold(variant.start(), |game, _| {
            rng.pick(&game.legal_moves()).map_or(game.clone(), |legal| game.after(legal))
        })
    };
    let mut kinds: Vec<Vec<AnyGame>> =
        [(Variant::Sliding, 5), (Variant::Vanishing, 4), (Variant::Ultimate, 52)]
            .map(|(variant, moves)| (0..30).map(|seed| random(variant, seed, moves)).collect())
            .into();
    for &rule in GomokuRule::ALL {
        let rules = rules(11, 11, 5).under(rule).unwrap();
        kinds.push(
            (0..30).map(|seed| as_any(&crowded_game(rules, seed, 18 + seed as usize))).collect(),
        );
    }
    for games in kinds {
        let (mut engine, mut decided, control) =
            (games[0].variant().engine(4 << 20), 0, SearchControl::default());
        for game in &games {
            let budget = &mut Budget::start(Limit::Nodes(10_000), &control);
            let Some(proof) = engine.solve(game, budget) else { continue };
            let line = play_out(engine.as_mut(), game, proof, budget);
            let winner: Mark =
                if proof.value == Value::Win { game.to_move() } else { game.to_move().other() };
            assert!(
                line[0] == proof.best
                    && (end_of(game, &line) == Status::Win(winner)) == (proof.value != Value::Draw),
                "{game:?}"
            );
            decided += usize::from(proof.value != Value::Draw);
        }
        assert!(decided >= 5, "only {decided} of {:?}", games[0].variant());
    }
}

#[test]
fn a_line_takes_no_more_moves_than_the_win_is_said_to() {
    let renju = Variant::Classic(Rules::GOMOKU.under(GomokuRule::Renju).unwrap());
    let crowded = |seed| as_any(&crowded_game(rules(11, 11, 5), seed, 22));
    let trap = position(renju, "h8g9i9g7g8f8h9h10i11h6e9e7d6f7h7f6f9i6g6g5d8");
    let mut counted = 0;
    for game in (0..6).map(crowded).chain([trap]) {
        for candidate in analyses(&game, 30_000).into_iter().flat_map(|step| step.candidates) {
            let Some(distance) = candidate.distance else { continue };
            let line = [&[candidate.played], &candidate.replies[..]].concat();
            assert!(matches!(end_of(&game, &line), Status::Win(_)), "{candidate:?}");
            assert!(line.len().div_ceil(2) <= distance, "{candidate:?} in {game:?}");
            counted += 1;
        }
    }
    assert!(counted >= 10, "only {counted}");
}
