//! Where a problem file's start and goal come from.

use super::keys::{Checked, Keys};
use crate::problem::ends::{End, Ends, Placement};
use crate::problem::format::template::{Listed, Slot, Template};
use crate::problem::geometry::Corner;

pub fn placements(
    keys: &Keys<'_>,
    input: &Template,
    output: Option<&Template>,
) -> Checked<Ends<Placement>> {
    let has_goals = input.has(Slot::List(Listed::Goals));
    let cause = "`input` gives the goal and a list of goals; leave one out";
    keys.ensure(!(has_goals && input.gives(End::Goal)), "input", cause)?;
    let start = placement(keys, End::Start, input, output)?;
    let goal = placement(keys, End::Goal, input, output)?;
    let cause = "the goal is in the start's corner";
    keys.ensure(!start.is_fixed() || start != goal, "goal", cause)?;
    Ok(Ends { start, goal })
}

fn placement(
    keys: &Keys<'_>,
    end: End,
    input: &Template,
    output: Option<&Template>,
) -> Checked<Placement> {
    let key = end.into();
    let corner = keys.variant::<Corner>(key)?;
    let is_given = input.gives(end) || end == End::Goal && input.has(Slot::List(Listed::Goals));
    match (corner, output) {
        (_, Some(output)) if end == End::Goal && output.has(Slot::Table) => {
            let cause = "{table} has the jumps to every square, so there is no goal";
            keys.ensure(
                corner.is_none() && !is_given && !output.gives(end),
                "output",
                cause,
            )?;
            Ok(Placement::Absent)
        }
        (Some(_), _) if is_given => keys.refuse(
            key,
            format!("`input` gives the {end}, so it cannot be fixed too"),
        ),
        (Some(corner), _) => Ok(Placement::Fixed(corner)),
        (None, _) if is_given => Ok(Placement::Given),
        (None, Some(_)) if input.has(Slot::Map) => Ok(Placement::Marked),
        (None, Some(_)) => keys.refuse(
            "input",
            format!(
                "`input` never gives the {end}; add {{{end}.row}} and {{{end}.column}}, or fix it \
                 with `{end} = \"top-left\"`"
            ),
        ),
        (None, None) if input.has(Slot::Map) && may_mark(keys, key)? => Ok(Placement::Marked),
        (None, None) => Ok(Placement::Absent),
    }
}

pub fn allow_same_square(
    keys: &Keys<'_>,
    input: &Template,
    ends: Ends<Placement>,
) -> Checked<bool> {
    let has_goals = input.has(Slot::List(Listed::Goals));
    let said = keys.flag("same-square")?;
    let cause = "the goals of a list always differ from the start";
    keys.ensure(!has_goals || said != Some(true), "same-square", cause)?;
    let both = [ends.start, ends.goal];
    let can_be = both != [Placement::Marked; 2] && !has_goals;
    let cause = "a map cannot mark both ends on one square";
    keys.ensure(can_be || said != Some(true), "same-square", cause)?;
    Ok(both.contains(&Placement::Absent) || said.unwrap_or(can_be))
}

/// In a file without an output, `cells` leaves an end out by not naming it.
fn may_mark(keys: &Keys<'_>, end: &str) -> Checked<bool> {
    let Some(cells) = keys.text("cells")? else {
        return Ok(true);
    };
    let mut roles = cells.split(',').filter_map(|role| role.split_once('='));
    Ok(roles.any(|(role, _)| role.trim().eq_ignore_ascii_case(end)))
}
