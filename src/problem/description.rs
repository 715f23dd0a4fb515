//! What a problem says about itself.

use std::sync::OnceLock;

use super::case::{Case, Mover};
use super::ends::{End, Ends, Placement};
use super::format::legend::Legend;
use super::format::list::{List, RouteFormat, Ties};
use super::format::template::{Listed, Literal, Slot, Template};
use super::geometry::Size;
use super::judging::JudgeRules;
use super::numbering::Numbering;
use crate::board::{Piece, Step};

/// Clockwise, as most programs list them.
pub const KNIGHT_JUMPS: [Step; 8] = [
    (1, 2),
    (2, 1),
    (2, -1),
    (1, -2),
    (-1, -2),
    (-2, -1),
    (-2, 1),
    (-1, 2),
];

pub struct Problem {
    pub origin: Origin,
    /// Plain text, which is empty if the file has none.
    pub title: String,
    pub statement: String,
    pub question: Question,
    pub cases: Cases,
    pub sizes: Sizes,
    pub obstacles: Obstacles,
    pub piece: PieceRule,
    pub ends: Ends<Placement>,
    pub allows_same_square: bool,
    pub numbering: Numbering,
    pub judge: JudgeRules,
    pub(super) templates: Templates,
    /// Kept by [`Problem::sizes_with_a_route`], since it takes a search of the largest board.
    pub(super) sizes_with_a_route: OnceLock<Vec<Size>>,
}

pub enum Origin {
    /// With its names, of which the usual one is first.
    BuiltIn(&'static [&'static str]),
    /// A user's file, as they named it.
    File(String),
}

/// What is asked of each case.
pub enum Question {
    /// The jumps to one goal.
    Distance,
    /// The jumps to every square.
    Table(TableFormat),
    /// The jumps to each goal of a list.
    Goals(List),
    /// A shortest route to one goal.
    Route(RouteFormat),
}

pub struct TableFormat {
    /// The characters that each number is padded to. Without it, one space parts them.
    pub width: Option<usize>,
    /// What stands for an obstacle, if that is not the word for no route.
    pub obstacle: Option<String>,
}

/// How many cases an input has. `most` is the statement's bound, if it has one.
pub enum Cases {
    /// So many, with no count in the input.
    Fixed(usize),
    /// Their number comes first.
    Counted { most: Option<i32> },
    UntilTheEnd {
        most: Option<i32>,
        marker: Option<Literal>,
    },
}

/// The boards that the statement allows.
pub struct Sizes {
    pub shape: Shape,
    pub least: Size,
    pub most: Size,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Shape {
    Rectangle,
    Square,
    /// A corner at the top left and no far edges. A case's size only gives its route room.
    QuarterPlane,
}

/// How an input gives its obstacles.
pub enum Obstacles {
    None,
    Map {
        legend: Legend,
        /// Whether the outermost squares are always obstacles.
        has_border: bool,
    },
    Listed(List),
}

#[derive(PartialEq)]
pub enum PieceRule {
    Knight,
    /// Each part of the leap is from 1 to the longest side.
    LeapInInput,
    Other(Piece),
}

/// The text of a case, and of its answer.
pub(super) struct Templates {
    pub input: Template,
    /// Without one, only a reference program knows the answers.
    pub output: Option<Template>,
    pub no_route: Option<Template>,
    /// The number of the top row and of the left column.
    pub first: i32,
}

impl Problem {
    /// What `--problem` takes for it.
    pub fn name(&self) -> &str {
        match &self.origin {
            Origin::BuiltIn(names) => names[0],
            Origin::File(name) => name,
        }
    }

    /// The same without a file's folders, which a student's report must not show.
    pub fn short_name(&self) -> &str {
        self.name().rsplit(['/', '\\']).next().unwrap_or_default()
    }

    /// A user's file has none.
    pub fn built_in_names(&self) -> &'static [&'static str] {
        match self.origin {
            Origin::BuiltIn(names) => names,
            Origin::File(_) => &[],
        }
    }

    pub fn has_output(&self) -> bool {
        self.templates.output.is_some()
    }

    pub fn allows_no_route(&self) -> bool {
        self.templates.no_route.is_some() || self.lacks_an_end()
    }

    /// Whether its cases ask nothing that a search could answer. It then has no output.
    pub fn lacks_an_end(&self) -> bool {
        !self.has_output() && [self.ends.start, self.ends.goal].contains(&Placement::Absent)
    }

    /// What is added to the jumps to give the number that is printed: 1 if that counts squares.
    pub fn answer_offset(&self) -> u32 {
        self.templates
            .output
            .as_ref()
            .is_some_and(|output| output.has(Slot::Squares))
            .into()
    }

    pub fn table(&self) -> Option<&TableFormat> {
        match &self.question {
            Question::Table(table) => Some(table),
            _ => None,
        }
    }

    pub fn route(&self) -> Option<&RouteFormat> {
        match &self.question {
            Question::Route(route) => Some(route),
            _ => None,
        }
    }

    pub fn has_ties(&self, ties: Ties) -> bool {
        self.route().is_some_and(|route| route.ties == ties)
    }

    /// Whether an answer is a number for each square, or for each goal of a list.
    #[inline]
    pub fn has_several_numbers(&self) -> bool {
        matches!(self.question, Question::Table(_) | Question::Goals(_))
    }

    pub(super) fn list(&self, listed: Listed) -> Option<&List> {
        match (listed, &self.obstacles, &self.question) {
            (Listed::Obstacles, Obstacles::Listed(list), _)
            | (Listed::Goals, _, Question::Goals(list)) => Some(list),
            _ => None,
        }
    }

    pub fn has_obstacles(&self) -> bool {
        !matches!(self.obstacles, Obstacles::None)
    }

    pub fn has_border(&self) -> bool {
        matches!(
            self.obstacles,
            Obstacles::Map {
                has_border: true,
                ..
            }
        )
    }

    /// The characters of its map, if it has one.
    pub fn legend(&self) -> Option<&Legend> {
        match &self.obstacles {
            Obstacles::Map { legend, .. } => Some(legend),
            _ => None,
        }
    }

    /// The map's own character for an end, or else ours.
    pub fn letter_of(&self, end: End) -> char {
        let own = self.legend().and_then(|legend| legend.mark(end));
        own.unwrap_or(match end {
            End::Start => 'S',
            End::Goal => 'G',
        })
    }

    pub fn has_map(&self) -> bool {
        self.legend().is_some()
    }

    pub fn has_far_edges(&self) -> bool {
        self.sizes.shape != Shape::QuarterPlane
    }

    /// The piece, unless it is the knight or a leaper that the input gives.
    pub fn other_piece(&self) -> Option<&Piece> {
        match &self.piece {
            PieceRule::Other(piece) => Some(piece),
            PieceRule::Knight | PieceRule::LeapInInput => None,
        }
    }

    /// The piece's jumps, or the knight's if the input gives the leap.
    pub fn jumps(&self) -> Vec<Step> {
        self.other_piece()
            .map_or(KNIGHT_JUMPS.to_vec(), |piece| piece.jumps().collect())
    }

    /// The piece's jumps in one case.
    pub fn jumps_of(&self, case: &Case) -> Vec<Step> {
        match self.piece {
            PieceRule::LeapInInput => case.mover.piece().iter().flat_map(Piece::jumps).collect(),
            _ => self.jumps(),
        }
    }

    /// The squares that must be open for one of those, as steps from the square left.
    pub fn legs_of(&self, jump: Step) -> &[Step] {
        let mut ways = self.other_piece().into_iter().flat_map(Piece::ways);
        ways.find(|way| way.step == jump)
            .map_or(&[], |way| &way.legs)
    }

    /// The longest jump along either axis.
    pub fn reach(&self) -> i32 {
        self.other_piece()
            .map_or(Mover::KNIGHT.reach(), |piece| piece.reach() as i32)
    }

    /// Whether two routes between the same squares always differ by an even number of jumps.
    pub fn keeps_parity(&self) -> bool {
        let jumps = self.jumps();
        // Jumps that are all even are the same piece on a coarser board.
        let unit = 1
            << jumps
                .iter()
                .fold(0, |bits, (dx, dy)| bits | dx | dy)
                .trailing_zeros();
        let flips = |(a, b): Step| {
            jumps
                .iter()
                .all(|(dx, dy)| (a * dx + b * dy) / unit % 2 != 0)
        };
        [(1, 1), (1, 0), (0, 1)].into_iter().any(flips)
    }
}
