//! Walled-off regions that a batch has found, which answer pairs across their walls without a
//! search.

use crate::board::memory::{self, Tiles};
use crate::board::{Error, Square};
use crate::search::flood::tiling::{Tiling, set_bits};
use crate::search::flood::{Flood, Keep};
use crate::search::question::Question;
use crate::search::side::{BySide, Side};

#[derive(Default)]
pub(crate) struct Walls {
    tiling: Tiling,
    is_reversible: bool,
    /// What the piece cannot leave, and what it cannot enter.
    regions: BySide<Regions>,
}

/// Regions that one side has exhausted, numbered from 1.
///
/// Each layer holds the regions whose number has one binary digit set, so many regions cost a few
/// bits a square. No jump of that side leaves a region, so none leaves a layer, even where they
/// overlap.
#[derive(Default)]
struct Regions {
    layers: Vec<Tiles>,
    count: u32,
}

impl Walls {
    pub(crate) fn part(&self, from: Square, to: Square) -> bool {
        [(Side::Forward, [from, to]), (Side::Backward, [to, from])]
            .into_iter()
            .any(|(side, ends)| {
                self.regions[side].layers.iter().any(|layer| {
                    let [near, far] =
                        ends.map(|end| self.tiling.address(end).is_set(layer.planes()));
                    near != far && (near || self.is_reversible)
                })
            })
    }

    /// Keeps all that one side can reach. The queue may have found the region, so it is flooded
    /// here.
    pub(super) fn remember(
        &mut self,
        flood: &mut Flood,
        question: &Question<'_>,
        side: Side,
    ) -> Result<(), Error> {
        flood.start_from(question, side, u32::MAX, Keep::Nothing)?;
        flood.finish(question)?;
        (self.tiling, self.is_reversible) = (flood.tiling(), question.rules.is_reversible);
        let regions = &mut self.regions[if self.is_reversible {
            Side::Forward
        } else {
            side
        }];
        if (regions.count + 1).is_power_of_two() {
            memory::push(&mut regions.layers, Tiles::zeroed(self.tiling.tiles())?)?;
        }
        regions.count += 1;
        for digit in set_bits(regions.count) {
            let layer = regions.layers[digit as usize].planes_mut();
            for (plane, seen) in flood.seen(side) {
                layer[plane]
                    .iter_mut()
                    .zip(seen)
                    .for_each(|(word, more)| *word |= more);
            }
        }
        Ok(())
    }
}
