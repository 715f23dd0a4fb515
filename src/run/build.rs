//! Turns a source file into a command, with the tools on the `PATH`.

use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::{fs, thread};

use tempfile::TempDir;

use super::error::Error;
use super::process::{Files, Launch};
use super::sanitizer;

pub struct Built {
    pub plain: Launch,
    /// For C and C++: the build with sanitizers, or why there is none.
    pub sanitized: Option<Result<Launch, String>>,
    /// The builds vanish with it.
    _folder: TempDir,
}

#[derive(Clone, Copy)]
enum Language {
    C,
    Cpp,
    Rust,
    Java,
    Python,
}

struct Builder<'a> {
    source: &'a Path,
    folder: &'a Path,
}

pub fn is_source(path: &Path) -> bool {
    language(path).is_some()
}

fn language(path: &Path) -> Option<Language> {
    Some(match path.extension()?.to_ascii_lowercase().to_str()? {
        "c" => Language::C,
        "cpp" | "cc" | "cxx" => Language::Cpp,
        "rs" => Language::Rust,
        "java" => Language::Java,
        "py" => Language::Python,
        _ => return None,
    })
}

pub fn build(path: &Path) -> Result<Built, Error> {
    let language = language(path).ok_or_else(|| Error::UnknownLanguage(path.into()))?;
    let source = fs::File::open(path).and_then(|_| std::path::absolute(path));
    let source = source.map_err(|error| Error::File { path: path.into(), error })?;
    let folder = tempfile::tempdir().map_err(Error::of_scratch)?;
    let builder = Builder { source: &source, folder: folder.path() };
    let (command, sanitized) = match language {
        Language::C => builder.with_sanitizers(&tool("C", &["gcc", "cc", "clang"])?, &[&[]])?,
        Language::Cpp => builder.with_sanitizers(
            &tool("C++", &["g++", "c++", "clang++"])?,
            &[&[], &["-std=gnu++20"]],
        )?,
        Language::Rust => (builder.rust()?, None),
        Language::Java => (builder.java()?, None),
        Language::Python => (builder.python()?, None),
    };
    if matches!(language, Language::C | Language::Cpp | Language::Rust) {
        enlarge_stack();
    }
    let launch =
        |command, environment| Launch { command, environment, files: Some(Files::default()) };
    let sanitized =
        sanitized.map(|built| built.map(|command| launch(command, sanitizer::ENVIRONMENT)));
    Ok(Built {
        plain: launch(command, &[("PYTHONDONTWRITEBYTECODE", "1")]),
        sanitized,
        _folder: folder,
    })
}

fn tool(language: &'static str, tools: &'static [&'static str]) -> Result<PathBuf, Error> {
    let found = tools.iter().find_map(|name| which::which(name).ok());
    found
        .and_then(|path| std::path::absolute(path).ok())
        .ok_or(Error::MissingTool { language, tools })
}

/// Judges give a program about as much stack as memory. Ours inherit this limit.
fn enlarge_stack() {
    #[cfg(unix)]
    {
        use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};
        const STACK: u64 = 256 << 20;
        let limit = getrlimit(Resource::Stack);
        // With the usual stack, only a very deep recursion fares worse.
        let _ = setrlimit(
            Resource::Stack,
            Rlimit { current: Some(limit.maximum.map_or(STACK, |most| most.min(STACK))), ..limit },
        );
    }
}

type Words = Vec<OsString>;

impl Builder<'_> {
    /// Returns what the tool printed.
    fn run(&self, tool: &Path, arguments: &[&OsStr]) -> Result<String, Error> {
        let output = Command::new(tool)
            .args(arguments)
            .current_dir(self.folder)
            .stdin(Stdio::null())
            .output();
        let output = output.map_err(|error| Error::Spawn { program: tool.into(), error })?;
        let [stdout, stderr] = [output.stdout, output.stderr]
            .map(|bytes| String::from_utf8_lossy(&bytes).into_owned());
        if output.status.success() {
            Ok(stdout)
        } else {
            Err(Error::Build { path: self.source.into(), message: stdout + &stderr })
        }
    }

    /// Tries each dialect in turn. If none builds, the first one's complaint stands.
    fn compile(
        &self,
        compiler: &Path,
        name: &str,
        flags: &[&str],
        dialects: &[&[&str]],
    ) -> Result<Words, Error> {
        let program = self.folder.join(name).with_extension(std::env::consts::EXE_EXTENSION);
        let attempt = |dialect: &[&str]| {
            let mut arguments = vec![self.source.as_os_str(), "-o".as_ref(), program.as_os_str()];
            arguments.extend(flags.iter().chain(dialect).map(OsStr::new));
            self.run(compiler, &arguments)
        };
        let first = attempt(dialects[0]);
        first.or_else(|error| {
            dialects[1..].iter().find_map(|dialect| attempt(dialect).ok()).ok_or(error)
        })?;
        Ok(vec![program.into()])
    }

    fn with_sanitizers(
        &self,
        compiler: &Path,
        dialects: &[&[&str]],
    ) -> Result<(Words, Option<Result<Words, String>>), Error> {
        const AS_ON_A_JUDGE: [&str; 2] = ["-DONLINE_JUDGE", "-lm"];
        let compile = |name: &str, flags: &[&str]| {
            self.compile(compiler, name, &[flags, &AS_ON_A_JUDGE].concat(), dialects)
        };
        thread::scope(|scope| {
            let sanitized = scope.spawn(|| compile("sanitized", &sanitizer::FLAGS));
            let plain = compile("solution", &["-O2"])?;
            let sanitized = sanitized.join().ok().and_then(Result::ok);
            Ok((
                plain,
                Some(
                    sanitized.ok_or_else(|| {
                        format!("{} cannot build with sanitizers", compiler.display())
                    }),
                ),
            ))
        })
    }

    fn rust(&self) -> Result<Words, Error> {
        let flags = ["-O", "--crate-name=solution", "--cap-lints=allow"];
        self.compile(
            &tool("Rust", &["rustc"])?,
            "solution",
            &flags,
            &[&["--edition=2021"], &["--edition=2024"], &[]],
        )
    }

    fn java(&self) -> Result<Words, Error> {
        let (compiler, java) = (tool("Java", &["javac"])?, tool("Java", &["java"])?);
        let text = fs::read(self.source)
            .map_err(|error| Error::File { path: self.source.into(), error })?;
        // The compiler wants a file named after its public class, which a judge's need not be.
        let copy = self.folder.join(format!(
            "{}.java",
            public_class(&String::from_utf8_lossy(&text)).unwrap_or("Main")
        ));
        fs::write(&copy, text.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&text))
            .map_err(Error::of_scratch)?;
        let classes = self.folder.join("classes");
        self.run(
            &compiler,
            &[
                "-encoding".as_ref(),
                "UTF-8".as_ref(),
                "-d".as_ref(),
                classes.as_os_str(),
                copy.as_os_str(),
            ],
        )?;
        let no_main = || Error::Build {
            path: self.source.into(),
            message: "no class has a `main` method".to_owned(),
        };
        let main = main_class(&classes, "").ok_or_else(no_main)?;
        let options =
            ["-Xss256m", "-XX:+UseSerialGC", "-XX:-UsePerfData", "-DONLINE_JUDGE=true", "-cp"]
                .map(OsString::from);
        Ok([java.into()].into_iter().chain(options).chain([classes.into(), main.into()]).collect())
    }

    fn python(&self) -> Result<Words, Error> {
        // Asking for the real interpreter spares every run the start-up of a version manager's wrapper.
        const CHECK: &str = "import sys; sys.tracebacklimit = 0; compile(open(sys.argv[1], 'rb').read(), sys.argv[1], 'exec'); print(sys.executable)";
        let python = tool("Python", &["python3", "python"])?;
        let real = PathBuf::from(
            self.run(&python, &["-c".as_ref(), CHECK.as_ref(), self.source.as_os_str()])?.trim(),
        );
        Ok(vec![if real.is_file() { real } else { python }.into(), self.source.into()])
    }
}

/// The least indented one, since a public class may also lie inside another.
fn public_class(text: &str) -> Option<&str> {
    let declared = text.lines().filter_map(|line| {
        let (before, rest) = line.split_once("class ")?;
        let modifiers = Vec::from_iter(before.rsplit(';').next()?.split_whitespace());
        let name = rest.trim_start().split(|c: char| !c.is_alphanumeric() && c != '_').next()?;
        matches!(modifiers[..], ["public"] | ["public", "final"])
            .then_some((line.len() - line.trim_start().len(), name))
    });
    declared.min_by_key(|&(indent, _)| indent).map(|(_, name)| name)
}

fn main_class(folder: &Path, package: &str) -> Option<String> {
    let mut paths = Vec::from_iter(folder.read_dir().ok()?.flatten().map(|entry| entry.path()));
    paths.sort();
    paths.iter().find_map(|path| {
        let name = format!("{package}{}", path.file_stem()?.to_str()?);
        let has =
            |bytes: &[u8], part: &[u8]| bytes.windows(part.len()).any(|window| window == part);
        match fs::read(path) {
            Ok(bytes) => (has(&bytes, b"\0\x04main") && has(&bytes, b"([Ljava/lang/String;)V"))
                .then_some(name),
            Err(_) => main_class(path, &(name + ".")),
        }
    })
}
