//! Resigning, and offering a draw.

use super::*;
use crate::game::{Conclusion, Ending, Mark};

fn ending(asked: &[StoreRequest]) -> Option<Conclusion> {
    saves(asked).pop()?.conclusion().filter(|_| !saves(asked).pop().unwrap().practice)
}

fn playing(opponent: Opponent, moves: &str) -> Controller {
    let mut controller = launch(Request::NewGame, Setup { opponent, ..Setup::default() }, 1);
    run(&mut controller, moves.split_whitespace().map(play));
    controller
}

#[test]
fn the_player_resigns_even_while_the_computer_thinks_and_of_two_people_the_one_to_move() {
    for (opponent, winner) in [(EASY, Mark::O), (Opponent::Human, Mark::X)] {
        let mut controller = playing(opponent, "");
        controller.request(play("b2"));
        controller.request(Request::Resign);
        let asked = run(&mut controller, [Request::Resign, play("a1"), Request::OfferADraw]);
        assert_eq!(ending(&asked), Some(Conclusion::won_by(winner, Ending::Resignation)));
        assert_eq!((saves(&asked).len(), moves(&controller).as_str()), (2, "b2"));
    }
}

#[test]
fn an_offer_stands_until_the_other_person_moves_or_declines() {
    let cases = [
        (vec![], true),
        (vec![play("a1")], true),
        (vec![play("a1"), play("c3")], false),
        (vec![Request::Decline], false),
        (vec![Request::Undo], false),
    ];
    for (between, is_agreed) in cases {
        let mut controller = playing(Opponent::Human, "b2");
        let asked = run(
            &mut controller,
            [vec![Request::OfferADraw], between, vec![Request::OfferADraw]].concat(),
        );
        assert_eq!(ending(&asked), is_agreed.then_some(Conclusion::drawn(Ending::Agreement)));
    }
}

#[test]
fn best_gives_no_draw_away_while_the_player_can_still_go_wrong() {
    for (moves, is_agreed) in [("", false), ("b2 a1", false), ("b2 a1 a3 c1 b1 b3", true)] {
        let mut controller = set_up(Opponent::Computer(Level::Best), moves);
        run(&mut controller, [Request::OfferADraw]);
        assert_eq!(in_play(&controller).is_over(), is_agreed, "{moves}");
        let is_declined = controller.take_updates().contains(&Update::Notice(Notice::DrawDeclined));
        assert!(is_declined != is_agreed && !controller.game().unwrap().is_waiting());
    }
}

#[test]
fn resigning_after_an_undo_from_a_result_does_not_count_again() {
    let mut controller = playing(Opponent::Human, "a1 a2 b1 b2 c1");
    let asked = run(&mut controller, [Request::Undo, Request::Resign]);
    assert!(saves(&asked).pop().is_some_and(|other| other.practice && other.is_over()));
}
