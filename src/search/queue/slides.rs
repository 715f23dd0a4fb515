//! The moves of a piece that slides, such as a rook. A jump without legs is a slide of range 1.

use std::array;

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
    let mut slides: Vec<Slide> = Vec::new();
    for jump in piece.ways() {
        let (step, length) = as_slide(jump)?;
        match slides.iter().position(|&(known, _)| known == step) {
            Some(nth) => slides[nth].1 = slides[nth].1.max(length),
            None if slides.len() < MAX_SLIDES => slides.push((step, length)),
            None => return None,
        }
    }
    // The jumps are distinct, so this says that no slide skips a length.
    let lengths: u32 = slides.iter().map(|&(_, range)| range).sum();
    (lengths as usize == piece.ways().count()).then_some(slides)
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
