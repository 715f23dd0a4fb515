//! A problem's input, read and written by its template.

use super::legend::Role;
use super::template::{Field, Literal, Slot};
use super::words::{ChessName, Words};
use crate::board::{Board, Error};
use crate::map::text;
use crate::problem::case::{Case, Leap, Mover};
use crate::problem::description::{Cases, Obstacles, Problem, Question};
use crate::problem::ends::{End, Ends, Placement};
use crate::problem::error::InputError;
use crate::problem::geometry::{Point, Size};

const ROWS: Ends<&str> = Ends {
    start: "the start's row",
    goal: "the goal's row",
};
const COLUMNS: Ends<&str> = Ends {
    start: "the start's column",
    goal: "the goal's column",
};

type Visitor<'a> = dyn FnMut(&mut Words<'_>, &Case) -> Result<(), InputError> + 'a;

impl Problem {
    /// Reads a whole input, and shows `visit` each case.
    pub fn read_all(&self, bytes: &[u8], mut visit: impl FnMut(&Case)) -> Result<(), InputError> {
        let text = text::plain(bytes).map_err(|_| InputError {
            line: 1,
            cause: Error::OutOfMemory.to_string(),
        })?;
        self.read_cases(&mut Words::new(&text), &mut |_, case| {
            visit(case);
            Ok(())
        })
    }

    /// Shows `visit` each case that has no violation.
    pub(crate) fn read_cases(
        &self,
        words: &mut Words<'_>,
        visit: &mut Visitor<'_>,
    ) -> Result<(), InputError> {
        let least = i32::from(words.is_strict());
        let (count, bound) = match self.cases {
            Cases::Fixed(count) => (Some(count as i32), None),
            Cases::Counted { most } => {
                let range = least..=most.unwrap_or(i32::MAX);
                let count = words.number("the number of cases", range, true)?;
                words.expect_space("\n");
                (Some(count), None)
            }
            Cases::UntilTheEnd { most, .. } => (None, most),
        };
        let mut case = Case::open(self.largest(), Point::ORIGIN, Point::ORIGIN);
        for index in 0.. {
            if count.map_or_else(|| index >= least && self.has_ended(words), |it| index == it) {
                break;
            } else if bound == Some(index) {
                return words.expect_end(&format!("there may be only {index} cases"));
            }
            // Until the size is read, the largest bounds the ends. All else that varies is in the
            // input.
            case.size = self.largest();
            let violations = words.violation_count();
            self.read(words, &mut case)?;
            if words.violation_count() > violations {
                continue;
            } else if self.has_far_edges()
                && let Err(cause) = check(&case, self.ends)
            {
                words.violation(&cause)?;
            } else {
                visit(words, &case)?;
            }
        }
        if let Some(marker) = self.end_marker()
            && (words.is_strict() || !words.is_at_end())
        {
            words.expect(marker)?;
            words.expect_space("\n");
        }
        words.expect_end("nothing may follow the last case")
    }

    /// The line that follows the last case.
    fn end_marker(&self) -> Option<&Literal> {
        match &self.cases {
            Cases::UntilTheEnd { marker, .. } => marker.as_ref(),
            _ => None,
        }
    }

    /// Whether no more cases follow.
    #[inline(always)]
    fn has_ended(&self, words: &Words<'_>) -> bool {
        words.is_at_end()
            || self
                .end_marker()
                .is_some_and(|marker| words.is_before(marker))
    }

    /// Whether a program would take the start of a case for the end marker.
    pub(crate) fn starts_like_the_end(&self, case: &Case) -> bool {
        self.end_marker().is_some_and(|marker| {
            Words::new(text::folded(&self.write(case)).as_bytes()).is_before(marker)
        })
    }

    /// Fills the case in place: copying it just after it is written stalls the processor.
    #[inline(always)]
    fn read(&self, words: &mut Words<'_>, case: &mut Case) -> Result<(), InputError> {
        let mut ends = Ends::<Point>::default();
        // The input may give the board's size after these.
        let mut chess_names = Ends::<Option<ChessName>>::default();
        let mut leap = Leap { a: 0, b: 0 };
        let mut counts = [None; 2];
        let (least, most) = (self.sizes.least, self.sizes.most);
        for &Field {
            ref before,
            slot,
            ends_word,
        } in &self.templates.input.fields
        {
            words.expect(before)?;
            let mut number = |name: &str, range| words.number(name, range, ends_word);
            let size = &mut case.size;
            match slot {
                Slot::Row(end) => {
                    ends[end].y = self.read_place(words, ROWS[end], size.rows, ends_word)?
                }
                Slot::Column(end) => {
                    ends[end].x = self.read_place(words, COLUMNS[end], size.columns, ends_word)?
                }
                Slot::Rows => size.rows = number("the number of rows", least.rows..=most.rows)?,
                Slot::Columns => {
                    size.columns = number("the number of columns", least.columns..=most.columns)?
                }
                Slot::Side => *size = Size::square(number("the side", least.rows..=most.rows)?),
                Slot::LeapA | Slot::LeapB => {
                    match slot {
                        Slot::LeapA => leap.a = number("A", 1..=most.longer_side())?,
                        _ => leap.b = number("B", 1..=most.longer_side())?,
                    }
                    if leap.a == leap.b {
                        return Err(words.error("A and B must differ".to_owned()));
                    }
                    case.mover = Mover::Leaper(leap);
                }
                Slot::ChessName(end) => {
                    chess_names[end] = Some(words.chess_name(*size, ends_word)?)
                }
                Slot::Map => self.read_map(words, case, &mut ends)?,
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
        words.expect(&self.templates.input.tail)?;
        for end in End::BOTH {
            ends[end] = chess_names[end].map_or(ends[end], |name| name.on(case.size));
        }
        case.start = ends.start;
        if !matches!(self.question, Question::Goals(_)) {
            case.move_end(End::Goal, ends.goal);
        }
        self.impose_rules(case);
        Ok(())
    }

    /// A row or a column, as a number from 0.
    #[inline(always)]
    pub(crate) fn read_place(
        &self,
        words: &mut Words<'_>,
        name: &str,
        side: i32,
        ends_word: bool,
    ) -> Result<i32, InputError> {
        let first = self.templates.first;
        Ok(words.number(name, first..=side - 1 + first, ends_word)? - first)
    }

    /// Rows of cells, run together or spaced. Each end that the map marks must occur once.
    fn read_map(
        &self,
        words: &mut Words<'_>,
        case: &mut Case,
        ends: &mut Ends<Point>,
    ) -> Result<(), InputError> {
        let Obstacles::Map { legend, has_border } = &self.obstacles else {
            return Ok(());
        };
        let Size { columns, rows } = case.size;
        let mut obstacles = Vec::new();
        // Where in the text each end is marked.
        let mut marks = Ends::<Option<usize>>::default();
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
                        words.violation(&format!(
                            "unknown cell {cell:?} in column {column}; the cells are {all}"
                        ))?;
                    }
                    continue;
                };
                if let Role::End(end) = role {
                    if let Some(first) = marks[end] {
                        let line = InputError::line_after(&words.text[..first]);
                        words
                            .violation(&format!("a second {cell}; the first is on line {line}"))?;
                    } else {
                        marks[end] = Some(words.start);
                        ends[end] = Point::new(x, y);
                    }
                }
                let is_border = *has_border && x < columns && case.size.is_on_rim(Point::new(x, y));
                if is_border && role != Role::Blocked {
                    words.violation(&format!(
                        "the border must be all obstacles, but has a {cell}"
                    ))?;
                }
                obstacles.push(role == Role::Blocked);
            }
            if row.len() != columns as usize && !has_unknown_cell {
                words.violation(&format!("this row has {} cells, not {columns}", row.len()))?;
            }
            obstacles.resize((y + 1) as usize * columns as usize, false);
        }
        let unmarked = End::BOTH.into_iter().filter(|&end| marks[end].is_none());
        for missing in unmarked.filter_map(|end| legend.mark(end)) {
            words.violation(&format!("the map has no {missing}"))?;
        }
        if let Some(strict) = &mut words.strict {
            strict.goal_mark = marks.goal;
        }
        let board = Board::from_obstacles(columns as u32, rows as u32, &obstacles);
        case.board = Some(Box::new(
            board.map_err(|error| words.error(error.to_string()))?,
        ));
        Ok(())
    }

    /// A whole input.
    pub fn write_all(&self, cases: &[&Case]) -> String {
        let mut text = String::new();
        if let Cases::Counted { .. } = self.cases {
            text += &format!("{}\n", cases.len());
        }
        text.extend(cases.iter().map(|case| self.write(case)));
        text.extend(self.end_marker().map(|marker| format!("{}\n", marker.text)));
        text
    }

    /// One case's text.
    pub fn write(&self, case: &Case) -> String {
        let mut text = Vec::new();
        self.templates
            .input
            .write(&mut text, |slot, out| self.fill(slot, case, out));
        String::from_utf8_lossy(&text).into_owned()
    }

    /// Writes what a slot holds, if that is a value of the input.
    pub(crate) fn fill(&self, slot: Slot, case: &Case, out: &mut Vec<u8>) {
        let leap = || case.mover.leap().unwrap_or(Leap::KNIGHT);
        let number = match slot {
            Slot::Rows => case.size.rows,
            Slot::Columns | Slot::Side => case.size.columns,
            Slot::Row(end) | Slot::Column(end) | Slot::ChessName(end) => {
                let at = case.end(end).expect("a file that names an end has it");
                return self.fill_square(slot, at, case.size, out);
            }
            Slot::LeapA => leap().a,
            Slot::LeapB => leap().b,
            Slot::Count(listed) => listed.count_in(case),
            Slot::List(listed) => return self.write_list(listed, case, out),
            Slot::Map => {
                return self
                    .legend()
                    .iter()
                    .for_each(|it| out.extend(it.drawn(case).bytes()));
            }
            Slot::Case | Slot::Jumps | Slot::Squares | Slot::Table | Slot::Route | Slot::Move => {
                return;
            }
        };
        out.extend_from_slice(itoa::Buffer::new().format(number).as_bytes());
    }

    /// Writes a square's row, its column or its chess name.
    #[inline]
    pub(crate) fn fill_square(&self, slot: Slot, at: Point, size: Size, out: &mut Vec<u8>) {
        let number = match slot {
            Slot::Row(_) => at.y + self.templates.first,
            Slot::Column(_) => at.x + self.templates.first,
            _ => {
                out.push(b'a' + at.x as u8);
                size.rows - at.y
            }
        };
        out.extend_from_slice(itoa::Buffer::new().format(number).as_bytes());
    }
}

/// What no single value shows.
fn check(case: &Case, ends: Ends<Placement>) -> Result<(), String> {
    for end in End::BOTH
        .into_iter()
        .filter(|&end| ends[end] != Placement::Absent)
    {
        let Size { columns, rows } = case.size;
        match case.end(end) {
            Some(at) if !case.size.contains(at) => {
                return Err(format!("the {end} is off the {columns} x {rows} board"));
            }
            Some(at) if !case.is_open(at) => return Err(format!("the {end} is on an obstacle")),
            _ => {}
        }
    }
    if case.goals.iter().any(|&goal| !case.is_open(goal)) {
        return Err("a goal is on an obstacle".into());
    }
    Ok(())
}
