//! The flags that a judge builds with, and the dialects to try if the compiler's own refuses a
//! source.

use super::clang;
use super::error::Error;
use super::executor::{Build, BuildKind, BuildRequest, Executor, OUR_FOLDER, ToolKind};
use super::limits::{ProgramLimits, STACK_BYTES};
use super::messages::{errors, warnings};
use super::source::tokens::{self, Token};
use super::source::{Language, SourceFile, Sources};
use super::warning::Warning;
use crate::problem::{Problem, Site};

/// About what a JVM takes before it runs anything.
const MIN_JVM_MEMORY_BYTES: u64 = 64 << 20;

/// How a program was built, by which changed copies of it are built too.
#[derive(Clone, Copy)]
pub struct BuildSettings {
    pub limits: ProgramLimits,
    /// `None` for the compiler's own.
    pub(super) dialect: Option<&'static str>,
}

/// Newest first.
fn other_dialects(language: Language) -> &'static [&'static str] {
    match language {
        Language::C => &["-std=gnu2x", "-std=gnu17", "-std=gnu99", "-std=gnu89"],
        Language::Cpp => &[
            "-std=gnu++2b",
            "-std=gnu++2a",
            "-std=gnu++17",
            "-std=gnu++14",
            "-std=gnu++11",
            "-std=gnu++98",
        ],
        Language::Rust => &["--edition=2024", "--edition=2018", "--edition=2015"],
        Language::Java | Language::Python | Language::JavaScript => &[],
    }
}

/// If no dialect builds the sources, the usual one's complaint stands.
pub fn as_a_judge_would(
    executor: &mut dyn Executor,
    sources: &Sources,
    problem: &Problem,
    limits: ProgramLimits,
) -> Result<Build, Error> {
    let language = sources.language;
    if language == Language::Java && limits.memory_bytes < MIN_JVM_MEMORY_BYTES {
        let message = format!("it needs --memory {} or more", MIN_JVM_MEMORY_BYTES >> 20);
        return Err(Error::ToolFailed {
            name: "java".into(),
            message,
            hint: None,
        });
    }
    let mut builder = Builder::new(executor, sources, problem, limits, BuildKind::Program);
    let usual = builder.build_as_gcc_would(builder.usual_dialect())?;
    if usual.is_accepted {
        return Ok(usual);
    }
    if !builder.is_tool_named()
        && !usual.is_cut_short
        && let Some(dialect) = builder.newest_that_accepts(&usual.printed)?
    {
        let mut build = builder.build(Some(dialect))?;
        if build.is_accepted {
            build.warnings.push(Warning::Dialect(dialect));
            return Ok(build);
        }
    }
    Err(Error::NotBuilt {
        hint: errors::hint(language, &usual.printed),
        message: usual.printed,
    })
}

pub fn as_before(
    executor: &mut dyn Executor,
    sources: &Sources,
    problem: &Problem,
    settings: BuildSettings,
    kind: BuildKind,
) -> Result<Build, Error> {
    let mut builder = Builder::new(executor, sources, problem, settings.limits, kind);
    let build = builder.build_as_gcc_would(settings.dialect.or(builder.usual_dialect()))?;
    match build.is_accepted {
        true => Ok(build),
        false => Err(Error::NotBuilt {
            message: build.printed,
            hint: None,
        }),
    }
}

/// Our `<bits/stdc++.h>`, without the slow headers that the sources have no use for.
fn whole_library(sources: &Sources) -> String {
    let is_used = |word: &str| sources.files.iter().any(|file| file.text().contains(word));
    let is_needed = |line: &&str| {
        line.split_once("// Only for:")
            .is_none_or(|(_, words)| words.split_whitespace().any(is_used))
    };
    include_str!("stdc++.h")
        .split_inclusive('\n')
        .filter(is_needed)
        .collect()
}

struct Builder<'a> {
    executor: &'a mut dyn Executor,
    /// With the headers that we supply.
    sources: Sources,
    /// All but the dialect's.
    flags: Vec<String>,
    kind: BuildKind,
}

impl<'a> Builder<'a> {
    fn new(
        executor: &'a mut dyn Executor,
        sources: &Sources,
        problem: &Problem,
        limits: ProgramLimits,
        kind: BuildKind,
    ) -> Self {
        let mut builder = Self {
            executor,
            sources: sources.clone(),
            flags: Vec::new(),
            kind,
        };
        match sources.language {
            Language::C | Language::Cpp => builder.prepare_c(problem),
            Language::Rust => builder.optimise("-O"),
            Language::Java => builder.prepare_java(problem, limits),
            Language::JavaScript => builder.prepare_javascript(problem),
            Language::Python => {}
        }
        builder
    }

    fn prepare_c(&mut self, problem: &Problem) {
        if let BuildKind::Draft { .. } = self.kind {
            // Our `<bits/stdc++.h>` is quicker to build than the compiler's.
            self.flags
                .extend(["-O0", "-w", "-I", OUR_FOLDER].map(String::from));
        } else {
            self.optimise("-O2");
            // More warnings must not fail a build that the user's own flags allow.
            if !self.has_users_flag("-Werror") {
                self.flags.extend(warnings::FLAGS.map(String::from));
            }
            // It is found only if the compiler has none of its own.
            self.flags
                .extend(["-idirafter", OUR_FOLDER].map(String::from));
        }
        if problem.judge.defines_online_judge {
            self.flags.push("-DONLINE_JUDGE".into());
        }
        self.sources.files.push(SourceFile {
            name: format!("{OUR_FOLDER}/bits/stdc++.h"),
            bytes: whole_library(&self.sources).into_bytes(),
            is_included: true,
        });
    }

    fn prepare_java(&mut self, problem: &Problem, limits: ProgramLimits) {
        self.flags.push(format!("-Xmx{}", limits.memory_bytes));
        self.flags.push(format!("-Xss{STACK_BYTES}"));
        // A small first heap makes the JVM collect its garbage before it takes more memory.
        self.flags
            .extend(["-Xms8m", "-XX:+UseSerialGC"].map(String::from));
        if let BuildKind::Draft { .. } = self.kind {
            // A short run gains nothing from the second compiler.
            self.flags.push("-XX:TieredStopAtLevel=1".into());
        }
        if problem.judge.defines_online_judge {
            self.flags.push("-DONLINE_JUDGE=true".into());
        }
    }

    /// Baekjoon accepts the path of standard input without its first slash.
    fn prepare_javascript(&mut self, problem: &Problem) {
        let is_relative = |token: &Token<'_>| {
            problem.judge.site == Site::Baekjoon
                && matches!(token.string(), Some("dev/stdin" | "./dev/stdin"))
        };
        for file in &mut self.sources.files {
            let text = file.text();
            let paths = tokens::split(Language::JavaScript, &text)
                .into_iter()
                .filter(is_relative);
            file.edit(
                paths
                    .map(|path| (path.range(), "\"/dev/stdin\"".into()))
                    .collect(),
            );
        }
    }

    fn optimise(&mut self, flag: &str) {
        if !self.has_users_flag("-O") {
            self.flags.push(flag.into());
        }
    }

    /// A user who names the tool wants just what that tool does.
    fn is_tool_named(&self) -> bool {
        self.executor.users_flags().is_some()
    }

    fn has_users_flag(&self, start: &str) -> bool {
        self.executor
            .users_flags()
            .unwrap_or_default()
            .iter()
            .any(|flag| flag.starts_with(start))
    }

    /// `None` leaves it to the compiler. But `rustc` would take the oldest edition, which no judge
    /// does.
    fn usual_dialect(&self) -> Option<&'static str> {
        let needs_edition =
            self.sources.language == Language::Rust && !self.has_users_flag("--edition");
        needs_edition.then_some("--edition=2021")
    }

    /// The first build, which adapts the sources and the flags if the compiler is Clang.
    fn build_as_gcc_would(&mut self, dialect: Option<&str>) -> Result<Build, Error> {
        if self.is_tool_named() || self.executor.tool() != ToolKind::Clang {
            return self.build(dialect);
        }
        clang::adapt(&mut self.sources, &mut self.flags);
        let build = self.build(dialect)?;
        match clang::rename_clashes(&mut self.sources, &build.printed) {
            true => self.build(dialect),
            false => Ok(build),
        }
    }

    fn build(&mut self, dialect: Option<&str>) -> Result<Build, Error> {
        self.request(dialect, self.kind)
    }

    fn check(&mut self, dialect: &str) -> Result<Build, Error> {
        self.request(Some(dialect), BuildKind::Check)
    }

    fn request(&mut self, dialect: Option<&str>, kind: BuildKind) -> Result<Build, Error> {
        let flags = Vec::from_iter(self.flags.iter().cloned().chain(dialect.map(String::from)));
        let request = BuildRequest {
            sources: &self.sources,
            flags: &flags,
            kind,
        };
        let mut build = self.executor.build(&request)?;
        build.printed = clang::with_original_names(&build.printed);
        Ok(build)
    }

    /// `complaint` is the usual dialect's.
    fn newest_that_accepts(&mut self, complaint: &str) -> Result<Option<&'static str>, Error> {
        let [newest, between @ .., oldest] = other_dialects(self.sources.language) else {
            return Ok(None);
        };
        let first_error = errors::gist(complaint);
        let in_newest = self.check(newest)?;
        if in_newest.is_accepted {
            return Ok(Some(newest));
        }
        // Most failures are slips. An error that both ends make is made by every dialect between
        // them.
        let in_oldest = self.check(oldest)?;
        if in_newest.printed.contains(first_error) && in_oldest.printed.contains(first_error) {
            return Ok(None);
        }
        for dialect in between {
            if self.check(dialect)?.is_accepted {
                return Ok(Some(dialect));
            }
        }
        Ok(in_oldest.is_accepted.then_some(oldest))
    }
}
