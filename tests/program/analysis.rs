//! The analysis board in line mode, and the lines and estimates of the JSON.

use serde_json::{Value, json};

use crate::home::Home;

#[test]
fn analyze_lists_the_best_moves_for_each_side_and_plays_on() {
    let home = Home::new();
    home.run(&["analyze", "--moves", "a1 b1"], "b2\nb2\nundo\n").said(&[
        "X to move",
        "1. ",
        "wins within 3",
        "O to move",
        "loses within 2",
        "b2 is taken",
        "X to move",
    ]);
    assert_eq!(home.json(&["history"])[0]["moves"], "a1 b1 b2");
    home.run(&["analyze", "--moves", "a1"], "BEST\nb2\n")
        .said(&["X: Computer (best). O: You", "Computer plays"]);
}

#[test]
fn a_game_waits_behind_the_analysis_board() {
    let run = Home::new().run(
        &["--board", "15", "--opponent", "human", "--time", "0.01"],
        "h8\nanalyze\na1\nanalyze\nboard\n",
    );
    run.said(&["O to move.", "%", "X to move.", "O to move: ", "O has no cells"]);
}

#[test]
fn solve_gives_a_line_and_only_without_a_proof_an_estimate() {
    let home = Home::new();
    let won = home.json(&["solve", "--board", "15", "--moves", "h8 a1 i8 a15 j8 o1"]);
    assert_eq!(
        (&won["line"][0], won["line"].as_array().unwrap().len(), &won["estimate"]),
        (&won["best"], 3, &Value::Null)
    );
    let open = home.json(&["solve", "--board", "15", "--moves", "h8", "--time", "0.01"]);
    assert!(
        open["line"][0] == open["best"]
            && (0.01..=0.99).contains(&open["estimate"].as_f64().unwrap())
    );
}

#[test]
fn each_reviewed_move_has_a_value_or_an_estimate_and_never_both() {
    let arguments =
        ["review", "--board", "15", "--time", "0.02", "--moves", "h8 h9 i8 i9 j8 a1 g8 f8 k8"];
    for entry in Home::new().json(&arguments)["moves"].as_array().unwrap() {
        assert_eq!(entry["after"] == "unknown", entry["estimate"].is_number(), "{entry}");
    }
    Home::new().run(&arguments, "").said(&[
        "Move 6, O's turn: X had an open three",
        "X ~",
        "Missed threat",
        "an open four",
    ]);
}

#[test]
fn a_study_is_made_in_line_mode_and_goes_out_as_sgf_and_comes_back() {
    let (home, other) = (Home::new(), Home::new());
    let work = "i9\nj8\nundo\nundo\nf9\ncomment 好棋 [x]\nbranch\ndelete\nRESTORE\n分支\nmain\ntree\nstart\n";
    home.run(&["analyze", "--rule", "renju", "--moves", "h8", "--time", "0.001"], work).said(&[
        "Tried here: i9.",
        "> 好棋 [x]",
        "Deleted 2 moves.",
        "The 2 moves are back.",
        "\n1.h8 (f9)>\n & 2.i9 j8\n",
    ]);
    let games = home.json(&["history"]);
    assert_eq!(
        (&games[0]["kind"], &games[0]["moves"], &games[1]),
        (&json!("study"), &json!("h8 f9"), &Value::Null)
    );
    assert_eq!(home.json(&["scores"]), json!([]));

    let (sgf, file) =
        (home.run(&["export", "--to", "sgf"], "").out, other.path().join("study.sgf"));
    assert!(sgf.contains(";B[hh]\n(;W[fg]C[好棋 [x\\]])\n(;W[ig];B[jh])"), "{sgf}");
    std::fs::write(&file, &sgf).unwrap();
    other
        .run(&["analyze", file.to_str().unwrap(), "--time", "0.001"], "a1\ndelete\n")
        .said(&["> 好棋 [x]"]);
    assert_eq!(other.run(&["export", "--to", "sgf"], "").out, sgf);
}

#[test]
fn a_position_is_set_up_by_words_and_won_by_fours() {
    let home = Home::new();
    let work =
        "x e8 f8 g8 h5 h6 o15\nO ｄ８\nclear o15\nfours\nturn x\nx h8 i8\nx z1\nfours\nline\n";
    home.run(&["analyze", "--rule", "renju", "--time", "0.01"], work).said(&[
        "O has no win by fours.",
        "already",
        "z1",
        "X wins by fours in ",
        "X wins",
    ]);
    let start = &home.json(&["history"])[0]["start"];
    assert_eq!((&start["o"], &start["to_move"]), (&json!(["d8"]), &json!("x")));
}

#[test]
fn solve_by_fours_gives_the_shortest_or_unknown_and_reads_a_file() {
    let home = Home::new();
    let position = ["--board", "15", "--x", "e8 f8 g8 h5 h6 h7", "--o", "d8 h4", "--to-move", "x"];
    let by_fours =
        |more: &[&str]| home.json(&[&["solve", "--by", "fours"], &position[..], more].concat());
    let won = by_fours(&[]);
    assert_eq!(
        (&won["value"], &won["best"], won["line"].as_array().unwrap().len()),
        (&json!("win"), &json!("h8"), 3)
    );
    // Under renju, h8 would make two fours.
    let none = by_fours(&["--rule", "renju"]);
    assert_eq!(
        (&none["value"], &none["best"], &none["complete"]),
        (&json!("unknown"), &Value::Null, &json!(true))
    );

    home.run(&["solve", "-", "--by", "fours"], "(;GM[4]RU[0]AB[eh][fh][gh]PL[B])")
        .said(&["X wins by fours in 2"]);
    assert_eq!(home.run(&["solve", "-"], "").status, Some(2), "an empty file is no position");
    let run = home.run(&["solve", "--game", "sliding", "--by", "fours"], "");
    assert!(run.status == Some(2) && run.err.contains("--by"), "{}", run.err);
}
