//! `tictactoe solve`.

use std::io::Write;

use serde::{Serialize, Serializer};

use super::arguments::SolveOptions;
use super::errors::WrongArgument;
use super::progress::with_progress;
use super::source;
use crate::coach::{self, Fours};
use crate::engine::{Budget, Estimate, Limit, Proof, SearchControl, Value, Values};
use crate::game::notation::Named;
use crate::game::{AnyGame, Cell, Mark, Move, Remark, Variant};
use crate::text::{Texts, tr};

/// The bound that the docs state.
const MOST_BYTES: usize = 512 << 20;
/// What is spent on a move to suggest, where none is proven best.
const NODES_FOR_A_GUESS: u64 = 20_000;

#[derive(Default)]
struct Solution {
    value: Option<Value>,
    /// Where there is no value.
    estimate: Option<Estimate>,
    /// The best move, and how play goes on.
    line: Vec<Move>,
    /// Every legal move, in reading order.
    each: Vec<(Move, Option<Value>)>,
    fours: Option<Fours>,
}

#[derive(Serialize)]
struct SolutionJson<'a> {
    to_move: &'static str,
    value: &'static str,
    best: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    each: Option<EachJson<'a>>,
    /// With `--by fours`, whether the search ran to its end.
    #[serde(skip_serializing_if = "Option::is_none")]
    complete: Option<bool>,
    line: Vec<String>,
    estimate: Option<f64>,
    forbidden: Vec<String>,
    nodes: u64,
}

struct EachJson<'a>(&'a [(Move, Option<Value>)]);

impl Serialize for EachJson<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(
            self.0.iter().map(|&(legal, value)| (legal.to_string(), Value::name(value))),
        )
    }
}

pub(super) fn print(
    options: &SolveOptions,
    text: Texts,
    out: &mut impl Write,
) -> anyhow::Result<()> {
    let found = source::named_with_warnings(&options.source, text)?;
    let game = found.map_or(Variant::DEFAULT.start(), |imported| imported.record.game().clone());
    if options.source.file.is_some() && game == Variant::DEFAULT.start() {
        return Err(WrongArgument(tr!(text, "record-empty-record").to_owned()).into());
    }
    if options.by.is_some() && game.as_classic().is_none() {
        let game = game.variant().kind();
        return Err(
            WrongArgument(tr!(text, "variant-only-for-classic", flag = "--by", game)).into()
        );
    }
    let limit = options.thinking.time.map_or(Limit::None, Limit::Time);
    let control = &SearchControl::default();
    control.allow(options.thinking.threads());
    let Solution { value, estimate, line, each, fours } = with_progress(
        control,
        |time| tr!(text, "coach-solving", seconds = time.as_secs(), nodes = control.nodes()),
        |_| match options.by {
            Some(_) if !game.is_over() => solve_by_fours(&game, &mut Budget::start(limit, control)),
            _ => solve(&game, options.each, &mut Budget::start(limit, control)),
        },
    )?;

    let best = line.first().copied();
    let answer = if options.json {
        serde_json::to_string(&SolutionJson {
            to_move: game.to_move().name(),
            value: Value::name(value),
            best: best.map(|best| best.to_string()),
            each: options.each.then_some(EachJson(&each)),
            complete: options.by.map(|_| fours != Some(Fours::OutOfTime)),
            line: line.iter().map(Move::to_string).collect(),
            estimate: estimate.map(Estimate::share),
            forbidden: game
                .forbidden()
                .iter()
                .filter(|_| game.to_move() == Mark::X)
                .map(Cell::to_string)
                .collect(),
            nodes: control.nodes(),
        })?
    } else if let Some(fours) = &fours {
        text.fours_in_full(&game, fours)
    } else {
        let mut lines = vec![text.solution(&game, value, best)];
        lines.extend(estimate.map(|estimate| {
            tr!(text, "coach-chances", mark = game.to_move(), percent = estimate.percent())
        }));
        lines.extend((line.len() > 1).then(|| tr!(text, "coach-line", moves = text.list(&line))));
        lines.extend(text.moves_by_value(&each));
        let fouls =
            game.remarks().into_iter().filter(|remark| matches!(remark, Remark::Forbidden(..)));
        lines.extend(fouls.map(|foul| text.remark(foul)));
        lines.join("\n")
    };
    Ok(writeln!(out, "{answer}")?)
}

fn solve_by_fours(game: &AnyGame, budget: &mut Budget) -> Solution {
    let fours = Fours::search(game, MOST_BYTES, budget);
    let line = if let Fours::Found(line) = &fours { line.clone() } else { Vec::new() };
    Solution {
        value: line.first().map(|_| Value::Win),
        line,
        fours: Some(fours),
        ..Solution::default()
    }
}

fn solve(game: &AnyGame, wants_each: bool, budget: &mut Budget) -> Solution {
    if game.is_over() {
        return Solution { value: Value::at_end(game), ..Solution::default() };
    }
    let mut engine = game.variant().engine(MOST_BYTES);
    let share = if wants_each { 0.6 } else { 0.97 };
    let mut proof = budget.with_share(share, |budget| engine.solve(game, budget));
    let mut each = Vec::new();
    if wants_each {
        let mut values = proof.map_or_else(Values::new, |proof| engine.implied_values(game, proof));
        budget.with_share(0.95, |budget| engine.solve_each(game, &mut values, budget, &mut |_| {}));
        proof = proof.or_else(|| Proof::from_each(game, &values));
        each.extend(
            game.legal_moves().into_iter().map(|legal| (legal, values.get(&legal).copied())),
        );
    }
    if let Some(proof) = proof.map(|proof| proof.or_a_second_pass(game)) {
        let line = coach::play_out(engine.as_mut(), game, proof, budget);
        return Solution { value: Some(proof.value), line, each, ..Solution::default() };
    }
    let losing: Vec<Move> = each
        .iter()
        .filter(|(_, value)| *value == Some(Value::Loss))
        .map(|&(legal, _)| legal)
        .collect();
    let opinion =
        budget.with_nodes(NODES_FOR_A_GUESS, |budget| engine.opinion(game, &losing, budget));
    let (estimate, line) = opinion.map(|opinion| (opinion.estimate, opinion.line())).unzip();
    Solution { value: None, estimate, line: line.unwrap_or_default(), each, fours: None }
}
