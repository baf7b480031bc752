use super::*;
use crate::engine::{Level, SearchControl};
use crate::game::Variant;
use crate::game::notation::write_list;
use crate::play::{Choice, Opponent, Record, Settings, Setup};
use crate::store::StoreRequest;
use crate::testing::{place, position, rules};

const EASY: Opponent = Opponent::Computer(Level::Easy);

fn set_up(opponent: Opponent, moves: &str) -> Controller {
    Controller::new(Launch {
        first_request: Request::SetUp(position(Variant::DEFAULT, moves)),
        settings: Settings { setup: Setup { opponent, ..Setup::default() }, ..Settings::default() },
        usual_opponent: Some(EASY),
        seed: 1,
        thinking_time: ThinkingTime::default(),
        warning: None,
    })
}

/// Runs every job, and returns what the store is asked for meanwhile.
fn run(
    controller: &mut Controller,
    requests: impl IntoIterator<Item = Request>,
) -> Vec<StoreRequest> {
    let (mut asked, mut requests) = (Vec::new(), requests.into_iter());
    loop {
        let effects = controller.take_effects();
        if effects.is_empty() {
            let Some(request) = requests.next() else { return asked };
            controller.request(request);
        }
        for effect in effects {
            match effect {
                Effect::Store(request) => asked.push(request),
                Effect::Think(id, job) => {
                    let accept = |answer| controller.accept_answer(id, answer);
                    Thinker::new(ThinkingTime::default()).run(
                        &job,
                        &SearchControl::default(),
                        accept,
                    );
                }
                Effect::StopThinking => {}
            }
        }
    }
}

fn saves(asked: &[StoreRequest]) -> Vec<&Record> {
    asked
        .iter()
        .filter_map(
            |request| if let StoreRequest::Save(record) = request { Some(record) } else { None },
        )
        .collect()
}

fn results_that_count(asked: &[StoreRequest]) -> usize {
    saves(asked).iter().filter(|record| record.game.is_over() && !record.practice).count()
}

#[test]
fn only_a_game_that_the_player_ends_counts() {
    let finished =
        run(&mut set_up(EASY, "a1 a2 b1 b2 c1"), [Request::Undo, Request::Play(place("c1"))]);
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
    let ended_by_the_player = run(&mut set_up(EASY, "a1 a2 b1 b2"), [Request::Play(place("c1"))]);
    assert_eq!(results_that_count(&ended_by_the_player), 1);
}

#[test]
fn moving_up_is_saved_only_from_the_saved_level() {
    let medium = StoreRequest::Choose(Choice::Opponent(Opponent::Computer(Level::Medium)));
    for (opponent, is_saved) in [(EASY, true), (Opponent::Computer(Level::Random), false)] {
        let mut controller = set_up(opponent, "a1 a2 b1 b2");
        let asked = run(&mut controller, [Request::Play(place("c1")), Request::MoveUp]);
        let choices: Vec<_> =
            asked.iter().filter(|request| matches!(request, StoreRequest::Choose(_))).collect();
        assert_eq!(choices, Vec::from_iter(is_saved.then_some(&medium)));
        assert!(controller.settings().setup.opponent > opponent);
    }
}

#[test]
fn the_computer_waits_while_the_menu_is_open() {
    let mut controller = set_up(EASY, "");
    controller.request(Request::Play(place("b2")));
    controller.request(Request::OpenMenu);
    let moves =
        |controller: &Controller| write_list(controller.game().unwrap().round.game().moves());
    run(&mut controller, []);
    assert_eq!(moves(&controller), "b2");
    run(&mut controller, [Request::Continue]);
    assert_eq!(moves(&controller).len(), "b2 a1".len());
}

#[test]
fn the_engine_is_kept_through_a_game_unless_it_is_seeded() {
    let game = position(Variant::Classic(rules(5, 4, 4)), "c2");
    let job = Job { task: thinking::Task::Judge(place("c3")), game, seed: 1 };
    for is_repeatable in [false, true] {
        let time = Some(std::time::Duration::from_secs(600));
        let mut thinker =
            Thinker::new(ThinkingTime { time, is_repeatable, ..ThinkingTime::default() });
        let [first, second] = [(); 2].map(|()| {
            let control = SearchControl::default();
            thinker.run(&job, &control, drop);
            control.nodes()
        });
        assert!(
            if is_repeatable { second == first } else { second < first / 2 },
            "{first} {second}"
        );
    }
}
