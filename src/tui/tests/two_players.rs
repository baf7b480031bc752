//! Names, resigning, the clock, swap2 and a game by message, on the full screen.

use super::scenes::{against, against_random, at_menu_for_two, in_swap2, two_people, with_clock};
use super::test_app::{TestApp, input};
use crate::controller::Request;
use crate::engine::Level;
use crate::game::Rules;
use crate::play::{Setup, TimeControl};
use crate::tui::keys::{Input, Key};

#[test]
fn names_are_typed_once_and_the_tally_follows_them_as_they_take_turns() {
    let mut app = at_menu_for_two();
    app.choose("Your name").press("Ann Space Qx Backspace Enter");
    app.choose("Friend's name").paste("小明\n").press("Enter Enter ? Esc").shows("小明");

    let mut app = app.restarted(Request::OpenMenu);
    app.choose("Play").shows("Ann Q to move (X).");
    app.press("1 4 2 5 3").shows("Ann Q wins!").press("Enter").shows("小明 to move (X).");
    app.press("1 4 2 5 9 6").shows("Ann Q wins!").shows("Ann Q: 2").shows("小明: 0");
}

#[test]
fn resigning_asks_first() {
    let mut app = against_random("");
    app.press("5 Esc")
        .choose("Resign")
        .shows("Resign this game?")
        .press("Enter")
        .shows("Your move");
    app.press("Esc").choose("Resign").press("Down Esc").shows("Your move");
    app.press("Esc")
        .choose("Resign")
        .press("1 Down Enter")
        .shows("Computer wins! X resigned.")
        .shows("Lost 1");
    assert_eq!(app.game().unwrap().moves().len(), 2);
    app.press("v").shows("Review");
}

#[test]
fn a_draw_needs_the_other_side_to_agree() {
    let mut app = TestApp::starting(two_people(Rules::CLASSIC));
    app.press("5 Esc")
        .choose("Offer a draw")
        .shows("O offers a draw.")
        .press("Esc")
        .shows("declined");
    app.press("Esc")
        .choose("Offer a draw")
        .click_on("Accept the draw")
        .shows("Draw!")
        .shows("Drawn: 1");

    let mut app = TestApp::starting(against(Level::Best, Rules::CLASSIC));
    app.press("5 Esc").choose("Offer a draw").choose("Offer a draw").shows("declined");
}

#[test]
fn a_clock_runs_down_in_view_and_an_enter_that_comes_too_late_does_not_hide_the_result() {
    let mut app = with_clock("0.2+0").timed();
    app.wait(5_000).shows("0:12").press("5 1").wait(1_000).shows("0:11");
    app.resize(30, 12).shows("X 0:11, O 0:12").resize(80, 24).press("?").wait(11_000);
    app.shows("O wins! X ran out of time.").press("Enter").wait(2_000).shows("O wins!");
    assert_eq!(app.next_tick(), None);
    app.press("Enter").shows("X to move");
}

#[test]
fn a_clock_stands_still_at_the_menu_and_in_the_shells_background() {
    let mut app = with_clock("1+0").timed();
    app.press("5 1").wait(1_500).send(input(Input::Key(Key::Ctrl('z'))));
    let saved = app.store().list().games.remove(0).record;
    assert_eq!(saved.clock.unwrap().left[0].as_millis(), 58_500);
    app.wait(100_000).host().is_in_background = false;
    app.redraw().press("Esc").choose("Main menu").wait(100_000);
    assert_eq!(app.next_tick(), None);
    app.choose("Continue").shows("0:59");
}

#[test]
fn the_computer_is_not_charged_for_the_pause_before_its_move() {
    let clock = TimeControl::read("1+0");
    let mut app = TestApp::starting(Setup { clock, ..against(Level::Best, Rules::CLASSIC) });
    app.press("5 t Enter t Enter");
    let record = app.controller().game().unwrap().round.record();
    assert_eq!((record.game().moves().len(), record.clock.unwrap().left[1].as_secs()), (6, 60));
}

#[test]
fn swap2_is_walked_through_and_resumes_at_its_step() {
    let mut app = in_swap2("");
    app.shows("Place stone 1 of 3, for Black").press("t").shows("has to wait");
    app.press("Enter Up Enter Right Enter").shows("Player 2: Choose a colour");
    let mut app = app.restarted(Request::Continue);
    app.choose("Place two more")
        .shows("Place stone 4 of 5, for White")
        .press(":a1 Enter :b2 Enter");
    app.hides("Place two more")
        .resize(40, 20)
        .shows("‹ Take Black ›")
        .press("Right Enter")
        .resize(80, 24);
    app.shows("Player 2 plays Black, and Player 1 plays White.").shows("White to move");
}

#[test]
fn a_first_line_cannot_be_copied_until_it_is_the_friends_turn() {
    let mut app = in_swap2("");
    app.request(Request::NewGameByMessage);
    assert_eq!(app.press("Enter Up Enter c").host().clipboard, "");
    assert!(
        app.press("Up Enter c").host().clipboard.ends_with("[Swap2 \"three-stones\"] h8 h9 h10")
    );
}

#[test]
fn a_game_by_message_goes_there_and_back_across_restarts() {
    let (mut ann, mut bo) = (at_menu_for_two(), TestApp::at_menu());
    ann.choose("Play by message").press("5").shows("Press c").press("c");
    let line = ann.host().clipboard.clone();
    assert!(
        line.starts_with("[Game \"classic\"] [Board \"3x3\"] [Match ") && line.ends_with("] b2")
    );
    bo.paste(&line).shows("A game by message").press("1 c");
    let mut ann = ann.restarted(Request::OpenMenu);
    ann.paste(&bo.host().clipboard).shows("The message adds a1.").shows("X to move");
    assert_eq!([ann, bo].map(|app| app.store().list().games.len()), [1, 1]);
}

#[test]
fn a_game_that_two_copies_finish_counts_once() {
    let mut first = TestApp::starting(two_people(Rules::CLASSIC));
    let mut second = first.press("1 4").restarted(Request::Continue);
    second.press("2 5 3").hides("Practice");
    first.press("2").shows("Practice, not scored").press("5 3");
    let listing = first.store().list();
    let wins: Vec<usize> = listing.scores().rows().map(|(.., tally)| tally.wins).collect();
    assert_eq!((listing.games.len(), wins), (2, vec![1]));
}
