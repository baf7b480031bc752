//! The value parsers that clap calls. Letter case and full-width characters make no difference.
//!
//! The language is not known until parsing ends, so an error is data, which `errors` puts into words.

use std::ffi::OsStr;
use std::marker::PhantomData;
use std::net::{SocketAddr, ToSocketAddrs};
use std::num::NonZeroUsize;
use std::time::Duration;

use clap::builder::{PossibleValue, TypedValueParser};
use clap::{Arg, Command};
use encoding_rs::Encoding;

use crate::game::notation::{BadMove, Named, normalize, read_cells, read_size};
use crate::game::{Cell, Rules};
use crate::play::{Name, Starter, TimeControl};

/// What a flag takes, when it was given something else.
#[derive(Debug, thiserror::Error)]
#[error("expected {self:?}")]
pub(super) enum Expected {
    OneOf(Vec<&'static str>),
    Board,
    Run,
    Cells(BadMove),
    Seconds,
    Clock,
    Name,
    Address,
    Seed,
    Threads,
    PuzzleLength,
    Charset,
}

/// A board, with the run that is usual for its size.
pub(super) fn board(text: &str) -> Result<Rules, Expected> {
    let (width, height) = read_size(text).ok_or(Expected::Board)?;
    Rules::usual(width, height).map_err(|_| Expected::Board)
}

/// Which runs fit depends on the board, so that is checked once both are known.
pub(super) fn run(text: &str) -> Result<usize, Expected> {
    normalize(text).parse().map_err(|_| Expected::Run)
}

/// One value of `--x` or `--o`. To clap, a bare `Vec` would mean one cell for each use of the flag.
#[derive(Clone, PartialEq)]
pub(super) struct CellList(pub(super) Vec<Cell>);

pub(super) fn cells(text: &str) -> Result<CellList, Expected> {
    read_cells(text).map(CellList).map_err(Expected::Cells)
}

pub(super) fn seconds(text: &str) -> Result<Duration, Expected> {
    const A_DAY: f64 = 86_400.0;
    match normalize(text).parse() {
        Ok(seconds) if seconds > 0.0 && seconds <= A_DAY => Ok(Duration::from_secs_f64(seconds)),
        _ => Err(Expected::Seconds),
    }
}

pub(super) fn clock(text: &str) -> Result<TimeControl, Expected> {
    TimeControl::read(text).ok_or(Expected::Clock)
}

pub(super) fn name(text: &str) -> Result<Name, Expected> {
    Name::new(text).ok_or(Expected::Name)
}

/// A name such as `localhost` stands for its first IPv4 address, if it has one.
pub(super) fn address(text: &str) -> Result<SocketAddr, Expected> {
    let found = normalize(text).replace('。', ".").to_socket_addrs().ok();
    found.and_then(|all| all.min_by_key(SocketAddr::is_ipv6)).ok_or(Expected::Address)
}

pub(super) fn seed(text: &str) -> Result<u64, Expected> {
    normalize(text).parse().map_err(|_| Expected::Seed)
}

pub(super) fn threads(text: &str) -> Result<NonZeroUsize, Expected> {
    normalize(text).parse().map_err(|_| Expected::Threads)
}

/// How long a puzzle can be depends on the game, so that is checked once both are known.
pub(super) fn puzzle_length(text: &str) -> Result<i64, Expected> {
    normalize(text).parse().map_err(|_| Expected::PuzzleLength)
}

pub(super) fn charset(text: &str) -> Result<&'static Encoding, Expected> {
    Encoding::for_label_no_replacement(normalize(text).as_bytes()).ok_or(Expected::Charset)
}

/// `--first` for a host, whose opponent is no computer.
#[derive(Clone, Copy)]
pub(super) struct HostsStarter(pub(super) Starter);

impl Named for HostsStarter {
    const ALL: &'static [Self] = &[Self(Starter::You), Self(Starter::Opponent)];

    fn name(self) -> &'static str {
        if self.0 == Starter::Opponent { "friend" } else { "you" }
    }

    fn from_name(text: &str) -> Option<Self> {
        Starter::from_name(text).map(Self)
    }
}

/// The one value of `--by`.
#[derive(Clone, Copy)]
pub(super) struct ByFours;

impl Named for ByFours {
    const ALL: &'static [Self] = &[Self];

    fn name(self) -> &'static str {
        "fours"
    }
}

/// One of the names of `T`.
pub(super) fn choice<T>() -> ChoiceParser<T> {
    ChoiceParser(PhantomData)
}

/// A plain function could parse a name, but could not list the names for `--help` and the shells.
#[derive(Clone)]
pub(super) struct ChoiceParser<T>(PhantomData<T>);

impl<T: Named + Send + Sync> TypedValueParser for ChoiceParser<T> {
    type Value = T;

    fn parse_ref(
        &self,
        command: &Command,
        flag: Option<&Arg>,
        value: &OsStr,
    ) -> Result<T, clap::Error> {
        let parse =
            |text: &str| T::from_name(text).ok_or_else(|| Expected::OneOf(names::<T>().collect()));
        parse.parse_ref(command, flag, value)
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        Some(Box::new(names::<T>().map(PossibleValue::new)))
    }
}

fn names<T: Named>() -> impl Iterator<Item = &'static str> {
    T::ALL.iter().map(|choice| choice.name())
}
