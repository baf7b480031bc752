//! When the event loop draws, and what it does with a burst of input.

use super::scenes::two_people;
use super::test_app::{TestApp, input};
use crate::game::Rules;
use crate::play::Setup;
use crate::testing::cell;
use crate::tui::host::Message;
use crate::tui::keys::{Action, Input, Key};
use crate::tui::terminal::TerminalEvent;

fn frames_drawn(app: &mut TestApp) -> usize {
    app.event_loop.terminal.get_frame().count()
}

fn key(c: char) -> Message {
    input(Input::Key(Key::Char(c)))
}

#[test]
fn nothing_is_drawn_while_nothing_changes() {
    let mut app = TestApp::at_menu();
    assert_eq!(frames_drawn(app.wait(60_000)), 1);
    let after_a_move = frames_drawn(app.press("Enter 5"));
    assert_eq!(frames_drawn(app.wait(60_000)), after_a_move);
}

#[test]
fn a_burst_of_keys_is_one_frame() {
    let mut app = TestApp::playing(two_people(Rules::CLASSIC), "");
    let before = frames_drawn(&mut app);
    app.send_together("1425".chars().map(key).collect());
    assert_eq!(frames_drawn(app.shows("(b2)")), before + 1);
}

#[test]
fn a_click_in_a_burst_lands_on_the_screen_that_the_keys_before_it_opened() {
    let game = TestApp::playing(Setup::default(), "");
    let corner = game.clicks().area_of(Action::Place(cell("a1"))).unwrap().as_position();
    let mut app = TestApp::at_menu();
    app.send_together(vec![key('n'), input(Input::Click(corner))]);
    assert!(app.moves().starts_with("a1 "));
}

#[test]
fn a_suspended_game_is_saved_and_is_not_drawn_until_it_has_the_terminal_again() {
    let mut app = TestApp::playing(two_people(Rules::CLASSIC), "");
    let before = frames_drawn(&mut app);
    app.send_together(vec![key('5'), input(Input::Key(Key::Ctrl('z')))]);
    assert_eq!((frames_drawn(&mut app), app.store().list().games.len()), (before, 1));
    app.host().is_in_background = false;
    app.send(Message::Terminal(TerminalEvent::Continued));
    app.shows("(b2)");
}

#[test]
fn a_move_that_comes_with_the_end_of_the_program_is_saved() {
    let mut app = TestApp::playing(two_people(Rules::CLASSIC), "");
    app.host().messages = vec![key('5'), Message::Terminal(TerminalEvent::Ended)];
    app.event_loop.run().unwrap();
    assert_eq!(app.store().list().games.len(), 1);
}

#[test]
fn a_size_that_no_display_has_is_not_believed() {
    let mut app = TestApp::at_menu();
    let window = app.resize(u16::MAX, 2).event_loop.app.window();
    assert!(window.width <= 1_000 && window.height == 2);
}
