//! What a problem's own judge demands of a program.

use std::fmt;
use std::str::FromStr;
use std::time::Duration;

pub struct JudgeRules {
    pub site: Site,
    /// The limits for C, C++ and Rust, where the file gives them.
    pub time: Option<Duration>,
    pub memory_bytes: Option<u64>,
    pub defines_online_judge: bool,
    pub files: Option<Files>,
}

/// The online judge, as far as it decides what a slow language is allowed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Site {
    Baekjoon,
    HackerRank,
    /// It allows no more. We do, since it may offer PyPy and its machine may be quicker, and then
    /// we warn.
    WithOneLimit,
    /// Its allowance is not known, or is no more than our usual one.
    Other,
}

/// The files that a program reads and writes in place of standard input and output.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Files {
    pub input: Option<String>,
    pub output: Option<String>,
}

impl Files {
    pub fn include(&self, name: &str) -> bool {
        [&self.input, &self.output]
            .into_iter()
            .flatten()
            .any(|own| own == name)
    }
}

/// `IN,OUT`, in which `-` is the standard stream.
impl FromStr for Files {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let is_name =
            |name: &str| !["", ".", ".."].contains(&name) && !name.contains(['/', '\\', ':', ',']);
        let names = text
            .split_once(',')
            .filter(|&(input, output)| is_name(input) && is_name(output) && input != output);
        let (input, output) = names
            .ok_or("write two different file names without folders, such as cow.in,cow.out")?;
        let [input, output] = [input, output].map(|name| (name != "-").then(|| name.to_owned()));
        Ok(Self { input, output })
    }
}

impl fmt::Display for Files {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [input, output] =
            [&self.input, &self.output].map(|name| name.as_deref().unwrap_or("-"));
        write!(f, "{input},{output}")
    }
}
