//! The ground of a piece with few jumps: a byte for each square.
//!
//! All that the jumps from a square touch lies in a *window* around it, which 16 bits index without
//! a check. A square's *place* is where its window starts.
//!
//! The loop branches on each jump. In a lane the processor learns to foresee those branches, and
//! runs ahead; a loop without them has to wait for each level, and is no faster anywhere that we crawl.

use fearless_simd::prelude::{Select, Simd, SimdBase, SimdMask};
use fearless_simd::{Level as Isa, dispatch, mask8x32, u8x32};

use super::front::Front;
use super::{Ground, Thin};
use crate::board::layout::TILE;
use crate::board::{Board, Error, Piece, Square, Step, memory};
use crate::search::rules::Rules;
use crate::search::side::{BySide, Side};

/// The most jumps of the piece, and the most legs of each.
const JUMPS: usize = 8;
const LEGS: usize = 2;
/// Room for 1024 x 1024 squares, and a little more.
const MOST_CELLS: usize = 5 << 18;
const WINDOW: usize = 1 << 16;
/// The squares in the front of a lane or two.
const LANES: f32 = 14.0;

pub(crate) struct Bytes {
    pieces: BySide<Piece>,
    reach: usize,
    legs: usize,
    thin: Thin,
    /// The grid that the cells and moves are laid out for, once they are.
    grid: Grid,
    moves: BySide<Moves>,
    /// For each side, 1 for each open square that it has not seen.
    unseen: BySide<Vec<u8>>,
    /// 1 for each open square, if the piece has legs.
    open: Vec<u8>,
}

/// Closed cells lie all around the board, as deep as the piece reaches.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
struct Grid {
    width: usize,
    /// The cells from the board's first to its last.
    cells: usize,
    /// Where a square's own cell is in its window.
    centre: usize,
    columns: usize,
}

/// One side's jumps. A missing jump stays where it is, and a missing leg is the square left.
#[derive(Clone, Copy, Default)]
struct Moves {
    /// Where each jump's landing and legs lie in the window.
    landings: [u16; JUMPS],
    legs: [[u16; JUMPS]; LEGS],
}

impl Bytes {
    /// `None` if the piece has too many jumps or legs.
    pub(super) fn new(rules: &Rules) -> Option<Self> {
        let ways = || rules.pieces[Side::Forward].ways();
        let legs = ways().map(|jump| jump.legs.len()).max()?;
        // The dearer a visit to a plane is, the more squares it must find.
        let squares_per_plane = match legs {
            _ if rules.is_knight => 1.2,
            0 => 3.1,
            _ => 4.5,
        };
        (legs <= LEGS && ways().count() <= JUMPS).then(|| Self {
            pieces: rules.pieces.clone(),
            reach: rules.reach as usize,
            legs,
            thin: Thin { squares_per_plane, squares_per_level: LANES },
            grid: Grid::default(),
            moves: Default::default(),
            unseen: Default::default(),
            open: Vec::new(),
        })
    }

    fn grid(&self, board: &Board) -> Grid {
        let (columns, rows) = (board.columns() as usize, board.rows() as usize);
        // An odd width keeps a column's cells from sharing a few sets of the cache.
        let width = (columns + self.reach).max(columns.next_multiple_of(TILE)) | 1;
        let cells = width.saturating_mul(rows.next_multiple_of(TILE));
        Grid { width, cells, centre: self.reach * (width + 1), columns }
    }

    #[inline(always)]
    fn copy_forward<S: Simd>(&mut self, simd: S, board: &Board) {
        let Grid { width, centre, columns, .. } = self.grid;
        for down in 0..(board.rows() as usize).div_ceil(TILE) {
            for across in 0..columns.div_ceil(TILE) {
                let cells =
                    &mut self.unseen[Side::Forward][centre + TILE * (down * width + across)..];
                for (y, word) in board.obstacle_tile(across, down).into_iter().enumerate() {
                    mask8x32::from_bitmask(simd, word.into())
                        .select(u8x32::splat(simd, 0), u8x32::splat(simd, 1))
                        .store_slice(&mut cells[y * width..][..TILE]);
                }
            }
        }
    }

    #[inline(never)]
    fn take_turn<const LEGS: usize>(&mut self, side: Side, front: &mut Front<u32>) -> bool {
        let (unseen, other) = self.unseen.split(side);
        let (unseen, open) = (unseen.as_mut_slice(), self.open.as_slice());
        let (Moves { landings, legs }, centre) = (self.moves[side], self.grid.centre);
        let (landings, other) = (landings.map(usize::from), &other[centre..]);
        let is_clear = |place: usize, nth: usize| {
            legs[..LEGS].iter().all(|legs| open[place..place + WINDOW][usize::from(legs[nth])] != 0)
        };
        front.take_turn(|now, next| {
            let mut found = 0;
            for place in now.iter().map(|&place| place as usize) {
                if other[place] == 0 {
                    return None;
                }
                let cells = &mut unseen[place..place + WINDOW];
                for (nth, landing) in landings.into_iter().enumerate() {
                    if cells[landing] != 0 && is_clear(place, nth) {
                        (cells[landing], next[found]) = (0, (place + landing - centre) as u32);
                        found += 1;
                    }
                }
            }
            Some(found)
        })
    }
}

impl Ground for Bytes {
    /// A place.
    type Entry = u32;

    fn thin(&self) -> Thin {
        self.thin
    }

    fn reserve(&mut self, board: &Board) -> Result<bool, Error> {
        let Grid { cells, centre, .. } = self.grid(board);
        if cells > MOST_CELLS || 2 * centre >= WINDOW {
            return Ok(false);
        }
        self.unseen
            .0
            .iter_mut()
            .try_for_each(|unseen| memory::make_room(unseen, cells + WINDOW))?;
        memory::make_room(&mut self.open, if self.legs > 0 { cells + WINDOW } else { 0 })?;
        Ok(true)
    }

    fn copy(&mut self, isa: Isa, board: &Board) {
        let grid = self.grid(board);
        if grid != std::mem::replace(&mut self.grid, grid) {
            let open = (self.legs > 0).then_some(&mut self.open);
            for cells in self.unseen.0.iter_mut().chain(open) {
                cells.clear();
                cells.resize(grid.cells + WINDOW, 0);
            }
            self.moves = BySide::from_fn(|side| Moves::new(&self.pieces[side], grid));
        }
        dispatch!(isa, simd => self.copy_forward(simd, board));
        let ([forward, backward], used) = (&mut self.unseen.0, ..grid.centre + grid.cells);
        backward[used].copy_from_slice(&forward[used]);
        if self.legs > 0 {
            self.open[used].copy_from_slice(&forward[used]);
        }
    }

    fn seed(&mut self, side: Side, end: Square) -> u32 {
        let place = end.y as usize * self.grid.width + end.x as usize;
        self.unseen[side][place + self.grid.centre] = 0;
        place as u32
    }

    fn advance(&mut self, side: Side, front: &mut Front<u32>) -> bool {
        match self.legs {
            0 => self.take_turn::<0>(side, front),
            1 => self.take_turn::<1>(side, front),
            _ => self.take_turn::<LEGS>(side, front),
        }
    }
}

impl Moves {
    fn new(piece: &Piece, grid: Grid) -> Self {
        let index = |(dx, dy): Step| (grid.centre as i32 + dy * grid.width as i32 + dx) as u16;
        let stay = [index((0, 0)); JUMPS];
        let (mut landings, mut legs) = (stay, [stay; LEGS]);
        for (nth, jump) in piece.ways().enumerate() {
            landings[nth] = index(jump.step);
            legs.iter_mut().zip(&jump.legs).for_each(|(legs, &leg)| legs[nth] = index(leg));
        }
        Self { landings, legs }
    }
}
