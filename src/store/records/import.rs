//! Reads a game from a file or a paste, and tells the format from the content.

use std::io::Read;

use encoding_rs::{Encoding, UTF_8};

use super::transcript::{Caveat, IllegalEnd, Transcript, WrittenMove};
use super::{move_list, psq, sgf};
use crate::game::notation::Named;
use crate::game::{
    Annotation, Cell, Description, GameKind, GomokuRule, Node, Rules, StartDescription, Variant,
};
use crate::play::Record;
use crate::store::disk::{self, decode, marked_charset, read_up_to};
use crate::store::errors::FileError;
use crate::store::json::read_game;

pub(super) const MOST_MEBIBYTES: usize = 1;
const RENLIB_HEADER: &[u8] = b"\xffRenLib\xff";

/// What flags say, which overrides what a record does.
#[derive(Clone, Debug, Default)]
pub(crate) struct Given {
    pub(crate) game: Description,
    pub(crate) start: StartDescription,
    pub(crate) encoding: Option<&'static Encoding>,
}

#[derive(Debug, PartialEq)]
pub(crate) struct Imported {
    pub(crate) record: Record,
    pub(crate) caveats: Vec<Caveat>,
}

/// A game of our own, of which nothing had to be assumed.
impl From<Record> for Imported {
    fn from(record: Record) -> Self {
        Self { record, caveats: Vec::new() }
    }
}

/// A move list that does not name its game is of the `usual` one, and a record that names no rule
/// takes that game's.
pub(crate) fn import(
    source: impl Read,
    given: &Given,
    usual: Description,
) -> Result<Imported, FileError> {
    let (text, charset) = read_text(source, given)?;
    let mut transcript = if text.trim_start().starts_with('{') {
        read_saved_game(&text, given)?
    } else if psq::is_psq(&text) {
        psq::read(&text, given.game)?
    } else if let Some(start) = sgf::find_game(text.as_bytes()) {
        sgf::read(&text, start, charset, given)?
    } else {
        move_list::read(&text, given, usual)?
    };
    transcript.start = given.start.clone().or(transcript.start);

    let mut description = given.game.or(transcript.description);
    if let Some(larger) = on_a_larger_board(description, transcript.cells()) {
        description = larger;
        transcript.caveats.insert(0, Caveat::AssumedBoard);
    }
    let variant = variant_of(description)?;
    if description.rule.is_some() || !variant.grid().is_five_in_a_row() {
        return play(&transcript, variant, None);
    }
    match usual.rule.filter(|_| usual.needs_five()) {
        Some(rule) => {
            play(&transcript, variant_of(Description { rule: Some(rule), ..description })?, None)
        }
        None => play(&transcript, variant, Some(Caveat::AssumedRule))
            .or_else(|error| under_another_rule(&transcript, variant.grid(), error)),
    }
}

/// Reads a move list that was typed as a flag. Nothing is assumed of it.
pub(crate) fn import_moves(text: &str, given: &Given) -> Result<Imported, FileError> {
    let transcript = move_list::read(text, given, Description::default())?;
    let variant = variant_of(transcript.description)?;
    play(&Transcript { illegal_end: IllegalEnd::Refused, ..transcript }, variant, None)
}

/// The same on 15×15, if it names no size and cannot be of 3×3.
pub(super) fn on_a_larger_board(
    description: Description,
    mut cells: impl Iterator<Item = Cell>,
) -> Option<Description> {
    let is_open =
        description.kind.unwrap_or_default() == GameKind::Classic && description.size.is_none();
    let is_too_large = description.needs_five()
        || description.run.is_some_and(|run| run > Rules::CLASSIC.run())
        || cells.any(|cell| !Rules::CLASSIC.contains(cell));
    let size = Some((Rules::GOMOKU.width(), Rules::GOMOKU.height()));
    (is_open && is_too_large).then_some(Description { size, ..description })
}

fn read_text(
    mut source: impl Read,
    given: &Given,
) -> Result<(String, &'static Encoding), FileError> {
    let mut bytes = Vec::new();
    let read = read_up_to(MOST_MEBIBYTES, &mut source, &mut bytes);
    if bytes.starts_with(RENLIB_HEADER) {
        return Err(FileError::RenLib);
    }
    match read {
        Err(FileError::TooLarge { .. }) if bytes.starts_with(b"{") => {
            read_up_to(disk::MOST_MEBIBYTES, source, &mut bytes)?
        }
        read => read?,
    }
    let charset = match given.encoding.or(marked_charset(&bytes)) {
        Some(charset) => charset,
        None if bytes.starts_with(b"{") => UTF_8,
        None => sgf::charset(&bytes)?.unwrap_or(UTF_8),
    };
    Ok((decode(&bytes, charset)?, charset))
}

fn play(
    transcript: &Transcript,
    variant: Variant,
    about_rule: Option<Caveat>,
) -> Result<Imported, FileError> {
    let (record, mut caveats) = transcript.play(variant)?;
    caveats.extend(about_rule);
    Ok(Imported { record, caveats })
}

fn variant_of(description: Description) -> Result<Variant, FileError> {
    let in_freestyle = Description { rule: None, ..description };
    description.variant().ok_or(match (description.rule, in_freestyle.variant()) {
        (Some(rule), Some(_)) => FileError::NeedsFive(rule),
        _ => FileError::BadBoard,
    })
}

/// A result that freestyle denies shows what the rule was. For any other error a rule under which
/// play gets further is only suggested.
fn under_another_rule(
    transcript: &Transcript,
    rules: Rules,
    error: FileError,
) -> Result<Imported, FileError> {
    let mut attempts = GomokuRule::ALL.iter().filter_map(|&rule| {
        let variant = Variant::Classic(rules.under(rule)?);
        Some((rule, play(transcript, variant, Some(Caveat::RuleByResult(rule)))))
    });
    if let FileError::WrongResult { .. } = error {
        let is_unexplained = |Imported { record, .. }: &Imported| {
            record.off_the_board.is_some() && record.illegal_move().is_none()
        };
        return attempts.filter_map(|(_, read)| read.ok()).min_by_key(is_unexplained).ok_or(error);
    }
    let moves_reached = |error: &FileError| match error.cause() {
        FileError::BadMove(_, error) => error.move_number,
        _ => 0,
    };
    let gets_further = |read: &Result<_, _>| {
        read.as_ref().err().is_none_or(|other| moves_reached(other) > moves_reached(&error))
    };
    Err(match attempts.find(|(_, read)| gets_further(read)) {
        Some((rule, _)) => FileError::TryRule(rule, Box::new(error)),
        None => error,
    })
}

fn read_saved_game(text: &str, given: &Given) -> Result<Transcript, FileError> {
    let line_of = |field: &str| {
        let key = format!("\"{field}\"");
        text.lines().take_while(|line| !line.contains(&key)).count() + 1
    };
    let with_line = |error: FileError| match error {
        FileError::BadField(field) => error.at_line(line_of(field)),
        FileError::BadBoard => error.at_line(line_of("width")),
        FileError::BadStart(..) => error.at_line(line_of("start")),
        FileError::BadMove(..) => error.at_line(line_of("moves")),
        FileError::Newer => error.at_line(line_of("version")),
        _ => error,
    };
    let (record, line) = (read_game(text).map_err(with_line)?, line_of("moves"));
    let (description, start) =
        (Description::of(record.game().variant()), StartDescription::of(record.game().start()));
    // If a flag changes the rules or the start, a proof would be of another game.
    let is_the_same =
        given.game.or(description) == description && given.start == StartDescription::default();
    let kept = |annotation| if is_the_same { annotation } else { without_proof(annotation) };
    let written = |Node { number, played, annotation }| WrittenMove {
        line,
        number,
        read: Ok(played),
        annotation: kept(annotation),
    };
    Ok(Transcript {
        description,
        start,
        annotation: kept(record.tree.annotation.clone()),
        moves: record.tree.nodes().iter().cloned().map(written).collect(),
        played: record.game().moves().len(),
        result: record.off_the_board,
        names: record.names.clone(),
        saved: is_the_same.then_some(record),
        ..Transcript::default()
    })
}

fn without_proof(annotation: Option<Box<Annotation>>) -> Option<Box<Annotation>> {
    let unproven = Annotation { proven: None, ..*annotation? };
    (unproven != Annotation::default()).then(|| Box::new(unproven))
}
