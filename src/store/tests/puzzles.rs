//! Puzzle results.

use std::fs;

use super::*;
use crate::game::{AnyGame, Variant};
use crate::puzzle::{Help, PositionId, Progress, PuzzleEnding, PuzzleResult, Source};
use crate::testing::position;

fn puzzle(moves: &str) -> AnyGame {
    position(Variant::DEFAULT, moves)
}

fn result(game: &AnyGame, ending: PuzzleEnding) -> PuzzleResult {
    let help = if ending == PuzzleEnding::Solved { Help::NONE } else { Help::SECOND_TRY };
    let (variant, position) = (game.variant(), PositionId::of(game));
    PuzzleResult { variant, position, win_in: 1, source: Source::New, ending, help }
}

fn add(queue: &mut SaveQueue, game: &AnyGame, ending: PuzzleEnding) -> Result<(), Warning> {
    queue.handle(StoreRequest::SavePuzzleResult(game.clone(), result(game, ending)));
    flush(queue)
}

fn solved(progress: &Progress) -> usize {
    progress.total(|game| game.solved)
}

fn fixture(version: &str) -> (Progress, Vec<Warning>) {
    let fixtures = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures");
    Store::new(Some(fixtures.join(version))).progress()
}

#[test]
fn two_programs_keep_each_others_results_in_order() {
    use PuzzleEnding::{Finished, Missed, Solved};
    let folder = TempDir::new().unwrap();
    let mut queues = [queue(&folder), queue(&folder)];
    let tries = [("a1", Solved), ("b1", Missed), ("b1", Finished), ("c1", Solved)]
        .map(|(moves, ending)| (puzzle(moves), ending));
    for (index, (game, ending)) in tries.iter().enumerate() {
        add(&mut queues[index % 2], game, *ending).unwrap();
    }
    let expected = tries.iter().map(|(game, ending)| result(game, *ending)).collect();
    assert_eq!(store(&folder).progress(), (expected, Vec::new()));
    assert!(listed(&folder).is_empty());
}

#[test]
fn a_result_that_cannot_be_saved_counts_meanwhile_and_is_saved_later() {
    let folder = TempDir::new().unwrap();
    let (mut queue, in_the_way) = (queue(&folder), folder.path().join("puzzles"));
    fs::write(&in_the_way, "").unwrap();
    assert!(
        add(&mut queue, &puzzle("a1"), PuzzleEnding::Solved).is_err()
            && queue.retry_after().is_some()
    );
    let loaded = queue.handle(StoreRequest::LoadProgress).pop();
    assert!(matches!(loaded, Some(StoreReply::Progress(progress, _)) if solved(&progress) == 1));
    fs::remove_file(&in_the_way).unwrap();
    assert_eq!((flush(&mut queue), solved(&store(&folder).progress().0)), (Ok(()), 1));
}

#[test]
fn a_copy_counts_once_and_a_newer_file_is_named_and_left() {
    let folder = TempDir::new().unwrap();
    add(&mut queue(&folder), &puzzle("a1"), PuzzleEnding::Solved).unwrap();
    let original =
        fs::read_dir(folder.path().join("puzzles")).unwrap().next().unwrap().unwrap().path();
    fs::copy(&original, original.with_extension("(2).json")).unwrap();
    let newer = original.with_file_name("later.json");
    fs::write(&newer, r#"{"version": 4}"#).unwrap();
    let (progress, warnings) = store(&folder).progress();
    assert_eq!(
        (solved(&progress), warnings),
        (1, vec![Warning::Damaged(newer.clone(), FileError::Newer)])
    );
    assert!(newer.exists());
}

#[test]
fn many_results_are_all_counted_in_order() {
    let folder = TempDir::new().unwrap();
    let puzzles = folder.path().join("puzzles");
    fs::create_dir(&puzzles).unwrap();
    for number in 0..1_201 {
        let result = if number == 1_000 { "missed" } else { "solved" };
        let file = format!(
            r#"{{"version": 1, "width": 3, "height": 3, "connect": 3, "moves": "{number}",
            "win_in": 1, "source": "new", "result": "{result}"}}"#
        );
        fs::write(puzzles.join(format!("{number}-00000000.json")), file).unwrap();
    }
    let (progress, _) = store(&folder).progress();
    assert_eq!((solved(&progress), progress.streak()), (1_200, 200));
}

#[test]
fn a_result_of_each_version_opens_whole() {
    let first = PuzzleResult {
        win_in: 3,
        source: Source::Daily("2027-01-06".parse().unwrap()),
        help: Help { wrong_tries: 0, was_hinted: true },
        ..result(&position(Variant::Vanishing, "a1 b2 c3 b1"), PuzzleEnding::Finished)
    };
    assert_eq!(fixture("v2"), (Progress::from_iter([first]), Vec::new()));
    let third = result(&puzzle("a1 a2 b1 b2"), PuzzleEnding::Finished);
    assert_eq!(fixture("v3"), (Progress::from_iter([third]), Vec::new()));
}

#[test]
fn a_result_is_saved_before_it_is_shown() {
    let (folder, game) = (TempDir::new().unwrap(), puzzle("a1"));
    let mut queue = queue(&folder);
    queue.handle(StoreRequest::SavePuzzleResult(game.clone(), result(&game, PuzzleEnding::Solved)));
    assert!(queue.has_unsaved_move());
}

#[test]
fn a_puzzle_from_a_set_up_position_keeps_its_start() {
    let folder = TempDir::new().unwrap();
    let [saved, other] = ["[O \"a1 b1\"] pass", "[O \"a1 c1\"] pass"]
        .map(|list| import_moves(list, &Given::default()).unwrap().record.game().clone());
    add(&mut queue(&folder), &saved, PuzzleEnding::Solved).unwrap();
    let (progress, _) = store(&folder).progress();
    assert!(progress.has_solved_with_no_help(&saved) && !progress.has_solved_with_no_help(&other));
}
