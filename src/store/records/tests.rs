use proptest::prelude::*;

use super::{Caveat, ExportError, Format, Imported, export, import};
use crate::game::notation::{Named, write_list};
use crate::game::{Description, FiveRule, Mark, Rules, SeededRng, Status, Variant};
use crate::store::FileError;
use crate::testing::{as_any, position, random_game, rules, seeded};

const UNSAID: Description = Description { kind: None, size: None, run: None, rule: None };
const PSQ: &str =
    "Piskvorky 15x15, 11:11, 0\n8,8,0\n9,9,120\n10,7\nONE.zip\n2TWO.zip\n-1\n1,Renju\n";
const SGF: &str = "(;FF[4]GM[4]SZ[15]RU[4]C[a \\] ;B[aa\\\\]\n;B[hh](;W[ii]C[:)];B[jg])(;W[aa]))";
const SITE: &str =
    "[Event \"?\"]\n[Result \"1-0\"] [Black \"a1 [x]\"]\n\n1. h8 i9 2. j7 white 3. -- 1-0\n";
/// X's last move makes two threes.
const FOUL: &str = "g8 a1 i8 a3 h7 a5 h9 a7 h8";

fn read(text: &str) -> Result<Imported, FileError> {
    import(text.as_bytes(), UNSAID, UNSAID)
}

fn psq_of(moves: &str, league: &str) -> String {
    let cells = moves.split(' ').map(crate::testing::cell);
    let lines: String =
        cells.map(|cell| format!("{},{},0\n", cell.column() + 1, cell.row() + 1)).collect();
    format!("Piskvorky 15x15, 11:11, 0\n{lines}{league}")
}

fn line_and_cause(text: &str) -> (usize, FileError) {
    match read(text).err() {
        Some(FileError::AtLine(line, cause)) => (line, *cause),
        Some(FileError::Malformed { line }) => (line, FileError::Malformed { line: 0 }),
        other => panic!("{other:?} from {text}"),
    }
}

#[test]
fn each_format_is_told_from_its_content() {
    let assumed = [Caveat::AssumedBoard, Caveat::AssumedRule];
    let cases = [
        (PSQ, FiveRule::Renju, &[][..]),
        (SGF, FiveRule::Renju, &[]),
        ("( (;gm[4] sz[15] ru[4] ; b[hh] ; w[ii] ; b[jg]))", FiveRule::Renju, &[]),
        (&PSQ.replace("ONE.zip", "One, Inc."), FiveRule::Renju, &[]),
        (&PSQ.replace("1,Renju", "0,0\n1,Renju"), FiveRule::Renju, &[]),
        (
            "(;GaMe[4]SiZe[15]RU[Standard]AB[hh][jg]AW[ii])(;B[aa])",
            FiveRule::Standard,
            &[Caveat::FirstOfSeveral],
        ),
        (
            SITE,
            FiveRule::Freestyle,
            &[Caveat::EndedEarly(None), Caveat::AssumedBoard, Caveat::AssumedRule],
        ),
        ("h8i9j7", FiveRule::Freestyle, &assumed),
    ];
    for (text, rule, caveats) in cases {
        let imported = read(text).unwrap();
        assert_eq!(
            imported.game,
            position(Variant::Classic(Rules::GOMOKU.under(rule).unwrap()), "h8 i9 j7"),
            "{text}"
        );
        assert_eq!(imported.caveats, caveats, "{text}");
    }
    assert_eq!(
        read("b2 a1").map(|list| (list.game.variant(), list.caveats)),
        Ok((Variant::DEFAULT, vec![]))
    );
}

#[test]
fn a_result_ends_a_game_that_could_go_on() {
    let sgf = |result: &str| SGF.replace("RU[4]", &format!("RU[4]RE[{result}]"));
    for text in ["h8 i9 0-1", "[Result \"1/2-1/2\"] h8", &sgf("W+R"), &sgf("0")] {
        assert!(read(text).unwrap().is_finished(), "{text}");
    }
    for text in ["h8 i9 *", "[Result \"0-0\"] h8", &sgf("?"), &sgf("Void"), SGF] {
        assert!(!read(text).unwrap().is_finished(), "{text}");
    }
    assert_eq!(read("a1 a2 b1 b2 c1 1-0").unwrap().caveats, []);
}

#[test]
fn the_result_that_an_sgf_names_is_kept_through_an_export() {
    let cases =
        [("B+R", Status::Win(Mark::X)), ("w+Time", Status::Win(Mark::O)), ("Draw", Status::Draw)];
    for (named, result) in cases {
        let imported = read(&SGF.replace("RU[4]", &format!("RE[{named}]"))).unwrap();
        let written = export(&imported.game, imported.status(), Format::Sgf).unwrap();
        assert_eq!(read(&written).unwrap().status(), result, "{named}");
    }
}

#[test]
fn a_rule_that_does_not_suit_the_board_is_named_as_the_cause() {
    let four = Description { run: Some(4), ..UNSAID };
    let error = import(SGF.as_bytes(), four, UNSAID).err();
    assert_eq!(error, Some(FileError::NeedsFive(FiveRule::Renju)));
    assert_eq!(read(&SGF.replace("SZ[15]", "SZ[25]")).err(), Some(FileError::BadBoard));
}

#[test]
fn a_record_that_names_no_rule_takes_the_usual_one() {
    let usual = Description { rule: Some(FiveRule::Caro), ..UNSAID };
    let rule = |text: &str| import(text.as_bytes(), UNSAID, usual).unwrap().game.grid().rule();
    assert_eq!([&SGF.replace("RU[4]", ""), SGF].map(rule), [FiveRule::Caro, FiveRule::Renju]);
}

#[test]
fn a_league_names_the_rule() {
    for (footer, rule) in [
        ("0,Caro", "caro-exact"),
        ("-1\n2,Standard1", "standard"),
        ("a.zip\n-1\n1,Freestyle15", "freestyle"),
    ] {
        let imported = read(&psq_of("h8", footer)).unwrap();
        assert_eq!((imported.game.grid().rule().name(), imported.caveats), (rule, vec![]));
    }
}

#[test]
fn what_is_given_overrides_the_record() {
    let given = Description { size: Some((20, 19)), rule: Some(FiveRule::Caro), ..UNSAID };
    for text in [PSQ, &SGF.replace("SZ[15]RU[4]", "SZ[large]RU[house rules]")] {
        let grid = import(text.as_bytes(), given, UNSAID).unwrap().game.grid();
        assert_eq!(Some(grid), rules(20, 19, 5).under(FiveRule::Caro));
    }
}

#[test]
fn a_last_move_that_is_a_foul_or_on_a_taken_cell_loses() {
    for (text, moves, winner) in
        [(psq_of(FOUL, "1,Renju"), 8, Mark::O), (psq_of("h8 h8", ""), 1, Mark::X)]
    {
        let imported = read(&text).unwrap();
        assert_eq!((imported.game.moves().len(), imported.status()), (moves, Status::Win(winner)));
    }
    assert_eq!(line_and_cause(&psq_of(&format!("{FOUL} o15"), "1,Renju")).0, 10);
    assert_eq!(line_and_cause(&psq_of("h8 h8 h8", "")).0, 3);
    assert!(read("h8 h8").is_err(), "in a list that is a slip of the pen");
}

#[test]
fn play_past_a_run_of_six_suggests_the_standard_rule() {
    let moves = "a1 o1 b1 o3 c1 o5 e1 o7 f1 o9 d1 o11";
    assert!(matches!(read(&psq_of(moves, "")), Err(FileError::TryRule(FiveRule::Standard, _))));
    assert!(matches!(read(&psq_of(moves, "1,Freestyle")), Err(FileError::AtLine(13, _))));
}

#[test]
fn a_bad_sgf_names_the_line_and_the_cause() {
    let malformed = FileError::Malformed { line: 0 };
    let cases = [
        (SGF.replace("GM[4]", "GM[1]"), 1, FileError::OtherGame),
        (SGF.replace("SZ[15]", "SZ[large]"), 1, FileError::BadField("SZ")),
        (SGF.replace("RU[4]", "RU[2]"), 1, FileError::UnknownRule("2".to_owned())),
        (SGF.replace("W[ii]", "B[ii]"), 2, FileError::OutOfTurn(Mark::X)),
        (SGF.replace("W[ii]", "W[]"), 2, FileError::OutOfTurn(Mark::O)),
        (SGF.replace("W[ii]", "AB[ii]"), 2, FileError::BadField("AB")),
        (SGF.replace("W[ii]", "AW[ii]"), 2, FileError::BadField("AW")),
        (SGF.replace("W[ii]", "[ii]"), 2, malformed.clone()),
        (SGF.replace("W[ii]", "W?[ii]"), 2, malformed.clone()),
        (SGF.replace("aa]))", "aa])"), 2, malformed.clone()),
        (SGF.replace("aa]))", "aa"), 2, malformed),
        ("(;".repeat(100_000), 1, FileError::TooDeep),
    ];
    for (text, line, cause) in cases {
        assert_eq!(line_and_cause(&text), (line, cause));
    }
}

#[test]
fn a_damaged_psq_move_is_named_and_does_not_cut_the_game_short() {
    for damaged in ["10,x", "10,7,0,0", "10;7"] {
        let cause = FileError::NotAMove(damaged.to_owned());
        assert_eq!(line_and_cause(&PSQ.replace("10,7", damaged)), (4, cause));
    }
}

#[test]
fn a_list_is_on_15x15_only_if_its_game_needs_a_larger_board() {
    let cases = [
        (Description { run: Some(3), ..UNSAID }, "b2", false),
        (Description { run: Some(4), ..UNSAID }, "b2", true),
        (Description { rule: Some(FiveRule::Renju), ..UNSAID }, "b2", true),
        (Description::of(Variant::Ultimate), "e5", false),
    ];
    for (given, list, is_assumed) in cases {
        let caveats = import(list.as_bytes(), given, UNSAID).unwrap().caveats;
        assert_eq!(caveats.contains(&Caveat::AssumedBoard), is_assumed, "{given:?}");
    }
}

#[test]
fn sgf_gives_a_square_board_one_number_as_the_format_requires() {
    let written = export(&Variant::Classic(Rules::GOMOKU).start(), Status::Continue, Format::Sgf);
    assert!(written.unwrap().contains("SZ[15]"));
}

#[test]
fn a_format_that_cannot_hold_a_game_says_why() {
    let written =
        |variant: Variant, format| export(&variant.start(), Status::Continue, format).err();
    let caro = Variant::Classic(Rules::GOMOKU.under(FiveRule::Caro).unwrap());
    assert_eq!(written(caro, Format::Psq), Some(ExportError::NoNameForRule));
    assert_eq!(written(Variant::DEFAULT, Format::Sgf), Some(ExportError::NotFiveInARow));
    assert_eq!(written(Variant::Ultimate, Format::Psq), Some(ExportError::NotFiveInARow));
}

#[test]
fn no_damage_to_a_record_makes_a_panic_or_an_illegal_game() {
    let (rng, mut opened) = (&mut SeededRng::new(1), 0);
    let pieces: Vec<&str> =
        "(|)|[|]|\\|;|,|\n|\r|-|\"|{|0|9|99999999999999999999|z|é|棋|\u{1b}|½|AB[|W[tt]|SZ[3]| "
            .split('|')
            .collect();
    for original in [PSQ, SGF, SITE].into_iter().cycle().take(9_000) {
        let mut text: Vec<String> = original.chars().map(String::from).collect();
        for _ in 0..=rng.below(4) {
            let at = rng.below(text.len());
            text[at] = ["", &text[at]][rng.below(2)].to_owned()
                + ["", rng.pick(&pieces).unwrap()][rng.below(2)];
        }
        if let Ok(Imported { game, .. }) = read(&text.concat()) {
            assert_eq!(position(game.variant(), &write_list(game.moves())), game);
            opened += 1;
        }
    }
    assert!((1_000..8_000).contains(&opened), "{opened} opened, so the damage proves little");
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn what_is_written_reads_back(width in 5..=20usize, height in 3..=20usize, rule in 0..5usize, seed: u64, moves in 0..200usize) {
        let game = as_any(&random_game(rules(width, height, 5).under(FiveRule::ALL[rule]).unwrap(), seed, moves));
        for &format in Format::ALL {
            let usual = Description::of(game.variant());
            match export(&game, game.status(), format) {
                Ok(text) if format == Format::Moves => prop_assert_eq!(&import(text.as_bytes(), UNSAID, usual).unwrap().game, &game),
                Ok(text) => prop_assert_eq!(&read(&text).unwrap().game, &game),
                Err(_) => prop_assert_eq!((format, game.grid().rule()), (Format::Psq, FiveRule::Caro)),
            }
        }
    }
}
