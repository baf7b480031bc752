//! Sliding, vanishing and ultimate: what is legal, who has won, and what a refusal says.

use std::collections::{BTreeSet, HashSet};

use crate::game::notation::{BadMove, play_list, read_move, write_list};
use crate::game::{AnyGame, Mark, Move, MoveError, Remark, Status, Variant};
use crate::play::Language;
use crate::testing::naive_variants::NaiveReferee;
use crate::testing::{GAMES_BESIDES_CLASSIC, position, whole_random_game};

fn sequences(game: &mut AnyGame, length: usize) -> usize {
    let legal = game.legal_moves();
    if length == 1 {
        return legal.len();
    }
    let count = |next| {
        game.play(next).unwrap();
        let count = sequences(game, length - 1);
        game.undo();
        count
    };
    legal.into_iter().map(count).sum()
}

#[test]
fn each_game_has_its_known_number_of_move_sequences() {
    let known: [&[usize]; 3] = [
        &[5, 14, 60, 266, 1_044, 3_864, 15_048],
        &[9, 72, 504, 3_024, 15_120, 54_720, 148_176],
        &[81, 720, 6_336, 55_080, 473_256, 4_020_960],
    ];
    for (variant, known) in GAMES_BESIDES_CLASSIC.into_iter().zip(known) {
        let counts: Vec<usize> =
            (1..=known.len()).map(|length| sequences(&mut variant.start(), length)).collect();
        assert_eq!(counts, known);
    }
}

#[test]
fn whole_random_games_go_as_the_referee_says_and_survive_being_written_down() {
    for variant in GAMES_BESIDES_CLASSIC {
        let mut results = HashSet::new();
        for game in (0..100).map(|seed| whole_random_game(variant, seed)) {
            let (referee, list) = (NaiveReferee(variant), write_list(game.moves()));
            let boards = referee.boards(&game);
            for moves in 0..boards.len() {
                let then = game.rewound(moves);
                assert_eq!(then.status(), referee.status(&boards[..=moves]), "{list}");
                let legal: BTreeSet<String> =
                    then.legal_moves().iter().map(ToString::to_string).collect();
                assert_eq!(
                    legal,
                    if then.is_over() { BTreeSet::new() } else { referee.names(&boards[moves]) },
                    "{list}"
                );
                assert!(then.legal_moves().is_sorted());
            }
            assert_eq!(position(variant, &list), game);
            results.insert(game.status());
        }
        assert_eq!(results.len(), 3, "{variant:?} had only {results:?}");
    }
}

#[test]
fn a_refusal_names_its_cause_and_changes_nothing() {
    let cases = [
        (Variant::Sliding, "", "a1-a2", "The piece on a1 is your opponent's."),
        (Variant::Sliding, "", "b2-a2", "There is no piece on b2."),
        (Variant::Sliding, "", "b3-a2", "No line leads from b3 to a2"),
        (Variant::Sliding, "a3-a2 a1-b2", "c3-a1", "No line leads from c3 to a1"),
        (Variant::Sliding, "", "b3-a3", "a3 is taken."),
        (Variant::Sliding, "", "b3", "Say where the piece on b3 slides to"),
        (Variant::Sliding, "", "b3-b3", "Say where the piece on b3 slides to"),
        (Variant::Sliding, "a3-a2 b1-b2", "d4-a1", "d4 is off the board"),
        (Variant::Sliding, "a3-a2 b1-b2", "b3-b4", "b4 is off the board"),
        (Variant::Sliding, "c3-c2 b1-b2 c2-c3 a1-a2", "a3", "has no free point next to it"),
        (Variant::Sliding, "", "up", "\"up\" is not a slide"),
        (Variant::Vanishing, "a1 b2 c3 b1 b3 a3", "a1", "only vanishes after you have moved"),
        (Variant::Vanishing, "a1 b2 c3 b1 b3 a3", "b2", "b2 is taken."),
        (Variant::Ultimate, "a5", "e5", "You must play in the middle left board, a4 to c6."),
        (Variant::Ultimate, "e5", "e5", "e5 is taken."),
        (Variant::Ultimate, "e5 d4 b2 e4 e2 f4 h2", "f6", "The centre board is closed"),
        (Variant::Ultimate, "", "j1", "j1 is off the board, which runs from a1 to i9."),
    ];
    for (variant, moves, typed, cause) in cases {
        let mut game = position(variant, moves);
        let refusal = read_move(&game, typed)
            .and_then(|chosen| game.play(chosen).map_err(|error| BadMove::Illegal(chosen, error)))
            .unwrap_err();
        let said = Language::ENGLISH.texts().bad_move(variant, &refusal);
        assert!(said.contains(cause), "{typed}: {said}");
        assert_eq!(game.legal_moves(), position(variant, moves).legal_moves());
    }
}

#[test]
fn a_slide_is_read_however_it_is_typed() {
    let start = Variant::Sliding.start();
    for typed in
        ["b3-b2", "B3B2", " b3 b2 ", "b3→b2", "b3 -> b2", "ｂ３－ｂ２", "b3–b2.", "3 2, 2 2"]
    {
        assert_eq!(read_move(&start, typed).unwrap().to_string(), "b3-b2", "{typed}");
    }
    let list = play_list(start, "1. B3-B2 a1a2\r\n\r\n2. c3→c2").unwrap();
    assert_eq!(write_list(list.moves()), "b3-b2 a1-a2 c3-c2");
}

#[test]
fn nobody_is_drawn_by_repetition_without_a_warning_on_their_last_turn() {
    let warns = |game: AnyGame| {
        matches!(game.remarks().first(), Some(Remark::WouldRepeat(_) | Remark::StandsTwice))
    };
    for variant in [Variant::Sliding, Variant::Vanishing] {
        let drawn = (0..200)
            .map(|seed| whole_random_game(variant, seed))
            .filter(|game| game.status() == Status::Draw);
        let mut count = 0;
        for game in drawn {
            let before = game.rewound(game.moves().len() - 1);
            assert!(before.remarks().contains(&Remark::WouldRepeat(game.last_move().unwrap())));
            assert_eq!(game.remarks(), [Remark::DrawnByRepetition]);
            // The other player was told when this position stood for the second time.
            assert!(
                (0..=game.moves().len() - 2)
                    .rev()
                    .step_by(2)
                    .any(|moves| warns(game.rewound(moves)))
            );
            count += 1;
        }
        assert!(count > 0);
    }
}

#[test]
fn each_example_is_a_legal_game() {
    assert!(GAMES_BESIDES_CLASSIC.iter().all(|variant| !variant.example().moves().is_empty()));
}

#[test]
fn a_finished_game_takes_no_move_and_a_winning_move_is_one_that_wins() {
    for (variant, seed) in
        GAMES_BESIDES_CLASSIC.into_iter().flat_map(|game| (0..20).map(move |seed| (game, seed)))
    {
        let mut whole = whole_random_game(variant, seed);
        assert_eq!(whole.play(whole.moves()[0]), Err(MoveError::GameOver));
        assert_eq!(Mark::BOTH.map(|mark| whole.winning_moves(mark)), [[], []]);

        let before = whole.rewound(whole.moves().len() - 1);
        let mover = before.to_move();
        let wins = |&tried: &Move| before.after(tried).status() == Status::Win(mover);
        let winning = before.winning_moves(mover);
        assert!(winning.iter().all(wins));
        assert_eq!(winning.is_empty(), !before.legal_moves().iter().any(wins));
        assert!(variant != Variant::Ultimate || before.winning_moves(mover.other()).is_empty());
    }
}
