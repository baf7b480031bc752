//! The keys that say which game is played, and from where, in every kind of file.

use serde::{Deserialize, Serialize};

use super::by_name::ByName;
use crate::game::notation::{play_list, read_cells, write_list};
use crate::game::{AnyGame, GameKind, GomokuRule, Mark, Rules, StartDescription, Variant};
use crate::store::errors::FileError;

#[derive(Serialize, Deserialize)]
pub(super) struct VariantFields {
    game: Option<ByName<GameKind>>,
    width: usize,
    height: usize,
    connect: usize,
    rule: Option<ByName<GomokuRule>>,
}

#[derive(Serialize, Deserialize)]
pub(super) struct StartFields {
    pub(super) x: String,
    pub(super) o: String,
    to_move: ByName<Mark>,
}

impl VariantFields {
    pub(super) fn new(kind: GameKind, rules: Rules) -> Self {
        Self {
            game: Some(ByName::new(kind)),
            width: rules.width(),
            height: rules.height(),
            connect: rules.run(),
            rule: Some(ByName::new(rules.rule())),
        }
    }

    pub(super) fn of(variant: Variant) -> Self {
        Self::new(variant.kind(), variant.grid())
    }

    pub(super) fn variant(&self) -> Result<Variant, FileError> {
        self.read().map(|(kind, rules)| kind.on(rules))
    }

    pub(super) fn read(&self) -> Result<(GameKind, Rules), FileError> {
        let kind = self.game.unwrap_or_default().read("game")?;
        let rule = self.rule.unwrap_or_default().read("rule")?;
        let board =
            Rules::new(self.width, self.height, self.connect).map_err(|_| FileError::BadBoard)?;
        Ok((kind, board.under(rule).ok_or(FileError::BadField("rule"))?))
    }

    /// Replays the moves, so a file that was edited into an illegal game is refused.
    pub(super) fn replay(
        &self,
        start: Option<&StartFields>,
        moves: &str,
    ) -> Result<AnyGame, FileError> {
        let variant = self.variant()?;
        let game = match start {
            Some(start) => variant
                .set_up(&start.read()?)
                .map_err(|error| FileError::BadStart(variant, error))?,
            None => variant.start(),
        };
        play_list(game, moves).map_err(|error| FileError::BadMove(variant, error))
    }
}

impl StartFields {
    /// `None` for the game's own first position.
    pub(super) fn of(game: &AnyGame) -> Option<Self> {
        let start = Some(game.start()).filter(|start| !start.is_usual())?;
        let [x, o] = Mark::BOTH.map(|mark| write_list(&start.cells_of(mark)));
        Some(Self { x, o, to_move: ByName::new(start.to_move) })
    }

    fn read(&self) -> Result<StartDescription, FileError> {
        let cells = |list| read_cells(list).map(Some).map_err(|_| FileError::BadField("start"));
        Ok(StartDescription {
            cells: [cells(&self.x)?, cells(&self.o)?],
            to_move: Some(self.to_move.read("to_move")?),
        })
    }
}
