//! The analysis board's tree, and how it is kept.

use super::scenes::{LOST, RESIGNED, analysing, renju, two_people};
use super::test_app::TestApp;
use crate::controller::Request;
use crate::game::notation::write_list;
use crate::game::{Ending, Mark, Rules, SeededRng, Status, Variant};
use crate::play::{Choice, Opponent, Record, Setup};
use crate::store::{Format, Given, export, import};

/// A win by fours in three for X.
pub(super) const FOURS: &str = "[X \"e8 f8 g8 h5 h6\"] [O \"d8 a1 a3 a5 a7\"]";

fn on_board(app: &TestApp) -> String {
    write_list(app.controller().analysis_board().unwrap().game().moves())
}

fn saved(app: &TestApp) -> Vec<Record> {
    let listing = app.store().list();
    assert_eq!(listing.warnings, []);
    listing.games.into_iter().map(|stored| stored.record).collect()
}

fn lines(record: &Record) -> Vec<String> {
    record
        .tree
        .lines()
        .map(|line| write_list(&Vec::from_iter(line.iter().map(|node| node.played))))
        .collect()
}

fn typed(app: &mut TestApp, moves: &str) {
    for played in moves.split(' ') {
        app.press(&format!(":{played} Enter"));
    }
}

#[test]
fn a_line_stays_when_another_is_tried_and_the_study_is_in_history() {
    let mut app = analysing(renju(), "h8");
    assert_eq!(saved(app.press("u r e")), []);
    typed(&mut app, "i9 j8 j10");
    typed(app.press("u u u"), "f9");
    app.shows("1.h8 i9").shows("◇ 2.(f9)").shows("3.j8 j10");
    assert_eq!(on_board(app.press("] >")), "h8 i9 j8 j10");
    assert_eq!(on_board(app.click_on("2.f9")), "h8 f9");
    app.press("m w").paste("白の最強手\r\n").press("ok Enter").shows("> 白の最強手");
    app.press("i").hides("Moves").shows("> ok").press("Esc Esc");

    let mut app = app.restarted(Request::OpenMenu);
    app.hides("Continue")
        .choose("History")
        .shows("Study")
        .press("Enter")
        .shows("> ok")
        .press("x x");
    assert_eq!(lines(&saved(&app)[0]), ["h8 i9 j8 j10"]);
    assert_eq!(on_board(app.shows("Deleted the move.").press("z")), "h8 f9");
    assert!(matches!(&saved(&app)[..], [study] if lines(study) == ["h8 f9", "i9 j8 j10"]));
    assert_eq!(app.controller().scores().rows().len(), 0);
    app.press("Esc Right Right Enter Right Enter");
    assert_eq!(saved(&app), []);
}

#[test]
fn a_finished_game_gains_variations_and_keeps_its_moves_its_result_and_its_place() {
    let mut app = TestApp::starting(two_people(Rules::CLASSIC));
    app.press("1 4 2 5 3 Enter 5 1 Esc").choose("Resign").press("Down Enter");
    let before = app.store().list();
    app.press("a x")
        .shows("belongs to the game")
        .press("9 3 u u u 2 m")
        .shows("stay the main line");
    app.press("Esc v a").shows("◇ 2.b1").press("< 4 q");
    let mut app = app.restarted(Request::OpenMenu);
    app.choose("History").press("Down a u 9 Esc a").shows("◇ 5.c3");

    let after = app.store().list();
    assert_eq!(after.scores(), before.scores());
    assert_eq!(after.games.len(), 2);
    for (old, new) in before.games.iter().zip(&after.games) {
        assert!(old.record.is_same_result_as(&new.record) && old.file() == new.file());
    }
    assert_eq!(lines(&after.games[0].record), ["b2 a1 c3 c1", "b1", "a2"]);
}

#[test]
fn analysis_of_a_game_in_play_is_never_redone_as_the_game() {
    let mut app = TestApp::starting(two_people(Rules::CLASSIC));
    app.press("5 1 u a r 2 3 Esc r").hides("redo").press("r").shows("Nothing to redo");
    assert_eq!(app.press("2 r").moves(), "b2 a1 b1");
    let mut app = app.restarted(Request::Continue);
    assert_eq!(app.press("r").moves(), "b2 a1 b1");
    assert_eq!(on_board(app.press("a >")), "b2 a1 b1 c1");
    assert_eq!(saved(&app).len(), 1);
}

#[test]
fn two_programs_that_analyse_one_game_both_keep_their_work_and_it_counts_once() {
    let mut first = TestApp::after_playing(Setup::default(), LOST);
    let mut second = first.restarted(Request::OpenMenu);
    second.choose("History").press("a <");
    first.press("a < 5");
    second.press("3 5");
    let mut kept: Vec<_> =
        saved(&first).iter().map(|it| (it.is_a_study(), lines(it).remove(1))).collect();
    kept.sort();
    assert_eq!(kept, [(false, "b2".into()), (true, "c1 b2".into())]);
}

#[test]
fn a_record_from_elsewhere_keeps_its_branches_and_its_result_and_goes_out_the_same() {
    let mut app = analysing(renju(), "");
    app.paste(RESIGNED).shows("> Too slow.").shows("◇ 3.g9").press("e ] m :a1 Enter w ]x\\ Enter");
    let [study] = &saved(&app)[..] else { panic!() };
    assert_eq!(study.conclusion().map(|it| it.ending), Some(Ending::Resignation));
    let sgf = export(study, Format::Sgf).unwrap().0;
    let back = import(sgf.as_bytes(), &Given::default(), Default::default()).unwrap().record;
    assert_eq!((lines(&back), &back.names), (lines(study), &study.names));
    assert_eq!(export(&back, Format::Sgf).unwrap().0, sgf);
    assert_eq!(lines(study), ["h8 h9 i7 g9", "g9 a1"]);
}

#[test]
fn a_position_is_set_up_in_one_study_and_can_be_played_out() {
    let mut app = analysing(Setup::default(), "");
    app.press("s 1 2 3").shows("Setting up. O to move").press("5 5 5 / 9 9").shows("X to move");
    let start = saved(&app)[0].game().start().clone();
    assert_eq!(Mark::BOTH.map(|mark| write_list(&start.cells_of(mark))), ["a1 b1", "c1 c3"]);
    app.press("Esc 6 s 4").shows("This is a new study.");
    assert_eq!(saved(&app).iter().map(|it| it.tree.nodes().len()).collect::<Vec<_>>(), [0, 1]);
    app.press("g").choose("Computer (best)").shows("Practice");

    analysing(Setup::default().with(Variant::Ultimate), "").press("s").shows("Only the classic");
}

#[test]
fn a_win_by_fours_is_numbered_on_the_board_and_stays_proven() {
    let mut app = analysing(renju(), "");
    app.press("f").shows("Black has no win by fours.").paste(&format!("[Rule \"renju\"] {FOURS}"));
    app.press("e f")
        .shows("Black wins by fours in 3")
        .shows("play these moves")
        .press("Enter")
        .shows("Black wins");
    assert_eq!(saved(&app)[0].tree.annotation.as_ref().unwrap().proven, Some(Status::Win(Mark::X)));
}

#[test]
fn what_is_proven_stays_beside_its_move_even_with_the_engine_paused() {
    let mut app = analysing(Setup::default(), "");
    app.press("5 2 u 1").shows("1.b2= b1-").shows("2.(a1)=").press("Esc");
    let mut app = app.restarted(Request::OpenMenu);
    app.host().is_slow = true;
    app.choose("History").press("Enter e").shows("X can win  Paused").host().held.clear();
    assert!(app.press("u").host().held.is_empty());
    assert_eq!(app.press("e").host().held.len(), 1);
}

#[test]
fn it_shows_its_depth_and_plays_out_its_line() {
    let mut app = analysing(renju(), "h8 i9");
    let best =
        app.shows("Depth ").controller().analysis_board().unwrap().analysis().candidates[0].clone();
    assert!((3..20).contains(&app.controller().analysis_board().unwrap().analysis().depth));
    assert_eq!(
        on_board(app.press("o")),
        format!("h8 i9 {} {}", best.played, write_list(&best.replies)).trim()
    );
}

#[test]
fn a_study_stops_growing_while_it_can_still_be_read_again() {
    let mut app = analysing(renju(), "");
    app.host().is_slow = true;
    app.paste(&format!("(;GM[4]RU[4]C[{}];B[hh])", "a".repeat((1 << 20) - 2_030)));
    typed(&mut app, "a1 a2 a3 a4 a5");
    let study = saved(app.shows("There is no room")).remove(0);
    assert!((2..6).contains(&study.tree.nodes().len()));
    let sgf = export(&study, Format::Sgf).unwrap().0;
    assert_eq!(
        import(sgf.as_bytes(), &Given::default(), Default::default()).unwrap().record.tree,
        study.tree
    );
    typed(app.press("x"), "b1");
    app.hides("no room");
}

#[test]
fn every_way_to_a_game_or_a_study_leads_to_its_one_file() {
    let mut app = TestApp::starting(two_people(Rules::CLASSIC));
    app.press("1 4 2 5 3 u a 9 Esc r a u 8 Esc v a < 5 s 1 Esc Esc a").shows("◇ 1.b2");
    let [study, game] = &saved(&app)[..] else { panic!("{:?}", saved(&app)) };
    assert!(study.is_a_study() && !game.assisted);
    assert_eq!(lines(game), ["a1 a2 b1 b2 c1", "c3", "b3", "b2"]);

    app.save_elsewhere(crate::testing::record(LOST));
    let mut app = app.restarted(Request::OpenMenu);
    app.choose("History").press("Down Enter 9 8 Esc").shows("► Study").press("v a 7 Esc a 6");
    assert_eq!(saved(&app).len(), 3);
    assert_eq!(saved(&app)[0].tree.nodes().len(), 4);
}

#[test]
fn setting_up_the_next_problem_leaves_the_last_as_it_was() {
    let mut app = analysing(Setup::default(), "");
    app.press("s x 1 x 2 Esc Esc").choose("History").press("Enter s x");
    assert_eq!(saved(&app).len(), 2);
    app.press("3");
    let marks = |study: &Record| write_list(&study.game().start().cells_of(Mark::X));
    assert_eq!(Vec::from_iter(saved(&app).iter().map(marks)), ["c1", "b1", "a1"]);
}

#[test]
fn a_branch_that_repeats_the_games_move_cannot_come_back_ahead_of_the_game() {
    let mut app = TestApp::at_menu();
    app.paste("(;GM[4]SZ[15]RU[0]RE[B+R](;B[hh];W[ii];B[jj];W[kk])(;B[hh];W[gg]))");
    app.press("a e").click_on("2.g9").press("x z");
    assert_eq!(lines(&saved(&app)[0]), ["h8 i7 j6 k5", "g9"]);
}

#[test]
fn no_run_of_keys_changes_a_games_moves_or_result_or_spoils_its_file() {
    let keys = ["u", "u", "r", "<", ">", "[", "]", "m", "x", "z", "o", "Esc a", "w a Enter"];
    let cells = ["h8", "g8", "i8", "h7", "h9", "a1", "a3", "a5", "a7", "pass"];
    let foul = "(;GM[4]RU[4];B[gh];W[ao];B[ih];W[am];B[hi];W[ak];B[hg];W[ai](;B[hh])(;B[aa]))";
    for (seed, record) in (0..).zip([RESIGNED, foul, "[Rule \"renju\"] h8 g8 i8"]) {
        let (mut app, rng) = (TestApp::at_menu().timed(), &mut SeededRng::new(seed));
        app.request(Request::Choose(Choice::Opponent(Opponent::Human)));
        let before = saved(app.paste(record).press("a e")).remove(0);
        app.host().is_slow = true;
        for _ in 0..300 {
            match rng.below(3) {
                0 => typed(&mut app, rng.pick(&cells).unwrap()),
                _ => drop(app.press(rng.pick(&keys).unwrap())),
            }
            let [after] = &saved(&app)[..] else { panic!("seed {seed}") };
            let essence = |it: &Record| {
                (it.game().clone(), it.conclusion(), it.illegal_move(), it.fixed_moves())
            };
            assert_eq!(essence(after), essence(&before), "seed {seed}");
        }
        assert!(saved(&app)[0].tree.lines().count() > 3);
    }
}

#[test]
fn a_comment_that_is_being_typed_is_saved_when_the_program_ends() {
    let mut app = analysing(renju(), "h8");
    app.press("w half").paste(&"!".repeat(20_000)).event_loop.finish().unwrap();
    assert_eq!(saved(&app)[0].tree.comment(1), Some(&*format!("half{}", "!".repeat(20_000))));
}

#[test]
fn a_comment_or_a_branch_is_deleted_only_when_asked_twice_running() {
    let mut app = analysing(renju(), "h8");
    typed(&mut app, "i9 j10");
    app.press("w why Enter u x").shows("Delete again").press("r u x").shows("Delete again");
    assert_eq!(lines(&saved(&app)[0]), ["h8 i9 j10"]);
    app.press("x").shows("Deleted 2 moves");
    typed(&mut app, "a1");
    app.press("x").shows("Deleted the move");
}

#[test]
fn what_was_left_out_of_a_file_is_said_on_the_board() {
    let sgf = "(;GM[4]SZ[15]RU[0];B[hh](;W[hg])(;W[hh];B[aa]))";
    let imported = import(sgf.as_bytes(), &Given::default(), Default::default()).unwrap();
    let start = crate::controller::AnalysisStart::imported(imported);
    TestApp::at_menu().restarted(Request::Analyze(start)).shows("Variations that");
}
