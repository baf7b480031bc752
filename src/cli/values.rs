//! Reads the values of flags, and says what is allowed when one is wrong.

use std::hash::{BuildHasher, RandomState};
use std::time::Duration;

use encoding_rs::Encoding;

use super::arguments::{PositionOptions, ThreadOptions, VariantOptions};
use crate::engine::Threads;
use crate::game::notation::{Named, normalize, read_cells, read_size};
use crate::game::{Description, GameKind, Refusal, Rules, StartDescription, StartError, Variant};
use crate::puzzle::Length;
use crate::store::{FileError, Given, Imported, import_moves};
use crate::text::{Texts, quoted, size, tr};

/// A mistake in what the user gave, for which the program exits with status 2.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub(super) struct WrongArgument(pub(super) String);

/// Holds the language that errors are worded in.
#[derive(Clone, Copy)]
pub(super) struct Reader(pub(super) Texts);

type Read<T> = Result<T, WrongArgument>;

impl Reader {
    pub(super) fn choice<T: Named>(self, flag: &str, given: &Option<String>) -> Read<Option<T>> {
        let names: Vec<&str> = T::ALL.iter().map(|choice| choice.name()).collect();
        self.value(flag, given, &names.join(tr!(self.0, "list-separator")), T::from_name)
    }

    /// With none given, the seed is fresh: the standard library seeds its hash tables from the
    /// system, which is chance enough for a game.
    pub(super) fn seed(self, given: &Option<String>) -> Read<u64> {
        let seed = self.value("--seed", given, tr!(self.0, "refused-seeds"), |text| {
            normalize(text).parse().ok()
        })?;
        Ok(seed.unwrap_or_else(|| RandomState::new().hash_one(())))
    }

    pub(super) fn time(self, given: &Option<String>) -> Read<Option<Duration>> {
        const A_DAY: f64 = 86_400.0;
        let seconds = |text: &str| normalize(text).parse().ok().filter(|&s| s > 0.0 && s <= A_DAY);
        let seconds = self.value("--time", given, tr!(self.0, "refused-times"), seconds)?;
        Ok(seconds.map(Duration::from_secs_f64))
    }

    pub(super) fn threads(self, given: &ThreadOptions) -> Read<Threads> {
        let count =
            self.value("--threads", &given.threads, tr!(self.0, "refused-threads"), |text| {
                normalize(text).parse().ok()
            })?;
        Ok(count.map_or(Threads::Cores, Threads::Exactly))
    }

    /// Each flag is checked by itself, because a record may yet say the rest.
    pub(super) fn description(self, options: &VariantOptions) -> Read<Description> {
        let kind = self.choice::<GameKind>("--game", &options.game)?;
        let flags = [
            ("--board", &options.board),
            ("--connect", &options.connect),
            ("--rule", &options.rule),
        ];
        if let Some(kind) = kind.filter(|&kind| kind != GameKind::Classic)
            && let Some((flag, _)) = flags.iter().find(|(_, value)| value.is_some())
        {
            return Err(WrongArgument(tr!(
                self.0,
                "variant-only-for-classic",
                flag = *flag,
                game = kind
            )));
        }
        let usual = |text: &str| {
            read_size(text).and_then(|(width, height)| Rules::usual(width, height).ok())
        };
        let board = self.value("--board", &options.board, tr!(self.0, "refused-boards"), usual)?;
        let run = self.with_run(board.unwrap_or(Rules::GOMOKU), &options.connect)?.run();
        Ok(Description {
            kind: kind
                .or(flags.iter().any(|(_, value)| value.is_some()).then_some(GameKind::Classic)),
            size: board.map(|board| (board.width(), board.height())),
            run: options.connect.as_ref().map(|_| run),
            rule: self.choice("--rule", &options.rule)?,
        })
    }

    pub(super) fn win_in(self, variant: Variant, given: &Option<String>) -> Read<Option<u8>> {
        let possible = Length::possible(variant);
        let allowed = tr!(
            self.0,
            "puzzle-lengths",
            longest = *possible.end(),
            description = self.0.variant(variant)
        );
        let length =
            |text: &str| normalize(text).parse().ok().filter(|moves| possible.contains(moves));
        self.value("--win-in", given, &allowed, length)
    }

    pub(super) fn variant(self, options: &VariantOptions) -> Read<Variant> {
        let description = self.description(options)?;
        if description.size.is_none() && !description.needs_five() {
            self.with_run(Rules::CLASSIC, &options.connect).map_err(|WrongArgument(cause)| {
                WrongArgument(self.0.prose([cause, tr!(self.0, "record-try-board").to_owned()]))
            })?;
        }
        let needs_five = || {
            WrongArgument(tr!(
                self.0,
                "rule-needs-five",
                rule = description.rule.unwrap_or_default()
            ))
        };
        description.variant().ok_or_else(needs_five)
    }

    pub(super) fn with_run(self, board: Rules, given: &Option<String>) -> Read<Rules> {
        let (width, height) = (board.width(), board.height());
        let allowed = tr!(
            self.0,
            "refused-runs",
            longest = *Rules::runs_for(width, height).end(),
            size = size(board)
        );
        let with_run = |text: &str| Rules::new(width, height, normalize(text).parse().ok()?).ok();
        Ok(self.value("--connect", given, &allowed, with_run)?.unwrap_or(board))
    }

    /// What the flags say of a record, which may yet say the rest.
    pub(super) fn given(self, options: &PositionOptions) -> Read<Given> {
        let game = self.description(&options.variant)?;
        let cells = |flag, lists: &[String]| {
            let read = (!lists.is_empty()).then(|| read_cells(&lists.join(" "))).transpose();
            read.map_err(|refusal| {
                // The board may not be known yet, and no board has such a cell.
                let cause = match refusal {
                    Refusal::Unreadable(typed) | Refusal::OffBoard(typed) => {
                        tr!(self.0, "refused-not-a-cell", typed = quoted(&typed))
                    }
                    other => self.0.refusal(Variant::DEFAULT, &other),
                };
                WrongArgument(format!("{flag}: {cause}"))
            })
        };
        let start = StartDescription {
            cells: [cells("--x", &options.x)?, cells("--o", &options.o)?],
            to_move: self.choice("--to-move", &options.to_move)?,
        };
        Ok(Given { game, start, encoding: None })
    }

    pub(super) fn encoding(self, given: &Option<String>) -> Read<Option<&'static Encoding>> {
        let named = |text: &str| Encoding::for_label_no_replacement(normalize(text).as_bytes());
        self.value("--encoding", given, tr!(self.0, "refused-charsets"), named)
    }

    pub(super) fn position(self, options: &PositionOptions) -> Read<Imported> {
        let moves = options.moves.as_deref().unwrap_or_default();
        import_moves(moves, &self.given(options)?).map_err(|error| {
            // The flags have the better words for what is wrong with them alone.
            if let (FileError::BadBoard | FileError::NeedsFive(_), Err(wrong)) =
                (&error, self.variant(&options.variant))
            {
                return wrong;
            }
            let (flag, needs_a_board) = match error.cause() {
                FileError::BadStart(variant, error) => {
                    ("", matches!(error, StartError::OffBoard(_)).then_some(variant))
                }
                FileError::BadMove(variant, error) => {
                    ("--moves: ", matches!(error.refusal, Refusal::OffBoard(_)).then_some(variant))
                }
                _ => ("--moves: ", None),
            };
            let needs_a_board = needs_a_board == Some(&Variant::DEFAULT)
                && options.variant == VariantOptions::default();
            let advice = needs_a_board.then(|| tr!(self.0, "record-try-board").to_owned());
            let cause = format!("{flag}{}", self.0.file_error(error.cause()));
            WrongArgument(self.0.prose([cause].into_iter().chain(advice)))
        })
    }

    fn value<T>(
        self,
        flag: &str,
        given: &Option<String>,
        allowed: &str,
        read: impl Fn(&str) -> Option<T>,
    ) -> Read<Option<T>> {
        let wrong = |text: &str| {
            WrongArgument(tr!(self.0, "refused-argument", flag, given = quoted(text), allowed))
        };
        given.as_deref().map(|text| read(text).ok_or_else(|| wrong(text))).transpose()
    }
}

impl From<clap::Error> for WrongArgument {
    fn from(error: clap::Error) -> Self {
        Self(error.to_string().trim_start_matches("error: ").to_owned())
    }
}
