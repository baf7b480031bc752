//! One game after another with the same setup.

use super::{Opponent, Players, Record, Round, Setup, Starter};
use crate::engine::Level;
use crate::game::{Dice, Game, Mark};

#[derive(Clone, Debug)]
pub(crate) struct Series {
    setup: Setup,
    next_seed: u64,
    /// The computer's mark in the game before, which alternating starts go by.
    last_mark: Option<Mark>,
}

impl Series {
    pub(crate) fn new(setup: Setup, seed: u64) -> Self {
        Self { setup, next_seed: seed, last_mark: None }
    }

    pub(crate) fn setup(&self) -> Setup {
        self.setup
    }

    pub(crate) fn change_to(&mut self, setup: Setup) {
        if setup.starter != self.setup.starter {
            self.last_mark = None;
        }
        self.setup = setup;
    }

    pub(crate) fn move_up_to(&mut self, level: Level) {
        self.setup.opponent = Opponent::Computer(level);
    }

    pub(crate) fn next_round(&mut self) -> Round {
        self.round_from(Game::new(self.setup.rules))
    }

    /// The next game, starting from this position.
    pub(crate) fn round_from(&mut self, game: Game) -> Round {
        let mark = match self.setup.starter {
            Starter::You => Mark::O,
            Starter::Computer => Mark::X,
            Starter::Alternate => self.last_mark.map_or(Mark::O, Mark::other),
        };
        let players = match self.setup.opponent {
            Opponent::Computer(level) => Players::Computer { level, mark },
            Opponent::Human => Players::Humans,
        };
        let seed = self.next_seed;
        self.next_seed = Dice::new(seed).throw();
        self.last_mark = Some(mark);
        Round::start(Record::new(game, players, seed))
    }

    /// Takes up a stored game, so that a rematch has its board, opponent and starter.
    pub(crate) fn resume(&mut self, record: Record) -> Round {
        self.setup.rules = record.game.rules();
        self.setup.opponent = record.players.opponent();
        if let Players::Computer { mark, .. } = record.players {
            self.last_mark = Some(mark);
            self.setup.starter = match (self.setup.starter, mark) {
                (Starter::Alternate, _) => Starter::Alternate,
                (_, Mark::X) => Starter::Computer,
                (_, Mark::O) => Starter::You,
            };
        }
        Round::resume(record)
    }
}
