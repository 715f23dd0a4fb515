//! What a problem must say about itself. Running, shrinking and diagnosis need no more.

pub mod strict;
pub mod words;

use std::ops::RangeInclusive;

use self::words::{InputError, Words};
use crate::board::Coords;
use crate::contest::case::{Case, KNIGHT, Point};

pub struct Problem {
    /// The usual one first.
    pub names: &'static [&'static str],
    pub cases: Cases,
    pub sides: RangeInclusive<i32>,
    pub extent: Extent,
    pub goal: Goal,
    pub has_obstacles: bool,
    /// Whether the input gives the leap, each part from 1 to the longest side.
    pub has_leap: bool,
    /// How a drawing numbers its squares.
    pub coords: Coords,
    /// Whether its columns are a to h.
    pub has_chess_names: bool,
    pub allows_same_square: bool,
    pub allows_no_route: bool,
    pub read: fn(&mut Words<'_>) -> Result<Case, InputError>,
    pub write: fn(&Case) -> String,
    /// Writes a case's answer: its jumps, or every square's, with -1 for no route.
    pub print: fn(&Case, &[i32], &mut Vec<u8>),
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Cases {
    One,
    /// A count comes first, of at most `limit`. Generated tests have at most `generated`.
    Counted {
        limit: i32,
        generated: usize,
    },
    UntilTheEnd {
        generated: usize,
    },
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Extent {
    Rectangle,
    Square,
    /// A corner at the top left and no far edges. A case's size only gives its route room.
    Quarter,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Goal {
    Given,
    TopLeft,
    /// Every square, from a given start.
    All,
    /// Every square, from the top left.
    AllFromTopLeft,
}

/// No shortest route on a quarter plane strays farther than this beyond its ends.
const QUARTER_MARGIN: i32 = 6;

impl Problem {
    /// One knight's route on an empty board. Each problem states how it differs from this.
    pub const PLAIN: Self = Self {
        names: &[],
        cases: Cases::One,
        sides: 8..=8,
        extent: Extent::Square,
        goal: Goal::Given,
        has_obstacles: false,
        has_leap: false,
        coords: Coords::Statement,
        has_chess_names: false,
        allows_same_square: true,
        allows_no_route: false,
        read: |words| words.chess_pair(),
        write: |case| case.ends.map(words::chess_name).join(" ") + "\n",
        print: |_, jumps, out| {
            out.extend_from_slice(itoa::Buffer::new().format(jumps[0]).as_bytes());
            out.push(b'\n');
        },
    };

    pub fn name(&self) -> &'static str {
        self.names[0]
    }

    pub fn is_table(&self) -> bool {
        matches!(self.goal, Goal::All | Goal::AllFromTopLeft)
    }

    pub fn longest_side(&self) -> i32 {
        *self.sides.end()
    }

    pub fn most_generated(&self) -> usize {
        match self.cases {
            Cases::One => 1,
            Cases::Counted { generated, .. } | Cases::UntilTheEnd { generated } => generated,
        }
    }

    /// Reads a whole input, and shows `visit` each case.
    pub fn read_all(&self, text: &[u8], mut visit: impl FnMut(Case)) -> Result<(), InputError> {
        let mut words = Words::new(text);
        let count = match self.cases {
            Cases::One => Some(1),
            Cases::Counted { limit, .. } => Some(words.number("the number of cases", 0..=limit)?),
            Cases::UntilTheEnd { .. } => None,
        };
        for index in 0.. {
            if count.map_or_else(|| words.is_at_end(), |count| index == count) {
                break;
            }
            visit((self.read)(&mut words)?);
        }
        words.expect_end()
    }

    /// The case with what this problem fixes filled in, if its input can say it. Routes are not checked.
    pub fn shaped(&self, mut case: Case) -> Option<Case> {
        let (origin, start): (Point, Point) = ((0, 0), case.ends[0]);
        case.ends = match self.goal {
            Goal::Given => case.ends,
            Goal::TopLeft => [start, origin],
            Goal::All => [start; 2],
            Goal::AllFromTopLeft => [origin; 2],
        };
        let is_size = match self.extent {
            Extent::Quarter => {
                case.size = (start.0 + 1 + QUARTER_MARGIN, start.1 + 1 + QUARTER_MARGIN);
                start.0.max(start.1) < self.longest_side()
            }
            extent => {
                let (columns, rows) = case.size;
                self.sides.contains(&columns)
                    && self.sides.contains(&rows)
                    && (extent == Extent::Rectangle || columns == rows)
            }
        };
        (is_size
            && case.ends.iter().all(|&end| case.is_open(end))
            && (self.has_obstacles || case.board.is_none())
            && (self.has_leap || case.leap == KNIGHT)
            && (self.allows_same_square || case.ends[0] != case.ends[1]))
            .then_some(case)
    }
}

/// A line for each `columns` numbers. They are padded to `width`, or else parted by one space.
#[inline]
pub fn print_rows(numbers: &[i32], columns: usize, width: usize, out: &mut Vec<u8>) {
    let mut digits = itoa::Buffer::new();
    for row in numbers.chunks(columns) {
        for &number in row {
            // Copying a fixed length is much faster than copying a few bytes.
            let (mut cell, text) = ([b' '; 16], digits.format(number).as_bytes());
            cell.iter_mut().zip(text).for_each(|(place, &digit)| *place = digit);
            out.extend_from_slice(&cell);
            out.truncate(out.len() - cell.len() + width.max(text.len() + 1));
        }
        out.truncate(out.len() - usize::from(width == 0));
        out.push(b'\n');
    }
}
