//! SGF.

use encoding_rs::{GBK, SHIFT_JIS, UTF_8};

use super::*;

fn sgf(fragment: &str) -> String {
    format!("(;GM[4]SZ[15]{fragment})")
}

fn moves_of(cells: &str) -> String {
    let node = |(point, colour)| format!(";{colour}[{point}]");
    cells.split(' ').zip(["B", "W"].into_iter().cycle()).map(node).collect()
}

#[test]
fn set_up_stones_turns_and_passes_give_the_position() {
    let cases = [
        (";B[hh];W[hg]", "h8 h9"),
        ("AB[hh]AW[ii]PL[W]", r#"[X "h8"] [O "i7"] [ToMove "o"]"#),
        ("AB[hh][ii][jj]AW[aa]", r#"[X "j6 i7 h8"] [O "a15"]"#),
        ("AB[hh:hi]", r#"[X "h7 h8"]"#),
        ("AB[gg:hh];AE[gg:gh]AW[hh];B[aa]", r#"[X "h9"] [O "h8"] a15"#),
        (";W[hh];B[ii]", r#"[ToMove "o"] h8 i7"#),
        ("PL[W];B[hh]", "h8"),
        (";B[hh];W[ii];AE[hh]AW[jj];B[aa]", r#"[O "j6 i7"] a15"#),
        (";B[hh];B[ii]", "h8 pass i7"),
        (";B[hh];PL[B]", "h8 pass"),
        (";B[hh];W[ii];B[];W[tt]", "h8 i7 pass pass"),
        (";B[hh](;C[the end])(;W[ii])", "h8"),
        (
            "RU[4]AB[fh][gh][hf][hg][hh]AW[aa][ac][ae][ag]",
            r#"[Rule "renju"] [X "f8 g8 h8 h9 h10"] [O "a9 a11 a13 a15"]"#,
        ),
    ];
    for (fragment, list) in cases {
        assert_eq!(as_list(sgf(fragment)), list, "{fragment}");
    }
    assert_eq!(record(sgf(";B[hh];W[ii];B[];W[tt]")).status(), Status::Draw);
    assert_eq!(as_list("(;GM[4]SZ[20];B[tt])"), r#"[Board "20x20"] t1"#);
    assert!(matches!(read(sgf("AB[aa:ae]")), Err(FileError::BadStart(..))));
}

#[test]
fn what_a_record_cannot_hold_is_noted() {
    let cases = [
        (";B[hh]\n;AW[ii]", Caveat::StartsLater { line: 2 }, 0),
        (";B[hh]\n;B[ii]", Caveat::PassAssumed { line: 2 }, 3),
        (
            "(;AB[hh];W[aa])\n(;AB[ii];W[aa])(;B[jj])",
            Caveat::VariationsLeftOut { count: 2, line: 2 },
            1,
        ),
        (
            ";B[hh](;W[aa])\n(;W[hh];B[aa])(;W[zz])(;W[bb])",
            Caveat::VariationsLeftOut { count: 2, line: 2 },
            3,
        ),
        (";B[hh]\nC[c:\\];W[ii]", Caveat::MoveInText { line: 2 }, 1),
        ("RE[adjourned];B[hh]", Caveat::UnreadResult("adjourned".into()), 1),
    ];
    for (fragment, caveat, nodes) in cases {
        let Imported { record, caveats } = read(sgf(&format!("RU[0]{fragment}"))).unwrap();
        assert_eq!((caveats, record.tree.nodes().len()), (vec![caveat], nodes), "{fragment}");
    }
}

#[test]
fn a_whole_record_comes_back_the_same_through_our_own_file() {
    let text = "(;FF[4]GM[4]CA[UTF-8]SZ[15]RU[4]PB[甲 \\] \\\\]PW[Bo]RE[W+Resign]AB[aa]PL[B]DT[2020]C[one\ntwo]\n\
                ;B[gh];W[ao];B[ih];W[am];B[hg]LB[aa:x][bb:y]C[(;B[aa\\])]\n\
                (;W[ak];B[hi];W[ai]\n(;B[oo])\n(;B[hh]C[a foul]))\n(;W[]))\n";
    let original = record(text);
    assert_eq!(original.conclusion(), won_by(Mark::O, Ending::Resignation));
    let reopened = read_game(&write_game(&original).unwrap()).unwrap();
    assert_eq!(export(&reopened, Format::Sgf), Ok((text.to_owned(), Vec::new())));
}

#[test]
fn a_text_is_read_as_the_specification_says_and_written_as_text() {
    let read =
        record(sgf("PB[A\nB\u{1b}[2J];B[hh]C[soft\\\nly\tso];C[more];W[ii](;B[aa])(;C[or];B[bb])"));
    assert_eq!(
        (read.names[0].as_deref(), read.tree.comment(1)),
        (Some("A B\u{1b}[2J"), Some("softly so\nmore"))
    );
    let again = written(&read, Format::Sgf);
    assert!(again.contains(r"PB[A B\\u{1b}[2J]") && again.contains("(;B[bb]C[or])"), "{again}");
}

#[test]
fn the_charset_is_the_one_asked_for_or_marked_or_named() {
    let with = |root: &str, comment: &[u8]| {
        [b"(;GM[4]", root.as_bytes(), b";B[hh]C[", comment, b"];W[ii])"].concat()
    };
    let comment_of = |bytes: Vec<u8>, encoding| {
        let given = Given { encoding, ..Given::default() };
        let Imported { record, .. } = import(&bytes[..], &given, UNSAID)?;
        assert_eq!(record.game().moves().len(), 2);
        Ok(record.tree.comment(1).unwrap().to_owned())
    };
    let (table, in_utf8) = (Ok("表".to_owned()), "表".as_bytes());
    assert_eq!(comment_of(with("CA[Shift_JIS]", b"\x95\x5c"), None), table);
    assert_eq!(comment_of(with("CA[UTF-8]", b"\x95\x5c"), Some(SHIFT_JIS)), table);
    assert_eq!(comment_of(with("C[use CA[gbk\\]]", in_utf8), None), table);
    assert_eq!(comment_of([b"\xef\xbb\xbf", &with("CA[gbk]", in_utf8)[..]].concat(), None), table);
    let wide = format!("\u{feff}{}", String::from_utf8(with("", in_utf8)).unwrap());
    assert_eq!(comment_of(wide.encode_utf16().flat_map(u16::to_le_bytes).collect(), None), table);

    assert_eq!(comment_of([&with("", in_utf8)[..], b"(;CA[gbk])"].concat(), None), table);

    assert_eq!(comment_of(with("", b"\x95\x5c"), None), Err(FileError::NotText(UTF_8)));
    assert_eq!(comment_of(with("CA[gbk]", b"\xff"), None), Err(FileError::NotText(GBK)));
    assert_eq!(
        comment_of(with("CA[runes]", in_utf8), None),
        Err(FileError::UnknownCharset("runes".into()))
    );
    for (root, bytes) in [
        ("CA[gbk]", in_utf8),
        ("CA[sjis]", b"\x95"),
        ("CA[latin1]", b"\x95\x5c"),
        ("CA[gbk]PB[表]RU[4]", b""),
    ] {
        assert_eq!(comment_of(with(root, bytes), None), Err(FileError::TextRunsOn.at_line(1)));
    }
}

#[test]
fn a_record_that_is_marked_as_another_game_is_read_only_where_that_is_likely_wrong() {
    let renju = Description { rule: Some(GomokuRule::Renju), ..UNSAID };
    for root in ["GM[1]SZ[15]RU[Japanese]", "GM[5]", "SZ[15]", "GM[1]SZ[19]RU[renju]"] {
        assert_eq!(read(format!("(;{root};B[hh])")).unwrap().caveats[0], Caveat::TakenAsFiveInARow);
    }
    for go in ["(;SZ[19];B[pd])", "(;GM[1];B[dd])", "(;GM[1]SZ[9]RU[Chinese];B[dd])"] {
        assert_eq!(read(go), Err(FileError::LikelyGo));
        assert_eq!(read_with(go, renju).unwrap().caveats[0], Caveat::TakenAsFiveInARow);
    }
}

#[test]
fn an_opening_rule_of_renju_means_renju() {
    let rule = |name| record(sgf(&format!("RU[{name}]"))).game().grid().rule().name();
    assert_eq!(
        ["RIF", "Yamaguchi", "Taraguchi-10", "Soosyrv-8", "Standard Renju"].map(rule),
        ["renju"; 5]
    );
    assert_eq!(["Gomoku", "", "Free-style", "Gomoku - Swap2"].map(rule), ["freestyle"; 4]);
    assert_eq!(rule("Standard gomoku, swap2"), "standard");
}

#[test]
fn a_result_gives_the_winner_and_the_ending() {
    let cases = [
        ("B+R", won_by(Mark::X, Ending::Resignation)),
        ("w+Time", won_by(Mark::O, Ending::Time)),
        ("W+F", won_by(Mark::O, Ending::Foul)),
        ("B+1", won_by(Mark::X, Ending::Recorded)),
        ("Draw", Some(Conclusion::drawn(Ending::Recorded))),
        ("?", None),
        ("Void", None),
    ];
    for (named, conclusion) in cases {
        let read = record(sgf(&format!("RE[{named}];B[hh]")));
        assert_eq!(read.conclusion(), conclusion);
        assert!(written(&read, Format::Sgf).contains(&format!("RE[{named}]")));
    }
}

#[test]
fn a_result_is_never_overruled() {
    let overline = moves_of("aa ao ba co ca eo ea go fa io da");
    let Imported { record, caveats } = read(sgf(&format!("RE[W+]{overline}"))).unwrap();
    assert_eq!(caveats, [Caveat::RuleByResult(GomokuRule::Renju)]);
    assert_eq!(read(sgf(&format!("RE[W+F]{overline}"))).unwrap().caveats, caveats);
    assert_eq!(record.conclusion(), won_by(Mark::O, Ending::Foul));

    let denied =
        FileError::WrongResult { recorded: Status::Win(Mark::O), played: Status::Win(Mark::X) };
    assert_eq!(read(sgf(&format!("RU[0]RE[W+]{overline}"))), Err(denied.clone()));
    assert_eq!(
        read(sgf(&format!("RE[W+]{}", moves_of("aa ao ba co ca eo da go ea")))),
        Err(denied)
    );
}

#[test]
fn a_bad_sgf_names_the_line_and_the_cause() {
    let malformed = FileError::Malformed { line: 0 };
    let cases = [
        (SGF.replace("GM[4]", "GM[3]"), 1, FileError::OtherGame),
        (SGF.replace("SZ[15]", "SZ[large]"), 1, FileError::BadField("SZ")),
        (SGF.replace("RU[4]", "RU[2]"), 1, FileError::UnknownRule("2".to_owned())),
        (SGF.replace("W[ig]", "AB[zz]"), 2, FileError::BadField("AB")),
        (SGF.replace("W[ig]", "PL[red]"), 2, FileError::BadField("PL")),
        (SGF.replace("W[ig]", "[ii]"), 2, malformed.clone()),
        (SGF.replace("W[ig]", "W?[ii]"), 2, malformed.clone()),
        (SGF.replace("B[hh]", "Bhh"), 2, malformed.clone()),
        (SGF.replace("aa]))", "aa])"), 2, malformed.clone()),
        (SGF.replace("aa]))", "aa"), 2, malformed.clone()),
        ("(;".repeat(100_000), 1, malformed),
    ];
    for (text, line, cause) in cases {
        assert_eq!(line_and_cause(&text), (line, cause));
    }
}
