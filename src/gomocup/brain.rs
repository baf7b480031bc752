//! What the brain knows between commands. A request that fails changes nothing.

use std::time::Duration;

use super::clock::Clock;
use super::request::{ErrorMessage, OFF_BOARD, Stone};
use crate::engine::{Budget, Level, Limit, SearchControl, USUAL_BYTES};
use crate::game::{Cell, Game, MoveError, Rules, SeededRng};
use crate::variants::ClassicEngine;

/// What the program needs besides the engine's tables.
const OWN_BYTES: usize = 8 << 20;
const NOT_STARTED: ErrorMessage = "START must come first";

pub(crate) struct Brain {
    level: Level,
    run: usize,
    seed: u64,
    /// The search is then bounded by nodes, so that the same input gives the same moves.
    is_repeatable: bool,
    clock: Clock,
    most_bytes: usize,
    is_freestyle: bool,
    engine: Option<(Rules, ClassicEngine)>,
    /// A manager may send and take back stones in any order, so they are a game only on our turn.
    stones: Vec<Stone>,
}

impl Brain {
    pub(crate) fn new(level: Level, run: usize, seed: u64, is_repeatable: bool) -> Self {
        Self {
            level,
            run,
            seed,
            is_repeatable,
            clock: Clock::default(),
            most_bytes: usize::MAX,
            is_freestyle: true,
            engine: None,
            stones: Vec::new(),
        }
    }

    pub(super) fn start(&mut self, width: usize, height: usize) -> Result<(), ErrorMessage> {
        let rules = Rules::new(width, height, self.run)
            .map_err(|_| "each side must be from 3 to 20, and the run must fit")?;
        self.stones.clear();
        self.clock.restart();
        self.seed = SeededRng::new(self.seed).next_u64();
        self.engine = Some((rules, self.engine_for(rules)));
        Ok(())
    }

    pub(super) fn restart(&mut self) -> Result<(), ErrorMessage> {
        let (rules, _) = self.engine.as_ref().ok_or(NOT_STARTED)?;
        self.start(rules.width(), rules.height())
    }

    /// The protocol allows no reply to INFO, so a limit that cannot be met is refused later.
    pub(super) fn note(&mut self, key: &str, value: &str) {
        let Ok(number) = value.parse::<i64>() else { return };
        let time = Duration::from_millis(number.try_into().unwrap_or(0));
        match key {
            "timeout_turn" => self.clock.turn = time,
            "timeout_match" if number == 0 => self.clock.set_match(Duration::MAX),
            "timeout_match" => self.clock.set_match(time),
            "time_left" => self.clock.left = time,
            "rule" => self.is_freestyle = number == 0,
            "max_memory" => self.limit_memory(number.try_into().ok().filter(|&bytes| bytes > 0)),
            _ => {}
        }
    }

    pub(super) fn begin(&mut self) -> Result<Cell, ErrorMessage> {
        self.play_on(self.stones.clone())
    }

    pub(super) fn turn(&mut self, cell: Cell) -> Result<Cell, ErrorMessage> {
        self.play_on(with(self.stones.clone(), Stone { cell, is_ours: false })?)
    }

    pub(super) fn take_back(&mut self, cell: Cell) -> Result<(), ErrorMessage> {
        let index = self.stones.iter().position(|stone| stone.cell == cell);
        self.stones.remove(index.ok_or("there is no stone there")?);
        Ok(())
    }

    pub(super) fn play_on(&mut self, stones: Vec<Stone>) -> Result<Cell, ErrorMessage> {
        let (rules, engine) = self.engine.as_mut().ok_or(NOT_STARTED)?;
        if !self.is_freestyle {
            return Err("only rule 0 is played, where a longer run wins too");
        }
        if self.most_bytes < OWN_BYTES {
            return Err("max_memory must be at least 8 MiB");
        }
        let game = game_of(*rules, &stones)?;
        let limit = Limit::of(self.clock.take_for_move(), self.is_repeatable);
        let cell = engine
            .choose_cell(
                &game,
                self.level,
                self.seed,
                &mut Budget::start(limit, &SearchControl::default()),
            )
            .ok_or("the game is over")?;
        self.stones = with(stones, Stone { cell, is_ours: true })?;
        Ok(cell)
    }

    fn limit_memory(&mut self, bytes: Option<usize>) {
        let before = self.table_bytes();
        self.most_bytes = bytes.unwrap_or(usize::MAX);
        if self.table_bytes() != before
            && let Some((rules, _)) = self.engine
        {
            self.engine = Some((rules, self.engine_for(rules)));
        }
    }

    fn table_bytes(&self) -> usize {
        self.most_bytes.saturating_sub(OWN_BYTES).min(USUAL_BYTES)
    }

    fn engine_for(&self, rules: Rules) -> ClassicEngine {
        ClassicEngine::new(rules, self.table_bytes())
    }
}

pub(super) fn with(mut stones: Vec<Stone>, stone: Stone) -> Result<Vec<Stone>, ErrorMessage> {
    if stones.iter().any(|other| other.cell == stone.cell) {
        return Err("the cell is taken");
    }
    stones.push(stone);
    Ok(stones)
}

/// Plays the stones in turn, so that the opponent's come last.
fn game_of(rules: Rules, stones: &[Stone]) -> Result<Game, ErrorMessage> {
    let (ours, theirs): (Vec<Stone>, Vec<Stone>) = stones.iter().partition(|stone| stone.is_ours);
    let sides = match theirs.len().checked_sub(ours.len()) {
        Some(0) => [ours, theirs],
        Some(1) => [theirs, ours],
        _ => return Err("with these stones it is not our turn"),
    };
    let mut game = Game::new(rules);
    for number in 0..stones.len() {
        game.play(sides[number % 2][number / 2].cell).map_err(|error| {
            if error == MoveError::OffBoard { OFF_BOARD } else { "the game is over" }
        })?;
    }
    Ok(game)
}
