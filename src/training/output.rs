//! Where a run's weights and its reports of progress go.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;

use anyhow::{Context, Result};

/// A file that this run has created, so writing it destroys nothing.
pub(super) struct OutputFile<'a>(&'a Path);

impl<'a> OutputFile<'a> {
    /// Call it first, so that a bad path costs no hour of work.
    pub(super) fn create(path: &'a Path) -> Result<Self> {
        File::create_new(path).with_context(|| format!("cannot create {}", path.display()))?;
        Ok(Self(path))
    }

    pub(super) fn write(&self, contents: impl AsRef<[u8]>) -> Result<()> {
        fs::write(self.0, contents).with_context(|| format!("cannot write {}", self.0.display()))
    }
}

/// Unlike `println!`, this lets the run go on if nobody is reading.
pub(super) fn report(progress: &str) {
    let _ = writeln!(io::stdout(), "{progress}");
}
