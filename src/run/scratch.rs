//! Our temporary folders.

use std::io::{self, Read, Write};

use tempfile::TempDir;

use crate::contest::judge::Error;
use crate::contest::judge::limits::MAX_FILES_BYTES;

/// A folder for one program, by the name that tools will print for it.
pub fn new_folder() -> io::Result<TempDir> {
    let mut builder = tempfile::Builder::new();
    let mut parent = std::env::temp_dir();
    #[cfg(unix)]
    {
        // The copies of a student's files are not for the computer's other users.
        builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(0o700));
        parent = parent.canonicalize()?;
    }
    builder.prefix("knightpath").tempdir_in(parent)
}

/// Fails unless the disk has room for all that a run may write.
///
/// A compiler or a program that meets a full disk seldom says so, and just fails. So no failure is reported
/// until this has passed. Only writing shows a quota too.
pub fn check_room() -> Result<(), Error> {
    let mut file = io::BufWriter::with_capacity(1 << 20, tempfile::tempfile()?);
    io::copy(&mut io::repeat(1).take(MAX_FILES_BYTES), &mut file)?;
    Ok(file.flush()?)
}
