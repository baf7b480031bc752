//! `tictactoe solve`.

use std::io::Write;

use serde::{Serialize, Serializer};

use super::arguments::SolveOptions;
use super::progress::with_progress;
use super::values::Reader;
use crate::engine::{Engine, Limit, Meter, Proof, Value, Values, Watch};
use crate::game::{Cell, Game};
use crate::text::Text;

/// The bound that the docs state.
const MOST_BYTES: usize = 512 << 20;
/// What is spent on a move to suggest, where none is proven best.
const NODES_FOR_A_GUESS: u64 = 20_000;

struct Solution {
    value: Option<Value>,
    best: Option<Cell>,
    /// Every free cell, in reading order.
    each: Vec<(Cell, Option<Value>)>,
}

#[derive(Serialize)]
struct Json<'a> {
    to_move: String,
    value: &'static str,
    best: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    each: Option<Each<'a>>,
    nodes: u64,
}

struct Each<'a>(&'a [(Cell, Option<Value>)]);

impl Serialize for Each<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.0.iter().map(|&(c, value)| (c.to_string(), Value::name(value))))
    }
}

pub(super) fn print(
    options: &SolveOptions,
    text: &'static Text,
    out: &mut impl Write,
) -> anyhow::Result<()> {
    let game = Reader(text).position(&options.position)?;
    let limit = Reader(text).time(&options.time)?.map_or(Limit::None, Limit::Time);
    let watch = &Watch::default();
    let Solution { value, best, each } = with_progress(
        watch,
        |time| (text.coach.solving)(time.as_secs(), watch.nodes()),
        || solve(&game, options.each, &mut Meter::start(limit, watch)),
    )?;

    let answer = if options.json {
        serde_json::to_string(&Json {
            to_move: game.to_move().to_string().to_lowercase(),
            value: Value::name(value),
            best: best.map(|cell| cell.to_string()),
            each: options.each.then_some(Each(&each)),
            nodes: watch.nodes(),
        })?
    } else {
        let mut lines = vec![text.solution(&game, value, best)];
        lines.extend(text.cells_by_value(&each));
        lines.join("\n")
    };
    Ok(writeln!(out, "{answer}")?)
}

fn solve(game: &Game, wants_each: bool, meter: &mut Meter) -> Solution {
    if game.is_over() {
        return Solution { value: Value::at_end(game), best: None, each: Vec::new() };
    }
    let mut engine = Engine::with_memory(game.rules(), MOST_BYTES);
    let share = if wants_each { 0.6 } else { 0.97 };
    let mut proof = meter.with_share(share, |meter| engine.solve(game, meter));
    let mut each = Vec::new();
    if wants_each {
        let mut values = proof.map_or_else(Values::new, |proof| proof.implied(game));
        meter.with_share(0.95, |meter| engine.solve_each(game, &mut values, meter, |_| {}));
        proof = proof.or_else(|| Proof::from_each(game, &values));
        each.extend(game.free_cells().map(|cell| (cell, values.get(&cell).copied())));
    }
    let losing: Vec<Cell> =
        each.iter().filter(|(_, value)| *value == Some(Value::Loss)).map(|&(c, _)| c).collect();
    let guess = || meter.with_nodes(NODES_FOR_A_GUESS, |meter| engine.guess(game, &losing, meter));
    let best = proof.map(|proof| proof.best).or_else(guess);
    Solution { value: proof.map(|proof| proof.value), best, each }
}
