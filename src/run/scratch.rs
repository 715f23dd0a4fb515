//! Our temporary folders.

use std::io::{self, Read, Write};

use tempfile::TempDir;

use crate::contest::judge::Error;
use crate::contest::judge::limits::MAX_FILES_BYTES;

/// A folder for one program, by the name that tools will print for it.
#[cfg(unix)]
pub fn new_folder() -> io::Result<TempDir> {
    use std::os::unix::fs::PermissionsExt;
    // The copies of a student's files are not for the computer's other users.
    let own = PermissionsExt::from_mode(0o700);
    tempfile::Builder::new().permissions(own).tempdir_in(std::env::temp_dir().canonicalize()?)
}

/// A folder for one program. The usual place has the user's name in it, and MinGW may fail unless that is ASCII.
#[cfg(not(unix))]
pub fn new_folder() -> io::Result<TempDir> {
    let shared =
        std::env::var_os("ProgramData").filter(|_| !std::env::temp_dir().as_os_str().is_ascii());
    shared.and_then(|folder| tempfile::tempdir_in(folder).ok()).map_or_else(tempfile::tempdir, Ok)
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
