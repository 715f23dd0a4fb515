//! A problem's output, written by its template.

use super::template::{Slot, Template};
use crate::problem::Problem;
use crate::problem::case::{Case, Point};

/// What is printed for one case.
#[derive(Clone, Copy)]
pub struct Answer<'a> {
    /// The case's place in its input, from 1.
    pub case_number: usize,
    /// To each goal, or to every square. Each is -1 if there is no route.
    pub jumps: &'a [i32],
    /// Empty unless the output has it.
    pub route: &'a [Point],
}

impl Problem {
    /// A call would copy the answer just after it is written, which stalls the processor.
    #[inline(always)]
    pub fn print(&self, case: &Case, answer: Answer<'_>, out: &mut Vec<u8>) {
        let no_route =
            self.no_route.as_ref().filter(|_| answer.jumps[0] < 0 && !self.has_several_numbers());
        self.print_by(no_route.unwrap_or(&self.output), case, answer, out);
    }

    #[inline(always)]
    pub(in crate::problem) fn print_by(
        &self,
        template: &Template,
        case: &Case,
        answer: Answer<'_>,
        out: &mut Vec<u8>,
    ) {
        template.write(out, |slot, out| self.fill_answer(slot, case, answer, out));
    }

    #[inline(always)]
    pub(in crate::problem) fn fill_answer(
        &self,
        slot: Slot,
        case: &Case,
        answer: Answer<'_>,
        out: &mut Vec<u8>,
    ) {
        let number = match slot {
            Slot::Case => answer.case_number as i32,
            Slot::Jumps | Slot::Squares if answer.jumps.len() > 1 || answer.jumps[0] < 0 => {
                return self.print_numbers(answer.jumps, out);
            }
            Slot::Jumps => answer.jumps[0],
            Slot::Squares => answer.jumps[0] + 1,
            Slot::Table => return self.print_table(case, answer.jumps, out),
            Slot::Route => return self.write_route(case, answer.route, out),
            _ => return self.fill(slot, case, out),
        };
        out.extend_from_slice(itoa::Buffer::new().format(number).as_bytes());
    }

    fn print_numbers(&self, jumps: &[i32], out: &mut Vec<u8>) {
        let mut digits = itoa::Buffer::new();
        let offset = self.answer_offset();
        for &jumps in jumps {
            let word = if jumps < 0 { self.no_route_word() } else { digits.format(jumps + offset) };
            out.extend_from_slice(word.as_bytes());
            out.push(b' ');
        }
        out.pop();
    }

    /// What stands for no route among several numbers.
    pub(in crate::problem) fn no_route_word(&self) -> &str {
        self.no_route.as_ref().map_or("-1", |no_route| no_route.tail.text.trim_end())
    }

    /// What a table has for this square, if it is an obstacle and those have a word of their own.
    pub(in crate::problem) fn obstacle_word(&self, case: &Case, at: Point) -> Option<&str> {
        self.table_obstacle.as_deref().filter(|_| !case.is_open(at))
    }

    /// A line for each row, and no line break after the last. Numbers are padded, or else parted by one space.
    fn print_table(&self, case: &Case, numbers: &[i32], out: &mut Vec<u8>) {
        let mut digits = itoa::Buffer::new();
        let width = self.table_width;
        let no_route = self.no_route_word();
        for (row, y) in numbers.chunks(case.size.0 as usize).zip(0..) {
            for (&number, x) in row.iter().zip(0..) {
                if number < 0 {
                    let word = self.obstacle_word(case, (x, y)).unwrap_or(no_route);
                    out.extend(word.bytes());
                    let padding = width.saturating_sub(word.chars().count()).max(1);
                    out.resize(out.len() + padding, b' ');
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
}
