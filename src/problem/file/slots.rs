//! The templates of a problem file, and the mistakes that each shows by itself.

use super::keys::{Checked, Keys, suggestion};
use crate::map::text;
use crate::problem::ends::End;
use crate::problem::format::template::{
    ITEM_SLOTS, Listed, Literal, Names, SLOTS, Slot, Template, TemplateError,
};

const RUNS_ON: &str = "runs into what follows it; put a space between";

pub fn input(keys: &Keys<'_>) -> Checked<Template> {
    let example = "{side} {start.row} {start.column} {goal.row} {goal.column}";
    let input = required(keys, "input", SLOTS, example)?.in_whole_lines();
    keys.ensure(
        !input.fields.is_empty(),
        "input",
        "`input` holds nothing that changes, such as {side}",
    )?;
    for (nth, slot) in input.slots().enumerate() {
        let is_earlier = |other: Slot| input.slots().take(nth).any(|earlier| earlier == other);
        let flaw = match slot {
            _ if slot.is_answer() || slot == Slot::Route => {
                "is the answer, and belongs in `output`".to_owned()
            }
            Slot::Case => "is for `output` and `no-route`".to_owned(),
            Slot::Map | Slot::List(_) if input.slots().skip(nth).any(is_size) => {
                "must come after the board's size".to_owned()
            }
            Slot::List(Listed::Obstacles) if input.has(Slot::Map) => {
                "takes the place of {map}, so leave one out".to_owned()
            }
            Slot::Count(listed)
                if is_earlier(Slot::List(listed)) || !input.has(Slot::List(listed)) =>
            {
                format!("needs {} after it", Slot::List(listed).typed())
            }
            _ => continue,
        };
        return keys.refuse_at("input", &slot.typed(), format!("{} {flaw}", slot.typed()));
    }
    check_readable(keys, "input", &input, SLOTS)?;
    Ok(input)
}

/// One entry of a list.
pub fn item(keys: &Keys<'_>, separator: &Literal) -> Checked<Template> {
    const EXAMPLE: &str = "{row} {column}";
    let item = required(keys, "item", ITEM_SLOTS, EXAMPLE)?;
    let Some(first) = item.fields.first() else {
        return keys.refuse("item", format!("`item` holds no square, such as {EXAMPLE}"));
    };
    check_readable(keys, "item", &item, ITEM_SLOTS)?;
    let between = [&item.tail, separator, &first.before]
        .map(|it| it.text.as_str())
        .concat();
    let cause = "each entry runs into the next; put a space in `separator`";
    keys.ensure(
        !starts_with_digit(&between, Some(first.slot)),
        "separator",
        cause,
    )?;
    Ok(item)
}

/// Checks that each value of a template can be read back, and that each square is whole.
fn check_readable(keys: &Keys<'_>, key: &str, template: &Template, names: Names) -> Checked<()> {
    for (nth, slot) in template.slots().enumerate() {
        let needs = |other: Slot| format!("needs {}", other.typed_among(names));
        let lacks = |other: Slot| !template.has(other);
        let flaw = match slot {
            _ if template.slots().take(nth).any(|earlier| earlier == slot) => {
                "is there twice".to_owned()
            }
            _ if runs_on(template, nth) => RUNS_ON.to_owned(),
            Slot::Move if template.fields.len() > 1 => "takes the place of the square".to_owned(),
            Slot::Row(end) if lacks(Slot::Column(end)) => needs(Slot::Column(end)),
            Slot::Column(end) if lacks(Slot::Row(end)) => needs(Slot::Row(end)),
            Slot::LeapA if lacks(Slot::LeapB) => needs(Slot::LeapB),
            Slot::LeapB if lacks(Slot::LeapA) => needs(Slot::LeapA),
            Slot::ChessName(end) if !lacks(Slot::Row(end)) => {
                "is given by its numbers too".to_owned()
            }
            _ => continue,
        };
        let typed = slot.typed_among(names);
        return keys.refuse_at(key, &typed, format!("{typed} {flaw}"));
    }
    Ok(())
}

/// Whether what follows a slot could be taken for more of its digits.
fn runs_on(template: &Template, nth: usize) -> bool {
    let next = template.fields.get(nth + 1);
    let after = next.map_or(&template.tail, |next| &next.before);
    starts_with_digit(&after.text, next.map(|next| next.slot))
}

/// Whether some text and then a slot could start with a digit.
fn starts_with_digit(text: &str, slot: Option<Slot>) -> bool {
    match text::folded(text).chars().next() {
        Some(first) => first.is_ascii_digit(),
        None => slot.is_some_and(|slot| !matches!(slot, Slot::ChessName(_) | Slot::Move)),
    }
}

pub fn output(keys: &Keys<'_>, input: &Template) -> Checked<Option<Template>> {
    if !keys.has("output") {
        return Ok(None);
    }
    let output = required(keys, "output", SLOTS, "{jumps}")?.in_whole_lines();
    let answers = output.slots().filter(|slot| slot.is_answer()).count();
    let routes = output.slots().filter(|&slot| slot == Slot::Route).count();
    let cause = "`output` must hold one of {jumps}, {squares} and {table}, or {route}, once";
    keys.ensure(
        answers <= 1 && routes <= 1 && answers + routes > 0,
        "output",
        cause,
    )?;
    if routes > 0 {
        let has_one_goal = !output.has(Slot::Table) && !input.has(Slot::List(Listed::Goals));
        keys.ensure(has_one_goal, "output", "{route} needs a single goal")?;
        for (nth, slot) in output.slots().enumerate() {
            if (slot.is_answer() || slot == Slot::Route) && runs_on(&output, nth) {
                return keys.refuse("output", format!("{} {RUNS_ON}", slot.typed()));
            }
        }
    }
    check_printable(keys, "output", &output, input)?;
    Ok(Some(output))
}

/// Checks the values that a template repeats from the input.
fn check_printable(
    keys: &Keys<'_>,
    key: &str,
    template: &Template,
    input: &Template,
) -> Checked<()> {
    let has_goals = input.has(Slot::List(Listed::Goals));
    for slot in template.slots() {
        let typed = slot.typed();
        let cause = match slot {
            Slot::Map | Slot::List(_) => format!("`{key}` cannot hold {typed}"),
            Slot::LeapA | Slot::LeapB | Slot::Count(_) if !input.has(slot) => {
                format!("`{key}` has {typed}, which `input` never gives")
            }
            Slot::Row(End::Goal) | Slot::Column(End::Goal) | Slot::ChessName(End::Goal)
                if has_goals =>
            {
                format!("`input` lists its goals, so there is no {typed}")
            }
            _ => continue,
        };
        return keys.refuse_at(key, &typed, cause);
    }
    Ok(())
}

/// Among several numbers it stands for one, and otherwise for the whole output.
pub fn no_route(keys: &Keys<'_>, input: &Template, is_table: bool) -> Checked<Option<Template>> {
    const KEY: &str = "no-route";
    let has_obstacles = has_obstacles(input);
    let has_several_numbers = is_table || input.has(Slot::List(Listed::Goals));
    let text = keys.text_or_number(KEY)?;
    let cause = "a table of a map needs `no-route` or `table-obstacle`, for the obstacles";
    let has_a_word = text.is_some() || keys.has("table-obstacle");
    keys.ensure(has_a_word || !(is_table && has_obstacles), "output", cause)?;
    let Some(text) = text.as_deref().map(str::trim) else {
        return Ok(None);
    };
    let cause = "`no-route` is empty; leave it out if every case has a route";
    keys.ensure(!text.is_empty(), KEY, cause)?;
    let is_one_word = !text.contains(char::is_whitespace) && !text.contains('{');
    keys.ensure(
        is_one_word || !has_several_numbers,
        KEY,
        "in a table or for a list of goals, `no-route` must be one plain word",
    )?;
    // Without a value, a closing brace needs no second.
    if !text.contains('{') {
        return Ok(Some(Template::of_plain_text(text)));
    }
    let template = parsed(keys, KEY, text, SLOTS)?.in_whole_lines();
    check_printable(keys, KEY, &template, input)?;
    if let Some(slot) = template
        .slots()
        .find(|&slot| slot.is_answer() || slot == Slot::Route)
    {
        return keys.refuse(KEY, format!("`no-route` cannot hold {}", slot.typed()));
    }
    Ok(Some(template))
}

pub fn has_obstacles(input: &Template) -> bool {
    input.has(Slot::Map) || input.has(Slot::List(Listed::Obstacles))
}

fn is_size(slot: Slot) -> bool {
    matches!(slot, Slot::Rows | Slot::Columns | Slot::Side)
}

fn required(keys: &Keys<'_>, key: &str, names: Names, example: &str) -> Checked<Template> {
    let Some(text) = keys.text(key)? else {
        return keys.refuse(
            key,
            format!("`{key}` is missing, such as {key} = \"{example}\""),
        );
    };
    parsed(keys, key, &text, names)
}

fn parsed(keys: &Keys<'_>, key: &str, text: &str, names: Names) -> Checked<Template> {
    let template = match Template::new(text, names) {
        Ok(template) => template,
        Err(TemplateError::UnknownSlot(name)) => {
            let typed = format!("{{{name}}}");
            let advice = suggestion(name, &Vec::from_iter(names.iter().map(|&(name, _)| name)));
            return keys.refuse_at(key, &typed, format!("there is no {typed}; {advice}"));
        }
        Err(TemplateError::LoneBrace(brace)) => {
            return keys.refuse(
                key,
                format!("a `{brace}` has no partner; for a plain brace, write two"),
            );
        }
    };
    for (nth, field) in template.fields.iter().enumerate() {
        let before = &field.before.text;
        let starts_word = before.ends_with([' ', '\t', '\n']) || nth == 0 && before.is_empty();
        if matches!(field.slot, Slot::Map | Slot::Table) && !(starts_word && field.ends_word) {
            let typed = field.slot.typed();
            return keys.refuse_at(key, &typed, format!("{typed} needs lines of its own"));
        }
    }
    Ok(template)
}
