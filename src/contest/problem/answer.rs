//! A problem's output, written by its template, and the numbers in what a program printed for it.

use super::Problem;
use super::template::Slot;
use crate::contest::case::Case;
use crate::contest::output::words;
use crate::contest::sample::Sample;

/// Stands for the answer in a sample's wording. No template has one.
const GAP: char = '\0';
/// What -1 means if the statement has something else for no route: no answer is this.
const NO_ANSWER: i64 = i32::MIN as i64;

impl Problem {
    /// Writes a case's answer: its jumps, or every square's. Each is -1 if there is no route.
    #[inline]
    pub fn print(&self, case: &Case, answer: &[i32], out: &mut Vec<u8>) {
        if let Some(no_route) = self.no_route.as_ref().filter(|_| !self.is_table && answer[0] < 0) {
            return out.extend(no_route.bytes().chain([b'\n']));
        }
        self.output.write(out, |slot, out| match slot {
            Slot::Jumps => out.extend_from_slice(itoa::Buffer::new().format(answer[0]).as_bytes()),
            Slot::Table => self.print_table(answer, case.size.0 as usize, out),
            _ => self.fill(slot, case, out),
        });
    }

    /// A line for each row, and no line break after the last. Numbers are padded, or else parted by one space.
    fn print_table(&self, numbers: &[i32], columns: usize, out: &mut Vec<u8>) {
        let mut digits = itoa::Buffer::new();
        let width = self.table_width;
        let no_route = self.no_route.as_deref().unwrap_or("-1");
        for row in numbers.chunks(columns) {
            for &number in row {
                if number < 0 {
                    out.extend(format!("{no_route:0$} ", width.saturating_sub(1)).bytes());
                    continue;
                }
                // Copying a fixed length is much faster than copying a few bytes.
                let mut cell = [b' '; 16];
                let text = digits.format(number).as_bytes();
                cell.iter_mut().zip(text).for_each(|(place, &digit)| *place = digit);
                out.extend_from_slice(&cell);
                out.truncate(out.len() - cell.len() + width.max(text.len() + 1));
            }
            out.truncate(out.len() - usize::from(width == 0));
            out.push(b'\n');
        }
        out.pop();
    }

    /// The words of a case's output that come before its answer.
    pub fn words_before_answer(&self, case: &Case) -> usize {
        self.wording(case).split(' ').take_while(|word| !word.contains(GAP)).count()
    }

    /// The numbers of an output that has the statement's words around them, with -1 for no route.
    pub fn numbers_in(&self, sample: &Sample, output: &str) -> Option<Vec<i64>> {
        let output = evenly_spaced(output);
        let wording = self.wording(sample);
        let (before, after) = wording.split_once(GAP)?;
        let middle = output.strip_prefix(before).and_then(|rest| rest.strip_suffix(after));
        let no_route = self.no_route.as_deref().map(evenly_spaced);
        let number = |word: &str, right: i32| match word.parse() {
            // Only in a table may the words for no route stand among the others.
            Ok(number) if self.is_table || word == output => Some(self.meaning(number, right)),
            Ok(-1) if no_route.is_some() => Some(NO_ANSWER),
            Ok(number) => Some(number),
            Err(_) => (self.is_table && no_route.as_deref() == Some(word)).then_some(-1),
        };
        if !self.is_table {
            let found = middle.and_then(|word| number(word, sample.answer[0]));
            return found
                .or((no_route == Some(output.clone())).then_some(-1))
                .map(|jumps| vec![jumps]);
        }
        let cells = Vec::from_iter(middle?.split(' '));
        let numbers = cells.iter().zip(&sample.answer).map(|(word, &right)| number(word, right));
        Option::from_iter(numbers).filter(|_| cells.len() == sample.answer.len())
    }

    /// What a printed number says where the answer is `right`, with -1 for no route.
    pub fn meaning(&self, printed: i64, right: i32) -> i64 {
        match &self.no_route {
            // A statement may have 0 both for no route and for no jumps.
            Some(_) if right >= 0 && printed == i64::from(right) => printed,
            Some(text) if text.parse() == Ok(printed) => -1,
            Some(_) if printed == -1 => NO_ANSWER,
            _ => printed,
        }
    }

    /// The parts of an output around each time that it has the statement's words, and not a number, for no route.
    pub fn around_no_route(&self, output: &str) -> Vec<String> {
        // Each word has spaces of its own, so that only whole words match, and neighbours too.
        let padded = |text: &str| String::from_iter(words(text).flat_map(|word| [" ", word, " "]));
        match self.no_route.as_deref().filter(|text| text.parse::<i64>().is_err()) {
            Some(text) => padded(output).split(&padded(text)).map(str::to_owned).collect(),
            None => vec![output.to_owned()],
        }
    }

    /// A case's output, evenly spaced, with a [`GAP`] for its answer.
    fn wording(&self, case: &Case) -> String {
        let mut text = Vec::new();
        self.output.write(&mut text, |slot, out| match slot {
            Slot::Jumps | Slot::Table => out.push(GAP as u8),
            _ => self.fill(slot, case, out),
        });
        evenly_spaced(&String::from_utf8_lossy(&text))
    }
}

fn evenly_spaced(text: &str) -> String {
    Vec::from_iter(words(text)).join(" ")
}
