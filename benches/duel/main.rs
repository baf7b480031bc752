//! A match between two Gomocup commands, or between each of our levels and the one below.

mod brain;

use std::path::PathBuf;
use std::time::Duration;

use anyhow::Result;
use brain::Brain;
use clap::Parser;
use tictactoe::{Cell, Game, Mark, Rules, Status};

#[derive(Parser)]
struct Options {
    /// The two commands. With none, each level plays the one below
    #[arg(num_args = 2)]
    commands: Vec<String>,
    /// The side of the board
    #[arg(long, default_value_t = 15)]
    board: usize,
    #[arg(long, default_value_t = 5)]
    connect: usize,
    /// The time for a move
    #[arg(long, default_value_t = 100)]
    milliseconds: u64,
    /// A file with one opening a line, such as "h8 i9 j7" [default: the empty board]
    #[arg(long)]
    openings: Option<PathBuf>,
    /// How often each opening is played with each colour
    #[arg(long, default_value_t = 1)]
    rounds: usize,
    /// Cargo passes this
    #[arg(long, hide = true)]
    bench: bool,
}

fn main() -> Result<()> {
    let options = Options::parse();
    if let [first, second] = &options.commands[..] {
        return duel(&options, [first, second]);
    }
    let level = |name| {
        let program = env!("CARGO_BIN_EXE_tictactoe");
        format!("{program} gomocup --connect {} --level {name}", options.connect)
    };
    let levels = ["random", "easy", "medium", "hard", "best"].map(level);
    levels.windows(2).try_for_each(|pair| duel(&options, [&pair[1], &pair[0]]))
}

fn duel(options: &Options, commands: [&str; 2]) -> Result<()> {
    let mut brains = [Brain::start(commands[0])?, Brain::start(commands[1])?];
    // The first command's wins, draws and losses, as X and as O.
    let mut results = [[0u32; 3]; 2];
    let openings = openings(options)?;
    for opening in std::iter::repeat_n(&openings, options.rounds).flatten() {
        for (mark, results) in [Mark::X, Mark::O].into_iter().zip(&mut results) {
            match play(opening.clone(), &mut brains, mark, options.milliseconds)? {
                Status::Win(winner) if winner == mark => results[0] += 1,
                Status::Win(_) => results[2] += 1,
                _ => results[1] += 1,
            }
        }
    }

    let [wins, draws, losses] =
        [0, 1, 2].map(|kind| f64::from(results[0][kind] + results[1][kind]));
    let games = wins + draws + losses;
    let score = (wins + draws / 2.0) / games;
    let error = (((wins + draws / 4.0) / games - score * score) / games).sqrt();
    println!("{}\n  against {}", commands[0], commands[1]);
    println!(
        "  {:.1}% ± {:.1} of {games} games; won, drawn, lost {:?} as X, {:?} as O",
        100.0 * score,
        100.0 * error,
        results[0],
        results[1],
    );
    let times = brains.each_ref().map(|brain| &brain.move_times);
    let mean = times.map(|times| times.iter().sum::<Duration>() / times.len().max(1) as u32);
    let slowest = times.map(|times| times.iter().copied().max().unwrap_or_default());
    println!("  mean times for a move {mean:.0?}, slowest {slowest:.0?}");
    Ok(())
}

fn play(
    mut game: Game,
    brains: &mut [Brain; 2],
    firsts_mark: Mark,
    milliseconds: u64,
) -> Result<Status> {
    brains.iter_mut().try_for_each(|brain| brain.new_game(game.rules(), milliseconds))?;
    while game.status() == Status::Continue {
        let cell = brains[usize::from(game.to_move() != firsts_mark)].choose(&game)?;
        game.play(cell)?;
    }
    Ok(game.status())
}

fn openings(options: &Options) -> Result<Vec<Game>> {
    let empty = Game::new(Rules::new(options.board, options.board, options.connect)?);
    let Some(path) = &options.openings else { return Ok(vec![empty]) };
    let opening = |line: &str| {
        let mut game = empty.clone();
        for name in line.split_whitespace() {
            game.play(name.parse::<Cell>()?)?;
        }
        Ok(game)
    };
    std::fs::read_to_string(path)?.lines().map(opening).collect()
}
