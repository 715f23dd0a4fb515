//! Standard output.

use std::io::{self, BufWriter, Write};

use serde::Serialize;

use crate::cli::failure::{Failure, Status};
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
pub fn print(
    progress: &Progress,
    write: impl FnOnce(&mut Out) -> io::Result<()>,
) -> Result<(), Failure> {
    let mut out = stdout_beside(progress);
    write(&mut out)?;
    Ok(out.flush()?)
}

/// A verdict is also an exit code, which stands whether or not anyone reads on.
pub fn print_verdict(
    status: Status,
    write: impl FnOnce(&mut Out) -> io::Result<()>,
) -> Result<Status, Failure> {
    match print(&Progress::default(), write) {
        Ok(()) | Err(Failure::ClosedPipe) => Ok(status),
        Err(failure) => Err(failure),
    }
}

/// One object on a line.
pub fn write_json(out: &mut impl Write, object: &impl Serialize) -> io::Result<()> {
    serde_json::to_writer(&mut *out, object)?;
    writeln!(out)
}

/// One answer of `solve` or `query`.
pub fn write_jumps(out: &mut impl Write, jumps: Option<u64>, json: bool) -> io::Result<()> {
    #[derive(Serialize)]
    struct Answer {
        jumps: Option<u64>,
    }
    match jumps {
        _ if json => write_json(out, &Answer { jumps }),
        Some(jumps) => writeln!(out, "{jumps}"),
        None => writeln!(out, "-1"),
    }
}
