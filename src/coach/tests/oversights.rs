//! The plain lessons, where a review opens, and trying such a move again.

use std::collections::BTreeSet;

use super::referee::{after, careless_games, threats, wins, wins_within_two};
use super::{LIMIT, just_opened, reviewed_within};
use crate::coach::oversight::Oversight;
use crate::coach::{Danger, Grade, OversightKind, Retry, WarningSign};
use crate::game::{AnyGame, Move, Rules, Status, Variant};
use crate::testing::naive::open_classic_positions;
use crate::testing::{as_any, cell, place, position};

const GOMOKU: Variant = Variant::Classic(Rules::GOMOKU);
/// X has a spare four on row 12, and O has an open three from h8 to j8.
const A_FOUR_TO_SPARE: &str = "a12 h8 b12 i8 c12 j8";

fn places(names: &str) -> Vec<Move> {
    names.split(' ').map(place).collect()
}

/// The moves that must be listed as avoiding an oversight, and those that may be: whether a threat
/// does more than put a trap off is left to the tests below.
fn avoiding(game: &AnyGame, kind: OversightKind) -> [BTreeSet<Move>; 2] {
    let avoids = |&each: &Move| match kind {
        OversightKind::Win => wins(&**game).contains(&each),
        OversightKind::Block => wins(&*after(&**game, each)).is_empty(),
        OversightKind::Threat => !wins_within_two(&*after(&**game, each)),
    };
    let may: BTreeSet<Move> = game.legal_moves().into_iter().filter(avoids).collect();
    let could_delay = |&each: &Move| {
        kind == OversightKind::Threat
            && game.as_classic().is_some()
            && !threats(&*after(&**game, each)).is_empty()
    };
    [may.iter().copied().filter(|each| !could_delay(each)).collect(), may]
}

#[test]
fn an_oversight_is_the_first_kind_that_fits_and_lists_every_move_that_avoids_it() {
    let mut met = BTreeSet::new();
    for game in careless_games() {
        for note in just_opened(&game).notes {
            let (before, next) = (game.rewound(note.index), game.rewound(note.index + 1));
            let context = || format!("{note:?} in {:?} after {:?}", game.variant(), before.moves());
            let kind = match (wins(&*before).is_empty(), wins(&*next).is_empty()) {
                _ if next.status() == Status::Win(note.mark) => None,
                (false, _) => Some(OversightKind::Win),
                (_, false) => Some(OversightKind::Block),
                _ => wins_within_two(&*next).then_some(OversightKind::Threat),
            };
            let [must, may] = kind.map(|kind| avoiding(&before, kind)).unwrap_or_default();
            let listed = note.oversight.iter().flat_map(|it| it.instead.clone()).collect();
            assert!(must.is_subset(&listed) && listed.is_subset(&may), "{}", context());

            let Some(oversight) = &note.oversight else { continue };
            assert!(Some(oversight.kind) == kind && !listed.is_empty(), "{}", context());
            if oversight.kind != OversightKind::Win {
                let end = next.after_all(&oversight.punishment);
                assert_eq!(end.status(), Status::Win(note.mark.other()), "{}", context());
            }
            if let Some(WarningSign::Row(count)) = oversight.warning {
                let is_theirs = |&&cell: &&_| before.mark_at(cell) == Some(note.mark.other());
                assert_eq!(oversight.chance.attack_cells.iter().filter(is_theirs).count(), count);
            }
            met.insert((game.variant(), oversight.kind));
        }
    }
    assert!(met.len() >= 30, "only {met:?}");
}

/// There the way to stop a fork is often a threat, which must not be taken for a delay.
#[test]
fn on_3x3_every_move_that_leaves_no_win_in_two_avoids_a_fork() {
    for game in open_classic_positions().iter().map(as_any) {
        for played in game.legal_moves() {
            if wins(&*game).is_empty() && wins(&*game.after(played)).is_empty() {
                let [_, may] = avoiding(&game, OversightKind::Threat);
                let expected = (!may.contains(&played) && !may.is_empty()).then_some(may);
                let listed = Oversight::of(&game, played).map(|it| BTreeSet::from_iter(it.instead));
                assert_eq!(listed, expected, "{played} after {:?}", game.moves());
            }
        }
    }
}

#[test]
fn a_four_avoids_a_threat_only_if_it_does_more_than_put_it_off() {
    let instead =
        |moves: &str| Oversight::of(&position(GOMOKU, moves), place("a1")).map(|it| it.instead);
    assert_eq!(instead(A_FOUR_TO_SPARE), Some(places("g8 k8")));
    // Nothing stops two threes.
    assert_eq!(instead("a12 h8 b12 i8 c12 j9 o1 j10 o3 j8"), None);
    // With two stones below it, d12 makes a four-three.
    let wins_first = instead("a12 h8 b12 i8 c12 o1 d11 o3 d10 j8").unwrap();
    assert_eq!(wins_first, places("g8 k8 d12"));
}

#[test]
fn a_review_opens_on_the_plain_blunder_and_leads_to_the_deeper_mistake() {
    for (variant, moves, blunder, instead, marks) in [
        (Variant::DEFAULT, "b1 c2 b3 b2 a1 a2", 4, "a2", "a2 b2 c2"),
        (Variant::Vanishing, "b2 c3 a1 c1 b1 c2", 4, "c2", "c1 c2 c3"),
        (GOMOKU, "h8 h6 i8 j8 g9 i7 d3 g5 l12 f4", 6, "g5 k9", "h6 i7 j8"),
    ] {
        let (game, is_small) = (position(variant, moves), variant != GOMOKU);
        let opened = just_opened(&game);
        let note = &opened.notes[blunder];
        assert_eq!((opened.first_to_show(), note.advised()), (blunder, places(instead)));
        assert_eq!(note.cells_to_look_at(), marks.split(' ').map(cell).collect());
        if is_small {
            let finished = reviewed_within(&game, LIMIT);
            let deeper = finished.deeper_mistake(&finished.notes[blunder]).unwrap();
            assert_eq!((finished.first_to_show(), deeper.index), (blunder, 2));
        }
    }
}

#[test]
fn with_no_oversight_a_review_opens_on_the_last_move_before_the_end_was_in_sight() {
    let two_threes = position(GOMOKU, "h8 a1 i8 c1 j9 o15 j10 o1 j8 g8 j7 j6 j11");
    assert_eq!(just_opened(&two_threes).first_to_show(), 7);
    let game = position(Variant::DEFAULT, "b2 b1 a1 c3 a3 a2 c1");
    assert_eq!(just_opened(&game).first_to_show(), 1);
}

#[test]
fn a_retry_of_an_oversight_needs_no_search_and_says_what_is_still_wrong() {
    let grade = |variant, moves: &str, tried| {
        let review = just_opened(&position(variant, moves));
        let retry = Retry::new(&review.game, review.notes.last().unwrap()).unwrap();
        retry.known_result(place(tried)).unwrap_or_else(|| retry.judge(place(tried), None)).grade
    };
    let (block, win, threat) =
        ("b1 c2 b3 b2 a1", "a1 a2 b1 b2 c2", &format!("{A_FOUR_TO_SPARE} a1"));
    assert_eq!(grade(Variant::DEFAULT, block, "a2"), Grade::Right);
    assert_eq!(grade(Variant::DEFAULT, block, "c1"), Grade::Allows(Danger::Win(place("a2"))));
    assert_eq!(grade(Variant::DEFAULT, win, "c1"), Grade::Right);
    assert_eq!(grade(Variant::DEFAULT, win, "c2"), Grade::MissesTheWin);
    assert_eq!(grade(GOMOKU, threat, "k8"), Grade::Right);
    assert_eq!(grade(GOMOKU, threat, "l8"), Grade::Allows(Danger::Trap(place("g8"))));
    assert_eq!(grade(GOMOKU, threat, "d12"), Grade::PutsOff);
}
