//! One side's queue, as a level and the next.

use crate::board::{Error, memory};

/// When both fronts have more entries than this, a flood is faster after all.
pub(super) const WIDE: usize = 512;
/// An entry leads to at most nine more, which are written before they are known to count.
pub(super) const ROOM: usize = 9 * (WIDE + 1);
const LEVELS_PER_TURN: u32 = 16;

#[derive(Default)]
pub(crate) struct Front<T> {
    entries: [Vec<T>; 2],
    pub(super) len: usize,
    pub(super) level: u32,
    /// The entries of all levels so far.
    pub(super) work: u64,
}

impl<T: Copy + Default> Front<T> {
    pub(super) fn reserve(&mut self) -> Result<(), Error> {
        self.entries.iter_mut().try_for_each(|entries| memory::make_room(entries, ROOM))
    }

    pub(super) fn restart(&mut self, seeds: impl Iterator<Item = T>) {
        self.entries.iter_mut().for_each(|entries| entries.resize(ROOM, T::default()));
        (self.len, self.level, self.work) = (0, 0, 0);
        for seed in seeds {
            self.entries[0][self.len] = seed;
            self.len += 1;
        }
    }

    /// Adds a turn's levels. `expand` writes the entries that follow a level's and returns how
    /// many they are, or `None` if the other side has seen one of the level. Returns whether it has.
    #[inline(always)]
    pub(super) fn take_turn(
        &mut self,
        mut expand: impl FnMut(&[T], &mut [T]) -> Option<usize>,
    ) -> bool {
        let [mut now, mut next] = self.entries.each_mut().map(|entries| &mut entries[..ROOM]);
        let (mut len, mut levels, mut work) = (self.len, 0, 0);
        while levels < LEVELS_PER_TURN && (1..=WIDE).contains(&len) {
            let Some(found) = expand(&now[..len], next) else {
                self.level += levels;
                return true;
            };
            (now, next, len, levels, work) = (next, now, found, levels + 1, work + len);
        }
        self.entries.rotate_left(levels as usize % 2);
        (self.len, self.level, self.work) = (len, self.level + levels, self.work + work as u64);
        false
    }
}
