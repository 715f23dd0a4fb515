//! Places and sizes on a problem's board.

use std::ops::{Add, Sub};

use crate::board::{Square, Step};

/// A column and a row, from 0 at the top left. Unlike a [`Square`], it may be off the board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Point {
    pub x: i32,
    pub y: i32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Size {
    pub columns: i32,
    pub rows: i32,
}

#[derive(Clone, Copy, PartialEq, Eq, strum::VariantArray, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Corner {
    TopLeft,
    TopRight,
    BottomLeft,
    BottomRight,
}

impl Point {
    pub const ORIGIN: Self = Self::new(0, 0);

    pub const fn new(x: i32, y: i32) -> Self {
        Self { x, y }
    }

    pub fn transposed(self) -> Self {
        Self::new(self.y, self.x)
    }

    /// A negative number becomes one that no board contains.
    pub fn square(self) -> Square {
        Square::new(self.x as u32, self.y as u32)
    }
}

impl From<Square> for Point {
    fn from(square: Square) -> Self {
        Self::new(square.x as i32, square.y as i32)
    }
}

impl Add<Step> for Point {
    type Output = Self;

    fn add(self, (dx, dy): Step) -> Self {
        Self::new(self.x + dx, self.y + dy)
    }
}

impl Sub for Point {
    type Output = Step;

    fn sub(self, from: Self) -> Step {
        (self.x - from.x, self.y - from.y)
    }
}

impl Size {
    pub const fn new(columns: i32, rows: i32) -> Self {
        Self { columns, rows }
    }

    pub const fn square(side: i32) -> Self {
        Self::new(side, side)
    }

    pub fn area(self) -> i64 {
        i64::from(self.columns) * i64::from(self.rows)
    }

    pub fn longer_side(self) -> i32 {
        self.columns.max(self.rows)
    }

    pub fn shorter_side(self) -> i32 {
        self.columns.min(self.rows)
    }

    pub fn transposed(self) -> Self {
        Self::new(self.rows, self.columns)
    }

    pub fn grown(self, (columns, rows): Step) -> Self {
        Self::new(self.columns + columns, self.rows + rows)
    }

    pub fn centre(self) -> Point {
        Point::new(self.columns / 2, self.rows / 2)
    }

    pub fn contains(self, at: Point) -> bool {
        (0..self.columns).contains(&at.x) && (0..self.rows).contains(&at.y)
    }

    /// A point's position in reading order.
    pub fn index_of(self, at: Point) -> usize {
        (at.y * self.columns + at.x) as usize
    }

    pub fn point_at(self, index: usize) -> Point {
        Point::new(index as i32 % self.columns, index as i32 / self.columns)
    }

    /// In reading order.
    pub fn points(self) -> impl Iterator<Item = Point> {
        (0..self.rows).flat_map(move |y| (0..self.columns).map(move |x| Point::new(x, y)))
    }

    /// Every point, in an order that no program can rely on.
    pub fn scrambled(self) -> impl Iterator<Item = Point> {
        /// A prime above the squares of any problem's board, so its multiples reach each once.
        const STRIDE: i64 = 1_618_033_999;
        let area = self.area();
        (1..=area).map(move |nth| self.point_at((nth * STRIDE % area) as usize))
    }

    /// The outermost points, some of them twice.
    pub fn rim(self) -> impl Iterator<Item = Point> {
        let last = Corner::BottomRight.of(self);
        let across = (0..=last.x).flat_map(move |x| [0, last.y].map(|y| Point::new(x, y)));
        let down = (0..=last.y).flat_map(move |y| [0, last.x].map(|x| Point::new(x, y)));
        across.chain(down)
    }

    pub fn is_on_rim(self, at: Point) -> bool {
        !self.contains(at + (-1, -1)) || !self.contains(at + (1, 1))
    }
}

impl Corner {
    pub fn of(self, size: Size) -> Point {
        let (right, bottom) = (size.columns - 1, size.rows - 1);
        match self {
            Self::TopLeft => Point::ORIGIN,
            Self::TopRight => Point::new(right, 0),
            Self::BottomLeft => Point::new(0, bottom),
            Self::BottomRight => Point::new(right, bottom),
        }
    }

    pub fn opposite(self) -> Self {
        match self {
            Self::TopLeft => Self::BottomRight,
            Self::TopRight => Self::BottomLeft,
            Self::BottomLeft => Self::TopRight,
            Self::BottomRight => Self::TopLeft,
        }
    }
}
