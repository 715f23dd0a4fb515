//! Which cases a problem allows, and how a case is brought into line with it.

use std::collections::HashSet;

use super::case::{Case, Mover};
use super::description::{Cases, Obstacles, PieceRule, Problem, Question, Shape};
use super::ends::{End, Placement};
use super::format::template::Listed;
use super::geometry::{Corner, Point, Size};
use crate::board::Piece;

/// A problem whose every board has a longer side than this has no case that is small in itself.
pub const MAX_SMALL_SIDE: i32 = 30;
/// No shortest route on a quarter plane strays farther than this beyond its ends.
const QUARTER_PLANE_MARGIN: i32 = 6;

impl Problem {
    pub fn smallest(&self) -> Size {
        self.fitted(Size::square(1))
    }

    pub fn largest(&self) -> Size {
        self.sizes.most
    }

    pub fn longest_side(&self) -> i32 {
        self.largest().longer_side()
    }

    /// The longer side of the smallest board.
    pub fn least_side(&self) -> i32 {
        self.smallest().longer_side()
    }

    /// The nearest size that is within the bounds, and has room for the shortest lists.
    pub fn fitted(&self, wanted: Size) -> Size {
        let (least, most) = (self.sizes.least, self.sizes.most);
        let within = |size: Size| Size {
            columns: size.columns.clamp(least.columns, most.columns),
            rows: size.rows.clamp(least.rows, most.rows),
        };
        let mut size = within(wanted);
        let needed = self.least_area();
        while size.area() < needed && size != most {
            let (wider, taller) = (within(size.grown((1, 0))), within(size.grown((0, 1))));
            let should_widen = wider != size && (size.columns <= size.rows || taller == size);
            size = match self.sizes.shape {
                Shape::Rectangle if should_widen => wider,
                Shape::Rectangle => taller,
                Shape::Square | Shape::QuarterPlane => within(size.grown((1, 1))),
            };
        }
        size
    }

    /// The squares that the shortest lists and the ends take, or 0 if it has no lists.
    fn least_area(&self) -> i64 {
        let lists = Listed::ALL
            .into_iter()
            .filter_map(|listed| self.list(listed));
        let listed: i64 = lists.map(|list| i64::from(*list.count.start())).sum();
        let ends = if self.has_several_numbers() || self.lacks_an_end() {
            1
        } else {
            2
        };
        if listed == 0 { 0 } else { listed + ends }
    }

    /// Whether a size has the statement's shape, whatever its bounds.
    pub fn has_shape_of(&self, size: Size) -> bool {
        self.sizes.shape == Shape::Rectangle || size.columns == size.rows
    }

    /// Whether an answer lacks a route that the statement promises.
    pub fn breaks_promise(&self, case: &Case, answer: &[Option<u32>]) -> bool {
        let obstacles = self.table().map_or(0, |_| case.obstacle_count());
        !self.allows_no_route() && answer.iter().filter(|it| it.is_none()).count() > obstacles
    }

    /// Whether a map can leave one route open and no other. Legs and other goals must be open too.
    pub fn can_force_a_route(&self) -> bool {
        let can_close_all = match &self.obstacles {
            Obstacles::None => false,
            Obstacles::Map { .. } => true,
            Obstacles::Listed(list) => i64::from(*list.count.end()) >= self.largest().area() - 2,
        };
        can_close_all
            && !self.has_several_numbers()
            && !self.other_piece().is_some_and(Piece::has_legs)
    }

    /// Whether every board is large, and a case can keep to a small part of it: its *window*.
    pub fn has_windows(&self) -> bool {
        self.least_side() > MAX_SMALL_SIDE
            && self.has_output()
            && !self.has_several_numbers()
            && self.ends.fixed_count() < 2
    }

    /// Whether it bounds both the cases and the time, on a board that is always large and empty.
    /// Such a statement means to defeat a plain search.
    pub fn states_its_worst_case(&self) -> bool {
        let has_bound = matches!(
            self.cases,
            Cases::Counted { most: Some(2..) }
                | Cases::UntilTheEnd {
                    most: Some(2..),
                    ..
                }
        );
        let is_always_large =
            !self.has_far_edges() || self.has_windows() && self.smallest() == self.largest();
        has_bound && self.judge.time.is_some() && is_always_large && !self.has_obstacles()
    }

    /// The case with this problem's piece, its border, and the ends that it fixes.
    pub fn with_its_rules(&self, mut case: Case) -> Case {
        self.impose_rules(&mut case);
        if !self.has_border() {
            return case;
        }
        let size = case.size;
        for end in End::BOTH {
            if let Some(at) = case.end(end) {
                case.move_end(end, self.off_the_border(at, size));
            }
        }
        case.goals
            .retain(|&goal| self.off_the_border(goal, size) == goal);
        if size.rim().any(|at| case.is_open(at)) {
            return case.with_open(|at| case.is_open(at) && !size.is_on_rim(at));
        }
        case
    }

    /// The corner of a board, within any border.
    pub fn corner(&self, corner: Corner, size: Size) -> Point {
        self.off_the_border(corner.of(size), size)
    }

    #[inline]
    fn off_the_border(&self, at: Point, size: Size) -> Point {
        if !self.has_border() {
            return at;
        }
        Point::new(
            at.x.min(size.columns - 2).max(1),
            at.y.min(size.rows - 2).max(1),
        )
    }

    #[inline(always)]
    pub(super) fn impose_rules(&self, case: &mut Case) {
        match self.ends.goal {
            Placement::Fixed(corner) => case.move_end(End::Goal, self.corner(corner, case.size)),
            Placement::Absent => case.goals.clear(),
            Placement::Given | Placement::Marked => {}
        }
        match self.ends.start {
            Placement::Fixed(corner) => case.start = self.corner(corner, case.size),
            // It is in nobody's way on the goal.
            Placement::Absent if !matches!(self.question, Question::Goals(_)) => {
                case.start = case.goal().unwrap_or(case.start);
            }
            Placement::Given | Placement::Marked | Placement::Absent => {}
        }
        match &self.piece {
            PieceRule::Knight => case.mover = Mover::KNIGHT,
            PieceRule::Other(piece) => case.mover = Mover::Other(piece.clone()),
            PieceRule::LeapInInput => {}
        }
    }

    /// Whether the board is within the statement's bounds.
    pub fn has_size(&self, case: &Case) -> bool {
        if !self.has_far_edges() {
            return case.start.x.max(case.start.y) < self.longest_side();
        }
        self.has_shape_of(case.size) && self.fitted(case.size) == case.size
    }

    /// The case [with its rules](Self::with_its_rules), if an input can say it. Routes are not
    /// checked.
    pub fn shaped(&self, case: Case) -> Option<Case> {
        let mut case = self.with_its_rules(case);
        if !self.has_far_edges() {
            let room = 1 + QUARTER_PLANE_MARGIN;
            case.size = Size::new(case.start.x + room, case.start.y + room);
        }
        let is_valid = self.has_size(&case)
            && case.ends().all(|end| case.is_open(end))
            && (self.has_obstacles() || case.board.is_none())
            && (self.allows_same_square || case.goal() != Some(case.start))
            && self.has_valid_lists(&case)
            && !self.starts_like_the_end(&case);
        is_valid.then_some(case)
    }

    /// Whether each list has a lawful length, and its squares are different and open.
    pub(super) fn has_valid_lists(&self, case: &Case) -> bool {
        let has_length = |listed: Listed| {
            self.list(listed)
                .is_none_or(|list| list.count.contains(&listed.count_in(case)))
        };
        let are_goals_valid = match self.question {
            Question::Goals(_) => {
                let mut seen = HashSet::from([case.start]);
                case.goals
                    .iter()
                    .all(|&goal| case.is_open(goal) && seen.insert(goal))
            }
            _ => case.goals.len() <= 1,
        };
        are_goals_valid && Listed::ALL.into_iter().all(has_length)
    }
}
