//! The flags and subcommands. The comments on them are the text of `--help`.
//!
//! Values are kept as they were typed, and read in `values`, where the language is known.

use std::ffi::{OsStr, OsString};
use std::marker::PhantomData;
use std::path::{Path, PathBuf};

use clap::builder::{PossibleValue, TypedValueParser};
use clap::error::ErrorKind;
use clap::{Args, CommandFactory, Parser, Subcommand};
use clap_complete::Shell;

use crate::engine::Level;
use crate::game::notation::Named;
use crate::game::{FiveRule, GameKind, Mark};
use crate::play::{Language, Opening, Opponent, Starter};
use crate::store::Format;

const EXAMPLES: &str = "\
Examples:
  tictactoe                                  Open the menu
  tictactoe --opponent best                  Try to beat perfect play
  tictactoe --board 15 --opponent medium     Five in a row
  tictactoe --rule renju --opening fair      Renju, from a level opening
  tictactoe --game ultimate                  Nine boards in one
  tictactoe puzzle --board 15                Find a forced win
  tictactoe --resume                         Carry on with the last unfinished game
  tictactoe --plain --lang zh-Hans           Line mode, in Simplified Chinese
  tictactoe solve --moves b2 --each          Which replies to the centre hold?
  tictactoe review --moves b2b1a1c3a2a3c2    Where was this game lost?";

/// Tic-tac-toe for the terminal, from 3x3 to five in a row on 20x20.
///
/// With no game option the menu opens. Any game option skips it.
#[derive(Default, Parser)]
#[command(name = "tictactoe", version, after_help = EXAMPLES)]
pub(super) struct Arguments {
    #[command(subcommand)]
    pub(super) command: Option<Command>,
    #[command(flatten)]
    pub(super) play: PlayOptions,
    /// The language, or a locale such as zh_TW [default: the saved choice, else the system's]
    #[arg(long, global = true, value_parser = names::<Language>(), help_heading = "Display")]
    pub(super) lang: Option<String>,
}

#[derive(Subcommand)]
pub(super) enum Command {
    /// Print the proven value of a position, and a best move
    Solve(SolveOptions),
    /// Say where a game was won or lost, and why. With no position or file, it takes the latest game
    Review(ReviewOptions),
    /// Move for both sides, beside the best few moves
    #[command(alias = "analyse")]
    Analyze(AnalyzeOptions),
    /// Find the forced win in a position that is made and proven on the spot
    Puzzle(PuzzleOptions),
    /// Write a game as a move list, SGF or .psq
    Export(ExportOptions),
    /// List the saved games, the latest first
    History {
        /// Print JSON
        #[arg(long)]
        json: bool,
    },
    /// Print wins, draws and losses for each game and opponent
    Scores {
        /// Print JSON
        #[arg(long)]
        json: bool,
    },
    /// Play as a brain for a Gomocup (Piskvork) manager
    Gomocup(GomocupOptions),
    /// Print a script that completes these options in a shell
    Completions {
        #[arg(ignore_case = true)]
        shell: Shell,
    },
}

#[derive(Args, Default, PartialEq)]
#[command(next_help_heading = "Game options")]
pub(super) struct PlayOptions {
    #[command(flatten)]
    pub(super) position: PositionOptions,
    /// A level of the computer, or a second player [default: random]
    #[arg(long, value_name = "WHO", value_parser = names::<Opponent>())]
    pub(super) opponent: Option<String>,
    /// Who moves first, as X unless a set-up position has O to move [default: you]
    #[arg(long, value_name = "WHO", value_parser = names::<Starter>())]
    pub(super) first: Option<String>,
    /// fair starts from a few random marks that the engine rates as level [default: empty]
    #[arg(long, value_parser = names::<Opening>())]
    pub(super) opening: Option<String>,
    /// The same seed and the same input give the same game
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    pub(super) seed: Option<String>,
    /// How long the computer may think about a move [default: 1]
    #[arg(long, value_name = "SECONDS", allow_negative_numbers = true)]
    pub(super) time: Option<String>,
    #[command(flatten)]
    pub(super) threads: ThreadOptions,
    /// Go straight to the latest unfinished game
    #[arg(long, conflicts_with_all = ["game", "board", "connect", "rule", "x", "o", "to_move", "moves", "opening", "opponent", "first", "seed"])]
    pub(super) resume: bool,
    #[command(flatten)]
    pub(super) display: DisplayOptions,
}

#[derive(Args, Clone, Copy, Default, PartialEq)]
#[command(next_help_heading = "Display")]
pub(super) struct DisplayOptions {
    /// Play a line at a time, with no escape codes
    #[arg(long)]
    pub(super) plain: bool,
    /// Draw the full screen in ASCII
    #[arg(long)]
    pub(super) ascii: bool,
    /// No motion, and no pause before the computer's move
    #[arg(long)]
    pub(super) still: bool,
}

#[derive(Args)]
pub(super) struct AnalyzeOptions {
    #[command(flatten)]
    pub(super) source: SourceOptions,
    /// A position gets ten times this long, or in line mode this long [default: 1]
    #[arg(long, value_name = "SECONDS", allow_negative_numbers = true)]
    pub(super) time: Option<String>,
    #[command(flatten)]
    pub(super) threads: ThreadOptions,
    #[command(flatten)]
    pub(super) display: DisplayOptions,
}

#[derive(Args, Clone, Default, PartialEq)]
pub(super) struct ThreadOptions {
    /// How many threads the engine may use [default: the cores, up to 8]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    pub(super) threads: Option<String>,
}

#[derive(Args, Default, PartialEq)]
pub(super) struct PositionOptions {
    #[command(flatten)]
    pub(super) variant: VariantOptions,
    /// Cells that hold X before the first move, such as "h8 i8". Classic only
    #[arg(long, value_name = "CELLS")]
    pub(super) x: Vec<String>,
    /// Cells that hold O before the first move
    #[arg(long, value_name = "CELLS")]
    pub(super) o: Vec<String>,
    /// Who moves first from there [default: o if X has more marks, else x]
    #[arg(long, value_name = "MARK", value_parser = names::<Mark>())]
    pub(super) to_move: Option<String>,
    /// Moves already played, such as "b2 a1 c3", or "b3-b2 a1-a2" in sliding
    #[arg(long)]
    pub(super) moves: Option<String>,
}

#[derive(Args, Default, PartialEq)]
pub(super) struct VariantOptions {
    /// The form of the game. Only classic takes --board, --connect and --rule [default: classic]
    #[arg(long, value_parser = names::<GameKind>())]
    pub(super) game: Option<String>,
    /// WxH or N, each side from 3 to 20 [default: 3x3]
    #[arg(long, value_name = "SIZE", allow_hyphen_values = true)]
    pub(super) board: Option<String>,
    /// How many in a row win, from 3 to 8 [default: 3, 4 or 5, by the board]
    #[arg(long, value_name = "K", allow_negative_numbers = true)]
    pub(super) connect: Option<String>,
    /// What wins at five in a row. Alone, any but the first means 15x15 [default: freestyle]
    #[arg(long, value_parser = names::<FiveRule>())]
    pub(super) rule: Option<String>,
}

#[derive(Args)]
pub(super) struct PuzzleOptions {
    #[command(flatten)]
    pub(super) variant: VariantOptions,
    /// The winner's moves, the last one included [default: by your progress]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    pub(super) win_in: Option<String>,
    /// The same seed gives the same puzzle
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    pub(super) seed: Option<String>,
    /// Today's puzzle, which is the same for everyone
    #[arg(long, conflicts_with_all = ["game", "board", "connect", "rule", "win_in", "seed"])]
    pub(super) today: bool,
    /// The wins that you missed in your games
    #[arg(long, conflicts_with_all = ["game", "board", "connect", "rule", "win_in", "seed", "today", "json"])]
    pub(super) from_games: bool,
    /// Print the puzzle and its solutions as JSON
    #[arg(long)]
    pub(super) json: bool,
    #[command(flatten)]
    pub(super) display: DisplayOptions,
}

#[derive(Args)]
pub(super) struct SolveOptions {
    #[command(flatten)]
    pub(super) position: PositionOptions,
    /// Also give the value of each legal move
    #[arg(long)]
    pub(super) each: bool,
    /// Say "unknown" after this long [default: no limit]
    #[arg(long, value_name = "SECONDS", allow_negative_numbers = true)]
    pub(super) time: Option<String>,
    #[command(flatten)]
    pub(super) threads: ThreadOptions,
    /// Print JSON
    #[arg(long)]
    pub(super) json: bool,
}

#[derive(Args)]
pub(super) struct SourceOptions {
    #[command(flatten)]
    pub(super) position: PositionOptions,
    /// A saved game, a move list, .psq or SGF; - reads standard input
    #[arg(conflicts_with = "moves")]
    pub(super) file: Option<PathBuf>,
    /// The file's charset, such as gbk [default: the record's own, else UTF-8]
    #[arg(long, value_name = "CHARSET", requires = "file")]
    pub(super) encoding: Option<String>,
}

#[derive(Args)]
pub(super) struct ExportOptions {
    #[command(flatten)]
    pub(super) source: SourceOptions,
    /// The format [default: moves]
    #[arg(long, value_name = "FORMAT", value_parser = names::<Format>())]
    pub(super) to: Option<String>,
}

#[derive(Args)]
pub(super) struct ReviewOptions {
    #[command(flatten)]
    pub(super) source: SourceOptions,
    /// How long to spend for each move [default: 0.4, and 16 in all for a short game]
    #[arg(long, value_name = "SECONDS", allow_negative_numbers = true)]
    pub(super) time: Option<String>,
    #[command(flatten)]
    pub(super) threads: ThreadOptions,
    /// Print JSON
    #[arg(long)]
    pub(super) json: bool,
}

#[derive(Args)]
pub(super) struct GomocupOptions {
    /// How well to play [default: best]
    #[arg(long, value_parser = names::<Level>())]
    pub(super) level: Option<String>,
    /// How many in a row win, from 3 to 8 [default: 5]
    #[arg(long, value_name = "K", allow_negative_numbers = true)]
    pub(super) connect: Option<String>,
    /// The same seed and the same input give the same moves
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    pub(super) seed: Option<String>,
}

impl Arguments {
    pub(super) fn read(mut arguments: Vec<OsString>) -> Result<Self, clap::Error> {
        if let [program] = &arguments[..] {
            // A Gomocup manager passes no arguments, and knows a brain by its name.
            let name = Path::new(program).file_name().unwrap_or_default().to_string_lossy();
            if !name.to_lowercase().starts_with("pbrain-") {
                // Building the parser would delay the first frame.
                return Ok(Self::default());
            }
            arguments.push("gomocup".into());
        }
        let read = Self::try_parse_from(arguments)?;
        if read.command.is_some() && read.play != PlayOptions::default() {
            let message = "only --lang may come before a command; put other options after it";
            return Err(Self::command().error(ErrorKind::ArgumentConflict, message));
        }
        Ok(read)
    }
}

fn names<T>() -> Names<T> {
    Names(PhantomData)
}

/// Lets any text through, but tells `--help` and the shells which names there are.
#[derive(Clone)]
struct Names<T>(PhantomData<fn() -> T>);

impl<T: Named> TypedValueParser for Names<T> {
    type Value = String;

    fn parse_ref(
        &self,
        _: &clap::Command,
        _: Option<&clap::Arg>,
        value: &OsStr,
    ) -> Result<String, clap::Error> {
        Ok(value.to_string_lossy().into_owned())
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        Some(Box::new(T::ALL.iter().map(|choice| PossibleValue::new(choice.name()))))
    }
}
