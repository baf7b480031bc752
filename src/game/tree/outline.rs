//! A tree as a reader sees it: each branch set in, straight after the move that it replaces.

use std::ops::Range;

use super::MoveTree;

/// Moves that follow one another.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Stretch {
    pub(crate) places: Range<usize>,
    /// How many branchings it lies off the main line.
    pub(crate) depth: usize,
    pub(crate) begins_a_branch: bool,
    pub(crate) fold: Fold,
}

/// Only the branches that lead to the board are open, so an outline stays short in any tree.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Fold {
    Open,
    /// It is the first line of a branch, which has no other.
    Whole,
    /// It is the first line of a branch, whose other lines are left out.
    Folded,
}

impl MoveTree {
    pub(crate) fn outline(&self) -> Vec<Stretch> {
        let mut stretches = Vec::new();
        if !self.nodes.is_empty() {
            self.open_line(0, 0, &self.next_rivals(), &mut stretches);
        }
        stretches
    }

    /// For each move, whether another is played in the same position.
    pub(crate) fn have_rivals(&self) -> Vec<bool> {
        let mut have = vec![false; self.nodes.len()];
        for (place, next) in self.next_rivals().into_iter().enumerate() {
            if let Some(next) = next {
                (have[place], have[next]) = (true, true);
            }
        }
        have
    }

    /// For each move, the next that is played in the same position.
    fn next_rivals(&self) -> Vec<Option<usize>> {
        let (mut next, mut path) = (vec![None; self.nodes.len()], Vec::new());
        for (place, node) in self.nodes.iter().enumerate() {
            if let Some(&earlier) = path.get(node.number - 1) {
                next[earlier] = Some(place);
            }
            path.truncate(node.number - 1);
            path.push(place);
        }
        next
    }

    /// It goes one level deeper for each branching on the way to the board, and no further.
    fn open_line(
        &self,
        first: usize,
        depth: usize,
        rivals: &[Option<usize>],
        out: &mut Vec<Stretch>,
    ) {
        let (line, mut from) = (self.line_from(first), first);
        for place in line.clone() {
            // The rivals of a branch's first move are listed beside that branch.
            let mut rival = rivals[place].filter(|_| depth == 0 || place != first);
            if rival.is_some() || place + 1 == line.end {
                let begins_a_branch = depth > 0 && from == first;
                out.push(Stretch {
                    places: from..place + 1,
                    depth,
                    begins_a_branch,
                    fold: Fold::Open,
                });
                from = place + 1;
            }
            while let Some(branch) = rival {
                if self.path.get(self.nodes[branch].number - 1) == Some(&branch) {
                    self.open_line(branch, depth + 1, rivals, out);
                } else {
                    let places = self.line_from(branch);
                    let has_more = rivals[branch + 1..places.end].iter().any(Option::is_some);
                    let fold = if has_more { Fold::Folded } else { Fold::Whole };
                    out.push(Stretch { places, depth: depth + 1, begins_a_branch: true, fold });
                }
                rival = rivals[branch];
            }
        }
    }

    fn line_from(&self, first: usize) -> Range<usize> {
        let mut lines = self.nodes[first..].chunk_by(|node, next| next.number > node.number);
        first..first + lines.next().map_or(0, <[_]>::len)
    }
}
