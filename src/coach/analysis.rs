//! The best few moves of a position, looked at for longer and longer.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::lines::{play_out, play_out_a_win};
use crate::engine::{Budget, Engine, Limit, Proof, Standing, Value, Values};
use crate::game::{AnyGame, Move};

const CANDIDATES: usize = 3;
/// What each search gets in the first round. Every later round gives it twice as much.
const FIRST_NODES: u64 = 4_000;
/// No more proven moves than this are compared by their distance.
const MOST_PLAYED_OUT: usize = 9;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Analysis {
    /// The best first.
    pub(crate) candidates: Vec<Candidate>,
    /// What is proven of the position, for the player to move.
    pub(crate) value: Option<Value>,
    pub(crate) values: Values,
    /// How many moves ahead the estimates have looked. It is 0 where there are none.
    pub(crate) depth: usize,
    pub(crate) rounds: usize,
    pub(crate) is_finished: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Candidate {
    pub(crate) played: Move,
    /// For the player who makes it.
    pub(crate) standing: Standing,
    /// A proven win or loss takes no more than this many of the winner's moves.
    pub(crate) distance: Option<usize>,
    pub(crate) replies: Vec<Move>,
}

/// Reports after each round, until the budget is spent or there is nothing left to find.
pub(crate) fn analyze(
    engine: &mut dyn Engine,
    game: &AnyGame,
    budget: &mut Budget,
    mut report: impl FnMut(Analysis),
) {
    let mut analyst = Analyst {
        engine,
        game,
        values: Values::new(),
        proven: BTreeMap::new(),
        estimated: Vec::new(),
        value: None,
        depth: 0,
        rounds: 0,
    };
    for nodes in std::iter::successors(Some(FIRST_NODES), |nodes| nodes.checked_mul(2)) {
        analyst.round(Limit::Nodes(nodes), budget);
        if analyst.is_settled() || budget.is_spent() {
            break;
        }
        report(analyst.so_far());
    }
    report(Analysis { is_finished: true, ..analyst.so_far() });
}

struct Analyst<'a> {
    engine: &'a mut dyn Engine,
    game: &'a AnyGame,
    values: Values,
    /// The moves in `values` that have been played out into a line.
    proven: BTreeMap<Move, Candidate>,
    estimated: Vec<Candidate>,
    value: Option<Value>,
    depth: usize,
    rounds: usize,
}

impl Analyst<'_> {
    fn round(&mut self, limit: Limit, budget: &mut Budget) {
        let (engine, game) = (&mut *self.engine, self.game);
        self.rounds += 1;
        if let Some(proof) = budget.within(limit, |budget| engine.solve(game, budget)) {
            self.value = Some(proof.value);
            self.values.extend(engine.implied_values(game, proof));
            budget.within(limit, |budget| {
                engine.solve_each(game, &mut self.values, budget, &mut |_| {})
            });
        }
        for candidate in &self.estimated {
            let value =
                budget.within(limit, |budget| engine.value_of(game, candidate.played, budget));
            self.values.extend(value.map(|value| (candidate.played, value)));
        }
        if !self.is_settled() {
            self.estimate(limit, budget);
        }
        self.estimated.retain(|candidate| !self.values.contains_key(&candidate.played));

        // Among moves of equal value, a forced move comes first, then the defences that look best.
        let forced = self.estimated.is_empty().then(|| self.engine.forced_move(game)).flatten();
        let mut moves: Vec<(Move, Value)> =
            self.values.iter().map(|(&played, &value)| (played, value)).collect();
        let mut in_order = self.best_looking_defences(&moves, limit, budget);
        in_order.splice(0..0, forced);
        moves.sort_by_key(|(played, value)| {
            (
                Reverse(*value),
                in_order.iter().position(|other| other == played).unwrap_or(in_order.len()),
            )
        });
        for (played, value) in moves.into_iter().take(MOST_PLAYED_OUT) {
            if !self.proven.contains_key(&played) {
                let candidate = self.played_out(Proof { value, best: played }, limit, budget);
                self.proven.insert(played, candidate);
            }
        }
    }

    /// A round that is cut short leaves the last one's figures, which had more thought.
    fn estimate(&mut self, limit: Limit, budget: &mut Budget) {
        let (mut left_out, mut found): (Vec<Move>, _) =
            (self.values.keys().copied().collect(), Vec::new());
        while found.len() < CANDIDATES
            && let Some(opinion) =
                budget.within(limit, |budget| self.engine.opinion(self.game, &left_out, budget))
        {
            if found.is_empty() && (self.depth == 0 || !budget.is_spent()) {
                self.depth = self.depth.max(opinion.depth);
            }
            left_out.push(opinion.best);
            let standing = Standing::Estimated(opinion.estimate);
            found.push(Candidate {
                played: opinion.best,
                standing,
                distance: None,
                replies: opinion.replies,
            });
        }
        if self.estimated.is_empty() || !budget.is_spent() {
            self.estimated = found;
        }
    }

    /// In a lost position with too many moves to compare, the few that look best.
    fn best_looking_defences(
        &mut self,
        moves: &[(Move, Value)],
        limit: Limit,
        budget: &mut Budget,
    ) -> Vec<Move> {
        let is_needed = moves.len() > MOST_PLAYED_OUT
            && self.estimated.is_empty()
            && moves.iter().all(|&(_, value)| value == Value::Loss);
        let mut found = Vec::new();
        for _ in 0..CANDIDATES * usize::from(is_needed) {
            let opinion =
                budget.within(limit, |budget| self.engine.opinion(self.game, &found, budget));
            found.extend(opinion.map(|opinion| opinion.best));
        }
        found
    }

    fn played_out(&mut self, proof: Proof, limit: Limit, budget: &mut Budget) -> Candidate {
        let (next, mover) = (self.game.after(proof.best), self.game.to_move());
        let standing = Standing::Proven(proof.value);
        let winner = match proof.value {
            Value::Win => mover,
            Value::Loss => mover.other(),
            Value::Draw => {
                let replies = play_out(self.engine, self.game, proof, budget).split_off(1);
                return Candidate { played: proof.best, standing, distance: None, replies };
            }
        };
        let (replies, later) = budget.within(limit.times(8.0), |budget| {
            let bound = (!next.is_over()).then(|| self.engine.moves_to_win(&next, winner, budget));
            (play_out_a_win(self.engine, &next, winner, budget), bound.unwrap_or(Some(0)))
        });
        // A line that is cut short of time can be longer than the bound, and must not belie it.
        let shown = next.to_move().in_turn().take(replies.len()).filter(|&mark| mark == winner);
        let (shown, own) = (shown.count(), usize::from(winner == mover));
        let distance = later.map(|later| own + later.max(shown));
        Candidate { played: proof.best, standing, distance, replies }
    }

    fn is_settled(&self) -> bool {
        let wins = self.values.values().filter(|&&value| value == Value::Win).count();
        wins >= CANDIDATES || self.values.len() == self.game.legal_moves().len()
    }

    fn so_far(&self) -> Analysis {
        Analysis {
            candidates: self.best(),
            value: self
                .value
                .or(Proof::from_each(self.game, &self.values).map(|proof| proof.value)),
            values: self.values.clone(),
            depth: if self.estimated.is_empty() { 0 } else { self.depth },
            rounds: self.rounds,
            is_finished: false,
        }
    }

    fn best(&self) -> Vec<Candidate> {
        let mut all: Vec<Candidate> =
            self.proven.values().chain(&self.estimated).cloned().collect();
        all.sort_by_key(|candidate| {
            let distance = candidate.distance.map_or(isize::MAX, |moves| moves as isize);
            let is_lost = candidate.standing == Standing::Proven(Value::Loss);
            (Reverse(candidate.standing.percent()), if is_lost { -distance } else { distance })
        });
        all.truncate(CANDIDATES);
        all
    }
}
