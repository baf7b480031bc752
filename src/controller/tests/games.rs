//! Starting, leaving and resuming games, and which of them count.

use super::*;
use crate::game::Mark;
use crate::play::{Choice, Players};
use crate::store::Warning;

fn results_that_count(asked: &[StoreRequest]) -> usize {
    saves(asked).iter().filter(|record| record.is_over() && !record.practice).count()
}

#[test]
fn only_a_game_that_the_player_ends_counts() {
    let finished = run(&mut set_up(EASY, "a1 a2 b1 b2 c1"), [Request::Undo, play("c1")]);
    assert!(saves(&finished).is_empty());
    let ended_by_the_computer = run(&mut set_up(EASY, "a1 a2 b1 b2 c3"), []);
    assert_eq!(
        (saves(&ended_by_the_computer).len(), results_that_count(&ended_by_the_computer)),
        (1, 0)
    );
    for list in ["a1 a2 b1 b2 c1", "a1 a2 b1 b2 c3"] {
        assert_eq!(
            results_that_count(&run(&mut set_up(EASY, ""), [Request::Paste(list.into())])),
            0
        );
    }
    let ended_by_the_player = run(&mut set_up(EASY, "a1 a2 b1 b2"), [play("c1")]);
    assert_eq!(results_that_count(&ended_by_the_player), 1);
}

#[test]
fn moving_up_is_saved_only_from_the_saved_level() {
    let medium = StoreRequest::Choose(Choice::Opponent(Opponent::Computer(Level::Medium)));
    for (opponent, is_saved) in [(EASY, true), (Opponent::Computer(Level::Random), false)] {
        let mut controller = set_up(opponent, "a1 a2 b1 b2");
        let asked =
            run(&mut controller, [play("c1"), Request::ChangeDifficulty(Difficulty::Harder)]);
        let choices: Vec<_> =
            asked.iter().filter(|request| matches!(request, StoreRequest::Choose(_))).collect();
        assert_eq!(choices, Vec::from_iter(is_saved.then_some(&medium)));
        assert!(controller.settings().setup.opponent > opponent);
    }
}

#[test]
fn the_computer_waits_while_the_menu_is_open() {
    let mut controller = set_up(EASY, "");
    controller.request(play("b2"));
    controller.request(Request::OpenMenu);
    run(&mut controller, []);
    assert_eq!(moves(&controller), "b2");
    run(&mut controller, [Request::Continue]);
    assert_eq!(moves(&controller).len(), "b2 a1".len());
}

#[test]
fn a_move_given_ahead_is_dropped_once_the_player_does_something_else() {
    let cases = [
        (vec![], 4),
        (vec![Request::Undo, play("e5")], 2),
        (vec![Request::OpenMenu, Request::Continue], 2),
        (vec![Request::Paste("a1 b1".into())], 4),
    ];
    for (interruption, length) in cases {
        let mut controller = set_up_on(Variant::Classic(rules(9, 9, 5)), EASY, "");
        let is_played = interruption.is_empty();
        for request in [play("e5"), play("i9")].into_iter().chain(interruption) {
            controller.request(request);
        }
        run(&mut controller, []);
        let moves = moves(&controller);
        assert_eq!((moves.split(' ').count(), moves.contains("i9")), (length, is_played));
    }
}

#[test]
fn a_rematch_is_against_the_opponent_of_the_game_just_played() {
    let two_people = stored(Record { players: Players::PEOPLE, ..record("b2") });
    let ways_back = [
        vec![Request::Continue],
        vec![Request::Resume { stored: two_people, moves_shown: 0 }],
        vec![
            Request::ReviewStored(stored(Record { players: Players::PEOPLE, ..record(LOST) })),
            Request::Retry(4),
        ],
    ];
    for way_back in ways_back {
        let mut controller = set_up(Opponent::Human, "b2 b1 a1");
        run(&mut controller, [Request::OpenMenu, Request::Choose(Choice::Opponent(EASY))]);
        run(&mut controller, way_back.into_iter().chain([Request::NewGame]));
        assert!(controller.game().unwrap().round.players().are_people());
    }
}

#[test]
fn the_player_plays_on_from_an_analysis_with_the_mark_to_move() {
    for (moves, mark) in [("b2 a1", Mark::X), ("b2", Mark::O)] {
        let mut controller = set_up(Opponent::Human, moves);
        controller.request(analyze(&controller));
        run(&mut controller, [Request::PlayOn(EASY)]);
        let players = controller.game().unwrap().round.players();
        assert_eq!(players, Players::against(Level::Easy, mark));
    }
}

#[test]
fn deleting_a_game_closes_it_and_no_other() {
    let mut controller = set_up(EASY, "b2 a1");
    let in_play = controller.game().unwrap().round.record().clone();
    controller.request(Request::Delete(stored(record(LOST))));
    assert_eq!(controller.resumable(), Some(&in_play));
    controller.request(Request::Delete(stored(in_play)));
    assert_eq!(controller.resumable(), None);
}

#[test]
fn a_game_that_has_gone_from_the_store_is_no_longer_offered() {
    let mut controller = set_up(EASY, "");
    controller.accept_reply(StoreReply::LatestUnfinished(Some(stored(record("b2 a1")))));
    assert!(controller.resumable().is_some());
    controller.request(Request::Continue);
    controller.accept_reply(StoreReply::LatestUnfinished(None));
    assert_eq!(controller.resumable(), None);
}

#[test]
fn a_warning_can_be_dismissed_but_a_failure_to_save_stands_until_a_save_works() {
    let mut controller = set_up(EASY, "");
    controller.accept_reply(StoreReply::Progress(Default::default(), vec![Warning::NoHome]));
    assert_eq!(controller.warning(), Some(&Warning::NoHome));

    let failure = Warning::NotSaved(std::io::ErrorKind::StorageFull);
    controller.accept_reply(StoreReply::Saved(Err(failure.clone())));
    controller.dismiss_warning();
    assert_eq!(controller.warning(), Some(&failure));
    controller.accept_reply(StoreReply::Saved(Ok(())));
    assert_eq!(controller.warning(), None);
}

#[test]
fn the_rematch_of_a_resumed_game_has_a_fair_opening_if_that_had() {
    let dealt = Record { opening: 2, ..crate::testing::record("b2 a1 c3 a3") };
    let mut controller = launch(Request::OpenMenu, Setup::default(), 1);
    controller.request(Request::Resume { stored: stored(dealt), moves_shown: 4 });
    controller.request(Request::NewGame);
    assert_eq!(controller.game().unwrap().round.turn(), crate::play::Turn::Opening);
}
