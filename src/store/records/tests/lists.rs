//! Move lists: their tags, and how they end.

use super::*;
use crate::game::{GameKind, StartError};
use crate::store::import_moves;

#[test]
fn a_list_is_on_15x15_only_if_its_game_needs_a_larger_board() {
    let cases = [
        (Description { run: Some(3), ..UNSAID }, "b2", false),
        (Description { run: Some(4), ..UNSAID }, "b2", true),
        (Description { rule: Some(GomokuRule::Renju), ..UNSAID }, "b2", true),
        (Description::of(Variant::Ultimate), "e5", false),
        (UNSAID, "[O \"d1\"] b2", true),
    ];
    for (given, list, is_assumed) in cases {
        let caveats = read_with(list, given).unwrap().caveats;
        assert_eq!(caveats.contains(&Caveat::AssumedBoard), is_assumed, "{given:?}");
    }
}

#[test]
fn just_the_tags_that_are_needed_are_written() {
    let cases = [
        (r#"[Game "classic"] [Board "3x3"] [Connect "3"] [ToMove "x"] b2"#, "b2"),
        (r#"[Board "15"] h8"#, "h8"),
        (r#"[Board "15"] b2"#, r#"[Board "15x15"] b2"#),
        (r#"[Board "15"] [Connect "4"] h8"#, r#"[Connect "4"] h8"#),
        (r#"[Board "15"] [Rule "renju"] b2"#, r#"[Rule "renju"] b2"#),
        (r#"[Board "6"] [Rule "caro"] b2"#, r#"[Board "6x6"] [Rule "caro"] b2"#),
        (r#"[Game "vanishing"] b2"#, r#"[Game "vanishing"] b2"#),
        ("［ｘ “B2, a1”］\r\n[ tomove \"O\" ] pass", r#"[X "a1 b2"] pass"#),
        (r#"[X "b2"] [ToMove "x"] a1"#, r#"[X "b2"] [ToMove "x"] a1"#),
        (r#"["b2", "a1"]"#, "b2 a1"),
    ];
    for (text, shortest) in cases {
        assert_eq!(as_list(text), shortest);
    }
}

#[test]
fn a_wrong_tag_or_start_is_refused_with_its_cause() {
    assert!(matches!(line_and_cause("\n[Game \"chess\"] b2"), (2, FileError::BadTag(_))));
    assert!(matches!(line_and_cause("[X \"b2 pass\"]"), (1, FileError::BadTag(_))));
    let bad_start = |error| FileError::BadStart(Variant::DEFAULT, error);
    let cases = [
        (r#"[O "a1 b1 c1"] [X "b2"]"#, bad_start(StartError::AlreadyWon(Mark::O))),
        (r#"[X "b2"] [O "b2"]"#, bad_start(StartError::BothMarks("b2".parse().unwrap()))),
        (
            r#"[Game "ultimate"] [X "b2"]"#,
            FileError::BadStart(Variant::Ultimate, StartError::NotClassic),
        ),
        (
            r#"[Game "sliding"] [Board "9"]"#,
            FileError::OnlyForClassic("[Board]", GameKind::Sliding),
        ),
    ];
    for (text, error) in cases {
        assert_eq!(read(text), Err(error));
    }
}

#[test]
fn a_list_gives_its_result_and_its_ending() {
    let cases = [
        ("1.h8 2.i9 3.resign", won_by(Mark::O, Ending::Resignation)),
        ("h8\nResigns. 1-0", won_by(Mark::X, Ending::Resignation)),
        ("h8 i9 1–0", won_by(Mark::X, Ending::Recorded)),
        ("h8 i9 h9 Black resigns", won_by(Mark::O, Ending::Resignation)),
        (SITE, won_by(Mark::X, Ending::Recorded)),
        // The second player took Black, so the first won with White.
        ("1. h8 i9 2. j7 black 3. k6 1-0", won_by(Mark::O, Ending::Recorded)),
        ("1. h8 i9 2. j7 k6 3. l5 -- 4. white -- 5. a1 1-0", won_by(Mark::O, Ending::Recorded)),
        ("[Result \"½-½\"] h8", Some(Conclusion::drawn(Ending::Recorded))),
        ("b2pass pass", Some(Conclusion::drawn(Ending::Agreement))),
        ("a1 a2 b1 b2 c1 1-0", won_by(Mark::X, Ending::Line)),
        ("a1 b1 c1 b2 a2 c2 b3 a3 c3", Some(Conclusion::drawn(Ending::NoMoves))),
        (
            &format!("[Game \"sliding\"] {}", "a3-a2 c1-c2 a2-a3 c2-c1 ".repeat(2)),
            Some(Conclusion::drawn(Ending::Repetition)),
        ),
        (&format!("[Rule \"renju\"] {FOUL}"), won_by(Mark::O, Ending::Foul)),
        ("h8 i9 *", None),
        ("[Result \"0-0\"] h8", None),
    ];
    for (text, conclusion) in cases {
        assert_eq!(record(text).conclusion(), conclusion, "{text}");
        let (list, omissions) = export(&record(text), Format::Moves).unwrap();
        assert_eq!(record(&list).status(), record(text).status(), "{text}");
        assert_eq!(record(list).conclusion() == conclusion, omissions.is_empty(), "{text}");
    }
}

#[test]
fn what_contradicts_a_result_is_refused() {
    let (recorded, played) = (Status::Win(Mark::O), Status::Win(Mark::X));
    for text in ["a1 a2 b1 b2 c1 0-1", "b2 resign 0-1"] {
        assert_eq!(read(text), Err(FileError::WrongResult { recorded, played }));
    }
    for text in ["b2 resign a1", "b2 pass pass a1", "[Game \"vanishing\"] b2 pass", "b2 passport"] {
        assert!(matches!(line_and_cause(text), (1, FileError::BadMove(..))), "{text}");
    }
}

#[test]
fn of_several_games_only_the_first_is_read() {
    for first in [SITE, "h8 i9", "[Result \"*\"]\nh8 i9\n"] {
        let imported = read(format!("{first}\n[Rule \"renju\"]\n1. a1 a2 0-1")).unwrap();
        assert_eq!(imported.record, record(first));
        assert!(imported.caveats.contains(&Caveat::FirstOfSeveral));
    }
    assert_eq!(as_list("h8 i9\n[Rule \"renju\"]\n0-1"), "[Rule \"renju\"] h8 i9 0-1");
}

#[test]
fn a_variation_or_a_comment_in_brackets_is_not_played() {
    for text in ["h8\ni9 (h9 i10) j10", "h8\ni9 {a1} j10", "h8\ni9 (h9\ni10)"] {
        assert_eq!(line_and_cause(text), (2, FileError::BracketedMoves));
    }
    assert_eq!(["1. h8 2.(i9)", "(h8) (i9)", "(h8, i9)"].map(as_list), ["h8 i9"; 3]);
}

#[test]
fn a_typed_foul_is_a_slip_unless_the_result_says_that_it_lost() {
    let typed = |end| import_moves(&format!("[Rule \"renju\"] {FOUL} {end}"), &Given::default());
    assert!(typed("").is_err() && typed("1-0").is_err());
    assert_eq!(typed("0-1").unwrap().record.conclusion(), won_by(Mark::O, Ending::Foul));
}

/// Read in quadratic time, each of these takes long enough to be noticed.
#[test]
fn a_long_line_of_tags_is_read() {
    for tag in ["[abc “x”]", "[abc \"x\"]"] {
        assert_eq!(as_list(tag.repeat(80_000) + "b2"), "b2");
    }
}
