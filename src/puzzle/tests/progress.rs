//! The figures and the rating that results add up to.

use super::*;
use PuzzleEnding::{Finished, Missed, Solved};

const HINTED: Help = Help { wrong_tries: 0, was_hinted: true };

/// Each number stands for a position of its own.
fn result(number: usize, source: Source, ending: PuzzleEnding, help: Help) -> PuzzleResult {
    let position = PositionId::of_lists(GOMOKU, ["", ""], &number.to_string());
    PuzzleResult { variant: GOMOKU, position, win_in: 2, source, ending, help }
}

fn counts(progress: &Progress) -> [usize; 4] {
    let game = progress.figures()[&GOMOKU];
    [game.tried, game.solved, game.on_first_try, game.on_second_try]
}

#[test]
fn the_length_rises_with_three_solved_and_falls_with_a_miss() {
    let (mut progress, mut numbers) = (Progress::default(), 0..);
    let mut play = |ending| {
        let win_in = progress.length_for(GOMOKU);
        progress.count(PuzzleResult {
            win_in,
            ..result(numbers.next().unwrap(), Source::New, ending, HINTED)
        });
        (progress.length_for(GOMOKU), progress.streak())
    };
    assert_eq!([Solved; 3].map(&mut play), [(2, 1), (2, 2), (3, 3)]);
    assert_eq!([Missed, Solved].map(&mut play), [(2, 0), (3, 1)]);
    assert_eq!([Solved; 99].map(&mut play)[98], (6, 100));
    assert_eq!([Missed; 99].map(&mut play)[98], (2, 0));
    assert_eq!(progress.length_for(Variant::DEFAULT), 1);
}

#[test]
fn a_puzzle_that_took_a_second_try_or_a_hint_is_still_solved() {
    let helps = [[Help::NONE; 2], [Help::SECOND_TRY; 2], [Help::SECOND_TRY; 2], [HINTED; 2]];
    let tries = helps.into_iter().flatten().enumerate().flat_map(|(number, help)| {
        let endings: &[_] = if help == Help::NONE { &[Solved] } else { &[Missed, Finished] };
        endings.iter().map(move |&ending| result(number, Source::New, ending, help))
    });
    assert_eq!(counts(&tries.collect()), [8, 8, 2, 4]);
}

#[test]
fn a_second_try_costs_less_rating_than_a_hint_and_more_than_none() {
    let rating = |endings: &[PuzzleEnding], help| -> u32 {
        let results = endings.iter().map(|&ending| result(0, Source::New, ending, help));
        Progress::from_iter(results).rating(GOMOKU).to_string().parse().unwrap()
    };
    let after_a_miss = [HINTED, Help::SECOND_TRY].map(|help| rating(&[Missed, Finished], help));
    assert_eq!((after_a_miss, rating(&[Solved], Help::NONE)), ([960, 971], 1040));
}

#[test]
fn a_position_counts_once() {
    let after = |endings: &[PuzzleEnding]| {
        counts(&endings.iter().map(|&ending| result(0, Source::New, ending, HINTED)).collect())
    };
    assert_eq!(after(&[Solved, Solved, Missed]), [1, 1, 1, 0]);
    assert_eq!(after(&[Missed, Missed, Finished, Solved]), [1, 1, 0, 0]);
}

#[test]
fn a_days_first_win_is_the_one_to_share_and_a_day_left_out_ends_the_run() {
    let day = |number| NaiveDate::from_ymd_opt(2027, 3, number).unwrap();
    let tries = [(1, Solved), (3, Solved), (4, Missed), (4, Finished), (4, Solved), (5, Missed)];
    let of_a_day = |(number, ending)| {
        let help = if ending == Solved { Help::NONE } else { Help::SECOND_TRY };
        result(0, Source::Daily(day(number)), ending, help)
    };
    let progress = Progress::from_iter(tries.map(of_a_day));
    assert_eq!([4, 5, 6].map(|today| progress.days_in_a_row(day(today))), [2, 2, 0]);
    let shared = DailyResult { day: day(4), win_in: 2, help: Help::SECOND_TRY, days_in_a_row: 2 };
    assert_eq!([4, 5].map(|number| progress.daily_result(day(number))), [Some(shared), None]);
    assert_eq!(daily_number("2024-01-01".parse().unwrap()), 1);
}
