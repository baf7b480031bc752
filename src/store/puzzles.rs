//! Puzzle results. Each is a file of its own that never changes, so two copies of the program
//! cannot overwrite each other's.

use std::path::{Path, PathBuf};
use std::thread;

use super::errors::{FileError, Warning};
use super::folder::{PUZZLES, Store, json_files};
use super::save_name::{SaveName, now};
use super::{disk, json};
use crate::game::AnyGame;
use crate::puzzle::{Progress, PuzzleResult};

/// Fewer files than this are not worth a second thread.
const MANY_FILES: usize = 1_000;

impl Store {
    /// With a warning for each file that had to be skipped.
    pub(crate) fn progress(&self) -> (Progress, Vec<Warning>) {
        let (mut results, mut warnings) = (Vec::new(), Vec::new());
        let Some(folder) = self.subfolder(PUZZLES) else { return Default::default() };
        let paths = json_files(&folder).unwrap_or_else(|error| {
            warnings.push(Warning::Damaged(folder, error));
            Vec::new()
        });
        for (path, outcome) in paths.iter().zip(read_all(&paths)) {
            match outcome {
                Ok(result) => {
                    results.extend(result.map(|result| (SaveName::find_in(path), result)))
                }
                Err(error) => warnings.push(Warning::Damaged(path.clone(), error)),
            }
        }
        let now = now();
        results.sort_by_key(|&(name, _)| SaveName::order(name, now));
        (results.into_iter().map(|(_, result)| result).collect(), warnings)
    }

    pub(super) fn save_puzzle_result(
        &self,
        name: SaveName,
        game: &AnyGame,
        result: PuzzleResult,
    ) -> Result<(), Warning> {
        self.try_to_save(|top: &Path| {
            let folder = top.join(PUZZLES);
            let file = disk::write_temporary(&folder, &json::write_puzzle_result(game, result)?)?;
            disk::put_in_place(file, &folder.join(name.to_string()))?;
            disk::sync_folder(&folder);
            Ok(())
        })
    }
}

/// A result for each path, or `None` for a file that has gone.
fn read_all(paths: &[PathBuf]) -> Vec<Result<Option<PuzzleResult>, FileError>> {
    let read_one = |path: &PathBuf| {
        disk::read_file(path)?.as_deref().map(json::read_puzzle_result).transpose()
    };
    let read = |paths: &[PathBuf]| paths.iter().map(read_one).collect::<Vec<_>>();
    if paths.len() < MANY_FILES {
        return read(paths);
    }
    let (first_half, second_half) = paths.split_at(paths.len() / 2);
    thread::scope(|scope| {
        let helper = thread::Builder::new().spawn_scoped(scope, || read(second_half));
        let mut all = read(first_half);
        all.extend(helper.ok().and_then(|it| it.join().ok()).unwrap_or_else(|| read(second_half)));
        all
    })
}
