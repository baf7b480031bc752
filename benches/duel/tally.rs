//! The results of a match, as the first player sees them.

use std::fmt;
use std::time::Duration;

use tictactoe::{Mark, Status};

pub struct Played {
    pub status: Status,
    pub moves: Vec<String>,
    /// How long each move of X took, and each of O.
    pub times: [Vec<Duration>; 2],
}

#[derive(Default)]
pub struct Tally {
    /// Wins, draws and losses, as X and as O.
    results: [[u32; 3]; 2],
    /// The first player's moves, and the second's.
    times: [Vec<Duration>; 2],
}

impl Tally {
    pub fn count(&mut self, played: &Played, firsts_mark: Mark) {
        let side = usize::from(firsts_mark == Mark::O);
        self.results[side][match played.status {
            Status::Win(winner) if winner == firsts_mark => 0,
            Status::Win(_) => 2,
            _ => 1,
        }] += 1;
        self.times[0].extend(&played.times[side]);
        self.times[1].extend(&played.times[1 - side]);
    }

    /// Wald's sequential test of this score against a half. `None` until the games decide it.
    pub fn sequential_test(&self, hoped_for: f64) -> Option<bool> {
        const LEAST_GAMES: f64 = 20.0;
        let (games, score, variance) = self.statistics();
        let log_likelihood_ratio =
            games * (hoped_for - 0.5) * (2.0 * score - 0.5 - hoped_for) / (2.0 * variance);
        (games >= LEAST_GAMES && log_likelihood_ratio.abs() > (0.95f64 / 0.05).ln())
            .then_some(log_likelihood_ratio > 0.0)
    }

    /// The games, the mean score, and the variance of one game's.
    fn statistics(&self) -> (f64, f64, f64) {
        let [wins, draws, losses] =
            [0, 1, 2].map(|kind| f64::from(self.results[0][kind] + self.results[1][kind]));
        let games = wins + draws + losses;
        let score = (wins + draws / 2.0) / games;
        (games, score, (wins + draws / 4.0) / games - score * score)
    }
}

impl fmt::Display for Tally {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let ([as_x, as_o], (games, score, variance)) = (self.results, self.statistics());
        let error = (variance / games).sqrt();
        write!(f, "  {:.1}% ± {:.1} of {games} games; ", 100.0 * score, 100.0 * error)?;
        writeln!(f, "won, drawn, lost {as_x:?} as X, {as_o:?} as O")?;

        let times = self.times.each_ref();
        let mean = times.map(|times| times.iter().sum::<Duration>() / times.len().max(1) as u32);
        let slowest = times.map(|times| times.iter().copied().max().unwrap_or_default());
        write!(f, "  mean times for a move {mean:.0?}, slowest {slowest:.0?}")
    }
}
