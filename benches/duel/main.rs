//! A match between two players, or between each of our levels and the one below.

mod checks;
mod classic_referee;
mod codingame;
mod gomocup;
mod line_mode;
mod openings;
mod options;
mod process;
mod swap2;
mod tally;
mod ultimate_referee;

use anyhow::Result;
use clap::Parser;
use options::{Check, LEVELS, Options};
use tally::Tally;
use tictactoe::Mark;

fn main() -> Result<()> {
    let options = Options::parse();
    match &options.players[..] {
        [first, second] if options.swap2.is_some() => {
            swap2::duel(&options, &options.entrants([first, second]))
        }
        [first, second] => duel(&options, [first, second]),
        _ => LEVELS.windows(2).try_for_each(|pair| duel(&options, [pair[1], pair[0]])),
    }
}

fn duel(options: &Options, [first, second]: [&str; 2]) -> Result<()> {
    let (mut tally, mut games) = (Tally::default(), Vec::new());
    let (flags, entrants) = (options.game_flags(), options.entrants([first, second]));
    let openings: Vec<Vec<String>> = match (&options.openings, options.fair_openings) {
        (Some(path), _) => std::fs::read_to_string(path)?.lines().map(openings::moves_in).collect(),
        (_, Some(count)) => {
            let seeds = options.first_seed..options.first_seed + count;
            seeds.map(|seed| openings::fair(&flags, seed)).collect::<Result<_>>()?
        }
        (None, None) => vec![Vec::new()],
    };
    for opening in std::iter::repeat_n(&openings, options.rounds).flatten() {
        for (mark, order) in [(Mark::X, [0, 1]), (Mark::O, [1, 0])] {
            let play = if options.game == "classic" { gomocup::play } else { line_mode::play };
            let played = play(options, opening.clone(), order.map(|index| &entrants[index]))?;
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
