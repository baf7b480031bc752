//! `tictactoe solve`.

use serde_json::json;

use crate::home::Home;

#[test]
fn each_covers_every_free_cell() {
    let mut answer = Home::new().json(&["solve", "--moves", "b2", "--each", "--lang", "zh"]);
    assert!(answer["nodes"].take().as_u64() > Some(0));
    assert!(["a1", "c1", "a3", "c3"].contains(&answer["best"].take().as_str().unwrap()));
    assert_eq!(answer["line"].take().as_array().unwrap().len(), 6);
    let each = json!({
        "a1": "draw", "b1": "loss", "c1": "draw", "a2": "loss",
        "c2": "loss", "a3": "draw", "b3": "loss", "c3": "draw",
    });
    let expected = json!({"forbidden": [], "line": null, "estimate": null,
                          "to_move": "o", "value": "draw", "best": null, "each": each, "nodes": null});
    assert_eq!(answer, expected);
}

#[test]
fn the_text_gives_the_value_and_a_best_move() {
    Home::new().run(&["solve", "--board", "4x3", "--each"], "").said(&[
        "X to move. With best play: win.",
        "A best move is",
        "loss  a2, d2",
    ]);
}

#[test]
fn in_a_lost_position_the_best_move_still_blocks() {
    let answer = Home::new().json(&["solve", "--moves", "a1 b1 b2"]);
    assert_eq!((&answer["value"], &answer["best"]), (&json!("loss"), &json!("c3")));
}

#[test]
fn a_finished_game_has_no_best_move() {
    let answer = Home::new().json(&["solve", "--moves", "a1 a2 b1 b2 c1"]);
    assert_eq!((&answer["value"], &answer["best"]), (&json!("loss"), &json!(null)));
    assert_eq!(answer.get("each"), None);
}

#[test]
fn what_is_not_proven_in_time_is_unknown() {
    let answer = Home::new().json(&["solve", "--board", "8", "--time", "0.05", "--each"]);
    assert_eq!((&answer["value"], &answer["each"]["d4"]), (&json!("unknown"), &json!("unknown")));
}

#[cfg(unix)]
#[test]
fn a_long_run_shows_progress_and_stops_on_ctrl_c() {
    let home = Home::new();
    let mut pty = crate::pty::Pty::start(&home, &["solve", "--board", "8"]);
    pty.expect("Solving").send("\x03").expect("unknown");
    assert!(pty.wait().success() && !pty.screen().contains("Solving"));
}

#[test]
fn threads_change_no_value_and_must_be_a_count() {
    let home = Home::new();
    for threads in ["1", "３", "100000"] {
        assert_eq!(home.json(&["solve", "--board", "7x4", "--threads", threads])["value"], "draw");
    }
    for command in ["solve", "review", "analyze"] {
        let run = home.run(&[command, "--threads", "0"], "");
        assert!(run.status == Some(2) && run.err.contains("from 1 up"), "{}", run.err);
    }
}

#[test]
fn a_seeded_game_does_not_depend_on_threads() {
    let [one, four] = ["1", "4"].map(|threads| {
        let options = [
            "--board",
            "15",
            "--opponent",
            "best",
            "--seed",
            "1",
            "--time",
            "0.02",
            "--threads",
            threads,
        ];
        Home::new().run(&options, "h8\nc3\nm12\n").said(&["Computer plays"]).out.clone()
    });
    assert_eq!(one, four);
}

#[test]
fn a_pass_in_reply_to_one_draws_a_lost_game() {
    let (home, start) = (Home::new(), ["--x", "a1 b1 a2", "--o", "c2 b3", "--to-move", "x"]);
    let solved = home.json(&[&["solve", "--moves", "pass"], &start[..]].concat());
    assert_eq!([&solved["value"], &solved["best"]], ["draw", "pass"]);
    let review = home.json(&[&["review", "--moves", "pass pass"], &start[..]].concat());
    let values = |index: usize| ["before", "after"].map(|key| review["moves"][index][key].clone());
    assert_eq!([values(0), values(1)], [["win", "draw"], ["draw", "draw"]]);
    assert_eq!(review["moves"][0]["line"][0], "pass");
}
