//! Set-up positions and whole records, through the flags and the JSON.

use serde_json::json;

use crate::home::Home;

const RESIGNED: &str = "(;FF[4]GM[4]CA[UTF-8]SZ[15]RU[4]PB[Ann]PW[小林]RE[W+R]\n\
                        ;B[hh];W[hg]\n(;B[ii];W[gg]C[Too slow.])\n(;B[gg]))\n";
const SET_UP: [&str; 8] = ["--x", "a1,B2", "--o", "c3", "--to-move", "x", "--opponent", "human"];

#[test]
fn a_set_up_position_is_solved_played_saved_and_exported() {
    let home = Home::new();
    let solved = home.json(&[&["solve"], &SET_UP[..6]].concat());
    assert_eq!((&solved["to_move"], &solved["value"]), (&json!("x"), &json!("win")));
    assert_eq!(home.json(&["solve", "--x", "b2"])["to_move"], "o");

    home.run(&SET_UP, "").said(&["X has a1, b2.", "O has c3.", "X to move"]);
    home.run(&["--resume"], "b1\n").said(&["X to move", "O to move"]);
    let start = json!({"x": ["a1", "b2"], "o": ["c3"], "to_move": "x"});
    assert_eq!(
        [&home.json(&["history"])[0]["start"], &home.json(&["review"])["start"]],
        [&start; 2]
    );
    let list = "[X \"a1 b2\"] [O \"c3\"] [ToMove \"x\"] b1\n";
    assert_eq!(
        [home.run(&["export"], "").out, home.run(&["export", "--moves", list], "").out],
        [list; 2]
    );
    assert_eq!(home.run(&["export", "-", "--o", "a3"], list).out, list.replace("c3", "a3"));
}

#[test]
fn a_start_that_cannot_be_is_refused_with_its_cause() {
    let cases: [(&[&str], &str); 7] = [
        (&["solve", "--x", "a1 b1 c1"], "X has already won"),
        (&["solve", "--x", "a1", "--o", "a1"], "a1 is set up for both"),
        (&["solve", "--o", "h8"], "add --board 15"),
        (&["solve", "--x", "centre"], "--x: \"centre\" is not a cell"),
        (&["solve", "--game", "vanishing", "--to-move", "o"], "Only the classic game"),
        (&["--x", "b2", "--opening", "fair"], "cannot go with"),
        (&["--board", "4x3", "--opening", "fair"], "no level opening"),
    ];
    for (arguments, cause) in cases {
        let run = Home::new().run(arguments, "");
        assert!(run.status == Some(2) && run.err.contains(cause), "{arguments:?}: {}", run.err);
    }
}

#[test]
fn a_review_gives_the_ending_the_names_and_the_comments() {
    let home = Home::new();
    let review = ["review", "-", "--time", "0.01"];
    home.run(&review, RESIGNED).said(&[
        "O wins",
        "Ann resigned.",
        "X: Ann",
        "O: 小林",
        "O h9",
        "> Too slow.",
    ]);

    let hostile = RESIGNED.replace("Ann", "\u{1b}\u{9b}\u{202e}").replace("Too", "\u{7}");
    let outputs =
        [&review[..], &[&review[..], &["--json"]].concat(), &["export", "-", "--to", "sgf"]];
    let [_, printed, _] = outputs.map(|arguments| {
        let printed = home.run(arguments, hostile.clone()).out;
        assert!(!printed.contains(|c: char| c.is_control() && c != '\n'), "{printed:?}");
        printed
    });
    let read: serde_json::Value = serde_json::from_str(&printed).unwrap();
    assert_eq!(read["names"], json!({"x": "\u{1b}\u{9b}\u{202e}", "o": "小林"}));
    assert_eq!(
        [&read["result"], &read["ending"], &read["start"]],
        [&json!("o"), &json!("resignation"), &json!(null)]
    );
}

#[test]
fn a_charset_can_be_named() {
    let (home, in_gbk) = (Home::new(), &b"(;GM[4]SZ[15]RU[0]PB[\xd6\xd0];B[hh])"[..]);
    assert!(home.run(&["export", "-"], in_gbk).err.contains("not UTF-8 text. --encoding"));
    home.run(&["export", "-", "--to", "sgf", "--encoding", "GBK"], in_gbk).said(&["PB[中]"]);
}

#[cfg(unix)]
#[test]
fn a_pasted_record_is_saved_reopened_and_exported_unchanged() {
    let home = Home::new();
    let mut pty = crate::pty::Pty::start(&home, &[]);
    assert!(pty.expect("Play").paste(RESIGNED).expect("Ann resigned").send("q").wait().success());
    assert_eq!(home.run(&["export", "--to", "sgf"], "").out, RESIGNED);
    assert_eq!(home.json(&["history"])[0]["ending"], "resignation");
    assert_eq!(home.json(&["scores"]), json!([]));
    let list = home.run(&["export"], "");
    assert_eq!(list.out, "[Rule \"renju\"] h8 h9 i7 g9 resign\n");
    assert_eq!(list.err, "Left out: variations, comments, the players' names.\n");
}
