//! Asks a tool where it really is, and what it reads.
//!
//! What is on the `PATH` is often a version manager's shim, which needs the user's files and
//! variables. So the question is put with the user's rights and with no source near, and the real
//! tool is used afterwards.

use std::env::consts::EXE_SUFFIX;
use std::path::{Path, PathBuf};
use std::{env, fs};

use serde::Deserialize;

use super::{Tool, on_the_path};
use crate::executor::process::{Launch, Runner};
use crate::judge::Error;
use crate::judge::executor::ToolKind;
use crate::judge::source::Language;

/// What a tool may need below its prefix. The rest may be the user's own, as in `~/.local` or a
/// project.
const INSTALLED: [&str; 11] = [
    "bin",
    "lib",
    "lib32",
    "lib64",
    "libexec",
    "include",
    "etc",
    "ssl",
    "pyvenv.cfg",
    "Python",
    "Resources",
];

/// Variables with which a user says where libraries and headers are.
const SEARCH_PATHS: [&str; 8] = [
    "LD_LIBRARY_PATH",
    "LIBRARY_PATH",
    "CPATH",
    "C_INCLUDE_PATH",
    "CPLUS_INCLUDE_PATH",
    "NODE_PATH",
    "SDKROOT",
    "DEVELOPER_DIR",
];

const NODE_PROBE: &str =
    "console.log(JSON.stringify({ executable: process.execPath, flags: process.execArgv }))";

/// What `probe.py` or [`NODE_PROBE`] prints.
#[derive(Default, Deserialize)]
#[serde(default)]
struct Interpreter {
    executable: PathBuf,
    flags: Vec<String>,
    prefixes: Vec<PathBuf>,
    folders: Vec<PathBuf>,
    variables: Vec<(String, String)>,
    is_cpython: bool,
}

struct Probe<'a> {
    tool: &'a mut Tool,
    runner: &'a Runner<'a>,
    folder: &'a Path,
}

pub fn complete(
    tool: &mut Tool,
    language: Language,
    runner: &Runner<'_>,
    folder: &Path,
) -> Result<(), Error> {
    let mut probe = Probe {
        tool,
        runner,
        folder,
    };
    match language {
        Language::C => probe.c_compiler("probe.c")?,
        Language::Cpp => probe.c_compiler("probe.cpp")?,
        Language::Rust => probe.rustc()?,
        Language::Java => probe.jdk()?,
        Language::Python => probe.interpreter("probe.py", include_str!("probe.py"))?,
        Language::JavaScript => probe.interpreter("probe.js", NODE_PROBE)?,
    }
    let helpers: &[&str] = if language.is_native() {
        &["cc", "as", "ld"]
    } else {
        &[]
    };
    let helpers = helpers.iter().filter_map(|name| on_the_path(name.as_ref()));
    for program in helpers.chain([tool.program.clone()]) {
        tool.paths.extend(installation_of(&program));
    }
    for name in SEARCH_PATHS {
        let Some(value) = env::var_os(name) else {
            continue;
        };
        tool.paths.extend(env::split_paths(&value));
        tool.variables.push((name.into(), value));
    }
    Ok(())
}

impl Probe<'_> {
    fn ask(&self, launch: &Launch) -> Result<String, Error> {
        match self.runner.run_tool(launch, self.folder) {
            Ok(reply) if reply.is_success => Ok(reply.printed),
            Ok(reply) => Err(self.tool.failure(reply.printed, None)),
            Err(Error::CannotRun { error, .. }) => Err(self.tool.failure(error.to_string(), None)),
            Err(error) => Err(error),
        }
    }

    /// With `-v`, GCC and Clang list the folders that they search.
    fn c_compiler(&mut self, file: &str) -> Result<(), Error> {
        if cfg!(windows) {
            // The parts of a GCC find their libraries beside it only by the `PATH`.
            let path = env::var_os("PATH").unwrap_or_default();
            let own = self.tool.program.parent().map(PathBuf::from);
            let path = env::join_paths(own.into_iter().chain(env::split_paths(&path)));
            self.tool
                .variables
                .extend(path.map(|path| ("PATH".into(), path)));
        }
        fs::write(self.folder.join(file), "")?;
        let asked = self.ask(&self.tool.launch(["-v", "-fsyntax-only", file]));
        // Without `-v`, its complaint is not buried in its configuration.
        let printed = asked.or_else(|_| self.ask(&self.tool.launch(["-fsyntax-only", file])))?;
        if printed.contains("clang version") {
            self.tool.kind = ToolKind::Clang;
        }
        let value = |label: &str| printed.lines().find_map(|line| line.strip_prefix(label));
        let headers = printed
            .lines()
            .skip_while(|line| !line.ends_with("search starts here:"))
            .take_while(|line| !line.starts_with("End of search list"));
        self.tool
            .paths
            .extend(headers.map(|line| PathBuf::from(line.trim())));
        let lists = ["COMPILER_PATH=", "LIBRARY_PATH="]
            .into_iter()
            .filter_map(value);
        self.tool.paths.extend(lists.flat_map(env::split_paths));

        let name = self.tool.program.file_name().unwrap_or_default();
        let clang = value("InstalledDir: ").map(|folder| Path::new(folder).join(name));
        let real = clang.or_else(|| on_the_path(value("COLLECT_GCC=")?.as_ref()));
        if let Some(real) = real {
            self.tool.paths.extend(installation_of(&real));
            self.bypass_shim(real);
        }
        Ok(())
    }

    fn rustc(&mut self) -> Result<(), Error> {
        let printed = self.ask(&self.tool.launch(["--print=sysroot"]))?;
        let sysroot = Path::new(printed.lines().last().unwrap_or_default());
        let real = sysroot.join(format!("bin/rustc{EXE_SUFFIX}"));
        if real.is_file() {
            // These chose the toolchain, as in `rustc +nightly` or `rustup run nightly rustc`.
            let flags = &mut self.tool.flags;
            if let Some(last) = flags
                .iter()
                .position(|it| it == "rustc" || it.starts_with('+'))
            {
                flags.drain(..=last);
            }
            self.tool.program = real;
        }
        Ok(())
    }

    /// The `java` beside the compiler is sure to read its classes.
    fn jdk(&mut self) -> Result<(), Error> {
        let compiler = self.tool.program.canonicalize().unwrap_or_default();
        let java = on_the_path(&compiler.with_file_name("java"))
            .or_else(|| on_the_path("java".as_ref()))
            .ok_or(Error::MissingTool {
                language: Language::Java,
                tools: "java".into(),
            })?;
        let words = vec![
            java.clone().into(),
            "-XshowSettings:properties".into(),
            "-version".into(),
        ];
        let printed = self.ask(&Launch {
            words,
            variables: Vec::new(),
        })?;
        let home = printed
            .lines()
            .find_map(|line| line.trim().strip_prefix("java.home = "));
        // Up to Java 8, the home is a folder of the JDK.
        let home = Path::new(home.unwrap_or_default().trim_end_matches("jre"));
        let in_home = |name: &str| on_the_path(&home.join("bin").join(name));
        self.tool.runtime = Some(in_home("java").unwrap_or(java));
        if let Some(real) = in_home("javac") {
            self.bypass_shim(real);
        }
        self.tool.paths.push(home.into());
        Ok(())
    }

    fn interpreter(&mut self, file: &str, script: &str) -> Result<(), Error> {
        fs::write(self.folder.join(file), script)?;
        let printed = self.ask(&self.tool.launch([file]))?;
        let mut answers = printed
            .lines()
            .flat_map(serde_json::from_str::<Interpreter>);
        // A tool that does not answer is used as it is.
        let Some(real) = answers.rfind(|it| it.executable.is_file()) else {
            return Ok(());
        };
        // The flags that a launcher took, such as the `-3` of `py -3`, are not the interpreter's.
        if real.executable.canonicalize().ok() != self.tool.program.canonicalize().ok() {
            self.tool.flags = real.flags;
        }
        self.tool.program = real.executable;
        if real.is_cpython {
            self.tool.kind = ToolKind::CPython;
        }
        self.tool
            .paths
            .extend(real.prefixes.iter().flat_map(|prefix| installed_in(prefix)));
        self.tool.paths.extend(real.folders);
        let variables = real
            .variables
            .into_iter()
            .map(|(name, value)| (name.into(), value.into()));
        self.tool.variables.extend(variables);
        Ok(())
    }

    /// Any other wrapper is kept, since it may add flags.
    fn bypass_shim(&mut self, real: PathBuf) {
        let is_shim = self
            .tool
            .program
            .parent()
            .is_some_and(|folder| folder.ends_with("shims"));
        if is_shim && real.is_file() {
            self.tool.program = real;
        }
    }
}

/// A program, and what was installed with it.
fn installation_of(program: &Path) -> Vec<PathBuf> {
    let mut paths = vec![program.to_owned()];
    for program in [program, &program.canonicalize().unwrap_or_default()] {
        let prefix = program
            .parent()
            .filter(|it| it.ends_with("bin"))
            .and_then(Path::parent);
        paths.extend(prefix.into_iter().flat_map(installed_in));
    }
    paths
}

fn installed_in(prefix: &Path) -> [PathBuf; INSTALLED.len()] {
    INSTALLED.map(|name| prefix.join(name))
}
