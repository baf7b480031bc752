//! Files that another program has open, which on Windows can keep us from them.

use std::fs::{self, File};
use std::io::ErrorKind;
use std::os::windows::fs::OpenOptionsExt;
use std::time::{Duration, SystemTime};

use super::*;
use crate::engine::Level;
use crate::play::{Choice, Opponent};

/// What the other program leaves us free to do: nothing, or to read and write but not to rename.
const SHARE_MODES: [u32; 2] = [0, 3];

fn hold(path: &Path, share_mode: u32) -> File {
    File::options().read(true).share_mode(share_mode).open(path).unwrap()
}

fn files_in(folder: &Path) -> usize {
    fs::read_dir(folder).unwrap().count()
}

#[test]
fn play_goes_on_beside_a_save_that_is_held_and_it_is_removed_at_the_end() {
    for share_mode in SHARE_MODES {
        let folder = TempDir::new().unwrap();
        let first_save = saved(&folder, "a1");
        let mut queue = resumed(&folder);
        let held = hold(&first_save, share_mode);
        save(&mut queue, "a1 a2").unwrap();
        drop(held);
        assert_eq!(listed(&folder), ["a1 a2"]);
        save(&mut queue, WON).unwrap();
        assert_eq!(listed(&folder), [WON]);
        assert_eq!(files_in(&folder.path().join("unfinished")), 0);
    }
}

#[test]
fn a_game_that_ends_beside_a_save_that_is_held_counts_once_and_is_not_resumed() {
    for share_mode in SHARE_MODES {
        let folder = TempDir::new().unwrap();
        let last_save = saved(&folder, "a1 a2 b1 b2");
        let mut queue = resumed(&folder);
        let held = hold(&last_save, share_mode);
        save(&mut queue, WON).unwrap();
        drop(held);
        assert_eq!(listed(&folder), [WON]);
        assert_eq!(store(&folder).latest_unfinished(), None);
    }
}

#[test]
fn a_setting_waits_for_its_file_and_leaves_no_temporary_one() {
    for share_mode in SHARE_MODES {
        let folder = TempDir::new().unwrap();
        let mut queue = queue(&folder);
        let mut choose = |level| {
            queue.handle(StoreRequest::Choose(Choice::Opponent(Opponent::Computer(level))));
            flush(&mut queue)
        };
        choose(Level::Easy).unwrap();
        let held = hold(&folder.path().join("settings.json"), share_mode);
        assert_eq!(choose(Level::Hard), Err(Warning::NotSaved(ErrorKind::ResourceBusy)));
        drop(held);
        flush(&mut queue).unwrap();
        let opponent = store(&folder).settings().unwrap().setup.opponent;
        assert_eq!((opponent, files_in(folder.path())), (Opponent::Computer(Level::Hard), 1));
    }
}

#[test]
fn a_game_that_is_held_is_not_said_to_be_deleted() {
    let folder = TempDir::new().unwrap();
    let path = saved(&folder, "a1");
    let game = store(&folder).latest_unfinished().unwrap();
    let _held = hold(&path, 0);
    assert_eq!(store(&folder).delete(&game), Err(Warning::NotDeleted(ErrorKind::ResourceBusy)));
}

#[test]
fn an_old_temporary_file_that_is_held_is_left_for_the_next_run() {
    let folder = TempDir::new().unwrap();
    let path = folder.path().join(".tmp123456");
    let long_ago = SystemTime::now() - Duration::from_secs(60);
    File::create(&path).unwrap().set_modified(long_ago).unwrap();
    let held = hold(&path, 0);
    store(&folder).tidy();
    drop(held);
    assert_eq!(files_in(folder.path()), 1);
    store(&folder).tidy();
    assert_eq!(files_in(folder.path()), 0);
}
