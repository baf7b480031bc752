//! The flags, exit statuses, JSON keys and protocol of each subcommand.

use serde_json::json;

use crate::{assert_includes, json, printed, run, run_in};

#[test]
fn a_game_takes_every_flag_and_value() {
    let flags: [(&str, &[&str]); 9] = [
        ("--board", &["3", "20x3"]),
        ("--connect", &["3"]),
        ("--opponent", &["random", "easy", "medium", "hard", "best", "human"]),
        ("--first", &["you", "computer", "alternate"]),
        ("--moves", &["b2 a1 c3", "B2A1C3", "1. b2 a1 2. c3"]),
        ("--seed", &["0", "18446744073709551615"]),
        ("--time", &["0.001", "86400"]),
        ("--lang", &["en", "zh-Hans", "zh-Hant", "zh_TW"]),
        ("--plain", &["--ascii", "--resume"]),
    ];
    for (flag, values) in flags {
        for value in values {
            assert!(!printed(run(&[flag, value], "")).is_empty(), "{flag} {value}");
        }
    }
    for flag in ["--help", "-h", "--version", "-V", "help"] {
        assert!(printed(run(&[flag], "")).contains("tictactoe"));
    }
}

#[test]
fn a_wrong_argument_exits_with_2_and_a_failure_with_1() {
    let cases: [(&[&str], i32); 4] = [
        (&["--no-such-flag"], 2),
        (&["--board", "2"], 2),
        (&["solve", "--moves", "a1 a1"], 2),
        (&["review", "no such file"], 1),
    ];
    for (arguments, status) in cases {
        let output = run(arguments, "");
        assert_eq!((output.status.code(), output.stdout), (Some(status), vec![]), "{arguments:?}");
    }
}

#[test]
fn solve() {
    let position = ["--board", "3x3", "--connect", "3", "--moves", "a1 a2 b1 b2 a3"];
    let options = ["--each", "--time", "60", "--json", "--lang", "zh-Hans"];
    let answer = json(run(&[&["solve"], &position[..], &options].concat(), ""));
    let each = json!({"c1": "draw", "c2": "win", "b3": "loss", "c3": "loss"});
    assert_includes(&answer, &json!({"to_move": "o", "value": "win", "each": each}));
    assert!(answer["best"] == "c2" && answer["nodes"].is_u64());

    let over = json(run(&["solve", "--moves", "a1 a2 b1 b2 c1", "--json"], ""));
    assert_includes(&over, &json!({"to_move": "o", "value": "loss", "best": null}));
    let open = json(run(&["solve", "--board", "20", "--time", "0.001", "--json"], ""));
    assert_includes(&open, &json!({"to_move": "x", "value": "unknown"}));
    assert_eq!(json(run(&["solve", "--json"], ""))["value"], "draw");
}

#[test]
fn review() {
    let options = ["--board", "3", "--connect", "3", "--time", "60", "--json", "--lang", "en"];
    let by_flag = json(run(&[&["review", "--moves", "b2 b1"], &options[..]].concat(), ""));
    let by_input = json(run(&["review", "-", "--json"], "b2\nb1\n"));
    let promised = json!({"result": "unfinished", "moves": [
        {"cell": "b2", "mark": "x", "before": "draw", "after": "draw", "mistake": false,
         "better": []},
        {"cell": "b1", "mark": "o", "before": "draw", "after": "loss", "mistake": true,
         "better": ["a1", "c1", "a3", "c3"]},
    ]});
    for review in [by_flag, by_input] {
        assert_includes(&review, &promised);
        assert!(review["moves"][1]["reason"].is_string());
    }

    let psq = "Piskvorky 15x15, 11:11, 0\n8,8,10\n9,1,0\n-1\n";
    let record = json(run(&["review", "-", "--json", "--time", "0.001"], psq));
    assert_includes(&record["moves"], &json!([{"cell": "h8"}, {"cell": "i15"}]));
}

#[test]
fn scores() {
    let home = tempfile::tempdir().unwrap();
    assert_eq!(json(run_in(home.path(), &["scores", "--json"], "")), json!([]));
    printed(run_in(home.path(), &["--opponent", "human"], "a1\na2\nb1\nb2\nc1\n"));
    let promised = json!([{"board": "3x3", "connect": 3, "opponent": "human", "wins": 1,
                           "draws": 0, "losses": 0, "assisted": 0, "streak": 1}]);
    assert_includes(&json(run_in(home.path(), &["scores", "--json"], "")), &promised);
}

#[test]
fn gomocup() {
    let requests = "ABOUT\nSTART 21\nHELLO\nSTART 15\nINFO timeout_turn 30\nINFO timeout_match 0\n\
                    INFO time_left 100000\nINFO max_memory 0\nINFO rule 0\nBEGIN\nRESTART\n\
                    RECTSTART 8,3\nBOARD\n7,0,2\n0,0,1\n7,1,2\nDONE\nTAKEBACK 7,2\nTAKEBACK 7,1\n\
                    TURN 7,2\nEND\n";
    for level in ["easy", "medium", "hard", "best"] {
        let arguments = ["gomocup", "--level", level, "--connect", "3", "--seed", "1"];
        let output = printed(run(&arguments, requests));
        let replies: Vec<&str> = output.lines().collect();
        for (reply, start) in replies.iter().zip(["name=\"tictactoe\"", "ERROR", "UNKNOWN", "OK"]) {
            assert!(reply.starts_with(start), "{replies:?}");
        }
        assert!(replies[4].split(',').map(|number| number.parse::<u8>().is_ok()).eq([true; 2]));
        assert_eq!(replies[5..], ["OK", "OK", "7,2", "OK", "OK", "7,1"]);
    }
    assert_eq!(printed(run(&["gomocup", "--level", "random"], "START 20\n")), "OK\n");
}

#[test]
fn completions() {
    for shell in ["bash", "zsh", "fish", "elvish", "powershell"] {
        assert!(printed(run(&["completions", shell], "")).contains("opponent"), "{shell}");
    }
}
