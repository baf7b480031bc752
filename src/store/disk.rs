//! Reading files of bounded size, and writing files that are never seen half written.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::Path;

use tempfile::NamedTempFile;

use crate::text::Damage;

const MAX_BYTES: u64 = 1 << 20;

/// Reads text of up to 1 MiB. However its lines ended, they now end with LF.
pub(super) fn read_text(source: impl Read) -> Result<String, Damage> {
    let mut bytes = Vec::with_capacity(1 << 10);
    source.take(MAX_BYTES + 1).read_to_end(&mut bytes)?;
    if bytes.len() as u64 > MAX_BYTES {
        return Err(Damage::TooLarge);
    }
    let text = String::from_utf8_lossy(&bytes);
    Ok(text.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n"))
}

/// Reads one of our files, or gives `None` if it is not there.
pub(super) fn read_file(path: &Path) -> Result<Option<String>, Damage> {
    // Opening anything but a plain file, such as a named pipe, could wait for ever.
    let opened = fs::metadata(path).and_then(|found| {
        if found.is_file() { File::open(path) } else { Err(io::ErrorKind::InvalidInput.into()) }
    });
    match opened {
        Ok(file) => read_text(file).map(Some),
        Err(error) if is_absence(&error) => Ok(None),
        Err(error) => Err(error.into()),
    }
}

pub(super) fn is_absence(error: &io::Error) -> bool {
    matches!(error.kind(), io::ErrorKind::NotFound | io::ErrorKind::NotADirectory)
}

/// Puts the whole text on the disk under a temporary name, ready to be renamed into place.
pub(super) fn stage(folder: &Path, text: &str) -> io::Result<NamedTempFile> {
    fs::create_dir_all(folder)?;
    let mut staged = NamedTempFile::new_in(folder)?;
    staged.write_all(text.as_bytes())?;
    staged.as_file().sync_all()?;
    Ok(staged)
}

/// Makes the renames in a folder outlast a power cut, on systems that let a folder be opened.
pub(super) fn settle(folder: &Path) {
    let _ = File::open(folder).and_then(|folder| folder.sync_all());
}
