//! The seam between the reasoning and a student's program: tests go in, and runs come out.

use std::fmt;
use std::ops::ControlFlow;
use std::str::FromStr;

use super::run::Run;
use super::sample::Test;

/// Why testing cannot go on: the user stopped it, or the judge itself failed. It is never the program's fault.
pub type Halt = Box<dyn std::error::Error + Send + Sync>;

/// Takes a run with its test's position, and says whether to start more.
pub type OnRun<'a> = dyn FnMut(usize, Run) -> ControlFlow<()> + Send + 'a;

/// Runs one program, as a process, in a browser or in a test.
pub trait Judge {
    fn run(&self, test: Test, terms: &Terms) -> Result<Run, Halt>;

    /// Starts the tests in order, perhaps several at once. Each that starts is shown to `on_run`.
    fn run_each(
        &self,
        tests: &mut (dyn Iterator<Item = Test> + Send),
        terms: &Terms,
        on_run: &mut OnRun<'_>,
    ) -> Result<(), Halt> {
        for (position, test) in tests.enumerate() {
            if on_run(position, self.run(test, terms)?).is_break() {
                break;
            }
        }
        Ok(())
    }

    /// Whether there is a second build, which stops at a bad access to memory.
    fn has_sanitizers(&self) -> bool;

    /// Whether it runs on the usual Python, for which judges often offer a faster one.
    fn is_cpython(&self) -> bool;

    /// Those that are often about a real fault, in the compiler's order.
    fn warnings(&self) -> &[CompilerWarning];

    /// The program's source, or whatever else may hold the names of the files that it opens.
    fn text(&self) -> String;
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CompilerWarning {
    pub line: u32,
    pub text: String,
    pub concern: Concern,
}

/// What a warning is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Concern {
    Return,
    /// The type of `main`, and so the exit code.
    Main,
    Index,
    Overflow,
    /// Code that nobody means, such as `=` for `==`.
    Slip,
    /// Code that right programs have too.
    Doubt,
}

/// How one run is made.
#[derive(Clone, Default)]
pub struct Terms {
    pub is_sanitized: bool,
    /// The program is known to hang, so the judge may allow it much less than the time limit.
    pub is_hurried: bool,
    /// If set, the run has a scratch folder with these files.
    pub files: Option<Files>,
}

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
