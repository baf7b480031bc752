//! The keys that several commands' JSON shares, and printing it.

use std::io::{self, Write};

use serde::Serialize;

use crate::game::notation::Named;
use crate::game::{Cell, Mark, Status, Variant};
use crate::play::Record;
use crate::text::{escaped_json, size, with_plain_x};

#[derive(Serialize)]
pub(super) struct VariantJson {
    game: &'static str,
    board: String,
    connect: usize,
    rule: &'static str,
}

/// What a record says besides its game and its moves.
#[derive(Serialize)]
pub(super) struct RecordJson<'a> {
    result: &'static str,
    ending: Option<&'static str>,
    start: Option<StartJson>,
    names: NamesJson<'a>,
}

#[derive(Serialize)]
struct StartJson {
    x: Vec<String>,
    o: Vec<String>,
    to_move: &'static str,
}

#[derive(Serialize)]
struct NamesJson<'a> {
    x: Option<&'a str>,
    o: Option<&'a str>,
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

impl<'a> From<&'a Record> for RecordJson<'a> {
    fn from(record: &'a Record) -> Self {
        let start = Some(record.game().start()).filter(|start| !start.is_usual()).map(|start| {
            let [x, o] =
                Mark::BOTH.map(|mark| start.cells_of(mark).iter().map(Cell::to_string).collect());
            StartJson { x, o, to_move: start.to_move.name() }
        });
        let [x, o] = record.names.each_ref().map(Option::as_deref);
        Self {
            result: match record.status() {
                Status::Win(winner) => winner.name(),
                Status::Draw => "draw",
                Status::Continue => "unfinished",
            },
            ending: record.conclusion().map(|conclusion| conclusion.ending.name()),
            start,
            names: NamesJson { x, o },
        }
    }
}

pub(super) fn print(value: &impl Serialize, out: &mut impl Write) -> io::Result<()> {
    writeln!(out, "{}", escaped_json(&serde_json::to_string(value)?))
}
