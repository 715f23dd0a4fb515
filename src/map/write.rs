use std::fmt;

use crate::board::layout::TILE;
use crate::{Puzzle, Square};

/// Writes the contest format.
impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let board = self.board();
        let marked = |squares: &'_ [Square], letter: u8| {
            Vec::from_iter(squares.iter().map(|at| (at.y, at.x, letter)))
        };
        // `K` sorts after `H`, so a start is written over a goal.
        let mut marks = [marked(self.starts(), b'K'), marked(self.goals(), b'H')].concat();
        marks.sort_unstable();
        let mut marks = marks.into_iter().peekable();

        writeln!(f, "{} {}", board.columns(), board.rows())?;
        let mut row = vec![[0; TILE]; (board.columns() as usize).div_ceil(TILE)];
        for y in 0..board.rows() {
            for (across, cells) in row.iter_mut().enumerate() {
                let open = !board.obstacle_rows(across, y as usize / 2)[y as usize % 2];
                *cells = std::array::from_fn(|x| if open & 1 << x != 0 { b'.' } else { b'*' });
            }
            let cells = &mut row.as_flattened_mut()[..board.columns() as usize];
            while let Some((_, x, letter)) = marks.next_if(|mark| mark.0 == y) {
                cells[x as usize] = letter;
            }
            writeln!(f, "{}", str::from_utf8(cells).map_err(|_| fmt::Error)?)?;
        }
        Ok(())
    }
}
