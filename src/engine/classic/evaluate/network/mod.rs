//! A small neural network that rates positions and moves in five in a row.
//!
//! Each free cell sees a [`window::Window`] of eight others in each of four directions. Each has a
//! row of learned numbers. A cell's four rows are added up, and the negative sums are dropped: that
//! is what lets two lines be worth more where they cross. The total over all cells goes through
//! one more layer, the [`head::Head`], which gives the score and says what to look for in a move.
//!
//! A move changes only the windows that hold it, so [`Accumulator`] updates 32 cells at most.

mod accumulator;
pub(crate) mod distances;
pub(crate) mod head;
pub(crate) mod row;
pub(crate) mod weights;
pub(crate) mod window;

pub(crate) use accumulator::Accumulator;
pub(crate) use weights::GomokuNetwork;

#[cfg(test)]
pub(crate) mod tests;
