//! A route in an output: how it is written, and what a program's says.

use std::iter;

use super::answer::Answer;
use super::list::RouteFormat;
use super::template::{Field, Slot, Template};
use crate::problem::case::Case;
use crate::problem::description::Problem;
use crate::problem::geometry::Point;
use crate::problem::output::after;

/// A route may be followed by so many numbers that could be taken for its last entries.
const MAX_ENTRIES_GIVEN_BACK: usize = 4;

/// What a program printed for a case that it gave a route.
#[derive(Default)]
pub struct PrintedRoute {
    /// Its `{jumps}` or `{squares}`, if the output has one.
    pub number: Option<i32>,
    /// They need not be on the board. Moves are taken from the start.
    pub squares: Vec<Point>,
}

impl Problem {
    pub(crate) fn write_route(&self, case: &Case, route: &[Point], out: &mut Vec<u8>) {
        let Some(format) = self.route() else { return };
        if format.has_moves() {
            let moves = Vec::from_iter(route.windows(2).map(|two| two[1] - two[0]));
            format.list.write(&moves, out, |jump, _, out| {
                out.extend(format.name_of(jump).bytes())
            });
        } else {
            format.list.write(route, out, |at, slot, out| {
                self.fill_square(slot, at, case.size, out)
            });
        }
    }

    /// One square, as a route of squares has it.
    pub fn written_square(&self, case: &Case, at: Point) -> String {
        let mut text = Vec::new();
        self.write_route(case, &[at], &mut text);
        String::from_utf8_lossy(&text).into_owned()
    }

    /// Reads a case's output whatever its spacing, and returns the text that follows too.
    ///
    /// With `jumps`, the route is taken to have so many. Without, the output must be all of the
    /// text.
    pub fn read_route<'a>(
        &self,
        case: &Case,
        case_number: usize,
        text: &'a str,
        jumps: Option<usize>,
    ) -> Option<(PrintedRoute, &'a str)> {
        let output = self.templates.output.as_ref()?;
        let reader = Reader {
            problem: self,
            format: self.route()?,
            output,
            case,
            case_number,
            jumps,
        };
        let mut printed = PrintedRoute::default();
        let rest = reader.fields(&output.fields, text, &mut printed)?;
        Some((printed, rest))
    }
}

/// Each method takes the text that is still to be read, and returns what it leaves of that.
struct Reader<'p> {
    problem: &'p Problem,
    format: &'p RouteFormat,
    output: &'p Template,
    case: &'p Case,
    case_number: usize,
    jumps: Option<usize>,
}

impl Reader<'_> {
    fn fields<'a>(
        &self,
        fields: &[Field],
        text: &'a str,
        printed: &mut PrintedRoute,
    ) -> Option<&'a str> {
        let Some((field, later)) = fields.split_first() else {
            let rest = after(&self.output.tail.text, text)?;
            return (self.jumps.is_some() || rest.trim().is_empty()).then_some(rest);
        };
        let text = after(&field.before.text, text)?;
        let rest = match field.slot {
            Slot::Route => return self.route_and(later, text, printed),
            Slot::Jumps | Slot::Squares => {
                let (number, rest) = number(text)?;
                printed.number = Some(number);
                rest
            }
            slot => {
                let mut value = Vec::new();
                let answer = Answer::blank(self.case_number);
                self.problem
                    .fill_answer(slot, self.case, answer, &mut value);
                after(&String::from_utf8_lossy(&value), text)?
            }
        };
        self.fields(later, rest, printed)
    }

    fn route_and<'a>(
        &self,
        later: &[Field],
        text: &'a str,
        printed: &mut PrintedRoute,
    ) -> Option<&'a str> {
        printed.squares = Vec::from_iter(self.format.has_moves().then_some(self.case.start));
        // What is left after each number of entries.
        let mut rests = vec![text];
        while self
            .jumps
            .is_none_or(|jumps| printed.squares.len() <= jumps)
        {
            let separator = if rests.len() > 1 {
                &self.format.list.separator.text
            } else {
                ""
            };
            let rest = after(separator, rests[rests.len() - 1]);
            let from = printed.squares.last().copied().unwrap_or_default();
            let Some((square, rest)) = rest.and_then(|rest| self.entry(from, rest)) else {
                break;
            };
            printed.squares.push(square);
            rests.push(rest);
        }
        rests
            .into_iter()
            .rev()
            .take(1 + MAX_ENTRIES_GIVEN_BACK)
            .find_map(|rest| {
                let rest = self.fields(later, rest, printed);
                if rest.is_none() {
                    printed.squares.pop();
                }
                rest
            })
    }

    /// The square that an entry names, or to which it moves.
    fn entry<'a>(&self, from: Point, mut text: &'a str) -> Option<(Point, &'a str)> {
        let item = &self.format.list.item;
        let mut at = from;
        for field in &item.fields {
            text = after(&field.before.text, text)?.trim_start();
            if field.slot == Slot::Move {
                let named = iter::zip(&self.format.names, &self.format.jumps);
                let found = named.filter(|(name, _)| text.starts_with(*name));
                let (name, &jump) = found.max_by_key(|(name, _)| name.len())?;
                (at, text) = (from + jump, &text[name.len()..]);
                continue;
            }
            if let Slot::ChessName(_) = field.slot {
                let letter = text.bytes().next().filter(u8::is_ascii_lowercase)?;
                (at.x, text) = (i32::from(letter - b'a'), &text[1..]);
            }
            let (number, rest) = number(text)?;
            match field.slot {
                Slot::Row(_) => at.y = number - self.problem.templates.first,
                Slot::Column(_) => at.x = number - self.problem.templates.first,
                _ => at.y = self.case.size.rows - number,
            }
            text = rest;
        }
        Some((at, after(&item.tail.text, text)?))
    }
}

/// The number that a text starts with, and what follows it. Sums of two such numbers do not
/// overflow.
fn number(text: &str) -> Option<(i32, &str)> {
    let text = text.trim_start();
    let unsigned = text.strip_prefix('-').unwrap_or(text);
    let rest = unsigned.trim_start_matches(|character: char| character.is_ascii_digit());
    let number: i32 = text[..text.len() - rest.len()].parse().ok()?;
    (number.unsigned_abs() < 1 << 29).then_some((number, rest))
}
