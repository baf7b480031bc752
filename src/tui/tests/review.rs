//! The review, its lines and the retry.

use super::scenes::{IGNORED_THREE, LOST, against_random, two_people};
use super::test_app::TestApp;
use crate::controller::Request;
use crate::game::Rules;
use crate::play::Setup;

/// X is lost after b3, and then fails to block at a2.
const UNBLOCKED: &str = "b1 c2 b3 b2 a1 a2";

#[test]
fn a_review_opens_at_the_mistake_and_steps_both_ways() {
    let mut app = against_random(LOST);
    app.shows("v review").press("v").shows("Move 5 of 8").shows("b1 let O fork with c1");
    app.press("Left").shows("O plays b2").press("Right Right Right").shows("Move 7 of 8");
    app.press("Up").shows("Missed threat").press("Esc Enter").shows("Computer wins");
}

#[test]
fn a_review_opens_on_the_plain_blunder_and_leads_to_the_deeper_mistake() {
    let mut app = against_random(UNBLOCKED);
    app.press("v").shows("Move 5 of 6").shows("O had two in a row").shows("a2 would have blocked");
    app.shows("lost earlier, at move 3, b3").press("d").shows("Move 3 of 6").shows("Mistake");
}

#[test]
fn a_slow_review_teaches_at_once_and_never_moves_the_players_place() {
    let ends_in_a_fork = "h8 a1 i8 c1 j9 o15 j10 o1 j8 g8 j7 j6 j11";
    for (moves, place) in [(IGNORED_THREE, "Move 7 of 10"), (ends_in_a_fork, "Move 8 of 13")] {
        let mut app = TestApp::playing(two_people(Rules::GOMOKU), moves);
        app.host().is_slow = true;
        let (id, job) = app.press("v").shows(place).shows("deeper: 0%").host().held.remove(0);
        app.answer(id, &job);
        app.shows(place).hides("deeper:");
    }
}

#[test]
fn a_line_has_captions_and_one_key_skips_its_forced_moves() {
    let mut app = against_random(UNBLOCKED);
    app.press("v d")
        .shows("That leads to a fork")
        .press("p")
        .shows("Move 1 of 5. O plays b2")
        .shows("It threatens to win");
    app.press("Right").shows("X plays a2").shows("It blocks O's line").press("Left Enter");
    app.shows("Move 3 of 5").shows("It is a fork").press("Down").shows("Move 5 of 5");
    app.shows("It wins").press("Up").shows("Move 3 of 5").press("Esc").shows("Move 3 of 6");
    app.press("b").shows("A better way").press("b").shows("Mistake");
}

#[test]
fn arrows_enter_and_esc_reach_all_of_a_review() {
    let mut app = against_random(UNBLOCKED);
    app.press("Esc").choose("Review").press("Esc").choose("What follows").shows("O plays a2");
    app.press("Esc Esc").choose("A better way").shows("A tougher defence").shows("X plays a2");
    app.press("Esc Esc").choose("The earlier mistake").shows("Move 3 of 6");
    app.press("Esc").choose("Help").shows("A review starts").press("Right").shows("open three");
    app.press("Esc Esc").choose("Try this move again").shows("Find a better move than b3");
}

#[test]
fn only_a_long_game_has_a_graph_and_a_click_on_it_goes_to_that_move() {
    against_random(LOST).resize(120, 40).press("v").hides("Black ahead");
    let mut app = TestApp::playing(two_people(Rules::GOMOKU), IGNORED_THREE);
    app.host().is_slow = true;
    app.press("v Right Right")
        .shows("Black ahead")
        .shows("White ahead")
        .click_on("?·")
        .shows("Move 7 of 10");
}

#[test]
fn a_retry_hides_the_answer_and_the_result_stands() {
    let mut app = TestApp::after_playing(Setup::default(), LOST);
    app.press("v Enter").shows("Find a better move than b1").hides("◆");
    assert_eq!(app.press("2").shows("Not b1. O can now win in two").moves(), "b3 c3 a1 b2");
    for (digit, name) in [("3", "c1"), ("4", "a2"), ("6", "c2"), ("7", "a3")] {
        app.press(digit).shows(&format!("Right, {name}!")).shows("Computer plays");
        app.press("u");
    }
    app.shows("Won 0  Drawn 0  Lost 1");
    let finished = app.store().list().games.pop().unwrap();
    assert_eq!(finished.record.game().moves().len(), 8);
}

#[test]
fn a_block_is_right_in_a_retry_even_where_the_game_is_lost() {
    let mut app = TestApp::after_playing(Setup::default(), UNBLOCKED);
    app.press("v Enter 3").shows("Not c1. O can now win with a2");
    app.press("4").shows("Right, a2! It blocks O's line. O can still force a win");
}

#[test]
fn a_stored_game_is_reviewed_from_the_history() {
    let mut app = TestApp::after_playing(Setup::default(), LOST).restarted(Request::OpenMenu);
    app.choose("History")
        .press("Right Enter")
        .shows("b1 let O fork")
        .press("Esc Enter")
        .shows("1/1");
}
