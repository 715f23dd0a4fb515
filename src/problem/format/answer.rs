//! A problem's output, written by its template.

use super::template::Slot;
use crate::problem::case::Case;
use crate::problem::description::{Problem, Templates};
use crate::problem::geometry::Point;

/// What is printed for one case.
#[derive(Clone, Copy)]
pub struct Answer<'a> {
    /// The case's place in its input, from 1.
    pub case_number: usize,
    /// To each goal, or to every square. `None` is no route.
    pub jumps: &'a [Option<u32>],
    /// Empty unless the output has it.
    pub route: &'a [Point],
}

impl Answer<'_> {
    /// One that serves only to fill in the other values of an output.
    pub(super) fn blank(case_number: usize) -> Self {
        Self {
            case_number,
            jumps: &[],
            route: &[],
        }
    }
}

impl Problem {
    /// A call would copy the answer just after it is written, which stalls the processor.
    #[inline(always)]
    pub fn print(&self, case: &Case, answer: Answer<'_>, out: &mut Vec<u8>) {
        let Templates {
            output, no_route, ..
        } = &self.templates;
        let has_no_route = matches!(answer.jumps, [None]) && !self.has_several_numbers();
        if let Some(template) = no_route
            .as_ref()
            .filter(|_| has_no_route)
            .or(output.as_ref())
        {
            template.write(out, |slot, out| self.fill_answer(slot, case, answer, out));
        }
    }

    #[inline(always)]
    pub(super) fn fill_answer(
        &self,
        slot: Slot,
        case: &Case,
        answer: Answer<'_>,
        out: &mut Vec<u8>,
    ) {
        let number = match (slot, answer.jumps) {
            (Slot::Case, _) => answer.case_number as u32,
            (Slot::Jumps, &[Some(jumps)]) => jumps,
            (Slot::Squares, &[Some(jumps)]) => jumps + 1,
            (Slot::Jumps | Slot::Squares, jumps) => return self.print_numbers(jumps, out),
            (Slot::Table, jumps) => return self.print_table(case, jumps, out),
            (Slot::Route, _) => return self.write_route(case, answer.route, out),
            _ => return self.fill(slot, case, out),
        };
        out.extend_from_slice(itoa::Buffer::new().format(number).as_bytes());
    }

    fn print_numbers(&self, jumps: &[Option<u32>], out: &mut Vec<u8>) {
        let mut digits = itoa::Buffer::new();
        let offset = self.answer_offset();
        for jumps in jumps {
            let word = match jumps {
                Some(jumps) => digits.format(jumps + offset),
                None => self.no_route_word(),
            };
            out.extend_from_slice(word.as_bytes());
            out.push(b' ');
        }
        out.pop();
    }

    /// What stands for no route among several numbers.
    fn no_route_word(&self) -> &str {
        self.templates
            .no_route
            .as_ref()
            .map_or("-1", |no_route| no_route.tail.text.trim_end())
    }

    /// What stands for a square that cannot be reached. In a table, an obstacle may have its own
    /// word.
    pub(super) fn unreached_word(&self, case: &Case, at: Point) -> &str {
        let own_word = self.table().and_then(|table| table.obstacle.as_deref());
        own_word
            .filter(|_| !case.is_open(at))
            .unwrap_or_else(|| self.no_route_word())
    }

    /// A line for each row, and no line break after the last.
    fn print_table(&self, case: &Case, jumps: &[Option<u32>], out: &mut Vec<u8>) {
        let mut digits = itoa::Buffer::new();
        let width = self.table().and_then(|table| table.width).unwrap_or(0);
        for (row, y) in jumps.chunks(case.size.columns as usize).zip(0..) {
            for (&jumps, x) in row.iter().zip(0..) {
                let Some(jumps) = jumps else {
                    let word = self.unreached_word(case, Point::new(x, y));
                    out.extend(word.bytes());
                    let padding = width.saturating_sub(word.chars().count()).max(1);
                    out.resize(out.len() + padding, b' ');
                    continue;
                };
                // Padding of a fixed length is much faster to write than a few spaces.
                let (start, text) = (out.len(), digits.format(jumps).as_bytes());
                out.extend_from_slice(&[b' '; 16]);
                out[start..][..text.len()].copy_from_slice(text);
                out.truncate(start + width.max(text.len() + 1));
            }
            out.truncate(out.len() - usize::from(width == 0));
            out.push(b'\n');
        }
        out.pop();
    }
}
