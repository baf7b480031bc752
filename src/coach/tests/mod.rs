mod analyses;
mod claims;
mod five_in_a_row;
mod oversights;
mod referee;

use super::*;
use crate::engine::{Budget, Engine, Limit, SearchControl, Value};
use crate::game::{AnyGame, Cell, Game, Mark, Move, Rules, Status, Variant};
use crate::testing::naive::{Minimax, open_classic_positions, wins_within};
use crate::testing::{as_any, as_classic, cell, game, place, random_game, rules};

const LIMIT: Limit = Limit::Nodes(40_000);

/// O lets a three grow at move 6, and X then wins.
const LOST_ON_15X15: &str = "h8 h9 i8 i9 j8 a1 g8 f8 k8";

fn engine(game: &Game) -> Box<dyn Engine> {
    Variant::Classic(game.rules()).engine(4 << 20)
}

fn targets(moves: &[Move]) -> Vec<Cell> {
    moves.iter().map(|each| each.target().unwrap()).collect()
}

fn hinted(game: &Game) -> Option<Hint> {
    hint(
        engine(game).as_mut(),
        &as_any(game),
        1,
        &mut Budget::start(LIMIT, &SearchControl::default()),
    )
}

fn evaluations(game: &Game) -> Vec<Evaluation> {
    let (mut steps, control) = (Vec::new(), SearchControl::default());
    evaluate(engine(game).as_mut(), &as_any(game), &mut Budget::start(LIMIT, &control), |step| {
        steps.push(step)
    });
    steps
}

fn reviewed(game: &Game) -> Review {
    reviewed_within(&as_any(game), LIMIT)
}

/// It has only what needs no engine, and is for both sides.
fn just_opened(game: &AnyGame) -> Review {
    Review::new(game.clone(), game.status(), Mark::BOTH.into())
}

fn reviewed_within(game: &AnyGame, limit: Limit) -> Review {
    let (mut whole, time) = (just_opened(game), ReviewTime { a_move: limit, least_moves: 0 });
    let (mut engine, control) = (game.variant().engine(4 << 20), SearchControl::default());
    review(engine.as_mut(), game, time, &control, |index, findings| whole.add(index, findings));
    assert!(whole.is_finished() && (whole.percent_done() == 100 || game.moves().is_empty()));
    whole
}

fn key_move_of(review: &Review, learner: Mark) -> Option<Note> {
    let mut review = review.clone();
    review.learners = vec![learner];
    review.key_move().cloned()
}

/// The least number of its own moves in which a mark wins on 3×3, if it can force that.
fn distance(game: &Game, winner: Mark) -> Option<u8> {
    (0..5).find(|&moves| wins_within(game, winner, moves))
}

#[test]
fn every_classic_hint_is_the_shortest_win_a_draw_or_the_toughest_defence() {
    let mut minimax = Minimax::default();
    for game in open_classic_positions() {
        let Hint { idea, prospect } = hinted(&game).unwrap();
        let (next, mark) = (game.after(idea.played.target().unwrap()), game.to_move());
        let is_as_said = match (prospect, minimax.value(&game)) {
            (Prospect::Wins, Value::Win) => {
                distance(&next, mark).map(|later| later + 1) == distance(&game, mark)
            }
            (Prospect::Hopeless, _) => distance(&game, mark.other()) == Some(1),
            (Prospect::Toughest | Prospect::Best, Value::Loss) => {
                distance(&next, mark.other()) == distance(&game, mark.other())
            }
            (Prospect::Best, value) => -minimax.value(&next) == value,
            _ => false,
        };
        assert!(is_as_said, "{prospect:?} of {idea:?} in {game:?}");
    }
}

#[test]
fn a_hint_marks_the_cells_that_it_rests_on() {
    for (moves, highlighted) in [("a1 a2 b1 b2", "a1 b1"), ("a1 b2 c3 b1", "b1 b2 a3 c3")] {
        let hint = hinted(&game(Rules::CLASSIC, moves)).unwrap();
        assert_eq!(hint.idea.other_cells(), highlighted.split(' ').map(cell).collect());
    }
    assert_eq!(hinted(&game(Rules::CLASSIC, "a1 a2 b1 b2 c1")), None);
}

#[test]
fn every_classic_evaluation_equals_plain_minimax() {
    let mut minimax = Minimax::default();
    for game in open_classic_positions() {
        let exact =
            Evaluation { proven: minimax.each(&game), promising: vec![], is_finished: true };
        assert_eq!(evaluations(&game).last(), Some(&exact));
    }
}

#[test]
fn on_a_large_board_estimates_stay_apart_from_proofs() {
    let opening = game(rules(15, 15, 5), "h8 i9");
    assert_eq!(hinted(&opening).unwrap().prospect, Prospect::LooksBest);
    let last = evaluations(&opening).pop().unwrap();
    assert_eq!((last.proven.len(), last.promising.len(), last.is_finished), (0, 3, true));

    let steps = evaluations(&game(rules(15, 15, 5), "h8 a1 i8 a15 j8 o1"));
    assert!(steps.iter().all(|step| step.promising.is_empty()));
    assert!(steps.is_sorted_by_key(|step| step.proven.len()) && steps.len() > 2);
    assert_eq!(steps.last().unwrap().proven.get(&place("g8")), Some(&Value::Win));
}

#[test]
fn classic_reviews_equal_plain_minimax() {
    let (mut minimax, mut mistakes, mut tougher_defences) = (Minimax::default(), 0, 0);
    for seed in 0..400 {
        let game = random_game(Rules::CLASSIC, seed, 3 + seed as usize % 9);
        for note in &reviewed(&game).notes {
            let position = as_classic(&as_any(&game).rewound(note.index));
            let (before, each) = (minimax.value(&position), minimax.each(&position));
            let after = each[&note.played];
            assert_eq!((note.value_before(), note.value_after()), (Some(before), Some(after)));
            assert_eq!(note.findings.fault, (after < before).then_some(Fault::Mistake));
            let (winner, next) = (note.mark.other(), position.after(note.played.target().unwrap()));
            if let Some(tougher) = note.findings.tougher_defence.first() {
                let instead = position.after(tougher.target().unwrap());
                assert!(
                    before == Value::Loss && distance(&instead, winner) > distance(&next, winner)
                );
                tougher_defences += 1;
            }
            let Some(lesson) = note.lesson() else { continue };
            mistakes += 1;
            let right: Vec<Move> = each.keys().copied().filter(|c| each[c] == before).collect();
            assert_eq!(note.better(), right);
            check_punishment(&next, lesson, &mut minimax);
        }
    }
    assert!(mistakes > 400 && tougher_defences > 20);
}

/// Both sides play their best, and a win takes just as long as it must.
fn check_punishment(start: &Game, lesson: &Lesson, minimax: &mut Minimax) {
    let end = targets(&lesson.punishment).iter().fold(start.clone(), |game, &cell| {
        assert_eq!(minimax.of_move(&game, cell), minimax.value(&game));
        game.after(cell)
    });
    let punisher = start.to_move();
    let moves = lesson.punishment.len().div_ceil(2) as u8;
    assert_eq!((end.status() == Status::Win(punisher)).then_some(moves), distance(start, punisher));
}

#[test]
fn the_key_move_is_the_one_that_lost_or_else_the_first_mistake() {
    let review = reviewed(&game(Rules::CLASSIC, "b2 b1 b3 a1 c3 c1"));
    let key_move = |learner| key_move_of(&review, learner).map(|note| note.played);
    assert_eq!(Mark::BOTH.map(key_move), [Some(place("c3")), Some(place("b1"))]);

    let faultless = reviewed(&game(Rules::CLASSIC, "b2 a1 c3 c1 b1 b3 a2 c2 a3"));
    assert!(faultless.is_exact() && faultless.key_move().is_none());
}

#[test]
fn with_no_proof_a_losing_move_is_only_a_turning_point() {
    let review = reviewed(&game(rules(15, 15, 5), LOST_ON_15X15));
    let note = key_move_of(&review, Mark::O).unwrap();
    assert_eq!(
        (note.played, note.value_before(), note.value_after()),
        (place("a1"), None, Some(Value::Loss))
    );
    assert_eq!(note.findings.fault, Some(Fault::TurningPoint));
    assert_eq!(note.advised(), ["g8", "k8"].map(place));
    assert!(review.notes.iter().all(|note| note.findings.fault != Some(Fault::Mistake)));
    assert!(!review.is_exact());
}

/// Which proofs come in time depends on the limit, and none may leave the notes at odds.
#[test]
fn what_is_proven_late_reaches_the_moves_after_it() {
    let games = [
        game(rules(15, 15, 5), "g7 g6 c6 h9 f5 d7 h6 i5 e5 d5 f6 d4 d6 f4 e7"),
        game(rules(7, 7, 4), "d4 a1 c3 a7"),
    ];
    for (game, nodes) in games.iter().flat_map(|game| [2, 8, 32].map(|k| (game, k * 1_000))) {
        let whole = reviewed_within(&as_any(game), Limit::Nodes(nodes));
        for (note, next) in whole.notes.iter().zip(&whole.notes[1..]) {
            assert!(!note.better().contains(&note.played), "{note:?}");
            assert_eq!(
                note.findings.after,
                next.findings.before.map(|standing| -standing),
                "{note:?}"
            );
        }
    }
}

#[test]
fn a_review_works_back_from_the_end_and_stops_when_told() {
    let (control, mut indices) = (SearchControl::default(), Vec::new());
    let lost = game(rules(15, 15, 5), LOST_ON_15X15);
    review(
        engine(&lost).as_mut(),
        &as_any(&lost),
        ReviewTime { a_move: LIMIT, least_moves: 0 },
        &control,
        |index, _| {
            indices.push(index);
            if index == 7 {
                control.stop();
            }
        },
    );
    assert_eq!(indices, [8, 7]);
}

#[test]
fn a_retry_accepts_every_equally_good_move_and_no_other() {
    let played = game(Rules::CLASSIC, "b2 b1");
    let retry = Retry::new(&as_any(&played), reviewed(&played).key_move().unwrap()).unwrap();
    let is_accepted = |&tried: &Move| retry.known_result(tried).unwrap().is_accepted();
    let accepted: Vec<Move> =
        retry.position.legal_moves().into_iter().filter(is_accepted).collect();
    assert_eq!(accepted, ["a1", "c1", "a3", "c3"].map(place));
}
