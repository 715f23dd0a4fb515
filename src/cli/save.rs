//! Files that end up as a shell's `>` would leave them, but never half-written.
//!
//! The content is complete before a file is touched, and signals wait until it is in place.

use std::fs::{self, File, Metadata};
use std::io::{self, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};

use tempfile::NamedTempFile;

use super::failure::Failure;
use super::signals::Held;

pub fn save(path: &Path, content: &[u8]) -> Result<(), Failure> {
    reported(path, write_whole(path, content, Held::new))
}

pub fn reported(path: &Path, written: io::Result<()>) -> Result<(), Failure> {
    match written {
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Err(Failure::ClosedPipe),
        written => written.map_err(|error| Failure::of_file(path.display(), error)),
    }
}

/// Makes a file that must not exist yet. The caller holds the signals.
pub fn create(path: &Path, content: &[u8]) -> io::Result<()> {
    let mut draft = draft_beside(path)?;
    draft.as_file_mut().write_all(content)?;
    match draft.persist_noclobber(path) {
        Ok(_) => Ok(()),
        Err(refused) if refused.error.kind() == io::ErrorKind::AlreadyExists => Err(refused.error),
        Err(refused) => reserve_and_replace(path, refused.file),
    }
}

/// For a file system, such as exFAT or a shared folder, that can neither link nor rename without
/// replacing.
fn reserve_and_replace(path: &Path, draft: NamedTempFile) -> io::Result<()> {
    File::create_new(path)?;
    draft.persist(path).map(drop).map_err(|refused| {
        let _ = fs::remove_file(path);
        refused.error
    })
}

/// What `hold` returns is kept for as long as there is a draft.
pub fn write_whole<T>(path: &Path, content: &[u8], hold: impl Fn() -> T) -> io::Result<()> {
    if let Some(mut stream) = fs::metadata(path).ok().and_then(|about| own_stream(&about)) {
        return stream.write_all(content).and_then(|()| stream.flush());
    }
    // Opening the file asks the system whether we may write it, as a shell would.
    let mut file = match File::options().write(true).open(path) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => {
            let _held = hold();
            return create(&end_of_links(path), content);
        }
        file => file?,
    };
    let about = file.metadata()?;
    if !about.is_file() {
        return file.write_all(content);
    }
    let (_held, target) = (hold(), end_of_links(path));
    let Some(mut draft) = draft_beside(&target)
        .ok()
        .filter(|draft| can_pass_for(draft.as_file(), &about, &target))
    else {
        return overwrite(&mut file, about.len(), content);
    };
    draft.as_file_mut().write_all(content)?;
    // A file that is mounted on its own cannot be replaced.
    draft
        .persist(&target)
        .map(drop)
        .or_else(|_| overwrite(&mut file, about.len(), content))
}

/// Where a chain of symbolic links ends, whether or not anything is there.
fn end_of_links(path: &Path) -> PathBuf {
    /// Opening the path has shown that the chain ends; this only guards against its changing.
    const MOST_LINKS: usize = 64;
    let next = |link: &PathBuf| Some(link.parent()?.join(link.read_link().ok()?));
    std::iter::successors(Some(path.to_owned()), next)
        .take(MOST_LINKS)
        .last()
        .unwrap_or_default()
}

/// A file that vanishes unless it is given the name `target`.
fn draft_beside(target: &Path) -> io::Result<NamedTempFile> {
    let folder = target.parent().unwrap_or(Path::new("."));
    // Unlike tempfile's own, this file gets the usual permissions, and its errors the usual text.
    tempfile::Builder::new()
        .prefix(".knightpath")
        .make_in(folder, |path| File::create_new(path))
}

/// Writes the end first, so that a full disk or a size limit shows before any old byte is lost.
fn overwrite(file: &mut File, old_length: u64, content: &[u8]) -> io::Result<()> {
    let (head, tail) = content.split_at((old_length as usize).min(content.len().saturating_sub(1)));
    if let Err(error) = file
        .seek(SeekFrom::Start(head.len() as u64))
        .and_then(|_| file.write_all(tail))
    {
        return file.set_len(old_length).and(Err(error));
    }
    file.rewind()?;
    file.write_all(head)?;
    file.set_len(content.len() as u64)
}

/// Gives a draft the owner and permissions of the file that it is to replace. Returns whether
/// nobody could then tell the difference, which another link to the old file would.
#[cfg(unix)]
fn can_pass_for(draft: &File, old: &Metadata, target: &Path) -> bool {
    use std::os::unix::fs::{MetadataExt, fchown};
    old.nlink() == 1
        && fs::metadata(target)
            .is_ok_and(|named| (named.dev(), named.ino()) == (old.dev(), old.ino()))
        && fchown(draft, Some(old.uid()), Some(old.gid())).is_ok()
        && draft.set_permissions(old.permissions()).is_ok()
}

#[cfg(not(unix))]
fn can_pass_for(_: &File, _: &Metadata, _: &Path) -> bool {
    false
}

/// Our standard output or error, if it is this file. Opening it anew would lose its place.
#[cfg(unix)]
fn own_stream(about: &Metadata) -> Option<File> {
    use std::os::fd::AsFd;
    use std::os::unix::fs::MetadataExt;
    let streams = [
        io::stdout().as_fd().try_clone_to_owned(),
        io::stderr().as_fd().try_clone_to_owned(),
    ];
    let is_it = |stream: &File| {
        stream
            .metadata()
            .is_ok_and(|own| (own.dev(), own.ino()) == (about.dev(), about.ino()))
    };
    streams.into_iter().flatten().map(File::from).find(is_it)
}

#[cfg(not(unix))]
fn own_stream(_: &Metadata) -> Option<File> {
    None
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn without_links_a_new_file_is_made_whole_and_an_old_one_is_left() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("a.svg");
        let create = |content: &[u8]| {
            let mut draft = draft_beside(&path)?;
            draft.write_all(content)?;
            reserve_and_replace(&path, draft)
        };
        create(b"first").unwrap();
        assert_eq!(
            create(b"second").unwrap_err().kind(),
            io::ErrorKind::AlreadyExists
        );
        assert_eq!(fs::read(&path).unwrap(), b"first");
        assert_eq!(folder.path().read_dir().unwrap().count(), 1);
    }
}
