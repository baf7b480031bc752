//! Proves values by trying every move that matters. The network only decides which to try first.

use super::network::{Sums, UltimateNetwork};
use crate::engine::{Budget, Proof, SearchResult, Value};
use crate::game::ultimate::{UltimateCell, UltimateState};
use crate::game::{Mark, Status};

/// About 25 MB.
const TABLE_ENTRIES: usize = 1 << 19;

/// What is proven of a position. It holds the whole position, so no two can be confused.
#[derive(Clone, Copy)]
struct ValueBounds {
    state: UltimateState,
    least: Value,
    most: Value,
}

#[derive(Default)]
pub(super) struct UltimateProver {
    /// Empty until it is first needed.
    table: Vec<Option<ValueBounds>>,
}

impl UltimateProver {
    /// The game must not be over. Of the moves that keep the value, it gives the best looking.
    pub(super) fn solve(
        &mut self,
        state: UltimateState,
        budget: &mut Budget,
    ) -> Option<Proof<UltimateCell>> {
        let sums = Mark::BOTH.map(|mark| UltimateNetwork::trained().sums(&state, mark));
        for value in [Value::Win, Value::Draw] {
            if let Some(best) = self.move_that_reaches(value, state, &sums, budget).ok()? {
                return Some(Proof { value, best });
            }
        }
        let best = *ordered_moves(state, &sums[state.to_move.other() as usize]).first()?;
        Some(Proof { value: Value::Loss, best })
    }

    /// What a move is worth to the player who makes it.
    pub(super) fn value_of(
        &mut self,
        state: UltimateState,
        spot: UltimateCell,
        budget: &mut Budget,
    ) -> Option<Value> {
        let next = state.after(spot);
        next.obvious_value().or_else(|| Some(self.solve(next, budget)?.value)).map(|value| -value)
    }

    /// A move that is worth `goal` or more. The goal is a win or a draw.
    fn move_that_reaches(
        &mut self,
        goal: Value,
        state: UltimateState,
        sums: &[Sums; 2],
        budget: &mut Budget,
    ) -> SearchResult<Option<UltimateCell>> {
        let (mut sums, opponent) = (*sums, state.to_move.other() as usize);
        sums[opponent] = UltimateNetwork::trained().moved_to(&sums[opponent], &state);
        // We win if they cannot draw, and we draw if they cannot win.
        let their_goal = if goal == Value::Win { Value::Draw } else { Value::Win };
        for spot in ordered_moves(state, &sums[opponent]) {
            if !self.reaches(their_goal, state.after(spot), &sums, budget)? {
                return Ok(Some(spot));
            }
        }
        Ok(None)
    }

    fn reaches(
        &mut self,
        goal: Value,
        state: UltimateState,
        sums: &[Sums; 2],
        budget: &mut Budget,
    ) -> SearchResult<bool> {
        if let Some(value) = state.obvious_value() {
            return Ok(value >= goal);
        }
        let state = state.without_closed_marks();
        let mut entry =
            self.slot(&state).filter(|entry| entry.state == state).unwrap_or_else(|| ValueBounds {
                state,
                least: if state.could_win(state.to_move.other()) {
                    Value::Loss
                } else {
                    Value::Draw
                },
                most: if state.could_win(state.to_move) { Value::Win } else { Value::Draw },
            });
        if entry.least < goal && goal <= entry.most {
            budget.count(1)?;
            match (self.move_that_reaches(goal, state, sums, budget)?, goal) {
                (Some(_), _) => entry.least = goal,
                (None, Value::Win) => entry.most = Value::Draw,
                (None, _) => entry.most = Value::Loss,
            }
            *self.slot(&state) = Some(entry);
        }
        Ok(entry.least >= goal)
    }

    fn slot(&mut self, state: &UltimateState) -> &mut Option<ValueBounds> {
        self.table.resize(TABLE_ENTRIES, None);
        &mut self.table[state.fingerprint() as usize % TABLE_ENTRIES]
    }
}

/// A move with which `winner` forces a win in no more than this many moves of their own, or on the
/// other player's turn one that prevents it. The game must not be over.
pub(super) fn deciding_move(
    state: UltimateState,
    winner: Mark,
    moves: u8,
    budget: &mut Budget,
) -> SearchResult<Option<UltimateCell>> {
    budget.count(1)?;
    let (is_winners_turn, at_once) = (state.to_move == winner, state.winning_moves().next());
    let left = moves.saturating_sub(is_winners_turn.into());
    if at_once.is_some() || left == 0 {
        return Ok(at_once);
    }
    for spot in state.moves() {
        let next = state.after(spot);
        // No move here wins, so one that ends the game draws it.
        let wins = next.status() == Status::Continue
            && deciding_move(next, winner, left, budget)?.is_some() != is_winners_turn;
        if wins == is_winners_turn {
            return Ok(Some(spot));
        }
    }
    Ok(None)
}

/// The most promising first. The sums are the opponent's.
fn ordered_moves(state: UltimateState, sums: &Sums) -> Vec<UltimateCell> {
    let rating = |spot| {
        let next = state.after(spot);
        match next.obvious_value() {
            Some(value) => 2.0 * (-value).as_rating(),
            None => UltimateNetwork::trained().rate_move(sums, spot, &next),
        }
    };
    let mut rated: Vec<(f32, UltimateCell)> =
        state.moves().map(|spot| (rating(spot), spot)).collect();
    rated.sort_by(|a, b| b.0.total_cmp(&a.0));
    rated.into_iter().map(|(_, spot)| spot).collect()
}
