//! Seeded maps. What a seed gives is fixed for good: change nothing here that
//! draws a number or places a square. Ends are chosen by whether a route exists,
//! never by which route a search finds.

mod dice;
mod terrain;

use self::dice::Dice;
use crate::board::Error;
use crate::board::{Board, KNIGHT_JUMPS, Puzzle, Square};
use crate::search::Searcher;

/// What a generated map looks like. Needs the feature `generate`.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Terrain {
    /// No obstacles.
    Open,
    /// Each square is an obstacle with this chance, in percent.
    Scattered(f64),
    /// A maze without loops: corridors three wide, walls two thick.
    Maze,
    /// One lane of this width that winds down the map between walls two thick.
    Lane(u32),
}

/// How many pairs of ends are tried before a route is cut through the obstacles.
const ATTEMPTS: usize = 64;

/// A map with one start, one goal and a knight's route between them.
///
/// The same arguments give the same map on every platform and in every release. Needs the feature
/// `generate`.
///
/// ```
/// use knightpath::{Terrain, generate};
///
/// let puzzle = generate(Terrain::Lane(3), 8, 8, 0)?;
/// assert_eq!(puzzle.to_string(), "8 8
/// K.......
/// ........
/// ........
/// *****...
/// *****...
/// ........
/// ........
/// H.......
/// ");
/// # Ok::<(), knightpath::Error>(())
/// ```
///
/// # Errors
///
/// If the size is over a limit or too small for a jump, a lane's width is 0, the chance
/// is not from 0 to 100, or memory runs out.
pub fn generate(terrain: Terrain, columns: u32, rows: u32, seed: u64) -> Result<Puzzle, Error> {
    Board::check_size(columns.into(), rows.into())?;
    if columns.min(rows) < 2 || columns.max(rows) < 3 || terrain == Terrain::Lane(0) {
        return Err(Error::NoRoomToJump);
    }
    let mut dice = Dice::new(seed);
    let mut board = match terrain {
        Terrain::Open => Board::new(columns, rows)?,
        Terrain::Scattered(percent) => terrain::scattered(columns, rows, percent, &mut dice)?,
        Terrain::Maze => terrain::maze(columns, rows, &mut dice)?,
        Terrain::Lane(width) => terrain::lane(columns, rows, width)?,
    };
    let candidates = match terrain {
        Terrain::Open | Terrain::Scattered(_) => (0..ATTEMPTS)
            .map(|_| far_apart(&board, &mut dice))
            .collect(),
        Terrain::Maze => corner_to_end(&board, false),
        Terrain::Lane(width) => corner_to_end(&board, terrain::lane_ends_left(rows, width)),
    };
    let mut searcher = Searcher::new();
    for (start, goal) in candidates {
        if start != goal && searcher.distance(&board, start, goal)?.is_some() {
            return Puzzle::new(board, start, goal);
        }
    }
    let open_share = if let Terrain::Scattered(percent) = terrain {
        1.0 - percent / 100.0
    } else {
        1.0
    };
    let (start, goal) = cut_route(&mut board, open_share, &mut dice)?;
    Puzzle::new(board, start, goal)
}

/// Two squares in opposite quarters of the longer side.
fn far_apart(board: &Board, dice: &mut Dice) -> (Square, Square) {
    let (columns, rows) = (board.columns(), board.rows());
    let (long, short) = (columns.max(rows), columns.min(rows));
    let mut along = [
        dice.below(long.div_ceil(4)),
        long - 1 - dice.below(long.div_ceil(4)),
    ];
    along.rotate_left(dice.below(2) as usize);
    let [start, goal] = along.map(|along| {
        let across = dice.below(short);
        if columns >= rows {
            Square::new(along, across)
        } else {
            Square::new(across, along)
        }
    });
    (start, goal)
}

/// The top left corner, paired with open squares from the bottom of the map upwards.
fn corner_to_end(board: &Board, from_left: bool) -> Vec<(Square, Square)> {
    let last = board.columns() - 1;
    (0..board.rows())
        .rev()
        .flat_map(|y| (0..=last).map(move |x| Square::new(if from_left { x } else { last - x }, y)))
        .filter(|&goal| board.is_open(goal))
        .map(|goal| (Square::new(0, 0), goal))
        .take(ATTEMPTS)
        .collect()
}

/// Clears the squares of a random walk, short enough to keep the share of obstacles about right.
fn cut_route(
    board: &mut Board,
    open_share: f64,
    dice: &mut Dice,
) -> Result<(Square, Square), Error> {
    let (columns, rows) = (board.columns(), board.rows());
    let open_squares = f64::from(columns) * f64::from(rows) * open_share;
    let jumps = ((open_squares / 8.0) as u32).clamp(1, columns + rows);
    let landings = |board: &Board, from: Square| -> Vec<Square> {
        KNIGHT_JUMPS
            .iter()
            .map(|&jump| from.offset(jump))
            .filter(|&to| board.contains(to))
            .collect()
    };
    let mut start = Square::new(dice.below(columns), dice.below(rows));
    if landings(board, start).is_empty() {
        start = Square::new(0, 0);
    }
    board.set_obstacle(start, false)?;
    let mut at = start;
    // An odd number of jumps cannot end where it began.
    for _ in 0..jumps | 1 {
        let choices = landings(board, at);
        at = choices[dice.below(choices.len() as u32) as usize];
        board.set_obstacle(at, false)?;
    }
    Ok((start, at))
}
