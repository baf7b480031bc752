//! The provers, from which every value comes. [`solver`] lets them take turns, [`perfect`] chooses
//! among moves of equal value, and [`soundness`] says what each rule lets them assume.
//!
//! | Prover | Proves |
//! |---|---|
//! | [`exact`] | Any value in freestyle, if few cells still matter |
//! | [`exhaustive`] | The same under the other rules |
//! | [`forcing`], with [`fours`] | Wins by threats, on any board |
//! | [`shortest_fours`] | The shortest win by fours, or that there is none |
//! | [`distance`] | Wins within some number of moves |

pub(super) mod distance;
pub(crate) mod exact;
pub(super) mod exhaustive;
pub(super) mod forcing;
pub(crate) mod fours;
pub(super) mod perfect;
mod proof_table;
pub(super) mod shortest_fours;
pub(super) mod solver;
pub(super) mod soundness;
