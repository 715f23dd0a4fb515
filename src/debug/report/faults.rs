//! What each known fault does, and where to look for it.

use crate::inputs::fault::Fault;
use crate::inputs::variation::Variation;
use crate::problem::Problem;
use crate::problem::case::Point;

/// In the order of a variation's margins.
const EDGES: [&str; 4] = ["left column", "top row", "right column", "bottom row"];

/// `None` where only the findings can say.
#[rustfmt::skip]
pub fn advice(fault: Fault, problem: &Problem) -> Option<&'static str> {
    Some(match fault {
        Fault::CountsSquares | Fault::OneTooFew | Fault::SameSquare if problem.answer_offset() == 1 => "The answer counts the squares of the route, with both of its ends, so the start's own square is at 1.",
        Fault::SwappedSize => "Check which number of the input is the columns and which the rows, in the reading and in the bounds.",
        Fault::IgnoresObstacles => "The piece may not land on an obstacle. Check the test for one.",
        Fault::MissingMove => "Check that the table has each of the piece's jumps once, and that the loop takes them all.",
        Fault::SkipsEdge => "Check the bounds for `>` in place of `>=`, and whether squares count from 0 or 1.",
        Fault::LeavesMap => "Check all four bounds before a square is used.",
        Fault::WrapsAround => "Check the column and the row separately. In Python, index -1 is the last.",
        Fault::BlockedLeg => "The piece jumps over anything. Only the square it lands on must be free.",
        Fault::CountsSquares => "The answer counts jumps, so the start's own square is at 0.",
        Fault::NotShortest => "Search breadth first: take squares from the front of a queue.",
        Fault::OneTooFew => "The last jump, onto the goal, counts too.",
        Fault::WrongMoves => "Check the table of jumps against the statement: each sign, and which number is the row.",
        Fault::ExtraOutput => "Print the answer in the statement's wording and nothing else. Debugging output belongs on stderr.",
        Fault::UsesFiles => "If your judge uses standard input and output, remove the files. If it wants them, give --files IN,OUT.",
        Fault::SmallArray => "Size each array for the statement's largest map, with room for counting from 1 and for a string's end.",
        Fault::SmallQueue => "The queue needs a place for every square, and each square must be marked as it enters.",
        Fault::NumberOverflow => "Keep distances in a wider type, such as `int`.",
        Fault::DeepRecursion => "Search with a queue in a loop, not by recursion.",
        Fault::OutOfBounds => "Check each index against its bounds before it is used.",
        Fault::StaleState => "Clear the marks, the distances and the queue before each case.",
        Fault::SameSquare => "When the start is the goal, the answer is 0.",
        Fault::NoRoute => "When the search ends without reaching a square, print what the statement asks for then, and nothing more for that case.",
        Fault::TooMuchMemory => "Check the size of each array, and that nothing grows without end, such as a queue whose squares are never marked.",
        Fault::OneCaseOnly => "Check that it loops over all the cases, and that no `return` or `break` leaves that loop after an answer.",
        Fault::MissingReturn => "Return a value on every path, or declare the function `void`. With optimisation, anything may happen otherwise.",
        Fault::NeverEnds => "Check that each loop ends: that a square leaves the queue and never enters it twice, and that reading stops at the end of the input.",
        Fault::TooSlow | Fault::WrongRoute | Fault::AlwaysFails => return None,
    })
}

/// Completes "it", where no model says more.
pub fn symptom(fault: Fault) -> &'static str {
    match fault {
        Fault::SwappedSize => "mixes up the rows and the columns",
        Fault::IgnoresObstacles => "lands on obstacles",
        Fault::MissingMove => "lacks one of the piece's jumps",
        Fault::SkipsEdge => "never lands on one edge of the map",
        Fault::LeavesMap => "steps off the map",
        Fault::WrapsAround => "goes off one edge and comes back at another",
        Fault::BlockedLeg => "cannot jump past an obstacle",
        Fault::CountsSquares => "prints one too many",
        Fault::NotShortest => "finds a route, but not the shortest",
        Fault::OneTooFew => "prints one too few",
        Fault::WrongMoves => "makes the wrong jumps",
        Fault::ExtraOutput => "prints other text than the statement asks for",
        Fault::UsesFiles => "uses files for its input or its output",
        Fault::SmallArray => "fails once the map is large",
        Fault::SmallQueue => "fails once many squares are open",
        Fault::NumberOverflow => "fails once the answer is large",
        Fault::DeepRecursion => "recurses too deeply",
        Fault::OutOfBounds => "uses memory that is not its own",
        Fault::StaleState => "keeps something from one case to the next",
        Fault::SameSquare => "fails when the start is the goal",
        Fault::NoRoute => "fails when there is no route",
        Fault::TooMuchMemory => "uses too much memory",
        Fault::OneCaseOnly => "answers only the first case",
        Fault::MissingReturn => "has a function that does not return its value",
        Fault::NeverEnds => "runs out of time even on a tiny input",
        Fault::WrongRoute => "prints a wrong route",
        Fault::TooSlow => "is too slow",
        Fault::AlwaysFails => "fails on every input that was tried",
    }
}

/// The [`behaviour`] of each whole model, without repeats.
pub fn behaviours(models: &[Vec<Variation>], problem: &Problem) -> Vec<String> {
    let mut all = Vec::new();
    for model in models {
        let parts = Vec::from_iter(model.iter().map(|&variation| behaviour(variation, problem)));
        let whole = parts.join(", and ");
        if !all.contains(&whole) {
            all.push(whole);
        }
    }
    all
}

/// Completes "a program that".
pub fn behaviour(variation: Variation, problem: &Problem) -> String {
    let fixed = match variation {
        Variation::Moves(moves) => {
            let jumps = problem.jumps();
            let kept = moves.kept(&jumps).count();
            let all = jumps.len();
            let [lost, added] = [Vec::from_iter(moves.lost(&jumps)), moves.added().collect()];
            let words = |jump: Point| step(jump, " and ");
            return match (&lost[..], &added[..]) {
                (&[jump], []) => format!("never jumps {} on the way to the goal", words(jump)),
                (&[meant], &[typed]) => {
                    format!("jumps {} in place of {}", words(typed), words(meant))
                }
                (_, []) => format!("has only {kept} of the {all} jumps"),
                _ => format!(
                    "has {kept} of the {all} jumps, and {} that the piece lacks",
                    added.len()
                ),
            };
        }
        Variation::Bounds { margins, .. } => {
            let phrases = EDGES.iter().zip(margins).filter_map(|(edge, margin)| match margin {
                0 => None,
                ..0 => Some(format!("never lands on the {edge}")),
                _ => Some(format!("steps past the {edge}")),
            });
            return Vec::from_iter(phrases).join(" and ");
        }
        Variation::Reshaped => "reads the cells into rows of the wrong length",
        Variation::Cropped => {
            "checks columns against the number of rows, and rows against the columns"
        }
        Variation::SwappedSides => "reads the two sides in the wrong order",
        Variation::SwappedStart => "takes the start's row for its column",
        Variation::IgnoresObstacles => "lands on obstacles",
        Variation::AlwaysKnight if problem.has_leap => "moves a knight, whatever leap is given",
        Variation::AlwaysKnight => "moves a chess knight, and not this piece",
        Variation::Torus { down: false, .. } => "joins the left and right edges",
        Variation::Torus { across: false, .. } => "joins the top and bottom edges",
        Variation::Torus { .. } => "joins opposite edges",
        Variation::FlatIndex => "runs off the end of one row into the next",
        Variation::BlockedLeg { .. } => "cannot jump past an obstacle, like the xiangqi horse",
        Variation::Offset(1..) => "prints one too many",
        Variation::Offset(_) => "prints one too few",
        Variation::DepthFirst => "searches depth first",
        Variation::Greedy => "heads for the goal greedily",
    };
    fixed.to_owned()
}

/// Such as "1 right and 2 up".
pub fn step((dx, dy): Point, between: &str) -> String {
    let way = |steps: i32, names: [&str; 2]| {
        (steps != 0).then(|| format!("{} {}", steps.abs(), names[usize::from(steps > 0)]))
    };
    Vec::from_iter(way(dx, ["left", "right"]).into_iter().chain(way(dy, ["up", "down"])))
        .join(between)
}
