//! One game after another: each gets a seed of its own, and the players may take turns to start.

use super::record::{Players, Record};
use super::settings::{Opponent, Setup, Starter};
use crate::game::{MoveTree, SeededRng};

#[derive(Clone, Debug)]
pub(crate) struct Series {
    next_seed: u64,
    /// Whether the computer started the game before, which alternating starts go by.
    did_computer_start: Option<bool>,
}

impl Series {
    pub(crate) fn new(seed: u64) -> Self {
        Self { next_seed: seed, did_computer_start: None }
    }

    /// Makes the player the next to start, if starts alternate.
    pub(crate) fn restart_turns(&mut self) {
        self.did_computer_start = None;
    }

    /// The next game. Whoever starts has the mark that moves first, which is X unless O was set up to.
    pub(crate) fn next_record(&mut self, setup: Setup, moves: impl Into<MoveTree>) -> Record {
        let tree = moves.into();
        let computer_starts = match setup.starter {
            Starter::You => false,
            Starter::Computer => true,
            Starter::Alternate => self.did_computer_start == Some(false),
        };
        let first = tree.game().start().to_move;
        let mark = if computer_starts { first } else { first.other() };
        let players = match setup.opponent {
            Opponent::Computer(level) => Players::Computer { level, mark },
            Opponent::Human => Players::Humans,
        };
        self.did_computer_start = Some(computer_starts);
        Record::new(tree, players, self.next_seed())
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
            let computer_started = mark == record.game().start().to_move;
            self.did_computer_start = Some(computer_started);
            setup.starter = match setup.starter {
                Starter::Alternate => Starter::Alternate,
                _ if computer_started => Starter::Computer,
                _ => Starter::You,
            };
        }
    }
}
