mod files;
#[cfg(windows)]
mod open_files;
mod puzzles;
mod saving;

use std::path::{Path, PathBuf};

use tempfile::TempDir;

use super::*;
use crate::game::notation::write_list;
use crate::testing::record;

const WON: &str = "a1 a2 b1 b2 c1";
const LOST: &str = "a1 a2 b1 b2 c3 c2";

fn store(folder: &TempDir) -> Store {
    Store::new(Some(folder.path().to_owned()))
}

fn queue(folder: &TempDir) -> SaveQueue {
    SaveQueue::new(store(folder))
}

fn flush(queue: &mut SaveQueue) -> Result<(), Warning> {
    match queue.flush().pop() {
        Some(StoreReply::Saved(result)) => result,
        other => panic!("{other:?}"),
    }
}

fn save(queue: &mut SaveQueue, moves: &str) -> Result<(), Warning> {
    queue.handle(StoreRequest::Save(record(moves)));
    flush(queue)
}

fn saved(folder: &TempDir, moves: &str) -> PathBuf {
    save(&mut queue(folder), moves).unwrap();
    store(folder).list().games.remove(0).path.unwrap()
}

fn resumed(folder: &TempDir) -> SaveQueue {
    let mut queue = queue(folder);
    queue.handle(StoreRequest::SwitchTo(store(folder).latest_unfinished()));
    queue
}

fn moves_in(listing: &Listing) -> Vec<String> {
    listing.games.iter().map(|game| write_list(game.record.game().moves())).collect()
}

fn listed(folder: &TempDir) -> Vec<String> {
    moves_in(&store(folder).list())
}

fn error_of(folder: &TempDir, path: &Path) -> FileError {
    match &store(folder).list().warnings[..] {
        [Warning::Damaged(named, error)] if named == path => error.clone(),
        warnings => panic!("{warnings:?}"),
    }
}
