//! What holds for every format.

mod lists;
mod piskvork;
mod smart_game;

use proptest::prelude::*;

use super::{Caveat, ExportError, Format, Given, Imported, Omission, export, import};
use crate::game::notation::Named;
use crate::game::{
    Annotation, Conclusion, Description, Ending, GomokuRule, Mark, Move, MoveTree, Rules,
    SeededRng, StartDescription, Status, Variant,
};
use crate::play::{Players, Record};
use crate::store::FileError;
use crate::store::json::{read_game, write_game};
use crate::testing::{position, rules, seeded, set_up};

const UNSAID: Description = Description { kind: None, size: None, run: None, rule: None };
const PSQ: &str =
    "Piskvorky 15x15, 11:11, 0\n8,8,0\n9,7,120\n10,9\nONE.zip\n2TWO.zip\n-1\n1,Renju\n";
const SGF: &str = "(;FF[4]GM[4]SZ[15]RU[4]C[a \\] ;B[aa\\\\]\n;B[hh](;W[ig]C[:)];B[ji])(;W[aa]))";
const SITE: &str =
    "[Event \"?\"]\n[Result \"1-0\"] [Black \"a1 [x]\"]\n\n1. h8 i9 2. j7 white 3. -- 1-0\n";
/// X's last move makes two threes.
const FOUL: &str = "g8 a1 i8 a3 h7 a5 h9 a7 h8";

fn read(text: impl AsRef<[u8]>) -> Result<Imported, FileError> {
    read_with(text, UNSAID)
}

fn read_with(text: impl AsRef<[u8]>, game: Description) -> Result<Imported, FileError> {
    import(text.as_ref(), &Given { game, ..Given::default() }, UNSAID)
}

#[track_caller]
fn record(text: impl AsRef<[u8]>) -> Record {
    read(text).unwrap().record
}

fn written(record: &Record, format: Format) -> String {
    export(record, format).unwrap().0
}

#[track_caller]
fn as_list(text: impl AsRef<[u8]>) -> String {
    written(&record(text), Format::Moves).trim_end().to_owned()
}

fn won_by(winner: Mark, ending: Ending) -> Option<Conclusion> {
    Some(Conclusion::won_by(winner, ending))
}

#[track_caller]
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
        (PSQ, GomokuRule::Renju, &[][..]),
        (SGF, GomokuRule::Renju, &[]),
        ("( (;gm[4] sz[15] ru[4] ; b[hh] ; w[ig] ; b[ji]))", GomokuRule::Renju, &[]),
        (&format!("From: me (;-) (a friend)\n\n{SGF}\n(Sent by mail)"), GomokuRule::Renju, &[]),
        (&PSQ.replace("ONE.zip", "One, Inc."), GomokuRule::Renju, &[]),
        (&PSQ.replace("1,Renju", "0,0\n1,Renju"), GomokuRule::Renju, &[]),
        (
            "(;GaMe[4]SiZe[15]RU[Standard];B[hh];W[ig];B[ji])(;B[aa])",
            GomokuRule::Standard,
            &[Caveat::FirstOfSeveral],
        ),
        (SITE, GomokuRule::Freestyle, &assumed),
        ("h8i9j7", GomokuRule::Freestyle, &assumed),
    ];
    for (text, rule, caveats) in cases {
        let imported = read(text).unwrap();
        let variant = Variant::Classic(Rules::GOMOKU.under(rule).unwrap());
        assert_eq!(imported.record.game(), &position(variant, "h8 i9 j7"), "{text}");
        assert_eq!(imported.caveats, caveats, "{text}");
    }
    assert_eq!(read("b2 a1"), Ok(set_up(Variant::DEFAULT, "b2 a1").into()));
    assert_eq!(read(b"\xffRenLib\xff\x03\x00\xff\xff"), Err(FileError::RenLib));
}

#[test]
fn a_rule_that_does_not_suit_the_board_is_named_as_the_cause() {
    let four = Description { run: Some(4), ..UNSAID };
    assert_eq!(read_with(SGF, four), Err(FileError::NeedsFive(GomokuRule::Renju)));
    assert_eq!(read(SGF.replace("SZ[15]", "SZ[25]")), Err(FileError::BadBoard));
}

#[test]
fn a_record_that_names_no_rule_takes_the_usual_one() {
    let usual = Description { rule: Some(GomokuRule::Caro), ..UNSAID };
    let rule = |text: &str| {
        import(text.as_bytes(), &Given::default(), usual).unwrap().record.game().grid().rule()
    };
    assert_eq!([&SGF.replace("RU[4]", ""), SGF].map(rule), [GomokuRule::Caro, GomokuRule::Renju]);
    assert_eq!(rule("[Board \"4x4\"] b2"), GomokuRule::Freestyle);
}

#[test]
fn what_is_given_overrides_the_record() {
    let given = Description { size: Some((20, 19)), rule: Some(GomokuRule::Caro), ..UNSAID };
    let sgf = SGF.replace("SZ[15]RU[4]", "SZ[large]RU[house rules]");
    for text in [PSQ, &sgf, "[Board \"huge\"] [Rule \"renju\"] h8"] {
        let grid = read_with(text, given).unwrap().record.game().grid();
        assert_eq!(Some(grid), rules(20, 19, 5).under(GomokuRule::Caro));
    }
}

#[test]
fn a_format_that_cannot_hold_a_game_says_why() {
    let error = |variant, moves, format| export(&set_up(variant, moves), format).err();
    let caro = Variant::Classic(Rules::GOMOKU.under(GomokuRule::Caro).unwrap());
    assert_eq!(error(caro, "", Format::Psq), Some(ExportError::NoNameForRule));
    assert_eq!(error(Variant::DEFAULT, "", Format::Sgf), Some(ExportError::NotFiveInARow));
    assert_eq!(error(Variant::Ultimate, "", Format::Psq), Some(ExportError::NotFiveInARow));
    for text in ["h8 pass", "[X \"h8 h9\"] a1", "[ToMove \"o\"] h8"] {
        assert_eq!(export(&record(text), Format::Psq), Err(ExportError::OutOfTurn), "{text}");
    }
}

#[test]
fn a_format_says_what_it_left_out() {
    use Omission::*;
    let rich =
        record("(;GM[4]SZ[15]PB[Ann]DT[2020]RE[B+T]AB[aa]AW[ab];B[hh]C[!](;W[ii];B[cc])(;W[jj]))");
    let left_out = |record: &Record, format| export(record, format).unwrap().1;
    assert_eq!(left_out(&rich, Format::Sgf), []);
    assert_eq!(left_out(&rich, Format::Moves), [Variations, Comments, Details, Names, Ending]);
    assert_eq!(left_out(&rich, Format::Psq), [Variations, Comments, Details, Names, SetUp]);
    assert_eq!(left_out(&record("h8 resign"), Format::Moves), []);
    assert_eq!(left_out(&record("h8 resign"), Format::Psq), [Result]);

    let mut undone = record("h8 i9");
    undone.tree.undo();
    for format in [Format::Moves, Format::Psq] {
        assert_eq!(left_out(&undone, format), [UndoneMoves]);
        assert_eq!(as_list(written(&undone, format)), "h8");
    }
}

#[test]
fn the_largest_record_still_opens_once_it_is_saved() {
    for variation in ["(;W[aa]A[])", "(;W[aa]C[\u{1}])"] {
        let text =
            format!("(;GM[4];B[hh]{})", variation.repeat(((1 << 20) - 20) / variation.len()));
        let original = record(text);
        let saved = write_game(&original).unwrap();
        assert!(saved.len() > 8 << 20 && record(saved) == original);
    }
    assert_eq!(read(" ".repeat((1 << 20) + 1)), Err(FileError::TooLarge { mebibytes: 1 }));
}

#[test]
fn no_damage_to_a_record_makes_a_panic_or_one_that_cannot_be_saved() {
    let (rng, mut opened) = (&mut SeededRng::new(1), 0);
    let pieces = "(|)|[|]|\\|;|,|\n|\r|-|\"|{|0|9|99999999999999999999|z|é|棋|\u{1b}|½|AB[|W[tt]|SZ[3]| \
                  |AE[hh]|AW[aa:cc]|PL[W]|(;B[hh])|(;C[x])|RE[W+]| pass | resign";
    let pieces: Vec<&str> = pieces.split('|').collect();
    let saved = write_game(&record(SGF)).unwrap();
    for original in [PSQ, SGF, SGF, SITE, &saved].into_iter().cycle().take(15_000) {
        let mut text: Vec<String> = original.chars().map(String::from).collect();
        for _ in 0..=rng.below(4) {
            let at = rng.below(text.len());
            text[at] = ["", &text[at]][rng.below(2)].to_owned()
                + ["", rng.pick(&pieces).unwrap()][rng.below(2)];
        }
        let Ok(Imported { record: damaged, .. }) = read(text.concat()) else { continue };
        assert_eq!(read_game(&write_game(&damaged).unwrap()).as_ref(), Ok(&damaged));
        for &format in Format::ALL {
            if let Ok((again, _)) = export(&damaged, format) {
                let (again, moves) = (record(again), damaged.game().moves());
                assert!(again.game().moves().ends_with(moves), "{}", text.concat());
            }
        }
        opened += 1;
    }
    assert!((2_000..12_000).contains(&opened), "{opened} opened, so the damage proves little");
}

/// Set-up stones, passes, variations, comments, names and an ending, all by chance.
fn random_record(variant: Variant, seed: u64, comments: &[String]) -> Record {
    let (rng, cells) = (&mut SeededRng::new(seed), Vec::from_iter(variant.grid().cells()));
    let mut some_cells = || Some((0..rng.below(4)).filter_map(|_| rng.pick(&cells)).collect());
    let start =
        StartDescription { cells: [some_cells(), some_cells()], to_move: rng.pick(&Mark::BOTH) };
    let mut tree = MoveTree::from(variant.set_up(&start).unwrap_or_else(|_| variant.start()));
    for _ in 0..rng.below(120) {
        match (rng.below(12), rng.pick(&tree.game().legal_moves())) {
            (0, _) => tree.rewind(rng.below(tree.game().moves().len() + 1)),
            (1, _) => drop(tree.play(Move::Pass)),
            (_, legal) => drop(legal.map(|legal| tree.play(legal))),
        }
    }
    tree.go_along_main_line(rng.below(40));
    for comment in comments {
        let annotation = Annotation { comment: comment.clone(), ..Annotation::default() };
        *tree.annotation_at(rng.below(tree.nodes().len() + 1)).unwrap() =
            Some(Box::new(annotation));
    }
    let ending = rng.pick(&[Ending::Resignation, Ending::Time, Ending::Recorded]).unwrap();
    let off_the_board = won_by(rng.pick(&Mark::BOTH).unwrap(), ending);
    Record {
        off_the_board: off_the_board.filter(|_| rng.below(2) == 0 && !tree.game().is_over()),
        names: [comments.first().map(|text| format!("<{}>", text.replace('\n', ""))), None],
        ..Record::new(tree, Players::PEOPLE, 0)
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn sgf_and_our_own_files_give_back_the_whole_record(
        width in 5..=20usize, height in 3..=20usize, rule in 0..5usize, seed: u64,
        comments in prop::collection::vec("([\\]\\[\\\\();: \n棋a]|;B\\[hh){1,8}", 0..4),
    ) {
        let variant = Variant::Classic(rules(width, height, 5).under(GomokuRule::ALL[rule]).unwrap());
        let original = random_record(variant, seed, &comments);
        prop_assert_eq!(&read_game(&write_game(&original).unwrap()).unwrap(), &original);

        let mut from_sgf = record(written(&original, Format::Sgf));
        // Reading keeps the result's own words too.
        from_sgf.tree.annotation.as_mut().map(|said| said.properties.remove("RE"));
        from_sgf.tree.annotation.take_if(|said| **said == Annotation::default());
        prop_assert_eq!(&from_sgf, &original);
    }

    #[test]
    fn a_list_of_any_game_reads_back_with_no_flags(
        board in crate::testing::any_rules(16), kind in 0..8usize, rule in 0..5usize, seed: u64,
    ) {
        let kind = crate::game::GameKind::ALL.get(kind).copied().unwrap_or_default();
        let original = random_record(kind.on(board.under(GomokuRule::ALL[rule]).unwrap_or(board)), seed, &[]);
        let list = written(&original, Format::Moves);
        let read_back = record(&list);
        prop_assert_eq!((read_back.game(), read_back.status()), (original.game(), original.status()));
        prop_assert_eq!(list.lines().count(), 1);
    }

    #[test]
    fn a_psq_reads_back(width in 5..=20usize, height in 3..=20usize, rule in 0..5usize, seed: u64, moves in 0..200usize) {
        let rules = rules(width, height, 5).under(GomokuRule::ALL[rule]).unwrap();
        let game = crate::testing::as_any(&crate::testing::random_game(rules, seed, moves));
        match export(&Record::new(game.clone(), Players::PEOPLE, 0), Format::Psq) {
            Ok((text, _)) => prop_assert_eq!(record(text).game().clone(), game),
            Err(_) => prop_assert_eq!(rules.rule(), GomokuRule::Caro),
        }
    }
}

#[test]
fn a_saved_game_that_is_named_keeps_its_players_and_its_opening() {
    let saved = Record { opening: 2, ..crate::testing::record("b2 a1 c3") };
    let read = record(write_game(&saved).unwrap());
    assert!(!saved.players.are_people());
    assert_eq!((read.players, read.opening), (saved.players, 2));
}

#[test]
fn our_own_psq_with_25_cells_free_is_no_draw() {
    let game = position(Variant::Classic(rules(6, 6, 5)), "a1 b1 c1 d1 e1 f1 a2 b2 c2 d2 e2");
    let psq = written(&Record::new(game, Players::PEOPLE, 0), Format::Psq);
    assert_eq!(record(psq).status(), Status::Continue);
}

#[test]
fn verdicts_on_moves_and_a_result_in_words_are_understood() {
    assert_eq!(record("1. b2! a1? 2. c3!?"), record("b2 a1 c3"));
    assert_eq!(record("(;GM[4]RE[Black wins];B[hh])").status(), Status::Win(Mark::X));
}

#[test]
fn a_text_that_has_swallowed_a_move_is_refused() {
    let error = read("(;GM[4];B[hh]C[c:\\];W[ii];B[jj])").unwrap_err();
    assert_eq!(error.cause(), &FileError::TextRunsOn);
}
