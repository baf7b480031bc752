//! Flags, right and wrong.

use crate::home::{Home, PROGRAM, Run};

#[test]
fn a_wrong_argument_names_what_is_allowed_and_exits_with_2() {
    let cases: &[(&[&str], &str)] = &[
        (&["--board", "21"], "from 3 to 20"),
        (&["--board", "-3"], "from 3 to 20"),
        (&["--connect", "5"], "add --board 15"),
        (&["--board", "4x5", "--connect", "6"], "from 3 to 5 on 4×5"),
        (&["--opponent", "\x1b[2J"], "random, "),
        (&["--first", "me"], "you, computer, alternate"),
        (&["--lang", "tlh"], "en, zh-Hans, zh-Hant"),
        (&["--seed", "-1"], "a whole number"),
        (&["--moves", "a1 b2 a1"], "move 3: a1 is taken"),
        (&["--lang", "zh", "--moves", "a1 d4"], "第 2 手"),
        (&["--resume", "--board", "4"], "cannot be used with"),
        (&["--board", "4", "scores"], "after it"),
        (&["--board", "21", "--lang", "zh"], "--board 不能是「21」"),
        (&["--board", ""], "--board cannot be \"\""),
        (&["--connect", "five"], "from 3 to 8"),
        (&["--time", "NaN"], "seconds above 0"),
        (&["--threads", "0"], "from 1 up"),
        (&["--x", "a1 zz"], "--x: \"zz\" is not a cell"),
        (&["puzzle", "--win-in", "300"], "from 1 to 3 in this game"),
        (&["puzzle", "--win-in", "two"], "a number of moves"),
        (&["gomocup", "--connect", "9"], "from 3 to 8"),
        (&["review", "-", "--encoding", "morse"], "such as gbk"),
        (&["--game"], "needs a value. Try: classic, "),
        (&["--bord", "4"], "Try: --board"),
        (&["solv"], "Try: solve"),
        (&["Cargo.toml"], "put analyze or review before it"),
        (&["--each", "solve"], "after a command that takes it: solve"),
        (&["review", "-z"], "put -- before it"),
        (&["review", "--encoding", "gbk"], "<FILE> is missing"),
        (&["--plain", "--plain"], "only once"),
    ];
    for &(arguments, message) in cases {
        let run = Home::new().run(arguments, "");
        assert_eq!((run.status, run.out.as_str()), (Some(2), ""), "{arguments:?}");
        assert!(run.err.contains(message) && !run.err.contains('\x1b'), "{}", run.err);
    }
}

#[test]
fn sizes_and_names_are_read_as_people_type_them() {
    for board in ["10", "10X10", "10×10", "10*10", "１０ｘ１０"] {
        Home::new()
            .run(&["--board", board, "--opponent", "HUMAN"], "")
            .said(&["10x10, five in a row", "Player 2"]);
    }
}

#[test]
fn cells_may_be_set_up_by_several_flags() {
    let flags = ["export", "--board", "4", "--x", "a1", "--x", "Ｂ２,c3", "--to-move", "X"];
    Home::new().run(&flags, "").said(&["[X \"a1 b2 c3\"]"]);
}

#[test]
fn the_same_seed_gives_the_same_game() {
    let game = |seed| {
        Home::new().run(&["--board", "9", "--first", "computer", "--seed", seed], "a1\nnew\n").out
    };
    assert_eq!(game("5"), game("5"));
    assert_ne!(game("5"), game("6"));
}

#[test]
fn help_version_and_completions_work() {
    let home = Home::new();
    home.run(&["--help"], "").said(&["--board", "Examples:"]);
    home.run(&["--version"], "").said(&[env!("CARGO_PKG_VERSION")]);
    for shell in ["bash", "zsh", "fish"] {
        home.run(&["completions", shell], "").said(&["opponent", "human", "ultimate", "win-in"]);
    }
}

#[test]
fn fish_offers_an_option_its_values_and_no_files() {
    let board = "-l board -d 'WxH or N, each side from 3 to 20 [default: 3x3]' -r -f\n";
    let run = Home::new().run(&["completions", "fish"], "");
    run.said(&["2>/dev/null\n    or return 0\n", board, "-l win-in -d '"]);
}

#[test]
fn help_and_errors_follow_the_flag_or_the_locale() {
    let home = Home::new();
    home.run(&["--help", "--lang", "zh-Hans"], "").said(&["用法", "--board", "棋盘"]);
    home.run(&["solve", "--lang=zh-Hant", "-h"], "").said(&["用法", "--board", "棋盤"]);
    let run = home.run(&["--bord\x1b", "--lang", "zh"], "");
    assert_eq!(run.status, Some(2));
    assert!(
        run.err.contains("--board") && !run.err.contains(['\x1b', 'x']) && !run.err.is_ascii(),
        "{}",
        run.err
    );
    if cfg!(target_os = "linux") {
        Run::of(home.command(PROGRAM).env("LANG", "zh_TW.UTF-8").arg("--help")).said(&["棋盤"]);
    }
}
