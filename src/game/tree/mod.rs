//! A game with every line that was tried in it, and the place in them that the board shows.
//!
//! The moves lie in one list, in the order of a book: the main line to its end, and then each
//! variation, the latest to branch off first. A move's number is enough to say where it hangs, which
//! is under the nearest move before it with a lower one. So reading a file needs no recursion, however
//! deep it nests its lines.

mod editing;
mod outline;

use std::collections::BTreeMap;
use std::ops::Range;

use super::any_game::AnyGame;
use super::mark::{Mark, Status};
use super::move_error::MoveError;
use super::moves::Move;
pub(crate) use editing::Subtree;
pub(crate) use outline::{Fold, Stretch};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct MoveTree {
    /// What is said of the start, or of the whole game.
    pub(crate) annotation: Option<Box<Annotation>>,
    nodes: Vec<Node>,
    /// Where in `nodes` each move of `game` is.
    path: Vec<usize>,
    game: AnyGame,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Node {
    /// Counted from 1 at the start of the game.
    pub(crate) number: usize,
    /// The last move of a line may be one that the rules refuse, such as the foul that lost a game.
    pub(crate) played: Move,
    pub(crate) annotation: Option<Box<Annotation>>,
}

/// Most moves have none, so it is boxed. Its texts are a user's.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Annotation {
    pub(crate) comment: String,
    /// What else an SGF said there, such as a date or labels, by its name in that format.
    pub(crate) properties: BTreeMap<String, Vec<String>>,
    /// How the game ends from here under perfect play, if the engine has proven that.
    pub(crate) proven: Option<Status>,
}

/// A tree of one line, with the board at its end.
impl From<AnyGame> for MoveTree {
    fn from(game: AnyGame) -> Self {
        let node = |(number, &played)| Node { number, played, annotation: None };
        let nodes: Vec<Node> = (1..).zip(game.moves()).map(node).collect();
        Self { annotation: None, path: (0..nodes.len()).collect(), nodes, game }
    }
}

impl MoveTree {
    /// The start, and the moves that lead to the board.
    pub(crate) fn game(&self) -> &AnyGame {
        &self.game
    }

    pub(crate) fn nodes(&self) -> &[Node] {
        &self.nodes
    }

    pub(crate) fn mover_of(&self, node: &Node) -> Mark {
        let first = self.game().start().to_move;
        if node.number % 2 == 1 { first } else { first.other() }
    }

    /// The main line, and then each variation from its own first move.
    pub(crate) fn lines(&self) -> impl Iterator<Item = &[Node]> {
        self.nodes.chunk_by(|node, next| next.number > node.number)
    }

    pub(crate) fn main_line(&self) -> &[Node] {
        self.lines().next().unwrap_or_default()
    }

    pub(crate) fn has_variations(&self) -> bool {
        self.lines().nth(1).is_some()
    }

    pub(crate) fn annotations(&self) -> impl Iterator<Item = &Annotation> {
        let of_moves = self.nodes.iter().map(|node| &node.annotation);
        [&self.annotation].into_iter().chain(of_moves).filter_map(Option::as_deref)
    }

    /// That of the move in this place in the list, counted from 1, or with 0 that of the start.
    pub(crate) fn annotation_at(&mut self, place: usize) -> Option<&mut Option<Box<Annotation>>> {
        match place.checked_sub(1) {
            Some(index) => Some(&mut self.nodes.get_mut(index)?.annotation),
            None => Some(&mut self.annotation),
        }
    }

    /// The comment on the move of the game that has this number, or with 0 on the start.
    pub(crate) fn comment(&self, number: usize) -> Option<&str> {
        let annotation = match number.checked_sub(1) {
            Some(index) => &self.nodes[*self.path.get(index)?].annotation,
            None => &self.annotation,
        };
        Some(annotation.as_ref()?.comment.as_str()).filter(|comment| !comment.is_empty())
    }

    /// The move that the main line from here goes on with.
    pub(crate) fn next_move(&self) -> Option<Move> {
        self.nodes[self.continuations()].first().map(|node| node.played)
    }

    /// The number of the first move on the board that is not of the main line.
    pub(crate) fn leaves_main_line_at(&self) -> Option<usize> {
        self.path.iter().enumerate().position(|(index, &place)| place != index).map(|at| at + 1)
    }

    /// Plays a move, and makes it the main line from where it was played. Any other stays, as a
    /// variation.
    pub(crate) fn play(&mut self, chosen: Move) -> Result<(), MoveError> {
        let first = self.continuations().start;
        self.play_variation(chosen)?;
        if let Some(place) = self.path.pop() {
            let end = self.end_of_lines_from(place + 1, self.nodes[place].number);
            self.nodes[first..end].rotate_left(place - first);
            self.path.push(first);
        }
        Ok(())
    }

    /// Plays a move, and leaves the main line as it is.
    pub(crate) fn play_variation(&mut self, chosen: Move) -> Result<(), MoveError> {
        let (continuations, number) = (self.continuations(), self.path.len() + 1);
        self.game.play(chosen)?;
        let is_it = |&place: &usize| {
            (self.nodes[place].number, self.nodes[place].played) == (number, chosen)
        };
        let known = continuations.clone().find(is_it);
        if known.is_none() {
            self.nodes.insert(continuations.end, Node { number, played: chosen, annotation: None });
        }
        self.path.push(known.unwrap_or(continuations.end));
        Ok(())
    }

    /// Takes the last move off the board. It stays in the tree.
    pub(crate) fn undo(&mut self) -> Option<Move> {
        self.path.pop();
        self.game.undo()
    }

    /// Takes moves off the board until this many are left.
    pub(crate) fn rewind(&mut self, moves: usize) {
        while self.path.len() > moves {
            self.undo();
        }
    }

    /// Puts the board after this many moves of the main line, or as far along it as play can go.
    pub(crate) fn go_along_main_line(&mut self, moves: usize) {
        self.rewind(self.leaves_main_line_at().map_or(moves, |number| moves.min(number - 1)));
        while let Some(next) = self.nodes.get(self.path.len())
            && next.number == self.path.len() + 1
            && next.number <= moves
            && self.game.play(next.played).is_ok()
        {
            self.path.push(self.path.len());
        }
    }

    /// Adds the next move of a file, and plays it. The board must be on the latest line added, and
    /// at least as far along it as the move before this one.
    pub(crate) fn append(&mut self, node: Node) -> Result<(), MoveError> {
        self.rewind(node.number - 1);
        self.game.play(node.played)?;
        self.path.push(self.nodes.len());
        self.nodes.push(node);
        Ok(())
    }

    /// Adds a move that [`MoveTree::append`] has just refused. Nothing can follow it.
    pub(crate) fn append_refused(&mut self, node: Node) {
        self.nodes.push(node);
    }

    /// Whether it has every line that another has.
    pub(crate) fn includes(&self, other: &Self) -> bool {
        let mut own = self.clone();
        let is_playable = |node: &Node| {
            own.rewind(node.number - 1);
            own.play_variation(node.played).is_ok()
        };
        other.nodes.iter().all(is_playable) && own.nodes.len() == self.nodes.len()
    }

    /// Where in `nodes` all that follows the board is.
    fn continuations(&self) -> Range<usize> {
        let first = self.path.last().map_or(0, |place| place + 1);
        first..self.end_of_lines_from(first, self.path.len())
    }

    fn end_of_lines_from(&self, first: usize, after_number: usize) -> usize {
        first + self.nodes[first..].iter().take_while(|node| node.number > after_number).count()
    }
}

#[cfg(test)]
mod tests;
