//! Puts errors with files into words.

use std::io;

use super::sentences::{escaped, escaped_json, quoted};
use super::{Texts, tr};

use crate::game::{Mark, StartError, Variant};
use crate::store::{FileError, SaveQueue, Warning, as_one_whole_line};

impl Texts {
    pub(crate) fn warning(self, warning: &Warning) -> String {
        match warning {
            Warning::NoHome => tr!(self, "file-not-saved", cause = tr!(self, "file-no-home")),
            Warning::NotSaved(cause) => tr!(self, "file-not-saved", cause = self.cause(*cause)),
            Warning::NotDeleted(cause) => tr!(self, "file-not-deleted", cause = self.cause(*cause)),
            Warning::Damaged(path, error) => {
                tr!(
                    self,
                    "file-skipped",
                    file = escaped(&path.to_string_lossy()),
                    cause = self.file_error(error)
                )
            }
        }
    }

    /// The last chance to keep games that the disk would not take. With none, it has no lines.
    pub(crate) fn unsaved_games(self, saves: &SaveQueue) -> Vec<String> {
        let lines: Vec<String> =
            saves.unsaved_games().map(|record| escaped_json(&as_one_whole_line(record))).collect();
        let heading = (!lines.is_empty()).then(|| tr!(self, "file-unsaved-games").to_owned());
        heading.into_iter().chain(lines).collect()
    }

    pub(crate) fn file_error(self, error: &FileError) -> String {
        match error {
            FileError::Unreadable(cause) => self.cause(*cause).to_owned(),
            FileError::TooLarge { mebibytes } => {
                tr!(self, "file-too-large", mebibytes = *mebibytes)
            }
            FileError::NotText(charset) => tr!(self, "file-not-text", charset = charset.name()),
            FileError::UnknownCharset(name) => {
                tr!(self, "record-unknown-charset", name = quoted(name))
            }
            FileError::TextRunsOn => tr!(self, "record-text-runs-on").to_owned(),
            FileError::BracketedMoves => tr!(self, "record-bracketed-moves").to_owned(),
            FileError::RenLib => tr!(self, "record-renlib").to_owned(),
            FileError::Newer => tr!(self, "file-newer").to_owned(),
            FileError::Malformed { line } => tr!(self, "file-malformed", line = *line),
            FileError::BadField(field) => tr!(self, "file-bad-field", field = *field),
            FileError::BadBoard => tr!(self, "file-bad-board").to_owned(),
            FileError::NeedsFive(rule) => tr!(self, "rule-needs-five", rule = *rule),
            FileError::BadMove(variant, error) => self.list_error(*variant, error),
            FileError::NotAMove(line) => tr!(self, "file-not-a-move", typed = quoted(line)),
            FileError::OtherGame => tr!(self, "record-other-game").to_owned(),
            FileError::UnknownRule(name) => tr!(self, "record-unknown-rule", name = quoted(name)),
            FileError::LikelyGo => tr!(self, "record-likely-go").to_owned(),
            FileError::BadTag(tag) => {
                tr!(self, "record-bad-tag", name = quoted(&tag.name), value = quoted(&tag.value))
            }
            FileError::OnlyForClassic(tag, kind) => {
                tr!(self, "variant-only-for-classic", flag = *tag, game = *kind)
            }
            FileError::BadStart(variant, error) => self.start_error(*variant, *error),
            FileError::WrongResult { recorded, played } => {
                tr!(
                    self,
                    "record-wrong-result",
                    recorded = self.status(*recorded),
                    actual = self.status(*played)
                )
            }
            FileError::TryRule(rule, error) => {
                self.prose([self.file_error(error), tr!(self, "record-try-rule", rule = *rule)])
            }
            FileError::AtLine(line, error) => {
                tr!(self, "file-at-line", line = *line, cause = self.file_error(error))
            }
        }
    }

    pub(super) fn start_error(self, variant: Variant, error: StartError) -> String {
        match error {
            StartError::NotClassic => tr!(self, "refused-set-up-needs-classic").to_owned(),
            StartError::OffBoard(cell) => self.off_the_board(variant, &cell.to_string()),
            StartError::BothMarks(cell) => {
                tr!(self, "refused-both-marks", cell, x = Mark::X, o = Mark::O)
            }
            StartError::AlreadyWon(mark) => tr!(self, "refused-already-won", mark),
        }
    }

    /// The system's own wording would be in English whatever the language.
    fn cause(self, cause: io::ErrorKind) -> &'static str {
        use io::ErrorKind::*;
        match cause {
            StorageFull => tr!(self, "file-disk-full"),
            QuotaExceeded | FileTooLarge => tr!(self, "file-over-limit"),
            PermissionDenied | ReadOnlyFilesystem => tr!(self, "file-no-permission"),
            ResourceBusy => tr!(self, "file-in-use"),
            NotFound => tr!(self, "file-not-found"),
            _ => tr!(self, "file-unusable"),
        }
    }
}
