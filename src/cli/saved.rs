//! `tictactoe scores` and `tictactoe history`, which both list the saved games.

use std::io::{self, Write};

use serde::Serialize;

use crate::game::notation::{Named, write_list};
use crate::game::{Mark, Status, Variant};
use crate::store::{Listing, Store, Stored};
use crate::text::{Phrases, size, with_plain_x};

#[derive(Serialize)]
pub(super) struct VariantJson {
    game: &'static str,
    board: String,
    connect: usize,
    rule: &'static str,
}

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
struct GameJson {
    file: String,
    #[serde(flatten)]
    variant: VariantJson,
    x: &'static str,
    o: &'static str,
    result: &'static str,
    moves: String,
}

impl From<Variant> for VariantJson {
    fn from(variant: Variant) -> Self {
        let grid = variant.grid();
        Self {
            game: variant.kind().name(),
            board: with_plain_x(&size(grid)),
            connect: grid.run(),
            rule: grid.rule().name(),
        }
    }
}

pub(super) fn print_scores(
    store: &Store,
    text: &Phrases,
    json: bool,
    out: &mut impl Write,
) -> io::Result<()> {
    let scores = list(store, text)?.scores();
    if json {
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
        return writeln!(out, "{}", serde_json::to_string(&rows.collect::<Vec<_>>())?);
    }
    if scores.rows().len() == 0 {
        return writeln!(out, "{}", text.scores.empty);
    }
    let notes = text.score_notes(&scores).map(String::from).collect();
    let parts = [text.score_table(&scores), text.highest_beaten(&scores), notes];
    let parts = parts.iter().filter(|lines| !lines.is_empty()).map(|lines| lines.join("\n"));
    writeln!(out, "{}", with_plain_x(&parts.collect::<Vec<_>>().join("\n\n")))
}

pub(super) fn print_history(
    store: &Store,
    text: &Phrases,
    json: bool,
    out: &mut impl Write,
) -> io::Result<()> {
    let listing = list(store, text)?;
    if !json {
        return writeln!(out, "{}", text.history_table(&listing).join("\n"));
    }
    let row = |stored: &Stored| {
        let (game, players) = (&stored.record.game, stored.record.players);
        GameJson {
            file: stored.file(),
            variant: game.variant().into(),
            x: players.of(Mark::X).name(),
            o: players.of(Mark::O).name(),
            result: result_name(game.status()),
            moves: write_list(game.moves()),
        }
    };
    writeln!(out, "{}", serde_json::to_string(&listing.games.iter().map(row).collect::<Vec<_>>())?)
}

/// It names each file that had to be skipped.
pub(super) fn list(store: &Store, text: &Phrases) -> io::Result<Listing> {
    let listing = store.list();
    for warning in &listing.warnings {
        writeln!(io::stderr(), "{}", text.warning(warning))?;
    }
    Ok(listing)
}

/// The word for it in JSON.
pub(super) fn result_name(status: Status) -> &'static str {
    match status {
        Status::Win(Mark::X) => "x",
        Status::Win(Mark::O) => "o",
        Status::Draw => "draw",
        Status::Continue => "unfinished",
    }
}
