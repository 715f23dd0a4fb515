//! Problem files, as `docs/teaching.md` describes them. A file of version 1 must stay readable.

mod board;
mod ends;
mod keys;
mod lists;
mod piece;
mod slots;

use std::io::Read;
use std::iter;
use std::ops::RangeInclusive;
use std::sync::OnceLock;
use std::time::Duration;

use self::keys::{Checked, Keys, real};
pub use self::piece::MAX_REACH;
use super::description::{
    Cases, Obstacles, Origin, PieceRule, Problem, Question, Sizes, TableFormat, Templates,
};
use super::ends::Placement;
use super::error::InputError;
use super::format::list::RouteFormat;
use super::format::template::{Listed, Literal, Slot, Template};
use super::geometry::{Corner, Size};
use super::judging::{JudgeRules, Site};
use super::numbering::Numbering;
use crate::board::{Piece, Step};
use crate::map::text;

pub const MAX_FILE_BYTES: usize = 64 << 10;
/// Every input has this many cases, even the largest, so these bound its length.
const MAX_FIXED_CASES: i32 = 100;
const MAX_FIXED_CELLS: i64 = 4_000_000;
const MAX_TABLE_WIDTH: i32 = 12;
/// Wider than any judge's limits. They catch a time in milliseconds, or a memory in kilobytes.
const TIME_SECONDS: RangeInclusive<f64> = 0.1..=100.0;
const MAX_MEMORY_MIB: i32 = 8192;

/// A file that is sound, as far as that takes no search. `inputs::load_problem` checks the rest.
pub struct ProblemFile {
    pub problem: Problem,
    /// That of the board's bounds.
    pub sizes_line: usize,
}

impl ProblemFile {
    /// Reads a user's file. The error has the line of the first mistake.
    pub fn read(name: &str, bytes: &[u8]) -> Result<Self, InputError> {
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
        Self::parse(Origin::File(name.into()), &text::as_it_looks(text))
    }

    pub(super) fn parse(origin: Origin, text: &str) -> Checked<Self> {
        let keys = &Keys::new(text)?;
        let input = slots::input(keys)?;
        let output = slots::output(keys, &input)?;
        let is_table = output
            .as_ref()
            .is_some_and(|output| output.has(Slot::Table));
        let sizes = board::sizes(keys, &input, output.as_ref())?;
        let ends = ends::placements(keys, &input, output.as_ref())?;
        let allows_same_square = ends::allow_same_square(keys, &input, ends)?;
        let no_route = slots::no_route(keys, &input, is_table)?;
        let obstacles = board::obstacles(keys, &input, ends)?;
        let (piece, jumps) = piece::piece(keys, &input)?;
        let question = question(keys, &input, output.as_ref(), jumps)?;
        let first = keys.number("first", 0, 1)?;
        let templates = Templates {
            input,
            output,
            no_route,
            first: first.unwrap_or(0),
        };
        let slots = all_slots(&templates, &question, &obstacles);
        let problem = Problem {
            origin,
            numbering: numbering(keys, &slots, first, &sizes)?,
            cases: cases(keys)?,
            title: keys.text("title")?.unwrap_or_default().trim().into(),
            statement: keys.text("statement")?.unwrap_or_default().trim().into(),
            judge: judge_rules(keys)?,
            question,
            sizes,
            obstacles,
            piece,
            ends,
            allows_same_square,
            templates,
            sizes_with_a_route: OnceLock::new(),
        };
        check_sizes(keys, &problem)?;
        let sizes_line = keys.line_of(if keys.has("side") { "side" } else { "rows" });
        Ok(Self {
            problem,
            sizes_line,
        })
    }
}

fn question(
    keys: &Keys<'_>,
    input: &Template,
    output: Option<&Template>,
    jumps: Vec<Step>,
) -> Checked<Question> {
    let goals = lists::of_input(keys, Listed::Goals, input)?;
    let route = lists::route(keys, output, jumps)?;
    let is_table = output.is_some_and(|output| output.has(Slot::Table));
    let width = keys
        .number("table-width", 1, MAX_TABLE_WIDTH)?
        .map(|width| width as usize);
    let cause = "`table-width` is for an `output` with {table}";
    keys.ensure(is_table || width.is_none(), "table-width", cause)?;
    let obstacle = table_obstacle(keys, is_table && slots::has_obstacles(input))?;
    Ok(match (goals, route) {
        (Some(goals), _) => Question::Goals(goals),
        (_, Some(route)) => Question::Route(route),
        _ if is_table => Question::Table(TableFormat { width, obstacle }),
        _ => Question::Distance,
    })
}

fn table_obstacle(keys: &Keys<'_>, is_table_of_obstacles: bool) -> Checked<Option<String>> {
    const KEY: &str = "table-obstacle";
    let Some(text) = keys.text_or_number(KEY)? else {
        return Ok(None);
    };
    let cause = "`table-obstacle` is for a {table} of a board with obstacles";
    keys.ensure(is_table_of_obstacles, KEY, cause)?;
    keys.ensure(
        text.split_whitespace().count() == 1,
        KEY,
        "`table-obstacle` must be one word",
    )?;
    Ok(Some(text.trim().into()))
}

fn all_slots(templates: &Templates, question: &Question, obstacles: &Obstacles) -> Vec<Slot> {
    let mut all = vec![&templates.input];
    all.extend(templates.output.iter().chain(&templates.no_route));
    if let Question::Goals(list) | Question::Route(RouteFormat { list, .. }) = question {
        all.push(&list.item);
    }
    if let Obstacles::Listed(list) = obstacles {
        all.push(&list.item);
    }
    all.into_iter().flat_map(Template::slots).collect()
}

fn numbering(
    keys: &Keys<'_>,
    slots: &[Slot],
    first: Option<i32>,
    sizes: &Sizes,
) -> Checked<Numbering> {
    let has_numbers = slots
        .iter()
        .any(|slot| matches!(slot, Slot::Row(_) | Slot::Column(_)));
    let cause = "say `first = 0` or `first = 1`: the number of the top row and the left column";
    keys.ensure(first.is_some() || !has_numbers, "input", cause)?;
    if slots.iter().any(|slot| matches!(slot, Slot::ChessName(_))) {
        let key = if keys.has("side") { "side" } else { "columns" };
        keys.ensure(
            sizes.most.columns <= 26,
            key,
            "chess names allow at most 26 columns",
        )?;
        return Ok(Numbering::Chess);
    }
    Ok(match first {
        Some(0) => Numbering::FromZero,
        _ => Numbering::FromOne,
    })
}

fn cases(keys: &Keys<'_>) -> Checked<Cases> {
    let most = keys.number("most-cases", 1, i32::MAX)?;
    let mut cases = if keys.get("cases").is_some_and(|value| value.is_integer()) {
        Cases::Fixed(keys.number("cases", 1, MAX_FIXED_CASES)?.unwrap_or(1) as usize)
    } else {
        match keys.choice("cases", &["one", "counted", "until-end"])? {
            Some("counted") => Cases::Counted { most },
            Some("until-end") => Cases::UntilTheEnd { most, marker: None },
            _ => Cases::Fixed(1),
        }
    };
    let cause = "`most-cases` needs `cases = \"counted\"` or `cases = \"until-end\"`";
    keys.ensure(
        !matches!(cases, Cases::Fixed(_)) || most.is_none(),
        "most-cases",
        cause,
    )?;
    if let Some(text) = keys.text_or_number("end-marker")? {
        let Cases::UntilTheEnd { marker, .. } = &mut cases else {
            return keys.refuse("end-marker", "`end-marker` needs `cases = \"until-end\"`");
        };
        let marker = marker.insert(Literal::new(text.trim().into()));
        let cause = "`end-marker` is empty; leave it out if nothing follows the last case";
        keys.ensure(!marker.words.is_empty(), "end-marker", cause)?;
    }
    Ok(cases)
}

fn judge_rules(keys: &Keys<'_>) -> Checked<JudgeRules> {
    let (least, most) = TIME_SECONDS.into_inner();
    let time = keys.value(
        "time",
        &format!("a number of seconds from {least} to {most}"),
        |value| {
            real(value)
                .filter(|seconds| TIME_SECONDS.contains(seconds))
                .map(Duration::from_secs_f64)
        },
    )?;
    let files = keys.text("files")?.map(|names| names.parse()).transpose();
    Ok(JudgeRules {
        site: Site::Other,
        time,
        memory_bytes: keys
            .number("memory", 1, MAX_MEMORY_MIB)?
            .map(|mib| (mib as u64) << 20),
        defines_online_judge: keys.flag("online-judge")?.unwrap_or(true),
        files: files.or_else(|advice| keys.refuse("files", format!("for `files`, {advice}")))?,
    })
}

/// A border, a fixed number of cases, a leap and a lack of far edges each rule out some sizes.
fn check_sizes(keys: &Keys<'_>, problem: &Problem) -> Checked<()> {
    let has_room = problem.smallest().shorter_side() >= 3 || !problem.has_border();
    keys.ensure(
        has_room,
        "border",
        "with a border, a side must be 3 or more",
    )?;
    if let Cases::Fixed(count) = problem.cases {
        let cells = problem.largest().area().saturating_mul(count as i64);
        let cause =
            format!("so many of the largest board are over the limit of {MAX_FIXED_CELLS} squares");
        let is_drawn = problem.has_obstacles() || problem.table().is_some();
        keys.ensure(!is_drawn || cells <= MAX_FIXED_CELLS, "cases", cause)?;
    }
    if problem.piece == PieceRule::LeapInInput {
        let cause = format!(
            "with a leap in `input`, the limit of a side is {}",
            Piece::MAX_LEAP
        );
        keys.ensure(
            problem.longest_side() <= Piece::MAX_LEAP as i32,
            "input",
            cause,
        )?;
    }
    let cause = "`far-edges = false` is for a knight, a start by its numbers, `goal = \
                 \"top-left\"` and a `side` from 1";
    keys.ensure(
        problem.has_far_edges() || has_formula(problem),
        "far-edges",
        cause,
    )
}

/// Whether it asks only for a knight's jumps to the corner.
fn has_formula(problem: &Problem) -> bool {
    let Templates { input, output, .. } = &problem.templates;
    let is_plain = |slot| {
        matches!(
            slot,
            Slot::Row(_) | Slot::Column(_) | Slot::Case | Slot::Jumps | Slot::Squares
        )
    };
    !problem.ends.start.is_fixed()
        && problem.ends.goal == Placement::Fixed(Corner::TopLeft)
        && iter::once(input)
            .chain(output)
            .flat_map(Template::slots)
            .all(is_plain)
        && problem.piece == PieceRule::Knight
        && problem.smallest() == Size::square(1)
}
