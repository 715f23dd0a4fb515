//! Which columns hold a pair, going by their names.

/// What headers call the two axes, across first.
const AXES: [[&str; 2]; 4] = [["x", "y"], ["column", "row"], ["col", "row"], ["c", "r"]];
const STARTS: [&str; 7] = ["start", "from", "source", "src", "origin", "begin", "s"];
const GOALS: [&str; 10] = [
    "goal",
    "end",
    "to",
    "target",
    "destination",
    "dest",
    "dst",
    "g",
    "e",
    "t",
];

pub(super) struct Columns {
    /// The columns of the start's X and Y and then the goal's, or one column for each square.
    pub(super) places: Vec<usize>,
    /// Whether the header calls Y a row, which counts from the top.
    pub(super) has_rows: bool,
}

/// The columns of one square, and what their names say apart from the axis: `start` in `start_x`.
struct SquareColumns {
    name: String,
    places: Vec<usize>,
}

/// A name in lower case, without its punctuation.
pub(super) fn normalized(name: &str) -> String {
    name.chars()
        .filter(|c| c.is_alphanumeric())
        .flat_map(char::to_lowercase)
        .collect()
}

impl Columns {
    /// Finds four columns of numbers among [`normalized`] names.
    pub(super) fn of_numbers(names: &[String]) -> Option<Self> {
        AXES.into_iter().find_map(|axes| {
            let places = start_then_goal(squares_on(axes, names))?;
            Some(Self {
                places,
                has_rows: axes[1] != "y",
            })
        })
    }

    /// Finds two columns of whole squares, such as `from` and `to`.
    pub(super) fn of_squares(names: &[String]) -> Option<Self> {
        let ends = names
            .iter()
            .enumerate()
            .filter(|(_, name)| is_start(name) || is_goal(name));
        let squares = ends.map(|(place, name)| SquareColumns {
            name: name.clone(),
            places: vec![place],
        });
        Some(Self {
            places: start_then_goal(squares.collect())?,
            has_rows: false,
        })
    }
}

fn is_start(name: &str) -> bool {
    STARTS.contains(&name)
}

fn is_goal(name: &str) -> bool {
    GOALS.contains(&name)
}

/// Each two columns whose names differ only in the axis.
fn squares_on([x_axis, y_axis]: [&str; 2], names: &[String]) -> Vec<SquareColumns> {
    let mut squares: Vec<SquareColumns> = Vec::new();
    for (x, name) in names.iter().enumerate() {
        let square = name.match_indices(x_axis).find_map(|(at, _)| {
            let (before, after) = (&name[..at], &name[at + x_axis.len()..]);
            let y_name = [before, y_axis, after].concat();
            let is_free = |y: usize| squares.iter().all(|square| square.places[1] != y);
            let y = (0..names.len()).find(|&y| names[y] == y_name && is_free(y))?;
            Some(SquareColumns {
                name: [before, after].concat(),
                places: vec![x, y],
            })
        });
        squares.extend(square);
    }
    squares
}

/// The places of exactly two squares. Unless their names say otherwise, the start is the first.
fn start_then_goal(mut squares: Vec<SquareColumns>) -> Option<Vec<usize>> {
    let number = |name: &str| name.parse::<u32>().ok();
    if squares.len() > 2 {
        squares.retain(|SquareColumns { name, .. }| {
            is_start(name) || is_goal(name) || number(name).is_some()
        });
    }
    let [first, second] = squares.as_slice() else {
        return None;
    };
    let (a, b) = (first.name.as_str(), second.name.as_str());
    if is_start(a) && is_start(b) || is_goal(a) && is_goal(b) {
        return None;
    }
    let counts_down = number(a).zip(number(b)).is_some_and(|(a, b)| a > b);
    let is_goal_first = is_goal(a) || is_start(b) || counts_down;
    let (start, goal) = if is_goal_first {
        (second, first)
    } else {
        (first, second)
    };
    Some([start.places.as_slice(), &goal.places].concat())
}
