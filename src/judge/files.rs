//! The files that some judges want in place of the standard streams.

use std::fmt;
use std::str::FromStr;

/// The files that a program reads and writes in place of standard input and output.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Files {
    pub input: Option<String>,
    pub output: Option<String>,
}

impl Files {
    pub fn include(&self, name: &str) -> bool {
        [&self.input, &self.output].into_iter().flatten().any(|own| own == name)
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
