//! One game after another: each gets a seed of its own, and the players may take turns to start.

use super::clock::Clock;
use super::players::{Opponent, Players};
use super::record::Record;
use super::settings::{Opening, Setup, Starter};
use crate::game::{MoveTree, SeededRng};

#[derive(Clone, Debug)]
pub(crate) struct Series {
    next_seed: u64,
    /// The opponent of the game before, if the player started it. Alternating starts go by this.
    starts_next: Option<Opponent>,
}

impl Series {
    pub(crate) fn new(seed: u64) -> Self {
        Self { next_seed: seed, starts_next: None }
    }

    /// Makes the player the next to start, if starts alternate.
    pub(crate) fn restart_turns(&mut self) {
        self.starts_next = None;
    }

    /// The next game. Whoever starts has the mark that moves first, which is X unless O was set up to.
    pub(crate) fn next_record(&mut self, setup: Setup, moves: impl Into<MoveTree>) -> Record {
        let (tree, opponent) = (moves.into(), setup.opponent);
        // A friend does not inherit the computer's turn, but one level does another's.
        let is_alike = |last| (last == Opponent::Human) == (opponent == Opponent::Human);
        let does_opponent_start = match setup.who_starts() {
            Starter::You => false,
            Starter::Opponent => true,
            Starter::Alternate => self.starts_next.is_some_and(is_alike),
        };
        self.starts_next = (!does_opponent_start).then_some(opponent);
        let first = tree.game().start().to_move;
        let own = if does_opponent_start { first.other() } else { first };
        let record = Record::new(tree, Players { opponent, own }, self.next_seed());
        Record { clock: setup.clock.map(Clock::new), ..record }
    }

    pub(crate) fn next_seed(&mut self) -> u64 {
        let seed = self.next_seed;
        self.next_seed = SeededRng::new(seed).next_u64();
        seed
    }

    /// Changes the setup to that of a stored game, so that a rematch is like it.
    pub(crate) fn follow(&mut self, record: &Record, setup: &mut Setup) {
        let Players { opponent, own } = record.players;
        *setup = setup.with(record.game().variant());
        let opening = match setup.opening {
            _ if record.swap2.is_some() => Opening::Swap2,
            _ if record.opening > 0 => Opening::Fair,
            Opening::Swap2 => Opening::Empty,
            other => other,
        };
        let clock = record.clock.map(|clock| clock.control);
        *setup = Setup { opponent, opening, clock, ..*setup };
        let did_player_start = record.starter() == own;
        self.starts_next = did_player_start.then_some(opponent);
        if setup.who_starts() != Starter::Alternate {
            *setup =
                setup.started_by(if did_player_start { Starter::You } else { Starter::Opponent });
        }
    }
}
