//! The one word that sums a program up. Its names are part of the interface.

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Verdict {
    Passed,
    WrongAnswer,
    Crash,
    Timeout,
    UndefinedBehaviour,

    // Only a row of a class has these. A single program gets an error.
    NotBuilt,
    NotJudged,
    NothingToMark,
}

impl Verdict {
    pub fn name(self) -> &'static str {
        self.into()
    }
}
