//! The files of one program, found from its entry.

use std::collections::HashSet;
use std::fs::File;
use std::io::{self, Read};
use std::path::{Component, Path, PathBuf};

use super::references::{Referrer, is_standard_python_module};
use super::roles;
use crate::judge::Error;
use crate::judge::source::tokens::{self, Token};
use crate::judge::source::{Language, SourceFile, Sources};
use crate::map::text;

/// For all of a program's files together. Judges take far less.
pub const MAX_PROGRAM_BYTES: u64 = 16 << 20;
/// The extensions of code that is never a program's entry.
const HELPER_EXTENSIONS: [&str; 10] = [
    "h", "hh", "hpp", "hxx", "inc", "inl", "ipp", "tpp", "cjs", "mjs",
];

/// Whether a file is a source or a header, by its name.
pub fn is_code(path: &Path) -> bool {
    let extension = path.extension().unwrap_or_default().to_ascii_lowercase();
    Language::of(path).is_some() || HELPER_EXTENSIONS.iter().any(|known| extension == *known)
}

/// The files of one program.
pub struct ProgramFiles {
    /// As the user named it.
    pub entry: PathBuf,
    pub language: Language,
    /// The absolute path of each file, with the entry's first.
    pub(super) members: Vec<Member>,
}

pub(super) struct Member {
    pub(super) path: PathBuf,
    /// Whether another of the files includes or imports it.
    pub(super) is_asked_for: bool,
}

/// Says whether to give up, since the user has interrupted. What was found by then is incomplete.
pub type Stop<'a> = &'a dyn Fn() -> bool;

/// Whose the files around a source are.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Neighbours {
    Own,
    /// One that is a whole solution is never taken into another.
    Classmates,
}

impl ProgramFiles {
    pub fn of_source(entry: &Path, language: Language, neighbours: Neighbours) -> Self {
        let mut program = Self::alone(entry, language);
        program.add_references(&program.base(), neighbours, &|| false);
        program
    }

    pub fn paths(&self) -> impl Iterator<Item = &Path> {
        self.members.iter().map(|member| member.path.as_path())
    }

    /// Reads the files, and names them from the folder that holds them all.
    pub fn load(&self) -> Result<Sources, Error> {
        let holds_all = |folder: &&Path| self.paths().all(|path| path.starts_with(folder));
        let root = self.members[0]
            .path
            .ancestors()
            .skip(1)
            .find(holds_all)
            .unwrap_or(Path::new(""));
        let mut files = Vec::new();
        let mut room = MAX_PROGRAM_BYTES;
        for (index, member) in self.members.iter().enumerate() {
            let bytes = read(&member.path, room).map_err(|error| {
                let path = if index == 0 {
                    &self.entry
                } else {
                    &member.path
                };
                Error::Unreadable {
                    path: path.clone(),
                    error,
                }
            })?;
            room -= bytes.len() as u64;
            let parts = member
                .path
                .strip_prefix(root)
                .unwrap_or(&member.path)
                .iter();
            let name = Vec::from_iter(parts.map(|part| part.to_string_lossy())).join("/");
            files.push(SourceFile {
                name,
                bytes,
                is_included: index > 0 && member.is_asked_for,
            });
        }
        // A script called `queue.py` would import itself. On a judge it has another name.
        let stem = self.entry.file_stem().unwrap_or_default().to_string_lossy();
        if self.language == Language::Python && is_standard_python_module(&stem) {
            let end_of_stem = files[0].name.len() - ".py".len();
            files[0].name.insert(end_of_stem, '_');
        }
        Ok(Sources {
            language: self.language,
            files,
        })
    }

    pub(super) fn alone(entry: &Path, language: Language) -> Self {
        let members = vec![Member::new(absolute(entry))];
        Self {
            entry: entry.into(),
            language,
            members,
        }
    }

    /// The entry's folder, or for a Java class that lies in its package's folder, the top of that
    /// package.
    pub(super) fn base(&self) -> PathBuf {
        let folder = self.members[0].path.parent().unwrap_or(Path::new(""));
        if self.language != Language::Java {
            return folder.into();
        }
        let package = with_tokens(&self.entry, self.language, |_, tokens| {
            let statement = tokens
                .iter()
                .map(|token| token.text)
                .take_while(|&text| text != ";");
            let is_package = tokens.first().is_some_and(|token| token.text == "package");
            PathBuf::from_iter(statement.skip(1).filter(|&text| is_package && text != "."))
        });
        let depth = if folder.ends_with(&package) {
            package.iter().count()
        } else {
            0
        };
        folder.ancestors().nth(depth).unwrap_or(folder).into()
    }

    /// Adds what its files ask for below `root`, and what those ask for in turn. Each file is read
    /// once.
    pub(super) fn add_references(&mut self, root: &Path, neighbours: Neighbours, stop: Stop<'_>) {
        let language = self.language;
        let base = &self.base();
        let is_solution = |path: &Path| {
            let language = Language::of(path).unwrap_or(language);
            with_tokens(path, language, |_, tokens| {
                roles::is_whole_solution(language, tokens)
            })
        };
        let is_available = |path: &Path| {
            let Ok(below) = path.strip_prefix(root) else {
                return false;
            };
            let is_hidden = below
                .iter()
                .any(|part| part.as_encoded_bytes().starts_with(b"."));
            let is_classmates = || neighbours == Neighbours::Classmates && is_solution(path);
            !is_hidden && is_code(path) && path.is_file() && !is_classmates()
        };
        let mut known = HashSet::<PathBuf>::from_iter(self.paths().map(Path::to_owned));
        let mut asked_for = HashSet::new();
        let mut next = 0;
        while let Some(path) = self.members.get(next).map(|member| member.path.clone()) {
            next += 1;
            let references = with_tokens(&path, language, |_, tokens| {
                Referrer {
                    path: &path,
                    tokens,
                    base,
                }
                .references(language)
            });
            for wanted in references
                .iter()
                .map(|it| absolute(it))
                .filter(|it| *it != path)
            {
                if stop() {
                    return;
                } else if !asked_for.insert(wanted.clone()) || !is_available(&wanted) {
                    continue;
                }
                // What a header declares is usually defined in a source of its name.
                let definitions = definitions_for(&wanted, base, language)
                    .find(|source| is_available(source) && !is_solution(source));
                let new = [wanted].into_iter().chain(definitions);
                self.members
                    .extend(new.filter(|it| known.insert(it.clone())).map(Member::new));
            }
        }
        for member in &mut self.members {
            member.is_asked_for = asked_for.contains(&member.path);
        }
    }
}

impl Member {
    pub(super) fn new(path: PathBuf) -> Self {
        Self {
            path,
            is_asked_for: false,
        }
    }
}

/// The sources that would define what a header declares: `solve.c` for `solve.h`, beside it or the
/// entry.
fn definitions_for(
    header: &Path,
    base: &Path,
    language: Language,
) -> impl Iterator<Item = PathBuf> {
    let is_header = language.is_c_or_cpp() && Language::of(header).is_none();
    let extensions = language.extensions().iter().chain(Language::C.extensions());
    let places = [
        header.to_owned(),
        base.join(header.file_name().unwrap_or_default()),
    ];
    let sources = extensions.flat_map(move |it| places.clone().map(|path| path.with_extension(it)));
    sources.filter(move |_| is_header)
}

/// A file that cannot be read has no tokens. Loading it will say why.
pub(super) fn with_tokens<T>(
    path: &Path,
    language: Language,
    look: impl FnOnce(&str, &[Token<'_>]) -> T,
) -> T {
    let bytes = read(path, MAX_PROGRAM_BYTES).unwrap_or_default();
    let text = String::from_utf8_lossy(&bytes);
    look(&text, &tokens::split(language, &text))
}

fn read(path: &Path, max_bytes: u64) -> io::Result<Vec<u8>> {
    // Opening a pipe would wait for ever.
    if !path.metadata()?.is_file() {
        return Err(io::Error::other("this is not an ordinary file"));
    }
    let mut bytes = Vec::new();
    text::decoded(File::open(path)?)
        .take(max_bytes + 1)
        .read_to_end(&mut bytes)?;
    if bytes.len() as u64 > max_bytes {
        let limit = MAX_PROGRAM_BYTES >> 20;
        return Err(io::Error::other(format!(
            "the program is over the limit of {limit} MiB"
        )));
    }
    Ok(bytes)
}

/// With no `.` or `..`, so that `starts_with` says whether it is below a folder. Links are left as
/// they are.
pub(super) fn absolute(path: &Path) -> PathBuf {
    let mut plain = PathBuf::new();
    for component in std::path::absolute(path)
        .unwrap_or_else(|_| path.into())
        .components()
    {
        if component != Component::ParentDir {
            plain.push(component);
            continue;
        }
        // Above a link is whatever is above its target.
        if plain.is_symlink() {
            plain = plain.canonicalize().unwrap_or(plain);
        }
        plain.pop();
    }
    plain
}
