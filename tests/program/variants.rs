//! Sliding, vanishing and ultimate, from the command line to the files.

use std::fs;

use serde_json::json;

use crate::home::Home;

#[test]
fn line_mode_says_what_the_board_cannot() {
    let play = |game, moves, input| {
        Home::new().run(&["--game", game, "--opponent", "human", "--moves", moves], input)
    };
    play("sliding", "", "a1-a2\nb3-a2\nb3-b2\n").said(&[
        "starting row",
        r"| \ | / |",
        "your opponent's",
        "No line",
        " 2  . - X - .",
    ]);
    play("vanishing", "a1 b2 c3 b1 b3 a3", "").said(&[
        " 1  x | O | .",
        "The X on a1 vanishes",
        "The O on b2 vanishes",
    ]);
    play("ultimate", "e5 d4 b2 e4 e2", "a1\n3\nboard\n").said(&[
        "Play in the centre board",
        "must play in",
        " 5  . . . | O O O | . . .",
        "Boards won by O: centre.",
    ]);
    Home::new()
        .run(&["--game", "sliding", "--first", "computer"], "")
        .said(&["Computer plays ", "3-"]);
}

#[test]
fn a_board_beside_another_game_is_refused() {
    for flag in ["--board", "--connect"] {
        let run = Home::new().run(&["solve", "--game", "Ultimate", flag, "3"], "");
        assert!(run.err.contains(&format!("{flag} is only for the classic game")), "{}", run.err);
        assert_eq!(run.status, Some(2));
    }
}

#[test]
fn solve_and_review_speak_of_slides() {
    let home = Home::new();
    let solved = home.json(&["solve", "--game", "sliding", "--each"]);
    let each = json!({"a3-a2": "draw", "a3-b2": "loss", "b3-b2": "draw", "c3-b2": "loss", "c3-c2": "draw"});
    assert_eq!((&solved["value"], &solved["each"]), (&json!("draw"), &each));
    let review = home.json(&["review", "--game", "sliding", "--moves", "a3-b2"]);
    let first = &review["moves"][0];
    assert_eq!(
        json!([review["game"], first["cell"], first["mistake"]]),
        json!(["sliding", "a3-b2", true])
    );
    let early = home.json(&["solve", "--game", "ultimate", "--time", "0.05"]);
    assert_eq!(early["value"], "unknown");
}

#[test]
fn a_finished_game_is_stored_and_scored_under_its_name() {
    let home = Home::new();
    home.run(&["--game", "vanishing", "--opponent", "human"], "a1\na2\nb1\nb2\nc1\n")
        .said(&["X wins"]);
    let row = &home.json(&["scores"])[0];
    assert_eq!(json!([row["game"], row["board"], row["wins"]]), json!(["vanishing", "3x3", 1]));
    let file = fs::read_dir(home.path().join("tictactoe/finished"))
        .unwrap()
        .next()
        .unwrap()
        .unwrap()
        .path();
    let stored: serde_json::Value = serde_json::from_slice(&fs::read(&file).unwrap()).unwrap();
    assert_eq!(json!([stored["version"], stored["game"]]), json!([5, "vanishing"]));
    assert_eq!(home.json(&["review", file.to_str().unwrap()])["game"], "vanishing");
}
