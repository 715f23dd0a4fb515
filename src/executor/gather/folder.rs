//! Which of the sources in a folder are programs, and which are their helpers.

use std::collections::{HashMap, HashSet};
use std::path::{Path, PathBuf};

use super::program::{Member, Neighbours, ProgramFiles, Stop, absolute, with_tokens};
use super::roles;
use crate::judge::source::Language;

pub struct Folder<'a> {
    path: &'a Path,
    /// All that it and its folders hold, in their order.
    sources: &'a [PathBuf],
    /// The sources that have a `main`, and the scripts that are no mere helper of another.
    entries: HashSet<&'a Path>,
    /// Absolute paths of the scripts that another imports.
    imported: HashSet<PathBuf>,
    neighbours: Neighbours,
    stop: Stop<'a>,
}

impl<'a> Folder<'a> {
    pub fn new(
        path: &'a Path,
        sources: &'a [PathBuf],
        neighbours: Neighbours,
        stop: Stop<'a>,
    ) -> Self {
        let imported = imported_scripts(sources, stop);
        // Among classmates, a script that only imports a solution has borrowed it.
        let launchers = sources
            .iter()
            .filter(|it| neighbours == Neighbours::Own && !stop() && only_imports(it));
        let launched = imported_scripts(&Vec::from_iter(launchers.cloned()), stop);
        let is_entry = |source: &&Path| {
            let Some(language) = Language::of(source).filter(|_| !stop()) else {
                return false;
            };
            with_tokens(source, language, |text, tokens| {
                match language.is_script() {
                    false => roles::has_main(language, tokens),
                    true if launched.contains(&absolute(source)) => false,
                    true if imported.contains(&absolute(source)) => {
                        roles::is_whole_solution(language, tokens)
                            && roles::acts_on_import(text, tokens)
                    }
                    true => !is_package_file(source),
                }
            })
        };
        let entries = sources
            .iter()
            .map(PathBuf::as_path)
            .filter(is_entry)
            .collect();
        Self {
            path,
            sources,
            entries,
            imported,
            neighbours,
            stop,
        }
    }

    /// For one student's folder: its entry points, or all its sources if it has none.
    pub fn starts_of_one_student(&self) -> Vec<&'a Path> {
        let is_start = |source: &&Path| match self.entries.is_empty() {
            true => !is_package_file(source),
            false => self.entries.contains(source),
        };
        self.sources
            .iter()
            .map(PathBuf::as_path)
            .filter(is_start)
            .collect()
    }

    /// For a class's folder, where any source may be someone's whole work.
    pub fn programs_of_a_class(&self) -> Vec<ProgramFiles> {
        let mut entries_in = HashMap::<Option<&Path>, usize>::new();
        self.entries
            .iter()
            .for_each(|entry| *entries_in.entry(entry.parent()).or_default() += 1);
        let is_among_classmates = |source: &Path| {
            entries_in
                .get(&source.parent())
                .is_some_and(|&count| count > 1)
        };
        let is_start =
            |it: &&Path| !is_package_file(it) && (is_among_classmates(it) || !self.is_module(it));
        let sources = self.sources.iter().map(PathBuf::as_path);
        let starts = sources.take_while(|_| !(self.stop)()).filter(is_start);
        self.programs(&Vec::from_iter(starts))
    }

    /// A program for each of these sources, unless it belongs to one that has a folder of its own.
    pub fn programs(&self, starts: &[&Path]) -> Vec<ProgramFiles> {
        let mut with_own_folder = self.programs_with_own_folder();
        let owned = with_own_folder
            .values()
            .flat_map(ProgramFiles::paths)
            .map(Path::to_owned);
        let owned = HashSet::<PathBuf>::from_iter(owned);
        let program_of = |&source: &&Path| {
            with_own_folder.remove(source).or_else(|| {
                let language =
                    Language::of(source).filter(|_| !owned.contains(&absolute(source)))?;
                let mut program = ProgramFiles::alone(source, language);
                program.add_references(&program.base(), self.neighbours, self.stop);
                Some(program)
            })
        };
        starts
            .iter()
            .take_while(|_| !(self.stop)())
            .filter_map(program_of)
            .collect()
    }

    /// The sources that are no part of any of the programs.
    pub fn unused(&self, programs: &[ProgramFiles]) -> Vec<&'a Path> {
        let used = HashSet::<&Path>::from_iter(programs.iter().flat_map(ProgramFiles::paths));
        let is_unused =
            |source: &&Path| !used.contains(absolute(source).as_path()) && !is_package_file(source);
        self.sources
            .iter()
            .map(PathBuf::as_path)
            .filter(is_unused)
            .collect()
    }

    /// Whether a source only serves other scripts, and so cannot be anyone's solution.
    pub fn is_module(&self, source: &Path) -> bool {
        self.imported.contains(&absolute(source)) && !is_solution(source)
    }

    /// The widest folder that has just one entry point is that one's own.
    fn programs_with_own_folder(&self) -> HashMap<&'a Path, ProgramFiles> {
        let mut sources_below = HashMap::<&Path, Vec<&Path>>::new();
        for source in self.sources {
            source
                .ancestors()
                .for_each(|it| sources_below.entry(it).or_default().push(source));
        }
        let mut entries_below = HashMap::<&Path, usize>::new();
        for folder in self.entries.iter().flat_map(|entry| entry.ancestors()) {
            *entries_below.entry(folder).or_default() += 1;
        }
        let is_own = |above: &&Path| above.starts_with(self.path) && entries_below[above] == 1;
        let with_program = |&entry: &&'a Path| {
            let root = entry.ancestors().skip(1).take_while(is_own).last()?;
            let mut program = ProgramFiles::alone(entry, Language::of(entry)?);
            program.add_unreferenced(&sources_below[root]);
            program.add_references(&absolute(root), Neighbours::Own, self.stop);
            Some((entry, program))
        };
        self.entries
            .iter()
            .take_while(|_| !(self.stop)())
            .filter_map(with_program)
            .collect()
    }
}

impl ProgramFiles {
    /// For a folder of its own. Sources of C, C++ or Java that lie with the entry need not be asked
    /// for.
    fn add_unreferenced(&mut self, sources: &[&Path]) {
        let (base, own) = (self.base(), self.language);
        let is_linked = |language: Language| match own {
            Language::C | Language::Java => language == own,
            Language::Cpp => language.is_c_or_cpp(),
            Language::Rust | Language::Python | Language::JavaScript => false,
        };
        let others = sources.iter().filter(|&&source| source != self.entry);
        let linked = others.filter(|source| Language::of(source).is_some_and(is_linked));
        let beside = linked
            .map(|it| absolute(it))
            .filter(|it| it.starts_with(&base));
        self.members.extend(beside.map(Member::new));
    }
}

/// The scripts of one folder find their imports alike, so they are followed together, and each file
/// is read once.
fn imported_scripts(sources: &[PathBuf], stop: Stop<'_>) -> HashSet<PathBuf> {
    let mut imported = HashSet::new();
    for language in Language::ALL
        .into_iter()
        .filter(|language| language.is_script())
    {
        let mut by_folder = HashMap::<Option<&Path>, ProgramFiles>::new();
        for source in sources
            .iter()
            .filter(|source| Language::of(source) == Some(language))
        {
            by_folder
                .entry(source.parent())
                .and_modify(|scripts| scripts.members.push(Member::new(absolute(source))))
                .or_insert_with(|| ProgramFiles::alone(source, language));
        }
        for mut scripts in by_folder.into_values().take_while(|_| !stop()) {
            scripts.add_references(&scripts.base(), Neighbours::Own, stop);
            let asked_for = scripts
                .members
                .into_iter()
                .filter(|member| member.is_asked_for);
            imported.extend(asked_for.map(|member| member.path));
        }
    }
    imported
}

/// Whether it is a Python script that calls nothing, so that running it runs only what it imports.
fn only_imports(source: &Path) -> bool {
    Language::of(source) == Some(Language::Python)
        && !is_package_file(source)
        && with_tokens(source, Language::Python, |_, tokens| {
            tokens.iter().all(|it| it.text != "(")
        })
}

fn is_package_file(source: &Path) -> bool {
    source.ends_with("__init__.py")
}

fn is_solution(source: &Path) -> bool {
    Language::of(source).is_some_and(|language| {
        with_tokens(source, language, |_, tokens| {
            roles::is_whole_solution(language, tokens)
        })
    })
}
