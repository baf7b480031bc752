//! A naive referee checks each claim that a caption, a hint or a puzzle's clue can make.

use std::collections::HashSet;
use std::mem::discriminant;

use super::referee::{
    after, careless_games, is_a_trap, moves_to_win, open_lines, threats, traps, wins,
    wins_within_two,
};
use crate::coach::{Attack, Danger, Defence, Hint, Idea, Prospect, hint};
use crate::engine::{Budget, Limit, SearchControl};
use crate::game::{
    AnyGame, GomokuRule, Mark, Move, Pattern, Position, Rules, SeededRng, Status, Variant,
};
use crate::puzzle::Clue;
use crate::testing::naive_rules::NaiveBoard;
use crate::testing::{place, position, rules};

fn pattern(position: &dyn Position, played: Move) -> Option<Pattern> {
    let game = position.as_classic().filter(|game| game.rules().is_five_in_a_row())?;
    NaiveBoard::of(game).pattern(played.target()?, position.to_move())
}

fn is_a_foul(position: &dyn Position, played: Move) -> bool {
    let board = NaiveBoard::of(position.as_classic().unwrap());
    position.to_move() == Mark::X && board.foul(played.target().unwrap()).is_some()
}

fn is_a_fork(position: &dyn Position, played: Move) -> bool {
    is_a_trap(position, played) && threats(&*after(position, played)).len() > 1
}

fn safe_replies(game: &AnyGame) -> Vec<Move> {
    game.legal_moves().into_iter().filter(|&each| !wins_within_two(&*game.after(each))).collect()
}

fn is_true_attack(attack: &Attack, game: &AnyGame, played: Move) -> bool {
    let (next, mark) = (game.after(played), game.to_move());
    let (made, threatened) = (pattern(&**game, played), threats(&*next));
    let (is_trapped, again) = (is_a_trap(&**game, played), || next.passed().unwrap());
    let directions = |lines: [Vec<usize>; 4], least| {
        lines.iter().filter(|counts| counts.iter().any(|&count| count >= least)).count()
    };
    match *attack {
        Attack::Wins => next.status() == Status::Win(mark),
        Attack::Fork(ref moves, shape) => {
            is_a_fork(&**game, played)
                && *moves == threatened
                && shape.is_none_or(|_| shape == made)
        }
        Attack::ForcesFoul(cell) => {
            threatened == [Move::Place(cell)] && is_trapped && is_a_foul(&*next, threatened[0])
        }
        Attack::AwaitsFadingMark(cell) => {
            let wins_there = |reply| wins(&*after(&*next, reply)).contains(&Move::Place(cell));
            next.mark_at(cell) == Some(mark.other())
                && next.legal_moves().into_iter().all(wins_there)
        }
        Attack::Unstoppable(win) => is_trapped && threatened == [win],
        Attack::LeavesNoSafeMove => is_trapped,
        Attack::Threat(ref moves, shape) => *moves == threatened && shape == made && !is_trapped,
        Attack::Three(shape) => {
            let is_an_open_four =
                |&each: &Move| pattern(&*again(), each) == Some(Pattern::OpenFour);
            made == Some(shape) && again().legal_moves().iter().any(is_an_open_four)
        }
        Attack::PreparesFork(fork, None) => is_a_fork(&*again(), fork),
        Attack::PreparesFork(fork, shape) => pattern(&*again(), fork) == shape,
        Attack::PreparesTrap(trap) => is_a_trap(&*again(), trap),
        Attack::Restricts(ref safe) => *safe == safe_replies(&next),
        // A mark that is about to vanish is no partner, which this referee does not know.
        Attack::Builds(count) if next.fading(mark).is_some() => {
            (1..=directions(open_lines(&next, played, mark), 2)).contains(&count)
        }
        Attack::Builds(count) => count == directions(open_lines(&next, played, mark), 2),
        Attack::LiesOn(count) => count == directions(open_lines(&next, played, mark), 1),
    }
}

fn is_true_defence(defence: &Defence, game: &AnyGame, played: Move) -> bool {
    let (next, faced, passed) = (game.after(played), threats(&**game), || game.passed().unwrap());
    let is_five_in_a_row = game.grid().is_five_in_a_row();
    match *defence {
        Defence::Blocks => !faced.is_empty() && wins(&*next).is_empty(),
        Defence::BlocksFour => is_five_in_a_row && !faced.is_empty() && wins(&*next).is_empty(),
        Defence::BlocksOpenThree => {
            let is_an_open_four =
                |&trap: &Move| pattern(&*passed(), trap) == Some(Pattern::OpenFour);
            traps(&*passed()).iter().any(is_an_open_four) && !wins_within_two(&*next)
        }
        Defence::StopsFork(ref forks) => {
            forks.iter().all(|&fork| is_a_fork(&*passed(), fork)) && !wins_within_two(&*next)
        }
        Defence::StopsTrap(trap) => is_a_trap(&*passed(), trap) && !wins_within_two(&*next),
        Defence::StopsOne if faced.is_empty() => {
            traps(&*passed()).iter().any(|&trap| !is_a_trap(&*next, trap))
                && wins_within_two(&*next)
        }
        Defence::StopsOne => {
            let left = wins(&*next);
            !left.is_empty() && faced.iter().any(|threat| !left.contains(threat))
        }
        Defence::PutsOff(trap) => {
            let is_still_there = |block| {
                let blocked = after(&*next, block);
                let answer = threats(&*blocked).first().copied();
                let later = answer.map_or(blocked.passed(), |answer| blocked.with_move(answer));
                wins(&*blocked).is_empty() && later.is_some_and(|later| is_a_trap(&*later, trap))
            };
            !threats(&*next).is_empty() && next.legal_moves().into_iter().any(is_still_there)
        }
        Defence::OnlySafeMove => safe_replies(game) == [played],
        Defence::Prevents(shape) => pattern(&*passed(), played) == Some(shape),
        Defence::Obstructs => {
            open_lines(game, played, game.to_move().other()).concat().iter().any(|&count| count > 1)
        }
    }
}

fn is_true_danger(danger: Option<Danger>, game: &AnyGame, played: Move) -> bool {
    let next = game.after(played);
    match danger {
        Some(Danger::Win(reply)) => wins(&*next).contains(&reply),
        Some(Danger::WinByFoul(cell)) => {
            wins(&*next) == [Move::Place(cell)] && is_a_foul(&**game, Move::Place(cell))
        }
        Some(Danger::Trap(reply)) => is_a_trap(&*next, reply),
        None => !wins_within_two(&*next),
    }
}

/// A clue is only given for a move that wins, and so leaves no danger.
fn is_true_clue(clue: Clue, game: &AnyGame, played: Move) -> bool {
    let (next, made) = (game.after(played), pattern(&**game, played));
    let (faced, threatened, again) = (threats(&**game), threats(&*next), || next.passed().unwrap());
    let is_a_block = !faced.is_empty() && !next.is_over();
    // Nothing else is the point of a move that is forced.
    let is_as_said = match clue {
        Clue::Win => next.status() == Status::Win(game.to_move()),
        Clue::Block => return !faced.is_empty(),
        Clue::Defend => wins_within_two(&*game.passed().unwrap()),
        Clue::Foul => is_a_foul(&*next, threatened[0]),
        Clue::Shape(shape) => made == Some(shape),
        Clue::Fork => is_a_fork(&**game, played),
        Clue::Threat => !threatened.is_empty(),
        Clue::FadingMark | Clue::Waiting => is_a_trap(&**game, played),
        Clue::PreparesFork(None) => traps(&*again()).iter().any(|&trap| is_a_fork(&*again(), trap)),
        Clue::PreparesFork(shape) => {
            again().legal_moves().into_iter().any(|each| pattern(&*again(), each) == shape)
        }
        Clue::PreparesTrap => wins_within_two(&*again()),
        Clue::SmallBoard => next.small_boards().unwrap().won != game.small_boards().unwrap().won,
        Clue::Restricts => safe_replies(&next).len() < next.legal_moves().len().min(3),
        Clue::Sending => game.variant() == Variant::Ultimate,
        Clue::Builds(_) => {
            open_lines(&next, played, game.to_move()).concat().iter().any(|&n| n > 1)
        }
        Clue::Apart => made.is_none() && threatened.is_empty(),
    };
    is_as_said && !is_a_block
}

/// Each position of the games with the move that was played, and with one of its most telling moves.
fn moves_to_check() -> Vec<(AnyGame, Move)> {
    let (mut all, rng) = (Vec::new(), &mut SeededRng::new(1));
    for game in careless_games() {
        for (index, &played) in game.moves().iter().enumerate() {
            let position = game.rewound(index);
            let mut telling =
                [position.traps(), position.traps_faced(), threats(&*position)].concat();
            telling.retain(|each| position.legal_moves().contains(each));
            // Nobody is told what else a move does, where another would have won.
            let is_worth_it = position.wins_at_once().iter().all(|&win| win == played);
            let moves = rng.pick(&telling).into_iter().chain([played]).filter(|_| is_worth_it);
            all.extend(moves.map(|each| (position.clone(), each)));
        }
    }
    // Careless play seldom brings these about.
    let renju = Variant::Classic(rules(9, 9, 5).under(GomokuRule::Renju).unwrap());
    let before_a_foul = "d5 a1 f5 b2 e4 c3 e6";
    all.extend([
        (position(renju, before_a_foul), place("d4")),
        (position(renju, &format!("{before_a_foul} d4")), place("i9")),
        (position(Variant::Classic(Rules::CLASSIC), "a1 b2 c3"), place("b1")),
        (position(renju, "a1 d5 b1 e5 c1 f5"), place("d1")),
        (position(renju, "a1 d5 a9 e5 i1 f4 i9 f3"), place("f5")),
    ]);
    all
}

#[test]
fn all_that_is_said_of_a_move_is_true() {
    let (mut attacks, mut defences, mut dangers, mut clues) =
        (HashSet::new(), HashSet::new(), HashSet::new(), HashSet::new());
    for (game, played) in moves_to_check() {
        let idea = Idea::of(&game, played);
        let context = || format!("{idea:?} in {:?} after {:?}", game.variant(), game.moves());
        if let Some(attack) = &idea.attack {
            assert!(is_true_attack(attack, &game, played), "{}", context());
            attacks.insert(discriminant(attack));
        }
        if let Some(defence) = &idea.defence {
            assert!(is_true_defence(defence, &game, played), "{}", context());
            defences.insert(discriminant(defence));
        }
        assert!(is_true_danger(idea.danger, &game, played), "{}", context());
        dangers.extend(idea.danger.as_ref().map(discriminant));
        if idea.danger.is_none() && game.after(played).status() != Status::Draw {
            let clue = Clue::of(&idea);
            assert!(is_true_clue(clue, &game, played), "{clue:?} of {}", context());
            assert!(Clue::marks(&idea, &game).iter().all(|&cell| game.mark_at(cell).is_some()));
            clues.insert(discriminant(&clue));
        }
    }
    // Every kind of each has been met.
    assert_eq!([attacks.len(), defences.len(), dangers.len(), clues.len()], [13, 10, 3, 16]);
}

/// The referee only sees short wins, so of a longer one it can only tell that it is not short.
#[test]
fn a_hint_takes_the_shortest_win_and_the_toughest_defence() {
    let (mut met, control) = (HashSet::new(), SearchControl::default());
    for whole in careless_games().into_iter().step_by(2) {
        let mut engine = whole.variant().engine(1 << 20);
        let sight = if whole.grid().area() > 9 { 2 } else { 3 };
        for game in (0..whole.moves().len()).rev().take(5).map(|moves| whole.rewound(moves)) {
            let budget = &mut Budget::start(Limit::Nodes(2_000), &control);
            let Hint { idea, prospect } = hint(engine.as_mut(), &game, 1, budget).unwrap();
            let (next, mark) = (game.after(idea.played), game.to_move());
            let context = format!("{prospect:?} of {} after {:?}", idea.played, game.moves());
            if let Some(moves) = moves_to_win(&*game, mark, sight) {
                assert!([Prospect::Wins, Prospect::Best].contains(&prospect), "{context}");
                assert_eq!(moves_to_win(&*next, mark, sight), Some(moves - 1), "{context}");
            }
            let lost_in = moves_to_win(&*game, mark.other(), sight);
            assert_eq!(prospect == Prospect::Hopeless, lost_in == Some(1), "{context}");
            if prospect != Prospect::LooksToughest {
                assert_eq!(moves_to_win(&*next, mark.other(), sight), lost_in, "{context}");
            }
            met.insert(discriminant(&prospect));
        }
    }
    assert!(met.len() >= 5, "only {met:?}");
}
