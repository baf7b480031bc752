//! What the computer does besides moving: its part in swap2, and its answer to a draw.

use std::collections::BTreeSet;

use crate::engine::{
    Budget, Level, Limit, SearchControl, Swap2Reply, Value, accepts_a_draw, swap2_reply,
};
use crate::game::{AnyGame, GomokuRule, Mark, Rules, Swap2Choice, Swap2Step, Variant};
use crate::testing::{position, whole_random_game};

const BYTES: usize = 4 << 20;

fn standard() -> Variant {
    Variant::Classic(Rules::GOMOKU.under(GomokuRule::Standard).unwrap())
}

fn reply_of_best(game: &AnyGame, step: Swap2Step, seed: u64) -> Swap2Reply {
    let (mut engine, control) = (game.variant().engine(BYTES), SearchControl::default());
    swap2_reply(
        engine.as_mut(),
        game,
        step,
        Level::Best,
        seed,
        &mut Budget::start(Limit::Nodes(45_000), &control),
    )
}

#[test]
fn best_opens_with_stones_that_vary_and_still_look_level_to_a_fresh_search() {
    let (mut seen, control) = (BTreeSet::new(), SearchControl::default());
    let mut imbalances = Vec::new();
    for seed in 0..4 {
        let Swap2Reply::Place(stones) =
            reply_of_best(&standard().start(), Swap2Step::PlaceThree, seed)
        else {
            panic!()
        };
        let (game, budget) = (
            standard().start().after_all(&stones),
            &mut Budget::start(Limit::Nodes(20_000), &control),
        );
        let percent = standard().engine(BYTES).standing(&game, budget).unwrap().percent();
        imbalances.push(percent.abs_diff(50));
        assert!(game.moves().len() == 3 && seen.insert(stones));
    }
    // A longer search may find something in one of them, so it is the mean that must be small.
    assert!(imbalances.iter().sum::<u8>() <= 4 * 10, "{imbalances:?}");
}

#[test]
fn best_takes_the_colour_that_is_ahead() {
    for (moves, step, mark) in [
        ("h8 a1 i9", Swap2Step::FirstChoice, Mark::X),
        ("a1 h8 o15", Swap2Step::FirstChoice, Mark::O),
        ("h8 a1 i9 o1 h9", Swap2Step::LastChoice, Mark::X),
        ("a1 h8 o15 i9 a15", Swap2Step::LastChoice, Mark::O),
    ] {
        assert_eq!(
            reply_of_best(&position(standard(), moves), step, 0),
            Swap2Reply::Choose(Swap2Choice::Take(mark)),
            "{moves}"
        );
    }
}

#[test]
fn a_draw_is_never_taken_in_a_won_game_and_always_in_a_lost_one() {
    let (control, mut seen) = (SearchControl::default(), BTreeSet::new());
    let budget = &mut Budget::start(Limit::None, &control);
    for variant in [Variant::DEFAULT, Variant::Sliding] {
        let mut engine = variant.engine(BYTES);
        for whole in (0..20).map(|seed| whole_random_game(variant, seed)) {
            for game in (0..whole.moves().len().min(9)).map(|moves| whole.rewound(moves)) {
                let value = -engine.solve(&game, budget).unwrap().value;
                seen.insert((value, accepts_a_draw(engine.as_mut(), &game, budget)));
            }
        }
    }
    assert_eq!(
        Vec::from_iter(seen),
        [(Value::Loss, true), (Value::Draw, false), (Value::Draw, true), (Value::Win, false)]
    );
}

#[test]
fn on_a_large_board_it_takes_a_draw_only_when_it_is_far_behind() {
    for (moves, is_taken) in
        [("", false), ("h8 h9 a1 i8", false), ("a1 h8 o1 i9", false), ("h8 a1 i9 o1", true)]
    {
        let (game, control) = (position(standard(), moves), SearchControl::default());
        let budget = &mut Budget::start(Limit::Nodes(20_000), &control);
        assert_eq!(
            accepts_a_draw(standard().engine(BYTES).as_mut(), &game, budget),
            is_taken,
            "{moves}"
        );
    }
}
