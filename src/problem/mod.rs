//! What a problem says about itself. Running, shrinking and diagnosis need no more.
//!
//! ```text
//! file       a problem file -> a `Problem`, or the line of a mistake
//! template   the `input` and `output` of such a file
//! input      reads and writes a case, with `words`, its `list`s and the `legend` of its map
//! answer     writes a case's answer; `printed` finds the numbers in a program's
//! route      writes a route, and reads a program's
//! strict     the mode of `input` that `validate` uses
//! ```

pub mod built_in;
pub mod case;
mod file;
mod format;
pub mod output;
pub mod route_check;
pub mod sample;
pub mod site;
pub mod solver;

use std::ops::RangeInclusive;
use std::sync::OnceLock;
use std::time::Duration;

use self::case::{Case, KNIGHT, Point, add};
pub use self::file::{MAX_FILE_BYTES, MAX_REACH};
pub use self::format::answer::Answer;
use self::format::legend::Legend;
pub use self::format::list::List;
pub use self::format::route::{RouteFormat, Ties, after};
pub use self::format::strict::MAX_BREACHES;
pub use self::format::template::Listed;
use self::format::template::{Literal, Slot, Template};
pub use self::format::words::InputError;
use self::site::Site;
use crate::board::{Coords, Piece};
use crate::judge::Files;

pub struct Problem {
    /// The usual one first. A user's file has none.
    pub names: &'static [&'static str],
    /// A user's file, as they named it.
    pub file: String,
    /// Plain text, which is empty if the file has none.
    pub title: String,
    pub statement: String,
    pub cases: Cases,
    /// The least and the most columns, and the same for the rows.
    pub sides: [RangeInclusive<i32>; 2],
    pub extent: Extent,
    /// The start's and the goal's, where the input does not give that end.
    pub corners: [Option<Corner>; 2],
    /// Whether the answer is the jumps from the start to every square.
    pub is_table: bool,
    /// Whether it has a start, and a goal. Only a problem whose answers a reference gives may lack one.
    pub has_ends: [bool; 2],
    pub has_obstacles: bool,
    /// Whether the outermost squares are always obstacles.
    pub has_border: bool,
    /// `None` for the knight, or a leap that the input gives.
    pub piece: Option<Piece>,
    /// Whether the input gives the leap, each part from 1 to the longest side.
    pub has_leap: bool,
    /// How a drawing numbers its squares.
    pub coords: Coords,
    pub has_chess_names: bool,
    pub allows_same_square: bool,
    /// The judge's limits for C, C++ and Rust, where the file gives them. The memory is in bytes.
    pub time_limit: Option<Duration>,
    pub memory_limit: Option<u64>,
    pub site: Site,
    pub defines_online_judge: bool,
    pub files: Option<Files>,
    /// How the output has a route, if it does.
    pub route: Option<RouteFormat>,
    /// Between two fixed corners. It takes a search of the largest board, so the generator keeps it here.
    pub(crate) sizes_with_a_route: OnceLock<Vec<Point>>,
    input: Template,
    output: Template,
    no_route: Option<Template>,
    /// The line that follows the last case.
    end_marker: Option<Literal>,
    /// The number of the top row and of the left column.
    first: i32,
    legend: Legend,
    /// In the order of [`Listed::ALL`].
    lists: [Option<List>; 2],
    /// The characters that a table's numbers are padded to, or 0.
    table_width: usize,
    /// What a table has for an obstacle, if that is not the word for no route.
    pub table_obstacle: Option<String>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Cases {
    /// So many, with no count in the input.
    Fixed(usize),
    /// Their number comes first. Each of these has the statement's bound on it, if there is one.
    Counted(Option<i32>),
    UntilTheEnd(Option<i32>),
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Extent {
    Rectangle,
    Square,
    /// A corner at the top left and no far edges. A case's size only gives its route room.
    Quarter,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Corner {
    is_right: bool,
    is_bottom: bool,
}

impl Corner {
    pub const TOP_LEFT: Self = Self::ALL[0];
    /// In reading order.
    pub const ALL: [Self; 4] = [
        Self { is_right: false, is_bottom: false },
        Self { is_right: true, is_bottom: false },
        Self { is_right: false, is_bottom: true },
        Self { is_right: true, is_bottom: true },
    ];

    pub fn of(self, (columns, rows): Point) -> Point {
        (if self.is_right { columns - 1 } else { 0 }, if self.is_bottom { rows - 1 } else { 0 })
    }
}

/// A problem whose every board has a longer side than this has no case that is small in itself.
pub const MAX_SMALL_SIDE: i32 = 30;
/// No shortest route on a quarter plane strays farther than this beyond its ends.
const QUARTER_MARGIN: i32 = 6;

impl Problem {
    /// What `--problem` takes for it.
    pub fn name(&self) -> &str {
        self.names.first().copied().unwrap_or(&self.file)
    }

    /// The same without a file's folders, which a student's report must not show.
    pub fn short_name(&self) -> &str {
        self.name().rsplit(['/', '\\']).next().unwrap_or_default()
    }

    pub fn allows_no_route(&self) -> bool {
        self.no_route.is_some() || self.lacks_an_end()
    }

    /// Without one, only a reference program knows the answers.
    pub fn has_output(&self) -> bool {
        !self.output.fields.is_empty()
    }

    pub fn lacks_an_end(&self) -> bool {
        self.has_ends != [true; 2]
    }

    /// Whether an answer lacks a route that the statement promises.
    pub fn breaks_promise(&self, case: &Case, answer: &[i32]) -> bool {
        let obstacles = if self.is_table { case.obstacle_count() } else { 0 };
        !self.allows_no_route() && answer.iter().filter(|&&jumps| jumps < 0).count() > obstacles
    }

    /// What is added to the jumps to give the number that is printed: 1 if that counts a route's squares.
    pub fn answer_offset(&self) -> i32 {
        self.output.has(Slot::Squares).into()
    }

    pub fn has_ties(&self, ties: Ties) -> bool {
        self.route.as_ref().is_some_and(|format| format.ties == ties)
    }

    /// Whether its rows have numbers, which start from 1 at the top.
    pub fn numbers_rows_from_one(&self) -> bool {
        self.first == 1 && !self.has_chess_names
    }

    pub fn has_map(&self) -> bool {
        self.input.has(Slot::Map)
    }

    /// Whether an answer is a number for each square, or for each goal of a list.
    #[inline]
    pub fn has_several_numbers(&self) -> bool {
        self.is_table || self.list(Listed::Goals).is_some()
    }

    /// All that its maps are written in.
    pub fn map_characters(&self) -> String {
        if self.has_map() { self.legend.all() } else { String::new() }
    }

    /// The first of those that stands for an obstacle.
    pub fn obstacle_character(&self) -> Option<char> {
        self.has_map().then(|| self.legend.obstacle())
    }

    pub fn smallest(&self) -> Point {
        self.fitted((1, 1))
    }

    pub fn largest(&self) -> Point {
        (*self.sides[0].end(), *self.sides[1].end())
    }

    pub fn longest_side(&self) -> i32 {
        self.largest().0.max(self.largest().1)
    }

    /// The longer side of the smallest board.
    pub fn least_side(&self) -> i32 {
        self.smallest().0.max(self.smallest().1)
    }

    /// The nearest size whose sides are each within their bounds, and that has room for the shortest lists.
    pub fn fitted(&self, (columns, rows): Point) -> Point {
        let within =
            |axis: usize, side: i32| side.clamp(*self.sides[axis].start(), *self.sides[axis].end());
        let mut size = (within(0, columns), within(1, rows));
        let needed = self.least_area();
        while size.0.saturating_mul(size.1) < needed && size != self.largest() {
            let (wider, taller) = (within(0, size.0 + 1), within(1, size.1 + 1));
            size = match self.extent {
                Extent::Rectangle if wider > size.0 && (size.0 <= size.1 || taller == size.1) => {
                    (wider, size.1)
                }
                Extent::Rectangle => (size.0, taller),
                _ => (wider, taller),
            };
        }
        size
    }

    /// The squares that the shortest lists and the ends take, or 0 if it has no lists.
    pub fn least_area(&self) -> i32 {
        let listed: i32 = self.lists.iter().flatten().map(|list| *list.count.start()).sum();
        let has_one_end =
            self.is_table || self.list(Listed::Goals).is_some() || self.lacks_an_end();
        if listed == 0 { 0 } else { listed + if has_one_end { 1 } else { 2 } }
    }

    /// The piece's jumps, or the knight's if the input gives the leap.
    pub fn jumps(&self) -> Vec<Point> {
        self.piece.as_ref().map_or(KNIGHT_JUMPS.to_vec(), |piece| piece.jumps().collect())
    }

    /// The piece's jumps in one case.
    pub fn jumps_of(&self, case: &Case) -> Vec<Point> {
        match Piece::leaper(case.leap.0 as u32, case.leap.1 as u32) {
            Ok(leaper) if self.has_leap => leaper.jumps().collect(),
            _ => self.jumps(),
        }
    }

    /// The squares that must be open for one of those, as steps from the square left.
    pub fn legs_of(&self, jump: Point) -> &[Point] {
        let mut ways = self.piece.iter().flat_map(Piece::ways);
        ways.find(|way| way.step == jump).map_or(&[], |way| &way.legs)
    }

    /// The longest jump along either axis.
    pub fn reach(&self) -> i32 {
        self.piece.as_ref().map_or(2, |piece| piece.reach() as i32)
    }

    /// Whether the routes between two squares always differ by an even number of jumps, as a leaper's do.
    pub fn keeps_parity(&self) -> bool {
        let jumps = self.jumps();
        // Jumps that are all even are the same piece on a coarser board.
        let unit = 1 << jumps.iter().fold(0, |bits, (dx, dy)| bits | dx | dy).trailing_zeros();
        let flips = |(a, b): Point| jumps.iter().all(|(dx, dy)| (a * dx + b * dy) / unit % 2 != 0);
        [(1, 1), (1, 0), (0, 1)].into_iter().any(flips)
    }

    /// Whether a map can leave one route open and no other. Legs, and any other goals, must be open too.
    pub fn can_force_a_route(&self) -> bool {
        let (columns, rows) = self.largest();
        self.has_obstacles
            && self
                .list(Listed::Obstacles)
                .is_none_or(|list| *list.count.end() >= columns * rows - 2)
            && !self.has_several_numbers()
            && !self.piece.as_ref().is_some_and(Piece::has_legs)
    }

    /// Whether every board is large, and a case can keep to a small part of it.
    pub fn has_windows(&self) -> bool {
        self.least_side() > MAX_SMALL_SIDE
            && self.has_output()
            && !self.has_several_numbers()
            && self.corners.contains(&None)
    }

    /// Whether it bounds both the cases and the time, on a board that is always large and empty. Such a
    /// statement means to defeat a plain search.
    pub fn states_its_worst_case(&self) -> bool {
        let has_bound =
            matches!(self.cases, Cases::Counted(Some(2..)) | Cases::UntilTheEnd(Some(2..)));
        let is_always_large = self.extent == Extent::Quarter
            || self.has_windows() && self.smallest() == self.largest();
        has_bound && self.time_limit.is_some() && is_always_large && !self.has_obstacles
    }

    /// The most cases in a generated input. Unless the problem [states its worst case](Self::states_its_worst_case),
    /// that keeps to what a plain search in Python answers well in time.
    pub fn max_generated_cases(&self) -> usize {
        const SQUARES: i32 = 1 << 18;
        let bound = match self.cases {
            Cases::Fixed(count) => return count,
            Cases::Counted(bound) | Cases::UntilTheEnd(bound) => bound,
        };
        let (usual, squares_each) = if self.longest_side() <= 8 { (512, 64) } else { (100, 400) };
        let smallest = self.smallest().0.saturating_mul(self.smallest().1);
        let affordable = match self.extent {
            Extent::Quarter => SQUARES,
            _ if self.states_its_worst_case() => 512 * SQUARES / smallest,
            // Such cases have their ends near each other, so a program spends its time on clearing its marks.
            _ if self.has_windows() && !self.has_obstacles => (64 * SQUARES / smallest).min(100),
            // It takes two to show what a program keeps from one case to the next.
            _ => (SQUARES / squares_each.max(smallest)).max(2),
        };
        bound.unwrap_or(usual).min(affordable) as usize
    }

    /// The case with this problem's piece, its border, and the ends that it fixes.
    pub fn with_its_rules(&self, mut case: Case) -> Case {
        self.impose_rules(&mut case);
        if self.has_border {
            case.ends = case.ends.map(|end| self.off_the_border(end, case.size));
            case.more_goals.retain(|&goal| self.off_the_border(goal, case.size) == goal);
            if case.rim().any(|at| case.is_open(at)) {
                return case.with_open(|at| case.is_open(at) && !case.is_on_rim(at));
            }
        }
        case
    }

    /// The corner of a board, within any border.
    pub fn corner(&self, corner: Corner, size: Point) -> Point {
        self.off_the_border(corner.of(size), size)
    }

    #[inline]
    fn off_the_border(&self, (x, y): Point, (columns, rows): Point) -> Point {
        if self.has_border { (x.min(columns - 2).max(1), y.min(rows - 2).max(1)) } else { (x, y) }
    }

    #[inline(always)]
    fn impose_rules(&self, case: &mut Case) {
        for (end, corner) in case.ends.iter_mut().zip(self.corners) {
            *end = corner.map_or(*end, |corner| self.corner(corner, case.size));
        }
        // An end that is not there stands on the other, where it is in nobody's way.
        if self.is_table || !self.has_ends[1] {
            case.ends[1] = case.ends[0];
        } else if !self.has_ends[0] && self.list(Listed::Goals).is_none() {
            case.ends[0] = case.ends[1];
        }
        case.piece.clone_from(&self.piece);
    }

    /// Whether the board is within the statement's bounds.
    pub fn has_size(&self, case: &Case) -> bool {
        let (start, (columns, rows)) = (case.ends[0], case.size);
        match self.extent {
            Extent::Quarter => start.0.max(start.1) < self.longest_side(),
            Extent::Square if columns != rows => false,
            _ => self.fitted(case.size) == case.size,
        }
    }

    /// The case [with its rules](Self::with_its_rules), if the input can say it. Routes are not checked.
    pub fn shaped(&self, case: Case) -> Option<Case> {
        let mut case = self.with_its_rules(case);
        if self.extent == Extent::Quarter {
            case.size = add(case.ends[0], (1 + QUARTER_MARGIN, 1 + QUARTER_MARGIN));
        }
        (self.has_size(&case)
            && case.ends.iter().all(|&end| case.is_open(end))
            && (self.has_obstacles || case.board.is_none())
            && (self.has_leap || case.leap == KNIGHT)
            && (self.allows_same_square || case.ends[0] != case.ends[1])
            && self.has_valid_lists(&case)
            && !self.starts_like_the_end(&case))
        .then_some(case)
    }
}

/// Clockwise, as most programs list them.
pub const KNIGHT_JUMPS: [Point; 8] =
    [(1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1), (-2, 1), (-1, 2)];
