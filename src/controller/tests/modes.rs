//! Going from one mode to another, and back.

use super::*;

#[test]
fn each_step_back_closes_one_thing_until_the_game_is_reached() {
    let mut controller = set_up(EASY, "b2 a1");
    let open_analysis = analyze(&controller);
    // The second analysis board takes the place of the first.
    run(&mut controller, [Request::Review, open_analysis.clone(), open_analysis, Request::GoBack]);
    assert!(matches!(controller.mode(), Mode::Review { .. }));
    run(&mut controller, [Request::GoBack, Request::GoBack]);
    assert!(matches!(controller.mode(), Mode::Game(_)));
}

#[test]
fn a_game_that_was_left_from_any_depth_comes_back_with_its_undone_moves() {
    let mut controller = set_up(Opponent::Human, "b2 a1");
    let open_analysis = analyze(&controller);
    run(&mut controller, [Request::Undo, Request::Review, open_analysis]);
    run(&mut controller, [Request::Puzzle(PuzzleKind::Today), Request::Continue, Request::Redo]);
    assert_eq!(moves(&controller), "b2 a1");
}

#[test]
fn a_game_takes_no_move_while_the_player_is_elsewhere() {
    for elsewhere in [Request::OpenMenu, Request::Review, Request::Puzzle(PuzzleKind::Today)] {
        let mut controller = set_up(Opponent::Human, "b2 a1");
        run(&mut controller, [elsewhere, Request::Undo, Request::Undo, play("c3")]);
        assert_eq!(moves(&controller), "b2 a1");
    }
}
