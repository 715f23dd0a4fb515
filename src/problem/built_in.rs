//! The built-in problems, which are the files in `problems/`. `docs/problems.md` gives their
//! judges.

use std::sync::OnceLock;

use super::description::{Origin, Problem};
use super::file::ProblemFile;
use super::judging::Site;
use super::numbering::Numbering;

struct BuiltIn {
    /// The usual one first.
    names: &'static [&'static str],
    /// Of several, the most generous.
    site: Site,
    file: &'static str,
    /// It is read when it is first used, and boxed, so that the others cost nothing at start-up.
    problem: OnceLock<Box<Problem>>,
}

macro_rules! built_in {
    ($site:ident, $name:literal $(, $other:literal)*) => {
        BuiltIn {
            names: &[$name $(, $other)*],
            site: Site::$site,
            file: include_str!(concat!("../../problems/", $name, ".toml")),
            problem: OnceLock::new(),
        }
    };
}

static ALL: [BuiltIn; 22] = [
    built_in!(Baekjoon, "cow", "boj6004", "p10491", "acwing188"),
    built_in!(Baekjoon, "poj1915", "boj7562"),
    built_in!(Other, "uva439", "poj2243", "hdu1372"),
    built_in!(Other, "nakanj"),
    built_in!(WithOneLimit, "p1443"),
    built_in!(WithOneLimit, "knightjump"),
    built_in!(WithOneLimit, "cses-grid"),
    built_in!(WithOneLimit, "cses-queries"),
    built_in!(Baekjoon, "lilypad", "p2385", "boj6229"),
    built_in!(Baekjoon, "boj16948"),
    built_in!(WithOneLimit, "abc007c"),
    built_in!(Baekjoon, "boj2178"),
    built_in!(Baekjoon, "boj14940"),
    built_in!(Baekjoon, "boj18404"),
    built_in!(Other, "kama126"),
    built_in!(WithOneLimit, "p1747"),
    built_in!(WithOneLimit, "ccc10j5"),
    built_in!(WithOneLimit, "cses-labyrinth"),
    built_in!(Other, "poj3984"),
    built_in!(HackerRank, "red-knight"),
    built_in!(Other, "zstu2585"),
    built_in!(Other, "mccme161"),
];

/// The name of the problem that is meant where none is given.
pub const DEFAULT_NAME: &str = "cow";

impl BuiltIn {
    fn problem(&self) -> &Problem {
        self.problem.get_or_init(|| {
            let file = ProblemFile::parse(Origin::BuiltIn(self.names), self.file);
            let mut problem = file.expect("the built-in files are sound").problem;
            problem.judge.site = self.site;
            if problem.name() == DEFAULT_NAME {
                problem.numbering = Numbering::Upwards;
            }
            Box::new(problem)
        })
    }
}

pub fn all() -> impl Iterator<Item = &'static Problem> {
    ALL.iter().map(BuiltIn::problem)
}

pub fn named(name: &str) -> Option<&'static Problem> {
    let has_name = |built_in: &&BuiltIn| {
        built_in
            .names
            .iter()
            .any(|known| known.eq_ignore_ascii_case(name))
    };
    ALL.iter().find(has_name).map(BuiltIn::problem)
}

/// The names that someone may have meant: by a number or a word of the title, or else by their
/// spelling.
pub fn nearest(typed: &str) -> Vec<&'static str> {
    const MAX_SLIPS: usize = 2;
    const MAX_NAMES: usize = 5;
    let plain = |text: &str| {
        text.to_lowercase()
            .replace(|it: char| !it.is_alphanumeric(), "")
    };
    let number = |text: &str| text.replace(|it: char| !it.is_ascii_digit(), "");
    let typed = plain(typed);
    let names = || ALL.iter().flat_map(|built_in| built_in.names).copied();
    let has_its_number = |name: &&str| number(&typed).len() > 2 && number(name) == number(&typed);
    let is_in_title = |it: &&Problem| typed.len() > 2 && plain(&it.title).contains(&typed);
    let is_misspelt = |name: &&str| strsim::osa_distance(&plain(name), &typed) <= MAX_SLIPS;
    let choices = [
        Vec::from_iter(names().filter(has_its_number)),
        all().filter(is_in_title).map(Problem::name).collect(),
        names().filter(is_misspelt).collect(),
    ];
    let mut nearest = choices
        .into_iter()
        .find(|names| !names.is_empty())
        .unwrap_or_default();
    nearest.truncate(MAX_NAMES);
    nearest
}
