//! Puzzle results. Each is a file of its own that never changes, so two copies of the program
//! cannot overwrite each other's.

use std::path::Path;

use super::errors::Warning;
use super::folder::{PUZZLES, Store, json_files};
use super::save_name::{SaveName, now};
use super::{disk, json};
use crate::game::AnyGame;
use crate::puzzle::{Progress, PuzzleResult};

impl Store {
    /// With a warning for each file that had to be skipped.
    pub(crate) fn progress(&self) -> (Progress, Vec<Warning>) {
        let (mut results, mut warnings) = (Vec::new(), Vec::new());
        let Some(folder) = self.subfolder(PUZZLES) else { return Default::default() };
        let paths = json_files(&folder).unwrap_or_else(|error| {
            warnings.push(Warning::Damaged(folder, error));
            Vec::new()
        });
        for path in paths {
            let text = disk::read_file(&path);
            match text.and_then(|text| text.as_deref().map(json::read_puzzle_result).transpose()) {
                Ok(result) => {
                    results.extend(result.map(|result| (SaveName::find_in(&path), result)))
                }
                Err(error) => warnings.push(Warning::Damaged(path, error)),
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
            file.persist(folder.join(name.to_string()))?;
            disk::sync_folder(&folder);
            Ok(())
        })
    }
}
