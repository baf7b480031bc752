//! Puts errors with files into words.

use std::io;

use super::phrases::Phrases;
use super::sentences::{escaped, quoted};
use crate::game::notation::Named;
use crate::game::{Refusal, StartError, Variant};
use crate::store::{FileError, Warning};

impl Phrases {
    pub(crate) fn warning(&self, warning: &Warning) -> String {
        let files = &self.files;
        match warning {
            Warning::NoHome => (files.not_saved)(files.no_home),
            Warning::NotSaved(cause) => (files.not_saved)(self.cause(*cause)),
            Warning::NotDeleted(cause) => (files.not_deleted)(self.cause(*cause)),
            Warning::Damaged(path, error) => {
                (files.skipped)(&escaped(&path.to_string_lossy()), &self.file_error(error))
            }
        }
    }

    pub(crate) fn file_error(&self, error: &FileError) -> String {
        let files = &self.files;
        match error {
            FileError::Unreadable(cause) => self.cause(*cause).to_owned(),
            FileError::TooLarge { mebibytes } => (files.too_large)(*mebibytes),
            FileError::NotText(charset) => (files.not_text)(charset.name()),
            FileError::UnknownCharset(name) => (self.records.unknown_charset)(&quoted(name)),
            FileError::TextRunsOn => self.records.text_runs_on.to_owned(),
            FileError::BracketedMoves => self.records.bracketed_moves.to_owned(),
            FileError::RenLib => self.records.renlib.to_owned(),
            FileError::Newer => files.newer.to_owned(),
            FileError::Malformed { line } => (files.malformed)(*line),
            FileError::BadField(field) => (files.bad_field)(field),
            FileError::BadBoard => files.bad_board.to_owned(),
            FileError::NeedsFive(rule) => (self.rules.needs_five)(rule.name()),
            FileError::BadMove(variant, error) => self.list_error(*variant, error),
            FileError::NotAMove(line) => (files.not_a_move)(&quoted(line)),
            FileError::OtherGame => self.records.other_game.to_owned(),
            FileError::UnknownRule(name) => (self.records.unknown_rule)(&quoted(name)),
            FileError::LikelyGo => self.records.likely_go.to_owned(),
            FileError::BadTag(tag) => {
                (self.records.bad_tag)(&quoted(&tag.name), &quoted(&tag.value))
            }
            FileError::OnlyForClassic(tag, kind) => {
                (self.variants.only_for_classic)(tag, kind.name())
            }
            FileError::BadStart(variant, error) => self.start_error(*variant, *error),
            FileError::WrongResult { recorded, played } => {
                (self.records.wrong_result)(&self.status(*recorded), &self.status(*played))
            }
            FileError::TryRule(rule, error) => {
                self.prose([self.file_error(error), (self.records.try_rule)(rule.name())])
            }
            FileError::AtLine(line, error) => (files.at_line)(*line, &self.file_error(error)),
        }
    }

    fn start_error(&self, variant: Variant, error: StartError) -> String {
        match error {
            StartError::NotClassic => self.refused.set_up_needs_classic.to_owned(),
            StartError::OffBoard(cell) => {
                self.refusal(variant, &Refusal::OffBoard(cell.to_string()))
            }
            StartError::BothMarks(cell) => (self.refused.both_marks)(cell),
            StartError::AlreadyWon(mark) => (self.refused.already_won)(mark),
        }
    }

    /// The system's own wording would be in English whatever the language.
    fn cause(&self, cause: io::ErrorKind) -> &'static str {
        use io::ErrorKind::*;
        match cause {
            StorageFull => self.files.disk_full,
            QuotaExceeded | FileTooLarge => self.files.over_limit,
            PermissionDenied | ReadOnlyFilesystem => self.files.no_permission,
            NotFound => self.files.not_found,
            _ => self.files.unusable,
        }
    }
}
