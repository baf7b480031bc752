//! Puts errors with files, and what was assumed in reading one, into words.

use std::io;

use super::phrases::Phrases;
use super::sentences::{escaped, quoted};
use crate::game::Variant;
use crate::game::notation::Named;
use crate::store::{Caveat, DEEPEST_NESTING, FileError, Imported, Warning};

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
            FileError::TooLarge => files.too_large.to_owned(),
            FileError::NotUtf8 => files.not_utf8.to_owned(),
            FileError::Newer => files.newer.to_owned(),
            FileError::Malformed { line } => (files.malformed)(*line),
            FileError::BadField(field) => (files.bad_field)(field),
            FileError::BadBoard => files.bad_board.to_owned(),
            FileError::NeedsFive(rule) => (self.rules.needs_five)(rule.name()),
            FileError::BadMove(variant, error) => self.list_error(*variant, error),
            FileError::NotAMove(line) => (files.not_a_move)(&quoted(line)),
            FileError::OtherGame => self.records.other_game.to_owned(),
            FileError::UnknownRule(name) => (self.records.unknown_rule)(&quoted(name)),
            FileError::TooDeep => (self.records.too_deep)(DEEPEST_NESTING),
            FileError::OutOfTurn(mark) => (self.records.out_of_turn)(*mark),
            FileError::TryRule(rule, error) => {
                self.prose([self.file_error(error), (self.records.try_rule)(rule.name())])
            }
            FileError::AtLine(line, error) => (files.at_line)(*line, &self.file_error(error)),
        }
    }

    pub(crate) fn caveats(&self, imported: &Imported) -> Vec<String> {
        imported
            .caveats
            .iter()
            .map(|caveat| self.caveat(imported.game.variant(), caveat, self.records.rule_by_flag))
            .collect()
    }

    pub(super) fn caveat(
        &self,
        variant: Variant,
        caveat: &Caveat,
        how_to_name_a_rule: &str,
    ) -> String {
        match caveat {
            Caveat::LostByIllegalMove(loser, error) => (self.records.lost_by)(
                *loser,
                error.move_number,
                &self.refusal(variant, &error.refusal),
            ),
            Caveat::AssumedBoard => self.records.assumed_board.to_owned(),
            Caveat::FirstOfSeveral => self.records.first_of_several.to_owned(),
            Caveat::EndedEarly(_) => self.records.ended_early.to_owned(),
            Caveat::AssumedRule => {
                self.prose([self.records.assumed_rule, how_to_name_a_rule].map(String::from))
            }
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
