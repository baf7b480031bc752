//! The `train` program, which learns the engines' weights from their games against themselves.
//!
//! It is only built on request, and `docs/engine.md` says how to use what it writes:
//!
//! ```sh
//! cargo run --release --features training --bin train -- --help
//! ```

mod adam;
mod defence;
mod games;
mod games_file;
mod gomoku;
mod output;
mod self_play;
mod shapes;
mod ultimate;

use std::ffi::OsString;

use clap::Parser;

/// Learns weights from the engine's games against itself
#[derive(Parser)]
#[command(name = "train")]
enum Training {
    /// Fit the weights of shapes, as in assets/weights.txt (about half an hour)
    Shapes(shapes::ShapesOptions),
    /// Play games of five in a row, for `gomoku` to learn from (about half an hour)
    Games(games::GamesOptions),
    /// Train the network for five in a row, as in assets/gomoku.bin (a few minutes)
    Gomoku(gomoku::GomokuOptions),
    /// Train the exact prover's choice of defences, as in assets/defence.txt (about a quarter of an hour)
    Defence(defence::DefenceOptions),
    /// Train the network for ultimate, as in assets/ultimate.txt (about an hour)
    Ultimate(ultimate::UltimateOptions),
}

/// The whole `train` program. The first argument is its name, and a wrong one ends the process.
///
/// # Errors
///
/// The output file must not exist yet, and must be writable. Files of games must be whole.
pub fn train(
    arguments: impl IntoIterator<Item = impl Into<OsString> + Clone>,
) -> anyhow::Result<()> {
    match Training::parse_from(arguments) {
        Training::Shapes(options) => shapes::train(&options),
        Training::Games(options) => games::play(&options),
        Training::Gomoku(options) => gomoku::train(&options),
        Training::Defence(options) => defence::train(&options),
        Training::Ultimate(options) => ultimate::train(&options),
    }
}

#[cfg(test)]
mod tests;
