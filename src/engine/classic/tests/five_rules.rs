//! The rules under which an extra mark can hurt: the referee, the provers and the levels.

use super::{chosen, small_engine, with_budget};
use crate::engine::classic::pattern::{PatternBoard, Threat};
use crate::engine::classic::prove::exact::WinQuestion;
use crate::engine::classic::set::Spot;
use crate::engine::{Level, Limit, Value, Values};
use crate::game::GomokuRule::{self, Caro, CaroExact, Freestyle, Renju, Standard};
use crate::game::{Cell, Foul, Game, Mark, Move, MoveError, Position, Rules, Status};
use crate::testing::naive::{Minimax, wins_within};
use crate::testing::naive_rules::{NaiveBoard, crowded_game};
use crate::testing::{cell, game, rules, runs};

const STRICTER: [GomokuRule; 4] = [Standard, Renju, Caro, CaroExact];

fn under(rule: GomokuRule, width: usize, height: usize) -> Rules {
    rules(width, height, 5).under(rule).unwrap()
}

/// A position with X to move. O's other marks go where they do nothing.
fn with_marks(rule: GomokuRule, x: &str, o: &str) -> Game {
    let spare = "a15 c15 e15 g15 i15 k15 m15 o15 o13 o11 o9 o7 o5".split(' ');
    let pairs = x.split(' ').zip(o.split_whitespace().chain(spare));
    Game::arranged(
        under(rule, 15, 15),
        pairs.flat_map(|(x, o)| [(cell(x), Mark::X), (cell(o), Mark::O)]),
        Mark::X,
    )
    .unwrap()
}

#[test]
fn each_rule_has_its_own_wins() {
    let winners = |x, o, last| {
        let wins = |rule: &GomokuRule| {
            with_marks(*rule, x, o).play(cell(last)) == Ok(Status::Win(Mark::X))
        };
        [Freestyle, Standard, Renju, Caro, CaroExact].into_iter().filter(wins).collect::<Vec<_>>()
    };
    assert_eq!(winners("b2 b3 b4 b6", "b1 b7", "b5"), [Freestyle, Standard, Renju]);
    assert_eq!(winners("b2 b3 b4 b6 b7", "b1 b8", "b5"), [Freestyle, Caro]);
    assert_eq!(winners("b1 b2 b3 b4", "b6", "b5").len(), 5, "the edge closes nothing");
}

#[test]
fn a_foul_is_refused_with_its_reason() {
    let cases = [
        ("g8 i8 h7 h9", "", Some(Foul::TwoThrees)),
        ("g8 i8 h7 h9", "f8", None),
        ("e8 g8 i8 k8", "", Some(Foul::TwoFours)),
        ("e8 f8 i8 k8 l8", "", Some(Foul::TwoFours)),
        ("e8 f8 g8 i8 j8", "", Some(Foul::TooLong)),
        // A five outranks the two threes.
        ("d8 e8 f8 g8 h7 h9 g7 i9", "", None),
        // The row could only go on at j8, where X would make two fours.
        ("g8 i8 h7 h9 j5 j6 j7", "e8 j4", None),
    ];
    for (x, o, foul) in cases {
        let mut game = with_marks(Renju, x, o);
        let refusal = foul.map(MoveError::Forbidden);
        assert_eq!(game.play(cell("h8")).err(), refusal, "{x}");
        assert_eq!(game.to_move() == Mark::X, foul.is_some());
    }
}

#[test]
fn the_referee_and_the_engines_board_agree_with_the_rules_as_written() {
    let mut fouls = [0; 3];
    for (seed, rule) in
        (0..160).zip([Renju, Standard, Renju, Caro, Renju, CaroExact].into_iter().cycle())
    {
        let rules = [under(rule, 9, 8), under(rule, 12, 12)][seed as usize / 6 % 2];
        let game = crowded_game(rules, seed, 20 + seed as usize % 45);
        let (naive, mut board) = (NaiveBoard::of(&game), PatternBoard::new(rules));
        board.set_up(&game);
        for (cell, mark) in game.free_cells().flat_map(|cell| Mark::BOTH.map(|mark| (cell, mark))) {
            let (spot, foul) =
                (Spot::of(cell, rules), naive.foul(cell).filter(|_| mark == Mark::X));
            let wins = [game.referee().wins(cell, mark), board.threat(spot, mark) == Threat::Five];
            assert_eq!(wins, [naive.wins(cell, mark); 2], "{cell} in {game:?}");
            assert_eq!(
                (game.foul(cell, mark), board.is_foul(spot, mark)),
                (foul, foul.is_some()),
                "{cell} in {game:?}"
            );
            if let Some(foul) = foul {
                fouls[foul as usize] += 1;
            }
        }
        if board.has(game.to_move().other(), Threat::Five) {
            let blocks: Vec<Cell> =
                board.blocks().into_iter().map(|spot| spot.cell(rules)).collect();
            assert_eq!(blocks, game.blocks(), "{game:?}");
        }
    }
    assert!(fouls.iter().all(|&count| count >= 5), "only {fouls:?} were met");
}

/// The last `free` cells of a game in which the player to move has no five at hand.
fn endgame(rule: GomokuRule, seed: u64, free: usize) -> Option<Game> {
    let rules = [under(rule, 6, 6), under(rule, 7, 6), under(rule, 8, 5)][seed as usize % 3];
    Some(crowded_game(rules, seed, rules.area() - free))
        .filter(|game| game.free_count() == free && game.threats(game.to_move()).is_empty())
}

#[test]
fn every_value_equals_plain_minimax_under_each_rule() {
    for rule in STRICTER {
        let mut unlike_freestyle = 0;
        for game in (0..runs(1_200)).filter_map(|seed| endgame(rule, seed, 6 + seed as usize % 2)) {
            let (mut engine, mut values) = (small_engine(game.rules()), Values::new());
            let truth = Minimax::default().each(&game);
            let proof = with_budget(Limit::None, |budget| engine.prove(&game, budget)).unwrap();
            assert_eq!(
                [Some(&proof.value); 2],
                [truth.values().max(), truth.get(&Move::Place(proof.best))],
                "{game:?}"
            );
            with_budget(Limit::None, |budget| {
                engine.prove_each(&game, &mut values, budget, &mut |_| {})
            });
            assert_eq!(values, truth, "{game:?}");
            for (mark, moves) in Mark::BOTH.into_iter().flat_map(|mark| [(mark, 2), (mark, 3)]) {
                let wins = with_budget(Limit::None, |budget| {
                    engine.wins(&game, WinQuestion::within(moves, mark), budget)
                });
                assert_eq!(
                    wins,
                    Ok(wins_within(&game, mark, moves)),
                    "{mark} in {moves}: {game:?}"
                );
            }
            let freestyle = Game::arranged(
                game.rules().under(Freestyle).unwrap(),
                game.placed(),
                game.to_move(),
            )
            .ok();
            unlike_freestyle +=
                usize::from(freestyle.is_none_or(|game| Minimax::default().each(&game) != truth));
        }
        assert!(unlike_freestyle >= 5, "{rule:?} mattered only {unlike_freestyle} times");
    }
}

#[test]
fn the_exhaustive_prover_confirms_every_proof_by_threats() {
    for rule in STRICTER {
        let (rules, mut confirmed) = (under(rule, 8, 7), 0);
        let mut engine = small_engine(rules);
        for game in (0..400).map(|seed| crowded_game(rules, seed, 16 + seed as usize % 25)) {
            let is_obvious = !game.threats(game.to_move()).is_empty();
            let by_threats =
                with_budget(Limit::None, |budget| engine.forcing().prove(&game, 1_000, budget));
            let Some(proof) = by_threats.filter(|_| !is_obvious) else { continue };
            let (position, winner) = match proof.value {
                Value::Win => (game.after(proof.best), game.to_move()),
                _ => (game.clone(), game.to_move().other()),
            };
            let exact = with_budget(Limit::Nodes(50_000), |budget| {
                engine.wins(&position, WinQuestion::ever(winner), budget)
            });
            assert!(
                exact != Ok(false) && game.legal_cells().any(|cell| cell == proof.best),
                "{proof:?} of {game:?}"
            );
            confirmed += usize::from(exact.is_ok());
        }
        assert!(confirmed >= 30, "only {confirmed} were checked under {rule:?}");
    }
}

#[test]
fn x_with_only_fouls_left_has_drawn() {
    let ends_early = |seed| {
        let game = crowded_game(under(Renju, 7, 6), seed, 41);
        game.legal_cells()
            .map(|cell| game.after(cell))
            .find(|next| next.status() == Status::Draw && next.free_count() > 0)
    };
    let drawn = (0..500).find_map(ends_early).unwrap();
    assert!(
        drawn.to_move() == Mark::X
            && drawn.free_cells().all(|cell| NaiveBoard::of(&drawn).foul(cell).is_some())
    );
}

#[test]
fn no_level_fouls() {
    let rules = under(Renju, 9, 9);
    let games = (0..60)
        .map(|seed| crowded_game(rules, seed, 24))
        .filter(|game| !game.forbidden().is_empty());
    let games: Vec<Game> = games.take(12).collect();
    assert_eq!(games.len(), 12);
    for (seed, game) in (0..).zip(games) {
        for level in [Level::Random, Level::Easy, Level::Medium, Level::Hard, Level::Best] {
            assert!(
                game.clone().play(chosen(&game, level, seed).unwrap()).is_ok(),
                "{level:?} in {game:?}"
            );
        }
    }
}

#[test]
fn o_wins_by_forcing_x_onto_a_forbidden_cell() {
    // O's diagonal is closed at c3, and runs into h8, where X would make two threes.
    let game = game(under(Renju, 15, 15), "g8 d4 i8 e5 h7 f6 c3 a15 h9");
    let proof =
        with_budget(Limit::Nodes(5_000), |budget| small_engine(game.rules()).prove(&game, budget));
    assert_eq!(proof.map(|proof| (proof.value, proof.best)), Some((Value::Win, cell("g7"))));
    assert_eq!(chosen(&game, Level::Best, 1), Some(cell("g7")));
}

#[test]
fn small_empty_boards_are_draws_under_every_rule_that_lets_the_defender_block() {
    for rule in [Standard, Caro, CaroExact] {
        let game = Game::new(under(rule, 6, 6));
        let proof = with_budget(Limit::Nodes(500_000), |budget| {
            small_engine(game.rules()).prove(&game, budget)
        });
        assert_eq!(proof.map(|proof| proof.value), Some(Value::Draw));
    }
}
