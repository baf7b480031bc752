//! The search that chooses moves: a tree that grows where play looks best.
//!
//! Each step walks down by UCT, which weighs how good a move looks against how little it has been
//! tried. At the leaf the network rates every move, in place of random playouts. Ratings and
//! proven results are then carried back up by minimax. `growth` takes these steps.

use super::network::{Sums, UltimateNetwork};
use crate::engine::Value;
use crate::game::SeededRng;
use crate::game::ultimate::{UltimateCell, UltimateState};

/// How much a seldom tried move is favoured. Self-play chose these numbers.
const EXPLORATION: f32 = 0.25;
/// The part of a move's rating that is the mean of its past ratings, which damps the network's errors.
const MEAN_SHARE: f32 = 0.85;

/// A move. Its numbers are for the player who makes it.
#[derive(Clone, Copy, Default)]
struct SearchNode {
    /// By minimax, from -1 to 1.
    rating: f32,
    mean: f32,
    visits: u32,
    first_child: u32,
    children: u8,
    spot: UltimateCell,
    proven: Option<Value>,
    /// A thread is rating its moves, or those of every open leaf below it.
    is_reserved: bool,
}

/// A position whose moves are being rated. That takes most of the time, and needs no tree.
pub(super) struct Leaf {
    /// From the root down.
    path: Vec<usize>,
    state: UltimateState,
    moves: Vec<SearchNode>,
}

pub(crate) struct Tree {
    /// The root is first, and each node's children lie side by side.
    nodes: Vec<SearchNode>,
    most_nodes: usize,
    root: UltimateState,
}

impl SearchNode {
    fn children(&self) -> std::ops::Range<usize> {
        self.first_child as usize..self.first_child as usize + usize::from(self.children)
    }

    fn prove(&mut self, value: Value) {
        self.rating = value.as_rating();
        (self.mean, self.proven) = (self.rating, Some(value));
    }

    fn worth(&self) -> f32 {
        self.rating + MEAN_SHARE * (self.mean - self.rating)
    }
}

impl Leaf {
    pub(super) fn new() -> Self {
        Self { path: Vec::new(), state: UltimateState::START, moves: Vec::new() }
    }

    pub(super) fn rate_moves(
        &mut self,
        left_out: &[UltimateCell],
        network: &UltimateNetwork,
        root_sums: &[Sums; 2],
    ) {
        let state = self.state;
        let sums = network.moved_to(&root_sums[state.to_move.other() as usize], &state);
        for spot in state.moves().filter(|spot| !left_out.contains(spot)) {
            let (next, mut node) =
                (state.after(spot), SearchNode { spot, visits: 1, ..SearchNode::default() });
            if let Some(value) = next.obvious_value() {
                node.prove(-value);
            } else {
                node.rating = network.rate_move(&sums, spot, &next);
                node.mean = node.rating;
            }
            self.moves.push(node);
        }
    }
}

impl Tree {
    pub(crate) fn new(most_bytes: usize) -> Self {
        // Keeping part of the tree copies it, so for a moment there are two.
        let most_nodes = most_bytes / 2 / size_of::<SearchNode>();
        Self { nodes: vec![SearchNode::default()], most_nodes, root: UltimateState::START }
    }

    /// Moves the root to a position, keeping what is known if it is up to two moves ahead.
    pub(crate) fn move_root_to(&mut self, state: UltimateState) {
        let kept = self.find(0, self.root, &state, 2);
        self.root = state;
        if kept == Some(0) {
            return;
        }
        let mut nodes = vec![kept.map(|index| self.nodes[index]).unwrap_or_default()];
        let mut next = 0;
        while let Some(children) = nodes.get(next).map(SearchNode::children) {
            nodes[next].first_child = nodes.len() as u32;
            nodes.extend_from_slice(&self.nodes[children]);
            next += 1;
        }
        self.nodes = nodes;
    }

    /// The move that looks best, after chance has added up to `noise` to each rating.
    pub(crate) fn best(&self, noise: f32, rng: &mut SeededRng) -> Option<UltimateCell> {
        let all_visits = self.nodes[0].visits as f32;
        let merit = |node: &SearchNode| {
            // Among lost moves, the one that took longest to refute is the best try.
            let visit_bonus = 0.05 * (node.visits as f32 / all_visits).sqrt();
            let score = match node.proven {
                Some(Value::Win) if node.children == 0 => 20.0,
                Some(Value::Win | Value::Loss) => 10.0 * node.rating,
                _ => node.worth() + noise * rng.fraction(),
            };
            (score + visit_bonus, node.spot)
        };
        let moves = self.nodes[self.nodes[0].children()].iter().map(merit);
        moves.max_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, spot)| spot)
    }

    /// How the position looks for the player to move, from -1 to 1.
    pub(crate) fn rating(&self) -> f32 {
        -self.nodes[0].worth()
    }

    /// The most tried line after a move from the root, as far as it has been tried more than once.
    pub(super) fn expected_replies(&self, spot: UltimateCell) -> Vec<UltimateCell> {
        const LONGEST_LINE: usize = 7;
        self.most_tried_line(spot).skip(1).take(LONGEST_LINE).collect()
    }

    /// The same at its whole length, with that move.
    pub(super) fn most_tried_line(&self, spot: UltimateCell) -> impl Iterator<Item = UltimateCell> {
        let first = self.nodes[self.nodes[0].children()].iter().find(|node| node.spot == spot);
        let most_tried = |node: &&SearchNode| {
            self.nodes[node.children()]
                .iter()
                .max_by_key(|child| child.visits)
                .filter(|child| child.visits > 1)
        };
        std::iter::successors(first, most_tried).map(|node| node.spot)
    }

    fn find(
        &self,
        index: usize,
        state: UltimateState,
        wanted: &UltimateState,
        depth: u8,
    ) -> Option<usize> {
        if state == *wanted {
            return Some(index);
        }
        let depth = depth.checked_sub(1)?;
        self.nodes[index]
            .children()
            .find_map(|child| self.find(child, state.after(self.nodes[child].spot), wanted, depth))
    }

    pub(super) fn root(&self) -> UltimateState {
        self.root
    }

    /// Whether more search could change the choice of a move, and has room.
    pub(super) fn can_grow(&self) -> bool {
        let root = &self.nodes[0];
        root.children > 1 && root.proven.is_none() && self.nodes.len() < self.most_nodes
    }

    pub(super) fn is_bare(&self) -> bool {
        self.nodes[0].children == 0
    }

    /// Walks down to the leaf that most needs a look, and reserves it until [`Tree::attach`].
    /// `false` if all are reserved.
    pub(super) fn reserve(&mut self, leaf: &mut Leaf) -> bool {
        while !self.nodes[0].is_reserved {
            let mut index = 0;
            leaf.state = self.root;
            leaf.path.clear();
            leaf.path.push(index);
            while let Some(child) = self.child_to_try(index) {
                (index, leaf.state) = (child, leaf.state.after(self.nodes[child].spot));
                leaf.path.push(index);
            }
            self.nodes[index].is_reserved = true;
            if self.nodes[index].children == 0 {
                leaf.path.iter().for_each(|&index| self.nodes[index].visits += 1);
                return true;
            }
        }
        false
    }

    /// Adds a leaf's rated moves, and carries what they show up to the root.
    pub(super) fn attach(&mut self, leaf: &mut Leaf) {
        if let Some(&parent) = leaf.path.last() {
            self.nodes[parent].first_child = self.nodes.len() as u32;
            self.nodes[parent].children = leaf.moves.len() as u8;
            self.nodes.append(&mut leaf.moves);
        }
        while let Some(index) = leaf.path.pop() {
            self.back_up(index);
        }
    }

    /// `None` at a leaf, or if every move is proven or reserved.
    fn child_to_try(&self, parent: usize) -> Option<usize> {
        let parent = &self.nodes[parent];
        let exploration = EXPLORATION * (parent.visits as f32).sqrt().sqrt();
        let (mut best, mut best_appeal) = (None, f32::MIN);
        for (index, node) in parent.children().zip(&self.nodes[parent.children()]) {
            let appeal = node.worth() + exploration / (node.visits as f32).sqrt();
            if node.proven.is_none() && !node.is_reserved && appeal > best_appeal {
                (best, best_appeal) = (Some(index), appeal);
            }
        }
        best
    }

    fn back_up(&mut self, index: usize) {
        let (mut best_rating, mut best_proven, mut are_all_proven) = (-1.0, Value::Loss, true);
        for reply in &self.nodes[self.nodes[index].children()] {
            best_rating = if reply.rating > best_rating { reply.rating } else { best_rating };
            best_proven = best_proven.max(reply.proven.unwrap_or(Value::Loss));
            are_all_proven &= reply.proven.is_some();
        }
        let node = &mut self.nodes[index];
        node.is_reserved = false;
        if are_all_proven || best_proven == Value::Win {
            node.prove(-best_proven);
        } else {
            node.rating = -best_rating;
            node.mean += (node.rating - node.mean) / node.visits as f32;
        }
    }
}
