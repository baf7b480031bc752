//! Piskvork's `.psq`.

use super::*;
use crate::testing::{cell, naive_rules::crowded_game};

fn psq_of(moves: &str, notes: &str) -> String {
    let line = |name| format!("{},{},0\n", cell(name).column() + 1, 15 - cell(name).row());
    format!("Piskvorky 15x15, 11:11, 0\n{}{notes}", moves.split(' ').map(line).collect::<String>())
}

#[test]
fn its_first_row_is_the_one_drawn_on_top() {
    assert_eq!(as_list("Piskvorky 15x15, 0:0, 0\n8,7,0\n1,15,0"), "h9 a1");
    assert!(as_list("Piskvorky 6x6, 0:0, 0\n2,1,0").ends_with(" b1"));
}

#[test]
fn a_league_names_the_rule() {
    for (footer, rule) in [
        ("0,Caro", "caro-exact"),
        ("-1\n2,Renju\n\u{1a}", "renju"),
        ("-1\n2,Standard1", "standard"),
        ("a.zip\n-1\n1,Freestyle15", "freestyle"),
    ] {
        let Imported { record, caveats } = read(psq_of("h8", footer)).unwrap();
        assert_eq!((record.game().grid().rule().name(), caveats), (rule, vec![]));
    }
}

#[test]
fn a_last_move_that_is_a_foul_or_on_a_taken_cell_loses_and_is_kept() {
    for (text, moves, winner) in
        [(psq_of(FOUL, "1,Renju"), 8, Mark::O), (psq_of("h8 h8", ""), 1, Mark::X)]
    {
        let lost = record(text);
        assert_eq!(
            (lost.game().moves().len(), lost.conclusion()),
            (moves, won_by(winner, Ending::Foul))
        );
        for &format in Format::ALL {
            assert_eq!(record(written(&lost, format)).illegal_move(), lost.illegal_move());
        }
    }
    assert_eq!(line_and_cause(&psq_of(&format!("{FOUL} o15"), "1,Renju")).0, 10);
    assert_eq!(line_and_cause(&psq_of("h8 h8 h8", "")).0, 3);
    assert!(read("h8 h8").is_err(), "in a list that is a slip of the pen");
}

#[test]
fn play_past_a_run_of_six_suggests_the_standard_rule() {
    let moves = "a1 o1 b1 o3 c1 o5 e1 o7 f1 o9 d1 o11";
    assert!(matches!(read(psq_of(moves, "")), Err(FileError::TryRule(GomokuRule::Standard, _))));
    assert!(matches!(read(psq_of(moves, "1,Freestyle")), Err(FileError::AtLine(13, _))));
}

#[test]
fn a_damaged_move_is_named_and_does_not_cut_the_game_short() {
    for damaged in ["10,x", "10,7,0,0", "10;7", "l0,10,0", "lo,10,o", "10,seven,0", "garbage"] {
        let cause = FileError::NotAMove(damaged.to_owned());
        assert_eq!(line_and_cause(&PSQ.replace("10,9", damaged)), (4, cause));
    }
    for damaged in ["l0,10,0", "l0 10 0", "l0;10;0", "lo,lo,o"] {
        assert_eq!(line_and_cause(&psq_of("h8", damaged)).0, 3);
    }
    assert_eq!(line_and_cause(&(psq_of("h8", "-1\n") + "9,9,0")).0, 3);
}

#[test]
fn of_two_that_are_joined_the_first_is_read_by_its_own_rule() {
    for first in [PSQ, PSQ.trim_end()] {
        let joined = read(first.to_owned() + &psq_of("a1", "0,Caro")).unwrap();
        assert_eq!(joined, Imported { record: record(PSQ), caveats: vec![Caveat::FirstOfSeveral] });
    }
}

#[test]
fn its_code_and_its_nearly_full_board_end_a_game() {
    let ended = |notes| record(psq_of("h8 i9 j9", notes)).conclusion();
    assert_eq!(ended("a.exe\nb.exe\n15"), won_by(Mark::X, Ending::Time));
    assert_eq!(ended("a.exe\nb.exe\n-2"), won_by(Mark::X, Ending::Recorded));
    assert_eq!([ended("-1"), ended("0")], [None, None]);

    let after = |moves| {
        let game = crate::testing::as_any(&crowded_game(rules(9, 9, 5), 1, moves));
        let ours = written(&Record::new(game, Players::PEOPLE, 0), Format::Psq);
        record(ours.replace("0:0", "11:11")).status()
    };
    assert_eq!([55, 56, 57].map(after), [Status::Continue, Status::Draw, Status::Continue]);
}

#[test]
fn programs_have_names_and_people_have_none() {
    let names = |text: &str| record(text).names.map(Option::unwrap_or_default);
    assert_eq!(names(PSQ), ["ONE.zip", "2TWO.zip"]);
    assert_eq!(names(&PSQ.replace("11:11, 0", "11:11, 1")), ["2TWO.zip", "ONE.zip"]);
    let ours = written(&record(PSQ), Format::Psq);
    assert_eq!(
        ours,
        "Piskvorky 15x15, 0:0, 0\r\n8,8,0\r\n9,7,0\r\n10,9,0\r\nhomo-1\r\nhomo-2\r\n-1\r\n0,Renju\r\n"
    );
    assert_eq!(names(&ours), ["", ""]);
}
