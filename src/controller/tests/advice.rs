//! Hints, evaluations, reviews, retries and the analysis board.

use super::*;
use crate::coach::{Evaluation, Retry};
use crate::engine::Value;
use crate::play::Round;

#[test]
fn advice_on_a_stored_game_marks_it_assisted_only_if_it_is_unfinished() {
    let requests: [fn(Stored) -> Request; 2] = [Request::ReviewStored, |stored| {
        Request::Analyze(AnalysisStart::stored(stored).showing(1))
    }];
    for request in requests {
        let saved = |moves| {
            let asked = run(&mut set_up(EASY, ""), [request(stored(record(moves)))]);
            Vec::from_iter(saves(&asked).into_iter().take(1).cloned())
        };
        assert_eq!(saved("b2 a1"), [Record { assisted: true, ..record("b2 a1") }]);
        assert_eq!(saved(LOST), []);
    }
}

#[test]
fn a_review_is_worked_out_once_and_never_shown_for_another_game() {
    let (mut controller, lost) = (set_up(EASY, "b2 a1"), stored(record(LOST)));
    run(&mut controller, [Request::ReviewStored(lost.clone()), Request::GoBack]);
    controller.request(Request::ReviewStored(lost));
    assert!(!wants_thought(&mut controller));
    run(&mut controller, [Request::GoBack, Request::Review]);
    assert_eq!(write_list(controller.review().unwrap().record.game().moves()), "b2 a1");
}

#[test]
fn there_is_no_advice_on_the_computers_turn() {
    let mut controller = set_up(EASY, "");
    controller.request(play("b2"));
    controller.request(Request::Hint);
    assert!(!controller.game().unwrap().round.record().assisted);
    controller.request(Request::ToggleEvaluation);
    assert!(controller.game().unwrap().evaluation().is_none());
    run(&mut controller, []);
    assert!(controller.game().unwrap().evaluation().is_some());
}

#[test]
fn a_hint_is_worked_out_once_and_costs_the_evaluation_no_proof() {
    let mut controller = set_up(EASY, "");
    controller.request(Request::ToggleEvaluation);
    let game = controller.game_mut().unwrap();
    for name in ["a1", "b1"] {
        let proven = [(place(name), Value::Draw)].into();
        game.accept(Answer::Evaluation(Evaluation { proven, ..Evaluation::default() }));
    }
    assert_eq!(game.evaluation().unwrap().proven.len(), 2);

    run(&mut controller, [Request::Hint]);
    controller.request(Request::Hint);
    assert!(!wants_thought(&mut controller));
}

/// On a large board a review leaves most moves unsettled, so the engine has to judge a try.
#[test]
fn a_try_that_the_review_did_not_settle_is_judged_before_it_is_played() {
    let mut controller = set_up(EASY, LOST);
    run(&mut controller, [Request::Review]);
    let open = controller.review().unwrap();
    let mut note = open.review.notes[4].clone();
    note.oversight = None;
    let values = std::mem::take(&mut note.findings.lesson.as_mut().unwrap().values);
    let (&better, _) = values.iter().max_by_key(|&(_, value)| value).unwrap();
    let retry = Retry::new(open.record.game(), &note).unwrap();
    let round = Round::resume(open.record.practice_from(retry.position.clone()));
    controller.open_new(ActiveGame::retrying(round, retry));
    controller.derive_effects();

    let mut verdict_after = |request| {
        run(&mut controller, [request]);
        let game = controller.game().unwrap();
        assert!(!game.is_waiting());
        (game.attempt().map(|attempt| attempt.is_accepted()), game.round.game().moves().len())
    };
    assert_eq!(verdict_after(play("b1")), (Some(false), 4));
    assert_eq!(verdict_after(Request::Hint), (None, 4));
    assert_eq!(verdict_after(Request::Play(better)), (Some(true), 6));
    assert_eq!(verdict_after(Request::Undo), (None, 4));
    assert_eq!(verdict_after(play("b1")), (Some(false), 4));
    assert_eq!(verdict_after(Request::Redo), (None, 6));
}

#[test]
fn the_analysis_board_redoes_only_the_line_that_it_is_on() {
    let cases = [
        (play("a1"), Some(place("b1"))),
        (play("c3"), None),
        (Request::Paste("c3 c2".into()), None),
    ];
    for (request, next) in cases {
        let mut controller = set_up(Opponent::Human, "");
        let taken_back = [play("a1"), play("b1"), Request::Undo, Request::Undo];
        let open = analyze(&controller);
        run(&mut controller, [open].into_iter().chain(taken_back).chain([request]));
        assert_eq!(controller.analysis_board().unwrap().tree.next_move(), next);
    }
}

#[test]
fn the_analysis_board_does_not_think_about_a_game_that_is_over() {
    let mut controller = set_up(EASY, LOST);
    controller.request(analyze(&controller));
    assert!(!wants_thought(&mut controller));
    controller.request(Request::Undo);
    assert!(wants_thought(&mut controller));
}
