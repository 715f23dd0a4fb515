//! Problem files, as `docs/teaching.md` describes them. A file of version 1 must stay readable for good.

mod ends;
mod keys;
mod lists;
mod piece;
mod slots;

use std::io::Read;
use std::ops::RangeInclusive;
use std::sync::OnceLock;
use std::time::Duration;

use self::keys::{Checked, Keys, integer, real, two_integers};
pub use self::piece::MAX_REACH;
use super::format::legend::Legend;
use super::format::template::{Listed, Literal, Slot, Template};
use super::site::Site;
use super::{Cases, Corner, Extent, InputError, Problem};
use crate::board::{Coords, Piece};
use crate::inputs;
use crate::judge::Files;
use crate::map::{Cells, text};

pub const MAX_FILE_BYTES: usize = 64 << 10;
/// A program must be able to search the largest board, unless a formula answers.
const MAX_SIDE: i64 = 1000;
const MAX_ENDLESS_SIDE: i64 = 1_000_000_000;
/// Every input has this many cases, even the largest, so these bound its length.
const MAX_FIXED_CASES: i32 = 100;
const MAX_FIXED_CELLS: i64 = 4_000_000;
const MAX_TABLE_WIDTH: i32 = 12;
/// Wider than any judge's limits. They catch a time in milliseconds, or a memory in kilobytes.
const TIME_SECONDS: RangeInclusive<f64> = 0.1..=100.0;
const MAX_MEMORY_MIB: i32 = 8192;

type Sides = [RangeInclusive<i32>; 2];

impl Problem {
    /// Reads a user's file. The error has the line of the first mistake.
    pub fn from_file(bytes: &[u8]) -> Result<Self, InputError> {
        if bytes.len() > MAX_FILE_BYTES {
            let cause = format!("the file is over the limit of {} KiB", MAX_FILE_BYTES >> 10);
            return Err(InputError { line: 1, cause });
        }
        let mut utf8 = Vec::new();
        // Reading from memory cannot fail.
        let _ = text::decoded(bytes).read_to_end(&mut utf8);
        let text = str::from_utf8(&utf8).map_err(|error| {
            InputError::after(
                &utf8[..error.valid_up_to()],
                "this is not UTF-8; save the file as that".into(),
            )
        })?;
        // A no-break space from a statement's web page would make right programs fail to read.
        let text = &text::as_it_looks(text);
        let problem = Self::described_by(text)?;
        if inputs::example(&problem).is_none() {
            let cause = match problem.is_table && !problem.allows_no_route() {
                true => {
                    "the piece reaches every square of no board within these bounds; add `no-route`"
                }
                false => {
                    "no case within these bounds has a route; check them, `piece`, and any fixed end or `count`"
                }
            };
            let keys = Keys::new(text)?;
            return keys.refuse(if keys.has("side") { "side" } else { "rows" }, cause);
        }
        Ok(problem)
    }

    /// Checks all that takes no search.
    pub(super) fn described_by(text: &str) -> Checked<Self> {
        let keys = &Keys::new(text)?;
        let input = slots::input(keys)?;
        let output = slots::output(keys, &input)?;
        let is_table = output.has(Slot::Table);
        let has_obstacles = slots::has_obstacles(&input);
        let (extent, sides) = board(keys, &input, &output)?;
        let ends = ends::ends(keys, &input, &output)?;
        let no_route = slots::no_route(keys, &input, is_table)?;
        let obstacles = lists::of_input(keys, Listed::Obstacles, &input)?;
        let goals = lists::of_input(keys, Listed::Goals, &input)?;
        let (piece, jumps) = piece::piece(keys)?;
        let route = lists::route(keys, &output, jumps)?;
        let lists = obstacles.iter().chain(&goals).chain(route.as_ref().map(|route| &route.list));
        let items = lists.map(|list| &list.item);
        let slots = Vec::from_iter(
            [&input, &output].into_iter().chain(&no_route).chain(items).flat_map(Template::slots),
        );
        let both = || slots.iter().copied();
        let first = keys.number("first", 0, 1)?;
        let has_numbers = both().any(|slot| matches!(slot, Slot::Row(_) | Slot::Column(_)));
        let cause = "say `first = 0` or `first = 1`: the number of the top row and the left column";
        keys.ensure(first.is_some() || !has_numbers, "input", cause)?;
        let has_chess_names = both().any(|slot| matches!(slot, Slot::ChessName(_)));
        let size_key = if keys.has("side") { "side" } else { "columns" };
        keys.ensure(
            !has_chess_names || *sides[0].end() <= 26,
            size_key,
            "chess names allow at most 26 columns",
        )?;
        let cases = cases(keys)?;
        let problem = Self {
            names: &[],
            file: String::new(),
            title: keys.text("title")?.unwrap_or_default().trim().into(),
            statement: keys.text("statement")?.unwrap_or_default().trim().into(),
            cases,
            end_marker: end_marker(keys, cases)?,
            sides,
            extent,
            corners: ends.corners,
            has_ends: ends.are_there,
            is_table,
            has_obstacles,
            has_border: keys.flag("border")?.unwrap_or(false),
            piece,
            route,
            has_leap: input.has(Slot::Leap(0)),
            coords: if first == Some(0) { Coords::Screen } else { Coords::Statement },
            has_chess_names,
            allows_same_square: ends.allow_same_square,
            no_route,
            first: first.unwrap_or(0),
            legend: legend(keys, input.has(Slot::Map), ends.are_marked)?,
            lists: [obstacles, goals],
            table_width: keys.number("table-width", 1, MAX_TABLE_WIDTH)?.unwrap_or(0) as usize,
            table_obstacle: table_obstacle(keys, is_table && has_obstacles)?,
            time_limit: time_limit(keys)?,
            memory_limit: keys.number("memory", 1, MAX_MEMORY_MIB)?.map(|mib| (mib as u64) << 20),
            site: Site::Other,
            defines_online_judge: keys.flag("online-judge")?.unwrap_or(true),
            files: files(keys)?,
            sizes_with_a_route: OnceLock::new(),
            input,
            output,
        };
        problem.check_special_kinds(keys).map(|()| problem)
    }

    /// Tables, leaps that the input gives, and boards with no far edges each rule out some other things.
    fn check_special_kinds(&self, keys: &Keys<'_>) -> Checked<()> {
        let has_width = keys.has("table-width");
        keys.ensure(
            self.is_table || !has_width,
            "table-width",
            "`table-width` is for an `output` with {table}",
        )?;
        let has_room = self.smallest().0.min(self.smallest().1) >= 3;
        keys.ensure(
            has_room || !self.has_border,
            "border",
            "with a border, a side must be 3 or more",
        )?;
        if let Cases::Fixed(count) = self.cases {
            let (columns, rows) = self.largest();
            let cells = (i64::from(columns) * i64::from(rows)).saturating_mul(count as i64);
            let cause = format!(
                "so many of the largest board are over the limit of {MAX_FIXED_CELLS} squares"
            );
            let is_drawn = self.has_obstacles || self.is_table;
            keys.ensure(!is_drawn || cells <= MAX_FIXED_CELLS, "cases", cause)?;
        }
        if self.has_leap {
            keys.ensure(
                !keys.has("piece"),
                "piece",
                "`input` gives the leap, so leave `piece` out",
            )?;
            let cause =
                format!("with a leap in `input`, the limit of a side is {}", Piece::MAX_LEAP);
            keys.ensure(self.longest_side() <= Piece::MAX_LEAP as i32, "input", cause)?;
        }
        let has_formula = self.corners == [None, Some(Corner::TOP_LEFT)]
            && self.input.slots().chain(self.output.slots()).all(|slot| {
                matches!(
                    slot,
                    Slot::Row(_) | Slot::Column(_) | Slot::Case | Slot::Jumps | Slot::Squares
                )
            })
            && self.piece.is_none()
            && self.smallest() == (1, 1);
        let cause = "`far-edges = false` is for a knight, a start by its numbers, `goal = \"top-left\"` and a `side` from 1";
        keys.ensure(self.extent != Extent::Quarter || has_formula, "far-edges", cause)
    }
}

fn cases(keys: &Keys<'_>) -> Checked<Cases> {
    let bound = keys.number("most-cases", 1, i32::MAX)?;
    let cases = if keys.get("cases").is_some_and(|value| value.is_integer()) {
        Cases::Fixed(keys.number("cases", 1, MAX_FIXED_CASES)?.unwrap_or(1) as usize)
    } else {
        let kinds = [Cases::Fixed(1), Cases::Counted(bound), Cases::UntilTheEnd(bound)];
        kinds[keys.choice("cases", &["one", "counted", "until-end"])?.unwrap_or(0)]
    };
    let cause = "`most-cases` needs `cases = \"counted\"` or `cases = \"until-end\"`";
    keys.ensure(!matches!(cases, Cases::Fixed(_)) || bound.is_none(), "most-cases", cause)?;
    Ok(cases)
}

fn end_marker(keys: &Keys<'_>, cases: Cases) -> Checked<Option<Literal>> {
    let Some(text) = keys.text_or_number("end-marker")? else { return Ok(None) };
    let cause = "`end-marker` needs `cases = \"until-end\"`";
    keys.ensure(matches!(cases, Cases::UntilTheEnd(_)), "end-marker", cause)?;
    let marker = Literal::new(text.trim().into());
    let cause = "`end-marker` is empty; leave it out if nothing follows the last case";
    keys.ensure(!marker.words.is_empty(), "end-marker", cause)?;
    Ok(Some(marker))
}

fn table_obstacle(keys: &Keys<'_>, is_table_of_obstacles: bool) -> Checked<Option<String>> {
    const KEY: &str = "table-obstacle";
    let Some(text) = keys.text_or_number(KEY)? else { return Ok(None) };
    let cause = "`table-obstacle` is for a {table} of a board with obstacles";
    keys.ensure(is_table_of_obstacles, KEY, cause)?;
    keys.ensure(text.split_whitespace().count() == 1, KEY, "`table-obstacle` must be one word")?;
    Ok(Some(text.trim().into()))
}

fn time_limit(keys: &Keys<'_>) -> Checked<Option<Duration>> {
    let form =
        format!("a number of seconds from {} to {}", TIME_SECONDS.start(), TIME_SECONDS.end());
    keys.value("time", &form, |value| {
        real(value).filter(|seconds| TIME_SECONDS.contains(seconds)).map(Duration::from_secs_f64)
    })
}

fn files(keys: &Keys<'_>) -> Checked<Option<Files>> {
    let files = keys.text("files")?.map(|names| names.parse()).transpose();
    files.or_else(|advice| keys.refuse("files", format!("for `files`, {advice}")))
}

fn board(keys: &Keys<'_>, input: &Template, output: &Template) -> Checked<(Extent, Sides)> {
    let has_far_edges = keys.flag("far-edges")?.unwrap_or(true);
    let limit = if has_far_edges { MAX_SIDE } else { MAX_ENDLESS_SIDE };
    let given = |key: &str, slot: Slot| {
        let Some(range) = bounds(keys, key, limit)? else { return Ok(None) };
        let cause = format!("`{key}` varies, but `input` never gives it; add {}", slot.typed());
        keys.ensure(input.has(slot) || range.start() == range.end() || !has_far_edges, key, cause)?;
        Ok(Some(range))
    };
    if keys.has("side") {
        let cause =
            "`side` is for a square board, with {side}; for another, give `rows` and `columns`";
        let is_square = !keys.has("rows")
            && !keys.has("columns")
            && !input.has(Slot::Rows)
            && !input.has(Slot::Columns);
        keys.ensure(is_square, "side", cause)?;
    } else if keys.has("rows") || keys.has("columns") {
        let key = if keys.has("rows") { "rows" } else { "columns" };
        let is_rectangle = !input.has(Slot::Side) && !output.has(Slot::Side) && has_far_edges;
        keys.ensure(
            is_rectangle,
            key,
            "this board is square, so give `side` in place of `rows` and `columns`",
        )?;
    }
    match (given("side", Slot::Side)?, given("columns", Slot::Columns)?, given("rows", Slot::Rows)?)
    {
        (Some(side), ..) if has_far_edges => Ok((Extent::Square, [side.clone(), side])),
        (Some(side), ..) => Ok((Extent::Quarter, [side.clone(), side])),
        (_, Some(columns), Some(rows)) => Ok((Extent::Rectangle, [columns, rows])),
        _ => keys.refuse(
            "input",
            "the board needs bounds: `side = [LEAST, MOST]`, or both `rows` and `columns`",
        ),
    }
}

/// `[LEAST, MOST]`, or one number for both.
fn bounds(keys: &Keys<'_>, key: &str, limit: i64) -> Checked<Option<RangeInclusive<i32>>> {
    let form = "the least and the most, such as [1, 100]";
    let numbers = keys.value(key, form, |value| {
        let numbers = integer(value).map(|side| (side, side)).or_else(|| two_integers(value));
        numbers.filter(|&(least, most)| (1..=most).contains(&least))
    })?;
    let Some((least, most)) = numbers else { return Ok(None) };
    keys.ensure(most <= limit, key, format!("`{key}` is over the limit of {limit}"))?;
    Ok(Some(least as i32..=most as i32))
}

fn legend(keys: &Keys<'_>, has_map: bool, marked: [bool; 2]) -> Checked<Legend> {
    for key in ["cells", "spaced-cells", "border"] {
        keys.ensure(
            has_map || !keys.has(key),
            key,
            format!("`{key}` is for an `input` with {{map}}"),
        )?;
    }
    let typed = keys.text("cells")?;
    let cells = typed.as_deref().map_or(Ok(Cells::default()), str::parse);
    let cells = cells.or_else(|error| keys.refuse("cells", error))?;
    let is_spaced = keys.flag("spaced-cells")?.unwrap_or(false);
    Legend::new(&cells, &typed.unwrap_or_default(), marked, is_spaced).or_else(|role| {
        keys.refuse("cells", format!("no character is left for `{role}`; add {role}="))
    })
}
