//! Every screen in each of its states, and a test for each.

use std::io::ErrorKind;

use super::every_screen::check_scene;
use super::remote::{hearing, hosting, joining, playing_remotely};
use super::studies::FOURS;
use super::test_app::TestApp;
use crate::controller::{AnalysisStart, PuzzleKind, Request};
use crate::engine::Level;
use crate::game::Variant;
use crate::game::{GameKind, GomokuRule, Rules};
use crate::link::{Cause, LinkEvent};
use crate::play::{Choice, LinkRole, Name, Opening, Opponent, Setup, TimeControl};
use crate::puzzle::Length;
use crate::store::{StoreReply, Warning};
use crate::testing::{position, rules};

/// X goes wrong at b1, which lets O fork at c1.
pub(super) const LOST: &str = "b3 c3 a1 b2 b1 c1 c2 a3";

/// X ignores an open three at move 7.
pub(super) const IGNORED_THREE: &str = "h8 h6 i8 j8 g9 i7 d3 g5 l12 f4";

/// O has won the centre board, and has been sent to the bottom middle one.
pub(super) const ULTIMATE: &str = "e5 d4 b2 e4 e2 f4 h2 a1 c3 i9 g7 c1 h3";
/// X wins the top row of boards with its last move.
pub(super) const ULTIMATE_WON: &str = "c3 i7 g3 b7 d3 c7 i3 h7 f3 g7 a3 a7 b3 e7 e3 d7 h3";
/// Each side's oldest mark is fading.
pub(super) const VANISHING: &str = "a1 b2 c3 b1 b3 a3";
/// O is about to bring the first position back for the third time.
pub(super) const REPEATING: &str = "a3-a2 c1-c2 a2-a3 c2-c1 a3-a2 c1-c2 a2-a3";

/// X would make two threes at h8.
pub(super) const BEFORE_A_FOUL: &str = "g8 d4 i8 e5 h7 f6 h9 a15";

pub(super) const RESIGNED: &str =
    "(;GM[4]SZ[15]RU[4]PB[Ann]PW[Bo]RE[W+R];B[hh];W[hg](;B[ii];W[gg]C[Too slow.])(;B[gg]))";

pub(super) fn renju() -> Setup {
    two_people(Rules::GOMOKU.under(GomokuRule::Renju).unwrap())
}

pub(super) fn two_people_at(kind: GameKind) -> Setup {
    Setup { kind, opponent: Opponent::Human, ..Setup::default() }
}

pub(super) fn two_people(rules: Rules) -> Setup {
    Setup { rules, opponent: Opponent::Human, ..Setup::default() }
}

pub(super) fn against(level: Level, rules: Rules) -> Setup {
    Setup { rules, opponent: Opponent::Computer(level), ..Setup::default() }
}

pub(super) fn at_menu_for_two() -> TestApp {
    after(TestApp::at_menu(), "Down Down Left Enter")
}

pub(super) fn with_clock(control: &str) -> TestApp {
    TestApp::starting(Setup { clock: TimeControl::read(control), ..two_people(Rules::CLASSIC) })
}

pub(super) fn in_swap2(script: &str) -> TestApp {
    after(TestApp::starting(Setup { opening: Opening::Swap2, ..two_people(Rules::GOMOKU) }), script)
}

/// The longest names there can be.
fn with_names(mut app: TestApp) -> TestApp {
    app.request(Request::Choose(Choice::OwnName(Name::new("Wilhelmina Featherington").unwrap())));
    app.request(Request::Choose(Choice::FriendsName(Name::new(&"W".repeat(24)).unwrap())));
    app
}

/// On the analysis board, with no game behind it.
pub(super) fn analysing(setup: Setup, moves: &str) -> TestApp {
    let start = AnalysisStart::new(position(setup.variant(), moves).into());
    TestApp::at_menu().restarted(Request::Analyze(start))
}

pub(super) fn with_branches(script: &str) -> TestApp {
    let mut app = analysing(renju(), "");
    app.paste(
        "(;GM[4]RU[4];B[hh](;W[ig];B[jh];W[jf](;B[ih];W[gh];B[kh];W[lh];B[ii];W[kg];B[gi])(;B[hi]))\
         (;W[fg]C[The indirect opening.](;B[gg];W[ii])(;B[gi]))(;W[hg];B[ig](;W[gi])(;W[jf])))",
    );
    after(app, script)
}

fn at_a_win_by_fours() -> TestApp {
    let mut app = analysing(renju(), "");
    app.paste(&format!("[Rule \"renju\"] {FOURS}")).press("f");
    app
}

pub(super) fn remote(role: LinkRole, scripts: &[&str]) -> TestApp {
    playing_remotely(scripts).into_iter().nth(role as usize).unwrap()
}

pub(super) fn chosen(mut app: TestApp, rows: &[&str]) -> TestApp {
    for row in rows {
        app.choose(row);
    }
    app
}

/// The engine never answers.
fn slowly(mut app: TestApp, script: &str) -> TestApp {
    app.host().is_slow = true;
    after(app, script)
}

fn pasted(text: &str) -> TestApp {
    let mut app = TestApp::at_menu();
    app.paste(text);
    app
}

pub(super) fn after(mut app: TestApp, script: &str) -> TestApp {
    app.press(script);
    app
}

/// A win, a loss and an unfinished game, with the menu open.
pub(super) fn with_history() -> TestApp {
    let mut app = TestApp::playing(Setup::default(), "a1 a2 b1 b2");
    app.press("3 Esc").choose("Main menu");
    app.save_elsewhere(crate::testing::record("a1 a2 b1 b2 c3 c2"));
    app.choose("Play").press("5 Esc").choose("Main menu");
    app
}

pub(super) fn at_puzzle(variant: Variant, moves: u8) -> TestApp {
    let mut app = TestApp::at_menu();
    app.request(Request::Puzzle(PuzzleKind::New(variant, Some(Length::Exactly(moves)))));
    app
}

pub(super) fn draw_with_best() -> TestApp {
    let mut app = TestApp::playing(against(Level::Best, Rules::CLASSIC), "");
    while !app.game().unwrap().is_over() {
        app.press("t Enter");
    }
    app
}

/// Today's puzzle, solved with the hints.
pub(super) fn daily_solved() -> TestApp {
    let mut app = TestApp::at_menu();
    app.choose("Today's puzzle").press("t t Enter t t Enter");
    app
}

pub(super) fn at_scores() -> TestApp {
    let mut app = with_history();
    app.choose("Today's puzzle").press("t Esc").choose("Main menu").choose("History");
    app.press("Right Right Right Enter");
    app
}

fn at_ladder() -> TestApp {
    let mut app = TestApp::at_menu();
    app.save_elsewhere(crate::testing::record("a1 a2 b1 b2 c1"));
    app = app.restarted(Request::OpenMenu);
    app.select("Opponent");
    app
}

pub(super) fn from_menu(item: &str, script: &str) -> TestApp {
    let mut app = with_history();
    app.choose(item).press(script);
    app
}

pub(super) fn against_random(moves: &str) -> TestApp {
    TestApp::playing(Setup::default(), moves)
}

fn played(moves: &str) -> TestApp {
    TestApp::after_playing(Setup::default(), moves)
}

fn on(rules: Rules, moves: &str) -> TestApp {
    TestApp::playing(two_people(rules), moves)
}

pub(super) fn playing(kind: GameKind, moves: &str) -> TestApp {
    TestApp::playing(two_people_at(kind), moves)
}

fn unable_to_save() -> TestApp {
    let mut app = against_random("");
    app.hear_from_store(StoreReply::Saved(Err(Warning::NotSaved(ErrorKind::StorageFull))));
    app
}

/// Makes a test of each scene, named as its snapshot is.
macro_rules! scenes {
    ($($name:ident => $app:expr,)*) => {$(
        #[test]
        fn $name() {
            check_scene(stringify!($name), $app);
        }
    )*};
}

scenes! {
    menu => TestApp::at_menu(),
    menu_custom => after(TestApp::at_menu(), "Down Enter Down Down Left Down Left Down Left Down Left"),
    menu_ultimate => after(TestApp::at_menu(), "Down Right Right"),
    menu_ladder => at_ladder(),
    menu_settings => from_menu("Settings", ""),
    sliding_holding => after(playing(GameKind::Sliding, "b3-b2 a1-a2"), "Enter Right"),
    sliding_evaluation => after(playing(GameKind::Sliding, "b3-b2 a1-a2"), "e"),
    sliding_repeating => playing(GameKind::Sliding, REPEATING),
    sliding_review => after(playing(GameKind::Sliding, "a3-b2 c1-c2"), "v"),
    sliding_help => after(playing(GameKind::Sliding, ""), "?"),
    vanishing => playing(GameKind::Vanishing, VANISHING),
    vanishing_review => after(playing(GameKind::Vanishing, VANISHING), "v"),
    ultimate => after(playing(GameKind::Ultimate, ULTIMATE), "Left"),
    ultimate_free => playing(GameKind::Ultimate, "e5 d4 b2 e4 e2 f4 h2"),
    ultimate_won => playing(GameKind::Ultimate, ULTIMATE_WON),
    menu_continue => with_history(),
    game => after(against_random(""), "Enter Up Left"),
    game_taken => after(against_random(""), "Enter Enter"),
    game_typing => after(against_random(""), ":b2"),
    game_commands => after(against_random(""), "1 9 u Esc"),
    game_won => played("a1 a2 b1 b2 c1"),
    game_lost => played("a1 c1 b1 b2 c2 a3"),
    game_drawn => played("a1 b1 c1 b2 a2 c2 b3 a3 c3"),
    game_warning => unable_to_save(),
    game_4x4 => on(rules(4, 4, 4), "b2 c3 c2"),
    game_10x10 => on(rules(10, 10, 5), "e5 f6 e6 e4 d5"),
    game_15x15_won =>
        TestApp::after_playing(two_people(Rules::GOMOKU), "a1 h8 a2 i9 a3 j10 b7 k11 c7 l12"),
    game_7x7_won => on(rules(7, 7, 5), "b4 b3 c4 c3 d4 d3 e4 e3 f4"),
    game_numbers => after(on(Rules::GOMOKU, "h8 h9 i8 g8 j8 k8 i7 i9 g9 j6 f10 e11"), "#"),
    game_renju => after(TestApp::playing(renju(), BEFORE_A_FOUL), "Up"),
    menu_five => after(TestApp::at_menu(), "Down Right Enter Down Down Down Left"),
    game_20x20 => on(rules(20, 20, 5), "a1 t20 j10 k10"),
    game_thinking => slowly(TestApp::playing(against(Level::Best, Rules::GOMOKU), ""), "Enter"),
    game_resigning => chosen(after(against_random(""), "5 Esc"), &["Resign"]),
    game_draw_offered => chosen(after(on(Rules::CLASSIC, "b2"), "Esc"), &["Offer a draw"]),
    game_clock => after(with_names(with_clock("5+3")), "n 5"),
    game_by_message => after(chosen(at_menu_for_two(), &["Play by message"]), "5"),
    remote_hosting => hosting(),
    remote_typing => after(chosen(at_menu_for_two(), &["Join a game"]), "192.0.2.7:13335/cfgh"),
    remote_not_joined => hearing(joining(), LinkEvent::Down(Cause::Unreachable)),
    remote_game => remote(LinkRole::Guest, &["5"]),
    remote_asked => remote(LinkRole::Guest, &["5 u"]),
    remote_dropped => hearing(remote(LinkRole::Host, &["5"]), LinkEvent::Down(Cause::Lost)),
    remote_rematch => remote(LinkRole::Guest, &["1", "4", "2", "5", "3 Enter"]),
    swap2_placing => in_swap2("Enter Up"),
    swap2_choosing => in_swap2("Enter Up Enter Right Enter"),
    menu_friend => chosen(with_names(at_menu_for_two()), &["Your name"]),
    game_resigned => pasted(RESIGNED),
    hint_fork => after(against_random("b2 b1 a1 c3"), "t"),
    hint_15x15 => after(on(Rules::GOMOKU, "h8 h9 i8 g8 j8 i9 k8"), "t"),
    evaluation => after(against_random("a1 b1"), "e"),
    evaluation_15x15 => after(on(Rules::GOMOKU, "h8 i9 i8 g8 h7"), "e"),
    review => after(against_random(LOST), "v"),
    review_faultless => after(against_random("b2 a1 c3 c1 b1 b3 a2 c2 a3"), "v"),
    review_15x15 => after(on(Rules::GOMOKU, "h8 h9 i8 i9 j8 a1 g8 f8 k8"), "v"),
    review_comment => after(pasted(RESIGNED), "v Right Right Right Right"),
    review_line => after(on(Rules::GOMOKU, "h8 h9 i8 i9 j8 a1 g8 f8 k8"), "v p"),
    review_graph => after(on(Rules::GOMOKU, IGNORED_THREE), "v"),
    review_commands => after(against_random(LOST), "v Esc"),
    review_help => after(against_random(LOST), "v ?"),
    help_shapes => after(TestApp::at_menu(), "? Left"),
    help_keys => after(TestApp::at_menu(), "? Right"),
    help_signs => after(TestApp::playing(renju(), ""), "? Right Right"),
    review_better_line => after(against_random(LOST), "v b Right"),
    analysis => after(against_random("a1 b1"), "a"),
    analysis_15x15 => after(on(Rules::GOMOKU, "h8 i9 i8 g8 h7"), "a u :j8 Enter"),
    analysis_tree => with_branches("< r r ]"),
    analysis_actions => with_branches("."),
    analysis_comment => with_branches("w Black Space is Space better"),
    analysis_setting_up => with_branches("s Up"),
    analysis_help => with_branches("?"),
    analysis_fours => at_a_win_by_fours(),
    analysis_ultimate => after(playing(GameKind::Ultimate, ULTIMATE), "a"),
    analysis_play_on => after(playing(GameKind::Sliding, "a3-b2"), "a g"),
    review_under_way => slowly(on(Rules::GOMOKU, "h8 h9 i8"), "v"),
    retry => after(played(LOST), "v Enter"),
    retry_wrong => after(played(LOST), "v Enter Enter"),
    puzzle_menu => from_menu("Puzzles", ""),
    puzzle => at_puzzle(Variant::DEFAULT, 2),
    puzzle_hint => after(at_puzzle(Variant::Classic(Rules::GOMOKU), 3), "t"),
    puzzle_wrong => after(from_menu("Puzzles", "Down Enter"), "7"),
    puzzle_solved => after(at_puzzle(Variant::Ultimate, 1), "t t Enter"),
    puzzle_commands => after(at_puzzle(Variant::Sliding, 2), "Esc"),
    puzzle_searching => slowly(TestApp::at_menu(), "Down Down Down Enter"),
    puzzle_shared => after(daily_solved(), "c"),
    game_top => draw_with_best(),
    help => after(TestApp::at_menu(), "?"),
    history => from_menu("History", "Down"),
    history_empty => after(TestApp::at_menu(), "Up Up Up Enter"),
    history_delete => from_menu("History", "Right Right Enter"),
    replay => from_menu("History", "Down Enter Left"),
    scores => at_scores(),
}
