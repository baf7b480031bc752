//! A build for another platform, beside this one's. `.ci/platforms` runs these tests, and names in
//! `OTHER_PROGRAM` a script that starts that build under Wine or an emulator.

use std::time::Duration;

use rustix::process::Signal;
use serde_json::Value;

use crate::home::{Home, PROGRAM, Run};
use crate::pty::Pty;

const TWO_PEOPLE: [&str; 2] = ["--opponent", "human"];
const UP: &str = "\x1b[A";
const LEFT: &str = "\x1b[D";

fn other_program() -> String {
    std::env::var("OTHER_PROGRAM").unwrap()
}

fn start_other(home: &Home, arguments: &[&str]) -> Pty {
    Pty::start_command(home, &[&[other_program().as_str()], arguments].concat())
}

fn run_other(home: &Home, arguments: &[&str], input: &str) -> Run {
    Run::of(home.command(other_program()).args(arguments).write_stdin(input))
}

/// A key at a time, as fingers do, or on Windows they would be a paste.
fn press<'a>(pty: &'a mut Pty, keys: &[&str]) -> &'a mut Pty {
    for key in keys {
        std::thread::sleep(Duration::from_millis(200));
        pty.send(key);
    }
    pty
}

/// As this platform's build reads them.
fn stored_moves(home: &Home) -> Vec<Value> {
    home.json(&["history"]).as_array().unwrap().iter().map(|game| game["moves"].clone()).collect()
}

#[test]
#[ignore = "needs another build"]
fn a_whole_game_is_played_on_the_full_screen() {
    let home = Home::new();
    let mut pty = start_other(&home, &[]);
    pty.expect("Play").send("\r").expect("Your move");
    press(&mut pty, &[UP, LEFT, "\r"]).expect("Computer plays").expect("a1");
    press(&mut pty, &["2", "3", "4", "5", "6", "7", "8", "9"]).expect("play again");
    assert!(press(&mut pty, &["q"]).wait().success() && pty.is_as_found());
    let history = home.json(&["history"]);
    assert!(history[0]["result"] != "unfinished" && history[1].is_null(), "{history}");
    assert!(history[0]["moves"].as_str().unwrap().starts_with("a1 "));
}

#[test]
#[ignore = "needs another build"]
fn each_screen_is_drawn_as_it_is_here() {
    // Two moves, the help opened and closed, a repaint and an undo.
    let keys = ["\r", UP, "\r", "?", "?", "\x0c", "u"];
    for (language, board) in [("en", "3"), ("zh-Hans", "15")] {
        let flags = ["--ascii", "--still", "--lang", language, "--board", board];
        let flags = [&flags[..], &TWO_PEOPLE].concat();
        let homes = [Home::new(), Home::new()];
        // An old Windows console has no colour for wood, and without that a board has other signs.
        let start = |home, program: &str| {
            Pty::start_command(
                home,
                &[&["/usr/bin/env", "NO_COLOR=1", program], &flags[..]].concat(),
            )
        };
        let (mut here, mut other) = (start(&homes[0], PROGRAM), start(&homes[1], &other_program()));
        other.expect_screen_of(here.expect("Esc"));
        for key in keys {
            press(&mut other, &[key]);
            other.expect_screen_of(here.send_and_read(key));
        }
    }
}

#[test]
#[ignore = "needs another build"]
fn a_save_resumes_there_and_here_however_the_game_was_left() {
    let home = Home::new();
    home.run(&TWO_PEOPLE, "a1\n");
    let mut pty = start_other(&home, &["--resume"]);
    pty.expect("O to move").send("5").expect("(b2)").send("\x03");
    assert!(pty.wait().success() && pty.is_as_found());

    // To a program under Wine, too, this is a closed window.
    let mut pty = start_other(&home, &["--resume"]);
    pty.expect("X to move").send("2").expect("(b1)").signal(Signal::HUP).wait();
    let mut pty = start_other(&home, &["--resume"]);
    pty.expect("O to move").send("3").expect("(c1)").signal(Signal::KILL).wait();

    run_other(&home, &["--resume"], "a3\r\n").said(&["X to move", "O to move"]);
    assert_eq!(stored_moves(&home), ["a1 b2 b1 c1 a3"]);
}

#[test]
#[ignore = "needs another build"]
fn pasted_text_is_not_taken_for_keys() {
    let home = Home::new();
    let mut pty = start_other(&home, &["--board", "15", "--opponent", "human"]);
    pty.expect("Black to move").paste("not a quiet game").expect("not a move list");
    pty.paste("h8 i9 j10 k7").expect("(k7)").paste("a1").expect("(a1)");
    pty.paste("Ｂ２，C3\r\nd4\r\n").expect("(d4)");
    assert!(press(&mut pty, &["q"]).wait().success());
    assert_eq!(stored_moves(&home), ["h8 i9 j10 k7 a1 b2 c3 d4"]);
}

#[test]
#[ignore = "needs another build"]
fn ctrl_c_stops_a_long_run_with_what_it_has_found() {
    let home = Home::new();
    let mut pty = start_other(&home, &["solve", "--board", "8"]);
    assert!(pty.expect("Solving").send("\x03").expect("unknown").wait().success());
}

#[test]
#[ignore = "needs another build"]
fn a_seed_gives_the_same_puzzles_nodes_and_games() {
    let cases = [
        ("puzzle --json --seed 1", ""),
        ("puzzle --json --seed 5 --rule renju --win-in 3", ""),
        ("puzzle --json --seed 2 --game ultimate", ""),
        ("solve --json --threads 1 --board 6x5 --connect 4", ""),
        ("solve --json --threads 1 --board 7", ""),
        ("--seed 3 --time 0.1 --opponent best --board 15", "h8\nc3\nm12\nd12\n"),
        ("--seed 4 --time 0.1 --opponent best --game ultimate --first computer", "hint\n"),
        ("gomocup --seed 4", "START 15\nINFO max_node 50000\nTURN 7,7\nTURN 5,9\n"),
    ];
    for (arguments, input) in cases {
        let arguments: Vec<&str> = arguments.split(' ').collect();
        let (here, other) =
            (Home::new().run(&arguments, input), run_other(&Home::new(), &arguments, input));
        assert_eq!(here.said(&["\n"]).out, other.said(&[]).out, "{arguments:?}");
    }
}
