//! The moves of a piece that slides, such as a rook. A jump without legs is a slide of range 1.

use std::array;
use std::collections::BTreeSet;

use super::cells::{Grid, LEVEL, OPEN, UNCOPIED, UNSEEN, WINDOW};
use super::front::{Expand, Front};
use crate::board::{Jump, Piece, Step};

const MAX_SLIDES: usize = 8;

/// A step, and how often one jump may repeat it over open squares.
pub(super) type Slide = (Step, u32);

/// Up to eight slides on one grid. A missing one stays on the square left, which is closed.
pub(super) struct Slides {
    centre: usize,
    /// Where in the window each one's first step leads.
    firsts: [u16; MAX_SLIDES],
    ranges: [u32; MAX_SLIDES],
    len: usize,
}

/// The piece's slides, if all its jumps belong to some.
pub(super) fn all(piece: &Piece) -> Option<Vec<Slide>> {
    let jumps: BTreeSet<Slide> = piece.ways().map(as_slide).collect::<Option<_>>()?;
    let has_shorter = |&(step, length): &Slide| length == 1 || jumps.contains(&(step, length - 1));
    let is_longest = |&(step, length): &Slide| !jumps.contains(&(step, length + 1));
    let slides = Vec::from_iter(jumps.iter().copied().filter(is_longest));
    (slides.len() <= MAX_SLIDES && jumps.iter().all(has_shorter)).then_some(slides)
}

/// The step that a jump repeats and how often, if its legs are just the squares on the way.
fn as_slide(jump: &Jump) -> Option<Slide> {
    let length = jump.legs.len() as i32 + 1;
    let (dx, dy) = (jump.step.0 / length, jump.step.1 / length);
    let passes = |nth: i32| jump.legs.binary_search(&(nth * dx, nth * dy)).is_ok();
    let is_slide = jump.step == (length * dx, length * dy) && (1..length).all(passes);
    is_slide.then_some(((dx, dy), length as u32))
}

impl Slides {
    pub(super) fn new(slides: &[Slide], grid: Grid) -> Self {
        let slide = |nth: usize| slides.get(nth).copied().unwrap_or(((0, 0), 0));
        let firsts = array::from_fn(|nth| grid.position(slide(nth).0));
        Self {
            centre: grid.centre,
            firsts,
            ranges: array::from_fn(|nth| slide(nth).1),
            len: slides.len(),
        }
    }
}

impl Expand for Slides {
    const HAS_MANY: bool = true;

    /// A slide also ends at a square of an earlier level, which makes the rest of it no later.
    #[inline(always)]
    fn expand(&self, bytes: &mut [u8], from: usize, front: &mut Front<'_>) -> Result<(), usize> {
        let just_seen = OPEN | (front.levels << LEVEL.trailing_zeros()) as u8 & LEVEL;
        let goes_on = |cell: u8| cell & (UNSEEN | UNCOPIED) != 0 || cell == just_seen;
        // A loop would have one branch for all the slides.
        macro_rules! slide {
            ($($nth:literal)+) => {$(
                let (first, mut range) = (usize::from(self.firsts[$nth]), self.ranges[$nth]);
                let (mut index, mut cell) = (from + first, bytes[from..from + WINDOW][first]);
                while goes_on(cell) {
                    if cell & UNCOPIED != 0 {
                        return Err(index);
                    }
                    front.push([(index - self.centre) as u32], usize::from(cell & UNSEEN));
                    bytes[index] = just_seen & (cell | LEVEL);
                    range -= 1;
                    // A goal on an obstacle can be landed on, but not passed.
                    if range == 0 || cell & OPEN == 0 {
                        break;
                    }
                    index = index + first - self.centre;
                    cell = bytes[index];
                }
            )+};
        }
        slide!(0 1 2 3);
        if self.len > 4 {
            slide!(4 5 6 7);
        }
        Ok(())
    }
}
