//! Which engine a job gets, and on which threads it runs.

use std::time::Duration;

use super::*;
use crate::controller::thinking::Task;
use crate::engine::{Budget, Limit, Threads};
use crate::play::Players;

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
            let job = Job { task: Task::Judge(place("c3")), game: game.clone(), seed };
            thinker.run(&job, &control, drop);
            control.nodes()
        });
        assert!(if is_kept { second < first / 2 } else { second == first }, "{first} {second}");
    }
}

#[test]
fn only_an_unseeded_search_at_full_strength_gets_more_threads() {
    let large = position(Variant::Classic(rules(9, 9, 5)), "a1 a2 b1 b2 c1 c2 d1 d2");
    let cases = [
        (&large, Level::Best, false, true),
        (&large, Level::Best, true, false),
        (&large, Level::Master, false, false),
        (&Variant::DEFAULT.start(), Level::Best, false, false),
    ];
    for (game, level, is_repeatable, gets_threads) in cases {
        let job = Job { task: Task::Move(level), game: game.clone(), seed: 1 };
        let (time, control) =
            (ThinkingTime { is_repeatable, ..ThinkingTime::default() }, SearchControl::default());
        Thinker::new(time).run(&job, &control, drop);
        assert_eq!(Budget::start(Limit::None, &control).allows_helpers(), gets_threads);
    }
}

#[test]
fn a_search_for_puzzles_never_holds_up_the_screen() {
    let is_instant = |task| Job { task, game: Variant::DEFAULT.start(), seed: 1 }.is_instant();
    assert!(is_instant(Task::Review) && !is_instant(Task::FindMissedWins(Players::Humans)));
}

#[test]
fn a_review_of_a_short_game_gets_extra_time_unless_the_player_set_the_time() {
    let least_moves =
        |time| ThinkingTime { time, ..ThinkingTime::default() }.for_a_review().least_moves;
    assert!(least_moves(None) > 0 && least_moves(Some(Duration::from_secs(1))) == 0);
}
