//! `tictactoe export`.

use std::io::{self, Write};

use anyhow::anyhow;

use super::arguments::ExportOptions;
use super::source;
use super::values::{Reader, WrongArgument};
use crate::game::notation::Named;
use crate::store::{self, ExportError, Format, Store};
use crate::text::{Phrases, with_plain_x};

pub(super) fn print(
    options: &ExportOptions,
    store: &Store,
    text: &'static Phrases,
    out: &mut impl Write,
) -> anyhow::Result<()> {
    let words = &text.records;
    let format = Reader(text).choice("--to", &options.to)?.unwrap_or(Format::Moves);
    let found = source::find(&options.source, store, text)?;
    let nothing = || {
        anyhow!(text.prose([words.nothing_to_export, text.coach.how_to_review].map(String::from)))
    };
    let imported = found.ok_or_else(nothing)?;
    let record = &imported.record;
    let is_empty = record.game().is_untouched() && record.tree.nodes().is_empty();
    if options.source.file.is_some() && is_empty {
        return Err(WrongArgument(words.empty_record.to_owned()).into());
    }
    let (written, omissions) = store::export(record, format).map_err(|error| {
        WrongArgument(match error {
            ExportError::NotFiveInARow => (words.only_five_in_a_row)(format.name()),
            ExportError::NoNameForRule => {
                (words.no_name_for_rule)(format.name(), record.game().grid().rule().name())
            }
            ExportError::OutOfTurn => (words.only_moves_in_turn)(format.name()),
        })
    })?;
    for remark in text.caveats(&imported.caveats).into_iter().chain(text.omissions(&omissions)) {
        writeln!(io::stderr(), "{}", with_plain_x(&remark))?;
    }
    Ok(out.write_all(written.as_bytes())?)
}
