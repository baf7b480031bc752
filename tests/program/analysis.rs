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
    assert_eq!(home.json(&["history"]), json!([]));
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
