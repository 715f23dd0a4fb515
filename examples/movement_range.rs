//! Where a unit in a game can move this turn, before and after a gate opens.
//!
//! Run it with `cargo run --example movement_range`.

use std::error::Error;

use knightpath::{Board, Puzzle, Searcher, Square};

const LEVEL: &str = "
    ......**....
    ......**....
    ...K..**....
    ......**...H
    ......**....";
const GATE: Square = Square::new(7, 2);
const JUMPS_A_TURN: u32 = 3;

fn main() -> Result<(), Box<dyn Error>> {
    let level: Puzzle = LEVEL.parse()?;
    let (unit, treasure) = (level.starts()[0], level.goals()[0]);
    let mut board = level.into_board();
    // One searcher serves the whole game, whatever happens to the board.
    let mut searcher = Searcher::new();

    for (state, is_closed) in [("closed", true), ("open", false)] {
        board.set_obstacle(GATE, is_closed)?;
        println!("With the gate {state}:");
        show(&board, &searcher.within(&board, unit, JUMPS_A_TURN)?);
        match searcher.distance(&board, unit, treasure)? {
            Some(jumps) => {
                println!(
                    "The treasure is {} turns away.\n",
                    jumps.div_ceil(JUMPS_A_TURN)
                )
            }
            None => println!("The treasure is out of reach.\n"),
        }
    }
    Ok(())
}

fn show(board: &Board, range: &[(Square, u32)]) {
    for y in 0..board.rows() {
        for square in (0..board.columns()).map(|x| Square::new(x, y)) {
            match range.iter().find(|(reached, _)| *reached == square) {
                Some((_, jumps)) => print!(" {jumps}"),
                None => print!(" {}", if board.is_open(square) { '.' } else { '*' }),
            }
        }
        println!();
    }
}
