//! The file of one puzzle's result.

use std::io;

use serde::{Deserialize, Serialize};

use super::by_name::ByName;
use super::position::{StartFields, VariantFields};
use super::{parse, pretty};
use crate::game::AnyGame;
use crate::game::notation::{normalize, write_list};
use crate::puzzle::{Help, PositionId, PuzzleEnding, PuzzleResult, Source};
use crate::store::errors::FileError;

const VERSION: u64 = 3;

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
    #[serde(default)]
    wrong_tries: u16,
    hinted: Option<bool>,
}

pub(crate) fn read_puzzle_result(text: &str) -> Result<PuzzleResult, FileError> {
    let file: PuzzleFile = parse(text, VERSION)?;
    let source = match normalize(&file.source).as_str() {
        "new" => Source::New,
        "game" => Source::OwnGame,
        date => Source::Daily(date.parse().map_err(|_| FileError::BadField("source"))?),
    };
    let (variant, ending) = (file.variant.variant()?, file.result.read("result")?);
    let set_up = file.start.as_ref().map_or([""; 2], |start| [&start.x, &start.o]);
    let position = PositionId::of_lists(variant, set_up, &file.moves);
    // An older file does not say what the help was, so it must not pass for a mere second try.
    let was_hinted = file.hinted.unwrap_or(ending != PuzzleEnding::Solved);
    let help = Help { wrong_tries: file.wrong_tries, was_hinted };
    Ok(PuzzleResult { variant, position, win_in: file.win_in, source, ending, help })
}

pub(crate) fn write_puzzle_result(game: &AnyGame, result: PuzzleResult) -> io::Result<String> {
    pretty(&PuzzleFile {
        version: VERSION,
        variant: VariantFields::of(game.variant()),
        start: StartFields::of(game),
        moves: write_list(game.moves()),
        win_in: result.win_in,
        source: match result.source {
            Source::New => "new".to_owned(),
            Source::OwnGame => "game".to_owned(),
            Source::Daily(date) => date.to_string(),
        },
        result: ByName::new(result.ending),
        wrong_tries: result.help.wrong_tries,
        hinted: Some(result.help.was_hinted),
    })
}
