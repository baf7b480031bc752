//! Thousands of random events, none of which may panic, make a game illegal or damage a file.

use std::collections::HashSet;

use ratatui::layout::Position;
use strum::VariantArray;

use super::remote::hosting;
use super::scenes::{
    LOST, after, against_random, at_menu_for_two, at_puzzle, at_scores, chosen, from_menu, remote,
    with_branches,
};
use super::test_app::{TestApp, input};
use crate::controller::Request;
use crate::game::notation::{Named, play_list};
use crate::game::{Family, SeededRng, Variant};
use crate::play::{Choice, LinkRole, Opening, TimeControl};
use crate::tui::keys::{Input, Key};
use crate::tui::screens::ScreenKind;

const KEYS: &str = "Up Down Down Left Right Enter Enter Enter Esc Space Backspace 1 3 5 7 9 u r n t e v + - : ? # a a p b c d g i < > [ ] m x z w o f s / . 棋";
const PASTES: [&str; 8] = [
    "b2",
    "a1 b1 a2 b2 a3",
    "c3 c1",
    "quit",
    "\x1b[2J\r\n棋",
    "(;GM[4]SZ[15];B[hh](;W[hg]C[Why?])(;W[ig]))",
    "[Game \"classic\"] [Board \"3x3\"] [Match \"5f3a9c01\"] b2 a1",
    "tictactoe join 192.0.2.7:13335/cpyk-whsf-qzmx-jtgr-kkfw-tmgz",
];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum EventKind {
    Key,
    Click,
    Paste,
    Resize,
    /// Time passes, or the engine answers.
    Other,
}

/// Returns each screen that was showing, with each kind of event that it got.
pub(super) fn send_random_events(
    app: &mut TestApp,
    rng: &mut SeededRng,
    count: usize,
) -> HashSet<(ScreenKind, EventKind)> {
    let (keys, mut reached) = (Vec::from_iter(KEYS.split(' ')), HashSet::new());
    for _ in 0..count {
        let screen = app.event_loop.app.screens.last().unwrap().into();
        reached.insert((screen, any_event(app, rng, &keys)));
        // Quitting is one of the things that it does by chance.
        app.event_loop.is_running = true;
        if let Some(game) = app.game() {
            assert_eq!(&play_list(game.rewound(0), &app.moves()).unwrap(), game);
        }
    }
    assert_eq!(app.store().list().warnings, []);
    reached
}

fn any_event(app: &mut TestApp, rng: &mut SeededRng, keys: &[&str]) -> EventKind {
    let size = app.event_loop.app.window();
    let mut below = |limit: u16| rng.below(limit.into()) as u16;
    match below(40) {
        chance @ 0..=2 => {
            let (width, height) = if chance == 0 { (below(130), below(45)) } else { (80, 24) };
            app.resize(width, height);
            EventKind::Resize
        }
        3..=8 => {
            let at = Position::new(below(size.width + 2), below(size.height + 2));
            app.send(input(Input::Click(at)));
            EventKind::Click
        }
        9 => {
            app.send(input(Input::Key(Key::Char(char::from(below(128) as u8)))));
            EventKind::Key
        }
        10..=15 if !app.event_loop.host.held.is_empty() => {
            // Mostly the latest job, but sometimes one that has long been given up.
            let held = &mut app.host().held;
            let age = usize::from(below(8).saturating_sub(5)).min(held.len() - 1);
            let (id, job) = held.remove(held.len() - 1 - age);
            app.answer(id, &job);
            EventKind::Other
        }
        16 => {
            app.paste(rng.pick(&PASTES).unwrap());
            EventKind::Paste
        }
        17..=19 => {
            app.wait(below(900).into());
            EventKind::Other
        }
        _ => {
            app.press(rng.pick(keys).unwrap());
            EventKind::Key
        }
    }
}

#[test]
fn no_run_of_events_breaks_the_app() {
    let mut finished = 0;
    for (seed, &family) in (0..6).zip(Family::ALL.iter().cycle()) {
        let mut app = TestApp::at_menu();
        (app.host().is_slow, app.is_timed) = (true, seed >= 3);
        app.request(Request::Choose(Choice::Game(family)));
        app.request(Request::Choose(Choice::Opening(Opening::Swap2)));
        app.request(Request::Choose(Choice::Clock(
            TimeControl::read("0.2+1").filter(|_| seed % 2 == 1),
        )));
        send_random_events(&mut app, &mut SeededRng::new(seed), 1_000);
        let listing = app.store().list();
        assert_eq!(&listing.scores(), app.controller().scores());
        finished += listing.games.iter().filter(|stored| stored.record.is_over()).count();
    }
    assert!(finished > 5, "the monkey finished only {finished} games, so it proves little");
}

/// Chance soon leaves a screen and seldom finds some, so the runs are short and start on each.
#[test]
fn every_screen_gets_keys_clicks_pastes_and_resizes() {
    for &screen in ScreenKind::VARIANTS {
        let wanted = [EventKind::Key, EventKind::Click, EventKind::Paste, EventKind::Resize];
        let wanted = HashSet::from(wanted.map(|kind| (screen, kind)));
        let mut reached = HashSet::new();
        let has_got_all = (0..40).any(|seed| {
            let mut app = showing(screen);
            app.host().is_slow = true;
            reached.extend(send_random_events(&mut app, &mut SeededRng::new(seed), 50));
            reached.is_superset(&wanted)
        });
        assert!(has_got_all, "not reached: {:?}", wanted.difference(&reached));
    }
}

fn showing(screen: ScreenKind) -> TestApp {
    match screen {
        ScreenKind::Menu => TestApp::at_menu(),
        ScreenKind::Game => remote(LinkRole::Guest, &["5"]),
        ScreenKind::Join => chosen(at_menu_for_two(), &["Join a game"]),
        ScreenKind::Lobby => hosting(),
        ScreenKind::History => from_menu("History", ""),
        ScreenKind::Replay => from_menu("History", "Down Enter"),
        ScreenKind::Review => after(against_random(LOST), "v"),
        ScreenKind::Analysis => with_branches(""),
        ScreenKind::Puzzle => at_puzzle(Variant::DEFAULT, 2),
        ScreenKind::Page => at_scores(),
    }
}
