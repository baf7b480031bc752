//! `tictactoe scores` and `tictactoe history`, which both list the saved games.

use std::io::{self, Write};

use serde::Serialize;

use super::arguments::ListOptions;
use super::json::{self, RecordJson, VariantJson};
use crate::game::Mark;
use crate::game::notation::{Named, write_list};
use crate::store::{Listing, Store, Stored};
use crate::text::{Texts, tr, with_plain_x};

#[derive(Serialize)]
struct ScoreJson {
    #[serde(flatten)]
    variant: VariantJson,
    opponent: &'static str,
    wins: usize,
    draws: usize,
    losses: usize,
    assisted: usize,
    streak: usize,
    highest_beaten: Option<&'static str>,
}

#[derive(Serialize)]
struct GameJson<'a> {
    file: String,
    kind: &'static str,
    #[serde(flatten)]
    variant: VariantJson,
    x: &'static str,
    o: &'static str,
    #[serde(flatten)]
    record: RecordJson<'a>,
    moves: String,
}

impl<'a> GameJson<'a> {
    fn of(stored: &'a Stored) -> Self {
        let record = &stored.record;
        Self {
            file: stored.file(),
            kind: "game",
            variant: record.game().variant().into(),
            x: record.players.of(Mark::X).name(),
            o: record.players.of(Mark::O).name(),
            record: record.into(),
            moves: write_list(record.game().moves()),
        }
    }
}

pub(super) fn print_scores(
    options: &ListOptions,
    store: &Store,
    text: Texts,
    out: &mut impl Write,
) -> io::Result<()> {
    let scores = list(store, text)?.scores();
    if options.json {
        let rows = scores.rows().map(|(variant, opponent, tally)| ScoreJson {
            variant: variant.into(),
            opponent: opponent.name(),
            wins: tally.wins,
            draws: tally.draws,
            losses: tally.losses,
            assisted: tally.assisted,
            streak: tally.streak,
            highest_beaten: scores.highest_beaten().get(&variant).map(|level| level.name()),
        });
        return json::print(&rows.collect::<Vec<_>>(), out);
    }
    if scores.rows().len() == 0 {
        return writeln!(out, "{}", tr!(text, "scores-empty"));
    }
    let notes = text.score_notes(&scores).map(String::from).collect();
    let parts = [text.score_table(&scores), text.highest_beaten(&scores), notes];
    let parts = parts.iter().filter(|lines| !lines.is_empty()).map(|lines| lines.join("\n"));
    writeln!(out, "{}", with_plain_x(&parts.collect::<Vec<_>>().join("\n\n")))
}

pub(super) fn print_history(
    options: &ListOptions,
    store: &Store,
    text: Texts,
    out: &mut impl Write,
) -> io::Result<()> {
    let listing = list(store, text)?;
    if !options.json {
        return writeln!(out, "{}", text.history_table(&listing).join("\n"));
    }
    json::print(&listing.games.iter().map(GameJson::of).collect::<Vec<_>>(), out)
}

/// It names each file that had to be skipped.
pub(super) fn list(store: &Store, text: Texts) -> io::Result<Listing> {
    let listing = store.list();
    for warning in &listing.warnings {
        writeln!(io::stderr(), "{}", text.warning(warning))?;
    }
    Ok(listing)
}
