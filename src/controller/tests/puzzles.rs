//! What the controller does while a puzzle is open.

use super::*;
use crate::puzzle::{PuzzleEnding, Solving, Source};

/// X could have won at c1.
const MISSED: &str = "a1 a2 b1 b2 c3 c2";

fn at_a_puzzle_from(game: Record) -> Controller {
    let mut controller = set_up(EASY, "");
    controller.request(Request::Puzzle(PuzzleKind::FromGames));
    controller.accept_reply(StoreReply::Listed(listing_of([game])));
    controller.accept_reply(StoreReply::Progress(Default::default(), Vec::new()));
    run(&mut controller, []);
    controller
}

fn solving(controller: &Controller) -> &Solving {
    controller.puzzle().unwrap().solving().unwrap()
}

#[test]
fn only_a_finished_game_that_counts_gives_puzzles() {
    let games =
        [record(MISSED), Record { practice: true, ..record(MISSED) }, record("a1 a2 b1 b2 c3")];
    let gives_one = games.map(|game| at_a_puzzle_from(game).puzzle().unwrap().solving().is_some());
    assert_eq!(gives_one, [true, false, false]);
}

#[test]
fn a_pasted_move_solves_a_puzzle_and_a_pasted_game_does_not_close_it() {
    let mut controller = at_a_puzzle_from(record(MISSED));
    let asked = run(&mut controller, [LOST, "C1"].map(|text| Request::Paste(text.to_owned())));
    let [StoreRequest::SavePuzzleResult(_, result)] = &asked[..] else { panic!("{asked:?}") };
    assert_eq!((result.source, result.ending), (Source::OwnGame, PuzzleEnding::Solved));
}

#[test]
fn a_move_given_ahead_is_dropped_after_a_wrong_one() {
    let mut controller = at_a_puzzle_from(record(MISSED));
    controller.request(play("a3"));
    controller.request(play("c1"));
    run(&mut controller, []);
    assert!(solving(&controller).is_refuted());
}

#[test]
fn moves_go_to_the_analysis_board_once_it_is_open_over_a_puzzle() {
    let mut controller = at_a_puzzle_from(record(MISSED));
    assert_eq!(controller.mode().analysis_start(), None, "it would give the answer away");
    run(&mut controller, [play("c1")]);
    controller.request(analyze(&controller));
    run(&mut controller, [play("a3")]);
    assert_eq!(controller.analysis_board().unwrap().game().last_move(), Some(place("a3")));
}
