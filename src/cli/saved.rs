//! `tictactoe scores` and `tictactoe history`, which both list the saved games.

use std::io::{self, Write};

use serde::Serialize;

use super::arguments::ListOptions;
use super::json::{self, RecordJson, VariantJson};
use crate::game::Mark;
use crate::game::notation::{Named, write_list};
use crate::play::{Person, Rivals, Scores, Tally};
use crate::store::{Listing, Store, Stored};
use crate::text::{Texts, tr, with_plain_x};

#[derive(Serialize)]
struct ScoreJson<'a> {
    #[serde(flatten)]
    variant: VariantJson,
    opponent: &'static str,
    #[serde(flatten)]
    tally: TallyJson,
    highest_beaten: Option<&'static str>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    people: Vec<PairJson<'a>>,
}

#[derive(Serialize)]
struct PairJson<'a> {
    names: [Option<&'a str>; 2],
    #[serde(flatten)]
    tally: TallyJson,
}

#[derive(Serialize)]
struct TallyJson {
    wins: usize,
    draws: usize,
    losses: usize,
    assisted: usize,
    streak: usize,
}

impl From<Tally> for TallyJson {
    fn from(Tally { wins, draws, losses, assisted, streak }: Tally) -> Self {
        Self { wins, draws, losses, assisted, streak }
    }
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
            kind: record.kind.name(),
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
        return json::print(&scores_as_json(&scores), out);
    }
    if scores.rows().len() == 0 {
        return writeln!(out, "{}", tr!(text, "scores-empty"));
    }
    let notes = text.score_notes(&scores).map(String::from).collect();
    let parts = [text.score_table(&scores), text.highest_beaten(&scores), notes];
    let parts = parts.iter().filter(|lines| !lines.is_empty()).map(|lines| lines.join("\n"));
    writeln!(out, "{}", with_plain_x(&parts.collect::<Vec<_>>().join("\n\n")))
}

/// All the pairs of people on one board share an entry.
fn scores_as_json(scores: &Scores) -> Vec<ScoreJson<'_>> {
    let rows: Vec<_> = scores.rows().collect();
    let entries =
        rows.chunk_by(|a, b| (a.0, a.1.opponent()) == (b.0, b.1.opponent())).map(|rows| {
            let (variant, rivals, tally) = rows[0];
            let people: Vec<_> =
                rows.iter().filter_map(|&(_, rivals, tally)| pair(rivals, tally)).collect();
            ScoreJson {
                variant: variant.into(),
                opponent: rivals.opponent().name(),
                tally: if people.is_empty() { tally } else { scores.by_marks(variant) }.into(),
                highest_beaten: scores.highest_beaten().get(&variant).map(|level| level.name()),
                people,
            }
        });
    entries.collect()
}

fn pair(rivals: &Rivals, tally: Tally) -> Option<PairJson<'_>> {
    let Rivals::People(people) = rivals else { return None };
    let names = people
        .each_ref()
        .map(|person| if let Person::Named(name) = person { Some(name.as_str()) } else { None });
    Some(PairJson { names, tally: tally.into() })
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
