//! Playing sliding, vanishing and ultimate on the screen.

use ratatui::layout::Position;

use super::scenes::{REPEATING, ULTIMATE, VANISHING, playing, two_people_at};
use super::test_app::{TestApp, input};
use crate::controller::Request;
use crate::engine::Level;
use crate::game::GameKind::{self, Sliding, Ultimate, Vanishing};
use crate::game::Variant;
use crate::play::{Opponent, Setup};
use crate::testing::cell;
use crate::tui::keys::{Action, Input};

fn click(app: &mut TestApp, name: &str) {
    let area = app.clicks().area_of(Action::Place(cell(name))).unwrap();
    app.send(input(Input::Click(Position::new(area.x + 1, area.y))));
}

#[test]
fn the_menu_describes_each_game_and_remembers_the_classic_board() {
    let mut app = TestApp::at_menu();
    app.choose("Game").choose("Board").shows("4×4").select("Game").press("Left");
    app.shows("Three pieces each")
        .hides("Board")
        .press("?")
        .shows("except on your own starting")
        .press("Esc");
    let mut again = app.restarted(Request::OpenMenu);
    again.shows("Sliding").press("Enter");
    assert_eq!(again.game().unwrap().variant(), Variant::Sliding);
    again.press("Esc").choose("Main menu").select("Game").press("Right").shows("4×4");
}

#[test]
fn a_piece_slides_by_keys_digits_clicks_or_typing() {
    for script in
        ["Enter Up Enter", "8 5", "7 8 5", ":b3-b2 Enter", "Enter Left Up Enter Right Enter"]
    {
        assert_eq!(playing(Sliding, "").press(script).moves(), "b3-b2", "{script}");
    }
    let mut app = playing(Sliding, "");
    click(&mut app, "a3");
    app.shows("can slide to a2, b2").shows("{4}").shows("{5}").hides("{6}");
    click(&mut app, "a2");
    assert_eq!(app.moves(), "a3-a2");
}

#[test]
fn a_piece_can_be_put_back_and_the_opponents_cannot_be_picked_up() {
    for putting_back in ["Esc", "Enter"] {
        playing(Sliding, "")
            .press("Enter")
            .shows("put back")
            .press(putting_back)
            .shows("Pick up a piece")
            .hides("Main menu");
    }
    let mut app = playing(Sliding, "");
    app.press("1").shows("is your opponent's").press("4").shows("no piece on a2");
    assert_eq!(app.moves(), "");
}

#[test]
fn after_a_hint_two_presses_of_enter_make_its_slide() {
    assert_eq!(playing(Sliding, "").press("t Enter Enter").game().unwrap().moves().len(), 1);
}

#[test]
fn a_repetition_is_warned_of_and_then_explained() {
    playing(Sliding, REPEATING)
        .shows("c2-c1 would draw")
        .press("6")
        .shows("c2-c1 would draw")
        .press("3")
        .shows("Draw!")
        .shows("stood three times");
}

#[test]
fn the_oldest_mark_fades_and_then_goes() {
    let mut app = playing(Vanishing, VANISHING);
    app.shows("░").shows("The X on a1 vanishes").press("1").shows("only vanishes after").press("4");
    assert_eq!(app.game().unwrap().mark_at(cell("a1")), None);
    app.resize(30, 8).shows("o").press("u").shows("x");
    playing(Vanishing, "a1 b2 c3 b1").hides("░");
}

#[test]
fn the_cursor_and_the_digits_stay_in_the_board_in_play() {
    let mut app = playing(Ultimate, ULTIMATE);
    assert_eq!(app.cursor(), cell("e8"));
    app.shows("e8 gives X a free")
        .hides("╔")
        .press("Left Left Left Up Up Up")
        .shows("d7 sends X to the top")
        .shows("╔");
    click(&mut app, "a9");
    assert_eq!(app.shows("must play in the bottom middle").cursor(), cell("d7"));
    assert!(app.press("6").moves().ends_with("h3 f8"));
    assert_eq!(app.cursor(), cell("h5"));
}

#[test]
fn with_a_free_choice_the_digits_follow_the_cursor() {
    assert_eq!(playing(Ultimate, "").press("Left Left 1").moves(), "a4");
}

#[test]
fn each_game_can_be_reviewed_retried_and_resumed() {
    let mut app = playing(Sliding, "a3-b2 c1-c2");
    app.press("v")
        .shows("Mistake")
        .shows("After a3-b2, O can force")
        .press("Enter :c3-b2 Enter")
        .shows("After c3-b2, O can force a win. Try again");
    assert_eq!(app.press("8 5").shows("Right, b3-b2!").moves(), "b3-b2");

    for (kind, moves) in [(Sliding, REPEATING), (Vanishing, VANISHING), (Ultimate, ULTIMATE)] {
        assert_eq!(playing(kind, moves).restarted(Request::Continue).moves(), moves);
    }
}

#[test]
fn in_ultimate_quick_keys_play_the_same_game_as_slow_ones() {
    let setup =
        Setup { opponent: Opponent::Computer(Level::Best), ..two_people_at(GameKind::Ultimate) };
    for keys in ["1 5 9", "Enter Up Enter Left Down Enter", "1 5 # 9 :z9 Enter"] {
        let slow = TestApp::playing(setup, "").press(keys).moves();
        let mut app = TestApp::playing(setup, "");
        app.host().is_slow = true;
        app.press(keys);
        while let Some((id, job)) = app.host().held.pop() {
            app.answer(id, &job);
        }
        assert_eq!((app.moves(), slow.split(' ').count()), (slow.clone(), 6), "{keys}");
    }
}
