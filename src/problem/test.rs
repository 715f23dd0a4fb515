//! A whole input with its right output.

use super::case::Case;
use super::description::{Cases, Problem};
use super::format::answer::Answer;
use super::format::list::Ties;
use super::geometry::Point;
use super::output::{after, first_share, have_same_words};
use super::route_check;
use super::solved::SolvedCase;

/// One input, with at least one case, and its right output.
#[derive(Clone)]
pub struct Test {
    pub cases: Vec<SolvedCase>,
    pub input: String,
    pub expected: String,
    /// Where each case's part of that starts.
    starts: Vec<usize>,
    /// The words of a part that come before its answer.
    pub(crate) words_before_answer: usize,
    /// How often the input has its cases. Only the first time is judged.
    copies: usize,
    pub authority: Authority,
}

/// Where a test's right output comes from.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Authority {
    OurSearch,
    /// Ours, which a reference program has borne out.
    Both,
    /// The cases' answers then mean nothing, and the output cannot be split into cases.
    Reference,
}

impl Test {
    /// If the problem has a fixed number of cases, the cases are repeated to fill it.
    pub fn new(problem: &Problem, mut cases: Vec<SolvedCase>) -> Self {
        if let Cases::Fixed(count @ 2..) = problem.cases {
            cases = cases.iter().cycle().take(count).cloned().collect();
        }
        Self::with_copies(problem, cases, 1)
    }

    /// Shows what a program makes of one case, whatever it keeps for the next.
    pub fn alone(problem: &Problem, case: SolvedCase) -> Self {
        let copies = if let Cases::Fixed(count) = problem.cases {
            count
        } else {
            1
        };
        Self::with_copies(problem, vec![case], copies)
    }

    /// A test that someone else made. It has no cases unless its input keeps to the problem's
    /// statement.
    pub fn given(problem: &Problem, input: String, output: String) -> Self {
        let mut cases = Vec::new();
        let read = problem.read_all(input.as_bytes(), |case| {
            cases.push(SolvedCase::of_any_size(problem, case.clone()));
        });
        let cases = read
            .ok()
            .and_then(|()| cases.into_iter().collect::<Option<Vec<_>>>());
        let mut test = Self::with_copies(problem, cases.unwrap_or_default(), 1);
        test.input = input;
        test.defer_to(problem, output);
        test
    }

    fn with_copies(problem: &Problem, cases: Vec<SolvedCase>, copies: usize) -> Self {
        let written = Vec::from_iter(cases.iter().map(|solved| &solved.case));
        let input = problem.write_all(&written.repeat(copies));
        let answers = Vec::from_iter(cases.iter().zip(1..).map(|(case, case_number)| {
            let route = problem.route().map(|_| case.expected_route(problem, 0));
            output_of(problem, case, case_number, &route.unwrap_or_default())
        }));
        let words_before_answer = cases
            .first()
            .map_or(0, |it| problem.words_before_answer(it));
        let (expected, starts) = (String::new(), Vec::new());
        let mut test = Self {
            cases,
            input,
            expected,
            starts,
            words_before_answer,
            copies,
            authority: Authority::OurSearch,
        };
        test.set_answers(answers);
        test
    }

    fn set_answers(&mut self, answers: Vec<String>) {
        self.expected.clear();
        self.starts.clear();
        for answer in answers {
            self.starts.push(self.expected.len());
            self.expected += &answer;
        }
    }

    /// Takes a reference program's output for the right one.
    pub fn defer_to(&mut self, problem: &Problem, output: String) {
        let output = self.judged_part(output);
        self.adopt_routes(problem, &output);
        if problem.has_output() && self.accepts(&output) {
            self.authority = Authority::Both;
        } else {
            self.authority = Authority::Reference;
            self.words_before_answer = 0;
            self.set_answers(vec![output]);
        }
    }

    /// Whether the cases' answers are what the right output says.
    pub fn has_known_answers(&self) -> bool {
        self.authority != Authority::Reference
    }

    /// Where any shortest route is right, takes those of a program's output in place of ours.
    /// So the output is right just if it has the words of the expected one.
    pub fn adopt_routes(&mut self, problem: &Problem, output: &str) {
        if !problem.has_ties(Ties::Any) || !self.has_known_answers() || self.accepts(output) {
            return;
        }
        let mut answers = Vec::from_iter(self.answers().map(str::to_owned));
        let mut rest = Some(output);
        for ((case, answer), case_number) in self.cases.iter().zip(&mut answers).zip(1..) {
            let Some(text) = rest else { break };
            let jumps = case.jumps().map(|jumps| jumps as usize);
            rest = match jumps.and_then(|_| problem.read_route(case, case_number, text, jumps)) {
                Some((printed, rest)) => {
                    if route_check::is_shortest(problem, case, &printed.squares) {
                        *answer = output_of(problem, case, case_number, &printed.squares);
                    }
                    Some(rest)
                }
                None => after(answer, text),
            };
        }
        self.set_answers(answers);
    }

    /// The right output of each case.
    pub fn answers(&self) -> impl Iterator<Item = &str> {
        let ends = self.starts[1..]
            .iter()
            .copied()
            .chain([self.expected.len()]);
        self.starts
            .iter()
            .zip(ends)
            .map(|(&start, end)| &self.expected[start..end])
    }

    pub fn of(problem: &Problem, case: Case) -> Option<Self> {
        Some(Self::alone(problem, SolvedCase::new(problem, case)?))
    }

    /// The part of an output that is judged.
    pub fn judged_part(&self, output: String) -> String {
        if self.copies == 1 || self.accepts(&output) {
            return output;
        }
        first_share(&output, self.copies).unwrap_or_else(|| {
            output
                .split_inclusive('\n')
                .take(self.expected.lines().count())
                .collect()
        })
    }

    pub fn accepts(&self, output: &str) -> bool {
        have_same_words(output, &self.expected)
    }

    /// So many bytes of output are a wrong answer whatever follows, and end the run.
    pub fn max_output_bytes(&self) -> usize {
        (16 << 10).max(8 * self.copies * self.expected.len())
    }

    /// Whether a search takes next to no time and memory on it.
    pub fn is_small(&self) -> bool {
        const MAX_SQUARES: i64 = 5000;
        let areas = self
            .cases
            .iter()
            .map(|case| case.size.area().min(MAX_SQUARES + 1));
        areas.sum::<i64>() * self.copies as i64 <= MAX_SQUARES
    }
}

fn output_of(problem: &Problem, case: &SolvedCase, case_number: usize, route: &[Point]) -> String {
    let mut text = Vec::new();
    problem.print(
        case,
        Answer {
            case_number,
            jumps: &case.answer,
            route,
        },
        &mut text,
    );
    String::from_utf8_lossy(&text).into_owned()
}
