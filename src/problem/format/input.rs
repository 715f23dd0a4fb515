//! A problem's input, read and written by its template.

use super::legend::Role;
use super::list::count_of;
use super::template::{Field, Slot};
use super::words::{InputError, Words};
use crate::board::{Board, Error};
use crate::map::text;
use crate::problem::case::{Case, Point};
use crate::problem::{Cases, Extent, Problem};

pub(in crate::problem) const ENDS: [&str; 2] = ["start", "goal"];
const ROWS: [&str; 2] = ["the start's row", "the goal's row"];
const COLUMNS: [&str; 2] = ["the start's column", "the goal's column"];

type Visitor<'a> = dyn FnMut(&mut Words<'_>, &Case) -> Result<(), InputError> + 'a;

impl Problem {
    /// Reads a whole input, and shows `visit` each case.
    pub fn read_all(&self, bytes: &[u8], mut visit: impl FnMut(&Case)) -> Result<(), InputError> {
        let text = text::plain(bytes)
            .map_err(|_| InputError { line: 1, cause: Error::OutOfMemory.to_string() })?;
        self.read_cases(&mut Words::new(&text), &mut |_, case| {
            visit(case);
            Ok(())
        })
    }

    /// Shows `visit` each case that has no breach.
    pub(in crate::problem) fn read_cases(
        &self,
        words: &mut Words<'_>,
        visit: &mut Visitor<'_>,
    ) -> Result<(), InputError> {
        let least = i32::from(words.is_strict());
        let (count, bound) = match self.cases {
            Cases::Fixed(count) => (Some(count as i32), None),
            Cases::Counted(bound) => {
                let range = least..=bound.unwrap_or(i32::MAX);
                let count = words.number("the number of cases", range, true)?;
                words.expect_space("\n");
                (Some(count), None)
            }
            Cases::UntilTheEnd(bound) => (None, bound),
        };
        let mut case = Case::open(self.largest(), [(0, 0); 2]);
        for index in 0.. {
            if count.map_or_else(|| index >= least && self.has_ended(words), |it| index == it) {
                break;
            } else if bound == Some(index) {
                return words.expect_end(&format!("there may be only {index} cases"));
            }
            // Until the size is read, the largest bounds the ends. All else that varies is in the input.
            (case.size, case.ends) = (self.largest(), [(0, 0); 2]);
            let breaches = words.breach_count();
            self.read(words, &mut case)?;
            if words.breach_count() > breaches {
                continue;
            } else if self.extent != Extent::Quarter
                && let Err(cause) = check(&case, self.has_ends)
            {
                words.breach(&cause)?;
            } else {
                visit(words, &case)?;
            }
        }
        if let Some(marker) = &self.end_marker
            && (words.is_strict() || !words.is_at_end())
        {
            words.expect(marker)?;
            words.expect_space("\n");
        }
        words.expect_end("nothing may follow the last case")
    }

    /// Whether no more cases follow.
    #[inline(always)]
    fn has_ended(&self, words: &Words<'_>) -> bool {
        words.is_at_end() || self.end_marker.as_ref().is_some_and(|marker| words.is_before(marker))
    }

    /// Whether a program would take the start of a case for the end marker.
    pub(in crate::problem) fn starts_like_the_end(&self, case: &Case) -> bool {
        self.end_marker.as_ref().is_some_and(|marker| {
            Words::new(text::folded(&self.write(case)).as_bytes()).is_before(marker)
        })
    }

    /// Fills the case in place: copying it just after it is written stalls the processor.
    #[inline(always)]
    fn read(&self, words: &mut Words<'_>, case: &mut Case) -> Result<(), InputError> {
        let mut ranks = [None; 2];
        let mut leap = [0; 2];
        let mut counts = [None; 2];
        for &Field { ref before, slot, ends_word } in &self.input.fields {
            words.expect(before)?;
            let mut number = |name: &str, range| words.number(name, range, ends_word);
            match slot {
                Slot::Row(end) => {
                    case.ends[end].1 = self.read_place(words, ROWS[end], case.size.1, ends_word)?
                }
                Slot::Column(end) => {
                    case.ends[end].0 =
                        self.read_place(words, COLUMNS[end], case.size.0, ends_word)?
                }
                Slot::Rows => case.size.1 = number("the number of rows", self.sides[1].clone())?,
                Slot::Columns => {
                    case.size.0 = number("the number of columns", self.sides[0].clone())?
                }
                Slot::Side => {
                    case.size =
                        number("the side", self.sides[0].clone()).map(|side| (side, side))?
                }
                Slot::Leap(part) => {
                    leap[part] = number(["A", "B"][part], 1..=self.longest_side())?;
                    case.leap = leap.into();
                    if leap[0] == leap[1] {
                        return Err(words.error("A and B must differ".to_owned()));
                    }
                }
                Slot::ChessName(end) => {
                    let (file, rank) = words.chess_name(case.size, ends_word)?;
                    (case.ends[end].0, ranks[end]) = (file, Some(rank));
                }
                Slot::Map => self.read_map(words, case)?,
                Slot::Count(listed) => {
                    counts[listed as usize] = Some(self.read_count(listed, words, ends_word)?)
                }
                Slot::List(listed) => {
                    self.read_list(listed, counts[listed as usize], words, case)?
                }
                Slot::Case
                | Slot::Jumps
                | Slot::Squares
                | Slot::Table
                | Slot::Route
                | Slot::Move => {
                    unreachable!("a file with these in its input is refused")
                }
            }
        }
        words.expect(&self.input.tail)?;
        for (end, rank) in case.ends.iter_mut().zip(ranks) {
            end.1 = rank.map_or(end.1, |rank| case.size.1 - rank);
        }
        self.impose_rules(case);
        Ok(())
    }

    /// A row or a column, as a number from 0.
    #[inline(always)]
    pub(in crate::problem) fn read_place(
        &self,
        words: &mut Words<'_>,
        name: &str,
        side: i32,
        ends_word: bool,
    ) -> Result<i32, InputError> {
        Ok(words.number(name, self.first..=side - 1 + self.first, ends_word)? - self.first)
    }

    /// Rows of cells, run together or spaced. Each end that the map marks must occur once.
    fn read_map(&self, words: &mut Words<'_>, case: &mut Case) -> Result<(), InputError> {
        let ((columns, rows), legend) = (case.size, &self.legend);
        let mut obstacles = Vec::new();
        // Where in the text each end is marked.
        let mut marks = [None; 2];
        for y in 0..rows {
            if y > 0 {
                words.expect_space("\n");
            }
            let row = words.row(columns as usize, legend.is_spaced)?;
            let mut has_unknown_cell = false;
            for (x, &cell) in (0..).zip(&row) {
                let Some(role) = legend.role(cell, words.is_strict()) else {
                    if !std::mem::replace(&mut has_unknown_cell, true) {
                        let (column, all) = (x + 1, legend.all());
                        words.breach(&format!(
                            "unknown cell {cell:?} in column {column}; the cells are {all}"
                        ))?;
                    }
                    continue;
                };
                if let Role::End(end) = role {
                    if let Some(first) = marks[end] {
                        let line = InputError::line_after(&words.text[..first]);
                        words.breach(&format!("a second {cell}; the first is on line {line}"))?;
                    } else {
                        (marks[end], case.ends[end]) = (Some(words.start), (x, y));
                    }
                }
                if self.has_border && role != Role::Blocked && case.is_on_rim((x, y)) && x < columns
                {
                    words.breach(&format!("the border must be all obstacles, but has a {cell}"))?;
                }
                obstacles.push(role == Role::Blocked);
            }
            if row.len() != columns as usize && !has_unknown_cell {
                words.breach(&format!("this row has {} cells, not {columns}", row.len()))?;
            }
            obstacles.resize((y + 1) as usize * columns as usize, false);
        }
        for missing in (0..2).filter_map(|end| legend.mark(end).filter(|_| marks[end].is_none())) {
            words.breach(&format!("the map has no {missing}"))?;
        }
        if let Some(strict) = &mut words.strict {
            strict.goal_mark = marks[1];
        }
        let board = Board::from_obstacles(columns as u32, rows as u32, &obstacles);
        case.board = Some(Box::new(board.map_err(|error| words.error(error.to_string()))?));
        Ok(())
    }

    /// A whole input.
    pub fn write_all(&self, cases: &[&Case]) -> String {
        let mut text = String::new();
        if let Cases::Counted(_) = self.cases {
            text += &format!("{}\n", cases.len());
        }
        text.extend(cases.iter().map(|case| self.write(case)));
        text.extend(self.end_marker.iter().map(|marker| format!("{}\n", marker.text)));
        text
    }

    /// One case's text.
    pub fn write(&self, case: &Case) -> String {
        let mut text = Vec::new();
        self.input.write(&mut text, |slot, out| self.fill(slot, case, out));
        String::from_utf8_lossy(&text).into_owned()
    }

    /// Writes what a slot holds, if that is a value of the input.
    pub(in crate::problem) fn fill(&self, slot: Slot, case: &Case, out: &mut Vec<u8>) {
        let number = match slot {
            Slot::Rows => case.size.1,
            Slot::Columns | Slot::Side => case.size.0,
            Slot::Row(end) | Slot::Column(end) | Slot::ChessName(end) => {
                return self.fill_square(slot, case.ends[end], case.size, out);
            }
            Slot::Leap(part) => [case.leap.0, case.leap.1][part],
            Slot::Count(listed) => count_of(listed, case),
            Slot::List(listed) => return self.write_list(listed, case, out),
            Slot::Map => return out.extend(self.legend.drawn(case).bytes()),
            Slot::Case | Slot::Jumps | Slot::Squares | Slot::Table | Slot::Route | Slot::Move => {
                return;
            }
        };
        out.extend_from_slice(itoa::Buffer::new().format(number).as_bytes());
    }

    /// Writes a square's row, its column or its chess name.
    #[inline]
    pub(in crate::problem) fn fill_square(
        &self,
        slot: Slot,
        (x, y): Point,
        size: Point,
        out: &mut Vec<u8>,
    ) {
        let number = match slot {
            Slot::Row(_) => y + self.first,
            Slot::Column(_) => x + self.first,
            _ => {
                out.push(b'a' + x as u8);
                size.1 - y
            }
        };
        out.extend_from_slice(itoa::Buffer::new().format(number).as_bytes());
    }
}

/// What no single value shows.
fn check(case: &Case, has_ends: [bool; 2]) -> Result<(), String> {
    for nth in (0..2).filter(|&nth| has_ends[nth]) {
        let (name, end) = (ENDS[nth], case.ends[nth]);
        if !case.contains(end) {
            return Err(format!("the {name} is off the {} x {} board", case.size.0, case.size.1));
        } else if !case.is_open(end) {
            return Err(format!("the {name} is on an obstacle"));
        }
    }
    if case.more_goals.iter().any(|&goal| !case.is_open(goal)) {
        return Err("a goal is on an obstacle".into());
    }
    Ok(())
}
