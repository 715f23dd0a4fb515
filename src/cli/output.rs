//! Standard output.

use std::io::{self, BufWriter, Write};

use serde::Serialize;
use serde_json::ser::{Formatter, Serializer};

use super::failure::{Failure, Status, is_printable};
use super::progress::Progress;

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
    object.serialize(&mut Serializer::with_formatter(&mut *out, PrintableJson))?;
    writeln!(out)
}

/// Also escapes the characters that JSON allows in a string, but that a terminal would act on.
struct PrintableJson;

impl Formatter for PrintableJson {
    fn write_string_fragment<W: Write + ?Sized>(
        &mut self,
        out: &mut W,
        mut text: &str,
    ) -> io::Result<()> {
        while let Some((at, character)) = text.char_indices().find(|&(_, c)| !is_printable(c)) {
            write!(out, "{}\\u{:04x}", &text[..at], u32::from(character))?;
            text = &text[at + character.len_utf8()..];
        }
        out.write_all(text.as_bytes())
    }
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

/// As [`write_jumps`] for each, and several times as fast without JSON.
pub fn write_all_jumps(
    out: &mut impl Write,
    mut answers: impl Iterator<Item = Option<u64>>,
    json: bool,
) -> io::Result<()> {
    const ROOM: usize = 4096;
    if json {
        return answers.try_for_each(|jumps| write_jumps(out, jumps, json));
    }
    let (mut text, mut len) = ([0; ROOM + 4], 0);
    for jumps in answers {
        let short = short_line(jumps);
        if len > ROOM || short.is_none() {
            out.write_all(&text[..std::mem::take(&mut len)])?;
        }
        if let Some((line, width)) = short {
            text[len..][..line.len()].copy_from_slice(&line);
            len += width;
        } else {
            write_jumps(out, jumps, json)?;
        }
    }
    out.write_all(&text[..len])
}

/// An answer of at most three characters with its line break, and its length.
/// Lengths are hard to foresee, so it does not branch on them.
#[inline(always)]
fn short_line(jumps: Option<u64>) -> Option<([u8; 4], usize)> {
    let Some(jumps) = jumps else {
        return Some((*b"-1\n ", 3));
    };
    let jumps = (jumps < 1000).then_some(jumps as u32)?;
    let digits = (jumps / 100) | (jumps / 10 % 10) << 8 | (jumps % 10) << 16;
    let zeros = usize::from(jumps < 100) + usize::from(jumps < 10);
    let line = (digits + u32::from_le_bytes(*b"000\n")) >> (8 * zeros);
    Some((line.to_le_bytes(), 4 - zeros))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn many_answers_are_written_as_each_would_be() {
        let answers = (0..3000)
            .chain(0..1000)
            .chain([u64::MAX])
            .flat_map(|jumps| [Some(jumps), None]);
        let (mut all, mut each) = (Vec::new(), Vec::new());
        write_all_jumps(&mut all, answers.clone(), false).unwrap();
        answers.for_each(|jumps| write_jumps(&mut each, jumps, false).unwrap());
        assert!(all == each);
    }
}
