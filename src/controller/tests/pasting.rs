//! Whether a paste goes on with the game in play or takes its place.

use super::*;
use crate::game::Rules;

fn paste(text: &str) -> Request {
    Request::Paste(text.to_owned())
}

fn offers_a_review(controller: &mut Controller) -> bool {
    let is_an_offer =
        |update| matches!(update, Update::Notice(Notice::Pasted { is_finished: true, .. }));
    controller.take_updates().into_iter().any(is_an_offer)
}

#[test]
fn a_list_goes_on_only_from_a_game_that_is_being_played() {
    let cases = [
        ("b2 a1", vec![], "b2 a1 a2 b1"),
        ("b2 a1", vec![Request::OpenMenu], "a2 b1"),
        ("b2 a1", vec![Request::Review], "a2 b1"),
        (LOST, vec![], "a2 b1"),
    ];
    for (before, requests, after) in cases {
        let mut controller = set_up(EASY, before);
        run(&mut controller, requests.into_iter().chain([paste("a2 b1")]));
        assert_eq!(moves(&controller), after);
    }
}

#[test]
fn moves_pasted_into_a_game_are_saved_as_assisted_and_leave_nothing_to_redo() {
    let mut controller = set_up(Opponent::Human, "");
    let asked = run(&mut controller, [play("b2"), paste("a1 c3")]);
    let saved = saves(&asked).pop().unwrap();
    assert!(saved.assisted && saved.game.moves().len() == 3);

    run(&mut controller, [Request::Undo, paste("b1 c1"), Request::Redo]);
    assert_eq!(moves(&controller), "b2 a1 b1 c1");
    let asked = run(&mut controller, [play("a2"), paste("a3 c2")]);
    assert!(saves(&asked).pop().is_some_and(|won| won.game.is_over() && won.practice));
}

#[test]
fn a_list_is_of_the_board_in_play_and_a_record_is_of_its_own() {
    let wide = Variant::Classic(rules(9, 7, 5));
    let mut controller = set_up_on(wide, Opponent::Human, "e5");
    let mut after = |text| {
        run(&mut controller, [paste(text)]);
        (controller.game().unwrap().round.game().variant(), moves(&controller))
    };
    assert_eq!(after("a1 b1"), (wide, "e5 a1 b1".to_owned()));
    assert_eq!(after("e5 e5"), (wide, "e5 a1 b1".to_owned()));
    let gomoku = Variant::Classic(Rules::GOMOKU);
    assert_eq!(after("(;GM[4]SZ[15];B[hh])"), (gomoku, "h8".to_owned()));
    assert_eq!(controller.settings().setup.variant(), gomoku);
}

#[test]
fn a_finished_game_is_offered_for_review_except_on_the_analysis_board() {
    let mut controller = set_up(EASY, "");
    run(&mut controller, [paste(LOST)]);
    assert!(offers_a_review(&mut controller));
    run(&mut controller, [Request::Analyze, paste("a1 a2 b1 b2 c1")]);
    assert!(!offers_a_review(&mut controller));
}

#[test]
fn a_finished_game_is_not_saved_however_it_ended_and_playing_on_is_practice() {
    let foul = "(;GM[4]SZ[15]RU[4];B[hh];W[aa];B[ih];W[ac];B[gi];W[ae];B[gj];W[oo];B[gh])";
    for text in [LOST, "a1 b1 0-1", "(;GM[4]SZ[15]RE[B+R];B[hh];W[hi];B[ii])", foul] {
        let mut controller = set_up(EASY, "");
        let asked = run(
            &mut controller,
            [paste(text), Request::Analyze, Request::CloseAnalysis, Request::Undo],
        );
        assert!(saves(&asked).is_empty() && controller.resumable().is_none(), "{text}");
        let asked = run(&mut controller, [play("a2")]);
        assert!(saves(&asked).pop().unwrap().practice, "{text}");
    }
}
