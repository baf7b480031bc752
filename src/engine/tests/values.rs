//! Every value is checked against a search that tries everything.

use std::collections::BTreeMap;

use super::{each_value, engine, with_nodes};
use crate::coach::{self, Attack, Idea, Prospect};
use crate::engine::small::{SLIDING, VANISHING};
use crate::engine::{Budget, Level, Limit, SearchControl, USUAL_BYTES, Value};
use crate::game::notation::write_list;
use crate::game::{AnyGame, MOST_MOVES, Mark, Remark, Rules, SeededRng, Status, Variant};
use crate::testing::naive_variants::{NaiveReferee, RefereeMemory};
use crate::testing::{cell, place, position, whole_random_game};

#[test]
fn the_small_games_have_their_known_totals() {
    assert_eq!(SLIDING.totals(), [3_080, 262, 662]);
    assert_eq!(VANISHING.totals(), [128_170, 12_096, 13_193]);
    let moves_worth = |variant: Variant, wanted| {
        let values = each_value(engine(variant).as_mut(), &variant.start());
        write_list(
            &values
                .iter()
                .filter(|&(_, &value)| value == wanted)
                .map(|(legal, _)| legal)
                .collect::<Vec<_>>(),
        )
    };
    assert_eq!(moves_worth(Variant::Sliding, Value::Loss), "a3-b2 c3-b2");
    assert_eq!(moves_worth(Variant::Vanishing, Value::Win), "b1 a2 c2 b3");
}

#[test]
fn best_wins_vanishing_by_the_shortest_way_against_the_longest_defence() {
    let (mut game, mut engine) = (Variant::Vanishing.start(), engine(Variant::Vanishing));
    while let Some(next) = with_nodes(0, |budget| engine.choose(&game, Level::Best, 3, budget)) {
        game.play(next).unwrap();
    }
    assert_eq!((game.status(), game.moves().len()), (Status::Win(Mark::X), 13));
}

#[test]
fn values_in_the_small_games_hold_for_the_game_as_it_stands() {
    for (variant, seeds) in [(Variant::Sliding, 0..12), (Variant::Vanishing, 6..12)] {
        let (referee, mut engine, mut changed_by_the_past) =
            (NaiveReferee(variant), engine(variant), 0);
        let memory = &mut RefereeMemory::default();
        let games = seeds.map(|seed| whole_random_game(variant, 2 * seed));
        for game in
            games.flat_map(|game| [1, 2].map(|back| game.rewound(game.moves().len() - back)))
        {
            let found = each_value(engine.as_mut(), &game);
            let found = found.into_iter().map(|(legal, value)| (legal.to_string(), value));
            let expected = referee.values(&game, memory);
            assert_eq!(BTreeMap::from_iter(found), expected, "{}", write_list(game.moves()));
            let board = referee.boards(&game).pop().unwrap();
            changed_by_the_past +=
                usize::from(expected != referee.values_given(&board, &[], memory));
        }
        assert!(changed_by_the_past > 0, "no value in {variant:?} turned on a repetition");
    }
}

#[test]
fn values_late_in_ultimate_are_those_of_minimax() {
    let (referee, mut engine, mut seen) =
        (NaiveReferee(Variant::Ultimate), engine(Variant::Ultimate), [0; 3]);
    for whole in (0..200).map(|seed| whole_random_game(Variant::Ultimate, seed)) {
        let open_cells = |moves: &usize| {
            let (game, grid) = (whole.rewound(*moves), whole.grid());
            let is_open = |&cell: &_| {
                game.small_boards().unwrap().winner_of(crate::game::Place::around(cell)).is_none()
                    && game.mark_at(cell).is_none()
            };
            grid.cells().filter(is_open).count()
        };
        let Some(moves) = (0..whole.moves().len()).find(|moves| open_cells(moves) <= 7) else {
            continue;
        };
        let game = whole.rewound(moves);
        let board = referee.boards(&game).pop().unwrap();
        let expected: Vec<_> = referee
            .moves(&board)
            .iter()
            .map(|(name, next)| (place(name), -referee.value(next)))
            .collect();
        assert_eq!(each_value(engine.as_mut(), &game).into_iter().collect::<Vec<_>>(), expected);

        let proof = with_nodes(u64::MAX, |budget| engine.solve(&game, budget)).unwrap();
        let chosen =
            with_nodes(100_000, |budget| engine.choose(&game, Level::Best, 1, budget)).unwrap();
        assert_eq!(proof.value, referee.value(&board));
        assert!([proof.best, chosen].iter().all(|&best| expected.contains(&(best, proof.value))));
        seen[proof.value as usize] += 1;
    }
    assert!(seen.iter().all(|&count| count > 5), "{seen:?}");
}

#[test]
fn nothing_is_claimed_early_in_ultimate() {
    let (game, mut engine) = (position(Variant::Ultimate, "e5 d4"), engine(Variant::Ultimate));
    assert_eq!(with_nodes(5_000, |budget| engine.solve(&game, budget)), None);
    let hint = with_nodes(5_000, |budget| coach::hint(engine.as_mut(), &game, 1, budget)).unwrap();
    assert_eq!(hint.prospect, Prospect::LooksBest);
}

#[test]
fn hints_in_the_small_games_keep_the_value() {
    for variant in [Variant::Sliding, Variant::Vanishing] {
        let mut engine = engine(variant);
        for whole in (0..60).map(|seed| whole_random_game(variant, 2 * seed + 1)) {
            for game in (0..whole.moves().len()).map(|moves| whole.rewound(moves)) {
                let hint =
                    with_nodes(0, |budget| coach::hint(engine.as_mut(), &game, 1, budget)).unwrap();
                let values = each_value(engine.as_mut(), &game);
                assert_eq!(Some(&values[&hint.idea.played]), values.values().max());
            }
        }
    }
    let trap = Idea::of(&position(Variant::Vanishing, "a2 b2 b1 a1 a3 c2"), place("c1"));
    assert_eq!(trap.attack, Some(Attack::AwaitsFadingMark(cell("b2"))));
}

#[test]
fn a_game_is_drawn_at_its_limit_and_no_win_is_claimed_past_it() {
    let (mut game, rng) = (Variant::Vanishing.start(), &mut SeededRng::new(1));
    let goes_on = |next: &AnyGame| !next.is_over() || next.remarks() == [Remark::DrawnByLimit];
    while !game.is_over() {
        let legal: Vec<_> =
            game.legal_moves().into_iter().filter(|&legal| goes_on(&game.after(legal))).collect();
        game = rng
            .pick(&legal)
            .map_or_else(|| game.rewound(game.moves().len() - 4), |next| game.after(next));
    }
    assert_eq!((game.moves().len(), game.status()), (MOST_MOVES, Status::Draw));
    let mut engine = engine(Variant::Vanishing);
    let before = game.rewound(MOST_MOVES - 1);
    for (last, value) in each_value(engine.as_mut(), &before) {
        assert_eq!(Some(-value), Value::at_end(&before.after(last)));
    }
}

/// A board that is turned is the same, and a longer run is harder still to make.
#[test]
fn every_game_that_is_called_a_proven_draw_is_one() {
    let sizes = Rules::SIDES.flat_map(|width| (3..=width).map(move |height| (width, height)));
    let boards =
        sizes.flat_map(|(width, height)| (3..=5).map(move |run| Rules::new(width, height, run)));
    let others = [Variant::Sliding, Variant::Vanishing, Variant::Ultimate];
    for variant in
        boards.flatten().map(Variant::Classic).chain(others).filter(|it| it.is_a_proven_draw())
    {
        let control = SearchControl::default();
        let proof = variant
            .engine(USUAL_BYTES)
            .solve(&variant.start(), &mut Budget::start(Limit::None, &control));
        assert_eq!(proof.unwrap().value, Value::Draw, "{variant:?}");
    }
}
