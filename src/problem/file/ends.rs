//! Where a problem file's start and goal come from.

use super::keys::{Checked, Keys};
use crate::problem::Corner;
use crate::problem::format::input::ENDS;
use crate::problem::format::template::{Listed, Slot, Template};

const CORNERS: [&str; 4] = ["top-left", "top-right", "bottom-left", "bottom-right"];

/// Each array has the start's and then the goal's.
pub struct Ends {
    pub corners: [Option<Corner>; 2],
    pub are_marked: [bool; 2],
    pub are_there: [bool; 2],
    pub allow_same_square: bool,
}

pub fn ends(keys: &Keys<'_>, input: &Template, output: &Template) -> Checked<Ends> {
    let is_table = output.has(Slot::Table);
    let has_goals = input.has(Slot::List(Listed::Goals));
    let cause = "`input` gives the goal and a list of goals; leave one out";
    keys.ensure(!(has_goals && input.gives(1)), "input", cause)?;

    let mut corners = [None; 2];
    let mut are_marked = [false; 2];
    let mut are_there = [true; 2];
    for (end, name) in ENDS.into_iter().enumerate() {
        corners[end] = keys.choice(name, &CORNERS)?.map(|nth| Corner::ALL[nth]);
        let is_fixed = corners[end].is_some();
        let is_given = input.gives(end) || end == 1 && has_goals;
        if end == 1 && is_table {
            let cause = "{table} has the jumps to every square, so there is no goal";
            keys.ensure(!is_fixed && !is_given && !output.gives(end), "output", cause)?;
        } else if is_fixed || is_given {
            let cause = format!("`input` gives the {name}, so it cannot be fixed too");
            keys.ensure(!(is_fixed && is_given), name, cause)?;
        } else if !keys.has("output") {
            are_marked[end] = input.has(Slot::Map) && may_mark(keys, name)?;
            are_there[end] = are_marked[end];
        } else {
            are_marked[end] = true;
            let cause = format!(
                "`input` never gives the {name}; add {{{name}.row}} and {{{name}.column}}, or fix it with `{name} = \"top-left\"`"
            );
            keys.ensure(input.has(Slot::Map), "input", cause)?;
        }
    }
    let cause = "the goal is in the start's corner";
    keys.ensure(corners[0].is_none() || corners[0] != corners[1], "goal", cause)?;

    let said = keys.flag("same-square")?;
    let cause = "the goals of a list always differ from the start";
    keys.ensure(!has_goals || said != Some(true), "same-square", cause)?;
    let can_be = are_marked != [true; 2] && !has_goals;
    let cause = "a map cannot mark both ends on one square";
    keys.ensure(can_be || said != Some(true), "same-square", cause)?;
    let has_one_end = is_table || are_there != [true; 2];
    Ok(Ends {
        corners,
        are_marked,
        are_there,
        allow_same_square: has_one_end || said.unwrap_or(can_be),
    })
}

/// In a file without an output, `cells` leaves an end out by not naming it.
fn may_mark(keys: &Keys<'_>, end: &str) -> Checked<bool> {
    let Some(cells) = keys.text("cells")? else { return Ok(true) };
    let mut roles = cells.split(',').filter_map(|role| role.split_once('='));
    Ok(roles.any(|(role, _)| role.trim().eq_ignore_ascii_case(end)))
}
