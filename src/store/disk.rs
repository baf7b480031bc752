//! Reading files of bounded size, and writing files that are never seen half written.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::Path;
use std::thread;
use std::time::Duration;

use encoding_rs::{Encoding, UTF_8};
use tempfile::NamedTempFile;

use super::errors::FileError;

/// Far more than the largest record can grow to when it is saved.
pub(super) const MOST_MEBIBYTES: usize = 32;
const TEMPORARY_PREFIX: &str = ".tmp";
/// No save takes this long, so an older temporary file belongs to a run that was killed.
const LONGEST_SAVE: Duration = Duration::from_secs(10);
/// The pauses between tries at a file that another program has open. They add up to 127 ms.
const PAUSES_IN_MILLISECONDS: [u64; 7] = [1, 2, 4, 8, 16, 32, 64];
/// Windows's `ERROR_SHARING_VIOLATION`, for which the standard library has no kind.
const SHARING_VIOLATION: i32 = 32;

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
        if found.is_file() {
            when_free(|| File::open(path))
        } else {
            Err(io::ErrorKind::InvalidInput.into())
        }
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

/// Gives a temporary file its lasting name, in place of any file that has it.
pub(super) fn put_in_place(file: NamedTempFile, path: &Path) -> io::Result<()> {
    // On Windows `persist` cannot replace a file that is being read, even by our own listing.
    let temporary = file.into_temp_path().keep()?;
    rename(&temporary, path).inspect_err(|_| drop(remove(&temporary)))
}

pub(super) fn rename(from: &Path, to: &Path) -> io::Result<()> {
    when_free(|| match fs::rename(from, to) {
        // This is how Windows refuses to replace a file that is open.
        Err(error) if cfg!(windows) && is_refused_though_writable(&error, to) => {
            Err(io::Error::from_raw_os_error(SHARING_VIOLATION))
        }
        outcome => outcome,
    })
}

fn is_refused_though_writable(error: &io::Error, path: &Path) -> bool {
    error.kind() == io::ErrorKind::PermissionDenied
        && fs::metadata(path).is_ok_and(|found| found.is_file() && !found.permissions().readonly())
}

/// A file that has gone already counts as removed.
pub(super) fn remove(path: &Path) -> io::Result<()> {
    match when_free(|| fs::remove_file(path)) {
        Err(error) if is_not_found(&error) => Ok(()),
        outcome => outcome,
    }
}

/// On Windows a program that has a file open can keep others from reading, renaming or removing it.
/// Virus scanners and sync tools do so for a moment after each change, so this waits a moment.
fn when_free<T>(operation: impl Fn() -> io::Result<T>) -> io::Result<T> {
    let mut pauses = PAUSES_IN_MILLISECONDS.into_iter();
    loop {
        match operation() {
            Err(error) if cfg!(windows) && error.raw_os_error() == Some(SHARING_VIOLATION) => {
                let pause = pauses.next().ok_or(io::ErrorKind::ResourceBusy)?;
                thread::sleep(Duration::from_millis(pause));
            }
            outcome => return outcome,
        }
    }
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

/// One that another program has open is left for the next run.
pub(super) fn remove_old_temporaries(folder: &Path) {
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        // On Windows the entry's own time stands still for as long as the file is open.
        let age = || fs::metadata(entry.path()).ok()?.modified().ok()?.elapsed().ok();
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
