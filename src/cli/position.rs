//! Makes a game or a position from several flags, and says so when they do not fit together.

use super::arguments::{PositionOptions, VariantOptions};
use super::errors::WrongArgument;
use super::values::CellList;
use crate::game::{Description, GameKind, Rules, StartDescription, StartError, Variant};
use crate::store::{FileError, Given, Imported, import_moves};
use crate::text::{Texts, size, tr};

impl VariantOptions {
    /// The game that these flags name, with a default for each that is left out.
    pub(super) fn variant(&self, text: Texts) -> Result<Variant, WrongArgument> {
        let description = self.description(text)?;
        if description.size.is_none() && !description.needs_five() {
            check_run(self.connect, Rules::CLASSIC, text).map_err(|WrongArgument(cause)| {
                WrongArgument(text.prose([cause, tr!(text, "record-try-board").to_owned()]))
            })?;
        }
        let rule = self.rule.unwrap_or_default();
        description.variant().ok_or_else(|| WrongArgument(tr!(text, "rule-needs-five", rule)))
    }

    /// Only what the flags say, because a record may yet say the rest.
    fn description(&self, text: Texts) -> Result<Description, WrongArgument> {
        let classic_flag = self.first_classic_flag();
        if let (Some(game), Some(flag)) = (self.game, classic_flag)
            && game != GameKind::Classic
        {
            return Err(WrongArgument(tr!(text, "variant-only-for-classic", flag, game)));
        }
        check_run(self.connect, self.board.unwrap_or(Rules::GOMOKU), text)?;
        Ok(Description {
            kind: self.game.or(classic_flag.map(|_| GameKind::Classic)),
            size: self.board.map(|board| (board.width(), board.height())),
            run: self.connect,
            rule: self.rule,
        })
    }

    /// The first flag given that only the classic game takes.
    fn first_classic_flag(&self) -> Option<&'static str> {
        self.board
            .map(|_| "--board")
            .or(self.connect.map(|_| "--connect"))
            .or(self.rule.map(|_| "--rule"))
    }
}

impl PositionOptions {
    /// What the flags say of a record.
    pub(super) fn given(&self, text: Texts) -> Result<Given, WrongArgument> {
        let joined = |lists: &[CellList]| {
            (!lists.is_empty()).then(|| lists.iter().flat_map(|list| list.0.clone()).collect())
        };
        let start =
            StartDescription { cells: [joined(&self.x), joined(&self.o)], to_move: self.to_move };
        Ok(Given { game: self.variant.description(text)?, start, encoding: None })
    }

    /// The position that the flags set up, with `--moves` played from there.
    pub(super) fn import(&self, text: Texts) -> Result<Imported, WrongArgument> {
        let moves = self.moves.as_deref().unwrap_or_default();
        import_moves(moves, &self.given(text)?).map_err(|error| self.explain(&error, text))
    }

    fn explain(&self, error: &FileError, text: Texts) -> WrongArgument {
        // The flags have the better words for what is wrong with them alone.
        if let (FileError::BadBoard | FileError::NeedsFive(_), Err(wrong)) =
            (error, self.variant.variant(text))
        {
            return wrong;
        }
        let cause = match error.cause() {
            cause @ FileError::BadStart(..) => text.file_error(cause),
            cause => format!("--moves: {}", text.file_error(cause)),
        };
        let is_off_the_default_board = match error.cause() {
            FileError::BadStart(Variant::DEFAULT, StartError::OffBoard(_)) => true,
            FileError::BadMove(Variant::DEFAULT, error) => error.refusal.is_off_the_board(),
            _ => false,
        };
        let needs_a_board = is_off_the_default_board && self.variant == VariantOptions::default();
        let advice = needs_a_board.then(|| tr!(text, "record-try-board").to_owned());
        WrongArgument(text.prose([cause].into_iter().chain(advice)))
    }
}

/// Refuses a `--connect` that does not fit this board.
pub(super) fn check_run(
    run: Option<usize>,
    board: Rules,
    text: Texts,
) -> Result<(), WrongArgument> {
    let runs = Rules::runs_for(board.width(), board.height());
    match run {
        Some(run) if !runs.contains(&run) => {
            let allowed = tr!(text, "refused-runs", longest = *runs.end(), size = size(board));
            Err(WrongArgument::value("--connect", &run.to_string(), &allowed, text))
        }
        _ => Ok(()),
    }
}
