//! The kernel of a piece with many legs, such as a queen.
//!
//! A jump's *path* is its legs, nearest first, and then its landing. Paths that continue each other
//! make one *ray*. The squares of a plane set out along each ray together, and each drops out at its
//! first obstacle, so the cost follows how far they get and not how many jumps there are.
//!
//! ```text
//! Q 1 2 3 * . .    six jumps with fifteen legs, and one ray that ends after four stops
//! ```

use fearless_simd::prelude::{Simd, SimdBase};
use fearless_simd::u32x16;

use super::contract::Kernel;
use super::obstacles::Obstacles;
use super::shift::{Shift, Source};
use crate::board::layout::{Address, LANES, Plane};
use crate::board::memory::{self, Tiles};
use crate::board::{Board, Error, Jump, Piece, Step};
use crate::search::bound::Octagon;
use crate::search::flood::tiling::{Strips, Tiling};
use crate::search::flood::turn::{Agenda, Turn, occupied_lanes};
use crate::search::question::Question;
use crate::search::side::{BySide, Side};

pub(crate) struct Rays {
    sides: BySide<Vec<Ray>>,
    obstacles: Obstacles,
    landings: Landings,
    planes: usize,
    /// The words in a strip.
    height: u32,
}

struct Ray {
    stops: Vec<Stop>,
    /// Whether it repeats one step and lands after each. A square then also drops out where it
    /// comes to a seen one, because that makes the rest of the same jumps, and no later.
    is_slide: bool,
}

struct Stop {
    /// Brings the squares at this stop back to those that set out.
    shift: Shift,
    is_landing: bool,
}

/// Where the jumps of one level land. It is empty between levels.
#[derive(Default)]
struct Landings {
    squares: Tiles,
    /// Room for an agenda of the planes that may have any, and its marks.
    planes: Vec<u32>,
    listed: Vec<u8>,
}

/// The kernel at work for one side. Its agenda holds the planes that last gained squares.
pub(crate) struct RaysSide<'a> {
    all: &'a mut Rays,
    side: Side,
    board: &'a Board,
}

impl Rays {
    /// Whether shifts, which test each leg of each jump, would be slower.
    pub(crate) fn suit(piece: &Piece) -> bool {
        const MOST_LEGS: usize = 64;
        let legs: usize = piece.ways().map(|jump| jump.legs.len()).sum();
        legs > MOST_LEGS.max(piece.ways().count())
    }

    pub(crate) fn new(pieces: &BySide<Piece>, reach: u32) -> Self {
        Self {
            sides: BySide::from_fn(|side| Ray::all(&pieces[side])),
            obstacles: Obstacles::new(reach),
            landings: Landings::default(),
            planes: 0,
            height: 0,
        }
    }

    pub(crate) fn start(&mut self, strips: Strips, question: Question<'_>) -> Result<(), Error> {
        self.planes = 2 * Tiling::Strips(strips).tiles();
        if self.landings.listed.len() < self.planes {
            self.landings = Landings {
                squares: Tiles::zeroed(self.planes / 2)?,
                planes: memory::zeroed(self.planes + 1)?,
                listed: memory::zeroed(self.planes)?,
            };
        }
        if self.height != strips.height() {
            self.height = strips.height();
            let stops = self.sides.0.iter_mut().flatten().flat_map(|ray| &mut ray.stops);
            stops.for_each(|stop| stop.shift.set_height(strips.height()));
        }
        self.obstacles.start(strips, question)
    }

    #[inline(always)]
    pub(crate) fn side<'a>(&'a mut self, side: Side, board: &'a Board) -> RaysSide<'a> {
        RaysSide { all: self, side, board }
    }
}

impl Ray {
    fn all(piece: &Piece) -> Vec<Self> {
        let mut paths = Vec::from_iter(piece.ways().map(path));
        paths.sort_unstable();
        paths.chunk_by(|shorter, longer| longer.starts_with(shorter)).map(Self::new).collect()
    }

    /// Each of the paths continues the one before it.
    fn new(paths: &[Vec<Step>]) -> Self {
        let longest = &paths[paths.len() - 1];
        let stop = |&(dx, dy): &Step| Stop { shift: Shift::new(&[(-dx, -dy)]), is_landing: false };
        let mut stops = Vec::from_iter(longest.iter().map(stop));
        paths.iter().for_each(|path| stops[path.len() - 1].is_landing = true);
        let (dx, dy) = longest[0];
        let repeats = (1..).zip(longest).all(|(nth, &step)| step == (nth * dx, nth * dy));
        Self { is_slide: repeats && paths.len() == stops.len(), stops }
    }
}

fn path(jump: &Jump) -> Vec<Step> {
    let mut path = jump.legs.clone();
    path.sort_by_key(|&(x, y)| x.abs() + y.abs());
    path.push(jump.step);
    path
}

impl Kernel for RaysSide<'_> {
    fn seed(&mut self, at: Address, listed: &mut [u8], [agenda, _]: &mut [Agenda<'_>; 2]) {
        self.all.obstacles.need(self.board, at.plane / 2);
        agenda.add([at.plane], [true], listed);
    }

    #[inline(always)]
    fn planes(&self) -> usize {
        self.all.planes
    }

    #[inline(always)]
    fn advance<S: Simd>(
        &mut self,
        simd: S,
        turn: &mut Turn<'_>,
        [agenda, _]: &mut [Agenda<'_>; 2],
    ) {
        let Rays { sides, obstacles, landings, planes, height } = &mut *self.all;
        let mut due = Agenda { room: &mut landings.planes, len: 0 };
        let squares = &mut landings.squares.planes_mut()[..*planes];
        for plane in agenda.drain() {
            turn.listed[plane] = 0;
            let seen = Source::new(turn.seen, *height, plane);
            let blocked = Source::new(&obstacles.planes()[..*planes], *height, plane);
            for ray in &sides[self.side] {
                let mut moving = u32x16::load_array_ref(simd, &turn.seen[plane]);
                let mut last_planes = (0, 0);
                for Stop { shift, is_landing } in &ray.stops {
                    turn.work_left -= 1;
                    let mut onward = moving & !shift.of(simd, blocked);
                    if ray.is_slide {
                        onward &= !shift.of(simd, seen);
                    }
                    // An obstacle may be an end of the other side.
                    let landing = if obstacles.may_block_ends { moving } else { onward };
                    if occupied_lanes(landing) == 0 {
                        break;
                    } else if *is_landing {
                        let word = shift.undo(landing, squares, *height, plane);
                        let (upper, lower) = (word / LANES, word.div_ceil(LANES));
                        if (upper, lower) != std::mem::replace(&mut last_planes, (upper, lower)) {
                            for left in [upper, lower] {
                                let right = left + *height as usize / LANES;
                                due.add([left, right], [true; 2], &mut landings.listed);
                            }
                        }
                    }
                    moving = onward;
                }
            }
        }
        for plane in due.drain() {
            landings.listed[plane] = 0;
            let landed = u32x16::load_array_ref(simd, &std::mem::take(&mut squares[plane]));
            if occupied_lanes(landed) == 0 || !turn.enters(plane) {
                continue;
            }
            obstacles.need(self.board, plane / 2);
            turn.tick(plane);
            let blocked = u32x16::load_array_ref(simd, &obstacles.planes()[plane]);
            turn.listed[plane] = 0;
            let new = turn.sift(plane, landed, blocked);
            turn.see(plane, new);
            agenda.add([plane], [occupied_lanes(new) != 0], turn.listed);
        }
    }

    #[inline(always)]
    fn front(&self, tiling: Tiling, seen: &[Plane], [agenda, _]: &[Agenda<'_>; 2]) -> Octagon {
        let outline = |plane: usize| Octagon::of_plane(&seen[plane], tiling.frame(plane));
        agenda.planes().map(outline).fold(Octagon::EMPTY, Octagon::union)
    }
}
