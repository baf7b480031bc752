//! Hints, the evaluation, and what is offered after a game.

use super::scenes::{LOST, against, against_random};
use super::test_app::TestApp;
use crate::engine::Level;
use crate::play::Opponent;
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
fn the_coach_is_within_reach_of_arrows_enter_and_esc() {
    let mut app = against_random("a1 b1");
    app.press("Esc").choose("Hint").shows("◆").press("Esc").choose("Show the evaluation");
    app.shows("+ win").press("Esc").choose("Review").shows("You made no mistake");
}

#[test]
fn only_a_win_offers_the_next_level() {
    against_random(LOST).hides("stronger").press("+").shows("Computer wins");
    let mut won = against_random("a1 a2 b1 b2 c1");
    won.shows("the next level, easy").press("+").shows("Computer (easy)");
    assert_eq!(won.store().settings().unwrap().setup.opponent, Opponent::Computer(Level::Easy));
    TestApp::playing(against(Level::Best, rules(4, 4, 3)), "a1 a2 b1 b2 c1").hides("stronger");
}
