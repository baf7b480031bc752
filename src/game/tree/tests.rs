//! The tree, against a plain list of every line in it.

use std::collections::BTreeSet;

use super::*;
use crate::game::{SeededRng, Variant};

/// Each line from the start that ends at some node.
fn all_lines(tree: &MoveTree) -> Vec<Vec<Move>> {
    let mut line = Vec::new();
    let up_to = |node: &Node| {
        assert!(node.number <= line.len() + 1);
        line.truncate(node.number - 1);
        line.push(node.played);
        line.clone()
    };
    tree.nodes().iter().map(up_to).collect()
}

#[test]
fn every_line_that_was_played_is_kept_once_and_redo_follows_the_latest() {
    for seed in 0..200 {
        let (rng, mut tree) = (&mut SeededRng::new(seed), MoveTree::from(Variant::DEFAULT.start()));
        let (mut played, mut latest) = (BTreeSet::new(), BTreeMap::new());
        for _ in 0..60 {
            let (before, earlier) = (tree.game().moves().to_vec(), tree.clone());
            assert_eq!(tree.next_move(), latest.get(&before).copied());
            // With few to choose from, lines meet again.
            let few: Vec<Move> = tree.game().legal_moves().into_iter().take(3).collect();
            match (rng.below(5), rng.pick(&few)) {
                (0 | 1, _) | (_, None) => drop(tree.undo()),
                (2, Some(chosen)) => {
                    tree.play_variation(chosen).unwrap();
                    latest.entry(before).or_insert(chosen);
                }
                (_, Some(chosen)) => {
                    tree.play(chosen).unwrap();
                    latest.insert(before, chosen);
                }
            }
            let is_new =
                !tree.game().moves().is_empty() && played.insert(tree.game().moves().to_vec());
            assert!(tree.includes(&earlier) && earlier.includes(&tree) != is_new);
        }
        let mut lines = all_lines(&tree);
        lines.sort();
        assert_eq!(lines, Vec::from_iter(played));
    }
}

fn any_tree(rng: &mut SeededRng) -> MoveTree {
    let mut tree = MoveTree::from(Variant::DEFAULT.start());
    for _ in 0..40 {
        let few: Vec<Move> = tree.game().legal_moves().into_iter().take(3).collect();
        match rng.pick(&few).filter(|_| rng.below(3) > 0) {
            Some(chosen) => tree.play_variation(chosen).unwrap(),
            None => tree.rewind(rng.below(tree.game().moves().len() + 1)),
        }
    }
    tree
}

/// Goes to any move, and gives its line.
fn go_anywhere(tree: &mut MoveTree, rng: &mut SeededRng) -> Vec<Move> {
    let place = rng.below(tree.nodes().len());
    tree.go_to(place);
    assert_eq!((tree.here(), tree.game().moves()), (Some(place), &all_lines(tree)[place][..]));
    tree.game().moves().to_vec()
}

#[test]
fn making_a_line_main_loses_no_line_and_moves_no_fixed_move() {
    for seed in 0..500 {
        let rng = &mut SeededRng::new(seed);
        let mut tree = any_tree(rng);
        let (line, before) = (go_anywhere(&mut tree, rng), all_lines(&tree));
        let fixed = rng.below(tree.main_line().len() + 1);
        tree.make_main(fixed);
        let after = all_lines(&tree);
        assert_eq!((&after[..fixed], &after[tree.here().unwrap()]), (&before[..fixed], &line));
        assert_eq!(BTreeSet::from_iter(&after), BTreeSet::from_iter(&before));
        // It comes before every other line that leaves it, but for the fixed one.
        let leaves = |other: &Vec<Move>| {
            (0..).zip(other.iter().zip(&line)).find(|(_, (a, b))| a != b).map(|it| it.0)
        };
        for earlier in &after[..tree.here().unwrap()] {
            assert!(
                leaves(earlier).is_none_or(|at: usize| at < fixed && earlier[..=at] == before[at]),
                "seed {seed}"
            );
        }
    }
}

#[test]
fn what_is_cut_comes_back_in_its_place_and_merges_with_what_was_played_meanwhile() {
    for seed in 0..500 {
        let rng = &mut SeededRng::new(seed);
        let mut tree = any_tree(rng);
        let line = go_anywhere(&mut tree, rng);
        tree.annotate(tree.here(), |annotation| annotation.comment = "old".into());
        let (whole, subtree) = (tree.clone(), tree.cut().unwrap());
        let mut left = all_lines(&whole);
        left.retain(|other| !other.starts_with(&line));
        assert_eq!(all_lines(&tree), left);

        let mut played_again = tree.clone();
        tree.put_back(&subtree);
        assert_eq!(tree, whole);

        played_again.play_variation(*line.last().unwrap()).unwrap();
        played_again.annotate(played_again.here(), |annotation| annotation.comment = "new".into());
        if let Some(next) = rng.pick(&played_again.game().legal_moves()) {
            played_again.play_variation(next).unwrap();
        }
        let wanted = BTreeSet::from_iter([all_lines(&whole), all_lines(&played_again)].concat());
        played_again.put_back(&subtree);
        assert_eq!(
            (played_again.nodes().len(), BTreeSet::from_iter(all_lines(&played_again))),
            (wanted.len(), wanted)
        );
        assert_eq!(played_again.comment(line.len()), Some("new\nold"));
    }
}

#[test]
fn an_outline_has_the_line_on_the_board_and_every_rival_of_its_moves_once() {
    for seed in 0..500 {
        let rng = &mut SeededRng::new(seed);
        let mut tree = any_tree(rng);
        let (line, lines) = (go_anywhere(&mut tree, rng), all_lines(&tree));
        let shown: Vec<usize> =
            tree.outline().into_iter().flat_map(|stretch| stretch.places).collect();
        for (place, other) in lines.iter().enumerate() {
            let times = shown.iter().filter(|&&it| it == place).count();
            assert!(
                times == 1 || (times == 0 && !line.starts_with(&other[..other.len() - 1])),
                "seed {seed}"
            );
        }
        let next: Vec<usize> =
            (0..lines.len()).filter(|&it| lines[it].split_last().unwrap().1 == line).collect();
        assert_eq!(tree.branches(), next);
    }
}

#[test]
fn duplicates_are_merged_with_all_their_lines_and_the_main_line_stays() {
    for seed in 0..200 {
        let rng = &mut SeededRng::new(seed);
        let (mut tree, other) = (any_tree(rng), any_tree(rng));
        tree.nodes.extend(other.nodes);
        let before = all_lines(&tree);
        let line = go_anywhere(&mut tree, rng);
        let main = tree.main_line().to_vec();
        tree.merge_duplicates();
        let mut after = all_lines(&tree);
        after.sort();
        assert_eq!(after, Vec::from_iter(BTreeSet::from_iter(before)));
        assert!(tree.main_line().starts_with(&main) && tree.game().moves() == line);
    }
}
