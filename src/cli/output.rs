//! Standard output, and files that are written whole or not at all.

use std::fs::{self, File};
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use crate::Drawing;
use tempfile::NamedTempFile;

use crate::cli::failure::Failure;
use crate::cli::progress::Progress;

pub type Out = BufWriter<BesideProgress>;

/// Standard output that does not write over a progress bar.
pub struct BesideProgress(Progress);

impl Write for BesideProgress {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.aside(|| io::stdout().write(bytes))
    }

    fn flush(&mut self) -> io::Result<()> {
        io::stdout().flush()
    }
}

pub fn stdout_beside(progress: &Progress) -> Out {
    BufWriter::with_capacity(64 << 10, BesideProgress(progress.clone()))
}

/// Writes to standard output and flushes it, so that no error is lost.
pub fn print(write: impl FnOnce(&mut Out) -> io::Result<()>) -> Result<(), Failure> {
    let mut out = stdout_beside(&Progress::default());
    write(&mut out)?;
    Ok(out.flush()?)
}

/// One answer of `solve` or `query`.
pub fn write_jumps(out: &mut impl Write, jumps: Option<u32>, json: bool) -> io::Result<()> {
    match jumps {
        _ if json => writeln!(out, r#"{{"jumps":{}}}"#, json_number(jumps)),
        Some(jumps) => writeln!(out, "{jumps}"),
        None => writeln!(out, "-1"),
    }
}

pub fn json_number(number: Option<u32>) -> serde_json::Value {
    number.into()
}

/// Replaces a file only once all of it is written.
pub fn save(
    path: &Path,
    write: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> Result<(), Failure> {
    let fill = |file: &File| {
        let mut out = BufWriter::new(file);
        write(&mut out).and_then(|()| out.flush())
    };
    // Write through a link, not over it.
    let target = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
    let saved = match fs::metadata(&target) {
        // A device or a pipe cannot be replaced, and a folder fails here with its own message.
        Ok(existing) if !existing.is_file() => File::create(&target).and_then(|file| fill(&file)),
        Ok(existing) if existing.permissions().readonly() => {
            Err(io::ErrorKind::PermissionDenied.into())
        }
        existing => draft_beside(&target).and_then(|draft| {
            fill(draft.as_file())?;
            if let Ok(existing) = existing {
                draft.as_file().set_permissions(existing.permissions())?;
            }
            draft.persist(&target).map(drop).map_err(|refused| refused.error)
        }),
    };
    saved.map_err(|error| Failure::of_file(path.display(), error))
}

/// A file that vanishes unless it is given the name `target`.
pub fn draft_beside(target: &Path) -> io::Result<NamedTempFile> {
    let folder = target.parent().unwrap_or(Path::new("."));
    // Unlike tempfile's own, this file gets the usual permissions, and its errors the usual text.
    tempfile::Builder::new().prefix(".knightpath").make_in(folder, |path| File::create_new(path))
}

/// The value of `-o`.
#[derive(Clone)]
pub struct Picture {
    path: PathBuf,
    is_svg: bool,
}

impl Picture {
    pub fn at(path: PathBuf) -> Result<Self, &'static str> {
        let is =
            |format: &str| path.extension().is_some_and(|end| end.eq_ignore_ascii_case(format));
        let is_svg = is("svg");
        (is_svg || is("png"))
            .then_some(Self { path, is_svg })
            .ok_or("the name must end in .svg or .png")
    }

    pub fn save(&self, drawing: &Drawing<'_>) -> Result<(), Failure> {
        save(
            &self.path,
            |out| if self.is_svg { drawing.write_svg(out) } else { drawing.write_png(out) },
        )
    }
}
