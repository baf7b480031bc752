mod analyses;
mod five_in_a_row;

use std::collections::BTreeSet;

use super::*;
use crate::engine::{Budget, Engine, Limit, SearchControl, Value};
use crate::game::{Cell, Game, Mark, Move, Rules, Status, Tactic, Variant};
use crate::testing::naive::{Minimax, open_classic_positions};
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
    reviewed_within(game, LIMIT)
}

fn reviewed_within(game: &Game, limit: Limit) -> Review {
    let mut whole = Review::new(as_any(game));
    review(
        engine(game).as_mut(),
        &as_any(game),
        ReviewTime { a_move: limit, least_moves: 0 },
        &SearchControl::default(),
        |note| whole.add(note),
    );
    assert!(whole.is_finished());
    whole
}

/// A referee for 3×3 that knows only the eight lines.
struct EightLines([Option<Mark>; 9]);

impl EightLines {
    const LINES: [[usize; 3]; 8] =
        [[0, 1, 2], [3, 4, 5], [6, 7, 8], [0, 3, 6], [1, 4, 7], [2, 5, 8], [0, 4, 8], [2, 4, 6]];

    fn of(game: &Game) -> Self {
        Self(std::array::from_fn(|index| game.mark_at(Rules::CLASSIC.cell(index))))
    }

    fn with(&self, cell: Cell, mark: Mark) -> Self {
        let mut marks = self.0;
        marks[Rules::CLASSIC.index(cell)] = Some(mark);
        Self(marks)
    }

    fn free_where(&self, holds: impl Fn(Cell) -> bool) -> Vec<Cell> {
        let free = Rules::CLASSIC.cells().zip(self.0).filter(|(_, mark)| mark.is_none());
        free.map(|(cell, _)| cell).filter(|&cell| holds(cell)).collect()
    }

    fn threats(&self, mark: Mark) -> Vec<Cell> {
        let is_won =
            |board: Self| Self::LINES.iter().any(|l| l.map(|i| board.0[i]) == [Some(mark); 3]);
        self.free_where(|cell| is_won(self.with(cell, mark)))
    }

    fn forks(&self, mark: Mark) -> Vec<Cell> {
        self.free_where(|cell| self.with(cell, mark).threats(mark).len() > 1)
    }
}

#[test]
fn every_classic_hint_keeps_the_value_and_has_a_true_reason() {
    let (mut minimax, mut kinds) = (Minimax::default(), BTreeSet::new());
    for game in open_classic_positions() {
        let Hint { best, mark, reason, highlighted, .. } = hinted(&game).unwrap();
        let cell = best.target().unwrap();
        let (value, before) = (minimax.value(&game), EightLines::of(&game));
        let after = before.with(cell, mark);
        let (kind, is_true) = match &reason {
            Reason::Tactic(Tactic::Wins) => {
                (0, before.threats(mark).contains(&cell) && highlighted.len() >= 2)
            }
            Reason::Tactic(Tactic::Blocks) => (1, before.threats(mark.other()).contains(&cell)),
            Reason::Tactic(Tactic::Forks(threats)) => {
                (2, targets(threats) == after.threats(mark) && value == Value::Win)
            }
            Reason::Tactic(Tactic::StopsFork(forks)) => {
                let is_stopped = after.forks(mark.other()).is_empty();
                (3, targets(forks) == before.forks(mark.other()) && !forks.is_empty() && is_stopped)
            }
            Reason::Tactic(other) => panic!("{other:?} is not of this game"),
            Reason::Proven(proven) => (4 + *proven as u8, *proven == value),
            Reason::LooksStrongest => (7, false),
        };
        let context = format!("{cell} {reason:?} after {:?}", game.moves());
        assert_eq!((mark, minimax.of_move(&game, cell)), (game.to_move(), value), "{context}");
        assert!(is_true && !highlighted.contains(&cell), "{context}");
        kinds.insert(kind);
    }
    assert!(kinds.is_superset(&BTreeSet::from([0, 1, 2, 3, 5, 6])), "{kinds:?}");
}

#[test]
fn a_hint_marks_the_cells_that_it_rests_on() {
    for (moves, highlighted) in [("a1 a2 b1 b2", "a1 b1"), ("a1 b2 c3 b1", "b1 b2")] {
        let hint = hinted(&game(Rules::CLASSIC, moves)).unwrap();
        assert_eq!(hint.highlighted, highlighted.split(' ').map(cell).collect());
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
    assert_eq!(hinted(&opening).unwrap().reason, Reason::LooksStrongest);
    let last = evaluations(&opening).pop().unwrap();
    assert_eq!((last.proven.len(), last.promising.len(), last.is_finished), (0, 3, true));

    let steps = evaluations(&game(rules(15, 15, 5), "h8 a1 i8 a15 j8 o1"));
    assert!(steps.iter().all(|step| step.promising.is_empty()));
    assert!(steps.is_sorted_by_key(|step| step.proven.len()) && steps.len() > 2);
    assert_eq!(steps.last().unwrap().proven.get(&place("g8")), Some(&Value::Win));
}

#[test]
fn classic_reviews_equal_plain_minimax() {
    let (mut minimax, mut mistakes) = (Minimax::default(), 0);
    for seed in 0..400 {
        let game = random_game(Rules::CLASSIC, seed, 3 + seed as usize % 9);
        for note in reviewed(&game).known() {
            let position = as_classic(&as_any(&game).rewound(note.index));
            let (before, each) = (minimax.value(&position), minimax.each(&position));
            let after = each[&note.played];
            assert_eq!((note.value_before(), note.value_after()), (Some(before), Some(after)));
            assert_eq!(note.fault, (after < before).then_some(Fault::Mistake));
            let Some(lesson) = &note.lesson else { continue };
            mistakes += 1;
            let right: Vec<Move> = each.keys().copied().filter(|c| each[c] == before).collect();
            assert_eq!(note.better(), right);
            check_punishment(&position.after(note.played.target().unwrap()), lesson, &mut minimax);
        }
    }
    assert!(mistakes > 400);
}

fn check_punishment(start: &Game, lesson: &Lesson, minimax: &mut Minimax) {
    let (punisher, referee) = (start.to_move(), EightLines::of(start));
    let (reply, value, is_as_said) = match lesson.allowed.unwrap() {
        Allowed::Win(cell) => {
            (cell, Value::Win, referee.threats(punisher).contains(&cell.target().unwrap()))
        }
        Allowed::Fork(cell) => {
            (cell, Value::Win, referee.forks(punisher).contains(&cell.target().unwrap()))
        }
        Allowed::ForcedWin(cell) => (cell, Value::Win, true),
        Allowed::Draw(cell) => (cell, Value::Draw, true),
        other => panic!("{other:?} is not of this game"),
    };
    assert!(
        is_as_said && minimax.of_move(start, reply.target().unwrap()) == value,
        "{lesson:?} of {start:?}"
    );
    let end = targets(&lesson.punishment).iter().fold(start.clone(), |game, &cell| {
        assert_eq!(minimax.of_move(&game, cell), minimax.value(&game));
        game.after(cell)
    });
    assert_eq!(end.status() == Status::Win(punisher), value == Value::Win);
}

#[test]
fn a_review_opens_at_the_move_that_lost_or_else_at_the_first_mistake() {
    let review = reviewed(&game(Rules::CLASSIC, "b2 b1 b3 a1 c3 c1"));
    let focus = |pupil| review.focus(|mark| mark == pupil).map(|note| note.played);
    assert_eq!(Mark::BOTH.map(focus), [Some(place("c3")), Some(place("b1"))]);

    let faultless = reviewed(&game(Rules::CLASSIC, "b2 a1 c3 c1 b1 b3 a2 c2 a3"));
    assert!(faultless.is_exact() && faultless.focus(|_| true).is_none());
}

#[test]
fn with_no_proof_a_losing_move_is_only_a_turning_point() {
    let review = reviewed(&game(rules(15, 15, 5), LOST_ON_15X15));
    let note = review.focus(|mark| mark == Mark::O).unwrap();
    assert_eq!(
        (note.played, note.value_before(), note.value_after()),
        (place("a1"), None, Some(Value::Loss))
    );
    assert_eq!(note.fault, Some(Fault::TurningPoint));
    assert!(["g8", "k8"].map(place).contains(&note.lesson.as_ref().unwrap().rescue.unwrap().0));
    assert!(!review.is_exact() && review.known().all(|note| note.fault != Some(Fault::Mistake)));
}

/// Which proofs come in time depends on the limit, and none may leave the notes at odds.
#[test]
fn what_is_proven_late_reaches_the_moves_after_it() {
    let games = [
        game(rules(15, 15, 5), "g7 g6 c6 h9 f5 d7 h6 i5 e5 d5 f6 d4 d6 f4 e7"),
        game(rules(7, 7, 4), "d4 a1 c3 a7"),
    ];
    for (game, nodes) in games.iter().flat_map(|game| [2, 8, 32].map(|k| (game, k * 1_000))) {
        let whole = reviewed_within(game, Limit::Nodes(nodes));
        for (note, next) in whole.known().zip(whole.known().skip(1)) {
            assert!(!note.better().contains(&note.played), "{note:?}");
            assert_eq!(note.after, next.before.map(|standing| -standing), "{note:?}");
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
        |note| {
            indices.push(note.index);
            if note.index == 7 {
                control.stop();
            }
        },
    );
    assert_eq!(indices, [8, 7]);
}

#[test]
fn a_retry_accepts_every_equally_good_move_and_no_other() {
    let played = game(Rules::CLASSIC, "b2 b1");
    let retry = Retry::new(&as_any(&played), reviewed(&played).focus(|_| true).unwrap()).unwrap();
    let is_accepted = |&tried: &Move| retry.known_result(tried).unwrap().is_accepted;
    let accepted: Vec<Move> =
        retry.position.legal_moves().into_iter().filter(is_accepted).collect();
    assert_eq!(accepted, ["a1", "c1", "a3", "c3"].map(place));
}
