//! A game with a clock, on time that the test deals out.

use std::time::Duration;

use super::*;
use crate::game::notation::Named;
use crate::game::{Conclusion, Ending, Family, Mark, Rules};
use crate::play::TimeControl;

fn with_clock(opponent: Opponent, variant: Variant, control: &str) -> Controller {
    let setup =
        Setup { opponent, clock: TimeControl::read(control), ..Setup::default().with(variant) };
    launch(Request::NewGame, setup, 1)
}

fn wait(controller: &mut Controller, ticks: u32) {
    (0..ticks).for_each(|_| controller.tick(CLOCK_TICK));
}

fn left(record: &Record) -> [u128; 2] {
    record.clock.unwrap().left.map(|left| left.as_millis())
}

#[test]
fn it_starts_after_each_first_move_adds_the_increment_and_ends_the_game_in_every_game() {
    for family in Family::ALL {
        let mut controller = with_clock(Opponent::Human, family.usual_variant(), "0.1+2");
        for expected in [[6_000, 6_000], [6_000, 6_000], [7_000, 6_000], [7_000, 7_000]] {
            wait(&mut controller, 10);
            controller.request(Request::Play(in_play(&controller).game().legal_moves()[0]));
            assert_eq!(left(in_play(&controller)), expected, "{family:?}");
        }
        wait(&mut controller, 69);
        assert!(!in_play(&controller).is_over());
        wait(&mut controller, 5);
        let asked = run(&mut controller, []);
        let saved = saves(&asked).pop().unwrap();
        assert_eq!(saved.conclusion(), Some(Conclusion::won_by(Mark::O, Ending::Time)));
        assert!(!saved.practice && left(saved) == [0, 7_000] && !controller.is_clock_running());
    }
}

#[test]
fn leaving_stops_it_and_saves_what_is_left() {
    for leave in [Request::OpenMenu, Request::NewGame, Request::Review] {
        let mut controller = with_clock(Opponent::Human, Variant::DEFAULT, "1+0");
        run(&mut controller, [play("a1"), play("b2")]);
        wait(&mut controller, 7);
        let asked = run(&mut controller, [leave]);
        assert_eq!(saves(&asked).into_iter().map(left).collect::<Vec<_>>(), [[59_300, 60_000]]);
        assert!(!controller.is_clock_running());

        controller
            .request(Request::Resume { stored: stored(saves(&asked)[0].clone()), moves_shown: 2 });
        wait(&mut controller, 1);
        assert_eq!(left(in_play(&controller)), [59_200, 60_000]);
    }
}

#[test]
fn a_program_that_was_stopped_for_an_hour_loses_only_a_moment() {
    let mut controller = with_clock(Opponent::Human, Variant::DEFAULT, "1+0");
    run(&mut controller, [play("a1"), play("b2")]);
    controller.tick(Duration::from_secs(3_600));
    assert_eq!(left(in_play(&controller)), [59_750, 60_000]);
}

#[test]
fn play_after_a_flag_is_practice_with_no_clock() {
    let mut controller = with_clock(Opponent::Human, Variant::DEFAULT, "0.01+0");
    run(&mut controller, [play("a1"), play("b2")]);
    wait(&mut controller, 6);
    run(&mut controller, [Request::Undo]);
    assert!(!controller.is_clock_running());
    let asked = run(&mut controller, [play("c3")]);
    assert!(saves(&asked).pop().is_some_and(|other| other.practice && other.clock.is_none()));
}

/// The engine here never answers a job that takes any time.
#[test]
fn the_computers_flag_does_not_fall_however_slow_the_engine_is() {
    let mut controller =
        with_clock(Opponent::Computer(Level::Best), Variant::Classic(Rules::GOMOKU), "0.1667+0");
    run(&mut controller, [play("h8")]);
    while !in_play(&controller).is_over() {
        if controller.game().unwrap().round.is_humans_turn() {
            controller.request(Request::Play(
                in_play(&controller)
                    .game()
                    .safe_moves()
                    .first()
                    .copied()
                    .unwrap_or(in_play(&controller).game().legal_moves()[0]),
            ));
        }
        let effects = controller.take_effects();
        match effects.into_iter().rfind(|effect| matches!(effect, Effect::Think(..))) {
            Some(Effect::Think(id, job)) if job.is_instant() => {
                let accept = |answer| controller.accept_answer(id, answer);
                Thinker::new(ThinkingTime::default()).run(&job, &SearchControl::default(), accept);
            }
            Some(Effect::Think(_, job)) => {
                assert!(job.most_time.unwrap() < Duration::from_millis(500))
            }
            _ => controller.tick(Duration::MAX / 2),
        }
    }
    let record = in_play(&controller);
    assert!(record.off_the_board.is_none() && record.game().moves().len() > 8);
    assert!((1..=500).contains(&left(record)[1]));
}

#[test]
fn undoing_a_move_and_making_it_or_another_gains_no_time() {
    let mut controller = with_clock(Opponent::Human, Variant::DEFAULT, "1+30");
    ["a1", "a2", "b1"].into_iter().for_each(|cell| controller.request(play(cell)));
    for again in [Request::Redo, play("c3"), play("b1")] {
        controller.request(Request::Undo);
        controller.request(again);
        assert_eq!(left(in_play(&controller)), [90_000, 60_000]);
    }
}
