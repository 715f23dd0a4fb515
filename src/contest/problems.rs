//! The problems. `docs/problems.md` gives their judges and formats.

use super::case::{Case, Point, square};
use super::problem::words::{chess_name, map_text};
use super::problem::{Cases, Extent, Goal, Problem, print_rows};
use crate::board::Coords;

const FARTHEST: i32 = 1_000_000_000;

/// "The Chivalrous Cow", USACO November 2009. `solve` reads it with the tolerant map reader instead.
pub static COW: Problem = Problem {
    names: &["cow", "boj6004", "p10491", "acwing188"],
    sides: 1..=150,
    extent: Extent::Rectangle,
    has_obstacles: true,
    allows_same_square: false,
    read: |words| {
        let mut side = |name: &str| words.number(name, 1..=150);
        let size = (side("the number of columns")?, side("the number of rows")?);
        let (board, ends) = words.map(size, [".", "*"], ['K', 'H'])?;
        Ok(Case { board: Some(board), ..Case::open(size, ends) })
    },
    write: |case| {
        let cell = |at| match case.ends.iter().position(|&end| end == at) {
            Some(end) => ['K', 'H'][end],
            None if case.is_open(at) => '.',
            None => '*',
        };
        format!("{} {}\n{}", case.size.0, case.size.1, map_text(case, "", cell))
    },
    ..Problem::PLAIN
};

/// "Knight Moves", POJ 1915.
static POJ1915: Problem = Problem {
    names: &["poj1915", "boj7562"],
    cases: Cases::Counted { limit: i32::MAX, generated: 100 },
    sides: 4..=300,
    coords: Coords::Screen,
    read: |words| {
        let side = words.number("the side", 4..=300)?;
        let mut number = || words.number("a coordinate", 0..=side - 1);
        Ok(Case::open((side, side), [(number()?, number()?), (number()?, number()?)]))
    },
    write: |&Case { size: (side, _), ends: [(x, y), (to_x, to_y)], .. }| {
        format!("{side}\n{x} {y}\n{to_x} {to_y}\n")
    },
    ..Problem::PLAIN
};

/// "Knight Moves", UVa 439.
static UVA439: Problem = Problem {
    names: &["uva439", "poj2243", "hdu1372"],
    cases: Cases::UntilTheEnd { generated: 512 },
    has_chess_names: true,
    print: |case, jumps, out| {
        let [from, to] = case.ends.map(chess_name);
        out.extend(
            format!("To get from {from} to {to} takes {} knight moves.\n", jumps[0]).bytes(),
        );
    },
    ..Problem::PLAIN
};

/// "Minimum Knight moves", SPOJ NAKANJ. The statement is silent on equal squares, and we allow them.
static NAKANJ: Problem = Problem {
    names: &["nakanj"],
    cases: Cases::Counted { limit: 4096, generated: 4096 },
    has_chess_names: true,
    ..Problem::PLAIN
};

/// Luogu P1443: the jumps to every square.
static P1443: Problem = Problem {
    names: &["p1443"],
    sides: 1..=400,
    extent: Extent::Rectangle,
    goal: Goal::All,
    allows_no_route: true,
    read: |words| {
        let rows = words.number("the number of rows", 1..=400)?;
        let columns = words.number("the number of columns", 1..=400)?;
        let row = words.number("the start's row", 1..=rows)?;
        let column = words.number("the start's column", 1..=columns)?;
        Ok(Case::open((columns, rows), [(column - 1, row - 1); 2]))
    },
    write: |&Case { size: (columns, rows), ends: [(x, y), _], .. }| {
        format!("{rows} {columns} {} {}\n", y + 1, x + 1)
    },
    // Any spacing is accepted today, and five columns also suit the older statement.
    print: |case, jumps, out| print_rows(jumps, case.size.0 as usize, 5, out),
    ..Problem::PLAIN
};

/// "Knight Jump", Kattis.
static KNIGHTJUMP: Problem = Problem {
    names: &["knightjump"],
    sides: 1..=100,
    goal: Goal::TopLeft,
    has_obstacles: true,
    allows_no_route: true,
    read: |words| {
        let side = words.number("the side", 1..=100)?;
        let (board, [start]) = words.map((side, side), [".", "#"], ['K'])?;
        if !board.is_open(square((0, 0))) {
            return Err(words.error("the goal, the top left square, cannot be #".to_owned()));
        }
        Ok(Case { board: Some(board), ..Case::open((side, side), [start, (0, 0)]) })
    },
    write: |case| {
        let ground = |at| if case.is_open(at) { '.' } else { '#' };
        let cell = |at| if at == case.ends[0] { 'K' } else { ground(at) };
        format!("{}\n{}", case.size.0, map_text(case, "", cell))
    },
    ..Problem::PLAIN
};

/// "Knight Moves Grid", CSES 3217.
static CSES_GRID: Problem = Problem {
    names: &["cses-grid"],
    sides: 4..=1000,
    goal: Goal::AllFromTopLeft,
    read: |words| {
        words.number("the side", 4..=1000).map(|side| Case::open((side, side), [(0, 0); 2]))
    },
    write: |case| format!("{}\n", case.size.0),
    print: |case, jumps, out| print_rows(jumps, case.size.0 as usize, 0, out),
    ..Problem::PLAIN
};

/// "Knight Moves Queries", CSES 3218.
static CSES_QUERIES: Problem = Problem {
    names: &["cses-queries"],
    cases: Cases::Counted { limit: 100_000, generated: 100_000 },
    sides: 1..=FARTHEST,
    extent: Extent::Quarter,
    goal: Goal::TopLeft,
    read: |words| {
        let (x, y) = (words.number("X", 1..=FARTHEST)?, words.number("Y", 1..=FARTHEST)?);
        Ok(Case::open((x, y), [(x - 1, y - 1), (0, 0)]))
    },
    write: |&Case { ends: [(x, y), _], .. }| format!("{} {}\n", x + 1, y + 1),
    ..Problem::PLAIN
};

/// "Bronze Lilypad Pond", USACO February 2007.
static LILYPAD: Problem = Problem {
    names: &["lilypad", "p2385", "boj6229"],
    sides: 1..=30,
    extent: Extent::Rectangle,
    has_obstacles: true,
    has_leap: true,
    allows_same_square: false,
    read: |words| {
        let mut number = |name: &str| words.number(name, 1..=30);
        let (rows, columns) = (number("the number of rows")?, number("the number of columns")?);
        let leap = (number("A")?, number("B")?);
        if leap.0 == leap.1 {
            return Err(words.error("A and B must differ".to_owned()));
        }
        let (board, ends) = words.map((columns, rows), ["1", "02"], ['3', '4'])?;
        Ok(Case { size: (columns, rows), ends, leap, board: Some(board) })
    },
    write: |case| {
        let cell = |at: Point| match case.ends.iter().position(|&end| end == at) {
            Some(end) => ['3', '4'][end],
            None if case.is_open(at) => '1',
            // Water and rock are the same to the piece, but perhaps not to a program.
            None => ['0', '2'][((at.0 + at.1 / 2) % 2) as usize],
        };
        let ((columns, rows), (a, b)) = (case.size, case.leap);
        format!("{rows} {columns} {a} {b}\n{}", map_text(case, " ", cell))
    },
    ..Problem::PLAIN
};

pub static ALL: [&Problem; 9] =
    [&COW, &POJ1915, &UVA439, &NAKANJ, &P1443, &KNIGHTJUMP, &CSES_GRID, &CSES_QUERIES, &LILYPAD];

pub fn named(name: &str) -> Option<&'static Problem> {
    ALL.into_iter()
        .find(|problem| problem.names.iter().any(|known| known.eq_ignore_ascii_case(name)))
}

pub fn is_cow(problem: &Problem) -> bool {
    problem.name() == COW.name()
}

/// The other problems that this is an input of, or if it `is_cut` the start of one.
pub fn fitting(text: &[u8], is_cut: bool) -> impl Iterator<Item = &'static Problem> {
    ALL.into_iter().filter(|problem| !is_cow(problem)).filter(move |problem| {
        let mut cases = 0;
        let read = problem.read_all(text, |_| cases += 1);
        cases > 0 && read.is_ok() || is_cut && cases > 1000
    })
}
