//! The brain protocol, as a manager sees it.

use crate::home::Home;

fn replies(arguments: &[&str], requests: &str) -> Vec<String> {
    let run = Home::new().run(&[&["gomocup"], arguments].concat(), requests);
    run.said(&[]).out.lines().map(String::from).collect()
}

#[test]
fn a_match_as_a_runner_sends_it() {
    let game = "START 15\r\nINFO timeout_turn 20\r\nINFO rule 0\r\nINFO folder C:\\a b\r\n";
    let four = "board\n0,0,2\n9,9,1\n1,0,2\n9,11,1\n2,0,2\n12,9,1\n3,0,2\ndone\n";
    let said = replies(&[], &format!("ABOUT\r\n{game}BEGIN\r\n\r\n{game}{four}END\r\nABOUT\r\n"));
    assert!(said[0].starts_with("name=\"tictactoe\", version="));
    assert_eq!(said[1..], ["OK", "7,7", "OK", "4,0"]);
}

#[test]
fn a_board_may_be_oblong_and_a_move_taken_back() {
    let requests = "RECTSTART 8,3\nBOARD\n7,0,2\n0,0,1\n7,1,2\nDONE\n\
                    TAKEBACK 7,2\nTAKEBACK 7,1\nTURN 7,2\nRESTART\nTAKEBACK 7,0\n";
    let said = replies(&["--connect", "3", "--level", "EASY"], requests);
    assert_eq!(said, ["OK", "7,2", "OK", "OK", "7,1", "OK", "ERROR there is no stone there"]);
}

#[test]
fn what_it_cannot_do_is_refused_and_it_keeps_running() {
    let refused = [
        "BEGIN",
        "START 21",
        "START 4",
        "START x",
        "START 15\nTURN 15,0",
        "TURN 99999999999999999999,0",
        "BOARD\n1,1,1\n1,1,2\nDONE",
        "BOARD\n1,1,3\nDONE",
        "INFO rule 2\nBEGIN",
        "INFO rule 0\nINFO max_memory 1000\nBEGIN",
    ];
    let requests = refused.join("\n") + "\nHELLO\nINFO max_memory 0\nINFO time_left 100\nBEGIN\n";
    let said = replies(&[], &requests);
    let kinds: Vec<&str> = said.iter().filter_map(|line| line.split(' ').next()).collect();
    assert_eq!(kinds, [&["ERROR"; 4][..], &["OK"], &["ERROR"; 6], &["UNKNOWN", "7,7"]].concat());
}

#[test]
fn swap2_is_opened_answered_and_played_on_from() {
    let requests = "START 15\nINFO max_node 20000\nINFO rule 1\nSWAP2BOARD\nDONE\n\
                    swap2board\n7,7\n0,0\n8,8\nDONE\nTURN 14,0\nTAKEBACK 8,8\n\
                    SWAP2BOARD\n0,0\n7,7\n14,14\n8,8\n0,14\nDONE\n\
                    SWAP2BOARD\n7,7\nDONE\nSWAP2BOARD\n7,7\n7,7\n8,8\nDONE\nSWAP2BOARD\n1,1\n2,2\n15,0\nDONE\n";
    let said = replies(&["--seed", "1"], requests);
    let points = |line: &String| line.matches(',').count();
    assert_eq!(
        (points(&said[1]), &*said[2], points(&said[3]), &*said[4], points(&said[5])),
        (3, "SWAP", 1, "OK", 1)
    );
    assert!(said.len() == 9 && said[6..].iter().all(|line| line.starts_with("ERROR")), "{said:?}");
}

#[test]
fn a_seed_repeats_the_moves() {
    let game =
        |seed| replies(&["--seed", seed], "START 20\nINFO timeout_turn 30\nTURN 9,9\nTURN 0,0\n");
    assert_eq!(game("4"), game("4"));
}

#[cfg(unix)]
#[test]
fn a_binary_named_as_a_brain_needs_no_arguments() {
    let home = Home::new();
    let link = home.path().join("pbrain-tictactoe");
    std::os::unix::fs::symlink(crate::home::PROGRAM, &link).unwrap();
    assert_eq!(crate::home::Run::of(home.command(link).write_stdin("START 15\n")).out, "OK\n");
}

/// We have four with a gap that would make six, and the opponent has a closed four.
const SIX_OR_BLOCK: &str =
    "BOARD\n0,0,1\n0,9,2\n1,0,1\n1,9,2\n2,0,1\n2,9,2\n4,0,1\n3,9,2\n5,0,1\n9,14,2\nDONE\n";

#[test]
fn each_rule_is_played_and_may_come_before_start() {
    for (rule, reply) in [(0, "3,0"), (1, "4,9"), (4, "4,9"), (8, "3,0"), (9, "4,9")] {
        assert_eq!(
            replies(&[], &format!("INFO rule {rule}\nSTART 15 15\n{SIX_OR_BLOCK}")),
            ["OK", reply]
        );
    }
}

/// It is given a day, so it can only pass by heeding what ends its thinking.
#[test]
fn thinking_ends_on_a_limit_or_an_order() {
    let start = "START 15\nINFO timeout_turn 86400000\n";
    let cases = [
        ("INFO max_node 2000\n", ""),
        ("INFO max_depth 2\n", ""),
        ("", "END\n"),
        ("", "YXSTOP\n"),
        ("", "INFO time_left 5\nINFO timeout_turn 0\n"),
    ];
    for (before, after) in cases {
        let said = replies(&[], &format!("{start}{before}TURN 7,7\n{after}"));
        assert!(said.len() == 2 && said[1].contains(','), "{said:?}");
    }
}

#[test]
fn an_unknown_block_is_answered_once() {
    let said =
        replies(&[], "START 15\nYXBLOCK\n7,7\n8,7\n9,9\nDONE\nYXBLOCK\nDONE\nHELLO\nRESTART\n");
    assert_eq!(said, ["OK", "UNKNOWN command", "UNKNOWN command", "UNKNOWN command", "OK"]);
}

#[test]
fn a_line_may_end_in_any_way() {
    for end in ["\n", "\r\n", "\r"] {
        let requests = format!("START 15\n{SIX_OR_BLOCK}").replace('\n', end);
        assert_eq!(replies(&[], &requests), ["OK", "3,0"], "{end:?}");
    }
}

#[test]
fn a_board_may_have_any_number_of_each_players_stones() {
    // Under renju a run of six wins for O only, and X is whoever has the first stone.
    let ours = "0,0,1\n1,0,1\n2,0,1\n4,0,1\n5,0,1\n";
    let reply = |stones: String| {
        replies(&[], &format!("START 15\nINFO rule 4\nINFO max_node 500\nBOARD\n{stones}DONE\n"))
            .remove(1)
    };
    assert_eq!(reply(format!("9,9,2\n{ours}")), "3,0");
    let as_x = reply(format!("{ours}9,9,2\n"));
    assert!(as_x != "3,0" && as_x.contains(','), "{as_x}");
    assert_eq!(reply("0,0,2\n1,0,2\n2,0,2\n3,0,2\n".into()), "4,0");
}
