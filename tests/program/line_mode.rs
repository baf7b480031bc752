//! The dialogue that a pipe gets.

use std::io::Write;
use std::process::{Command, Stdio};

use crate::home::{Home, PROGRAM, Run};

const TWO_PEOPLE: [&str; 2] = ["--opponent", "human"];

#[test]
fn the_classic_dialogue() {
    let input =
        "77\nb2\nb2\n4 1\n0 0\nboard\nundo\nredo\nhelp\na1\na2\na3\nb1\nb3\nc1\nc2\nc3\n0\n";
    let run = Home::new().run(&["--seed", "3"], input);
    insta::with_settings!({snapshot_path => "../snapshots", prepend_module_to_snapshot => false}, {
        insta::assert_snapshot!("line_mode", run.out);
    });
    assert!(run.out.is_ascii() && !run.out.contains(['\x1b', '\r']));
}

#[test]
fn all_that_changes_on_the_board_is_said_in_words() {
    let run = |flags: &str, input| Home::new().run(&flags.split(' ').collect::<Vec<_>>(), input);
    run("--plain", "").said(&["three in a row. Opponent: Computer (random)", "--game", "1. Play"]);
    run("--game sliding", "").said(&["X has a3, b3, c3.", "O has a1, b1, c1."]);
    run("puzzle --seed 1", "").said(&["X has", "O has", "to play and win"]);
    run("--seed 1", "b2\nundo\nredo\n").said(&["Played b2 again. O plays"]);
    run("--game ultimate --opponent human --moves e5d4b2e4e2", "f4\n")
        .said(&["O plays f4. It wins the centre board."]);
}

#[test]
fn moves_that_need_a_larger_board_are_told_which_flag_gives_one() {
    let advises = |flags: &[&str]| Home::new().run(flags, "").err.contains("add --board 15");
    assert!(advises(&["review", "--moves", "h8"]));
    assert!(!advises(&["review", "--board", "4", "--moves", "h8"]));
}

#[test]
fn a_wrong_menu_choice_asks_again() {
    Home::new().run(&[], "x\n\n９\n１\n").said(&[
        "1. Play",
        "0. Exit",
        "\"x\" is not",
        "\"9\" is not",
        "Your move",
        "Goodbye",
    ]);
}

#[test]
fn every_way_of_typing_a_move_gives_the_same_game() {
    let clean = Home::new().run(&TWO_PEOPLE, "b2\n").out;
    for typed in [
        "B2\r\n",
        " b 2 \n",
        "2\t2\n",
        "(2, 2)",
        "２，２\n",
        "ｂ２\n",
        "2\u{3000}2\n",
        "\u{feff}b2\n",
        "5\n",
    ] {
        assert_eq!(Home::new().run(&TWO_PEOPLE, typed).out, clean, "{typed:?}");
    }
}

#[test]
fn bad_input_is_refused_and_the_turn_is_kept() {
    let long = format!("{0}a1\n{0} a1\r\n{1}\n", " ".repeat(4094), "b2 ".repeat(1 << 20));
    let input =
        [b"4294967297 1\n\xff\xfe\n\x1b[2Jx\n".as_slice(), long.as_bytes(), b"board\n"].concat();
    let run = Home::new().run(&TWO_PEOPLE, input);
    run.said(&[
        "off the board",
        "not a move",
        "\\u{1b}[2Jx",
        "over 4 KiB",
        "over 4 KiB",
        "X has a1.",
        "O has no cells",
    ]);
    assert!(!run.out.contains('\x1b'));
}

#[test]
fn the_menu_comes_back_after_the_final_board_and_undo_still_applies() {
    let run = Home::new().run(&TWO_PEOPLE, "a1\na2\nb1\nb2\nc1\nundo\nc3\nc2\nnew\nquit\n");
    run.said(&[
        "X | X | X",
        "X wins",
        "1. Play",
        "Took back c1",
        "O wins",
        "Player 1: 1  Drawn: 0  Player 2: 0",
        "X to move",
        "Goodbye",
    ]);
}

#[test]
fn the_coach_answers_during_a_game_and_after_it() {
    let home = Home::new();
    let run = home.run(&TWO_PEOPLE, "a1\na2\nb1\nHINT\nb2\nc1\nreview\n");
    run.said(&[
        "Play c1. It blocks X's line. Look at a1, b1.",
        "X wins",
        "1. Play",
        "Move 4, O's turn: X had two in a row. c1 would have blocked it.",
        "lost earlier, at move 2",
        "How X wins",
    ]);
    assert_eq!(home.json(&["scores"])[0]["assisted"], 1);
}

#[test]
fn commands_may_be_typed_in_chinese() {
    let run = Home::new().run(&["--lang", "zh", "--seed", "1"], "b2\n悔棋\n？\n退出\nb2\n");
    run.said(&["电脑下在", "已悔棋", "undo", "再见"]);
    assert_eq!(run.out.matches("电脑下在").count(), 1);
}

#[test]
fn a_win_offers_the_next_level() {
    let run = Home::new().run(&["--moves", "a1 a2 b1 b2"], "c1\n2\n");
    run.said(&[
        "You win",
        "1. Play",
        "2. Next level: easy",
        "3. Puzzles",
        "0. Exit",
        "Computer (easy)",
    ]);
}

#[test]
fn the_language_comes_from_the_flag_or_the_locale() {
    let home = Home::new();
    home.run(&["--lang", "ZH-hans", "--moves", "a1 a2 b1 b2 c1"], "").said(&[
        "井字棋",
        "你赢了",
        "再见",
    ]);
    if cfg!(target_os = "linux") {
        Run::of(home.command(PROGRAM).env("LANG", "zh_HK.UTF-8")).said(&["開始遊戲"]);
        Run::of(home.command(PROGRAM).env("LANG", "tlh_AQ.UTF-8")).said(&["Play"]);
        let with =
            |variables: &[(&str, &str)]| Run::of(home.command(PROGRAM).envs(variables.to_vec()));
        with(&[("LC_ALL", "de_DE.UTF-8"), ("LANG", "zh_CN.UTF-8")]).said(&["Play"]);
        with(&[("LC_ALL", ""), ("LC_MESSAGES", "zh_CN"), ("LANG", "zh_TW")]).said(&["开始游戏"]);
        with(&[("LANGUAGE", "tlh:zh_TW")]).said(&["開始遊戲"]);
        with(&[("LANGUAGE", "zh_TW"), ("LC_ALL", "C")]).said(&["Play"]);
        with(&[("LANG", "zh_CN.GBK")]).said(&["Play"]);
        with(&[("LANG", "zh_TW.UTF-8"), ("LC_CTYPE", "zh_TW.Big5")]).said(&["Play"]);
        Run::of(home.command(PROGRAM).env("LANG", "zh_CN.GBK").args(["--lang", "zh"]))
            .said(&["开始游戏"]);
    }
}

#[test]
fn a_closed_pipe_ends_the_program_quietly() {
    let home = Home::new();
    let mut command = Command::new(PROGRAM);
    command
        .envs(home.variables())
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    drop(child.stdout.take());
    let _ = child.stdin.take().unwrap().write_all(b"1\nb2\n");
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), Vec::new()));
}

#[test]
fn the_commands_of_both_scripts_work_under_either() {
    for (language, own) in [("zh-Hans", "复盘"), ("zh-Hant", "覆盤")] {
        let output = |input: &str| {
            Home::new().run(&["--lang", language, "--seed", "1"], format!("1\nb2\n{input}")).out
        };
        let english = output("help\nreview\n");
        assert!(english.contains(own) && english.contains("悔棋"), "{english}");
        assert_eq!(output("帮助\n复盘\n"), english);
        assert_eq!(output("說明\n覆盤\n"), english);
    }
}

#[test]
fn a_draw_with_best_is_the_top_and_leads_on_as_in_the_full_screen() {
    let all_but_c3 = "a1 b1 c1 b2 a2 c2 b3 a3";
    let run = Home::new().run(&["--opponent", "best", "--moves", all_but_c3], "c3\n2\n");
    run.said(&["That is the top", "2. Next game: Vanishing", "Vanishing", "Computer (easy)"]);
}

#[test]
fn copy_shows_the_game_as_one_line() {
    let run = Home::new().run(&["--rule", "renju", "--opponent", "human"], "h8\ni9\ncopy\n");
    run.said(&["X to move", "[Board \"15x15\"] [Rule \"renju\"] [Match ", "] h8 i9\n"]);
}

#[test]
fn the_grid_can_be_turned_off_and_the_cells_are_still_told() {
    let run = Home::new().run(&["--opponent", "human"], "grid\nb2\na1\nboard\n");
    assert_eq!(
        run.said(&["no longer drawn", "X has b2", "O has a1"]).out.matches("a   b   c").count(),
        1
    );
}

#[test]
fn a_puzzle_of_another_game_begins_with_its_rules() {
    Home::new()
        .run(&["puzzle", "--game", "sliding", "--seed", "1"], "")
        .said(&["starting row", "b3-b2"]);
}

#[test]
fn a_review_of_an_unfinished_game_points_to_the_last_finished_one() {
    let home = Home::new();
    home.run(&["--opponent", "human"], "a1\na2\nb1\nb2\nc1\n1\nb2\n");
    let err = home.run(&["review"], "").err;
    let (_, file) = err.trim_end().split_once("add its file: ").unwrap();
    assert_eq!(home.json(&["review", file])["result"], "x");
}
