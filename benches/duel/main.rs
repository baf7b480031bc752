//! A match between two players, or between each of our levels and the one below.

mod checks;
mod codingame;
mod gomocup;
mod line_mode;
mod openings;
mod process;
mod tally;

use std::path::PathBuf;

use anyhow::Result;
use clap::Parser;
use tally::Tally;
use tictactoe::Mark;

const PROGRAM: &str = env!("CARGO_BIN_EXE_tictactoe");
const LEVELS: [&str; 7] = ["random", "easy", "medium", "hard", "expert", "master", "best"];

#[derive(Parser)]
struct Options {
    /// Each is one of our levels, or a command: a Gomocup brain, or a CodinGame bot for ultimate.
    /// With none, each level plays the one below
    #[arg(num_args = 2)]
    players: Vec<String>,
    #[arg(long, default_value = "classic")]
    game: String,
    /// The side of the board
    #[arg(long, default_value_t = 15)]
    board: usize,
    #[arg(long, default_value_t = 5)]
    connect: usize,

    #[arg(long, default_value = "freestyle")]
    rule: String,
    /// The time for a move
    #[arg(long, default_value_t = 100)]
    milliseconds: u64,
    /// The threads of the first player and of the second, in the classic game
    #[arg(long, num_args = 2, default_values_t = [1, 1])]
    threads: Vec<usize>,
    /// Stop once it is 95% sure whether the first player scores this percentage or only 50
    #[arg(long)]
    sequential: Option<f64>,
    /// This many of the program's own fair openings, from the seeds 0 and up [default: the empty board]
    #[arg(long)]
    fair_openings: Option<u64>,
    /// A file to take the openings from instead, with one a line, such as "h8 i9 j7"
    #[arg(long, conflicts_with = "fair_openings")]
    openings: Option<PathBuf>,
    /// What to check of the coach, on the games that were played
    #[arg(long)]
    check: Option<Check>,
    /// How often each opening is played with each colour
    #[arg(long, default_value_t = 1)]
    rounds: usize,
    /// Cargo passes this
    #[arg(long, hide = true)]
    bench: bool,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Check {
    Reviews,
    Estimates,
}

impl Options {
    fn game_flags(&self) -> String {
        match self.game.as_str() {
            "classic" => {
                format!("--board {} --connect {} --rule {}", self.board, self.connect, self.rule)
            }
            other => format!("--game {other}"),
        }
    }
}

fn main() -> Result<()> {
    let options = Options::parse();
    match &options.players[..] {
        [first, second] => duel(&options, [first, second]),
        _ => LEVELS.windows(2).try_for_each(|pair| duel(&options, [pair[1], pair[0]])),
    }
}

fn duel(options: &Options, [first, second]: [&str; 2]) -> Result<()> {
    let (mut tally, mut games) = (Tally::default(), Vec::new());
    let flags = options.game_flags();
    let openings: Vec<Vec<String>> = match (&options.openings, options.fair_openings) {
        (Some(path), _) => std::fs::read_to_string(path)?.lines().map(openings::moves_in).collect(),
        (_, Some(count)) => {
            (0..count).map(|seed| openings::fair(&flags, seed)).collect::<Result<_>>()?
        }
        (None, None) => vec![Vec::new()],
    };
    for opening in std::iter::repeat_n(&openings, options.rounds).flatten() {
        for (mark, order) in [(Mark::X, [0, 1]), (Mark::O, [1, 0])] {
            let players = order.map(|index| [first, second][index]);
            let played = if options.game == "classic" {
                let [x, o] = players.map(|player| brain(options, player));
                let threads = order.map(|index| options.threads[index]);
                gomocup::play(options, opening.clone(), [(&x, threads[0]), (&o, threads[1])])?
            } else {
                line_mode::play(&flags, opening.clone(), players, options.milliseconds)?
            };
            tally.count(&played, mark);
            games.push(played);
        }
        if let Some(is_better) =
            options.sequential.and_then(|percent| tally.sequential_test(percent / 100.0))
        {
            println!(
                "the sequential test says: {}",
                if is_better { "better" } else { "no better" }
            );
            break;
        }
    }
    println!("{first} against {second}\n{tally}");
    match options.check {
        Some(Check::Reviews) => checks::reviews(&flags, &games),
        Some(Check::Estimates) => checks::estimates(&flags, &games),
        None => Ok(()),
    }
}

fn brain(options: &Options, player: &str) -> String {
    if LEVELS.contains(&player) {
        format!("{PROGRAM} gomocup --connect {} --level {player}", options.connect)
    } else {
        player.to_owned()
    }
}
