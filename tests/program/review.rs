//! `tictactoe review`, and the files that it takes.

use serde_json::{Value, json};

use crate::home::Home;

const MOVES: &str = "b2 b1 a1 c3 a2 a3 c2";
const SAVED: &str =
    include_str!("../fixtures/release_0_1_0/finished/1798314623180562-b5398523.json");
const PSQ: &str = "Piskvorky 20x20, 11:11, 0\n8,8,10\n1,1,0\n9,8,3\n20,1,0\n10,8,0\n1,20,0\n\
                   11,8,0\n7,8,0\n12,8,0\npbrain-one.exe\npbrain-two.exe\n-1\n";

/// The cells and the result, which do not depend on how much was proven in time.
fn game_in(file: &str) -> (Value, Vec<Value>) {
    let run = Home::new().run(&["review", "-", "--json", "--time", "0.001"], file);
    let review: Value = serde_json::from_str(&run.said(&[]).out).unwrap();
    let cells = review["moves"].as_array().unwrap().iter().map(|entry| entry["cell"].clone());
    (review["result"].clone(), cells.collect())
}

#[test]
fn a_mistake_comes_with_its_reason_and_the_better_moves() {
    let review = Home::new().json(&["review", "--moves", MOVES, "--lang", "zh"]);
    let mut mistake = review["moves"][1].clone();
    assert!(mistake["reason"].take().as_str().unwrap().starts_with("After b1, X can force a win"));
    assert_eq!(mistake["line"].take().as_array().unwrap().len(), 5);
    let expected = json!({
        "line": null, "estimate": null, "comment": null, "oversight": null, "instead": [],
        "cell": "b1", "mark": "o", "before": "draw", "after": "loss",
        "mistake": true, "better": ["a1", "c1", "a3", "c3"], "reason": null,
    });
    assert_eq!((&review["result"], mistake), (&json!("x"), expected));
    assert_eq!(review["moves"].as_array().unwrap().len(), 7);
}

#[test]
fn an_oversight_is_named_whatever_the_position_is_worth() {
    let cases = [
        ("--game=classic", "b1 c2 b3 b2 a1 a2", 4, "missed-block", json!(["a2"])),
        ("--game=classic", "a1 a2 b1 b2 c2", 4, "missed-win", json!(["c1"])),
        ("--game=vanishing", "b2 c3 a1 c1 b1 c2", 4, "missed-block", json!(["c2"])),
        ("--board=15", "h8 h6 i8 j8 g9 i7 d3 g5 l12 f4", 6, "missed-threat", json!(["g5", "k9"])),
    ];
    for (game, moves, index, oversight, instead) in cases {
        let review = Home::new().json(&["review", game, "--moves", moves, "--time", "0.001"]);
        let entry = &review["moves"][index];
        assert_eq!((&entry["oversight"], &entry["instead"]), (&json!(oversight), &instead));
    }
}

#[test]
fn the_text_says_the_same() {
    let home = Home::new();
    home.run(&["review", "--moves", MOVES], "").said(&[
        "X wins",
        "O b1",
        "Mistake",
        "Move 2: After b1",
    ]);
    home.run(&["review", "--moves", "b2 a1"], "").said(&["Unfinished", "Nobody made a mistake"]);
    home.run(&["review"], "").said(&["no moves"]);
}

#[test]
fn a_saved_game_is_reviewed_by_its_own_rules() {
    let path = "tests/fixtures/release_0_1_0/unfinished/1798314623271109-d2bcf14e.json";
    let run = Home::new().run(&["review", path, "--time", "0.001"], "");
    run.said(&["20x7, six in a row", "t7"]);
}

#[test]
fn files_as_people_save_them_give_the_same_game() {
    assert_eq!(game_in(PSQ).0, "x");
    assert_eq!(game_in(PSQ).1[..4], ["h13", "a20", "i13", "t20"]);
    assert_eq!(game_in("Piskvorky 15x15, 11:11, 0\n8,8,0\n5star\n2\n").0, "unfinished");
    for clean in [PSQ, &MOVES.replace(' ', "\n")] {
        let variants = [
            format!("\u{feff}{clean}"),
            clean.replace('\n', "\r\n"),
            clean.replace('\n', "\r"),
            format!("\n{}", clean.replace('\n', "\n \n")),
            clean.to_uppercase(),
            clean.trim_end().to_owned(),
            clean.replace(',', "，"),
        ];
        for variant in variants {
            assert_eq!(game_in(&variant), game_in(clean), "{variant:?}");
        }
    }
}

#[test]
fn a_bad_file_names_the_line_and_the_cause() {
    let cases = [
        (PSQ.replace("20x20", "30x30"), "line 1: each side"),
        (PSQ.replace("9,8,3", "9,eight,3"), "line 4: \"9,eight,3\" is not a move"),
        (PSQ.replace("12,8,0", "12;8;0"), "line 10: \"12;8;0\" is not a move"),
        (PSQ.replace("9,8,3", "8,8,3"), "line 4: move 3: h13 is taken"),
        (PSQ.replace("9,8,3", "0,8,3"), "line 4: move 3: Rows and columns start at 1"),
        (PSQ.replace("9,8,3", "21,8,3"), "line 4: move 3: 21,8 is off the board"),
        (PSQ.replace("9,8,3", "9,8,soon"), "line 4: \"9,8,soon\" is not a move"),
        (PSQ.replace("12,8,0", "-12,8,0"), "line 10: \"-12,8,0\" is not a move"),
        (SAVED.replace("\"version\": 1", "\"version\": 99"), "line 2: it is from a newer"),
        (SAVED.replace("\"width\": 3", "\"width\": 30"), "line 3: each side"),
        (SAVED.replace("easy", "wizard"), "line 7: its \"o\" is not valid"),
        (SAVED.replace("a1 a2", "a1 a1"), "line 9: move 2: a1 is taken"),
        ("b2\n\na1 \x1b[2J".to_owned(), "line 3: move 3: \"\\u{1b}[2j\""),
        ("{\n\"version\": 1,".to_owned(), "damaged at line 2"),
        (" ".repeat((1 << 20) + 1), "over 1 MiB"),
    ];
    for (file, message) in cases {
        let run = Home::new().run(&["review", "-"], file);
        assert_eq!((run.status, run.out.as_str()), (Some(2), ""));
        assert!(run.err.contains(message), "no {message:?} in {}", run.err);
    }
    let missing = Home::new().run(&["review", "no such file"], "");
    assert!(missing.status == Some(1) && missing.err.contains("no such file or folder"));
}
