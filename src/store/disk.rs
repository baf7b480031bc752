//! Reading files of bounded size, and writing files that are never seen half written.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::Path;
use std::time::Duration;

use encoding_rs::{Encoding, UTF_8};
use tempfile::NamedTempFile;

use super::errors::FileError;

/// Far more than the largest record can grow to when it is saved.
pub(super) const MOST_MEBIBYTES: usize = 32;
const TEMPORARY_PREFIX: &str = ".tmp";
/// No save takes this long, so an older temporary file belongs to a run that was killed.
const LONGEST_SAVE: Duration = Duration::from_secs(10);

/// Adds to `bytes` until the source ends, or they are over the limit.
pub(super) fn read_up_to(
    mebibytes: usize,
    source: impl Read,
    bytes: &mut Vec<u8>,
) -> Result<(), FileError> {
    let most = mebibytes << 20;
    source.take((most + 1).saturating_sub(bytes.len()) as u64).read_to_end(bytes)?;
    if bytes.len() > most { Err(FileError::TooLarge { mebibytes }) } else { Ok(()) }
}

/// The one that a byte order mark names.
pub(super) fn marked_charset(bytes: &[u8]) -> Option<&'static Encoding> {
    Encoding::for_bom(bytes).map(|(encoding, _)| encoding)
}

/// However the lines ended, they now end with LF.
pub(super) fn decode(bytes: &[u8], encoding: &'static Encoding) -> Result<String, FileError> {
    let text = encoding.decode_without_bom_handling_and_without_replacement(bytes);
    // No text that we read has a zero, and UTF-16 with no mark is full of them.
    let text = text.filter(|text| !text.contains('\0')).ok_or(FileError::NotText(encoding))?;
    Ok(text.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n"))
}

/// Reads one of our files, or gives `None` if it is not there.
pub(super) fn read_file(path: &Path) -> Result<Option<String>, FileError> {
    // Opening anything but a plain file, such as a named pipe, could wait for ever.
    let opened = fs::metadata(path).and_then(|found| {
        if found.is_file() { File::open(path) } else { Err(io::ErrorKind::InvalidInput.into()) }
    });
    match opened {
        Ok(file) => {
            let mut bytes = Vec::with_capacity(1 << 10);
            read_up_to(MOST_MEBIBYTES, file, &mut bytes)?;
            decode(&bytes, marked_charset(&bytes).unwrap_or(UTF_8)).map(Some)
        }
        Err(error) if is_not_found(&error) => Ok(None),
        Err(error) => Err(error.into()),
    }
}

pub(super) fn is_not_found(error: &io::Error) -> bool {
    matches!(error.kind(), io::ErrorKind::NotFound | io::ErrorKind::NotADirectory)
}

/// Puts the whole text on the disk under a temporary name, ready to be renamed into place.
pub(super) fn write_temporary(folder: &Path, text: &str) -> io::Result<NamedTempFile> {
    fs::create_dir_all(folder)?;
    let mut file = NamedTempFile::with_prefix_in(TEMPORARY_PREFIX, folder)?;
    file.write_all(text.as_bytes())?;
    file.as_file().sync_all()?;
    Ok(file)
}

/// Closes a folder to all but its owner, where it is there and the disk has such permissions.
#[cfg(unix)]
pub(super) fn make_private(folder: &Path) {
    use std::os::unix::fs::PermissionsExt;
    const GROUP_AND_OTHERS: u32 = 0o077;
    let mode =
        fs::metadata(folder).ok().filter(fs::Metadata::is_dir).map(|it| it.permissions().mode());
    if let Some(mode) = mode.filter(|mode| mode & GROUP_AND_OTHERS != 0) {
        let _ = fs::set_permissions(folder, fs::Permissions::from_mode(mode & !GROUP_AND_OTHERS));
    }
}

/// On Windows the user's folder for data is private already.
#[cfg(not(unix))]
pub(super) fn make_private(_: &Path) {}

pub(super) fn remove_old_temporaries(folder: &Path) {
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        let age = || entry.metadata().ok()?.modified().ok()?.elapsed().ok();
        if entry.file_name().to_string_lossy().starts_with(TEMPORARY_PREFIX)
            && age().is_some_and(|age| age > LONGEST_SAVE)
        {
            let _ = fs::remove_file(entry.path());
        }
    }
}

/// Makes the renames in a folder outlast a power cut, on systems that let a folder be opened.
pub(super) fn sync_folder(folder: &Path) {
    let _ = File::open(folder).and_then(|folder| folder.sync_all());
}
