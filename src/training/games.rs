//! Plays the games that the network for five in a row learns from. They take far longer than the
//! learning, so they are kept in files, and each core can fill one.

use std::num::{NonZeroU64, NonZeroUsize};
use std::path::PathBuf;

use anyhow::{Context, Result};

use super::games_file::line_of;
use super::output::OutputFile;
use super::self_play::Played;
use crate::engine::classic::evaluate::Evaluator;
use crate::engine::classic::search::Searcher;
use crate::game::{GomokuRule, Rules, SeededRng};

/// Each rule, the side of its board, and how many games in a row it gets.
const MIX: [(GomokuRule, usize, usize); 5] = [
    (GomokuRule::Freestyle, 15, 5),
    (GomokuRule::Renju, 15, 3),
    (GomokuRule::Standard, 15, 2),
    (GomokuRule::Caro, 15, 1),
    (GomokuRule::Freestyle, 20, 1),
];
const TABLE_BYTES: usize = 1 << 20;

#[derive(clap::Args)]
pub(super) struct GamesOptions {
    /// The file to create
    #[arg(long)]
    output: PathBuf,
    /// The games to play
    #[arg(long, default_value = "20000")]
    games: NonZeroUsize,
    /// The nodes to search for each move
    #[arg(long, default_value = "4000")]
    nodes: NonZeroU64,
    /// Another seed gives other games
    #[arg(long)]
    seed: u64,
    /// Play by the weights of shapes, and not by the network of this build
    #[arg(long)]
    by_shapes: bool,
}

pub(super) fn play(options: &GamesOptions) -> Result<()> {
    let output = OutputFile::create(&options.output)?;
    let mut searchers = Vec::new();
    for (rule, side, games) in MIX {
        let rules = Rules::new(side, side, GomokuRule::RUN)?.under(rule).context("no such game")?;
        let evaluator =
            || if options.by_shapes { Evaluator::Shapes } else { Evaluator::strongest_for(rules) };
        searchers.extend((0..games).map(|_| Searcher::new(rules, evaluator(), TABLE_BYTES)));
    }
    let (rng, turns) = (&mut SeededRng::new(options.seed), (0..searchers.len()).cycle());
    let line = |turn: usize| line_of(&Played::new(&mut searchers[turn], options.nodes.get(), rng)?);
    output.write(turns.take(options.games.get()).map(line).collect::<Result<String>>()?)
}
