//! The coach's words are only used where they are true.

use std::collections::BTreeSet;

use super::{hinted, reviewed, reviewed_within};
use crate::coach::{Allowed, Fault, Reason};
use crate::engine::{Limit, Value};
use crate::game::notation::Named;
use crate::game::{GomokuRule, Mark, Pattern, Rules, Status, Tactic};
use crate::testing::naive_rules::{NaiveBoard, crowded_game};
use crate::testing::{as_any, cell, game, place, rules};

#[test]
fn a_shape_is_named_only_where_it_is_really_there() {
    for &rule in GomokuRule::ALL {
        let mut met = BTreeSet::new();
        for seed in 0..30 {
            let game = crowded_game(rules(10, 9, 5).under(rule).unwrap(), seed, 14 + seed as usize);
            let naive = NaiveBoard::of(&game);
            for (cell, mark) in
                game.free_cells().flat_map(|cell| Mark::BOTH.map(|mark| (cell, mark)))
            {
                let (pattern, marks) = game.referee().shape(cell, mark).unzip();
                assert_eq!(pattern, naive.pattern(cell, mark), "{mark} on {cell} in {game:?}");
                assert!(
                    marks
                        .iter()
                        .flatten()
                        .all(|&own| own == cell || game.mark_at(own) == Some(mark))
                );
                met.extend(pattern);
            }
        }
        assert_eq!(met.len(), 6, "{rule:?} had only {met:?}");
    }
}

#[test]
fn a_hint_uses_the_players_words_and_lights_up_the_shape() {
    let cases = [
        ("h8 a1 i8 a15 j8", Tactic::Stops(Pattern::OpenThree), "h8 i8 j8"),
        ("h8 g8 i8 a1 j8 a15 k8", Tactic::Stops(Pattern::Four), "h8 i8 j8 k8"),
        ("h8 a1 i8 a15 j8 o1", Tactic::Makes(Pattern::OpenFour), "h8 i8 j8"),
    ];
    for (moves, tactic, marks) in cases {
        let hint = hinted(&game(Rules::GOMOKU, moves)).unwrap();
        assert_eq!(
            (hint.reason, hint.highlighted),
            (Reason::Tactic(tactic), marks.split(' ').map(cell).collect())
        );
    }
}

#[test]
fn a_win_by_continuous_fours_leaves_the_defender_no_choice() {
    let start = as_any(&game(Rules::GOMOKU, "h8 g8 i8 a1 j8 a15 k9 o1 k10 o15"));
    let by_fours =
        |line: &str| start.is_a_win_by_fours(&line.split(' ').map(place).collect::<Vec<_>>());
    assert!(by_fours("k8 l8 k7 k6 k11"));
    assert!(!by_fours("k8 a3 l8"), "O could have blocked");
    assert!(!by_fours("k11 a3 k8 l8 k7"), "a three is no four");
}

#[test]
fn a_lesson_names_the_shape_and_its_line_ends_in_the_win() {
    let review = reviewed(&game(Rules::GOMOKU, super::LOST_ON_15X15));
    let note = review.decisive().unwrap();
    let lesson = note.lesson.as_ref().unwrap();
    assert!(
        matches!(lesson.allowed, Some(Allowed::Shape(_, Pattern::OpenFour)))
            && lesson.highlighted.len() == 4
    );
    assert_eq!(
        review.game.rewound(note.index + 1).after_all(&lesson.punishment).status(),
        Status::Win(Mark::X)
    );
}

#[test]
fn every_move_has_a_standing_and_a_rescue_is_never_one_that_is_known_to_lose() {
    let lost = game(
        Rules::GOMOKU,
        "h7 h6 g6 i7 f5 e4 j9 i8 j8 j6 i6 j5 g4 k5 h8 i5 h5 j7 g7 j4 j3 k3 l2 l4 m3 m5 l5 j2 i1 n6",
    );
    for nodes in [1, 4_000] {
        for note in reviewed_within(&lost, Limit::Nodes(nodes)).known() {
            assert!(note.before.is_some() && note.after.is_some(), "{note:?}");
            if let Some(lesson) = &note.lesson
                && let Some((rescue, _)) = lesson.rescue
            {
                assert!(
                    nodes > 1
                        && rescue != note.played
                        && lesson.values.get(&rescue) != Some(&Value::Loss)
                );
            }
        }
    }
}

#[test]
fn a_large_drop_in_the_estimate_is_only_an_opinion() {
    let review = reviewed_within(&game(Rules::GOMOKU, "h8 h9 a1"), Limit::Nodes(5_000));
    let note = review.note(2).unwrap();
    assert_eq!((note.fault, note.value_after()), (Some(Fault::Doubtful), None));
}
