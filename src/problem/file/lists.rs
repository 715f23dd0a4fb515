//! The tables of a problem file that say how its lists are written.

use std::ops::RangeInclusive;

use super::keys::{Checked, Keys, integer, two_integers};
use super::slots;
use crate::board::Step;
use crate::problem::format::list::{List, RouteFormat, Ties};
use crate::problem::format::template::{Listed, Literal, Slot, Template};

/// The squares of the largest board.
const MAX_COUNT: i64 = 1_000_000;

/// `None` if the input has no such list.
pub fn of_input(keys: &Keys<'_>, listed: Listed, input: &Template) -> Checked<Option<List>> {
    let slot = Slot::List(listed);
    let known = ["item", "separator", "count"];
    let Some(keys) = &table(keys, &listed.to_string(), &known, "input", input.has(slot))? else {
        return Ok(None);
    };
    let count = count(keys, i64::from(listed == Listed::Goals))?;
    let typed = Slot::Count(listed).typed();
    let is_known = count.start() == count.end() || input.has(Slot::Count(listed));
    keys.ensure(
        is_known,
        "count",
        format!("`count` varies, but `input` never gives it; add {typed}"),
    )?;
    let list = list(keys, count)?;
    keys.ensure(
        !list.item.has(Slot::Move),
        "item",
        "{move} is only for a route",
    )?;
    Ok(Some(list))
}

/// `jumps` are those of `piece` in their order, if that is a list.
pub fn route(
    keys: &Keys<'_>,
    output: Option<&Template>,
    jumps: Vec<Step>,
) -> Checked<Option<RouteFormat>> {
    let known = ["item", "separator", "names", "ties"];
    let is_used = output.is_some_and(|output| output.has(Slot::Route));
    let Some(keys) = &table(keys, "route", &known, "output", is_used)? else {
        return Ok(None);
    };
    let list = list(keys, 0..=i32::MAX)?;
    let ties = keys.variant("ties")?.unwrap_or(Ties::Any);
    let cause = "`ties = \"first\"` needs `piece` as a list of jumps, in their order";
    keys.ensure(ties != Ties::First || !jumps.is_empty(), "ties", cause)?;
    let names = names(keys, &list, jumps.len())?;
    Ok(Some(RouteFormat {
        list,
        jumps,
        names,
        ties,
    }))
}

/// Empty unless the route is written as its moves.
fn names(keys: &Keys<'_>, list: &List, jumps: usize) -> Checked<Vec<String>> {
    if !list.item.has(Slot::Move) {
        keys.ensure(
            !keys.has("names"),
            "names",
            "`names` is for an `item` with {move}",
        )?;
        return Ok(Vec::new());
    }
    keys.ensure(jumps > 0, "item", "{move} needs `piece` as a list of jumps")?;
    let is_word = |name: &&str| {
        !name.is_empty() && !name.contains(|c: char| c.is_whitespace() || c.is_control())
    };
    let names = keys.value(
        "names",
        "a list of words in quotes, such as [\"U\", \"D\"]",
        |value| {
            let names = value
                .as_array()?
                .iter()
                .map(|name| name.get_ref().as_str().filter(is_word));
            names
                .map(|name| name.map(str::to_owned))
                .collect::<Option<Vec<_>>>()
        },
    )?;
    let names = names.unwrap_or_default();
    let cause = format!("`names` must have one name for each of the {jumps} jumps of `piece`");
    keys.ensure(names.len() == jumps, "names", cause)?;
    let between = [
        &list.item.tail,
        &list.separator,
        &list.item.fields[0].before,
    ];
    let is_run_together = between.iter().all(|literal| literal.text.is_empty());
    for (nth, name) in names.iter().enumerate() {
        let is_alike = |other: &&String| {
            *other == name
                || is_run_together && (other.starts_with(name) || name.starts_with(*other))
        };
        if let Some(other) = names[..nth].iter().find(is_alike) {
            return keys.refuse(
                "names",
                format!("`{other}` and `{name}` could not be told apart in a route"),
            );
        }
    }
    Ok(names)
}

/// A list's table, which a file must have just if its `template` uses the list.
fn table<'a>(
    keys: &Keys<'a>,
    name: &str,
    known: &[&str],
    template: &str,
    is_used: bool,
) -> Checked<Option<Keys<'a>>> {
    let table = keys.table(name, known)?;
    let typed = format!("{{{name}}}");
    if is_used && table.is_none() {
        let cause =
            format!("{typed} needs a table [{name}] at the end of the file, with its `item`");
        return keys.refuse_at(template, &typed, cause);
    }
    keys.ensure(
        is_used || table.is_none(),
        name,
        format!("[{name}] is for an `{template}` with {typed}"),
    )?;
    Ok(table)
}

fn list(keys: &Keys<'_>, count: RangeInclusive<i32>) -> Checked<List> {
    let separator = Literal::new(keys.text("separator")?.unwrap_or("\n".into()));
    let item = slots::item(keys, &separator)?;
    Ok(List {
        item,
        separator,
        count,
    })
}

fn count(keys: &Keys<'_>, min: i64) -> Checked<RangeInclusive<i32>> {
    let form = format!("the least and the most, from {min} to {MAX_COUNT}, such as [{min}, 100]");
    let count = keys.value("count", &form, |value| {
        let (least, most) = integer(value)
            .map(|it| (it, it))
            .or_else(|| two_integers(value))?;
        ((min..=most).contains(&least) && most <= MAX_COUNT).then_some(least as i32..=most as i32)
    })?;
    count.map_or_else(
        || keys.refuse("count", format!("this table needs a `count`: {form}")),
        Ok,
    )
}
