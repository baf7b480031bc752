//! Whether a paste goes on with the game in play or takes its place.

use super::*;
use crate::game::{Mark, Rules};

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
    assert!(saved.assisted && saved.game().moves().len() == 3);

    run(&mut controller, [Request::Undo, paste("b1 c1"), Request::Redo]);
    assert_eq!(moves(&controller), "b2 a1 b1 c1");
    let asked = run(&mut controller, [play("a2"), paste("a3 c2")]);
    assert!(saves(&asked).pop().is_some_and(|won| won.is_over() && won.practice));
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
    controller.request(analyze(&controller));
    run(&mut controller, [paste("a1 a2 b1 b2 c1")]);
    assert!(!offers_a_review(&mut controller));
}

#[test]
fn a_finished_game_is_saved_once_and_not_scored_and_playing_on_is_another_game() {
    let foul = "(;GM[4]SZ[15]RU[4];B[hh];W[aa];B[ih];W[ac];B[gi];W[ae];B[gj];W[oo];B[gh])";
    for text in [LOST, "a1 b1 0-1", "(;GM[4]SZ[15]PB[Ann]RE[B+R];B[hh];W[hi];B[ii])", foul] {
        let mut controller = set_up(EASY, "");
        let asked = run(&mut controller, [paste(text), play("a2"), Request::Undo, Request::Redo]);
        let [saved] = saves(&asked)[..] else { panic!("{text}") };
        assert!(saved.practice && saved.is_over() && controller.resumable().is_none(), "{text}");
        assert_eq!(controller.game().unwrap().round.record().conclusion(), saved.conclusion());

        let asked = run(&mut controller, [Request::Undo, play("a2")]);
        let other = saves(&asked).pop().unwrap();
        assert!(other.practice && !other.is_over() && other.names == [None, None], "{text}");
    }
}

#[test]
fn a_list_that_repeats_the_moves_so_far_goes_on_with_the_same_game() {
    let gomoku = Variant::Classic(Rules::GOMOKU);
    for text in ["h8 i9 h9 i10", "[Board \"15\"] H8I9H9I10", "(;GM[4];B[hh];W[ig];B[hg];W[if])"] {
        let mut controller = set_up_on(gomoku, Opponent::Human, "h8 i9");
        run(&mut controller, []);
        let asked = run(&mut controller, [paste(text), paste(text)]);
        assert_eq!((moves(&controller).as_str(), asked.len()), ("h8 i9 h9 i10", 1), "{text}");
    }
    let mut controller = set_up(Opponent::Human, "");
    run(&mut controller, [paste("[O \"c3\"] a1"), paste("a1 b1 a2")]);
    assert_eq!(moves(&controller), "a1 b1 a2");
}

#[test]
fn a_pass_is_for_a_list_and_the_analysis_board_but_not_for_play() {
    let mut controller = set_up(Opponent::Human, "b2");
    run(&mut controller, [paste("pass"), paste("pass a1")]);
    controller.request(analyze(&controller));
    run(&mut controller, [paste("pass")]);
    assert_eq!(moves(&controller), "b2 pass a1");
    assert_eq!(write_list(controller.analysis_board().unwrap().game().moves()), "b2 pass a1 pass");
}

#[test]
fn the_computer_leaves_a_problem_and_a_game_of_named_players_as_they_are() {
    for text in ["(;GM[4]AB[hh][hi]AW[aa]PL[W])", "(;GM[4]PB[Ann]PW[Bo];B[hh])"] {
        let mut controller = set_up(EASY, "");
        let asked = run(&mut controller, [paste(text)]);
        let [saved] = saves(&asked)[..] else { panic!("{text}") };
        assert!(saved.game().to_move() == Mark::O && saved.players.is_human(Mark::O), "{text}");
    }
}
