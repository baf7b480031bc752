//! The swap2 opening, between two people and against each level.

use super::*;
use crate::game::notation::Named;
use crate::game::{Mark, Rules, Swap2Choice, Swap2Step};
use crate::play::{Choice, Name, Opening, Starter};
use Swap2Choice::{PlaceTwo, Take};

pub(super) fn swap2(opponent: Opponent) -> Setup {
    Setup { rules: Rules::GOMOKU, opponent, opening: Opening::Swap2, ..Setup::default() }
}

fn requests(script: &str) -> Vec<Request> {
    let request = |word| match word {
        "black" => Request::ChooseInSwap2(Take(Mark::X)),
        "white" => Request::ChooseInSwap2(Take(Mark::O)),
        "two" => Request::ChooseInSwap2(PlaceTwo),
        "undo" => Request::Undo,
        cell => play(cell),
    };
    script.split_whitespace().map(request).collect()
}

fn ann_opens(script: &str) -> Controller {
    let mut controller = launch(
        Request::Choose(Choice::OwnName(Name::new("Ann").unwrap())),
        swap2(Opponent::Human),
        1,
    );
    run(&mut controller, [Request::NewGame].into_iter().chain(requests(script)));
    controller
}

#[test]
fn each_way_through_it_leaves_white_to_move_and_the_names_with_their_colours() {
    for (rest, anns) in [
        ("black", Mark::O),
        ("white", Mark::X),
        ("two a1 b2 black", Mark::X),
        ("two a1 b2 white", Mark::O),
    ] {
        let controller = ann_opens(&format!("h8 i9 j7 {rest}"));
        let record = in_play(&controller);
        assert_eq!(
            (record.players.own, record.name(anns), record.starter()),
            (anns, Some("Ann"), anns),
            "{rest}"
        );
        assert!(record.to_act() == Mark::O && record.swap2_step().is_none() && !record.assisted);
    }
}

#[test]
fn nothing_happens_out_of_its_step_and_undo_stops_at_the_last_choice() {
    for (script, left, step) in [
        ("black h8 two i9 undo", "h8", Some(Swap2Step::PlaceThree)),
        ("h8 i9 j7 a1", "h8 i9 j7", Some(Swap2Step::FirstChoice)),
        ("h8 i9 j7 two a1 undo undo white", "h8 i9 j7", Some(Swap2Step::PlaceTwo)),
        ("h8 i9 j7 two a1 b2 two c3", "h8 i9 j7 a1 b2", Some(Swap2Step::LastChoice)),
        ("h8 i9 j7 white a1 undo undo black", "h8 i9 j7", None),
    ] {
        let controller = ann_opens(script);
        assert_eq!(
            (moves(&controller).as_str(), in_play(&controller).swap2_step()),
            (left, step),
            "{script}"
        );
    }
}

#[test]
fn every_step_is_saved_and_the_opener_alternates() {
    let mut controller = ann_opens("");
    for request in requests("h8 i9 j7 two a1 b2 white") {
        let asked = run(&mut controller, [request]);
        assert_eq!(saves(&asked), [in_play(&controller)]);
    }
    let saved = stored(in_play(&controller).clone());
    let mut later = launch(Request::Resume { stored: saved, moves_shown: 5 }, Setup::default(), 2);
    run(&mut later, [Request::NewGame]);
    assert_eq!(
        (in_play(&later).players.own, in_play(&later).swap2_step()),
        (Mark::O, Some(Swap2Step::PlaceThree))
    );
}

#[test]
fn every_level_opens_and_chooses() {
    for &level in Level::ALL.iter().filter(|&&level| level < Level::Best) {
        let setup = swap2(Opponent::Computer(level));
        let mut opened = launch(Request::NewGame, setup.started_by(Starter::Opponent), 1);
        run(&mut opened, [Request::Undo, Request::Hint]);
        assert_eq!(opened.game().unwrap().round.choices().len(), 3, "{level:?}");
        assert!(!in_play(&opened).assisted);
        let free = in_play(&opened).game().legal_moves();
        run(
            &mut opened,
            [Request::ChooseInSwap2(PlaceTwo), Request::Play(free[0]), Request::Play(free[1])],
        );
        assert!(opened.game().unwrap().round.can_be_advised(), "{level:?}");
    }
}
