//! The plain queue search that every fast path is held against. It shares no code with them.

use std::collections::{BTreeSet, VecDeque};

use knightpath::{Board, Square};

pub type Step = (i32, i32);
/// A step, and the legs that must be open for it.
pub type Leap = (Step, &'static [Step]);

pub const KNIGHT: [Leap; 8] = [
    ((1, 2), &[]),
    ((2, 1), &[]),
    ((2, -1), &[]),
    ((1, -2), &[]),
    ((-1, -2), &[]),
    ((-2, -1), &[]),
    ((-2, 1), &[]),
    ((-1, 2), &[]),
];

/// A map as one `bool` for each square.
#[derive(Clone, Debug)]
pub struct Grid {
    pub columns: u32,
    pub rows: u32,
    pub open: Vec<bool>,
    /// Open squares that stop a leg.
    pub units: BTreeSet<Square>,
}

impl Grid {
    pub fn new(columns: u32, rows: u32, is_open: impl FnMut(Square) -> bool) -> Self {
        let mut grid = Self {
            columns,
            rows,
            open: Vec::new(),
            units: BTreeSet::new(),
        };
        grid.open = grid.squares().map(is_open).collect();
        grid
    }

    pub fn of(board: &Board) -> Self {
        Self::new(board.columns(), board.rows(), |square| {
            board.is_open(square)
        })
    }

    pub fn board(&self) -> Board {
        let mut board = Board::new(self.columns, self.rows).unwrap();
        for (square, &open) in self.squares().zip(&self.open) {
            board.set_obstacle(square, !open).unwrap();
        }
        board
    }

    /// In reading order.
    pub fn squares(&self) -> impl Iterator<Item = Square> + use<> {
        let columns = self.columns;
        (0..self.rows).flat_map(move |y| (0..columns).map(move |x| Square::new(x, y)))
    }

    pub fn index(&self, square: Square) -> usize {
        (square.y * self.columns + square.x) as usize
    }

    pub fn landing(&self, from: Square, (step, legs): Leap) -> Option<Square> {
        let is_clear = |&leg: &Step| {
            self.open_at(from, leg)
                .is_some_and(|at| !self.units.contains(&at))
        };
        self.open_at(from, step)
            .filter(|_| legs.iter().all(is_clear))
    }

    /// Each square that one jump leads to, once.
    pub fn moves(&self, jumps: &[Leap], from: Square) -> BTreeSet<Square> {
        jumps
            .iter()
            .filter_map(|&jump| self.landing(from, jump))
            .collect()
    }

    fn open_at(&self, from: Square, (dx, dy): Step) -> Option<Square> {
        let to = Square::new(
            from.x.checked_add_signed(dx)?,
            from.y.checked_add_signed(dy)?,
        );
        (to.x < self.columns && to.y < self.rows && self.open[self.index(to)]).then_some(to)
    }

    /// The jumps from the nearest start to each square.
    pub fn distances(&self, jumps: &[Leap], starts: &[Square]) -> Vec<Option<u32>> {
        let mut distances = vec![None; self.open.len()];
        let mut queue = VecDeque::new();
        for &start in starts.iter().filter(|&&start| self.open[self.index(start)]) {
            distances[self.index(start)] = Some(0);
            queue.push_back((start, 0));
        }
        while let Some((square, distance)) = queue.pop_front() {
            for to in jumps.iter().filter_map(|&jump| self.landing(square, jump)) {
                if distances[self.index(to)].is_none() {
                    distances[self.index(to)] = Some(distance + 1);
                    queue.push_back((to, distance + 1));
                }
            }
        }
        distances
    }

    /// The jumps from each square to the nearest goal, over a list of all moves turned round.
    pub fn distances_to(&self, jumps: &[Leap], goals: &[Square]) -> Vec<Option<u32>> {
        let mut sources = vec![Vec::new(); self.open.len()];
        for from in self.squares().filter(|&from| self.open[self.index(from)]) {
            for to in jumps.iter().filter_map(|&jump| self.landing(from, jump)) {
                sources[self.index(to)].push(self.index(from));
            }
        }
        let mut distances = vec![None; self.open.len()];
        let goals = goals
            .iter()
            .map(|&goal| self.index(goal))
            .filter(|&goal| self.open[goal]);
        let mut queue = VecDeque::from_iter(goals.map(|goal| (goal, 0)));
        while let Some((square, distance)) = queue.pop_front() {
            if distances[square].is_none() {
                distances[square] = Some(distance);
                queue.extend(sources[square].iter().map(|&from| (from, distance + 1)));
            }
        }
        distances
    }

    pub fn knight_distance(&self, from: Square, to: Square) -> Option<u32> {
        self.distances(&KNIGHT, &[from])[self.index(to)]
    }

    /// Whether the squares are open and each is one jump from the last.
    pub fn is_route(&self, jumps: &[Leap], squares: &[Square]) -> bool {
        let is_jump = |pair: &[Square]| {
            jumps
                .iter()
                .any(|&jump| self.landing(pair[0], jump) == Some(pair[1]))
        };
        self.open[self.index(squares[0])] && squares.windows(2).all(is_jump)
    }
}
