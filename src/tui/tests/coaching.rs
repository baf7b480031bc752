//! Hints, the evaluation, the review and the retry.

use super::scenes::{LOST, against, against_random};
use super::test_app::TestApp;
use crate::controller::Request;
use crate::engine::Level;
use crate::play::{Opponent, Setup};
use crate::testing::{cell, rules};

#[test]
fn a_hint_points_at_a_move_without_playing_it() {
    let mut app = against_random("a1 a2 b1 b2");
    app.press("t").shows("c1 wins now");
    assert_eq!((app.moves().as_str(), app.cursor()), ("a1 a2 b1 b2", cell("c1")));
    app.press("Enter").shows("You win").hides("wins now");
}

#[test]
fn advice_marks_a_game_as_assisted_at_once() {
    for (keys, is_assisted) in
        [("5", false), ("5 t", true), ("5 e", true), ("5 v", true), ("t 5", true)]
    {
        let mut app = against_random("");
        let stored = app.press(keys).store().latest_unfinished().unwrap();
        assert_eq!(stored.record.assisted, is_assisted, "{keys}");
    }
}

#[test]
fn the_evaluation_follows_the_game_until_it_is_hidden() {
    let mut app = against_random("a1 b1");
    assert_eq!(app.press("e").screen().matches("+ win ").count(), 3);
    app.press("u").hides("+ win ").shows("= draw ").press("e").hides("draw");
}

#[test]
fn advice_for_a_position_that_is_gone_is_dropped() {
    let mut app = against_random("a1 a2 b1 b2");
    app.host().is_slow = true;
    let (id, job) = app.press("t").shows("Thinking").host().held.remove(0);
    app.press("u").answer(id, &job);
    app.hides("wins now").hides("Thinking");
}

#[test]
fn a_review_opens_at_the_mistake_and_steps_both_ways() {
    let mut app = against_random(LOST);
    app.shows("v review").press("v").shows("Move 5 of 8").shows("b1 let O fork at c1");
    app.press("Left").shows("b2 keeps the draw").press("Right Right Right").shows("Move 7 of 8");
    app.press("Up").shows("Mistake").press("Esc").shows("Computer wins");
}

#[test]
fn a_retry_hides_the_answer_and_the_result_stands() {
    let mut app = TestApp::after_playing(Setup::default(), LOST);
    app.press("v Enter").shows("Find a better move than b1").hides("◆");
    assert_eq!(app.press("2").shows("b1 loses").moves(), "b3 c3 a1 b2");
    for (digit, name) in [("3", "c1"), ("4", "a2"), ("6", "c2"), ("7", "a3")] {
        app.press(digit).shows(&format!("Right! {name} keeps the draw")).shows("Computer plays");
        app.press("u");
    }
    app.shows("Won 0  Drawn 0  Lost 1");
    let finished = app.store().list().games.pop().unwrap();
    assert_eq!(finished.record.game().moves().len(), 8);
}

#[test]
fn a_stored_game_is_reviewed_from_the_history() {
    let mut app = TestApp::after_playing(Setup::default(), LOST).restarted(Request::OpenMenu);
    app.choose("History").press("Right Enter").shows("b1 let O fork").press("Esc").shows("1/1");
}

#[test]
fn the_coach_is_within_reach_of_arrows_enter_and_esc() {
    let mut app = against_random("a1 b1");
    app.press("Esc").choose("Hint").shows("◆").press("Esc").choose("Show the evaluation");
    app.shows("+ win").press("Esc").choose("Review").shows("You made no mistake");
}

#[test]
fn only_a_win_offers_the_next_level() {
    against_random(LOST).hides("stronger").press("+").shows("Computer wins");
    let mut won = against_random("a1 a2 b1 b2 c1");
    won.shows("stronger opponent (level: easy)").press("+").shows("Computer (easy)");
    assert_eq!(won.store().settings().unwrap().setup.opponent, Opponent::Computer(Level::Easy));
    TestApp::playing(against(Level::Best, rules(4, 4, 3)), "a1 a2 b1 b2 c1").hides("stronger");
}
