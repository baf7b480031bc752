//! Names, resigning, the clock, swap2 and a game by message, in line mode.

use serde_json::json;

use crate::home::Home;

const SWAP2: [&str; 4] = ["--rule", "standard", "--opening", "swap2"];

#[test]
fn names_are_remembered_scored_and_exported() {
    let home = Home::new();
    home.run(&["--name", "Ann", "--friend", "小明"], "a1\na2\nb1\nb2\nc1\n1\nb2\nresign\n").said(
        &[
            "X: Ann. O: 小明.",
            "Ann to move (X)",
            "Ann wins!",
            "X: 小明. O: Ann.",
            "小明 wins! Ann resigned.",
            "Ann: 1  Drawn: 0  小明: 1",
        ],
    );
    let entry = &home.json(&["scores"])[0];
    assert_eq!((&entry["wins"], &entry["people"][0]["wins"]), (&json!(2), &json!(1)));
    assert_eq!(entry["people"][0]["names"], json!(["Ann", "小明"]));

    home.run(&["--board", "15", "--opponent", "human", "--first", "friend"], "h8\ndraw\nDRAW\n")
        .said(&["Ann offers a draw", "Draw!"]);
    assert_eq!(home.json(&["history"])[0]["ending"], "agreement");
    home.run(&["export", "--to", "sgf"], "").said(&["PB[小明]PW[Ann]RE[0]"]);
    home.run(&["--name", "\x1b[2J", "--friend", ""], "").said(&["X: \\u{1b}[2J. O: Player 2."]);
}

#[test]
fn what_does_not_fit_is_refused() {
    let long = "a".repeat(25);
    for (arguments, cause) in [
        (&["--name", &long][..], "24 columns"),
        (&["--clock", "0+1"], "such as 5+3"),
        (&["--opening", "swap2"], "--board 15"),
        (&["--opening", "swap2", "--board", "15", "--moves", "h8"], "--opening swap2 sets up"),
        (&["--resume", "--clock", "1+0"], "cannot be used with"),
    ] {
        let run = Home::new().run(arguments, "");
        assert!(run.status == Some(2) && run.err.contains(cause), "{}", run.err);
    }
}

#[test]
fn swap2_resumes_in_mid_opening() {
    let home = Home::new();
    home.run(&[&SWAP2[..], &["--opponent", "human"]].concat(), "h8\ni9\nj7\na1\nTwo\na1\n").said(
        &["The opener places X, O and X.", "Type black", "Type black", "Place stone 5 of 5, for X"],
    );
    home.run(&["--resume"], "b2\n白\nc3\n").said(&[
        "Choose a colour",
        "Player 2 plays X",
        "O to move",
        "X to move",
    ]);
    assert_eq!(home.json(&["history"])[0]["moves"], "h8 i9 j7 a1 b2 c3");

    let against_best =
        ["--opponent", "best", "--first", "computer", "--seed", "1", "--time", "0.05"];
    home.run(&[&SWAP2[..], &against_best].concat(), "black\n").said(&[
        "Computer places",
        "You play X,",
        "Computer plays",
        "Your move (X)",
    ]);
}

#[test]
fn a_line_is_taken_at_a_prompt_at_the_menu_and_as_a_flag() {
    let (ann, bo) = (Home::new(), Home::new());
    let last_line = |home: &Home, arguments: &[&str], input: &str| {
        let out = home.run(arguments, input).out;
        out.lines().rfind(|line| line.starts_with("[Game")).unwrap().to_owned()
    };
    let line = last_line(&ann, &["--game", "vanishing", "--opponent", "human"], "b2\ncopy\n");
    let line = last_line(&bo, &[], &format!("{line}\r\na1\n"));
    let line = last_line(&ann, &["--moves", &line], "c3\ncopy\n");
    bo.run(&["--resume"], format!("{line}\n")).said(&["The message adds c3.", "O to move"]);
    for games in [ann, bo].map(|home| home.json(&["history"])) {
        assert_eq!(
            (&games[0]["game"], &games[0]["moves"]),
            (&json!("vanishing"), &json!("b2 a1 c3"))
        );
        assert!(games[1].is_null());
    }
}

#[cfg(unix)]
#[test]
fn a_flag_falls_while_it_waits_for_a_line() {
    let home = Home::new();
    let mut pty =
        crate::pty::Pty::start(&home, &["--plain", "--opponent", "human", "--clock", "0.005+0"]);
    pty.expect("Time left: X 0:00.3, O 0:00.3.")
        .send("a1\nb2\n")
        .expect("O wins! X ran out of time.");
    assert!(pty.send("quit\n").wait().success());
    assert_eq!(home.json(&["history"])[0]["ending"], "time");
}

#[test]
fn a_game_with_a_running_clock_has_one_file() {
    let home = Home::new();
    home.run(&["--opponent", "human", "--clock", "5+0"], "a1\na2\nb1\nb2\nc3\nundo\n");
    assert_eq!(std::fs::read_dir(home.data().join("unfinished")).unwrap().count(), 1);
}
