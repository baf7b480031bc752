//! `tictactoe scores`.

use std::io::{self, Write};

use serde::Serialize;

use crate::game::notation::Named;
use crate::store::Store;
use crate::text::{Phrases, size, with_plain_x};

#[derive(Serialize)]
struct Row {
    game: &'static str,
    board: String,
    connect: usize,
    opponent: &'static str,
    wins: usize,
    draws: usize,
    losses: usize,
    assisted: usize,
    streak: usize,
}

pub(super) fn print(
    store: &Store,
    text: &Phrases,
    json: bool,
    out: &mut impl Write,
) -> io::Result<()> {
    let listing = store.list();
    for warning in &listing.warnings {
        writeln!(io::stderr(), "{}", text.warning(warning))?;
    }
    let scores = listing.scores();
    if json {
        let rows = scores.rows().map(|(variant, opponent, tally)| Row {
            game: variant.kind().name(),
            board: with_plain_x(&size(variant.grid())),
            connect: variant.grid().run(),
            opponent: opponent.name(),
            wins: tally.wins,
            draws: tally.draws,
            losses: tally.losses,
            assisted: tally.assisted,
            streak: tally.streak,
        });
        return writeln!(out, "{}", serde_json::to_string(&rows.collect::<Vec<_>>())?);
    }
    if scores.rows().len() == 0 {
        return writeln!(out, "{}", text.scores.empty);
    }
    let notes: Vec<&str> = text.score_notes(&scores).collect();
    writeln!(out, "{}\n\n{}", with_plain_x(&text.score_table(&scores).join("\n")), notes.join("\n"))
}
