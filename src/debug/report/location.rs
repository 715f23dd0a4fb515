//! Where to look, and what was proven of a change there. A change that passes need not be the best, so none is
//! ever called the bug.

use crate::debug::repair::Location;

/// `shows_change` is whether the changed lines follow. `None` if there is nothing to say.
pub fn location(location: &Location, shows_change: bool) -> Option<String> {
    let Some(repair) = &location.repair else {
        let tried = (location.candidates > 0).then(|| {
            format!(
                "None of the {} small changes that were tried makes it pass.",
                location.candidates
            )
        });
        let line = location.line.as_ref().map(|line| format!("Look at {line}."));
        let sentences = Vec::from_iter(line.into_iter().chain(tried));
        return (!sentences.is_empty()).then(|| sentences.join(" "));
    };
    let numbers = Vec::from_iter(repair.changes.iter().map(|change| change.number.to_string()));
    let lines = match numbers.split_last()? {
        (only, []) => format!("Line {only}"),
        (last, others) => format!("Lines {} and {last}", others.join(", ")),
    };
    let file = location.line.as_ref()?.file.as_ref().map(|name| format!(" of {name}"));
    let change = if shows_change { "this change" } else { "a small change there" };
    Some(format!(
        "{lines}{}. With {change} it passes all {} inputs.",
        file.unwrap_or_default(),
        repair.tests
    ))
}
