//! The analysis board, and the lines of a review.

use super::scenes::{LOST, two_people, with_history};
use super::test_app::{TestApp, input};
use crate::controller::{AnalysisStart, Request};
use crate::engine::Level;
use crate::game::notation::write_list;
use crate::game::{Rules, Variant};
use crate::play::{Opponent, Setup};
use crate::tui::keys::{Direction, Input, Key};

fn analysed(app: &TestApp) -> String {
    write_list(app.controller().analysis_board().unwrap().game().moves())
}

#[test]
fn both_sides_move_and_the_game_is_untouched_but_assisted() {
    let mut app = TestApp::playing(two_people(Rules::CLASSIC), "");
    app.press("1 2 a").shows("wins within 3").press("5 9 :a2 Enter 7 6").shows("X wins");
    assert_eq!(analysed(&app), "a1 b1 b2 c3 a2 a3 c2");
    assert_eq!(app.press("Esc").shows("Player 1: 0").moves(), "a1 b1");
    let games = app.store().list().games;
    assert!(
        games.len() == 1 && games[0].record.assisted && games[0].record.game().moves().len() == 2
    );
}

#[test]
fn a_branch_can_be_left_for_the_game_again() {
    let mut app = TestApp::playing(Setup::default(), LOST);
    app.press("a u u u u 4 6").shows("leaves the game at move 5");
    assert_eq!(analysed(app.press("u r")), "b3 c3 a1 b2 a2 c2");
    assert_eq!(analysed(app.press("u u r r r r r").shows("Nothing to redo")), LOST);
}

#[test]
fn it_opens_from_a_review_a_line_of_it_and_history() {
    let mut app = TestApp::after_playing(Setup::default(), LOST);
    assert_eq!(analysed(app.press("v a")), "b3 c3 a1 b2 b1");
    assert_eq!(analysed(app.press("Esc p a")), "b3 c3 a1 b2 b1 c1");
    let mut app = with_history();
    assert_eq!(analysed(app.choose("History").press("Down a")), "a1 a2 b1 b2 c3 c2");
    app.press("Esc").shows("2/3").press("Up a");
    assert!(app.store().list().games[0].record.assisted);
}

#[test]
fn a_paste_goes_to_the_board_and_play_goes_on_as_practice() {
    let mut app = TestApp::at_menu()
        .restarted(Request::Analyze(AnalysisStart::new(Variant::DEFAULT.start().into())));
    assert_eq!(analysed(app.paste("b2").paste("a1 c3")), "b2 a1 c3");
    assert_eq!(analysed(app.paste("h8 i9 j7")), "h8 i9 j7");
    app.press("g").choose("Computer (easy)").shows("Practice").shows("►  ●  White");
    assert_eq!(app.press(":a1 Enter").game().unwrap().moves().len(), 5);
}

#[test]
fn play_goes_on_only_against_the_levels_that_the_game_has() {
    let opponent = Opponent::Computer(Level::Master);
    let mut app = TestApp::playing(Setup { opponent, ..Setup::default() }, "");
    app.press("a g").hides("expert").hides("master").shows("► Computer (best)");
    TestApp::playing(two_people(Rules::GOMOKU), "").press("a g").shows("master");
}

#[test]
fn keys_answer_while_it_thinks_and_a_late_answer_is_dropped() {
    let mut app = TestApp::playing(two_people(Rules::GOMOKU), "h8");
    app.host().is_slow = true;
    let (id, job) = app.press("a").shows("Thinking").host().held.remove(0);
    app.press("Up Enter").answer(id, &job);
    assert_eq!(analysed(app.hides("%")), "h8 h9");
}

#[test]
fn leaving_a_board_that_the_program_started_on_opens_the_menu() {
    let mut app = TestApp::at_menu()
        .restarted(Request::Analyze(AnalysisStart::new(Variant::DEFAULT.start().into())));
    app.press("Esc").shows("► Play").press("Enter Enter").shows("Computer plays");
}

#[test]
fn the_wheel_gives_up_a_typed_move_and_steps_back() {
    let mut app = TestApp::playing(two_people(Rules::CLASSIC), "b2 a1");
    app.press("a :c3").shows("Type a cell").send(input(Input::Key(Key::Wheel(Direction::Up))));
    assert_eq!(analysed(app.hides("Type a cell")), "b2");
}
