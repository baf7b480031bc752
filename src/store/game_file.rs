//! The file that holds one game.

use serde::{Deserialize, Serialize};

use super::versioned::{self, VERSION, named};
use crate::game::notation::{Named, read_list, write_list};
use crate::game::{Mark, Rules};
use crate::play::{Opponent, Players, Record};
use crate::text::Damage;

#[derive(Serialize, Deserialize)]
struct GameFile {
    version: u64,
    #[serde(flatten)]
    rules: RulesFields,
    x: String,
    o: String,
    seed: u64,
    moves: String,
    assisted: bool,
    practice: bool,
}

/// Rules as both kinds of file hold them.
#[derive(Serialize, Deserialize)]
pub(super) struct RulesFields {
    width: usize,
    height: usize,
    connect: usize,
}

impl RulesFields {
    pub(super) fn of(rules: Rules) -> Self {
        Self { width: rules.width(), height: rules.height(), connect: rules.run() }
    }

    pub(super) fn check(&self) -> Result<Rules, Damage> {
        Rules::new(self.width, self.height, self.connect).map_err(|_| Damage::BadBoard)
    }
}

/// Replays the moves, so a file that was edited into an illegal game is refused.
pub(super) fn read_game(text: &str) -> Result<Record, Damage> {
    let file: GameFile = versioned::read(text)?;
    let rules = file.rules.check()?;
    let players = match (named("x", &file.x)?, named("o", &file.o)?) {
        (Opponent::Human, Opponent::Human) => Players::Humans,
        (Opponent::Human, Opponent::Computer(level)) => Players::Computer { level, mark: Mark::O },
        (Opponent::Computer(level), Opponent::Human) => Players::Computer { level, mark: Mark::X },
        (Opponent::Computer(_), Opponent::Computer(_)) => return Err(Damage::BadField("o")),
    };
    let game = read_list(rules, &file.moves).map_err(|error| Damage::BadMove(rules, error))?;
    Ok(Record { game, players, seed: file.seed, assisted: file.assisted, practice: file.practice })
}

pub(super) fn write_game(record: &Record) -> std::io::Result<String> {
    let player = |mark| record.players.level_of(mark).map_or(Opponent::Human, Opponent::Computer);
    versioned::write(&GameFile {
        version: VERSION,
        rules: RulesFields::of(record.game.rules()),
        x: player(Mark::X).name().to_owned(),
        o: player(Mark::O).name().to_owned(),
        seed: record.seed,
        moves: write_list(record.game.moves()),
        assisted: record.assisted,
        practice: record.practice,
    })
}
