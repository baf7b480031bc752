//! Moving about in a tree, and changing its branches. A node is known by its place in the list.

use std::iter::successors;

use super::{Annotation, MoveTree, Node};
use crate::game::Move;

/// A move and all that follows it, taken out of a tree.
#[derive(Clone, Debug)]
pub(crate) struct Subtree {
    /// The moves that led to it.
    before: Vec<Move>,
    /// How many of its rivals came before it.
    rank: usize,
    nodes: Vec<Node>,
}

impl Subtree {
    pub(crate) fn moves(&self) -> usize {
        self.nodes.len()
    }

    pub(crate) fn has_a_comment_or_a_branch(&self) -> bool {
        let mut annotations = self.nodes.iter().filter_map(|node| node.annotation.as_ref());
        annotations.any(|annotation| !annotation.comment.is_empty())
            || !self.nodes.is_sorted_by(|node, next| node.number < next.number)
    }
}

impl Annotation {
    fn add(&mut self, other: &Self) {
        self.comment = [self.comment.as_str(), &other.comment].join("\n").trim().to_owned();
        self.properties.extend(other.properties.clone());
        self.proven = self.proven.or(other.proven);
    }
}

impl MoveTree {
    /// The last move on the board.
    pub(crate) fn here(&self) -> Option<usize> {
        self.path.last().copied()
    }

    /// The moves that have been tried in the position on the board, the main one first.
    pub(crate) fn branches(&self) -> Vec<usize> {
        self.rivals_at(self.path.len())
    }

    /// With `None`, it is that of the start.
    pub(crate) fn annotation_of(&self, place: Option<usize>) -> Option<&Annotation> {
        place.map_or(&self.annotation, |place| &self.nodes[place].annotation).as_deref()
    }

    /// An annotation that is left empty is dropped.
    pub(crate) fn annotate(&mut self, place: Option<usize>, change: impl FnOnce(&mut Annotation)) {
        if let Some(annotation) = self.annotation_at(place.map_or(0, |place| place + 1)) {
            change(annotation.get_or_insert_default());
            annotation.take_if(|it| **it == Annotation::default());
        }
    }

    /// If the rules refuse that move, the board stops just before it.
    pub(crate) fn go_to(&mut self, place: usize) {
        let Some(target) = self.nodes.get(place) else { return };
        let mut path = vec![0; target.number];
        // Each move hangs under the last one before it that has the number below.
        for (earlier, node) in self.nodes[..=place].iter().enumerate() {
            if let Some(step) = path.get_mut(node.number - 1) {
                *step = earlier;
            }
        }
        self.rewind(path.iter().zip(&self.path).take_while(|(new, old)| new == old).count());
        for &step in &path[self.path.len()..] {
            if self.game.play(self.nodes[step].played).is_ok() {
                self.path.push(step);
            }
        }
    }

    pub(crate) fn go_to_end_of_line(&mut self) {
        let first = self.continuations().start;
        let numbers = (self.path.len() + 1..).zip(&self.nodes[first..]);
        let length = numbers.take_while(|(number, node)| node.number == *number).count();
        if length > 0 {
            self.go_to(first + length - 1);
        }
    }

    /// The latest move on the board that has rivals: all of those, and which of them it is.
    pub(crate) fn last_fork(&self) -> Option<(Vec<usize>, usize)> {
        (0..self.path.len()).rev().find_map(|index| {
            let rivals = self.rivals_at(index);
            let chosen = rivals.iter().position(|&place| place == self.path[index])?;
            (rivals.len() > 1).then_some((rivals, chosen))
        })
    }

    /// Makes the line on the board the main line, or the first branch off its `fixed` first moves.
    pub(crate) fn make_main(&mut self, fixed: usize) {
        for index in 0..self.path.len() {
            let (place, mut first) = (self.path[index], self.first_rival_at(index));
            // The main line lies at the front of the list, so its fixed moves are the first places.
            if first < fixed && first != place {
                first = self.end_of(first);
            }
            if first != place {
                let end = self.end_of(place);
                self.nodes[first..end].rotate_left(place - first);
                self.path[index..].iter_mut().for_each(|later| *later -= place - first);
            }
        }
    }

    /// Takes out the last move on the board, with all that follows it.
    pub(crate) fn cut(&mut self) -> Option<Subtree> {
        let place = self.here()?;
        self.undo();
        let rank = self.branches().iter().position(|&branch| branch == place)?;
        let nodes = self.nodes.drain(place..self.end_of(place)).collect();
        Some(Subtree { before: self.game.moves().to_vec(), rank, nodes })
    }

    /// Puts it back where it was, and goes to its first move. The tree must have no duplicates.
    pub(crate) fn put_back(&mut self, Subtree { before, rank, nodes }: &Subtree) {
        self.rewind(0);
        let is_there = before.iter().all(|&played| self.play_variation(played).is_ok());
        let Some(first) = nodes.first().filter(|_| is_there) else { return };
        if self.branch_of(first.played).is_some() {
            self.merge(nodes);
        } else {
            let place = self.branches().get(*rank).copied().unwrap_or(self.continuations().end);
            self.nodes.splice(place..place, nodes.iter().cloned());
        }
        self.rewind(before.len());
        let _ = self.play_variation(first.played);
    }

    /// A file can begin two branches with one move. Afterwards a line of moves names just one node.
    pub(crate) fn merge_duplicates(&mut self) {
        if self.has_duplicates() {
            let line = self.game.moves().to_vec();
            self.rewind(0);
            let nodes = std::mem::take(&mut self.nodes);
            self.merge(&nodes);
            self.rewind(0);
            for played in line {
                let _ = self.play_variation(played);
            }
        }
    }

    fn has_duplicates(&self) -> bool {
        // For each move of the latest line, those that have been seen in its position.
        let mut seen: Vec<Vec<Move>> = Vec::new();
        for node in &self.nodes {
            seen.resize_with(node.number, Vec::new);
            if seen[node.number - 1].contains(&node.played) {
                return true;
            }
            seen[node.number - 1].push(node.played);
        }
        false
    }

    /// Adds lines that begin at the board. A move that is there already only gains the annotation.
    fn merge(&mut self, nodes: &[Node]) {
        for node in nodes {
            self.rewind(node.number - 1);
            match (self.branch_of(node.played), &node.annotation) {
                (Some(same), Some(added)) => self.annotate(Some(same), |own| own.add(added)),
                (Some(_), None) => {}
                (None, _) => self.nodes.insert(self.continuations().end, node.clone()),
            }
            // If the rules refuse it, nothing follows it.
            let _ = self.play_variation(node.played);
        }
    }

    fn branch_of(&self, played: Move) -> Option<usize> {
        self.branches().into_iter().find(|&place| self.nodes[place].played == played)
    }

    /// The place after a move and all that follows it.
    fn end_of(&self, place: usize) -> usize {
        self.end_of_lines_from(place + 1, self.nodes[place].number)
    }

    fn first_rival_at(&self, index: usize) -> usize {
        index.checked_sub(1).map_or(0, |before| self.path[before] + 1)
    }

    fn rivals_at(&self, index: usize) -> Vec<usize> {
        let is_a_rival =
            |&next: &usize| self.nodes.get(next).is_some_and(|it| it.number == index + 1);
        let next = |&place: &usize| Some(self.end_of(place)).filter(is_a_rival);
        successors(Some(self.first_rival_at(index)).filter(is_a_rival), next).collect()
    }
}
