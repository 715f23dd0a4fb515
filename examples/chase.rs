//! Horses chase a knight. They go round one another, and no two share a square.
//!
//! Run it with `cargo run --example chase`.

use std::mem;

use knightpath::{Board, Drawing, Error, Field, Piece, Searcher, Square};

struct Game {
    /// The rocks and the prey.
    terrain: Board,
    /// The chasers too.
    board: Board,
    prey: Square,
    chasers: Vec<Square>,
    searcher: Searcher,
    /// The jumps to the prey on the terrain, which sees past a chaser that stands in a doorway.
    field: Field,
}

impl Game {
    fn new(rocks: Board, piece: Piece, prey: Square, chasers: Vec<Square>) -> Result<Self, Error> {
        let mut terrain = rocks;
        terrain.set_obstacle(prey, true)?;
        let mut board = terrain.clone();
        for &chaser in &chasers {
            board.set_obstacle(chaser, true)?;
        }
        // Each unit's square is an obstacle, and still a start or the goal.
        let mut searcher = Searcher::for_piece(piece).with_open_ends(true);
        let field = searcher.field_to(&terrain, prey, None)?;
        Ok(Self {
            terrain,
            board,
            prey,
            chasers,
            searcher,
            field,
        })
    }

    /// Moves the prey as far from the chasers as a knight can jump.
    fn flee(&mut self) -> Result<(), Error> {
        let room = |at: &Square| {
            self.chasers
                .iter()
                .map(|by| by.x.abs_diff(at.x) + by.y.abs_diff(at.y))
                .min()
        };
        if let Some(to) = Piece::knight()
            .moves(&self.board, self.prey)
            .max_by_key(room)
        {
            walk(&mut self.terrain, self.prey, to)?;
            walk(&mut self.board, mem::replace(&mut self.prey, to), to)?;
        }
        self.searcher
            .refill(&mut self.field, &self.terrain, self.prey, None)
    }

    /// Moves one chaser. Returns whether it has caught the prey.
    fn chase(&mut self, nth: usize) -> Result<bool, Error> {
        let from = self.chasers[nth];
        let step = match self.searcher.route(&self.board, from, self.prey)? {
            Some(route) => Some(route.squares()[1]),
            // Other chasers block every way, so it closes up behind them.
            None => self.field.next_step(&self.board, from),
        };
        if let Some(to) = step {
            walk(&mut self.board, from, to)?;
            self.chasers[nth] = to;
        }
        Ok(step == Some(self.prey))
    }
}

fn walk(board: &mut Board, from: Square, to: Square) -> Result<(), Error> {
    board.set_obstacle(from, false)?;
    board.set_obstacle(to, true)
}

fn main() -> Result<(), Error> {
    let rocks = Board::from_fn(16, 16, |at| (at.x * 7 + at.y * at.y * 3) % 11 == 5)?;
    let chasers = Vec::from_iter((0..5).map(|nth| Square::new(nth * 3, 0)));
    let mut game = Game::new(rocks, Piece::xiangqi_horse(), Square::new(8, 8), chasers)?;
    for turn in 1..=50 {
        game.flee()?;
        for nth in 0..game.chasers.len() {
            if game.chase(nth)? {
                println!("Caught in turn {turn}.");
                return Ok(());
            }
        }
        println!(
            "Turn {turn}:\n{}",
            Drawing::new(&game.board).ends(&game.chasers, &[game.prey])
        );
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use std::collections::{HashMap, VecDeque};

    use super::*;

    /// By a plain queue search. The chaser has left its square, and the prey's is open only to land
    /// on.
    fn fewest_jumps(game: &Game, piece: &Piece) -> Option<u32> {
        let mut board = game.board.clone();
        board.set_obstacle(game.chasers[0], false).unwrap();
        let mut without_prey = board.clone();
        without_prey.set_obstacle(game.prey, false).unwrap();
        let mut jumps = HashMap::from([(game.chasers[0], 0)]);
        let mut queue = VecDeque::from([game.chasers[0]]);
        while let Some(from) = queue.pop_front() {
            let next = jumps[&from] + 1;
            if piece.moves(&without_prey, from).any(|to| to == game.prey) {
                return Some(next);
            }
            for to in piece.moves(&board, from) {
                jumps.entry(to).or_insert_with(|| {
                    queue.push_back(to);
                    next
                });
            }
        }
        None
    }

    #[test]
    fn a_chaser_with_an_open_way_arrives_among_units_that_stand_still() {
        let (mut rng, mut arrivals) = (fastrand::Rng::with_seed(7), 0);
        for name in (0..200).flat_map(|_| Piece::names()) {
            let (piece, side): (Piece, _) = (name.parse().unwrap(), rng.u32(4..14));
            let rocks = Board::from_fn(side, side, |_| rng.u8(..10) == 0).unwrap();
            let squares = (0..side * side).map(|nth| Square::new(nth % side, nth / side));
            let mut units = Vec::from_iter(squares.filter(|&at| rocks.is_open(at)));
            rng.shuffle(&mut units);
            units.truncate(2 + rng.usize(..units.len() / 3));
            let mut game = Game::new(rocks, piece.clone(), units.pop().unwrap(), units).unwrap();
            if let Some(jumps) = fewest_jumps(&game, &piece) {
                assert_eq!(
                    (1..=jumps).find(|_| game.chase(0).unwrap()),
                    Some(jumps),
                    "{name}"
                );
                arrivals += 1;
            }
        }
        assert!(arrivals > 500, "{arrivals}");
    }

    #[test]
    fn a_chaser_closes_up_behind_one_in_a_doorway() {
        let rocks = "..*...\n......\n..*...".parse().unwrap();
        let [prey, ally, chaser] = [(0, 1), (2, 1), (5, 1)].map(Square::from);
        let mut game = Game::new(rocks, Piece::walker(), prey, vec![chaser, ally]).unwrap();
        assert!((0..9).all(|_| !game.chase(0).unwrap()));
        assert_eq!(game.chasers[0], Square::new(3, 1));
    }
}
