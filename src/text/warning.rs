//! Puts trouble with files into words.

use std::io;

use super::{Damage, Text, Warning, escaped, quoted};

impl Text {
    pub(crate) fn warning(&self, warning: &Warning) -> String {
        let files = &self.files;
        match warning {
            Warning::NoHome => (files.not_saved)(files.no_home),
            Warning::NotSaved(cause) => (files.not_saved)(self.cause(*cause)),
            Warning::NotDeleted(cause) => (files.not_deleted)(self.cause(*cause)),
            Warning::Damaged(path, damage) => {
                (files.skipped)(&escaped(&path.to_string_lossy()), &self.damage(damage))
            }
        }
    }

    pub(crate) fn damage(&self, damage: &Damage) -> String {
        let files = &self.files;
        match damage {
            Damage::Unreadable(cause) => self.cause(*cause).to_owned(),
            Damage::TooLarge => files.too_large.to_owned(),
            Damage::Newer => files.newer.to_owned(),
            Damage::Malformed { line } => (files.malformed)(*line),
            Damage::BadField(field) => (files.bad_field)(field),
            Damage::BadBoard => files.bad_board.to_owned(),
            Damage::BadMove(rules, error) => self.list_error(*rules, error),
            Damage::NotAMove(line) => (files.not_a_move)(&quoted(line)),
            Damage::AtLine(line, damage) => (files.at_line)(*line, &self.damage(damage)),
        }
    }

    /// The system's own wording would be in English whatever the language.
    fn cause(&self, cause: io::ErrorKind) -> &'static str {
        use io::ErrorKind::*;
        match cause {
            StorageFull | QuotaExceeded | FileTooLarge => self.files.disk_full,
            PermissionDenied | ReadOnlyFilesystem => self.files.no_permission,
            NotFound => self.files.not_found,
            _ => self.files.unusable,
        }
    }
}
