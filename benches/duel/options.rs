//! The command line of a match, and the program that plays it.

use std::path::PathBuf;

use clap::Parser;

use crate::classic_referee::Rule;

pub const PROGRAM: &str = env!("CARGO_BIN_EXE_tictactoe");
pub const LEVELS: [&str; 7] = ["random", "easy", "medium", "hard", "expert", "master", "best"];

#[derive(Parser)]
pub struct Options {
    /// Each is one of our levels, or a command: a Gomocup brain, or a CodinGame bot for ultimate.
    /// With none, each level plays the one below
    #[arg(num_args = 2)]
    pub players: Vec<String>,
    #[arg(long, default_value = "classic")]
    pub game: String,
    /// The side of the board
    #[arg(long, default_value_t = 15)]
    pub board: u8,
    #[arg(long, default_value_t = 5)]
    pub connect: u8,
    #[arg(long, default_value_t = Rule::Freestyle)]
    pub rule: Rule,
    /// The time for a move
    #[arg(long, default_value_t = 100)]
    pub milliseconds: u64,
    /// The second player gets this many times as long
    #[arg(long, default_value_t = 1)]
    pub time_odds: u64,
    /// The threads of the first player and of the second
    #[arg(long, num_args = 2, default_values_t = [1, 1])]
    pub threads: Vec<usize>,
    /// Stop once it is 95% sure whether the first player scores this percentage or only 50
    #[arg(long)]
    pub sequential: Option<f64>,
    /// This many of the program's own fair openings, [default: the empty board]
    #[arg(long)]
    pub fair_openings: Option<u64>,
    /// The seed of the first of them
    #[arg(long, default_value_t = 0, requires = "fair_openings")]
    pub first_seed: u64,
    /// A file to take the openings from instead, with one a line, such as "h8 i9 j7"
    #[arg(long, conflicts_with = "fair_openings")]
    pub openings: Option<PathBuf>,
    /// Or this many games that the players open by swap2, in turn
    #[arg(long, conflicts_with_all = ["fair_openings", "openings", "rounds", "sequential"])]
    pub swap2: Option<usize>,
    /// What to check of the coach, on the games that were played
    #[arg(long)]
    pub check: Option<Check>,
    /// How often each opening is played with each colour
    #[arg(long, default_value_t = 1)]
    pub rounds: usize,
    /// Cargo passes this
    #[arg(long, hide = true)]
    bench: bool,
}

#[derive(Clone, Copy, clap::ValueEnum)]
pub enum Check {
    Reviews,
    Estimates,
}

/// A player, and what it may use.
pub struct Entrant {
    /// As the command line gave it.
    pub player: String,
    /// What starts it as a Gomocup brain.
    pub command: String,
    pub threads: usize,
    pub milliseconds: u64,
}

impl Options {
    pub fn entrants(&self, players: [&str; 2]) -> [Entrant; 2] {
        let command = |player: &str| match LEVELS.contains(&player) {
            true => format!("{PROGRAM} gomocup --connect {} --level {player}", self.connect),
            false => player.to_owned(),
        };
        [(0, 1), (1, self.time_odds)].map(|(index, odds)| Entrant {
            player: players[index].to_owned(),
            command: command(players[index]),
            threads: self.threads[index],
            milliseconds: odds * self.milliseconds,
        })
    }

    pub fn game_flags(&self) -> String {
        match self.game.as_str() {
            "classic" => {
                format!("--board {} --connect {} --rule {}", self.board, self.connect, self.rule)
            }
            other => format!("--game {other}"),
        }
    }
}
