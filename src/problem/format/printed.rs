//! The numbers in what a program printed for an input of one case.

use super::route::PrintedRoute;
use super::template::{Slot, Template};
use crate::problem::case::Case;
use crate::problem::output::{have_same_words, words};
use crate::problem::sample::Sample;
use crate::problem::{Answer, Problem};

/// Stands for the answer in a sample's wording. No template has one.
const GAP: char = '\0';
/// What -1 means if the statement has something else for no route: no answer is this.
const NO_ANSWER: i64 = i32::MIN as i64;

impl Problem {
    /// The words of a case's output that come before its answer.
    pub fn words_before_answer(&self, case: &Case) -> usize {
        let wording = self.wording(&self.output, case);
        wording.split(' ').take_while(|word| !word.contains(GAP)).count()
    }

    /// The jumps of an output that has the statement's words around them, with -1 for no route.
    pub fn numbers_in(&self, sample: &Sample, output: &str) -> Option<Vec<i64>> {
        if self.route.is_some() {
            return self.jumps_of_a_route(sample, output, true).map(|jumps| vec![jumps]);
        }
        let output = evenly_spaced(output);
        let wording = self.wording(&self.output, sample);
        let (before, after) = wording.split_once(GAP)?;
        let middle = output.strip_prefix(before).and_then(|rest| rest.strip_suffix(after));
        let no_route = self.no_route_wording(sample);
        let has_several = self.has_several_numbers();
        let number = |word: &str, nth: usize| match word.parse() {
            // Only among several numbers may the words for no route stand.
            Ok(number) if has_several || word == output => Some(self.meaning(number, sample, nth)),
            Ok(number) => Some(self.as_jumps(number)),
            Err(_) if !has_several => None,
            Err(_) if word == self.no_answer_word(sample, nth) => Some(-1),
            Err(_) => [no_route.as_deref(), self.table_obstacle.as_deref()]
                .contains(&Some(word))
                .then_some(NO_ANSWER),
        };
        if !has_several {
            let found = middle.and_then(|word| number(word, 0));
            let is_right = found == Some(sample.answer[0].into());
            let says_no_route = no_route == Some(output.clone()) && !is_right;
            return if says_no_route { Some(vec![-1]) } else { found.map(|jumps| vec![jumps]) };
        }
        let cells = Vec::from_iter(middle?.split(' '));
        if cells.len() != sample.answer.len() {
            return None;
        }
        cells.iter().enumerate().map(|(nth, word)| number(word, nth)).collect()
    }

    pub fn says_no_route(&self, case: &Case, case_number: usize, output: &str) -> bool {
        let mut due = Vec::new();
        self.print(case, Answer { case_number, jumps: &[-1], route: &[] }, &mut due);
        self.no_route.is_some() && have_same_words(output, &String::from_utf8_lossy(&due))
    }

    /// The jumps that an output with a route claims: by its number, or else by that route's length.
    pub fn jumps_of_a_route(
        &self,
        sample: &Sample,
        output: &str,
        minds_spacing: bool,
    ) -> Option<i64> {
        let says_no_route = self.says_no_route(sample, 1, output);
        if says_no_route && sample.jumps() != 0 {
            return Some(-1);
        }
        let Some((PrintedRoute { number, squares }, _)) = self.read_route(sample, 1, output, None)
        else {
            return says_no_route.then_some(-1);
        };
        let mut as_due = Vec::new();
        self.output.write(&mut as_due, |slot, out| match number.filter(|_| slot.is_answer()) {
            Some(number) => out.extend(number.to_string().bytes()),
            None => self.fill_answer(
                slot,
                sample,
                Answer { case_number: 1, jumps: &[], route: &squares },
                out,
            ),
        });
        if minds_spacing && !have_same_words(output, &String::from_utf8_lossy(&as_due)) {
            return None;
        }
        match number {
            Some(number) => Some(self.as_jumps(number.into())),
            None => squares.len().checked_sub(1).map(|jumps| jumps as i64),
        }
    }

    /// The jumps that a number says as the `nth` of an answer, with -1 for no route.
    pub fn meaning(&self, printed: i64, sample: &Sample, nth: usize) -> i64 {
        let (jumps, right) = (self.as_jumps(printed), sample.answer[nth]);
        // A statement may have 0 both for no route and for no jumps.
        let is_right = right >= 0 && jumps == i64::from(right);
        if !is_right && self.no_answer_word(sample, nth).parse() == Ok(printed) {
            -1
        } else {
            jumps
        }
    }

    /// What is due as the `nth` number of an answer, if its square cannot be reached.
    fn no_answer_word(&self, sample: &Sample, nth: usize) -> &str {
        self.obstacle_word(sample, sample.goal(nth)).unwrap_or(self.no_route_word())
    }

    /// The jumps that a number says, where it cannot be the statement's for no route.
    fn as_jumps(&self, printed: i64) -> i64 {
        match printed.saturating_sub(self.answer_offset().into()) {
            -1 if self.no_route.is_some() || self.table_obstacle.is_some() => NO_ANSWER,
            jumps => jumps,
        }
    }

    /// The parts of an output around each time that it has the statement's words, and not a number, for no route.
    pub fn around_no_route(&self, case: &Case, output: &str) -> Vec<String> {
        // Each word has spaces of its own, so that only whole words match, and neighbours too.
        let padded = |text: &str| String::from_iter(words(text).flat_map(|word| [" ", word, " "]));
        match self.no_route_wording(case).filter(|text| text.parse::<i64>().is_err()) {
            Some(text) => padded(output).split(&padded(&text)).map(str::to_owned).collect(),
            None => vec![output.to_owned()],
        }
    }

    fn no_route_wording(&self, case: &Case) -> Option<String> {
        self.no_route.as_ref().map(|no_route| self.wording(no_route, case))
    }

    /// The first case's output, evenly spaced, with a [`GAP`] for its answer.
    fn wording(&self, template: &Template, case: &Case) -> String {
        let mut text = Vec::new();
        template.write(&mut text, |slot, out| match slot.is_answer() || slot == Slot::Route {
            true => out.push(GAP as u8),
            false => {
                self.fill_answer(slot, case, Answer { case_number: 1, jumps: &[], route: &[] }, out)
            }
        });
        evenly_spaced(&String::from_utf8_lossy(&text))
    }
}

fn evenly_spaced(text: &str) -> String {
    Vec::from_iter(words(text)).join(" ")
}
