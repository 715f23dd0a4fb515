//! Horses chase a knight. One field steers them all, and no two share a square.
//!
//! Run it with `cargo run --example chase`.

use std::mem;

use knightpath::{Board, Drawing, Error, Field, Piece, Searcher, Square};

struct Game {
    /// The rocks and the prey. A field on this sees past a chaser that stands in a doorway.
    terrain: Board,
    /// The chasers too. Steps are made on this.
    board: Board,
    prey: Square,
    chasers: Vec<Square>,
    prey_piece: Piece,
    searcher: Searcher,
    /// The chasers' jumps to the prey.
    field: Field,
}

impl Game {
    fn new(side: u32, chasers: u32) -> Result<Self, Error> {
        let prey = Square::new(side / 2, side / 2);
        let chasers =
            Vec::from_iter((0..chasers).map(|nth| Square::new(nth * 3 % side, nth * 3 / side * 2)));
        let is_rock = |at: Square| (at.x * 7 + at.y * at.y * 3) % 11 == 5;
        let terrain = Board::from_fn(side, side, |at| is_rock(at) || at == prey)?;
        let board = Board::from_fn(side, side, |at| !terrain.is_open(at) || chasers.contains(&at))?;
        // The prey's square is an obstacle like any unit's, and still the goal.
        let mut searcher = Searcher::for_piece(Piece::xiangqi_horse()).with_open_ends(true);
        let field = searcher.field_to(&terrain, prey, None)?;
        Ok(Self { terrain, board, prey, chasers, prey_piece: Piece::knight(), searcher, field })
    }

    /// Plays a turn. Returns whether the prey is caught.
    fn turn(&mut self) -> Result<bool, Error> {
        let room = |at: &Square| {
            self.chasers.iter().map(|by| by.x.abs_diff(at.x) + by.y.abs_diff(at.y)).min()
        };
        if let Some(to) = self.prey_piece.moves(&self.board, self.prey).max_by_key(room) {
            walk(&mut self.terrain, self.prey, to)?;
            walk(&mut self.board, mem::replace(&mut self.prey, to), to)?;
        }
        self.searcher.refill(&mut self.field, &self.terrain, self.prey, None)?;
        for chaser in &mut self.chasers {
            // The step avoids the other chasers. One that has none waits.
            match self.field.next_step(&self.board, *chaser) {
                Some(to) if to == self.prey => return Ok(true),
                Some(to) => walk(&mut self.board, mem::replace(chaser, to), to)?,
                None => {}
            }
        }
        Ok(false)
    }
}

fn walk(board: &mut Board, from: Square, to: Square) -> Result<(), Error> {
    board.set_obstacle(from, false)?;
    board.set_obstacle(to, true)
}

fn main() -> Result<(), Error> {
    let mut game = Game::new(16, 5)?;
    for turn in 1..=50 {
        let is_caught = game.turn()?;
        println!("Turn {turn}:\n{}", Drawing::new(&game.board).ends(&game.chasers, &[game.prey]));
        if is_caught {
            println!("Caught.");
            break;
        }
    }
    Ok(())
}

#[test]
fn two_hundred_chasers_catch_the_prey_without_allocating() {
    let mut game = Game::new(150, 200).unwrap();
    let mut caught_in = None;
    let allocations =
        allocation_counter::measure(|| caught_in = (1..300).find(|_| game.turn().unwrap()));
    assert!(caught_in > Some(20) && allocations.count_total == 0, "{caught_in:?} {allocations:?}");
}
