//! Files and standard input.

use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::{Path, PathBuf};

use super::failure::{self, Failure};
use super::hint;
use super::progress::Progress;
use crate::board::Puzzle;
use crate::map::{Cells, Marks, Reader, Warning};

pub const STDIN: &str = "-";
/// Far more than any of the statements allows.
const MAX_PROBLEM_INPUT_BYTES: usize = 64 << 20;

pub struct Input {
    pub name: String,
    /// In bytes, if it is known.
    pub len: Option<u64>,
    bytes: Box<dyn Read + Send>,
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
            let end = if cfg!(windows) {
                "Ctrl-Z and Enter"
            } else {
                "Ctrl-D"
            };
            failure::note(format!(
                "waiting for {content} on standard input; end with {end}, or see --help"
            ));
        }
        let (name, len, bytes): (_, _, Box<dyn Read + Send>) =
            match path.filter(|_| !is_stdin(path)) {
                None => ("standard input".to_owned(), None, Box::new(io::stdin())),
                Some(path) => {
                    let file = File::open(path)
                        .map_err(|error| Failure::of_file(path.display(), error))?;
                    let len = file
                        .metadata()
                        .ok()
                        .filter(|about| about.is_file())
                        .map(|about| about.len());
                    (path.display().to_string(), len, Box::new(file))
                }
            };
        Ok(Self {
            name,
            len,
            bytes,
            has_ended: false,
            progress: Progress::default(),
            position: 0,
        })
    }

    /// Shows how much has been read.
    pub fn tracked(self, progress: &Progress) -> Self {
        progress.reading(self.len);
        Self {
            progress: progress.clone(),
            ..self
        }
    }

    /// Reads the input's one map. `cells` is `None` for a command without a search's options.
    pub fn only_map(
        self,
        [starts, goals]: [Marks; 2],
        cells: Option<Cells>,
    ) -> Result<Puzzle, Failure> {
        let (name, progress, has_options) =
            (self.name.clone(), self.progress.clone(), cells.is_some());
        let mut reader = Reader::new(self)
            .starts(starts)
            .goals(goals)
            .cells(cells.unwrap_or_default());
        let puzzle = reader.only_map();
        pass_on(reader.take_warnings(), &name, &progress);
        puzzle.map_err(|error| match has_options {
            true => Failure::of_map(&name, &error, hint::with_options(&error, reader.head())),
            false => Failure::of_map(&name, &error, error.hint().map(str::to_owned)),
        })
    }

    /// Reads a problem's whole input.
    pub fn whole(self) -> Result<Vec<u8>, Failure> {
        let name = self.name.clone();
        self.within_limit()?
            .ok_or_else(|| Failure::of_file(name, over_the_limit()))
    }

    /// The same, or `None` if it is too long.
    pub fn within_limit(mut self) -> Result<Option<Vec<u8>>, Failure> {
        let most = MAX_PROBLEM_INPUT_BYTES;
        let mut bytes = Vec::with_capacity(most.min(self.len.unwrap_or(0) as usize) + 1);
        self.by_ref()
            .take(most as u64 + 1)
            .read_to_end(&mut bytes)
            .map_err(|error| Failure::of_file(&self.name, error))?;
        Ok((bytes.len() <= most).then_some(bytes))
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

pub fn over_the_limit() -> String {
    format!(
        "the input is over the limit of {} MiB",
        MAX_PROBLEM_INPUT_BYTES >> 20
    )
}

pub fn pass_on(warnings: Vec<Warning>, name: &str, progress: &Progress) {
    for warning in warnings {
        progress.aside(|| failure::warn(format!("{name}: {warning}")));
    }
}

/// The files, with each folder replaced by its `.in` files in the order of their numbers.
pub fn tests(paths: &[PathBuf]) -> Result<Vec<PathBuf>, Failure> {
    let tests: Result<Vec<_>, _> = paths
        .iter()
        .map(|path| {
            if path.is_dir() {
                tests_in(path)
            } else {
                Ok(vec![path.clone()])
            }
        })
        .collect();
    tests.map(|tests| tests.concat())
}

pub fn tests_in(folder: &Path) -> Result<Vec<PathBuf>, Failure> {
    let entries = folder
        .read_dir()
        .and_then(|entries| entries.map(|entry| Ok(entry?.path())).collect());
    let mut tests: Vec<PathBuf> =
        entries.map_err(|error| Failure::of_file(folder.display(), error))?;
    let is_hidden = |test: &Path| {
        test.file_name()
            .is_some_and(|name| name.as_encoded_bytes().starts_with(b"."))
    };
    tests.retain(|test| {
        test.extension().is_some_and(|extension| extension == "in") && !is_hidden(test)
    });
    let digits = |test: &Path| {
        test.to_string_lossy()
            .bytes()
            .filter(u8::is_ascii_digit)
            .count()
    };
    tests.sort_by_cached_key(|test| (digits(test), test.clone()));
    if tests.is_empty() {
        Err(Failure::of_file(
            folder.display(),
            "the folder has no .in files",
        ))
    } else {
        Ok(tests)
    }
}
