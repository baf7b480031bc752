//! Which engine a job gets, and how much work it does.

use std::time::Duration;

use super::*;
use crate::controller::thinking::Task;
use crate::engine::Threads;
use crate::game::notation::Named;
use crate::game::{AnyGame, GameKind, Rules};

#[test]
fn the_engine_is_kept_through_one_game_unless_it_is_seeded() {
    let game = position(Variant::Classic(rules(5, 4, 4)), "c2");
    for (is_repeatable, seeds, is_kept) in
        [(false, [1, 1], true), (false, [1, 2], false), (true, [1, 1], false)]
    {
        let time = Some(Duration::from_secs(600));
        let mut thinker = Thinker::new(ThinkingTime { time, is_repeatable, threads: Threads::ONE });
        let [first, second] = seeds.map(|seed| {
            let control = SearchControl::default();
            let job = Job::new(Task::Judge(place("c3")), game.clone(), seed);
            thinker.run(&job, &control, drop);
            control.nodes()
        });
        assert!(if is_kept { second < first / 2 } else { second == first }, "{first} {second}");
    }
}

/// Runs a job, and gives its last answer and the nodes that all its threads searched.
fn work(time: ThinkingTime, task: Task, game: &AnyGame) -> (String, u64) {
    let (job, control) = (Job::new(task, game.clone(), 1), SearchControl::default());
    let mut last = String::new();
    Thinker::new(time).run(&job, &control, |answer| last = format!("{answer:?}"));
    (last, control.nodes())
}

fn seeded(milliseconds: u64) -> ThinkingTime {
    let time = Some(Duration::from_millis(milliseconds));
    ThinkingTime { time, is_repeatable: true, threads: Threads::ONE }
}

fn opening_of_five_in_a_row() -> AnyGame {
    position(Variant::Classic(Rules::GOMOKU), "h8 i9 i7 g9")
}

#[test]
fn a_seeded_search_and_a_lower_level_are_the_same_on_any_number_of_threads() {
    let unseeded = ThinkingTime { is_repeatable: false, ..seeded(600_000) };
    for (time, level) in [(seeded(60), Level::Best), (unseeded, Level::Master)] {
        let [one, four] = [1, 4].map(|count| {
            let threads = Threads::Exactly(count.try_into().unwrap());
            work(ThinkingTime { threads, ..time }, Task::Move(level), &opening_of_five_in_a_row())
        });
        assert!(one.1 > 0);
        assert_eq!(one, four, "{level:?}");
    }
}

/// The screen does not answer while such a job runs.
#[test]
fn a_job_that_is_called_instant_needs_few_nodes_however_long_it_is_given() {
    let levels = Level::ALL.iter().map(|&level| Task::Move(level));
    let others = [
        Task::Hint,
        Task::Evaluate,
        Task::Review,
        Task::Analyze { doublings: 0 },
        Task::DealOpening,
    ];
    let examples = GameKind::ALL.iter().map(|kind| kind.on(Rules::CLASSIC).example().rewound(2));
    let mut instant = 0;
    for game in examples.chain([opening_of_five_in_a_row()]) {
        for task in levels.clone().chain(others) {
            if Job::new(task, game.clone(), 1).is_instant() {
                let (_, nodes) = work(seeded(1_000), task, &game);
                assert!(nodes < 20_000, "{task:?} in {:?}: {nodes}", game.variant());
                instant += 1;
            }
        }
    }
    assert!(instant > 0);
}

#[test]
fn a_review_keeps_to_the_time_that_the_player_gave_for_each_move() {
    let game = opening_of_five_in_a_row();
    let (_, for_one_move) = work(seeded(20), Task::Move(Level::Best), &game);
    let (_, for_the_review) = work(seeded(20), Task::Review, &game);
    let moves = game.moves().len() as u64;
    assert!((for_one_move..3 * moves * for_one_move).contains(&for_the_review), "{for_the_review}");
}
