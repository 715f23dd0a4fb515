//! The keys of a problem file that describe its board.

use std::ops::RangeInclusive;

use super::keys::{Checked, Keys, integer, two_integers};
use super::lists;
use crate::map::Cells;
use crate::problem::description::{Obstacles, Shape, Sizes};
use crate::problem::ends::{Ends, Placement};
use crate::problem::format::legend::Legend;
use crate::problem::format::template::{Listed, Slot, Template};
use crate::problem::geometry::Size;

/// A program must be able to search the largest board, unless a formula answers.
const MAX_SIDE: i64 = 1000;
const MAX_ENDLESS_SIDE: i64 = 1_000_000_000;

pub fn sizes(keys: &Keys<'_>, input: &Template, output: Option<&Template>) -> Checked<Sizes> {
    let has_far_edges = keys.flag("far-edges")?.unwrap_or(true);
    let limit = if has_far_edges {
        MAX_SIDE
    } else {
        MAX_ENDLESS_SIDE
    };
    let given = |key: &str, slot: Slot| {
        let Some(range) = bounds(keys, key, limit)? else {
            return Ok(None);
        };
        let cause = format!(
            "`{key}` varies, but `input` never gives it; add {}",
            slot.typed()
        );
        keys.ensure(
            input.has(slot) || range.start() == range.end() || !has_far_edges,
            key,
            cause,
        )?;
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
        let has_side = output
            .into_iter()
            .chain([input])
            .any(|it| it.has(Slot::Side));
        let is_rectangle = !has_side && has_far_edges;
        keys.ensure(
            is_rectangle,
            key,
            "this board is square, so give `side` in place of `rows` and `columns`",
        )?;
    }
    let sizes = |shape, columns: &RangeInclusive<i32>, rows: &RangeInclusive<i32>| Sizes {
        shape,
        least: Size::new(*columns.start(), *rows.start()),
        most: Size::new(*columns.end(), *rows.end()),
    };
    match (
        given("side", Slot::Side)?,
        given("columns", Slot::Columns)?,
        given("rows", Slot::Rows)?,
    ) {
        (Some(side), ..) if has_far_edges => Ok(sizes(Shape::Square, &side, &side)),
        (Some(side), ..) => Ok(sizes(Shape::QuarterPlane, &side, &side)),
        (_, Some(columns), Some(rows)) => Ok(sizes(Shape::Rectangle, &columns, &rows)),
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
        let numbers = integer(value)
            .map(|side| (side, side))
            .or_else(|| two_integers(value));
        numbers.filter(|&(least, most)| (1..=most).contains(&least))
    })?;
    let Some((least, most)) = numbers else {
        return Ok(None);
    };
    keys.ensure(
        most <= limit,
        key,
        format!("`{key}` is over the limit of {limit}"),
    )?;
    Ok(Some(least as i32..=most as i32))
}

pub fn obstacles(keys: &Keys<'_>, input: &Template, ends: Ends<Placement>) -> Checked<Obstacles> {
    let list = lists::of_input(keys, Listed::Obstacles, input)?;
    if input.has(Slot::Map) {
        let has_border = keys.flag("border")?.unwrap_or(false);
        return Ok(Obstacles::Map {
            legend: legend(keys, ends)?,
            has_border,
        });
    }
    for key in ["cells", "spaced-cells", "border"] {
        keys.ensure(
            !keys.has(key),
            key,
            format!("`{key}` is for an `input` with {{map}}"),
        )?;
    }
    Ok(list.map_or(Obstacles::None, Obstacles::Listed))
}

fn legend(keys: &Keys<'_>, ends: Ends<Placement>) -> Checked<Legend> {
    let typed = keys.text("cells")?;
    let cells = typed.as_deref().map_or(Ok(Cells::default()), str::parse);
    let cells = cells.or_else(|error| keys.refuse("cells", error))?;
    let is_spaced = keys.flag("spaced-cells")?.unwrap_or(false);
    Legend::new(&cells, &typed.unwrap_or_default(), ends, is_spaced).or_else(|role| {
        keys.refuse(
            "cells",
            format!("no character is left for `{role}`; add {role}="),
        )
    })
}
