//! One game after another: each gets a seed of its own, and the players may take turns to start.

use super::record::{Players, Record};
use super::settings::{Opponent, Setup, Starter};
use crate::game::{Mark, MoveTree, SeededRng};

#[derive(Clone, Debug)]
pub(crate) struct Series {
    next_seed: u64,
    /// The computer's mark in the game before, which alternating starts go by.
    last_mark: Option<Mark>,
}

impl Series {
    pub(crate) fn new(seed: u64) -> Self {
        Self { next_seed: seed, last_mark: None }
    }

    /// Makes the player the next to start, if starts alternate.
    pub(crate) fn restart_turns(&mut self) {
        self.last_mark = None;
    }

    /// The next game, starting from this position.
    pub(crate) fn next_record(&mut self, setup: Setup, moves: impl Into<MoveTree>) -> Record {
        let mark = match setup.starter {
            Starter::You => Mark::O,
            Starter::Computer => Mark::X,
            Starter::Alternate => self.last_mark.map_or(Mark::O, Mark::other),
        };
        let players = match setup.opponent {
            Opponent::Computer(level) => Players::Computer { level, mark },
            Opponent::Human => Players::Humans,
        };
        self.last_mark = Some(mark);
        Record::new(moves, players, self.next_seed())
    }

    pub(crate) fn next_seed(&mut self) -> u64 {
        let seed = self.next_seed;
        self.next_seed = SeededRng::new(seed).next_u64();
        seed
    }

    /// Changes the setup to that of a stored game, so that a rematch is like it.
    pub(crate) fn follow(&mut self, record: &Record, setup: &mut Setup) {
        *setup = setup.with(record.game().variant());
        setup.opponent = record.players.opponent();
        if let Players::Computer { mark, .. } = record.players {
            self.last_mark = Some(mark);
            setup.starter = match (setup.starter, mark) {
                (Starter::Alternate, _) => Starter::Alternate,
                (_, Mark::X) => Starter::Computer,
                (_, Mark::O) => Starter::You,
            };
        }
    }
}
