//! Valid cases with their answers, and whole inputs made of them.

use std::ops::Deref;

use super::case::{Case, Point, point};
use super::output::{first_share, have_same_words};
use super::route_check;
use super::solver::Solver;
use super::{Answer, Cases, Problem, Ties, after};
use crate::board::Route;

/// A case that obeys its problem's statement.
#[derive(Clone)]
pub struct Sample {
    pub case: Case,
    /// The jumps to each goal, or to every square in reading order, with -1 for no route.
    pub answer: Vec<i32>,
}

/// Whether a case has several shortest routes, where the statement promises one.
pub fn has_forbidden_tie(problem: &Problem, case: &Case) -> bool {
    problem.has_ties(Ties::None)
        && !Solver::shared(|solver| solver.squares_of_ties(case)).is_empty()
}

impl Sample {
    /// `None` unless the case is valid, once what the problem fixes is filled in.
    pub fn new(problem: &Problem, case: Case) -> Option<Self> {
        let case = problem.shaped(case)?;
        if has_forbidden_tie(problem, &case) {
            return None;
        }
        Self::of_any_size(problem, case)
    }

    /// `None` only if it lacks a route that the problem promises.
    pub fn of_any_size(problem: &Problem, case: Case) -> Option<Self> {
        let mut answer = Vec::new();
        Solver::shared(|solver| solver.answer(problem, &case, &mut answer)).ok()?;
        (!problem.breaks_promise(&case, &answer)).then_some(Self { case, answer })
    }

    /// The greatest number of the answer.
    pub fn jumps(&self) -> i32 {
        self.answer.iter().copied().max().unwrap_or(-1)
    }

    /// The square that the answer's `nth` number is about.
    pub fn goal(&self, nth: usize) -> Point {
        let is_table = self.answer.len() > 1 + self.more_goals.len();
        match nth {
            _ if is_table => (nth as i32 % self.size.0, nth as i32 / self.size.0),
            0 => self.ends[1],
            _ => self.more_goals[nth - 1],
        }
    }

    pub fn route(&self, nth: usize) -> Option<Route> {
        Solver::shared(|solver| solver.route(self, self.goal(nth)))
    }

    /// The route to show for the answer's `nth` number. Empty if there is none.
    pub fn due_route(&self, problem: &Problem, nth: usize) -> Vec<Point> {
        Solver::shared(|solver| solver.due_route(problem, self, self.goal(nth)))
    }

    /// Its right output.
    fn printed(&self, problem: &Problem, case_number: usize, route: &[Point]) -> String {
        let mut text = Vec::new();
        problem.print(self, Answer { case_number, jumps: &self.answer, route }, &mut text);
        String::from_utf8_lossy(&text).into_owned()
    }

    /// The same map with only its route open. That leaves no choice: a shortest route has no short cut.
    pub fn forced(&self) -> Option<Case> {
        let route = std::collections::HashSet::<Point>::from_iter(self.route(0)?.iter().map(point));
        Some(self.with_open(|at| route.contains(&at)))
    }
}

impl Deref for Sample {
    type Target = Case;

    fn deref(&self) -> &Case {
        &self.case
    }
}

/// One input, with at least one case, and its right output.
#[derive(Clone)]
pub struct Test {
    pub samples: Vec<Sample>,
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
    /// The samples' answers then mean nothing, and the output cannot be split into cases.
    Reference,
}

impl Test {
    /// If the problem has a fixed number of cases, the samples are repeated to fill it.
    pub fn new(problem: &Problem, mut samples: Vec<Sample>) -> Self {
        assert!((1..=problem.max_generated_cases()).contains(&samples.len()));
        if let Cases::Fixed(count @ 2..) = problem.cases {
            samples = samples.iter().cycle().take(count).cloned().collect();
        }
        Self::with_copies(problem, samples, 1)
    }

    /// Shows what a program makes of one case, whatever it keeps for the next.
    pub fn alone(problem: &Problem, sample: Sample) -> Self {
        let copies = if let Cases::Fixed(count) = problem.cases { count } else { 1 };
        Self::with_copies(problem, vec![sample], copies)
    }

    /// A test that someone else made. It has no samples unless its input keeps to the problem's statement.
    pub fn given(problem: &Problem, input: String, output: String) -> Self {
        let mut samples = Vec::new();
        let read = problem.read_all(input.as_bytes(), |case| {
            samples.push(Sample::of_any_size(problem, case.clone()));
        });
        let samples = read.ok().and_then(|()| samples.into_iter().collect::<Option<Vec<_>>>());
        let mut test = Self::with_copies(problem, samples.unwrap_or_default(), 1);
        test.input = input;
        test.defer_to(problem, output);
        test
    }

    fn with_copies(problem: &Problem, samples: Vec<Sample>, copies: usize) -> Self {
        let cases = Vec::from_iter(samples.iter().map(|sample| &sample.case));
        let input = problem.write_all(&cases.repeat(copies));
        let answers = Vec::from_iter(samples.iter().zip(1..).map(|(sample, case_number)| {
            let route = problem.route.as_ref().map(|_| sample.due_route(problem, 0));
            sample.printed(problem, case_number, &route.unwrap_or_default())
        }));
        let words_before_answer = samples.first().map_or(0, |it| problem.words_before_answer(it));
        let (expected, starts) = (String::new(), Vec::new());
        let mut test = Self {
            samples,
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

    /// Whether the samples' answers are what the right output says.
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
        for ((sample, answer), case_number) in self.samples.iter().zip(&mut answers).zip(1..) {
            let Some(text) = rest else { break };
            let jumps = usize::try_from(sample.jumps()).ok();
            rest = match jumps.and_then(|_| problem.read_route(sample, case_number, text, jumps)) {
                Some((printed, rest)) => {
                    if route_check::is_shortest(problem, sample, &printed.squares) {
                        *answer = sample.printed(problem, case_number, &printed.squares);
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
        let ends = self.starts[1..].iter().copied().chain([self.expected.len()]);
        self.starts.iter().zip(ends).map(|(&start, end)| &self.expected[start..end])
    }

    pub fn of(problem: &Problem, case: Case) -> Option<Self> {
        Some(Self::alone(problem, Sample::new(problem, case)?))
    }

    /// The part of an output that is judged.
    pub fn judged_part(&self, output: String) -> String {
        if self.copies == 1 || self.accepts(&output) {
            return output;
        }
        first_share(&output, self.copies).unwrap_or_else(|| {
            output.split_inclusive('\n').take(self.expected.lines().count()).collect()
        })
    }

    pub fn accepts(&self, output: &str) -> bool {
        have_same_words(output, &self.expected)
    }

    /// So many bytes of output are a wrong answer whatever follows, and end the run.
    pub fn max_output_bytes(&self) -> usize {
        (16 << 10).max(8 * self.copies * self.expected.len())
    }
}
