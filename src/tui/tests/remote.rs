//! A friend on another machine, on the full screen.

use super::scenes::at_menu_for_two;
use super::test_app::TestApp;
use crate::controller::Request;
use crate::link::{Cause, LinkCommand, LinkEvent, LinkMessage};
use crate::play::{Choice, Endpoint, Name, TimeControl};
use crate::testing::{invitation, listening};
use crate::tui::host::Message;

pub(super) fn hearing(mut app: TestApp, event: LinkEvent) -> TestApp {
    app.hear(event);
    app
}

pub(super) fn hosting() -> TestApp {
    let mut host = at_menu_for_two();
    host.request(Request::Choose(Choice::OwnName(Name::new("Ann").unwrap())));
    host.request(Request::Choose(Choice::Clock(TimeControl::read("5+3"))));
    host.choose("Host a game");
    hearing(host, listening())
}

pub(super) fn joining() -> TestApp {
    let mut guest = TestApp::at_menu();
    guest.paste(&invitation().as_command());
    guest
}

/// The host and the guest, after each has pressed these keys in turn.
pub(super) fn playing_remotely(scripts: &[&str]) -> [TestApp; 2] {
    let mut both = [hosting(), joining()].map(|app| hearing(app, LinkEvent::Connected));
    take_turns(&mut both, scripts);
    both
}

fn take_turns(both: &mut [TestApp; 2], scripts: &[&str]) {
    exchange(both);
    for (side, script) in [0, 1].into_iter().cycle().zip(scripts) {
        both[side].press(script);
        exchange(both);
    }
}

fn exchange(both: &mut [TestApp; 2]) {
    while let Some(side) = (0..2).find(|&side| !both[side].event_loop.host.link_commands.is_empty())
    {
        if let LinkCommand::Send(message) = both[side].host().link_commands.remove(0) {
            both[1 - side].hear(LinkEvent::Received(Ok(message)));
        }
    }
}

impl TestApp {
    fn hear(&mut self, event: LinkEvent) -> &mut Self {
        self.host().link_events.push_back(event);
        self.send(Message::LinkReady);
        self
    }
}

#[test]
fn nothing_is_opened_until_the_player_hosts_and_esc_closes_it() {
    let mut app = at_menu_for_two();
    assert_eq!(app.host().link_commands, []);
    app.choose("Host a game").hear(listening()).press("c").shows("Copied.");
    assert_eq!(app.host().clipboard, invitation().as_command());
    assert!(app.press("Down Enter").host().clipboard.contains("127.0.0.1"));
    assert_eq!(app.event_loop.app.lines_on_exit(), [""; 0]);
    app.paste(&invitation().as_command())
        .shows("your own invitation")
        .press("Esc")
        .shows("► Host a game");
    assert_eq!(app.host().link_commands, [LinkCommand::HostAnew(None), LinkCommand::Close]);
    assert!(app.store().list().games.is_empty());
}

#[test]
fn an_invitation_can_be_typed_as_it_is_read_out_and_a_failure_points_to_the_game_by_message() {
    let (mut app, code) = (at_menu_for_two(), invitation().code.spelt_out().to_uppercase());
    app.choose("Join a game").press(&invitation().address).press("/Q Enter").shows("cut short");
    app.press("Backspace").hides("cut short").press(&code.replace('-', " Space ")).press("Enter");
    app.shows("Calling 192.0.2.7:13335").hear(LinkEvent::Down(Cause::Refused));
    app.shows("Nobody is hosting").shows("by message").press("Enter").shows("Calling");
    app.press("Esc").shows("> 192.0.2.7:13335/");
    let call = LinkCommand::Open(Endpoint::Guest(invitation()));
    assert_eq!(
        app.host().link_commands,
        [call.clone(), LinkCommand::Close, call, LinkCommand::Close]
    );
}

#[test]
fn a_takeback_a_draw_and_a_rematch_are_each_asked_for_and_answered() {
    let mut both = playing_remotely(&["5"]);
    both[0]
        .shows("Waiting for Friend")
        .press("1")
        .shows("your friend's turn")
        .press("t")
        .shows("coach is off");
    both[1].shows("Ann plays b2. Your move (O).");
    take_turns(&mut both, &["u", "Esc"]);
    both[0].shows("The takeback was declined.");
    take_turns(&mut both, &["", "1 u", "Down Enter"]);
    both[1].shows("The move was taken back. Your move (O).").press("Esc").choose("Offer a draw");
    take_turns(&mut both, &["Down Enter", "Enter"]);
    both[1].shows("Draw!").shows("You have offered a rematch.");
    take_turns(&mut both, &["Enter", "9"]);
    both[0].shows("Friend plays c3. Your move (O).").shows("Drawn: 1");
}

#[test]
fn keys_that_were_meant_for_a_move_do_not_answer_a_question_that_has_just_come() {
    let mut both = playing_remotely(&["5"]).map(TestApp::timed);
    take_turns(&mut both, &["u", "Down Enter"]);
    assert_eq!(both[1].wait(2_000).shows("asks to take back").moves(), "b2");
}

#[test]
fn a_move_is_on_the_disk_before_it_is_sent() {
    let [mut host, _] = playing_remotely(&[]);
    let store = host.store();
    host.host().before_link_command = Box::new(move || {
        assert_eq!(store.list().games[0].record.game().moves().len(), 1);
    });
    assert_eq!(host.press("5").host().link_commands.len(), 1);
}

#[test]
fn a_friend_without_a_name_is_no_player_2_and_one_with_a_name_cannot_write_to_the_terminal() {
    let [_, mut guest] = playing_remotely(&[]);
    guest.shows("You").hides("Player");
    let mut host = hearing(hosting(), LinkEvent::Connected);
    host.hear(LinkEvent::Received(Ok(LinkMessage::Hello(Name::new("\x1b[2J").unwrap()))));
    host.shows("\\u{1b}[2J");
}
