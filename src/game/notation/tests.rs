use proptest::prelude::*;

use super::BadMove;
use super::{ListError, play_list, read_move, read_size, write_list};
use crate::game::{Move, MoveError, Variant};
use crate::testing::{any_game, cell, place, rules, seeded};

fn illegal(name: &str, error: MoveError) -> BadMove {
    BadMove::Illegal(Move::Place(cell(name)), error)
}

fn read(text: &str) -> Result<Move, BadMove> {
    read_move(&Variant::DEFAULT.start(), text)
}

#[test]
fn a_digit_is_a_move_on_the_small_board_only() {
    assert_eq!(["1", " ６ ", "9."].map(read), ["a1", "c2", "c3"].map(|name| Ok(place(name))));
    let larger = Variant::Classic(rules(4, 4, 4)).start();
    assert_eq!(read_move(&larger, "5"), Err(BadMove::Unreadable("5".into())));
}

#[test]
fn every_spelling_of_a_move_is_the_same_move() {
    let spellings = [
        "b3",
        "B3",
        " b 3 ",
        "3 2",
        "3,2",
        "(3, 2)",
        "３，２",
        "ｂ３",
        "3\t2\r\n",
        "3\u{3000}2",
        "（3、2）",
        "3-2",
        "3b",
        "b3.",
        "\u{feff}b03",
    ];
    for text in spellings {
        assert_eq!(
            read(text).map(|c| (c.target().unwrap().column(), c.target().unwrap().row())),
            Ok((1, 2)),
            "{text:?}"
        );
    }
}

#[test]
fn a_wrong_move_names_its_cause() {
    for text in ["0 0", "a0", "1 0"] {
        assert_eq!(read(text), Err(BadMove::Zero));
    }
    for text in ["4294967297 1", "1 18446744073709551617", "u1", "a21"] {
        assert_eq!(read(text), Err(BadMove::NoSuchCell(text.into())));
    }
    for text in ["", "b", "22", "-1 2", "1 -2", "1.2", "1 2 3", "b2 c3", "!b2", "井"] {
        assert_eq!(read(text), Err(BadMove::Unreadable(text.into())));
    }
}

#[test]
fn every_spelling_of_a_list_is_the_same_list() {
    let spellings = [
        "b2 a1 c3",
        "b2,a1,c3",
        "B2A1C3",
        "1. b2 a1 2. c3",
        "1.b2 a1\n2.c3",
        "b2-a1-c3",
        "b2_a1_c3",
        "\u{feff}b2\r\n\r\na1\r\nc3",
        "ｂ２，ａ１、ｃ３。",
        "b2 - a1 - c3",
    ];
    for text in spellings {
        let game = play_list(Variant::DEFAULT.start(), text).unwrap();
        assert_eq!(write_list(game.moves()), "b2 a1 c3", "{text:?}");
    }
}

#[test]
fn a_bad_list_names_the_line_the_move_and_the_cause() {
    let cases = [
        ("b2 a1 b2", 1, 3, illegal("b2", MoveError::Taken)),
        ("b2\n\nd1", 3, 2, illegal("d1", MoveError::OffBoard)),
        ("b2 z99", 1, 2, BadMove::NoSuchCell("z99".into())),
        ("b2 oops a1", 1, 2, BadMove::Unreadable("oops".into())),
        ("a0", 1, 1, BadMove::Zero),
        ("a1 a2 b1 b2 c1 c2", 1, 6, illegal("c2", MoveError::GameOver)),
    ];
    for (text, line, move_number, refusal) in cases {
        assert_eq!(
            play_list(Variant::DEFAULT.start(), text),
            Err(ListError { line, move_number, refusal })
        );
    }
}

#[test]
fn sizes_are_read_width_first() {
    for text in ["10x7", "10X7", "10×7", "10*7", " 10 x 7 ", "１０ｘ７"] {
        assert_eq!(read_size(text), Some((10, 7)), "{text:?}");
    }
    assert_eq!(read_size("15"), Some((15, 15)));
    for text in ["", "x", "3x", "3x3x3", "-3"] {
        assert_eq!(read_size(text), None, "{text:?}");
    }
}

proptest! {
    #![proptest_config(seeded(256))]

    #[test]
    fn whatever_is_read_from_any_text_prints_and_reads_back(
        text in prop_oneof![any::<String>(), "[a-dA-Dｂ0-3２ ,.()\\-\n]{0,8}"],
    ) {
        if let Ok(cell) = read(&text) {
            prop_assert_eq!(read(&cell.to_string()), Ok(cell));
        }
        if let Ok(game) = play_list(Variant::DEFAULT.start(), &text) {
            prop_assert_eq!(play_list(Variant::DEFAULT.start(), &write_list(game.moves())), Ok(game));
        }
        if let Some((width, height)) = read_size(&text) {
            prop_assert_eq!(read_size(&format!("{width}x{height}")), Some((width, height)));
        }
    }

    #[test]
    fn a_printed_game_reads_back_with_or_without_spaces(game in any_game(20)) {
        let text = write_list(game.moves());
        for text in [text.replace(' ', ""), text] {
            let read = play_list(Variant::Classic(game.rules()).start(), &text).unwrap();
            prop_assert_eq!(Vec::from_iter(read.moves().iter().map(|m| m.target().unwrap())), game.moves());
        }
    }
}
