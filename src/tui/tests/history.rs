//! Coming back to stored games.

use super::rig::Rig;
use super::scenes::with_history;
use crate::game::Rules;
use crate::game::notation::read_list;
use crate::play::{Opening, Setup};

#[test]
fn continue_comes_first_after_a_restart() {
    let mut rig = Rig::at_menu();
    let moves = rig.hides("Continue").press("Enter Enter").moves();
    assert_eq!(rig.restarted(Opening::Menu).shows("► Continue").press("Enter").moves(), moves);
    assert_eq!(rig.restarted(Opening::LatestUnfinished).shows("Your move").moves(), moves);
}

#[test]
fn resuming_nothing_opens_the_menu_and_says_so() {
    Rig::at_menu().restarted(Opening::LatestUnfinished).shows("no unfinished game").shows("► Play");
}

#[test]
fn a_new_game_discards_nothing() {
    let mut rig = Rig::playing(Setup::default(), "");
    rig.press("1 n 9 n n");
    let first_moves: Vec<_> = rig
        .library()
        .list()
        .games
        .iter()
        .map(|game| game.record.game.moves()[0].to_string())
        .collect();
    assert_eq!(first_moves, ["c3", "a1"]);
}

#[test]
fn an_unfinished_game_carries_on_in_its_own_file() {
    let mut rig = with_history().restarted(Opening::Menu);
    rig.choose("History")
        .shows("► Unfinished")
        .press("Enter Left")
        .shows("Move 1 of 2")
        .press("Enter 9");
    let games = rig.library().list().games;
    assert_eq!((games.len(), games[0].record.game.moves().len()), (3, 4));
    assert!(!games[0].record.assisted);
}

#[test]
fn playing_on_from_a_finished_game_leaves_it_and_its_result() {
    let mut rig = with_history();
    rig.choose("History")
        .press("Down Enter Left Left Enter 3")
        .shows("You win")
        .shows("Won 1  Drawn 0  Lost 1");
    let games = rig.library().list().games;
    assert_eq!(
        games.iter().map(|game| game.record.practice).collect::<Vec<_>>(),
        [true, false, false, false]
    );
}

#[test]
fn the_move_list_is_one_that_the_flag_takes() {
    let mut rig = with_history();
    let screen = rig.choose("History").press("Down").click_on("Move list").screen();
    let list = screen.split('"').nth(1).unwrap();
    assert_eq!(read_list(Rules::CLASSIC, list).unwrap(), rig.library().list().games[1].record.game);
}

#[test]
fn deleting_asks_first_and_takes_the_game_out_of_everything() {
    let mut rig = with_history();
    rig.choose("History").click_on("Delete").shows("for good?").press("Enter");
    rig.click_on("Delete").press("Esc").hides("for good?").shows("1/3");
    rig.click_on("Delete").press("Right Enter").shows("1/2").hides("Unfinished");
    rig.click_on("Delete").press("Right Enter Esc").hides("Continue");
    assert_eq!(
        rig.app.scores.rows().map(|(.., tally)| (tally.wins, tally.losses)).next(),
        Some((1, 0))
    );
}

#[test]
fn a_damaged_file_is_named_and_the_rest_are_listed() {
    let mut rig = with_history();
    std::fs::write(rig.folder.path().join("finished/torn.json"), "{").unwrap();
    rig.choose("History").shows("torn.json").shows("You win").shows("Computer wins");
}
