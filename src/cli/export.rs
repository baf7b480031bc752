//! `tictactoe export`.

use std::io::{self, Write};

use anyhow::anyhow;

use super::arguments::ExportOptions;
use super::source;
use super::values::{Reader, WrongArgument};
use crate::game::Description;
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
    if options.source.file.is_some() && imported.game.moves().is_empty() {
        return Err(WrongArgument(words.empty_record.to_owned()).into());
    }
    let variant = imported.game.variant();
    let record = store::export(&imported.game, imported.status(), format).map_err(|error| {
        WrongArgument(match error {
            ExportError::NotFiveInARow => (words.only_five_in_a_row)(format.name()),
            ExportError::NoNameForRule => {
                (words.no_name_for_rule)(format.name(), variant.grid().rule().name())
            }
        })
    })?;

    let unsaid = Description::default();
    let reads_back = store::import(record.as_bytes(), unsaid, unsaid)
        .is_ok_and(|back| back.game == imported.game);
    let flags = (!reads_back).then(|| (words.needs_flags)(&variant.flags()));
    for remark in text.caveats(&imported).into_iter().chain(flags) {
        writeln!(io::stderr(), "{}", with_plain_x(&remark))?;
    }
    Ok(out.write_all(record.as_bytes())?)
}
