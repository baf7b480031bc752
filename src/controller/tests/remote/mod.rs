//! Games between two machines, with no socket between them.

mod bad_messages;
mod chaos;
mod pair;

use std::time::Duration;

use super::{analyze, play};
use crate::controller::{Mode, Notice, Request, Update};
use crate::game::{Conclusion, Ending, Mark, Rules, Swap2Choice};
use crate::link::{Cause, LinkState};
use crate::play::LinkRole::{Guest, Host};
use crate::play::{Offer, Opening, Seat, Setup, TimeControl};
use crate::store::as_one_line;
use crate::testing::invitation;
use pair::Pair;

const SECOND: Duration = Duration::from_secs(1);

fn with_clock(control: &str) -> Pair {
    Pair::playing(Setup { clock: TimeControl::read(control), ..Setup::default() })
}

fn conclusions(pair: &Pair) -> [Option<Conclusion>; 2] {
    [Host, Guest].map(|role| pair.record(role).conclusion())
}

fn seconds_left(pair: &Pair) -> [[u64; 2]; 2] {
    [Host, Guest].map(|role| pair.record(role).clock.unwrap().left.map(|left| left.as_secs()))
}

#[test]
fn a_game_counts_once_on_each_side_and_a_rematch_changes_the_sides() {
    let mut pair = with_clock("1+2");
    pair.play("a1 a2 b1 b2 c1").request(Guest, Request::NewGame).deliver_all();
    assert_eq!(pair.game(Host).friends_offer(), Some(Offer::Rematch));
    for role in [Host, Guest] {
        let tally = pair.controller(role).scores().tally_for(pair.record(role));
        assert_eq!((tally.wins, tally.losses), if role == Host { (1, 0) } else { (0, 1) });
        assert_eq!(pair.history(role)[0].link, None, "the code is not kept");
    }
    pair.request(Host, Request::Accept).deliver_all().request(Guest, play("b2")).deliver_all();
    assert_eq!(pair.moves(), ["b2", "b2"]);
    assert_eq!([Host, Guest].map(|role| pair.record(role).players.own), [Mark::O, Mark::X]);
    assert_eq!(seconds_left(&pair), [[60; 2]; 2]);
}

#[test]
fn both_offer_a_draw_at_once() {
    let mut pair = Pair::playing(Setup::default());
    pair.play("b2").request(Host, Request::OfferADraw).request(Guest, Request::OfferADraw);
    assert_eq!(conclusions(pair.deliver_all()), [Some(Conclusion::drawn(Ending::Agreement)); 2]);
}

#[test]
fn an_acceptance_that_crosses_a_move_does_not_end_the_game() {
    let mut pair = Pair::playing(Setup::default());
    pair.request(Host, Request::OfferADraw).deliver_all();
    pair.request(Guest, Request::Accept).request(Host, play("b2")).deliver_all();
    assert_eq!((conclusions(&pair), pair.moves()), ([None; 2], ["b2", "b2"].map(String::from)));
    assert_eq!((pair.game(Host).friends_offer(), pair.game(Guest).own_offer()), (None, None));
}

#[test]
fn a_resignation_that_crosses_a_move_comes_after_it() {
    let mut pair = Pair::playing(Setup::default());
    pair.request(Guest, Request::Resign).request(Host, play("b2")).deliver_all();
    assert_eq!(conclusions(&pair), [Some(Conclusion::won_by(Mark::X, Ending::Resignation)); 2]);
    assert_eq!(pair.moves(), ["b2", "b2"]);

    let mut pair = Pair::playing(Setup::default());
    pair.play("a1 b1 c1 b2 a2 c2 b3 a3").request(Guest, Request::Resign).request(Host, play("c3"));
    assert_eq!(conclusions(pair.deliver_all()), [Some(Conclusion::drawn(Ending::NoMoves)); 2]);
}

#[test]
fn a_move_made_in_time_stands_though_it_arrives_after_the_flag_seems_to_fall() {
    let mut pair = with_clock("0.1+0");
    pair.play("a1 a2").pass_time(Host, 5 * SECOND).request(Host, play("b1"));
    pair.pass_time(Guest, 7 * SECOND);
    assert_eq!((conclusions(&pair), seconds_left(&pair)[1]), ([None; 2], [0, 6]));
    assert_eq!(seconds_left(pair.deliver_all()), [[1, 6]; 2]);

    pair.pass_time(Guest, 6 * SECOND).request(Guest, play("b2")).deliver_all();
    assert_eq!(conclusions(&pair), [Some(Conclusion::won_by(Mark::X, Ending::Time)); 2]);
    assert_eq!(pair.moves(), ["a1 a2 b1"; 2]);
}

#[test]
fn with_the_link_down_the_clocks_stop_and_nobody_moves() {
    let mut pair = with_clock("1+0");
    pair.play("a1 a2").cut().notice_any_cut(Host).notice_any_cut(Guest);
    pair.pass_time(Host, 100 * SECOND).pass_time(Guest, 100 * SECOND).request(Host, play("b1"));
    assert_eq!(pair.take_updates(Host).pop(), Some(Update::Notice(Notice::NoLink)));
    assert_eq!(
        (seconds_left(pair.mend()), pair.moves()),
        ([[60; 2]; 2], ["a1 a2"; 2].map(String::from))
    );
}

#[test]
fn a_takeback_needs_consent_and_is_asked_for_once_in_a_position() {
    let mut pair = Pair::playing(Setup::default());
    pair.play("a1 a2").request(Host, Request::Undo).deliver_all().request(Guest, Request::Decline);
    pair.deliver_all().request(Host, Request::Undo).deliver_all();
    let declined = Update::Notice(Notice::Declined(Offer::Takeback(Host)));
    assert_eq!(pair.take_updates(Host).iter().filter(|&update| *update == declined).count(), 2);
    assert_eq!(
        (pair.game(Guest).friends_offer(), pair.moves()),
        (None, ["a1 a2"; 2].map(String::from))
    );

    pair.play("b1 b2").request(Host, Request::Undo).deliver_all().request(Guest, Request::Accept);
    assert_eq!(pair.deliver_all().request(Host, Request::Redo).moves(), ["a1 a2"; 2]);
    assert!(pair.record(Host).assisted && pair.record(Guest).assisted);
}

#[test]
fn swap2_can_give_the_host_white() {
    let setup = Setup { rules: Rules::GOMOKU, opening: Opening::Swap2, ..Setup::default() };
    let mut pair = Pair::playing(setup);
    pair.play("h8 h9 i8").request(Guest, Request::ChooseInSwap2(Swap2Choice::PlaceTwo));
    pair.deliver_all()
        .play("a1 a2")
        .request(Host, Request::ChooseInSwap2(Swap2Choice::Take(Mark::O)));
    assert_eq!(pair.request(Host, play("j8")).deliver_all().moves(), ["h8 h9 i8 a1 a2 j8"; 2]);
    assert_eq!([Host, Guest].map(|role| pair.record(role).players.own), [Mark::O, Mark::X]);
}

#[test]
fn a_result_that_did_not_arrive_is_sent_after_a_restart() {
    let mut pair = Pair::playing(Setup::default());
    pair.play("a1 a2 b1 b2").cut().request(Host, play("c1")).restart(Host, Request::Continue);
    pair.restart(Guest, Request::Join(invitation())).mend();
    assert_eq!(conclusions(&pair), [Some(Conclusion::won_by(Mark::X, Ending::Line)); 2]);
    for role in [Host, Guest] {
        assert!(matches!(&pair.history(role)[..], [only] if only.is_settled()));
    }
}

#[test]
fn a_result_that_is_never_confirmed_can_be_given_up_and_counts_once() {
    let mut pair = Pair::playing(Setup::default());
    pair.play("a1 a2 b1 b2").cut().request(Host, play("c1")).request(Host, Request::OpenMenu);
    assert!(pair.controller(Host).resumable().is_some());
    pair.request(Host, Request::Continue).request(Host, Request::OpenMenu);
    assert_eq!(pair.controller(Host).resumable(), None);
    let games = pair.history(Host);
    assert_eq!((games.len(), pair.controller(Host).scores().tally_for(&games[0]).wins), (1, 1));
}

#[test]
fn a_guest_on_another_machine_gets_the_game_so_far_but_no_score() {
    let mut pair = with_clock("1+0");
    pair.play("a1 a2 b1").pass_time(Guest, 10 * SECOND).deliver_all();
    pair.lose_saves(Guest).restart(Guest, Request::Join(invitation())).mend().play("b2");
    assert!(pair.record(Guest).practice && !pair.record(Host).practice);
    assert_eq!(
        (pair.moves(), seconds_left(&pair)),
        (["a1 a2 b1 b2"; 2].map(String::from), [[60, 50]; 2])
    );
}

#[test]
fn the_coach_is_off_until_the_result_and_a_paste_is_one_move() {
    let mut pair = Pair::playing(Setup::default());
    pair.play("a1 a2").take_updates(Host);
    let analysis = analyze(pair.controller(Host));
    for request in [Request::Hint, Request::ToggleEvaluation, Request::Review, analysis] {
        assert_eq!(
            pair.request(Host, request).take_updates(Host),
            [Update::Notice(Notice::CoachIsOff)]
        );
    }
    for text in ["b1 b2 c1", "[Board \"15x15\"] h8", &invitation().as_command(), "B1"] {
        pair.request(Host, Request::Paste(text.into())).deliver_all();
    }
    pair.request(Guest, Request::Paste(invitation().as_command()));
    assert_eq!(pair.take_updates(Guest).pop(), Some(Update::Notice(Notice::LeaveFirst)));
    assert_eq!(pair.moves(), ["a1 a2 b1"; 2]);

    pair.request(Guest, Request::OpenMenu).request(Guest, Request::ListGames);
    let stored = pair.controller(Guest).listing().games[0].clone();
    assert!(
        pair.request(Guest, Request::ReviewStored(stored)).controller(Guest).review().is_none()
    );
    pair.request(Guest, Request::Continue).mend().play("b2 c1").request(Guest, Request::Review);
    assert!(pair.controller(Guest).review().is_some() && !pair.record(Guest).assisted);
}

#[test]
fn leaving_closes_the_link_and_the_other_side_waits_only_for_a_game_that_is_unfinished() {
    let mut pair = Pair::playing(Setup::default());
    pair.play("a1 a2 b1 b2").request(Host, Request::OpenMenu).deliver_all();
    assert!(!pair.is_open(Host) && pair.is_open(Guest));
    assert_eq!(pair.state(Guest), LinkState::Waiting(Some(Cause::Left)));

    pair.request(Host, Request::Continue).mend().play("c1").request(Host, Request::OpenMenu);
    assert_eq!(pair.deliver_all().state(Guest), LinkState::Closed(Cause::Left));
    assert!(!pair.is_open(Guest));
}

#[test]
fn a_game_whose_link_is_gone_for_good_goes_on_by_message() {
    let mut pair = with_clock("1+0");
    pair.play("a1 a2").cut().request(Host, play("b1")).notice_any_cut(Host).notice_any_cut(Guest);
    let own_line = as_one_line(pair.record(Host));
    assert!(pair.request(Host, Request::Paste(own_line)).history(Host)[0].link.is_some());
    for (from, reply) in [(Host, "b2"), (Guest, "c1")] {
        let line = as_one_line(&pair.history(from)[0]);
        pair.request(from.other(), Request::Paste(line)).request(from.other(), play(reply));
        assert!(
            matches!(pair.controller(from.other()).mode(), Mode::Game(_))
                && !pair.is_open(from.other())
        );
    }
    assert!(
        matches!(&pair.history(Host)[..], [only] if only.is_over() && only.seat == Seat::ByMessage)
    );
}
