//! The forms that the known faults take. [`search`](super::search) works out what each would print.

use std::mem::discriminant;

use super::moves::{Moves, every_step};
use crate::board::Step;
use crate::inputs::fault::Fault;
use crate::problem::{Ends, PieceRule, Problem, Shape};

/// A margin as good as no bound: no shortest route strays farther from the map.
pub const FAR: i32 = 6;
/// Most programs do not test the start's own square.
pub const START_EXEMPT: Ends<bool> = Ends {
    start: true,
    goal: false,
};

/// How far a program goes past the left, top, right and bottom edges. Below 0, it stops short.
pub type Margins = [i32; 4];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Variation {
    /// Reads cell after cell into rows of the wrong length.
    Reshaped,
    /// Reads the rows well, but holds each coordinate to the other's bound too.
    Cropped,
    /// Reads the two sides in the wrong order, where there is no map.
    SwappedSides,
    /// Takes the start's row for its column.
    SwappedStart,
    IgnoresObstacles,
    /// Has other jumps than the piece. If the input gives the leap, 1 and 2 stand for its two
    /// parts.
    Moves(Moves),
    /// Moves a knight, whatever the piece is.
    AlwaysKnight,
    /// Has wrong bounds. An end that is `exempt` escapes them.
    Bounds {
        margins: Margins,
        exempt: Ends<bool>,
    },
    Torus {
        across: bool,
        down: bool,
    },
    /// Keeps the map in one array, and checks only the index.
    FlatIndex,
    /// It may search from the goal, and may take the marks of the ends for obstacles too.
    BlockedLeg {
        from_goal: bool,
        by_ends: bool,
    },
    /// Prints the answer plus this.
    Offset(i32),
    /// Has a stack in place of the queue.
    DepthFirst,
    /// Goes on from the square that looks nearest to the goal.
    Greedy,
}

impl Variation {
    /// The plain forms of each fault that `audit` knows. A test set must expose them all.
    pub fn basic(problem: &Problem) -> Vec<Self> {
        let one_edge = |edge: usize, margin: i32| {
            let margins = std::array::from_fn(|other| if other == edge { margin } else { 0 });
            Self::Bounds {
                margins,
                exempt: START_EXEMPT,
            }
        };
        let mut all = vec![Self::Reshaped, Self::Cropped, Self::IgnoresObstacles];
        let jumps = problem.jumps();
        all.extend(
            jumps
                .iter()
                .map(|&meant| Self::Moves(Moves::mistyped(&jumps, meant, None))),
        );
        all.extend(
            [-1, 1]
                .into_iter()
                .flat_map(|by| (0..4).map(move |edge| one_edge(edge, by))),
        );
        all.extend([true, false].map(|across| Self::Torus {
            across,
            down: !across,
        }));
        all.extend([
            Self::FlatIndex,
            Self::BlockedLeg {
                from_goal: false,
                by_ends: false,
            },
        ]);
        all.extend([Self::Offset(1), Self::DepthFirst, Self::Greedy]);
        all.retain(|variation| variation.applies_to(problem));
        all
    }

    /// The basic ones, and the others that are frequent enough to be sought two at a time.
    pub fn common(problem: &Problem) -> Vec<Self> {
        let mut all = Self::basic(problem);
        all.extend([Self::Offset(-1), Self::SwappedStart, Self::AlwaysKnight]);
        all.push(Self::Torus {
            across: true,
            down: true,
        });
        // The same slip at both near edges, or at both far ones.
        for margins in [-1, 1, FAR]
            .into_iter()
            .flat_map(|by| [[by, by, 0, 0], [0, 0, by, by]])
        {
            all.push(Self::Bounds {
                margins,
                exempt: START_EXEMPT,
            });
        }
        all.retain(|variation| variation.applies_to(problem));
        all
    }

    /// The common ones first, then every typo, every choice of the jumps and every mix of bounds.
    pub fn all(problem: &Problem) -> Vec<Self> {
        const MARGINS: [i32; 5] = [0, -1, 1, 2, FAR];
        let mut others = Vec::from_iter(
            [(true, false), (false, true), (true, true)]
                .map(|(from_goal, by_ends)| Self::BlockedLeg { from_goal, by_ends }),
        );
        others.extend(wrong_tables(problem).into_iter().map(Self::Moves));
        for digits in 1..MARGINS.len().pow(4) {
            let margins =
                [0, 1, 2, 3].map(|edge| MARGINS[digits / MARGINS.len().pow(edge) % MARGINS.len()]);
            let exemptions = [(true, false), (false, true), (true, true), (false, false)]
                .map(|(start, goal)| Ends { start, goal });
            let distinct = if margins.contains(&-1) {
                exemptions.len()
            } else {
                1
            };
            for &exempt in &exemptions[..distinct] {
                others.push(Self::Bounds { margins, exempt });
            }
        }
        let common = Self::common(problem);
        others.retain(|other| other.applies_to(problem) && !common.contains(other));
        [common, others].concat()
    }

    /// Those that only explain a failure. No input is chosen for them, so a seed's inputs do not
    /// depend on them.
    pub fn only_explaining(problem: &Problem) -> Vec<Self> {
        Vec::from_iter(
            [Self::SwappedSides]
                .into_iter()
                .filter(|it| it.applies_to(problem)),
        )
    }

    /// Bounds that are off by one in the same direction make two faults at once.
    pub fn has(self, fault: Fault) -> bool {
        match self {
            Self::Reshaped | Self::Cropped | Self::SwappedSides | Self::SwappedStart => {
                fault == Fault::SwappedSize
            }
            Self::IgnoresObstacles => fault == Fault::IgnoresObstacles,
            Self::Moves(moves) if moves.is_one_slip() => fault == Fault::MissingMove,
            Self::Moves(_) | Self::AlwaysKnight => fault == Fault::WrongMoves,
            Self::Bounds { margins, .. } => margins.iter().any(|&margin| {
                margin < 0 && fault == Fault::SkipsEdge || margin > 0 && fault == Fault::LeavesMap
            }),
            Self::Torus { .. } | Self::FlatIndex => fault == Fault::WrapsAround,
            Self::BlockedLeg { .. } => fault == Fault::BlockedLeg,
            Self::Offset(offset) => {
                fault
                    == if offset > 0 {
                        Fault::CountsSquares
                    } else {
                        Fault::OneTooFew
                    }
            }
            Self::DepthFirst | Self::Greedy => fault == Fault::NotShortest,
        }
    }

    /// Whether the two differ at most in which ends escape the bounds, which depends on a program's
    /// style.
    pub fn is_same_slip_as(self, other: Self) -> bool {
        match (self, other) {
            (
                Self::Bounds { margins, .. },
                Self::Bounds {
                    margins: others, ..
                },
            ) => margins == others,
            _ => self == other,
        }
    }

    pub fn wrong_edges(self) -> usize {
        match self {
            Self::Bounds { margins, .. } => margins.iter().filter(|&&margin| margin != 0).count(),
            _ => 0,
        }
    }

    /// The part of it that is this fault, if any.
    pub fn part(self, fault: Fault) -> Option<Self> {
        let inward_or_outward = if fault == Fault::SkipsEdge {
            i32::min
        } else {
            i32::max
        };
        self.has(fault).then_some(match self {
            Self::Bounds { margins, exempt } => Self::Bounds {
                margins: margins.map(|margin| inward_or_outward(margin, 0)),
                exempt,
            },
            _ => self,
        })
    }

    /// Whether a program for the problem has the thing that this gets wrong.
    fn applies_to(self, problem: &Problem) -> bool {
        match self {
            Self::Reshaped => problem.sizes.shape == Shape::Rectangle && problem.has_map(),
            Self::SwappedSides => problem.sizes.shape == Shape::Rectangle && !problem.has_map(),
            Self::Cropped => problem.sizes.shape == Shape::Rectangle,
            Self::SwappedStart => problem.table().is_some() && !problem.ends.start.is_fixed(),
            Self::IgnoresObstacles | Self::BlockedLeg { .. } => problem.has_obstacles(),
            Self::AlwaysKnight => problem.piece != PieceRule::Knight,
            Self::Torus { .. } | Self::FlatIndex => problem.has_far_edges(),
            _ => true,
        }
    }

    /// Whether the two are separate mistakes. Sides that are exchanged reach past an edge by
    /// themselves.
    pub fn combines_with(self, other: Self) -> bool {
        let have = |fault: Fault| self.has(fault) || other.has(fault);
        discriminant(&self) != discriminant(&other)
            && !(have(Fault::SwappedSize) && have(Fault::LeavesMap))
    }
}

/// The tables of jumps with a typo, those with only some of the jumps, and those that go the wrong
/// way.
fn wrong_tables(problem: &Problem) -> Vec<Moves> {
    /// With more jumps than this there would be too many of each kind.
    const FEW_JUMPS: usize = 8;
    let jumps = problem.jumps();
    let mirrors: [fn(Step) -> Step; 4] = [
        |(x, y)| (-x, y),
        |(x, y)| (x, -y),
        |(x, y)| (-x, -y),
        |(x, y)| (y, x),
    ];
    let mut tables = Vec::new();
    for &meant in &jumps {
        let mut typos = Vec::from_iter(every_step(3).filter(|_| jumps.len() <= FEW_JUMPS));
        typos.extend(mirrors.map(|mirror| mirror(meant)));
        typos.extend(
            [(1, 0), (-1, 0), (0, 1), (0, -1)].map(|(dx, dy)| (meant.0 + dx, meant.1 + dy)),
        );
        typos.sort_unstable();
        typos.dedup();
        typos.retain(|typed| !jumps.contains(typed) && *typed != (0, 0));
        tables.extend(
            typos
                .into_iter()
                .map(|typed| Moves::mistyped(&jumps, meant, Some(typed))),
        );
    }
    if jumps.len() <= FEW_JUMPS {
        let choice = |bits: u32| {
            (0..)
                .zip(&jumps)
                .filter(move |(nth, _)| bits >> nth & 1 != 0)
                .map(|(_, &jump)| jump)
        };
        tables.extend((1..(1 << jumps.len()) - 1).map(|bits| Moves::of(&jumps, choice(bits))));
    }
    let mirrored = mirrors.map(|mirror| Vec::from_iter(jumps.iter().copied().map(mirror)));
    let both_ways = mirrored
        .clone()
        .map(|others| [others, jumps.clone()].concat());
    for table in mirrored
        .into_iter()
        .chain(both_ways)
        .map(|steps| Moves::of(&jumps, steps))
    {
        if table != Moves::default() && !tables.contains(&table) {
            tables.push(table);
        }
    }
    tables
}
