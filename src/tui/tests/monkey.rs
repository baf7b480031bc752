//! Thousands of random events, none of which may panic or make a game illegal.

use ratatui::layout::{Position, Size};

use super::rig::Rig;
use crate::game::Dice;
use crate::game::notation::read_list;
use crate::tui::event::Event;
use crate::tui::keys::Key;

const KEYS: &str = "Up Down Down Left Right Enter Enter Enter Esc Space Backspace 1 3 5 7 9 u r n t e v + : ? b 棋";

fn any_event(rig: &mut Rig, dice: &mut Dice, keys: &[&str]) {
    let size = rig.app.size;
    let mut below = |limit: u16| dice.below(limit.into()) as u16;
    match below(40) {
        0 => rig.send(Event::Resize(Size::new(below(130), below(45)))),
        1 | 2 => drop(rig.resize(80, 24)),
        3..=8 => {
            rig.send(Event::Click(Position::new(below(size.width + 2), below(size.height + 2))))
        }
        9 => rig.send(Event::Key(Key::Char(char::from(below(128) as u8)))),
        10..=15 if !rig.held.is_empty() => {
            // Mostly the latest job, but sometimes one that has long been given up.
            let age = usize::from(below(8).saturating_sub(5)).min(rig.held.len() - 1);
            let (id, job) = rig.held.remove(rig.held.len() - 1 - age);
            rig.answer(id, &job);
        }
        _ => drop(rig.press(dice.pick(keys).unwrap())),
    }
}

#[test]
fn no_run_of_events_breaks_the_app() {
    let keys: Vec<&str> = KEYS.split(' ').collect();
    let mut finished = 0;
    for seed in 0..8 {
        let (mut rig, mut dice) = (Rig::at_menu(), Dice::new(seed));
        rig.is_slow = true;
        for _ in 0..1_500 {
            any_event(&mut rig, &mut dice, &keys);
            rig.app.render();
            let game = rig.app.table.round.game();
            assert_eq!(read_list(game.rules(), &rig.moves()).as_ref(), Ok(game));
            assert!(game.rules().contains(rig.app.table.cursor));
        }
        let listing = rig.library().list();
        assert_eq!((listing.scores(), &listing.warnings[..]), (rig.app.scores.clone(), &[][..]));
        finished += listing.games.iter().filter(|stored| stored.record.game.is_over()).count();
    }
    assert!(finished > 10, "the monkey finished only {finished} games, so it proves little");
}
