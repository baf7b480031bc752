//! Runs code with the best instructions that this processor has.
//!
//! The loops are plain, and `pulp` has them compiled once for each set of instructions. That only
//! reaches code which is inlined, hence the `#[inline(always)]` on all that such a loop calls.

pub(crate) use pulp::Arch as Instructions;

/// The bound makes the closure an `FnOnce`. Any other kind is called through a wrapper, which may
/// not be inlined, and then gets no vector instructions.
#[inline(always)]
pub(crate) fn vectorised<T>(instructions: Instructions, work: impl FnOnce() -> T) -> T {
    instructions.dispatch(work)
}
