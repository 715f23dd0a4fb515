//! Allocation that reports failure, for everything whose size follows the map.

use bytemuck::Zeroable;

use crate::board::error::{Error, out_of_memory};

/// Zeroed memory, which the system backs only where it is touched.
pub(crate) fn zeroed<T: Zeroable>(len: usize) -> Result<Vec<T>, Error> {
    bytemuck::try_zeroed_vec(len).map_err(|()| Error::OutOfMemory)
}

pub(crate) fn push<T>(items: &mut Vec<T>, item: T) -> Result<(), Error> {
    items.try_reserve(1).map_err(out_of_memory)?;
    items.push(item);
    Ok(())
}

const LINE_WORDS: usize = 16;
const BLOCK_WORDS: usize = 2 * LINE_WORDS;

/// Two cache lines: one bit for each square of a tile.
pub(crate) type Block = [[u32; LINE_WORDS]; 2];

/// Blocks that start on a cache line, so that no vector load straddles two.
///
/// An over-aligned element type would be simpler, but the allocator would then
/// zero eagerly and copy on every growth.
#[derive(Default)]
pub(crate) struct Blocks {
    words: Vec<u32>,
    start: usize,
    len: usize,
}

impl Blocks {
    pub(crate) fn zeroed(len: usize) -> Result<Self, Error> {
        let words = zeroed(len * BLOCK_WORDS + LINE_WORDS)?;
        let start = aligned_start(&words);
        Ok(Self { words, start, len })
    }

    /// Makes room for `total` blocks in all.
    pub(crate) fn reserve(&mut self, total: usize) -> Result<(), Error> {
        let wanted = total * BLOCK_WORDS + LINE_WORDS;
        let more = wanted.saturating_sub(self.words.len());
        self.words.try_reserve_exact(more).map_err(out_of_memory)?;
        let (start, used) = (aligned_start(&self.words), self.len * BLOCK_WORDS);
        self.words.resize(start.max(self.start) + used, 0);
        if start != self.start {
            self.words.copy_within(self.start..self.start + used, start);
        }
        self.words.truncate(start + used);
        self.start = start;
        Ok(())
    }

    pub(crate) fn capacity(&self) -> usize {
        self.words.capacity().saturating_sub(LINE_WORDS) / BLOCK_WORDS
    }

    /// Appends a block, for which [`reserve`](Self::reserve) has made room.
    #[inline]
    pub(crate) fn push(&mut self, block: &Block) {
        self.words.extend_from_slice(block.as_flattened());
        self.len += 1;
    }
}

fn aligned_start(words: &[u32]) -> usize {
    (words.as_ptr().addr() / size_of::<u32>()).wrapping_neg() % LINE_WORDS
}

impl std::ops::Deref for Blocks {
    type Target = [Block];

    #[inline]
    fn deref(&self) -> &[Block] {
        bytemuck::cast_slice(&self.words[self.start..][..self.len * BLOCK_WORDS])
    }
}

impl std::ops::DerefMut for Blocks {
    #[inline]
    fn deref_mut(&mut self) -> &mut [Block] {
        bytemuck::cast_slice_mut(&mut self.words[self.start..][..self.len * BLOCK_WORDS])
    }
}

impl Clone for Blocks {
    fn clone(&self) -> Self {
        let words = vec![0; self.len * BLOCK_WORDS + LINE_WORDS];
        let (start, len) = (aligned_start(&words), self.len);
        let mut copy = Self { words, start, len };
        copy.copy_from_slice(self);
        copy
    }
}
