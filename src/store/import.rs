//! Reads a game from any file that `review` takes: a saved game, a `.psq` record or a move list.

use std::io::Read;

use super::disk::read_text;
use super::game_file::read_game;
use super::psq;
use crate::game::notation::read_list;
use crate::game::{Game, Rules};
use crate::text::Damage;

/// Only a move list does not say what board it is for, and is played by these rules.
pub(crate) fn import(source: impl Read, rules: Rules) -> Result<Game, Damage> {
    let text = read_text(source)?;
    if text.trim_start().starts_with('{') {
        read_game(&text).map(|record| record.game).map_err(|damage| located(&text, damage))
    } else if psq::is_record(&text) {
        psq::read(&text)
    } else {
        read_list(rules, &text).map_err(|error| Damage::of_list(rules, error))
    }
}

/// Adds the line of the field that a saved game was refused for.
fn located(text: &str, damage: Damage) -> Damage {
    let field = match damage {
        Damage::BadField(field) => field,
        Damage::BadBoard => "width",
        Damage::BadMove(..) => "moves",
        Damage::Newer => "version",
        _ => return damage,
    };
    let lines_before = text.lines().take_while(|line| !line.contains(&format!("\"{field}\"")));
    Damage::AtLine(lines_before.count() + 1, Box::new(damage))
}
