//! *Twins* are two cells that lie on just the same lines of the attacker's. The defender can answer
//! one with the other, which blocks all those lines and touches no other of the attacker's, and play
//! the rest as if they were not there.

use super::lines::{LinePosition, Side};
use crate::engine::classic::set::Set;

/// Pairs off all twins, removes their lines, and returns the cells that it paired.
///
/// The defender's lines through them go too. That can only help the attacker, so a defence that is
/// found afterwards holds, but a win may not.
pub(crate) fn set_aside_twins<const CELLS: usize, const LINES: usize>(
    position: &mut LinePosition<CELLS, LINES>,
    to_avoid: Set<CELLS>,
) -> Set<CELLS> {
    let (mut paired, mut lines) = (Set::EMPTY, position.lines(Side::Attacker).all());
    let mut changed = lines;
    // Each line that goes can make twins of cells that it told apart.
    while !changed.is_empty() {
        let has_company = |spot| position.companions_of(spot, lines).has_several();
        let (suspects, before) = (position.cells_on(changed).filter(has_company), lines);
        for spot in (suspects - to_avoid).into_iter().chain(suspects & to_avoid) {
            let through = |spot| position.grid.at(spot).through & lines;
            let others = position.companions_of(spot, lines) - Set::only(spot);
            let twins = others.filter(|other| through(other) == through(spot));
            if let Some(twin) = (twins - to_avoid).first().or(twins.first()) {
                lines = lines - through(spot);
                for each in [spot, twin] {
                    position.remove_lines_through(each);
                    paired.toggle(each);
                }
            }
        }
        changed = before - lines;
    }
    paired
}
