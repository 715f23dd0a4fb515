use std::fmt;

use crate::board::layout::TILE;
use crate::board::{Board, Puzzle, Square};
use std::array;

/// Writes the contest format.
impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write(f, self.board(), self.starts(), self.goals())
    }
}

/// Writes the contest format, without marks.
impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write(f, self, &[], &[])
    }
}

fn write(
    f: &mut fmt::Formatter<'_>,
    board: &Board,
    starts: &[Square],
    goals: &[Square],
) -> fmt::Result {
    let marked = |squares: &'_ [Square], letter: u8| {
        Vec::from_iter(squares.iter().map(|at| (at.y, at.x, letter)))
    };
    // `K` sorts after `H`, so a start is written over a goal.
    let mut marks = [marked(starts, b'K'), marked(goals, b'H')].concat();
    marks.sort();
    let mut marks = marks.into_iter().peekable();

    writeln!(f, "{} {}", board.columns(), board.rows())?;
    let mut row = vec![[0; TILE]; (board.columns() as usize).div_ceil(TILE)];
    for y in 0..board.rows() {
        for (cells, word) in row.iter_mut().zip(board.obstacle_words(y)) {
            *cells = array::from_fn(|x| if word & 1 << x == 0 { b'.' } else { b'*' });
        }
        let cells = &mut row.as_flattened_mut()[..board.columns() as usize];
        while let Some((_, x, letter)) = marks.next_if(|mark| mark.0 == y) {
            cells[x as usize] = letter;
        }
        writeln!(f, "{}", str::from_utf8(cells).map_err(|_| fmt::Error)?)?;
    }
    Ok(())
}
