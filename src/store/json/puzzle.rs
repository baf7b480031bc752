//! The file of one puzzle's result.

use std::io;

use serde::{Deserialize, Serialize};

use super::by_name::ByName;
use super::position::{StartFields, VariantFields};
use super::{parse, pretty};
use crate::game::notation::{normalize, write_list};
use crate::puzzle::{PuzzleEnding, PuzzleResult, Source};
use crate::store::errors::FileError;

const VERSION: u64 = 2;

#[derive(Serialize, Deserialize)]
struct PuzzleFile {
    version: u64,
    #[serde(flatten)]
    variant: VariantFields,
    #[serde(skip_serializing_if = "Option::is_none")]
    start: Option<StartFields>,
    moves: String,
    win_in: u8,
    /// `new`, `game`, or the date of a day's puzzle.
    source: String,
    result: ByName<PuzzleEnding>,
}

pub(crate) fn read_puzzle_result(text: &str) -> Result<PuzzleResult, FileError> {
    let file: PuzzleFile = parse(text, VERSION)?;
    let source = match normalize(&file.source).as_str() {
        "new" => Source::New,
        "game" => Source::OwnGame,
        date => Source::Daily(date.parse().map_err(|_| FileError::BadField("source"))?),
    };
    let game = file.variant.replay(file.start.as_ref(), &file.moves)?;
    Ok(PuzzleResult { game, win_in: file.win_in, source, ending: file.result.read("result")? })
}

pub(crate) fn write_puzzle_result(result: &PuzzleResult) -> io::Result<String> {
    pretty(&PuzzleFile {
        version: VERSION,
        variant: VariantFields::of(&result.game),
        start: StartFields::of(&result.game),
        moves: write_list(result.game.moves()),
        win_in: result.win_in,
        source: match result.source {
            Source::New => "new".to_owned(),
            Source::OwnGame => "game".to_owned(),
            Source::Daily(date) => date.to_string(),
        },
        result: ByName::new(result.ending),
    })
}
