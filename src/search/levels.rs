//! The level at which one side saw each square, kept as layers of bits.
//!
//! Layer `d` holds digit `d` of each square's *age*: its level less the level at which its tile was
//! entered. Ages are small even where levels are not, so few layers are touched.
//!
//! All squares of a plane that are still unseen carry the current age, like a clock that stops on a
//! square when it is seen. The clock counts in Gray code, so a level flips just one digit:
//!
//! ```text
//! age       0  1  2  3  4  5
//! layer 0   0  1  1  0  0  1
//! layer 1   0  0  1  1  1  1
//! layer 2   0  0  0  0  1  1
//! ```

use super::tiling::set_bits;
use crate::board::Error;
use crate::board::layout::{Address, Plane};
use crate::board::memory::{self, Tiles};

/// How much of each level is kept. A walk back must only tell apart the neighbours of a square.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum Detail {
    /// One bit: enough if neighbours are exactly one level nearer or farther.
    Alternating,
    /// Two bits: enough if they are at most one level apart, as with any reversible piece.
    Modulo4,
    /// After a one-way jump, the square it came from may be any number of levels farther.
    #[default]
    Exact,
}

impl Detail {
    /// The code of `a ^ b` is the XOR of their codes.
    #[inline(always)]
    fn code(self, age: u32) -> u32 {
        let (period, kept) = self.masks();
        let age = age & period;
        (age ^ age >> 1) & kept
    }

    #[inline(always)]
    fn masks(self) -> (u32, u32) {
        // A plain array would be built on the stack at each tick.
        static MASKS: [(u32, u32); 3] = [(3, 1), (3, 3), (u32::MAX, u32::MAX)];
        MASKS[self as usize]
    }
}

#[derive(Default)]
pub(super) struct Levels {
    pub(super) detail: Detail,
    layers: Vec<Tiles>,
    clocks: Vec<Clock>,
}

/// For one plane: the level at which its tile was entered, and the age of its unseen squares.
type Clock = [u32; 2];

impl Levels {
    /// Makes room for levels up to at least `level`. Returns the last one that there is room for.
    pub(super) fn reserve(&mut self, tiles: usize, level: u32) -> Result<u32, Error> {
        if self.clocks.len() < 2 * tiles {
            self.clocks = memory::zeroed(2 * tiles)?;
        }
        let (digits, kept) = (digits_of(level), digits_of(self.detail.masks().1));
        while self.layers.len() < digits.min(kept) {
            memory::push(&mut self.layers, Tiles::zeroed(tiles)?)?;
        }
        Ok(if self.layers.len() >= kept { u32::MAX } else { (1 << self.layers.len()) - 1 })
    }

    #[inline]
    pub(super) fn enter(&mut self, tile: usize, level: u32) {
        self.clocks[2 * tile..][..2].fill([level, 0]);
    }

    /// Moves a plane's clock on. It must be called before the level's squares join `seen`.
    ///
    /// Most floods keep no levels, and inlining this would cost them registers.
    #[cold]
    #[inline(never)]
    pub(super) fn tick(&mut self, plane: usize, level: u32, seen: &Plane) {
        self.tick_inline(plane, level, seen);
    }

    /// The same, without the call.
    #[inline(always)]
    pub(super) fn tick_inline(&mut self, plane: usize, level: u32, seen: &Plane) {
        let [entered, age] = &mut self.clocks[plane];
        let before = std::mem::replace(age, level - *entered);
        invariant!(before <= *age, "levels only rise");
        for digit in set_bits(self.detail.code(before ^ *age)) {
            let digits = &mut self.layers[digit as usize].planes_mut()[plane];
            *digits = std::array::from_fn(|lane| digits[lane] ^ !seen[lane]);
        }
    }

    /// Whether a square that was seen could be at `level`, for all that was kept.
    #[inline]
    pub(super) fn is_at(&self, at: Address, level: u32) -> bool {
        level.checked_sub(self.clocks[at.plane][0]).is_some_and(|age| {
            let digits = self.layers[..self.digits(at.plane)].iter().rev();
            let code =
                digits.fold(0, |code, layer| code << 1 | u32::from(at.is_set(layer.planes())));
            code == self.detail.code(age)
        })
    }

    /// The level of a square that was seen.
    #[inline(always)]
    pub(super) fn level(&self, at: Address) -> u32 {
        invariant!(self.detail == Detail::Exact);
        let [entered, oldest] = self.clocks[at.plane];
        let layers = self.layers[..digits_of(oldest)].iter().rev();
        // A binary digit is the Gray code's digit, flipped if the binary one above it is set.
        entered + layers.fold(0, |age, layer| age << 1 | (age & 1) ^ u32::from(layer.has(at)))
    }

    /// The level at which a plane's tile was entered, and the plane's digits from the highest down.
    #[inline(always)]
    pub(super) fn of_plane(&self, plane: usize) -> (u32, impl ExactSizeIterator<Item = &Plane>) {
        invariant!(self.detail == Detail::Exact);
        let layers = self.layers[..self.digits(plane)].iter().rev();
        (self.clocks[plane][0], layers.map(move |layer| &layer.planes()[plane]))
    }

    /// Forgets a tile that was entered.
    #[inline]
    pub(super) fn clear(&mut self, tile: usize) {
        let digits = self.digits(2 * tile).max(self.digits(2 * tile + 1));
        self.layers[..digits].iter_mut().for_each(|layer| layer[tile] = Default::default());
    }

    /// How many layers a plane may have touched.
    #[inline(always)]
    fn digits(&self, plane: usize) -> usize {
        digits_of(self.clocks[plane][1].min(self.detail.masks().1))
    }
}

#[inline(always)]
fn digits_of(number: u32) -> usize {
    (u32::BITS - number.leading_zeros()) as usize
}
