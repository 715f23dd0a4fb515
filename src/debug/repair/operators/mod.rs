//! The kinds of edit that are tried, and their order.
//!
//! An *operator* proposes every edit of its kind that a source allows. It has a share of the chance to be the repair,
//! which is larger if it suits the cause, and it spreads that share over its edits by their weights.

mod conditions;
mod jumps;
mod names;
mod numbers;
mod statements;
mod text;
mod words;

use std::collections::HashSet;

use super::code::{Code, Span};
use super::edit::Edit;
use crate::inputs::fault::Fault::{self, *};
use crate::judge::run::Run;
use crate::problem::Problem;

/// What is known of where to look.
pub struct Clues<'a> {
    pub code: &'a Code<'a>,
    pub problem: &'a Problem,
    pub failure: &'a Run,
    pub suspects: &'a [Fault],
    /// Those at which the program was stopped, or that the compiler warns of.
    pub lines: &'a [u32],
}

struct Operator {
    propose: fn(&Clues<'_>) -> Vec<Edit>,
    /// How common its kind of mistake is.
    share: f64,
    /// The faults that such a mistake causes.
    suits: &'static [Fault],
}

const OF_EDGES: &[Fault] = &[SkipsEdge, LeavesMap, WrapsAround, OutOfBounds];
const OF_MOVES: &[Fault] = &[MissingMove, WrongMoves];

#[rustfmt::skip]
const OPERATORS: &[Operator] = &[
    Operator { propose: words::strictness,         share: 12.0, suits: &[SkipsEdge, LeavesMap, WrapsAround, OutOfBounds, MissingMove, NoRoute] },
    Operator { propose: words::opposites,          share: 8.0,  suits: &[IgnoresObstacles, NeverEnds, OneCaseOnly, WrongMoves, TooSlow, TooMuchMemory] },
    Operator { propose: words::queue_ends,         share: 2.0,  suits: &[NotShortest, NeverEnds] },
    Operator { propose: words::wider_types,        share: 0.2,  suits: &[NumberOverflow] },
    Operator { propose: words::return_types,       share: 0.5,  suits: &[MissingReturn] },
    Operator { propose: jumps::table_entries,      share: 20.0, suits: OF_MOVES },
    Operator { propose: numbers::neighbours,       share: 10.0, suits: &[SkipsEdge, LeavesMap, WrapsAround, MissingMove, WrongMoves, CountsSquares, OneTooFew, NoRoute, SameSquare] },
    Operator { propose: numbers::first_distance,   share: 4.0,  suits: &[CountsSquares] },
    Operator { propose: numbers::mirrored_start,   share: 0.5,  suits: OF_MOVES },
    Operator { propose: numbers::without_one,      share: 3.0,  suits: &[SkipsEdge, LeavesMap, CountsSquares, OneTooFew] },
    Operator { propose: numbers::with_one,         share: 4.0,  suits: &[CountsSquares, OneTooFew, SmallArray] },
    Operator { propose: numbers::sizes,            share: 2.0,  suits: &[SmallArray, SmallQueue, NumberOverflow, OutOfBounds] },
    Operator { propose: names::exchanged,          share: 6.0,  suits: &[SwappedSize] },
    Operator { propose: names::replaced,           share: 10.0, suits: &[SwappedSize, WrongMoves] },
    Operator { propose: names::other_square,       share: 1.0,  suits: &[IgnoresObstacles, TooSlow, NeverEnds, TooMuchMemory] },
    Operator { propose: conditions::index_last,    share: 1.0,  suits: &[OutOfBounds] },
    Operator { propose: conditions::bounds_first,  share: 1.0,  suits: &[OutOfBounds] },
    Operator { propose: conditions::without_clause, share: 1.0, suits: &[SkipsEdge, BlockedLeg, SameSquare] },
    Operator { propose: conditions::negated,       share: 1.0,  suits: &[] },
    Operator { propose: conditions::other_bound,   share: 1.0,  suits: OF_EDGES },
    Operator { propose: conditions::obstacle_test, share: 0.2,  suits: &[IgnoresObstacles] },
    Operator { propose: statements::deleted,       share: 3.0,  suits: &[ExtraOutput, OneCaseOnly] },
    Operator { propose: statements::without_files, share: 0.5,  suits: &[UsesFiles] },
    Operator { propose: statements::one_output,    share: 0.1,  suits: &[ExtraOutput] },
    Operator { propose: statements::cleared,       share: 0.5,  suits: &[StaleState] },
    Operator { propose: statements::marked,        share: 1.0,  suits: &[SameSquare, TooSlow, NeverEnds, TooMuchMemory, SmallQueue] },
    Operator { propose: statements::popped,        share: 1.0,  suits: &[NeverEnds, TooMuchMemory] },
    Operator { propose: text::characters,          share: 3.0,  suits: &[IgnoresObstacles] },
    Operator { propose: text::wording,             share: 0.5,  suits: &[ExtraOutput, NoRoute] },
];

const SUITED_FACTOR: f64 = 8.0;
/// For an edit in the part of the program that the cause is about, or on a line of the clues.
const NEAR_FACTOR: f64 = 3.0;

const INPUT: &str =
    "scanf scanf_s cin input readline read nextInt next nextToken readLine parseInt";
const OUTPUT: &str = "printf puts putchar cout print println write";

/// Every edit, likeliest first. Their weights are chances, which add up to 1 at most.
pub fn edits(clues: &Clues<'_>) -> Vec<Edit> {
    let mut edits = Vec::new();
    let mut all_shares = 0.0;
    for operator in OPERATORS {
        let mut proposed = (operator.propose)(clues);
        proposed.retain(|edit| edit.is_valid_for(clues.code.text));
        let is_suited = operator.suits.iter().any(|fault| clues.suspects.contains(fault));
        let share = operator.share * if is_suited { SUITED_FACTOR } else { 1.0 };
        let all_weights: f64 = proposed.iter().map(|edit| edit.weight).sum();
        for edit in proposed {
            let factor = nearness(clues, clues.code.token_of(&edit)) * share / all_weights.max(1.0);
            all_shares += edit.weight * factor;
            edits.push(edit.times(factor));
        }
    }
    edits.sort_by_key(|edit| (-1e9 * edit.weight) as i64);
    let mut seen = HashSet::new();
    edits.retain(|edit| seen.insert(format!("{:?}", edit.splices)));
    edits.into_iter().map(|edit| edit.times(1.0 / all_shares)).collect()
}

fn nearness(clues: &Clues<'_>, at: usize) -> f64 {
    let code = clues.code;
    let line = code.line_span(at);
    let is_in_its_part = |fault: &Fault| match fault {
        SwappedSize => code.has_any(&line, INPUT),
        OneTooFew | ExtraOutput => code.has_any(&line, OUTPUT),
        SkipsEdge | LeavesMap | WrapsAround | OutOfBounds | IgnoresObstacles => {
            code.conditions.iter().any(|it| it.contains(&at) && !is_of_a_for(code, it))
        }
        MissingMove => code.has_any(&line, "for"),
        _ => false,
    };
    let signs = [clues.suspects.iter().any(is_in_its_part), clues.lines.contains(&code.line(at))];
    signs.into_iter().map(|holds| if holds { NEAR_FACTOR } else { 1.0 }).product()
}

fn is_of_a_for(code: &Code<'_>, condition: &Span) -> bool {
    code.word_before(condition.start) == ";"
}

/// The same edits, and each that makes two like ones at once. A slip on one axis is often made on the other too.
fn alone_and_on_both_axes(code: &Code<'_>, edits: Vec<Edit>) -> Vec<Edit> {
    const MAX_LINES_APART: u32 = 1;
    let line = |edit: &Edit| code.line(code.token_of(edit));
    let change = |edit: &Edit| {
        let (bytes, new) = &edit.splices[0];
        format!("{} {new}", code.text[bytes.clone()].trim())
    };
    let mut pairs = Vec::new();
    for (nth, edit) in edits.iter().enumerate() {
        let near =
            edits[nth + 1..].iter().take_while(|it| line(it) <= line(edit) + MAX_LINES_APART);
        let like = near.filter(|other| change(other) == change(edit)).take(2);
        pairs.extend(like.filter_map(|other| edit.and(other)).map(|pair| pair.times(0.5)));
    }
    [edits, pairs].concat()
}

#[cfg(test)]
mod tests {
    use std::sync::OnceLock;

    use super::*;
    use crate::debug::repair::bundle::Bundle;
    use crate::inputs;
    use crate::judge::Terms;
    use crate::judge::run::Exit;
    use crate::judge::source::{Language, Sources};
    use crate::problem::built_in;
    use crate::problem::sample::Test;

    const PROGRAMS: [(Language, &str); 4] = [
        (Language::C, "cow.c"),
        (Language::Cpp, "cow-stl.cpp"),
        (Language::Python, "cow.py"),
        (Language::Java, "cow.java"),
    ];

    /// Each edit of a text, likeliest first.
    fn edited(language: Language, text: &str, suspects: &[Fault]) -> Vec<String> {
        static TEST: OnceLock<Test> = OnceLock::new();
        let problem = built_in::named("cow").unwrap();
        let test = TEST.get_or_init(|| inputs::for_stress(problem, 0, 1).next().unwrap());
        let failure = &Run::new(test.clone(), &Terms::default(), Exit::default());
        let file = &Sources::of_one_file(language, "a", text).files[0];
        let code = &Code::new(language, text);
        let edits = edits(&Clues { code, problem, failure, suspects, lines: &[] });
        edits.iter().map(|edit| edit.applied_to(file).text().into()).collect()
    }

    #[test]
    fn the_cause_brings_its_usual_repair_among_the_first_eight() {
        use Language::{Cpp, Java, Python};
        // Each text has its old and its new part between three `@`.
        #[rustfmt::skip]
        let cases = [
            (Cpp, SkipsEdge, "if (x @>@>=@ 0 && ok) f();"),
            (Cpp, IgnoresObstacles, "if (g[x][y] == @'#'@'*'@ || g[x][y] == 'K' || g[x][y] == 'H') f('.');"),
            (Cpp, NeverEnds, "while (n) { u = q.front();@@ q.pop();@ }"),
            (Cpp, CountsSquares, "d[x][y] = @1@0@; cout << d[a][b];"),
            (Cpp, OneTooFew, "cout << d[a][b]@@+1@;"),
            (Cpp, SmallArray, "const int N = @105@155@; char g[N][N];"),
            (Cpp, NumberOverflow, "@unsigned char@int@ d[200][200];"),
            (Cpp, MissingReturn, "@int@void@ f() { g(); }"),
            (Cpp, SwappedSize, "cin >> @n >> m@m >> n@;"),
            (Cpp, UsesFiles, "int f() { @freopen(p, r, stdin); @@g(); }"),
            (Cpp, OutOfBounds, "if (@d[x] || x < n@x < n || d[x]@) f();"),
            (Cpp, OutOfBounds, "if (@d[x]) continue; if (!ok(x)@!ok(x)) continue; if (d[x]@) continue;"),
            (Java, NotShortest, "at = queue.@pollLast@poll@();"),
            (Python, ExtraOutput, "n = input(@'Size: '@@)"),
            (Python, MissingMove, "t = [(1, 2), (2, 1), (-1, 2), (-2, 1), (1, -2), (2, -1), (-1, -2)@@, (-2, -1)@]"),
        ];
        for (language, cause, text) in cases {
            let [before, old, new, after] = Vec::from_iter(text.split('@'))[..] else { panic!() };
            let mut all = edited(language, &[before, old, after].concat(), &[cause]);
            all.truncate(8);
            assert!(all.contains(&[before, new, after].concat()), "{text}: {all:#?}");
        }
    }

    /// A compiler accepts much that our tokens misread, such as a macro that hides a bracket.
    #[test]
    fn any_text_gives_edits_that_apply_and_keep_its_lines() {
        const SCRAPS: [&str; 14] =
            ["", "(", ")", "[", "}", "{", ";", "\n", "\"", "é", "-", "#", ",", " for "];
        let mut rng = fastrand::Rng::with_seed(0);
        let mut applied = 0;
        for (language, name) in PROGRAMS {
            let whole = std::fs::read_to_string(format!("tests/programs/{name}")).unwrap();
            for _ in 0..150 {
                let start = rng.usize(..whole.len());
                let part = &whole[start..rng.usize(start..=whole.len())];
                let mut pieces = Vec::from_iter(part.split_inclusive(|_| true));
                for _ in 0..rng.usize(..6) {
                    pieces.insert(rng.usize(..=pieces.len()), rng.choice(SCRAPS).unwrap());
                }
                let text = pieces.concat();
                Bundle::of(language, &Sources::of_one_file(language, name, &text).files);
                for edited in edited(language, &text, &[]) {
                    assert_eq!(edited.matches('\n').count(), text.matches('\n').count());
                    applied += 1;
                }
            }
        }
        assert!(applied > 10_000, "{applied}");
    }
}
