//! `tictactoe export`.

use std::io::{self, Write};

use anyhow::anyhow;

use super::arguments::ExportOptions;
use super::errors::WrongArgument;
use super::source;
use crate::game::notation::Named;
use crate::store::{self, ExportError, Format, Store};
use crate::text::{Texts, tr, with_plain_x};

pub(super) fn print(
    options: &ExportOptions,
    store: &Store,
    text: Texts,
    out: &mut impl Write,
) -> anyhow::Result<()> {
    let format = options.to.unwrap_or(Format::Moves);
    let found = source::find(&options.source, store, text)?;
    let nothing = || {
        anyhow!(
            text.prose(
                [tr!(text, "record-nothing-to-export"), tr!(text, "coach-how-to-review")]
                    .map(String::from)
            )
        )
    };
    let imported = found.ok_or_else(nothing)?;
    let record = &imported.record;
    let is_empty = record.game().is_untouched() && record.tree.nodes().is_empty();
    if options.source.file.is_some() && is_empty {
        return Err(WrongArgument(tr!(text, "record-empty-record").to_owned()).into());
    }
    let (written, omissions) = store::export(record, format).map_err(|error| {
        WrongArgument(match error {
            ExportError::NotFiveInARow => {
                tr!(text, "record-only-five-in-a-row", format = format.name())
            }
            ExportError::NoNameForRule => {
                tr!(
                    text,
                    "record-no-name-for-rule",
                    format = format.name(),
                    rule = record.game().grid().rule()
                )
            }
            ExportError::OutOfTurn => {
                tr!(text, "record-only-moves-in-turn", format = format.name())
            }
        })
    })?;
    for remark in text.caveats(&imported.caveats).into_iter().chain(text.omissions(&omissions)) {
        writeln!(io::stderr(), "{}", with_plain_x(&remark))?;
    }
    Ok(out.write_all(written.as_bytes())?)
}
