//! The pause before the computer's move, and keys that come while something moves.

use super::scenes::{against, two_people};
use super::test_app::TestApp;
use crate::controller::Request;
use crate::engine::Level;
use crate::game::Rules;
use crate::play::Setup;
use crate::testing::rules;

fn count(app: &TestApp) -> usize {
    app.game().unwrap().moves().len()
}

fn answer_latest_job(app: &mut TestApp) {
    let (id, job) = app.host().held.pop().unwrap();
    app.answer(id, &job);
}

/// X wins with the cursor's cell.
fn about_to_win() -> TestApp {
    TestApp::playing(two_people(Rules::CLASSIC), "a1 a2 c3 b1").timed()
}

#[test]
fn the_computer_moves_a_moment_after_the_player_and_then_all_is_silent() {
    let mut app = TestApp::playing(Setup::default(), "").timed();
    assert_eq!(app.next_tick(), None);
    assert_eq!(count(app.press("5")), 1);
    assert_eq!(count(app.wait(329)), 1);
    assert_eq!(count(app.wait(1)), 2);
    assert_eq!(app.wait(300).next_tick(), None);
}

#[test]
fn thinking_counts_towards_the_pause() {
    for (thinking, left) in [(200, 130), (500, 0)] {
        let mut app = TestApp::playing(Setup::default(), "").timed();
        app.host().is_slow = true;
        answer_latest_job(app.press("5").wait(thinking));
        assert_eq!(count(&app), if left == 0 { 2 } else { 1 });
        assert_eq!(count(app.wait(left)), 2);
    }
}

#[test]
fn the_same_keys_play_the_same_game_at_any_speed() {
    for keys in
        ["1 2 3 4 5 6 7 8 9", "5 u 1 Right Enter n 9 8", "Enter Left Enter Up Enter t Enter"]
    {
        let mut hasty = TestApp::playing(Setup::default(), "").timed();
        let mut patient = TestApp::playing(Setup::default(), "");
        assert_eq!(hasty.press(keys).wait(2_000).screen(), patient.press(keys).screen(), "{keys}");
    }
}

#[test]
fn moves_typed_while_the_computer_thinks_are_played_in_turn() {
    let mut app = TestApp::playing(against(Level::Easy, rules(15, 15, 5)), "");
    app.host().is_slow = true;
    app.press(":h8 Enter :a1 Enter :o15 Enter");
    for _ in 0..3 {
        answer_latest_job(&mut app);
    }
    let moves = app.moves();
    assert_eq!(moves.split(' ').step_by(2).collect::<Vec<_>>(), ["h8", "a1", "o15"]);
    assert_eq!(count(&app), 6);
}

#[test]
fn a_move_typed_ahead_that_is_no_longer_legal_is_refused_with_those_that_built_on_it() {
    // The computer has to block at c1.
    let mut app = TestApp::playing(against(Level::Best, Rules::CLASSIC), "a1 b2");
    app.host().is_slow = true;
    answer_latest_job(app.press("2 3 9"));
    assert_eq!(app.shows("c1 is taken").moves(), "a1 b2 b1 c1");
}

#[test]
fn a_held_enter_stops_at_the_result() {
    for first_repeat in [200, 400, 660] {
        let mut app = about_to_win();
        app.press("Enter").wait(first_repeat);
        for _ in 0..100 {
            app.press("Enter").wait(33);
        }
        assert_eq!(count(app.wait(1_000).shows("X wins")), 5);
        assert_eq!(count(app.press("Enter")), 0);
    }
}

#[test]
fn an_enter_that_is_pressed_during_the_stroke_starts_the_next_game() {
    assert_eq!(count(about_to_win().press("Enter").wait(300).press("Enter").wait(130)), 0);
    assert_eq!(about_to_win().press("Enter").wait(300).press("Enter 1").moves(), "a1");
}

#[test]
fn the_saved_choice_of_no_motion_also_ends_the_pause() {
    let mut app = TestApp::at_menu();
    app.choose("Settings").select("Motion").press("Right");
    let mut app = app.restarted(Request::NewGame).timed();
    assert_eq!((count(app.press("5")), app.next_tick()), (2, None));
}
