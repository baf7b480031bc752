//! Thousands of random events, none of which may panic or make a game illegal.

use ratatui::layout::Position;

use super::test_app::{TestApp, input};
use crate::controller::Request;
use crate::game::notation::{Named, play_list};
use crate::game::{Family, SeededRng};
use crate::play::{Choice, Opening, TimeControl};
use crate::tui::keys::{Input, Key};

const KEYS: &str = "Up Down Down Left Right Enter Enter Enter Esc Space Backspace 1 3 5 7 9 u r n t e v + - : ? # a a p b c g < > [ ] m x z w o f s / . 棋";

fn any_event(app: &mut TestApp, rng: &mut SeededRng, keys: &[&str]) {
    let size = app.event_loop.app.window();
    let mut below = |limit: u16| rng.below(limit.into()) as u16;
    match below(40) {
        0 => drop(app.resize(below(130), below(45))),
        1 | 2 => drop(app.resize(80, 24)),
        3..=8 => app.send(input(Input::Click(Position::new(
            below(size.width + 2),
            below(size.height + 2),
        )))),
        17..=19 => drop(app.wait(below(900).into())),
        16 => drop(app.paste(["b2", "a1 b1 a2 b2 a3", "c3 c1", "quit"][usize::from(below(4))])),
        9 => app.send(input(Input::Key(Key::Char(char::from(below(128) as u8))))),
        10..=15 if !app.event_loop.host.held.is_empty() => {
            // Mostly the latest job, but sometimes one that has long been given up.
            let held = &mut app.host().held;
            let age = usize::from(below(8).saturating_sub(5)).min(held.len() - 1);
            let (id, job) = held.remove(held.len() - 1 - age);
            app.answer(id, &job);
        }
        _ => drop(app.press(rng.pick(keys).unwrap())),
    }
}

#[test]
fn no_run_of_events_breaks_the_app() {
    let keys: Vec<&str> = KEYS.split(' ').collect();
    let mut finished = 0;
    for (seed, &family) in (0..6).zip(Family::ALL.iter().cycle()) {
        let (mut app, mut rng) = (TestApp::at_menu(), SeededRng::new(seed));
        (app.host().is_slow, app.is_timed) = (true, seed >= 3);
        app.request(Request::Choose(Choice::Game(family)));
        app.request(Request::Choose(Choice::Opening(Opening::Swap2)));
        app.request(Request::Choose(Choice::Clock(
            TimeControl::read("0.2+1").filter(|_| seed % 2 == 1),
        )));
        for _ in 0..1_000 {
            any_event(&mut app, &mut rng, &keys);
            // Quitting is one of the things that it does by chance.
            app.event_loop.is_running = true;
            if let Some(game) = app.game() {
                assert_eq!(&play_list(game.rewound(0), &app.moves()).unwrap(), game);
            }
        }
        let listing = app.store().list();
        assert_eq!(
            (listing.scores(), &listing.warnings[..]),
            (app.controller().scores().clone(), &[][..])
        );
        finished += listing.games.iter().filter(|stored| stored.record.is_over()).count();
    }
    assert!(finished > 10, "the monkey finished only {finished} games, so it proves little");
}
