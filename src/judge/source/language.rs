//! The languages that a source may be in.

use std::fmt;
use std::path::Path;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Language {
    C,
    Cpp,
    Rust,
    Java,
    Python,
    JavaScript,
}

impl Language {
    pub const ALL: [Self; 6] = [
        Self::C,
        Self::Cpp,
        Self::Rust,
        Self::Java,
        Self::Python,
        Self::JavaScript,
    ];

    /// By the file's extension, in any letter case.
    pub fn of(path: &Path) -> Option<Self> {
        let extension = path.extension()?.to_str()?.to_ascii_lowercase();
        Self::ALL
            .into_iter()
            .find(|language| language.extensions().contains(&extension.as_str()))
    }

    /// The usual one first.
    pub fn extensions(self) -> &'static [&'static str] {
        match self {
            Self::C => &["c"],
            Self::Cpp => &["cpp", "cc", "cxx"],
            Self::Rust => &["rs"],
            Self::Java => &["java"],
            Self::Python => &["py"],
            Self::JavaScript => &["js"],
        }
    }

    /// Every extension, as a list for a message.
    pub fn all_extensions() -> String {
        let all = Self::ALL.iter().flat_map(|language| language.extensions());
        let mut all = Vec::from_iter(all.map(|extension| format!(".{extension}")));
        let last = all.pop().unwrap_or_default();
        format!("{} or {last}", all.join(", "))
    }

    pub fn is_c_or_cpp(self) -> bool {
        matches!(self, Self::C | Self::Cpp)
    }

    /// Whether it is compiled to machine code.
    pub fn is_native(self) -> bool {
        matches!(self, Self::C | Self::Cpp | Self::Rust)
    }

    /// Whether it runs from its source, with no `main`.
    pub fn is_script(self) -> bool {
        matches!(self, Self::Python | Self::JavaScript)
    }
}

impl fmt::Display for Language {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::C => "C",
            Self::Cpp => "C++",
            Self::Rust => "Rust",
            Self::Java => "Java",
            Self::Python => "Python",
            Self::JavaScript => "JavaScript",
        })
    }
}
