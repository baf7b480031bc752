//! A friend whose program breaks the protocol.

use serde_json::{Value, json};

use super::pair::Pair;
use super::with_clock;
use crate::controller::Request;
use crate::link::{Cause, LinkEvent, LinkMessage, LinkState, MessageFault};
use crate::play::LinkRole::{self, Guest, Host};

/// The game of the pair as a message, but for these keys.
fn game_with(pair: &Pair, changes: Value) -> Value {
    let mut message = json!({
        "version": 1, "type": "game", "seed": pair.record(Host).seed, "game": "classic",
        "board": [3, 3], "connect": 3, "rule": "freestyle", "dealt": "", "swap2": false,
        "clock": "1+0", "starter": "host", "acts": "a1 a2 b1", "milliseconds": [60_000, 60_000],
    });
    message.as_object_mut().unwrap().extend(changes.as_object().unwrap().clone());
    message
}

fn tell(pair: &mut Pair, role: LinkRole, changes: Value) {
    let bytes = game_with(pair, changes).to_string().into_bytes();
    pair.hear(role, LinkEvent::Received(LinkMessage::read(&bytes)));
}

#[test]
fn a_bad_message_ends_the_link_with_its_cause_and_keeps_the_game() {
    for (to, changes, fault) in [
        (Host, json!({"acts": "a1 a2 b1 a1"}), MessageFault::IllegalMove),
        (Host, json!({"acts": "a1 a2 b1 d4"}), MessageFault::IllegalMove),
        (Host, json!({"acts": "a1 a2 b1 pass"}), MessageFault::IllegalMove),
        (Host, json!({"acts": "a1 a2 b1 black"}), MessageFault::IllegalMove),
        (Host, json!({"acts": "a1 a2 b1 draw"}), MessageFault::NotAgreed),
        (Host, json!({"acts": "a1 a2 b1 host-resigns"}), MessageFault::NotAgreed),
        (Host, json!({"acts": "a1 a2 b1 guest-takes-back"}), MessageFault::NotAgreed),
        (Host, json!({"acts": "a1 c3 b1"}), MessageFault::OtherGame),
        (Host, json!({"clock": "9+0"}), MessageFault::OtherGame),
        (Host, json!({"milliseconds": [60_000, 60_001]}), MessageFault::GainedTime),
        (Host, json!({"version": 2}), MessageFault::OtherVersion),
        (Host, json!({"board": [3, 300]}), MessageFault::Unreadable),
        (Host, json!({"type": "hello", "name": "n".repeat(25)}), MessageFault::Unreadable),
        (Guest, json!({"acts": "a1 a2 b1 c3"}), MessageFault::OutOfTurn),
        (Guest, json!({"acts": "a1 a2 b1 time"}), MessageFault::OutOfTurn),
        (Guest, json!({"seed": 7, "acts": ""}), MessageFault::OtherGame),
    ] {
        let mut pair = with_clock("1+0");
        let before = pair.play("a1 a2 b1").history(to);
        tell(&mut pair, to, changes.clone());
        pair.deliver_all();
        let cause =
            |role| if role == to { Cause::FriendsFault(fault) } else { Cause::OwnFault(fault) };
        let states = [LinkState::Waiting(Some(cause(Host))), LinkState::Closed(cause(Guest))];
        assert_eq!([Host, Guest].map(|role| pair.state(role)), states, "{changes}");
        assert_eq!(pair.history(to), before, "{changes}");
        assert_eq!(
            pair.request(Guest, Request::Continue).mend().play("c3").moves(),
            ["a1 a2 b1 c3"; 2]
        );
    }
}

#[test]
fn a_friend_can_neither_set_the_players_clock_nor_move_twice() {
    let mut pair = with_clock("1+0");
    pair.play("a1 a2 b1");
    tell(&mut pair, Host, json!({"acts": "a1 a2 b1 b2", "milliseconds": [1, 50_000]}));
    assert_eq!(pair.record(Host).clock.unwrap().left.map(|left| left.as_secs()), [60, 50]);
    tell(&mut pair, Host, json!({"acts": "a1 a2 b1 b2 c3 c2", "milliseconds": [1, 50_000]}));
    assert_eq!(
        pair.state(Host),
        LinkState::Waiting(Some(Cause::FriendsFault(MessageFault::OutOfTurn)))
    );
    assert_eq!(pair.moves()[0], "a1 a2 b1 b2");
}

#[test]
fn a_rematch_has_to_be_the_same_game_with_the_sides_changed() {
    for changes in [json!({"starter": "host"}), json!({"clock": "0.01+0"}), json!({"acts": "b2"})] {
        let mut pair = with_clock("1+0");
        pair.play("a1 a2 b1 b2 c1").request(Guest, Request::NewGame);
        let mut rematch = json!({"seed": 7, "acts": "", "starter": "guest"});
        rematch.as_object_mut().unwrap().extend(changes.as_object().unwrap().clone());
        tell(&mut pair, Guest, rematch);
        assert!(
            matches!(pair.state(Guest), LinkState::Closed(Cause::FriendsFault(_))),
            "{changes}"
        );
        assert_eq!(pair.history(Guest).len(), 1);
    }
}
