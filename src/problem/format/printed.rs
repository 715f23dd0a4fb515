//! The numbers in what a program printed for an input of one case.

use super::answer::Answer;
use super::route::PrintedRoute;
use super::template::{Slot, Template};
use crate::problem::case::Case;
use crate::problem::description::Problem;
use crate::problem::output::{have_same_words, words};
use crate::problem::solved::SolvedCase;

/// Stands for the answer in an output's wording. No template has one.
const GAP: char = '\0';

/// What a program says of the route to one square.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Printed {
    /// It may be any number, even -1 where the statement has something else for no route.
    Jumps(i64),
    NoRoute,
}

impl From<Option<u32>> for Printed {
    fn from(jumps: Option<u32>) -> Self {
        jumps.map_or(Self::NoRoute, |jumps| Self::Jumps(jumps.into()))
    }
}

impl Printed {
    /// The number that most programs hold for it, and that a mistake in their sums acts on.
    pub fn number(self) -> i64 {
        match self {
            Self::Jumps(jumps) => jumps,
            Self::NoRoute => -1,
        }
    }

    /// What such a program says if it adds to that number.
    pub fn plus(self, offset: i64) -> Self {
        match self.number() + offset {
            -1 => Self::NoRoute,
            jumps => Self::Jumps(jumps),
        }
    }
}

impl Problem {
    /// The words of a case's output that come before its answer.
    pub fn words_before_answer(&self, case: &Case) -> usize {
        let Some(output) = &self.templates.output else {
            return 0;
        };
        self.wording(output, case)
            .split(' ')
            .take_while(|word| !word.contains(GAP))
            .count()
    }

    /// The answer in an output that has the statement's words around it.
    pub fn numbers_in(&self, case: &SolvedCase, output: &str) -> Option<Vec<Printed>> {
        if self.route().is_some() {
            return self
                .jumps_of_a_route(case, output, true)
                .map(|jumps| vec![jumps]);
        }
        let output = evenly_spaced(output);
        let wording = self.wording(self.templates.output.as_ref()?, case);
        let (before, after) = wording.split_once(GAP)?;
        let middle = output
            .strip_prefix(before)
            .and_then(|rest| rest.strip_suffix(after));
        if self.has_several_numbers() {
            return self.several_numbers(case, middle?);
        }
        let found = middle.and_then(|word| {
            let number = word.parse().ok()?;
            // With other words around it, a number cannot be the statement's for no route.
            Some(if word == output {
                self.meaning(number, case, 0)
            } else {
                self.as_jumps(number)
            })
        });
        let is_right = found == Some(case.answer[0].into());
        if !is_right && self.no_route_wording(case) == Some(output) {
            return Some(vec![Printed::NoRoute]);
        }
        found.map(|jumps| vec![jumps])
    }

    fn several_numbers(&self, case: &SolvedCase, text: &str) -> Option<Vec<Printed>> {
        let no_route = self.no_route_wording(case);
        let obstacle = self.table().and_then(|table| table.obstacle.as_deref());
        let number = |(nth, word): (usize, &str)| match word.parse() {
            Ok(number) => Some(self.meaning(number, case, nth)),
            Err(_) if word == self.unreached_word(case, case.target(nth)) => Some(Printed::NoRoute),
            // One of those two words in place of the other is as wrong as -1 would be.
            Err(_) if [no_route.as_deref(), obstacle].contains(&Some(word)) => {
                Some(Printed::Jumps(-1))
            }
            Err(_) => None,
        };
        if text.split(' ').count() != case.answer.len() {
            return None;
        }
        text.split(' ').enumerate().map(number).collect()
    }

    pub fn says_no_route(&self, case: &Case, case_number: usize, output: &str) -> bool {
        let mut expected = Vec::new();
        self.print(
            case,
            Answer {
                case_number,
                jumps: &[None],
                route: &[],
            },
            &mut expected,
        );
        self.templates.no_route.is_some()
            && have_same_words(output, &String::from_utf8_lossy(&expected))
    }

    /// The jumps that an output with a route claims: by its number, or else by that route's length.
    pub fn jumps_of_a_route(
        &self,
        case: &SolvedCase,
        output: &str,
        minds_spacing: bool,
    ) -> Option<Printed> {
        let says_no_route = self.says_no_route(case, 1, output);
        if says_no_route && case.jumps() != Some(0) {
            return Some(Printed::NoRoute);
        }
        let Some((PrintedRoute { number, squares }, _)) = self.read_route(case, 1, output, None)
        else {
            return says_no_route.then_some(Printed::NoRoute);
        };
        let answer = Answer {
            route: &squares,
            ..Answer::blank(1)
        };
        let mut well_spaced = Vec::new();
        self.templates
            .output
            .as_ref()?
            .write(&mut well_spaced, |slot, out| match number {
                Some(number) if slot.is_answer() => out.extend(number.to_string().bytes()),
                _ => self.fill_answer(slot, case, answer, out),
            });
        if minds_spacing && !have_same_words(output, &String::from_utf8_lossy(&well_spaced)) {
            return None;
        }
        match number {
            Some(number) => Some(self.as_jumps(number.into())),
            None => squares
                .len()
                .checked_sub(1)
                .map(|jumps| Printed::Jumps(jumps as i64)),
        }
    }

    /// What a number says as the `nth` of an answer.
    pub fn meaning(&self, number: i64, case: &SolvedCase, nth: usize) -> Printed {
        let jumps = self.as_jumps(number);
        // A statement may have 0 both for no route and for no jumps.
        let is_right = jumps == case.answer[nth].into();
        if !is_right && self.unreached_word(case, case.target(nth)).parse() == Ok(number) {
            return Printed::NoRoute;
        }
        jumps
    }

    /// What a number says, where it cannot be the statement's own for no route.
    fn as_jumps(&self, number: i64) -> Printed {
        let has_own_word = self.templates.no_route.is_some()
            || self.table().is_some_and(|table| table.obstacle.is_some());
        match number.saturating_sub(self.answer_offset().into()) {
            -1 if !has_own_word => Printed::NoRoute,
            jumps => Printed::Jumps(jumps),
        }
    }

    /// The parts of an output around each time that it has the statement's words, and not a number,
    /// for no route.
    pub fn around_no_route(&self, case: &Case, output: &str) -> Vec<String> {
        // Each word has spaces of its own, so that only whole words match, and neighbours too.
        let padded = |text: &str| String::from_iter(words(text).flat_map(|word| [" ", word, " "]));
        match self
            .no_route_wording(case)
            .filter(|text| text.parse::<i64>().is_err())
        {
            Some(text) => padded(output)
                .split(&padded(&text))
                .map(str::to_owned)
                .collect(),
            None => vec![output.to_owned()],
        }
    }

    fn no_route_wording(&self, case: &Case) -> Option<String> {
        self.templates
            .no_route
            .as_ref()
            .map(|no_route| self.wording(no_route, case))
    }

    /// The first case's output, evenly spaced, with a [`GAP`] for its answer.
    fn wording(&self, template: &Template, case: &Case) -> String {
        let mut text = Vec::new();
        template.write(&mut text, |slot, out| {
            match slot.is_answer() || slot == Slot::Route {
                true => out.push(GAP as u8),
                false => self.fill_answer(slot, case, Answer::blank(1), out),
            }
        });
        evenly_spaced(&String::from_utf8_lossy(&text))
    }
}

fn evenly_spaced(text: &str) -> String {
    Vec::from_iter(words(text)).join(" ")
}
