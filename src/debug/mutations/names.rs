//! A variable that is confused with its *twin*: the other axis, the other side, or the square
//! before the jump.

use super::clues::Clues;
use super::code::{Code, Span, is_one_of};
use super::edit::Edit;

/// Names are twins if they differ only in these.
const AXES: [(&str, &str); 8] = [
    ("x", "y"),
    ("X", "Y"),
    ("r", "c"),
    ("R", "C"),
    ("i", "j"),
    ("row", "col"),
    ("Row", "Col"),
    ("first", "second"),
];

/// Two names that are read together stand no further apart than this.
const MAX_TOKENS_APART: usize = 16;
/// No solution has nearly so many, and they each cost a pass over the source.
const MAX_TWINS: usize = 200;

#[derive(PartialEq)]
struct Twins<'a> {
    names: [&'a str; 2],
    /// Whether they are the same thing for the two axes, and not merely related.
    are_axes: bool,
}

/// Two twins change places: at two uses that are close together, or all along a line.
pub fn exchanged(clues: &Clues<'_>) -> Vec<Edit> {
    let code = clues.code;
    let mut edits = Vec::new();
    for Twins { names, .. } in twins(code).iter().filter(|twins| twins.are_axes) {
        let uses = Vec::from_iter(code.all().filter(|&at| names.contains(&code.word(at))));
        let other = |at: usize| code.replace(at, names[usize::from(code.word(at) == names[0])]);
        for two in uses
            .windows(2)
            .filter(|two| code.word(two[0]) != code.word(two[1]))
        {
            let is_idle = !code.has_any(&code.line_span(two[0]), "= ( [ >>");
            if two[1] - two[0] <= MAX_TOKENS_APART && !is_idle {
                edits.extend(other(two[0]).and(&other(two[1])));
            }
        }
        for line in uses
            .chunk_by(|&a, &b| code.line(a) == code.line(b))
            .filter(|it| it.len() > 2)
        {
            let all = Vec::from_iter(line.iter().copied().map(other));
            edits.extend(Edit::together(&all).map(|edit| edit.times(0.3)));
        }
    }
    edits
}

/// One use of a variable becomes its twin.
pub fn replaced(clues: &Clues<'_>) -> Vec<Edit> {
    let code = clues.code;
    let mut edits = Vec::new();
    for Twins {
        names: [one, other],
        are_axes,
    } in twins(code)
    {
        for (old, new) in [(one, other), (other, one)] {
            let uses = |name| Vec::from_iter(code.all().filter(|&at| code.word(at) == name));
            let (old_uses, new_uses) = (uses(old), uses(new));
            for &at in old_uses
                .iter()
                .filter(|&&at| at > new_uses[0] && !code.is_declared(at))
            {
                let near = |uses: &[usize]| {
                    uses.iter()
                        .filter(|&&it| code.line(it).abs_diff(code.line(at)) <= 1)
                        .count()
                };
                // The two axes are mostly used equally often, so a slip leaves one of them ahead.
                let is_ahead = old_uses.len() > new_uses.len();
                let is_ahead_here = near(&old_uses) >= near(&new_uses) + 2;
                let weight = match (are_axes, is_ahead, is_ahead_here) {
                    (true, true, true) => 8.0,
                    (true, _, true) => 3.0,
                    (true, true, _) => 1.5,
                    _ => 0.5,
                };
                edits.push(code.replace(at, new).times(weight));
            }
        }
    }
    edits
}

/// Both coordinates of a square become those of another, as `[x][y]` becomes `[nx][ny]`.
pub fn other_square(clues: &Clues<'_>) -> Vec<Edit> {
    let code = clues.code;
    let squares = squares(code, &code.all());
    let mut edits = Vec::new();
    for &[a, b] in &squares {
        let near = squares
            .iter()
            .filter(|other| code.line(other[0]).abs_diff(code.line(a)) <= 8);
        for other in
            near.filter(|it| code.word(it[0]) != code.word(a) && code.word(it[1]) != code.word(b))
        {
            edits.extend(
                code.replace(a, code.word(other[0]))
                    .and(&code.replace(b, code.word(other[1]))),
            );
        }
    }
    edits
}

/// The two variables of each `[a][b]`, and of each `(a, b` or `{a, b`.
pub fn squares(code: &Code<'_>, span: &Span) -> Vec<[usize; 2]> {
    let square = |at: usize| {
        let is_listed = is_one_of(code.word(at), "( { [") && code.word(at + 2) == ",";
        let second = if code.reads(at, "[ _ ] [ _ ]") {
            at + 4
        } else {
            at + 3
        };
        let is_square = second == at + 4 || is_listed && is_one_of(code.word(at + 4), ", ) } ]");
        (is_square && code.is_variable(at + 1) && code.is_variable(second))
            .then_some([at + 1, second])
    };
    span.clone().filter_map(square).collect()
}

/// The name of the same thing for the other axis, as far as the source shows one.
pub fn other_axes<'a>(code: &Code<'a>, name: &str) -> Vec<&'a str> {
    let with_name = twins(code)
        .into_iter()
        .filter(|it| it.are_axes && it.names.contains(&name));
    with_name
        .map(|it| it.names[usize::from(it.names[0] == name)])
        .collect()
}

fn twins<'a>(code: &Code<'a>) -> Vec<Twins<'a>> {
    let mut all: Vec<Twins<'a>> = Vec::new();
    let mut add = |one: &'a str, other: &'a str, are_axes: bool| {
        let names = [one.min(other), one.max(other)];
        if one != other && all.len() < MAX_TWINS && all.iter().all(|known| known.names != names) {
            all.push(Twins { names, are_axes });
        }
    };
    let variables = Vec::from_iter(code.all().filter(|&at| code.is_variable(at)));
    let mut names = Vec::new();
    for name in variables.iter().map(|&at| code.word(at)) {
        if !names.contains(&name) {
            names.push(name);
        }
    }
    for &name in &names {
        for (one, other) in AXES.into_iter().filter(|(one, _)| name.contains(one)) {
            let mirrored = name.replacen(one, other, 1);
            names
                .iter()
                .filter(|&&it| it == mirrored)
                .for_each(|twin| add(name, twin, true));
        }
    }
    for two in variables.windows(2) {
        // Such as `n, m`, `&n, &m`, `>> n >> m` and `[r][c]`.
        let between = Vec::from_iter((two[0] + 1..two[1]).map(|at| code.word(at))).concat();
        let is_whole =
            !is_one_of(code.word(two[1] + 1), "[ . ->") && code.word_before(two[0]) != ".";
        if is_one_of(&between, ", ,& >> ][") && is_whole {
            add(code.word(two[0]), code.word(two[1]), true);
        }
    }
    let targets = Vec::from_iter(
        variables
            .iter()
            .copied()
            .filter(|&at| code.word(at + 1) == "="),
    );
    for two in targets.windows(2) {
        // Such as `w = in.nextInt(), h = in.nextInt()`.
        if (2..5).all(|step| code.word(two[0] + step) == code.word(two[1] + step)) {
            add(code.word(two[0]), code.word(two[1]), true);
        }
    }
    for &target in &targets {
        // Such as `nx = x + dx[k]`.
        if code.is_variable(target + 2) && is_one_of(code.word(target + 3), "+ -") {
            add(code.word(target), code.word(target + 2), false);
        }
    }
    for &name in &names {
        // Such as `nx` and `x`, and the two ends of a queue.
        let is_related = |other: &&&str| {
            name.strip_suffix(**other)
                .is_some_and(|start| is_one_of(start, "n new_ next_ to_ t"))
                || [("head", "tail"), ("front", "rear")].contains(&(name, other))
        };
        names
            .iter()
            .filter(is_related)
            .for_each(|other| add(name, other, false));
    }
    all
}
