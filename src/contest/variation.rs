//! Working models of faulty programs, which predict what each would print.

use std::collections::VecDeque;

use super::case::{Case, Point, add};
use super::fault::Fault;

const JUMPS: [Point; 8] = [(1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1), (-2, 1), (-1, 2)];
const EDGES: [&str; 4] = ["left column", "top row", "right column", "bottom row"];
/// A margin as good as no bound: no shortest route strays farther from the map.
const FAR: i32 = 6;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Variation {
    /// Reads cell after cell into rows of the wrong length.
    Reshaped,
    /// Reads the rows well, but holds each coordinate to the other's bound too.
    Cropped,
    IgnoresObstacles,
    /// A lost jump is one typed as 0,0.
    Mistyped {
        meant: Point,
        typed: Point,
    },
    /// How far past each of the [`EDGES`] it goes, and whether the cow and the hay escape that test.
    Bounds {
        margins: [i32; 4],
        exempt: [bool; 2],
    },
    Torus {
        across: bool,
        down: bool,
    },
    /// Keeps the map in one array, and checks only the index.
    FlatIndex,
    /// It may search from the hay, and may take the letters `K` and `H` for obstacles too.
    BlockedLeg {
        from_hay: bool,
        by_ends: bool,
    },
    CountsSquares,
    /// Has a stack in place of the queue.
    DepthFirst,
    /// Goes on from the square that looks nearest to the hay.
    Greedy,
}

impl Variation {
    /// The plain forms of each fault. A test set must expose them all.
    pub fn basic() -> Vec<Self> {
        let one_edge = |edge: usize, margin: i32| {
            let margins = std::array::from_fn(|other| if other == edge { margin } else { 0 });
            Self::Bounds { margins, exempt: [true, false] }
        };
        let mut all = vec![Self::Reshaped, Self::Cropped, Self::IgnoresObstacles];
        all.extend(JUMPS.map(|meant| Self::Mistyped { meant, typed: (0, 0) }));
        all.extend(
            [-1, 1].into_iter().flat_map(|margin| (0..4).map(move |edge| one_edge(edge, margin))),
        );
        all.extend(
            [(true, false), (false, true)].map(|(across, down)| Self::Torus { across, down }),
        );
        all.extend([Self::FlatIndex, Self::BlockedLeg { from_hay: false, by_ends: false }]);
        all.extend([Self::CountsSquares, Self::DepthFirst, Self::Greedy]);
        all
    }

    /// The basic ones first, then every typo and every mix of bounds.
    pub fn all() -> Vec<Self> {
        const MARGINS: [i32; 5] = [0, -1, 1, 2, FAR];
        let mut others = vec![Self::Torus { across: true, down: true }];
        others.extend(
            [(true, false), (false, true), (true, true)]
                .map(|(from_hay, by_ends)| Self::BlockedLeg { from_hay, by_ends }),
        );
        for meant in JUMPS {
            let typos = (-3..=3).flat_map(|dx| (-3..=3).map(move |dy| (dx, dy)));
            others.extend(
                typos
                    .filter(|typed| !JUMPS.contains(typed))
                    .map(|typed| Self::Mistyped { meant, typed }),
            );
        }
        for digits in 1..MARGINS.len().pow(4) {
            let margins =
                [0, 1, 2, 3].map(|edge| MARGINS[digits / MARGINS.len().pow(edge) % MARGINS.len()]);
            let exemptions = [[true, false], [false, true], [true, true], [false, false]];
            let distinct = if margins.contains(&-1) { exemptions.len() } else { 1 };
            others.extend(
                exemptions[..distinct].iter().map(|&exempt| Self::Bounds { margins, exempt }),
            );
        }
        let basic = Self::basic();
        others.retain(|other| !basic.contains(other));
        [basic, others].concat()
    }

    /// Bounds that are off by one in the same direction make two faults at once.
    pub fn has(self, fault: Fault) -> bool {
        match self {
            Self::Reshaped | Self::Cropped => fault == Fault::SwappedSize,
            Self::IgnoresObstacles => fault == Fault::IgnoresObstacles,
            Self::Mistyped { .. } => fault == Fault::MissingMove,
            Self::Bounds { margins, .. } => margins.iter().any(|&margin| {
                margin < 0 && fault == Fault::SkipsEdge || margin > 0 && fault == Fault::LeavesMap
            }),
            Self::Torus { .. } | Self::FlatIndex => fault == Fault::WrapsAround,
            Self::BlockedLeg { .. } => fault == Fault::BlockedLeg,
            Self::CountsSquares => fault == Fault::CountsSquares,
            Self::DepthFirst | Self::Greedy => fault == Fault::NotShortest,
        }
    }

    /// Completes "a program that".
    pub fn describe(self) -> String {
        let way = |steps: i32, names: [&str; 2]| {
            format!("{} {}", steps.abs(), names[usize::from(steps > 0)])
        };
        match self {
            Self::Reshaped => "reads the cells into rows of the wrong length".into(),
            Self::Cropped => {
                "checks columns against the number of rows, and rows against the columns".into()
            }
            Self::IgnoresObstacles => "lands on obstacles".into(),
            Self::Mistyped { meant: (dx, dy), .. } => {
                format!(
                    "never jumps {} and {} on the way to the hay",
                    way(dx, ["left", "right"]),
                    way(dy, ["up", "down"])
                )
            }
            Self::Bounds { margins, .. } => {
                let wrong = EDGES.iter().zip(margins).filter(|&(_, margin)| margin != 0);
                let phrase = |(edge, margin): (&&str, i32)| {
                    format!(
                        "{} the {edge}",
                        if margin < 0 { "never lands on" } else { "steps past" }
                    )
                };
                Vec::from_iter(wrong.map(phrase)).join(" and ")
            }
            Self::Torus { down: false, .. } => "joins the left and right edges".into(),
            Self::Torus { across: false, .. } => "joins the top and bottom edges".into(),
            Self::Torus { .. } => "joins opposite edges".into(),
            Self::FlatIndex => "runs off the end of one row into the next".into(),
            Self::BlockedLeg { .. } => {
                "cannot jump past an obstacle, like the xiangqi horse".into()
            }
            Self::CountsSquares => "prints one too many".into(),
            Self::DepthFirst => "searches depth first".into(),
            Self::Greedy => "heads for the hay greedily".into(),
        }
    }

    pub fn fails(self, case: &Case) -> bool {
        self.answer(case) != Some(case.jumps())
    }

    /// What the program finds. `None` is no route, for which programs print anything.
    pub fn answer(self, case: &Case) -> Option<u32> {
        let ((columns, rows), [cow, hay]) = (case.size(), case.ends());
        let plain = |from: Point, jump: Point| Some(add(from, jump)).filter(|&to| case.is_open(to));
        match self {
            Self::Reshaped => {
                let index = |(x, y): Point, width: i32| y * width + x;
                let place = |index: i32, width: i32| (index % width, index / width);
                let ends = [cow, hay].map(|end| place(index(end, columns), rows));
                let is_open = |at: Point| {
                    (0..rows).contains(&at.0) && case.is_open(place(index(at, rows), columns))
                };
                self.search((rows, columns), ends, |from, jump| {
                    Some(add(from, jump)).filter(|&to| is_open(to))
                })
            }
            Self::CountsSquares => Some(case.jumps() + 1),
            Self::Bounds { margins: [left, top, right, bottom], exempt } => {
                let is_inside = |(x, y): Point| {
                    (-left..columns + right).contains(&x) && (-top..rows + bottom).contains(&y)
                };
                let admits = |to: Point| {
                    is_inside(to) && (case.is_open(to) || !case.contains(to))
                        || to == hay && exempt[1]
                };
                (exempt[0] || is_inside(cow)).then(|| {
                    self.search(case.size(), [cow, hay], |from, jump| {
                        Some(add(from, jump)).filter(|&to| admits(to))
                    })
                })?
            }
            _ => self.search(case.size(), [cow, hay], |from, jump| match (self, add(from, jump)) {
                (Self::Cropped, to) => plain(from, jump).filter(|_| to.0 < rows && to.1 < columns),
                (Self::IgnoresObstacles, to) => case.contains(to).then_some(to),
                (Self::Mistyped { meant, typed }, _) if jump == meant => plain(from, typed),
                (Self::Torus { across, down }, (x, y)) => {
                    let wrap = |at: i32, side: i32, wraps: bool| {
                        if wraps { at.rem_euclid(side) } else { at }
                    };
                    plain((wrap(x, columns, across), wrap(y, rows, down)), (0, 0))
                }
                (Self::FlatIndex, (x, y)) => {
                    plain((x.rem_euclid(columns), y + x.div_euclid(columns)), (0, 0))
                }
                (Self::BlockedLeg { from_hay, by_ends }, to) => {
                    let leg = if from_hay {
                        add(to, (-jump.0 / 2, -jump.1 / 2))
                    } else {
                        add(from, (jump.0 / 2, jump.1 / 2))
                    };
                    plain(from, jump)
                        .filter(|_| case.is_open(leg) && !(by_ends && [cow, hay].contains(&leg)))
                }
                _ => plain(from, jump),
            }),
        }
    }

    /// The usual search, with `land` in place of the usual rules.
    fn search(
        self,
        size: Point,
        [cow, hay]: [Point; 2],
        land: impl Fn(Point, Point) -> Option<Point>,
    ) -> Option<u32> {
        let index = |(x, y): Point| ((y + FAR) * (size.0 + 2 * FAR) + x + FAR) as usize;
        let gap = |(x, y): Point| (x - hay.0).abs() + (y - hay.1).abs();
        let mut seen = vec![false; index(add(size, (FAR, FAR)))];
        seen[index(cow)] = true;
        let mut waiting = VecDeque::from([(cow, 0)]);
        while let Some((from, jumps)) = waiting.pop_front() {
            for to in JUMPS.into_iter().filter_map(|jump| land(from, jump)) {
                if to == hay {
                    return Some(jumps + 1);
                } else if !std::mem::replace(&mut seen[index(to)], true) {
                    let place = match self {
                        Self::DepthFirst => 0,
                        Self::Greedy => {
                            waiting.partition_point(|&(other, _)| gap(other) <= gap(to))
                        }
                        _ => waiting.len(),
                    };
                    waiting.insert(place, (to, jumps + 1));
                }
            }
        }
        None
    }
}
