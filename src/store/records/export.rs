//! Writes a game in a format that other programs read.

use strum::{IntoStaticStr, VariantArray};

use super::import::{Given, MOST_MEBIBYTES, import};
use super::{move_list, psq, sgf};
use crate::game::notation::Named;
use crate::game::{Description, MoveTree};
use crate::play::Record;
use crate::store::json::write_game;

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Format {
    Moves,
    Sgf,
    Psq,
}

/// Why a format cannot hold a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ExportError {
    NotFiveInARow,
    NoNameForRule,
    /// It has a pass, or a start that no moves in turn lead to.
    OutOfTurn,
}

/// What a format had to leave out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Omission {
    UndoneMoves,
    Variations,
    Comments,
    /// The rest of an SGF, such as its date and its labels.
    Details,
    Names,
    /// That the first stones were set up. They are written as moves.
    SetUp,
    Result,
    Ending,
}

pub(crate) fn export(
    record: &Record,
    format: Format,
) -> Result<(String, Vec<Omission>), ExportError> {
    let text = match format {
        Format::Moves => move_list::write(record),
        _ if !record.game().grid().is_five_in_a_row() => return Err(ExportError::NotFiveInARow),
        Format::Sgf => sgf::write(record),
        Format::Psq => psq::write(record)?,
    };
    let mut omissions = Vec::new();
    if format != Format::Sgf {
        omissions.extend(all_but_the_moves(record));
        let is_set_up = !record.game().start().is_usual();
        omissions.extend((format == Format::Psq && is_set_up).then_some(Omission::SetUp));
    }
    omissions.extend(lost_of_the_conclusion(record, &text));
    Ok((text, omissions))
}

/// A line to paste that keeps any branches and comments. With those it is the JSON of a saved game,
/// and otherwise a move list.
pub(crate) fn as_one_whole_line(record: &Record) -> String {
    let is_analysis = |part| !matches!(part, Omission::Names | Omission::UndoneMoves);
    // A link's code is never printed.
    if all_but_the_moves(record).any(is_analysis)
        && let Ok(json) = write_game(&Record { link: None, ..record.clone() })
    {
        return json.lines().map(str::trim).collect();
    }
    move_list::as_one_line(record)
}

/// Whether the record with this tree could come to an SGF that we would refuse, and is larger
/// than it came. One that is not also stays within the limit on a saved file.
pub(crate) fn grows_too_large(record: &Record, tree: &MoveTree) -> bool {
    let bytes = sgf::most_bytes(record, tree);
    bytes > MOST_MEBIBYTES << 20 && bytes > sgf::most_bytes(record, &record.tree)
}

fn all_but_the_moves(record: &Record) -> impl Iterator<Item = Omission> {
    let tree = &record.tree;
    let has_only_analysis =
        record.game().moves().len() + record.beyond_redo == tree.main_line().len();
    let parts = [
        (Omission::UndoneMoves, record.has_undone_moves() && !has_only_analysis),
        (Omission::Variations, tree.has_variations() || record.beyond_redo > 0),
        (Omission::Comments, tree.annotations().any(|said| !said.comment.is_empty())),
        (Omission::Details, tree.annotations().any(sgf::has_details)),
        (Omission::Names, record.names.iter().any(Option::is_some)),
    ];
    parts.into_iter().filter_map(|(part, is_there)| is_there.then_some(part))
}

/// Each format can say some endings and not others, and reading the text back shows which.
fn lost_of_the_conclusion(record: &Record, text: &str) -> Option<Omission> {
    let read_back = import(text.as_bytes(), &Given::default(), Description::default()).ok()?;
    match (record.conclusion(), read_back.record.conclusion()) {
        (ours, theirs) if ours == theirs => None,
        (Some(ours), Some(theirs)) if ours.winner == theirs.winner => Some(Omission::Ending),
        _ => Some(Omission::Result),
    }
}

impl Named for Format {
    const ALL: &'static [Self] = Self::VARIANTS;

    fn name(self) -> &'static str {
        self.into()
    }
}
