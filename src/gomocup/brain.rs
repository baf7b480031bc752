//! What the brain knows between commands. A request that fails changes nothing.

use std::time::Duration;

use super::clock::TimeLimits;
use super::request::{ErrorMessage, InfoSetting, OFF_BOARD, Stone};
use crate::engine::{Budget, ClassicEngine, Level, Limit, SearchControl, Threads, USUAL_BYTES};
use crate::game::{Cell, Game, GomokuRule, Mark, Rules, SeededRng, StartError};

/// What the program needs besides the engine's tables.
const OWN_BYTES: usize = 8 << 20;
/// For a manager that limits neither the time, nor the nodes, nor the depth.
const TIME_WITH_NO_LIMITS: Duration = Duration::from_millis(945);
const GAME_OVER: ErrorMessage = "the game is over";
const NOT_STARTED: ErrorMessage = "START must come first";

pub(crate) struct Brain {
    pub(super) level: Level,
    run: usize,
    pub(super) seed: u64,
    /// The search is then bounded by nodes, so that the same input gives the same moves.
    is_repeatable: bool,
    clock: TimeLimits,
    most_bytes: Option<usize>,
    most_nodes: Option<u64>,
    most_plies: Option<u8>,
    threads: Threads,
    /// `None` if the manager has asked for one that is not played.
    rule: Option<GomokuRule>,
    board: Option<Rules>,
    /// With the rules and the memory that it was made for.
    engine: Option<((Rules, usize), ClassicEngine)>,
    /// A manager may send and take back stones in any order, so they are a game only on our turn.
    pub(super) stones: Vec<Stone>,
}

impl Brain {
    pub(crate) fn new(level: Level, run: usize, seed: u64, is_repeatable: bool) -> Self {
        Self {
            level,
            run,
            seed,
            is_repeatable,
            clock: TimeLimits::default(),
            most_bytes: None,
            most_nodes: None,
            most_plies: None,
            threads: Threads::ONE,
            rule: Some(GomokuRule::Freestyle),
            board: None,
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
        (self.board, self.engine) = (Some(rules), None);
        Ok(())
    }

    pub(super) fn restart(&mut self) -> Result<(), ErrorMessage> {
        let rules = self.board.ok_or(NOT_STARTED)?;
        self.start(rules.width(), rules.height())
    }

    /// The protocol allows no reply to INFO, so a limit that cannot be met is refused later.
    pub(super) fn apply(&mut self, setting: InfoSetting) {
        match setting {
            InfoSetting::Turn(time) => self.clock.turn = Some(time),
            InfoSetting::Match(time) => self.clock.whole = time,
            InfoSetting::TimeLeft(time) => self.clock.report(time),
            InfoSetting::Bytes(bytes) => self.most_bytes = bytes,
            InfoSetting::Nodes(nodes) => self.most_nodes = nodes,
            InfoSetting::Plies(plies) => self.most_plies = plies,
            InfoSetting::Threads(threads) => self.threads = threads,
            InfoSetting::Rule(rule) => self.rule = rule,
        }
    }

    pub(super) fn begin(&mut self, control: &SearchControl) -> Result<Cell, ErrorMessage> {
        self.play_on(self.stones.clone(), control)
    }

    pub(super) fn turn(
        &mut self,
        cell: Cell,
        control: &SearchControl,
    ) -> Result<Cell, ErrorMessage> {
        self.play_on(Stone { cell, is_ours: false }.added_to(self.stones.clone())?, control)
    }

    pub(super) fn take_back(&mut self, cell: Cell) -> Result<(), ErrorMessage> {
        let index = self.stones.iter().position(|stone| stone.cell == cell);
        self.stones.remove(index.ok_or("there is no stone there")?);
        Ok(())
    }

    pub(super) fn play_on(
        &mut self,
        stones: Vec<Stone>,
        control: &SearchControl,
    ) -> Result<Cell, ErrorMessage> {
        let game = game_of(self.rules()?, &stones)?;
        let (level, seed) = (self.level, self.seed);
        let chosen =
            self.think(control, |engine, budget| engine.choose_cell(&game, level, seed, budget))?;
        let cell = chosen.ok_or(GAME_OVER)?;
        self.stones = Stone { cell, is_ours: true }.added_to(stones)?;
        Ok(cell)
    }

    pub(super) fn rules(&self) -> Result<Rules, ErrorMessage> {
        let rule = self.rule.ok_or("the rule must be 0, 1, 4, 8 or 9");
        self.board.ok_or(NOT_STARTED)?.under(rule?).ok_or("that rule needs a run of five")
    }

    /// Runs a task on the engine, within the manager's limits for one move.
    pub(super) fn think<T>(
        &mut self,
        control: &SearchControl,
        task: impl FnOnce(&mut ClassicEngine, &mut Budget) -> T,
    ) -> Result<T, ErrorMessage> {
        let free_bytes = match self.most_bytes {
            Some(most) => most.checked_sub(OWN_BYTES).ok_or("max_memory must be at least 8 MiB")?,
            None => USUAL_BYTES,
        };
        let wanted @ (rules, bytes) = (self.rules()?, free_bytes.min(USUAL_BYTES));
        let budget = &mut Budget::start(self.take_time_for_move(), control);
        if self.level == Level::Best && !self.is_repeatable {
            control.allow(self.threads);
        }
        self.engine.take_if(|(made_for, _)| *made_for != wanted);
        let (_, engine) =
            self.engine.get_or_insert_with(|| (wanted, ClassicEngine::new(rules, bytes)));
        engine.most_plies = self.most_plies;
        Ok(budget.within(self.most_nodes.map_or(Limit::None, Limit::Nodes), |budget| {
            task(engine, budget)
        }))
    }

    fn take_time_for_move(&mut self) -> Limit {
        let is_bounded = self.most_nodes.is_some() || self.most_plies.is_some();
        let time = self.clock.take_for_move().or((!is_bounded).then_some(TIME_WITH_NO_LIMITS));
        time.map_or(Limit::None, |time| Limit::of(time, self.is_repeatable))
    }
}

/// The stones may have come in any order and number, and it is our turn.
fn game_of(rules: Rules, stones: &[Stone]) -> Result<Game, ErrorMessage> {
    let (ours, theirs): (Vec<Stone>, Vec<Stone>) = stones.iter().partition(|stone| stone.is_ours);
    // Under renju it matters who is X. Where the counts do not tell, it is the first stone's owner.
    let are_we_x = match theirs.len().checked_sub(ours.len()) {
        Some(0) => true,
        Some(1) => false,
        _ => stones.first().is_some_and(|stone| stone.is_ours),
    };
    let (our_mark, sides) =
        if are_we_x { (Mark::X, [ours, theirs]) } else { (Mark::O, [theirs, ours]) };
    let nth_of = |turn, mark: Mark| Some((sides[mark as usize].get::<usize>(turn)?.cell, mark));
    let in_turn = (0..stones.len()).flat_map(|turn| Mark::BOTH.map(|mark| nth_of(turn, mark)));
    Game::arranged(rules, in_turn.flatten(), our_mark).map_err(|error| match error {
        StartError::OffBoard(_) => OFF_BOARD,
        _ => GAME_OVER,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_limit_on_nodes_or_depth_takes_the_place_of_the_usual_time() {
        let limit = |settings: &[InfoSetting]| {
            let (run, seed, is_repeatable) = (5, 0, false);
            let mut brain = Brain::new(Level::Best, run, seed, is_repeatable);
            settings.iter().for_each(|&setting| brain.apply(setting));
            brain.take_time_for_move()
        };
        let (nodes, turn) = (InfoSetting::Nodes(Some(50_000_000)), Duration::from_millis(100));
        assert_eq!(limit(&[InfoSetting::TimeLeft(None)]), Limit::Time(TIME_WITH_NO_LIMITS));
        assert_eq!(limit(&[InfoSetting::TimeLeft(None), nodes]), Limit::None);
        assert_eq!(limit(&[InfoSetting::Plies(Some(20))]), Limit::None);
        assert_eq!(
            limit(&[nodes, InfoSetting::Turn(turn)]),
            Limit::Time(Duration::from_millis(90))
        );
    }
}
