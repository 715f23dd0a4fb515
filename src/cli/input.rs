//! Files and standard input.

use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::Path;

use crate::{Marks, Puzzle, Reader};

use crate::cli::failure::{self, Failure};
use crate::cli::progress::Progress;

pub const STDIN: &str = "-";

pub struct Input {
    pub name: String,
    /// In bytes, if it is known.
    pub len: Option<u64>,
    bytes: Box<dyn Read>,
    /// A terminal can be read again after Ctrl-D, but its user is done.
    has_ended: bool,
    progress: Progress,
    position: u64,
}

pub fn is_stdin(path: Option<&Path>) -> bool {
    path.is_none_or(|path| path.as_os_str() == STDIN)
}

/// Whether someone will type this input. A progress bar would be in their way.
pub fn is_typed(path: Option<&Path>) -> bool {
    is_stdin(path) && io::stdin().is_terminal()
}

impl Input {
    /// `content` is what a person at a terminal is asked for.
    pub fn open(path: Option<&Path>, content: &str) -> Result<Self, Failure> {
        if is_typed(path) {
            let end = if cfg!(windows) { "Ctrl-Z and Enter" } else { "Ctrl-D" };
            failure::note(format!(
                "waiting for {content} on standard input; end with {end}, or see --help"
            ));
        }
        let (name, len, bytes): (_, _, Box<dyn Read>) = match path.filter(|_| !is_stdin(path)) {
            None => ("standard input".to_owned(), None, Box::new(io::stdin())),
            Some(path) => {
                let file =
                    File::open(path).map_err(|error| Failure::of_file(path.display(), error))?;
                let len =
                    file.metadata().ok().filter(|about| about.is_file()).map(|about| about.len());
                (path.display().to_string(), len, Box::new(file))
            }
        };
        Ok(Self { name, len, bytes, has_ended: false, progress: Progress::default(), position: 0 })
    }

    /// Shows how much has been read.
    pub fn tracked(self, progress: &Progress) -> Self {
        progress.reading(self.len);
        Self { progress: progress.clone(), ..self }
    }

    /// Reads the input's one map.
    pub fn only_map(self, [starts, goals]: [Marks; 2]) -> Result<Puzzle, Failure> {
        let (name, progress) = (self.name.clone(), self.progress.clone());
        let mut reader = Reader::new(self).starts(starts).goals(goals);
        let puzzle = reader.only_map();
        pass_on_warnings(&mut reader, &name, &progress);
        puzzle.map_err(|error| Failure::of_map(&name, &error))
    }
}

impl Read for Input {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.has_ended || buffer.is_empty() {
            return Ok(0);
        }
        let count = self.bytes.read(buffer)?;
        self.has_ended = count == 0;
        self.position += count as u64;
        self.progress.set_position(self.position);
        Ok(count)
    }
}

pub fn pass_on_warnings(reader: &mut Reader<impl Read>, name: &str, progress: &Progress) {
    for warning in reader.take_warnings() {
        progress.aside(|| failure::warn(format!("{name}: {warning}")));
    }
}
