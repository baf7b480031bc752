//! Puzzle results.

use std::fs;

use super::*;
use crate::game::Variant;
use crate::puzzle::{Progress, PuzzleEnding, PuzzleResult, Source};
use crate::testing::position;

fn result(ending: PuzzleEnding) -> PuzzleResult {
    PuzzleResult {
        game: position(Variant::DEFAULT, "a1 a2 b1 b2"),
        win_in: 1,
        source: Source::New,
        ending,
    }
}

fn add(queue: &mut SaveQueue, ending: PuzzleEnding) -> Result<(), Warning> {
    queue.handle(StoreRequest::SavePuzzleResult(result(ending)));
    flush(queue)
}

fn first_file(folder: &TempDir) -> PathBuf {
    fs::read_dir(folder.path().join("puzzles")).unwrap().next().unwrap().unwrap().path()
}

#[test]
fn two_programs_keep_each_others_results_in_order() {
    let folder = TempDir::new().unwrap();
    let (mut queues, endings) = (
        [queue(&folder), queue(&folder)],
        [PuzzleEnding::Solved, PuzzleEnding::Missed, PuzzleEnding::Finished, PuzzleEnding::Solved],
    );
    for (index, ending) in endings.into_iter().enumerate() {
        add(&mut queues[index % 2], ending).unwrap();
    }
    assert_eq!(
        store(&folder).progress(),
        (Progress::new(endings.map(result).to_vec()), Vec::new())
    );
    assert!(listed(&folder).is_empty());
}

#[test]
fn a_result_that_cannot_be_saved_counts_meanwhile_and_is_saved_later() {
    let folder = TempDir::new().unwrap();
    let (mut queue, in_the_way) = (queue(&folder), folder.path().join("puzzles"));
    fs::write(&in_the_way, "").unwrap();
    assert!(add(&mut queue, PuzzleEnding::Solved).is_err() && queue.retry_after().is_some());
    let loaded = queue.handle(StoreRequest::LoadProgress).pop();
    assert!(
        matches!(loaded, Some(StoreReply::Progress { progress, .. }) if progress.solved() == 1)
    );
    fs::remove_file(&in_the_way).unwrap();
    assert_eq!((flush(&mut queue), store(&folder).progress().0.solved()), (Ok(()), 1));
}

#[test]
fn a_copy_counts_once_and_a_newer_file_is_named_and_left() {
    let folder = TempDir::new().unwrap();
    add(&mut queue(&folder), PuzzleEnding::Solved).unwrap();
    let original = first_file(&folder);
    fs::copy(&original, original.with_extension("(2).json")).unwrap();
    let newer = original.with_file_name("later.json");
    fs::write(&newer, r#"{"version": 3}"#).unwrap();
    let (progress, warnings) = store(&folder).progress();
    assert_eq!(
        (progress.solved(), warnings),
        (1, vec![Warning::Damaged(newer.clone(), FileError::Newer)])
    );
    assert!(newer.exists());
}

#[test]
fn a_result_of_version_1_opens_whole() {
    let store = Store::new(Some(Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/v2")));
    let expected = PuzzleResult {
        game: position(Variant::Vanishing, "a1 b2 c3 b1"),
        win_in: 3,
        source: Source::Daily("2027-01-06".parse().unwrap()),
        ending: PuzzleEnding::Finished,
    };
    assert_eq!(store.progress(), (Progress::new(vec![expected]), Vec::new()));
}

#[test]
fn a_result_is_saved_before_it_is_shown() {
    let folder = TempDir::new().unwrap();
    let mut queue = queue(&folder);
    queue.handle(StoreRequest::SavePuzzleResult(result(PuzzleEnding::Solved)));
    assert!(queue.has_unsaved_move());
}

#[test]
fn a_puzzle_from_a_set_up_position_keeps_its_start() {
    let folder = TempDir::new().unwrap();
    let game = import_moves("[O \"a1 b1\"] pass", &Given::default()).unwrap().record.game().clone();
    let (result, mut queue) =
        (PuzzleResult { game, ..result(PuzzleEnding::Solved) }, queue(&folder));
    queue.handle(StoreRequest::SavePuzzleResult(result.clone()));
    flush(&mut queue).unwrap();
    assert_eq!(store(&folder).progress(), (Progress::new(vec![result]), Vec::new()));
}
