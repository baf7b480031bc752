//! The flags and commands, for clap's derive. `values` has their parsers, and `help` their help.
//!
//! clap would show a doc comment as help, in English whatever the language, so there are none here.
//! A flag for a number lets a `-` through, so that its parser can say what is allowed.

use std::net::SocketAddr;
use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::time::Duration;

use clap::{Args, Parser, Subcommand};
use clap_complete::Shell;
use encoding_rs::Encoding;

use super::values::{self, ByFours, CellList, HostsStarter};
use crate::engine::{Level, Threads};
use crate::game::{GameKind, GomokuRule, Mark, Rules};
use crate::play::{Language, Name, Opening, Opponent, Starter, TimeControl};
use crate::store::Format;

// The groups of flags, to which `help` gives headings.
pub(super) const GAME_OPTIONS: &str = "game";
pub(super) const DISPLAY: &str = "display";

#[derive(Parser)]
#[command(name = "tictactoe", version)]
pub(super) struct Arguments {
    #[command(subcommand)]
    pub(super) command: Option<CliCommand>,
    #[command(flatten)]
    pub(super) play: PlayOptions,
    #[arg(long, global = true, value_parser = values::choice::<Language>(), help_heading = DISPLAY)]
    pub(super) lang: Option<Language>,
}

#[derive(Subcommand)]
pub(super) enum CliCommand {
    Host(HostOptions),
    Join(JoinOptions),
    Solve(SolveOptions),
    Review(ReviewOptions),
    #[command(alias = "analyse")]
    Analyze(AnalyzeOptions),
    Puzzle(PuzzleOptions),
    Export(ExportOptions),
    History(ListOptions),
    Scores(ListOptions),
    Gomocup(GomocupOptions),
    Completions {
        #[arg(ignore_case = true)]
        shell: Shell,
    },
}

#[derive(Args, Default, PartialEq)]
#[command(next_help_heading = GAME_OPTIONS)]
pub(super) struct PlayOptions {
    #[command(flatten)]
    pub(super) position: PositionOptions,
    #[arg(long, value_name = "WHO", value_parser = values::choice::<Opponent>())]
    pub(super) opponent: Option<Opponent>,
    #[arg(long, value_name = "WHO", value_parser = values::choice::<Starter>())]
    pub(super) first: Option<Starter>,
    #[arg(long, value_parser = values::choice::<Opening>())]
    pub(super) opening: Option<Opening>,
    #[arg(long, value_name = "M+S", allow_hyphen_values = true, value_parser = values::clock)]
    pub(super) clock: Option<TimeControl>,
    #[arg(long, value_parser = values::name)]
    pub(super) name: Option<Name>,
    #[arg(long, value_name = "NAME", value_parser = values::name)]
    pub(super) friend: Option<Name>,
    #[arg(long, value_name = "N", allow_negative_numbers = true, value_parser = values::seed)]
    pub(super) seed: Option<u64>,
    #[command(flatten)]
    pub(super) thinking: ThinkingOptions,
    #[arg(long, conflicts_with_all = ["game", "board", "connect", "rule", "x", "o", "to_move", "moves", "opening", "clock", "name", "friend", "opponent", "first", "seed"])]
    pub(super) resume: bool,
    #[command(flatten)]
    pub(super) display: DisplayOptions,
}

#[derive(Args, Clone, Copy, Default, PartialEq)]
#[command(next_help_heading = DISPLAY)]
pub(super) struct DisplayOptions {
    #[arg(long)]
    pub(super) plain: bool,
    #[arg(long)]
    pub(super) ascii: bool,
    #[arg(long)]
    pub(super) still: bool,
}

#[derive(Args)]
pub(super) struct HostOptions {
    #[command(flatten)]
    pub(super) variant: VariantOptions,
    #[arg(long, value_name = "WHO", value_parser = values::choice::<HostsStarter>())]
    pub(super) first: Option<HostsStarter>,
    #[arg(long, value_parser = values::choice::<Opening>())]
    pub(super) opening: Option<Opening>,
    #[arg(long, value_name = "M+S", allow_hyphen_values = true, value_parser = values::clock)]
    pub(super) clock: Option<TimeControl>,
    #[arg(long, value_parser = values::name)]
    pub(super) name: Option<Name>,
    #[arg(long, value_name = "ADDRESS", value_parser = values::address)]
    pub(super) listen: Option<SocketAddr>,
    #[command(flatten)]
    pub(super) display: DisplayOptions,
}

#[derive(Args)]
pub(super) struct JoinOptions {
    // A code that is typed as it is read out has spaces in it.
    #[arg(required = true)]
    pub(super) invitation: Vec<String>,
    #[arg(long, value_parser = values::name)]
    pub(super) name: Option<Name>,
    #[command(flatten)]
    pub(super) display: DisplayOptions,
}

#[derive(Args)]
pub(super) struct AnalyzeOptions {
    #[command(flatten)]
    pub(super) source: SourceOptions,
    #[command(flatten)]
    pub(super) thinking: ThinkingOptions,
    #[command(flatten)]
    pub(super) display: DisplayOptions,
}

#[derive(Args, Clone, Copy, Default, PartialEq)]
pub(super) struct ThinkingOptions {
    #[arg(long, value_name = "SECONDS", allow_negative_numbers = true, value_parser = values::seconds)]
    pub(super) time: Option<Duration>,
    #[arg(long, value_name = "N", allow_negative_numbers = true, value_parser = values::threads)]
    threads: Option<NonZeroUsize>,
}

#[derive(Args, Default, PartialEq)]
pub(super) struct PositionOptions {
    #[command(flatten)]
    pub(super) variant: VariantOptions,
    #[arg(long, value_name = "CELLS", value_parser = values::cells)]
    pub(super) x: Vec<CellList>,
    #[arg(long, value_name = "CELLS", value_parser = values::cells)]
    pub(super) o: Vec<CellList>,
    #[arg(long, value_name = "MARK", value_parser = values::choice::<Mark>())]
    pub(super) to_move: Option<Mark>,
    // What a move is depends on the game, so these are read once that is known.
    #[arg(long)]
    pub(super) moves: Option<String>,
}

#[derive(Args, Default, PartialEq)]
pub(super) struct VariantOptions {
    #[arg(long, value_parser = values::choice::<GameKind>())]
    pub(super) game: Option<GameKind>,
    #[arg(long, value_name = "SIZE", allow_hyphen_values = true, value_parser = values::board)]
    pub(super) board: Option<Rules>,
    #[arg(long, value_name = "K", allow_negative_numbers = true, value_parser = values::run)]
    pub(super) connect: Option<usize>,
    #[arg(long, value_parser = values::choice::<GomokuRule>())]
    pub(super) rule: Option<GomokuRule>,
}

#[derive(Args)]
pub(super) struct PuzzleOptions {
    #[command(flatten)]
    pub(super) variant: VariantOptions,
    #[arg(long, value_name = "N", allow_negative_numbers = true, value_parser = values::puzzle_length)]
    pub(super) win_in: Option<i64>,
    #[arg(long, value_name = "N", allow_negative_numbers = true, value_parser = values::seed)]
    pub(super) seed: Option<u64>,
    #[arg(long, conflicts_with_all = ["game", "board", "connect", "rule", "win_in", "seed"])]
    pub(super) today: bool,
    #[arg(long, conflicts_with_all = ["game", "board", "connect", "rule", "win_in", "seed", "today", "json"])]
    pub(super) from_games: bool,
    #[arg(long)]
    pub(super) json: bool,
    #[command(flatten)]
    pub(super) display: DisplayOptions,
}

#[derive(Args)]
pub(super) struct SolveOptions {
    #[command(flatten)]
    pub(super) source: SourceOptions,
    #[arg(long, value_name = "MEANS", conflicts_with = "each", value_parser = values::choice::<ByFours>())]
    pub(super) by: Option<ByFours>,
    #[arg(long)]
    pub(super) each: bool,
    #[command(flatten)]
    pub(super) thinking: ThinkingOptions,
    #[arg(long)]
    pub(super) json: bool,
}

#[derive(Args)]
pub(super) struct SourceOptions {
    #[arg(conflicts_with = "moves")]
    pub(super) file: Option<PathBuf>,
    #[command(flatten)]
    pub(super) position: PositionOptions,
    #[arg(long, value_name = "CHARSET", requires = "file", value_parser = values::charset)]
    pub(super) encoding: Option<&'static Encoding>,
}

#[derive(Args)]
pub(super) struct ExportOptions {
    #[command(flatten)]
    pub(super) source: SourceOptions,
    #[arg(long, value_name = "FORMAT", value_parser = values::choice::<Format>())]
    pub(super) to: Option<Format>,
}

#[derive(Args)]
pub(super) struct ReviewOptions {
    #[command(flatten)]
    pub(super) source: SourceOptions,
    #[command(flatten)]
    pub(super) thinking: ThinkingOptions,
    #[arg(long)]
    pub(super) json: bool,
}

#[derive(Args)]
pub(super) struct ListOptions {
    #[arg(long)]
    pub(super) json: bool,
}

#[derive(Args)]
pub(super) struct GomocupOptions {
    #[arg(long, value_parser = values::choice::<Level>())]
    pub(super) level: Option<Level>,
    #[arg(long, value_name = "K", allow_negative_numbers = true, value_parser = values::run)]
    pub(super) connect: Option<usize>,
    #[arg(long, value_name = "N", allow_negative_numbers = true, value_parser = values::seed)]
    pub(super) seed: Option<u64>,
}

impl CliCommand {
    /// `None` if it only prints.
    pub(super) fn display_mut(&mut self) -> Option<&mut DisplayOptions> {
        match self {
            Self::Host(HostOptions { display, .. })
            | Self::Join(JoinOptions { display, .. })
            | Self::Analyze(AnalyzeOptions { display, .. })
            | Self::Puzzle(PuzzleOptions { display, .. }) => Some(display),
            _ => None,
        }
    }
}

impl DisplayOptions {
    pub(super) fn add(&mut self, other: Self) {
        self.plain |= other.plain;
        self.ascii |= other.ascii;
        self.still |= other.still;
    }
}

impl ThinkingOptions {
    pub(super) fn threads(self) -> Threads {
        self.threads.map_or(Threads::Cores, Threads::Exactly)
    }
}
