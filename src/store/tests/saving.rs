//! Saving, and what happens when it fails.

use std::fs;
use std::time::{Duration, SystemTime};

use super::*;
use crate::engine::Level;
use crate::game::{Mark, Variant};
use crate::play::{Choice, Players, Record, Settings};
use crate::testing::{position, rules};

fn list(queue: &mut SaveQueue) -> Listing {
    match queue.handle(StoreRequest::List).pop() {
        Some(StoreReply::Listed(listing)) => listing,
        other => panic!("{other:?}"),
    }
}

/// Puts a file in the place of the unfinished games' folder while the task runs.
fn while_away(folder: &TempDir, task: impl FnOnce()) {
    let (here, away) = (folder.path().join("unfinished"), folder.path().join("away"));
    fs::rename(&here, &away).and_then(|()| fs::write(&here, "")).unwrap();
    task();
    fs::remove_file(&here).and_then(|()| fs::rename(&away, &here)).unwrap();
}

#[test]
fn a_game_has_one_file_from_its_first_move_to_its_last() {
    let folder = TempDir::new().unwrap();
    let mut queue = queue(&folder);
    for moves in ["a1", "a1 a2", WON] {
        save(&mut queue, moves).unwrap();
        assert_eq!(listed(&folder), [moves]);
    }
    assert_eq!(fs::read_dir(folder.path().join("unfinished")).unwrap().count(), 0);
    save(&mut queue, "b2").unwrap();
    assert_eq!(listed(&folder), ["b2", WON]);
}

#[test]
fn every_field_of_a_record_comes_back() {
    let folder = TempDir::new().unwrap();
    let players = Players::against(Level::Random, Mark::O);
    let game = position(Variant::Classic(rules(20, 7, 6)), "t7 a1");
    let record = Record { opening: 1, practice: true, ..Record::new(game, players, u64::MAX) };
    let mut queue = queue(&folder);
    queue.handle(StoreRequest::Save(record.clone()));
    flush(&mut queue).unwrap();
    assert_eq!(store(&folder).latest_unfinished().unwrap().record, record);
}

#[test]
fn two_copies_that_resume_one_game_keep_both_lines() {
    let folder = TempDir::new().unwrap();
    saved(&folder, "a1");
    let (mut first, mut second) = (resumed(&folder), resumed(&folder));
    save(&mut first, "a1 b1").unwrap();
    save(&mut second, "a1 c3").unwrap();
    save(&mut first, "a1 b1 b2").unwrap();
    assert_eq!(listed(&folder), ["a1 b1 b2", "a1 c3"]);
}

#[test]
fn a_failed_save_is_tried_again_and_counts_once() {
    let folder = TempDir::new().unwrap();
    let mut queue = queue(&folder);
    save(&mut queue, "a1 a2").unwrap();
    assert_eq!(queue.retry_after(), None);
    while_away(&folder, || {
        assert!(save(&mut queue, WON).is_err() && save(&mut queue, "b2").is_err());
        assert!(queue.retry_after().is_some());
        assert_eq!(moves_in(&list(&mut queue)), ["b2", WON]);
    });
    assert_eq!((flush(&mut queue), queue.retry_after()), (Ok(()), None));
    assert_eq!(listed(&folder), ["b2", WON]);
    assert_eq!(fs::read_dir(folder.path().join("unfinished")).unwrap().count(), 1);
}

#[test]
fn a_game_that_waits_to_be_written_can_be_resumed_or_deleted() {
    for is_deleted in [false, true] {
        let folder = TempDir::new().unwrap();
        let mut queue = queue(&folder);
        save(&mut queue, "a1").unwrap();
        let mut waiting = None;
        while_away(&folder, || {
            assert!(save(&mut queue, "a1 a2").is_err());
            waiting = list(&mut queue).games.pop();
        });
        flush(&mut queue).unwrap();
        if is_deleted {
            queue.handle(StoreRequest::Delete(waiting.unwrap()));
        } else {
            queue.handle(StoreRequest::SwitchTo(waiting));
            save(&mut queue, "a1 b1").unwrap();
        }
        assert_eq!(listed(&folder), Vec::from_iter((!is_deleted).then_some("a1 b1")));
    }
}

#[test]
fn with_nowhere_to_write_finished_games_still_count() {
    let file = tempfile::NamedTempFile::new().unwrap();
    for folder in [None, Some(file.path().join("under a file"))] {
        let store = Store::new(folder);
        assert_eq!(store.settings(), Ok(Settings::default()));
        let mut queue = SaveQueue::new(store);
        assert!(["a1", WON, WON, WON].iter().all(|moves| save(&mut queue, moves).is_err()));
        let mut listing = list(&mut queue);
        assert_eq!(
            (listing.scores().tally_for(&record(WON)).wins, &listing.warnings[..]),
            (3, &[][..])
        );
        queue.handle(StoreRequest::Delete(listing.games.remove(0)));
        assert_eq!(moves_in(&list(&mut queue)), [WON, WON]);
    }
}

#[test]
fn a_file_from_a_newer_version_is_never_overwritten() {
    const NEWER: &str = r#"{"version": 99, "all": "different"}"#;
    let folder = TempDir::new().unwrap();
    let (game, settings) = (saved(&folder, "a1"), folder.path().join("settings.json"));
    let mut queue = resumed(&folder);
    fs::write(&game, NEWER).and_then(|()| fs::write(&settings, NEWER)).unwrap();

    save(&mut queue, "a1 b1").unwrap();
    queue.handle(StoreRequest::Choose(Choice::Ascii(true)));
    let refusal = Warning::Damaged(settings.clone(), FileError::Newer);
    assert!(matches!(&queue.flush()[0], StoreReply::Warning(warning) if *warning == refusal));
    assert!(queue.flush().is_empty(), "it is refused once");
    assert_eq!([game, settings].map(|path| fs::read_to_string(path).unwrap()), [NEWER; 2]);
    assert_eq!(listed(&folder), ["a1 b1"]);
}

#[test]
fn deleting_takes_one_game_with_its_copies_and_says_if_it_cannot() {
    let folder = TempDir::new().unwrap();
    let [_, path] = ["a1", WON].map(|moves| saved(&folder, moves));
    fs::copy(&path, path.with_file_name("copy.json")).unwrap();
    let game = store(&folder).list().games.remove(0);
    assert_eq!([store(&folder).delete(&game), store(&folder).delete(&game)], [Ok(()), Ok(())]);
    assert_eq!(listed(&folder), ["a1"]);
    fs::create_dir(path).unwrap();
    assert!(matches!(store(&folder).delete(&game), Err(Warning::NotDeleted(_))));
}

#[test]
fn only_a_move_must_be_saved_before_it_is_shown() {
    let folder = TempDir::new().unwrap();
    saved(&folder, "a1");
    let is_urgent =
        [Record { assisted: true, ..record("a1") }, record("a1 b1"), record(WON)].map(|record| {
            let mut queue = resumed(&folder);
            queue.handle(StoreRequest::Save(record));
            queue.has_unsaved_move()
        });
    assert_eq!(is_urgent, [false, true, true]);
}

#[test]
fn the_temporary_files_of_a_killed_run_are_removed_and_no_other_old_file() {
    let folder = TempDir::new().unwrap();
    let game = saved(&folder, "a1");
    fs::create_dir(folder.path().join("puzzles")).unwrap();
    let files = [
        (game.with_file_name(".tmpOld"), 3_600, false),
        (folder.path().join(".tmpOld"), 3_600, false),
        (folder.path().join("puzzles/.tmpOld"), 3_600, false),
        (game.with_file_name(".tmpNew"), 0, true),
        (game, 3_600, true),
    ];
    for (path, age, _) in &files {
        let file = fs::File::options().create(true).append(true).open(path).unwrap();
        file.set_modified(SystemTime::now() - Duration::from_secs(*age)).unwrap();
    }
    let mut queue = queue(&folder);
    queue.list_in_background(|| {}).unwrap();
    assert!(queue.finish_listing().is_some());
    for (path, _, is_kept) in files {
        assert_eq!(path.exists(), is_kept, "{path:?}");
    }
}

#[test]
fn the_latest_games_begin_the_whole_listing_and_a_deleted_one_takes_its_unread_copies() {
    let folder = TempDir::new().unwrap();
    let old = saved(&folder, LOST);
    for time in 1..=save_queue::FILES_READ_AT_ONCE {
        fs::copy(&old, old.with_file_name(format!("{time}-00000000.json"))).unwrap();
    }
    let path = saved(&folder, WON);
    fs::copy(&path, path.with_file_name("copy.json")).unwrap();

    let mut queue = queue(&folder);
    let Some(StoreReply::Listed(latest)) = queue.handle(StoreRequest::ListLatestFirst).pop() else {
        panic!("no listing")
    };
    assert!(latest.is_partial && latest.games.len() == save_queue::FILES_READ_AT_ONCE);
    assert!(listed(&folder).starts_with(&moves_in(&latest)));
    queue.handle(StoreRequest::Delete(latest.games[0].clone()));
    assert_eq!(listed(&folder), [LOST; save_queue::FILES_READ_AT_ONCE + 1]);
}

#[test]
fn while_saving_fails_each_game_is_listed_once_and_a_deleted_one_stays_deleted() {
    let folder = TempDir::new().unwrap();
    let mut queue = queue(&folder);
    for moves in [WON, "a1"] {
        save(&mut queue, moves).unwrap();
    }
    queue.list_in_background(|| {}).unwrap();
    queue.handle(StoreRequest::Save(record("a1 a2")));
    let Some(StoreReply::Listed(listing)) = queue.finish_listing() else { panic!("no listing") };
    assert_eq!(moves_in(&listing), ["a1 a2", WON]);

    flush(&mut queue).unwrap();
    queue.handle(StoreRequest::SwitchTo(None));
    while_away(&folder, || {
        assert!(save(&mut queue, "b2").is_err());
        let Some(StoreReply::Listed(mut listing)) =
            queue.handle(StoreRequest::ListLatestFirst).pop()
        else {
            panic!("no listing")
        };
        assert_eq!(moves_in(&listing), ["b2", WON]);
        queue.handle(StoreRequest::Delete(listing.games.remove(0)));
    });
    assert_eq!((flush(&mut queue), queue.retry_after()), (Ok(()), None));
    assert_eq!(listed(&folder), ["a1 a2", WON]);
}

#[test]
fn a_listing_in_the_background_never_follows_a_newer_one_or_holds_a_new_result() {
    for request in
        [StoreRequest::List, StoreRequest::ListLatestFirst, StoreRequest::Save(record(WON))]
    {
        let folder = TempDir::new().unwrap();
        let mut queue = queue(&folder);
        queue.list_in_background(|| {}).unwrap();
        let replies = queue.handle(request);
        assert!(matches!(&replies[0], StoreReply::Listed(listing) if listing.games.is_empty()));
        assert!(queue.finish_listing().is_none());
    }
}

#[test]
fn each_choice_is_saved_once_and_so_does_not_undo_another_programs() {
    let folder = TempDir::new().unwrap();
    let (mut ours, mut theirs) = (queue(&folder), queue(&folder));
    ours.handle(StoreRequest::Choose(Choice::Ascii(true)));
    ours.handle(StoreRequest::Choose(Choice::Still(true)));
    flush(&mut ours).unwrap();
    theirs.handle(StoreRequest::Choose(Choice::Ascii(false)));
    flush(&mut theirs).unwrap();
    save(&mut ours, "a1").unwrap();
    assert_eq!(store(&folder).settings(), Ok(Settings { still: true, ..Settings::default() }));
}

#[test]
fn a_finished_game_is_kept_even_if_it_cannot_be_moved_to_its_folder() {
    let folder = TempDir::new().unwrap();
    let finished = folder.path().join("finished");
    fs::write(&finished, "").unwrap();
    assert!(saved(&folder, WON).exists());
    fs::remove_file(&finished).unwrap();
    assert!(saved(&folder, LOST).starts_with(&finished));
    assert_eq!(listed(&folder), [LOST, WON]);
}

#[test]
fn damaged_settings_are_set_aside_so_that_choices_are_remembered_again() {
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join("settings.json"), "{\"vers").unwrap();
    let mut queue = queue(&folder);
    queue.handle(StoreRequest::Choose(Choice::Ascii(true)));
    flush(&mut queue).unwrap();
    assert!(store(&folder).settings().unwrap().ascii);
    assert_eq!(fs::read_to_string(folder.path().join("settings.damaged")).unwrap(), "{\"vers");
}
