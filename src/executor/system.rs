//! What differs from one operating system to the next, as plain data, so that any of them can test
//! it all.

use std::path::PathBuf;

use crate::judge::limits::STACK_BYTES;
use crate::judge::source::Language;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum System {
    /// Or any other Unix.
    Linux,
    MacOs,
    Windows,
}

/// A compiler or an interpreter to look for. A bare name is looked up on the `PATH`.
#[derive(Debug, PartialEq, Eq)]
pub struct Candidate {
    pub program: PathBuf,
    pub flags: &'static [&'static str],
}

/// Where Windows' IDEs and MSYS2 put GCC without adding it to the `PATH`: a variable, and a folder
/// below it.
const GCC_ON_WINDOWS: [(&str, &str); 10] = [
    ("SystemDrive", r"msys64\ucrt64"),
    ("SystemDrive", r"msys64\mingw64"),
    ("ProgramFiles", r"CodeBlocks\MinGW"),
    ("ProgramFiles", r"RedPanda-Cpp\mingw64"),
    ("ProgramFiles(x86)", r"Embarcadero\Dev-Cpp\TDM-GCC-64"),
    ("ProgramFiles(x86)", r"CodeBlocks\MinGW"),
    ("ProgramFiles(x86)", r"Dev-Cpp\MinGW64"),
    ("SystemDrive", r"Dev-Cpp\MinGW64"),
    ("SystemDrive", "TDM-GCC-64"),
    ("SystemDrive", "MinGW"),
];

/// Homebrew names GCC by its version, since `gcc` is Apple's Clang. This leaves room for later
/// ones.
const HOMEBREW_VERSIONS: std::ops::RangeInclusive<u32> = 9..=25;

/// The compiler or interpreter is the first of these on the `PATH`, but see [`System::candidates`].
pub fn usual_tools(language: Language) -> &'static [&'static str] {
    match language {
        Language::C => &["gcc", "cc", "clang"],
        Language::Cpp => &["g++", "c++", "clang++"],
        Language::Rust => &["rustc"],
        Language::Java => &["javac"],
        Language::Python => &["python3", "python"],
        Language::JavaScript => &["node", "nodejs"],
    }
}

impl System {
    pub const HERE: Self = if cfg!(windows) {
        Self::Windows
    } else if cfg!(target_os = "macos") {
        Self::MacOs
    } else {
        Self::Linux
    };

    /// Best first. `variable` reads the environment.
    pub fn candidates(
        self,
        language: Language,
        variable: impl Fn(&str) -> Option<String>,
    ) -> Vec<Candidate> {
        let plain = |program: String| Candidate {
            program: program.into(),
            flags: &[],
        };
        let usual = usual_tools(language).iter().map(|&name| plain(name.into()));
        let gcc = usual_tools(language)[0];
        match (self, language) {
            (Self::MacOs, Language::C | Language::Cpp) => {
                let folders =
                    |version| ["", "/opt/homebrew/bin/"].map(|at| format!("{at}{gcc}-{version}"));
                HOMEBREW_VERSIONS
                    .rev()
                    .flat_map(folders)
                    .map(plain)
                    .chain(usual)
                    .collect()
            }
            (Self::Windows, Language::C | Language::Cpp) => {
                let installed = GCC_ON_WINDOWS.iter().filter_map(|(root, folder)| {
                    Some(plain(format!(
                        r"{}\{folder}\bin\{gcc}.exe",
                        variable(root)?
                    )))
                });
                // A Clang on the `PATH` usually wants Visual Studio, so any GCC comes before it.
                let mut all = Vec::from_iter(usual);
                all.splice(1..1, installed);
                all
            }
            // `py -3` would pass over an environment that is active.
            (Self::Windows, Language::Python)
                if variable("VIRTUAL_ENV")
                    .or(variable("CONDA_PREFIX"))
                    .is_some() =>
            {
                usual.rev().collect()
            }
            // `python3` is often the Store's stub, which only offers to install Python.
            (Self::Windows, Language::Python) => [Candidate {
                program: "py".into(),
                flags: &["-3"],
            }]
            .into_iter()
            .chain(usual.rev())
            .collect(),
            _ => usual.collect(),
        }
    }

    /// Flags for GCC or Clang. Linux sets the stack as a program starts, and the others as it is
    /// linked.
    pub fn link_flags(self) -> Vec<String> {
        match self {
            Self::Linux => Vec::new(),
            Self::MacOs => vec![format!("-Wl,-stack_size,{STACK_BYTES:#x}")],
            // The libraries of a compiler that is not on the `PATH` would not be found.
            Self::Windows => vec![format!("-Wl,--stack,{STACK_BYTES}"), "-static".to_owned()],
        }
    }

    /// The same for a `rustc` that says this of its version.
    pub fn rust_link_flag(self, version: &str) -> Option<String> {
        let flag = match version.contains("windows-msvc") {
            true => format!("/STACK:{STACK_BYTES}"),
            false => self.link_flags().into_iter().next()?,
        };
        Some(format!("-Clink-arg={flag}"))
    }

    /// How much of its stack Node may use. Only on Linux can we enlarge that stack.
    pub fn node_flags(self) -> &'static [&'static str] {
        match self {
            Self::Linux => &["--stack-size=65500"],
            Self::MacOs => &["--stack-size=7800"],
            Self::Windows => &[],
        }
    }

    /// Windows tells of a crash by an exit code, where the others have signals.
    pub fn crash_named(self, code: i32) -> Option<&'static str> {
        Some(match (self, code as u32) {
            (Self::Windows, 0xc000_0005) => "access violation",
            (Self::Windows, 0xc000_001d) => "illegal instruction",
            (Self::Windows, 0xc000_0094) => "division by zero",
            (Self::Windows, 0xc000_00fd) => crate::judge::run::STACK_OVERFLOW,
            (Self::Windows, 0xc000_0374) => "heap corruption",
            (Self::Windows, 0xc000_0409) => "aborted",
            _ => return None,
        })
    }

    /// The text as one word of a command, for `sh` or for PowerShell.
    pub fn shell_word(self, text: &str) -> String {
        let (marks, quote) = match self {
            Self::Windows => (r"=,._-/+:\", "''"),
            _ => ("=,._-/+:@", r"'\''"),
        };
        let is_plain = !text.is_empty()
            && text
                .chars()
                .all(|c| c.is_alphanumeric() || marks.contains(c));
        if is_plain {
            text.to_owned()
        } else {
            format!("'{}'", text.replace('\'', quote))
        }
    }
}

#[cfg(test)]
mod tests {
    use super::System::{Linux, MacOs, Windows};
    use super::*;

    fn tried(system: System, file: &str) -> Vec<String> {
        let variable = |name: &str| match name {
            "SystemDrive" => Some("D:".to_owned()),
            "ProgramFiles(x86)" => Some(r"D:\Programme (x86)".to_owned()),
            _ => None,
        };
        let line = |it: Candidate| {
            format!("{} {}", it.program.display(), it.flags.join(" "))
                .trim()
                .to_owned()
        };
        system
            .candidates(Language::of(file.as_ref()).unwrap(), variable)
            .into_iter()
            .map(line)
            .collect()
    }

    fn is_in_order(all: &[String], some: &[&str]) -> bool {
        all.iter()
            .filter(|line| some.contains(&line.as_str()))
            .eq(some)
    }

    #[test]
    fn each_system_tries_the_tools_that_its_students_have() {
        assert_eq!(tried(Linux, "a.cpp"), ["g++", "c++", "clang++"]);
        assert_eq!(tried(MacOs, "a.py"), ["python3", "python"]);
        assert_eq!(tried(Windows, "a.py"), ["py -3", "python", "python3"]);
        assert_eq!(tried(Windows, "a.java"), ["javac"]);
        assert!(is_in_order(
            &tried(MacOs, "a.cpp"),
            &["g++-15", "/opt/homebrew/bin/g++-15", "g++-14", "g++"]
        ));
        let dev_cpp = r"D:\Programme (x86)\Dev-Cpp\MinGW64\bin\gcc.exe";
        assert!(is_in_order(
            &tried(Windows, "a.c"),
            &["gcc", r"D:\msys64\ucrt64\bin\gcc.exe", dev_cpp, "clang"]
        ));
    }

    #[test]
    fn on_windows_an_active_environment_comes_first() {
        for active in ["VIRTUAL_ENV", "CONDA_PREFIX"] {
            let variable = |name: &str| (name == active).then(String::new);
            assert_eq!(
                Windows.candidates(Language::Python, variable)[0]
                    .program
                    .as_os_str(),
                "python"
            );
        }
    }

    #[test]
    fn each_linker_is_asked_for_a_judges_stack() {
        assert!(Linux.link_flags().is_empty() && Linux.rust_link_flag("").is_none());
        assert_eq!(MacOs.link_flags(), ["-Wl,-stack_size,0x10000000"]);
        assert_eq!(Windows.link_flags(), ["-Wl,--stack,268435456", "-static"]);
        let flag = |host| Windows.rust_link_flag(host).unwrap();
        assert_eq!(
            flag("host: x86_64-pc-windows-msvc"),
            "-Clink-arg=/STACK:268435456"
        );
        assert_eq!(
            flag("host: x86_64-pc-windows-gnu"),
            "-Clink-arg=-Wl,--stack,268435456"
        );
    }

    #[test]
    fn a_crash_on_windows_is_no_mere_exit_code() {
        assert_eq!(
            Windows.crash_named(0xc000_0005_u32 as i32),
            Some("access violation")
        );
        assert_eq!(Windows.crash_named(3), None);
    }

    #[test]
    fn a_word_is_quoted_for_the_usual_shell() {
        assert_eq!(Linux.shell_word(r"it's\a"), r"'it'\''s\a'");
        assert_eq!(Windows.shell_word("it's @a"), "'it''s @a'");
        assert_eq!(Windows.shell_word(r".\cow.cpp"), r".\cow.cpp");
    }
}
