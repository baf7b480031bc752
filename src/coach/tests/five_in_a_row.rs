//! The coach's words are only used where they are true.

use std::collections::BTreeSet;

use super::{hinted, reviewed, reviewed_within};
use crate::coach::lessons::is_a_long_win_by_fours;
use crate::coach::rating::Alternatives;
use crate::coach::{Attack, Defence, Fault, Prospect};
use crate::engine::{Budget, Limit, SearchControl, Value};
use crate::game::notation::Named;
use crate::game::{GomokuRule, Mark, Pattern, Rules, Status, Variant};
use crate::testing::naive_rules::{NaiveBoard, crowded_game};
use crate::testing::{as_any, cell, game, place, position, rules};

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
    let hint_after = |moves| hinted(&game(Rules::GOMOKU, moves)).unwrap().idea;
    let cells = |names: &str| names.split(' ').map(cell).collect::<BTreeSet<_>>();
    for (moves, defence, marks) in [
        ("h8 a1 i8 a15 j8", Defence::BlocksOpenThree, "h8 i8 j8"),
        ("h8 g8 i8 a1 j8 a15 k8", Defence::BlocksFour, "h8 i8 j8 k8"),
    ] {
        let idea = hint_after(moves);
        assert_eq!((idea.other_cells(), idea.defence), (cells(marks), Some(defence)));
    }
    let idea = hint_after("h8 a1 i8 a15 j8 o1");
    assert!(matches!(idea.attack, Some(Attack::Fork(_, Some(Pattern::OpenFour)))));
    assert!(idea.attack_cells.len() == 6 && idea.attack_cells.is_superset(&cells("h8 i8 j8")));
}

#[test]
fn against_two_threes_a_hint_blocks_one_and_says_that_nothing_lasts_longer() {
    let hint = hinted(&game(Rules::GOMOKU, "h8 a1 i8 c1 j9 o15 j10 o1 j8")).unwrap();
    assert_eq!(hint.prospect, Prospect::Toughest);
    assert!(matches!(hint.idea.defence, Some(Defence::StopsOne)), "{hint:?}");
}

#[test]
fn a_win_is_said_to_be_by_fours_only_if_each_of_its_moves_is_one() {
    let moves = "h8 g8 i8 k12 j8 a1 k10 a15 k11 o1 m9 o15 n9 c1";
    let start = as_any(&game(Rules::GOMOKU, moves));
    let is_by_fours =
        |line: &str| is_a_long_win_by_fours(&start, &Vec::from_iter(line.split(' ').map(place)));
    assert!(is_by_fours("k8 l8 k9 k7 l9 j9 o9"));
    assert!(!is_by_fours("k8 l8 l9 a3 k9 k7 j9"), "a three is no four");
}

#[test]
fn a_lesson_names_the_shape_and_its_line_ends_in_the_win() {
    let review = reviewed(&game(Rules::GOMOKU, super::LOST_ON_15X15));
    let note = review.losing_move().unwrap();
    let lesson = note.lesson().unwrap();
    let attack = lesson.reply.clone().unwrap().attack;
    assert!(matches!(attack, Some(Attack::Fork(_, Some(Pattern::OpenFour)))));
    assert_eq!(lesson.punishment.len(), 3);
    assert_eq!(
        review.game.rewound(note.index + 1).after_all(&lesson.punishment).status(),
        Status::Win(Mark::X)
    );
}

#[test]
fn every_move_has_a_standing_and_a_rescue_is_never_one_that_is_known_to_lose() {
    let lost = as_any(&game(
        Rules::GOMOKU,
        "h7 h6 g6 i7 f5 e4 j9 i8 j8 j6 i6 j5 g4 k5 h8 i5 h5 j7 g7 j4 j3 k3 l2 l4 m3 m5 l5 j2 i1 n6",
    ));
    for nodes in [1, 4_000] {
        for note in reviewed_within(&lost, Limit::Nodes(nodes)).notes {
            assert!(note.findings.before.is_some() && note.findings.after.is_some(), "{note:?}");
            if let Some(lesson) = note.lesson()
                && let Some(rescue) = &lesson.rescue
            {
                assert!(
                    nodes > 1
                        && rescue.played != note.played
                        && lesson.values.get(&rescue.played) != Some(&Value::Loss)
                );
            }
        }
    }
}

#[test]
fn a_game_slips_away_where_hope_ends_and_no_hopeless_move_is_offered() {
    let standard = Variant::Classic(Rules::GOMOKU.under(GomokuRule::Standard).unwrap());
    let lost = position(standard, "h8 i7 g8 i8 i9 g7 h9 h7 f7 i10 f8 g6 f5 k7 j7 f6 e6 d5 g9");
    let review = reviewed_within(&lost, Limit::Nodes(20_000));
    let slip = review.key_move().unwrap();
    let proven = review.notes.iter().find(|note| note.value_after() == Some(Value::Loss)).unwrap();
    assert_eq!((slip.mark, slip.findings.fault), (Mark::O, Some(Fault::TurningPoint)));
    assert!(slip.index < proven.index && slip.lesson().unwrap().rescue.is_some(), "{slip:?}");
    assert_eq!(proven.findings.fault, Some(Fault::TooLate));
    assert!(proven.advised().is_empty() && review.deeper_mistake(proven) == Some(slip));
}

#[test]
fn a_mirror_image_of_the_move_played_is_no_alternative_to_it() {
    let (start, control) =
        (position(Variant::Classic(Rules::GOMOKU), "h8"), SearchControl::default());
    let mut engine = start.variant().engine(4 << 20);
    for (played, images) in [("i7", "g7 g9 i9"), ("h9", "h7 g8 i8")] {
        let budget = &mut Budget::start(Limit::Nodes(8_000), &control);
        let best =
            Alternatives::to(place(played), 99, engine.as_mut(), &start, budget).best.unwrap().best;
        assert!(!images.split(' ').any(|image| place(image) == best), "{best} for {played}");
    }
}

#[test]
fn a_large_drop_in_the_estimate_is_only_an_opinion() {
    let review = reviewed_within(&as_any(&game(Rules::GOMOKU, "h8 h9 a1")), Limit::Nodes(5_000));
    let note = &review.notes[2];
    assert_eq!((note.findings.fault, note.value_after()), (Some(Fault::Doubtful), None));
}
