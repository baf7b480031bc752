//! Wins by continuous fours: every move threatens to win at once, so every reply is forced.
//!
//! Every reply that the defender has is tried, so a win that is found here is a proof.

use super::soundness::Soundness;
use crate::engine::classic::pattern::{PatternBoard, Role, Threat};
use crate::engine::classic::set::{Set, Spot};
use crate::engine::{Budget, SearchResult};

/// Longer chains are rare, and the main search finds them a step at a time.
const MOST_FOURS: usize = 10;

/// The first move of a win.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Win {
    pub(crate) spot: Spot,
    /// The win comes within this many moves of both players, this one included.
    pub(crate) plies: usize,
}

/// Looks for a win for the player to move.
pub(crate) fn win_by_fours(
    board: &mut PatternBoard,
    budget: &mut Budget,
) -> SearchResult<Option<Win>> {
    if Soundness::of(board.rules()).extra_marks_never_hurt {
        chain(board, 0, budget)
    } else {
        played_out(board, 0, budget)
    }
}

/// For any rule. It trusts no shape but a five, and asks the board what answers each four.
fn played_out(
    board: &mut PatternBoard,
    length: usize,
    budget: &mut Budget,
) -> SearchResult<Option<Win>> {
    let (attacker, defender) = (board.to_move(), board.to_move().other());
    if let Some(spot) = board.find(attacker, Threat::Five) {
        return Ok(Some(Win { spot, plies: 1 }));
    }
    let (mut moves, is_blocking) = (board.forcing(attacker), board.has(defender, Threat::Five));
    let fork = board.playable(attacker, Threat::Fork).next().filter(|_| !is_blocking);
    if is_blocking {
        moves &= board.blocks();
    } else if length >= MOST_FOURS {
        moves = Set::EMPTY;
    } else if let Some(last) = board.last_move_of(Role::Mover).filter(|_| length > 0) {
        moves &= board.in_line_with(last);
    }

    let can_force_a_foul = board.rules().rule().has_fouls_for(defender);
    for spot in fork.into_iter().chain(moves.into_iter().filter(|&spot| Some(spot) != fork)) {
        let leads_on = is_blocking || board.threat(spot, attacker) >= Threat::LinkedFour;
        if !(leads_on || can_force_a_foul) || board.is_foul(spot, attacker) {
            continue;
        }
        budget.count(2)?;
        board.play(spot);
        let blocks = board.blocks();
        let mut plies = match blocks.is_empty() {
            // A defender with no legal move at all has drawn.
            true => board.first_legal_move().map(|_| 3),
            false => leads_on.then_some(3),
        };
        for block in blocks {
            let Some(longest) = plies else { break };
            board.play(block);
            plies = played_out(board, length + 1, budget)?.map(|win| longest.max(win.plies + 2));
            board.undo();
        }
        board.undo();
        if let Some(plies) = plies {
            return Ok(Some(Win { spot, plies }));
        }
    }
    Ok(None)
}

/// For freestyle, where the shapes say how a chain ends before it is played out.
fn chain(
    board: &mut PatternBoard,
    length: usize,
    budget: &mut Budget,
) -> SearchResult<Option<Win>> {
    let (attacker, defender) = (board.to_move(), board.to_move().other());
    if let Some(spot) = board.find(attacker, Threat::Five) {
        return Ok(Some(Win { spot, plies: 1 }));
    }
    let mut moves = board.forcing(attacker);
    let mut least = Threat::LinkedFour;
    if let Some(block) = board.find(defender, Threat::Five) {
        // The chain goes on only if the one block makes a four too.
        if board.count(defender, Threat::Five) > 1 {
            return Ok(None);
        }
        moves &= Set::only(block);
        least = Threat::BareFour;
    } else if let Some(spot) = board.find(attacker, Threat::Fork) {
        return Ok(Some(Win { spot, plies: 3 }));
    } else if let Some(spot) =
        board.find(attacker, Threat::FourThree).filter(|_| board.forcing(defender).is_empty())
    {
        // The block cannot make a four, so nothing stops the three from becoming a fork.
        return Ok(Some(Win { spot, plies: 5 }));
    } else if length >= MOST_FOURS {
        return Ok(None);
    } else if let Some(last) = board.last_move_of(Role::Mover).filter(|_| length > 0) {
        // Fours that do not build on the last one are left out. That may miss a win, but can
        // never invent one.
        moves &= board.in_line_with(last);
    }

    for spot in moves {
        if board.threat(spot, attacker) < least {
            continue;
        }
        budget.count(2)?;
        if board.threat(spot, attacker) == Threat::Fork {
            return Ok(Some(Win { spot, plies: 3 }));
        }
        board.play(spot);
        let mut win = None;
        if let Some(block) = board.find(attacker, Threat::Five) {
            board.play(block);
            win = chain(board, length + 1, budget)?;
            board.undo();
        }
        board.undo();
        if let Some(win) = win {
            return Ok(Some(Win { spot, plies: win.plies + 2 }));
        }
    }
    Ok(None)
}
