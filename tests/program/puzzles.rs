//! `tictactoe puzzle`, and puzzles in line mode.

use serde_json::{Value, json};

use crate::home::Home;

fn text(value: &Value) -> &str {
    value.as_str().unwrap()
}

#[test]
fn the_json_is_a_position_that_solve_agrees_is_won() {
    let (home, flags) =
        (Home::new(), ["puzzle", "--rule", "renju", "--win-in", "3", "--seed", "5"]);
    let puzzle = home.json(&flags);
    assert_eq!(puzzle, Home::new().json(&flags));
    let fields = ["game", "board", "connect", "rule", "win_in"].map(|key| puzzle[key].clone());
    assert_eq!(json!(fields), json!(["classic", "15x15", 5, "renju", 3]));
    assert!(["fours", "foul", "threats"].contains(&text(&puzzle["theme"])));
    assert_eq!(home.json(&["puzzle"]).get("theme"), Some(&Value::Null));
    let solved = home.json(&["solve", "--rule", "renju", "--moves", text(&puzzle["moves"])]);
    assert_eq!((&solved["value"], &solved["to_move"]), (&json!("win"), &puzzle["to_move"]));
}

#[test]
fn an_impossible_length_is_refused_with_what_is_possible() {
    for length in ["9", "0", "-1"] {
        let run = Home::new().run(&["puzzle", "--win-in", length], "");
        assert!(run.status == Some(2) && run.err.contains("from 1 to 3"), "{}", run.err);
    }
}

#[test]
fn line_mode_sets_the_puzzle_of_the_json_and_keeps_it_out_of_the_scores() {
    let (home, flags) = (Home::new(), ["puzzle", "--seed", "3"]);
    let solution = text(&home.json(&flags)["solutions"][0]).to_uppercase();
    home.run(&flags, format!("{solution}\nnext\nhint\nhint\nmenu\n0\n")).said(&[
        "to play and win in 1",
        "Solved!",
        "Streak 1",
        "to play and win in 1",
        "Look for",
        "Play ",
        "2. Puzzles",
    ]);
    home.run(&[], "2\n").said(&["Solved 1, Streak 0", "2. Today's puzzle"]);
    assert_eq!([home.json(&["scores"]), home.json(&["history"])], [json!([]), json!([])]);
}

#[test]
fn a_win_missed_in_a_game_comes_back_and_a_wrong_move_is_refuted() {
    let home = Home::new();
    home.run(&["--opponent", "human"], "a1\na2\nb1\nb2\nc3\nc2\n2\n3\na3\nc1\nnew\n").said(&[
        "O wins",
        "From your games, 3x3",
        "a3 loses: O answers c2",
        "X to play and win in 1",
        "on the second try",
        "No more missed wins",
    ]);
}

#[test]
fn todays_puzzle_does_not_depend_on_the_player() {
    let flags = ["puzzle", "--today"];
    let [before, between, after] = [(); 3].map(|()| Home::new().json(&flags));
    // Midnight can fall between two runs, but not twice.
    assert!(before == between || between == after);
}

#[test]
fn the_scores_name_the_highest_level_beaten_without_help() {
    let home = Home::new();
    home.run(&["--opponent", "hard", "--moves", "a1 a2 b1 b2"], "c1\n").said(&["You win"]);
    assert_eq!(home.json(&["scores"])[0]["highest_beaten"], Value::Null);
    for seed in 0..8 {
        home.run(&["--seed", &seed.to_string()], "1\n5\n9\n3\n7\n2\n4\n6\n8\n");
    }
    assert_eq!(home.json(&["scores"])[1]["highest_beaten"], "random");
    home.run(&["scores"], "").said(&["Highest level beaten", "three in a row  random"]);
}
