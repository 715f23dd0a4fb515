//! Our temporary folders.

use std::fs;
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use tempfile::TempDir;

use crate::judge::Error;
use crate::judge::limits::MAX_FILES_BYTES;

/// A folder for one program, by the name that tools will print for it.
#[cfg(unix)]
pub fn new_folder() -> io::Result<TempDir> {
    use std::os::unix::fs::PermissionsExt;
    // The copies of a student's files are not for the computer's other users.
    let own = PermissionsExt::from_mode(0o700);
    tempfile::Builder::new()
        .permissions(own)
        .tempdir_in(std::env::temp_dir().canonicalize()?)
}

/// A folder for one program. The usual place has the user's name in it, and MinGW may fail unless
/// that is ASCII.
#[cfg(not(unix))]
pub fn new_folder() -> io::Result<TempDir> {
    let shared =
        std::env::var_os("ProgramData").filter(|_| !std::env::temp_dir().as_os_str().is_ascii());
    shared
        .and_then(|folder| tempfile::tempdir_in(folder).ok())
        .map_or_else(tempfile::tempdir, Ok)
}

/// A folder in which a program runs. It is removed whatever the program has left there.
pub struct RunFolder(TempDir);

impl RunFolder {
    pub fn new_in(scratch: &Path) -> io::Result<Self> {
        tempfile::tempdir_in(scratch).map(Self)
    }

    pub fn path(&self) -> &Path {
        self.0.path()
    }

    /// The program must have ended. Its folders may be closed to their owner, or nested deeper than
    /// a path can reach, so each is opened and moved to the top in turn.
    pub fn empty(&self) -> io::Result<()> {
        open_to_owner(self.path())?;
        let mut pending = folders_after_removing_files(self.path())?;
        if pending.is_empty() {
            return Ok(());
        }
        let top = tempfile::tempdir_in(self.path())?;
        let mut moved = 0;
        while let Some(folder) = pending.pop() {
            for inner in folders_after_removing_files(&folder)? {
                moved += 1;
                let target = top.path().join(moved.to_string());
                fs::rename(inner, &target)?;
                pending.push(target);
            }
            fs::remove_dir(folder)?;
        }
        top.close()
    }
}

impl Drop for RunFolder {
    fn drop(&mut self) {
        // Nothing more can be done about what cannot be removed.
        let _ = self.empty();
    }
}

/// The folders that it returns are open to their owner.
fn folders_after_removing_files(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let mut folders = Vec::new();
    for entry in folder.read_dir()? {
        let entry = entry?;
        if entry.file_type()?.is_dir() {
            open_to_owner(&entry.path())?;
            folders.push(entry.path());
        } else {
            fs::remove_file(entry.path())?;
        }
    }
    Ok(folders)
}

#[cfg(unix)]
fn open_to_owner(folder: &Path) -> io::Result<()> {
    fs::set_permissions(folder, std::os::unix::fs::PermissionsExt::from_mode(0o700))
}

#[cfg(not(unix))]
fn open_to_owner(_: &Path) -> io::Result<()> {
    Ok(())
}

/// Fails unless the disk has room for all that a run may write.
///
/// A compiler or a program that meets a full disk seldom says so, and just fails. So no failure is
/// reported until this has passed. Only writing shows a quota too.
pub fn check_room() -> Result<(), Error> {
    let mut file = io::BufWriter::with_capacity(1 << 20, tempfile::tempfile()?);
    io::copy(&mut io::repeat(1).take(MAX_FILES_BYTES), &mut file)?;
    Ok(file.flush()?)
}
