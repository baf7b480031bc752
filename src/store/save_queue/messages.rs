//! What the controller asks of the store, and what it hears back.

use chrono::NaiveDate;

use crate::game::AnyGame;
use crate::play::{Choice, Record};
use crate::puzzle::{Progress, PuzzleResult};
use crate::store::{Listing, Stored, Warning};

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum StoreRequest {
    /// The game in play has changed.
    Save(Record),
    Choose(Choice),
    /// Later saves belong to this stored game, or to a new one.
    SwitchTo(Option<Stored>),
    /// The same two for the analysis board, which is saved beside the game in play.
    SaveAnalysis(Record),
    SwitchAnalysisTo(Option<Stored>),
    Delete(Stored),
    List,
    /// Lists the latest games at once. If there are more, the whole listing follows.
    ListLatestFirst,
    FindUnfinished,
    /// With the position that was set.
    SavePuzzleResult(AnyGame, PuzzleResult),
    LoadProgress,
    TellDate,
}

#[derive(Clone, Debug)]
pub(crate) enum StoreReply {
    Listed(Listing),
    /// This game has ended, and no listing so far has had its result.
    Finished(Record),
    /// Another copy of the program has played on in the game in play, or deleted it.
    MovedOnElsewhere,
    /// The same, but play has gone on here too. This game, which has that seed, is saved as practice.
    Forked {
        seed: u64,
    },
    LatestUnfinished(Option<Stored>),
    Progress(Progress, Vec<Warning>),
    Date(NaiveDate),
    /// Whether everything is now on the disk.
    Saved(Result<(), Warning>),
    Warning(Warning),
}
