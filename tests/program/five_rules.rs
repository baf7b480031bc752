//! The rules of five in a row, and their records, through the commands.

use serde_json::json;

use crate::home::Home;

/// X would make two threes at h8.
const BEFORE_A_FOUL: &str = "g8 d4 i8 e5 h7 f6 h9 a15";

#[test]
fn a_foul_is_shown_and_refused_and_the_turn_is_kept() {
    let arguments = ["--rule", "Renju", "--opponent", "human", "--moves", BEFORE_A_FOUL];
    let forbidden = "h8 is forbidden to X: two threes";
    Home::new().run(&arguments, "h8\na1\n").said(&[
        "15x15 renju",
        "X # X",
        forbidden,
        forbidden,
        "X to move",
        "O to move",
    ]);
}

#[test]
fn solve_lists_the_fouls_only_when_x_is_to_move() {
    let solve = |moves: &str| {
        Home::new()
            .json(&["solve", "--rule", "renju", "--each", "--time", "0.01", "--moves", moves])
    };
    let answer = solve(BEFORE_A_FOUL);
    assert_eq!((&answer["forbidden"], answer["each"].get("h8")), (&json!(["h8"]), None));
    assert_eq!(solve(&format!("{BEFORE_A_FOUL} o1"))["forbidden"], json!([]));
}

#[test]
fn a_rule_needs_five_in_a_row() {
    let needs_five = "caro needs a run of five";
    for (flags, cause) in [
        (["--connect", "4"], needs_five),
        (["--board", "4"], needs_five),
        (["--game", "ultimate"], "--rule"),
    ] {
        let run = Home::new().run(&[&["--rule", "caro"], &flags[..]].concat(), "");
        assert!(run.status == Some(2) && run.err.contains(cause), "{}", run.err);
    }
    Home::new().run(&["--rule", "caro_exact", "--board", "6"], "").said(&["6x6 caro-exact"]);
}

#[test]
fn a_game_under_a_rule_is_saved_scored_listed_exported_and_reviewed() {
    let home = Home::new();
    let moves = "a1 a2 b1 b2 c1 c2 d1 d2 e1";
    home.run(&["--rule", "standard", "--opponent", "human"], moves.replace(' ', "\n"))
        .said(&["X wins"]);
    assert_eq!(home.json(&["scores"])[0]["rule"], "standard");

    let mut listed = home.json(&["history"])[0].clone();
    let file = listed["file"].take();
    let expected = json!({"file": null, "game": "classic", "board": "15x15", "connect": 5, "rule": "standard",
                          "x": "human", "o": "human", "result": "x", "moves": moves, "kind": "game",
                          "ending": "line", "start": null, "names": {"x": null, "o": null}});
    assert_eq!(listed, expected);
    assert!(std::fs::read_to_string(file.as_str().unwrap()).unwrap().contains("\"version\": 5"));
    home.run(&["history"], "").said(&["Result", "X wins", "15x15 standard", ".json"]);

    assert_eq!(home.json(&["review", "--time", "0.001"])["rule"], "standard");
    let list = home.run(&["export", "--to", "moves"], "");
    assert_eq!((list.out, list.err), (format!("[Rule \"standard\"] {moves}\n"), String::new()));
    for format in ["sgf", "PSQ"] {
        let record = home.run(&["export", "--to", format], "").out;
        home.run(&["review", "-", "--time", "0.001"], record)
            .said(&["five in a row, standard", "X wins"]);
    }
}

#[test]
fn export_refuses_with_the_reason() {
    let home = Home::new();
    let (nothing, small) =
        (home.run(&["export"], ""), home.run(&["export", "--moves", "b2", "--to", "sgf"], ""));
    assert!(nothing.status == Some(1) && nothing.err.contains("no game"));
    assert!(small.status == Some(2) && small.err.contains("only five in a row"));
}

#[test]
fn a_review_says_what_it_assumed_and_how_a_foul_lost() {
    let review = |flags: &[&str], record: &str| {
        Home::new().run(&[&["review", "-", "--time", "0.01"], flags].concat(), record)
    };
    review(&[], "h8i9j7").said(&["freestyle", "taken to be 15x15", "No rule is named"]);
    review(&["--rule", "renju"], &format!("{BEFORE_A_FOUL} h8")).said(&[
        "renju",
        "O wins",
        "X lost by an illegal move, number 9",
    ]);
    assert!(review(&[], "a1 o1 b1 o3 c1 o5 e1 o7 f1 o9 d1 o11").err.contains("--rule standard"));
}

#[test]
fn a_review_says_when_x_is_forced_to_foul() {
    let moves = "g8 d4 i8 e5 h7 f6 c3 a15 h9 g7 a1 h8";
    let run = Home::new().run(
        &[
            "--rule",
            "renju",
            "--opponent",
            "human",
            "--seed",
            "1",
            "--time",
            "0.02",
            "--moves",
            moves,
        ],
        "review\n",
    );
    run.said(&["Move 9", "five at h8, where X is forbidden to block"]);
}

#[test]
fn a_fair_opening_is_no_help_and_is_not_undone_or_saved_alone() {
    let home = Home::new();
    let arguments = ["--board", "15", "--opening", "fair", "--seed", "1"];
    home.run(&arguments, "undo\nnew\n").said(&["Nothing to undo"]);
    assert_eq!(home.json(&["history"]), json!([]));
    home.run(&arguments, "a1\n");
    let game = &home.json(&["history"])[0];
    assert_eq!(game["moves"].as_str().unwrap().split(' ').count(), 6);
    assert!(
        std::fs::read_to_string(game["file"].as_str().unwrap())
            .unwrap()
            .contains("\"assisted\": false")
    );
    assert_eq!(home.run(&["--opening", "fair", "--moves", "b2"], "").status, Some(2));
}

#[test]
fn exporting_an_empty_record_says_that_it_is_empty() {
    for format in ["moves", "sgf"] {
        let run = Home::new().run(&["export", "-", "--to", format], "\n");
        assert!(run.status == Some(2) && run.err.contains("has no moves"), "{}", run.err);
    }
}
