//! The kernel of most pieces: shifts while a front is wide, a queue while it is thin.

use fearless_simd::prelude::{Simd, SimdBase};
use fearless_simd::u32x16;

use super::contract::Kernel;
use super::gains::Gains;
use super::obstacles::Obstacles;
use super::queue::{Entry, Queue};
use super::shifts::Shifts;
use crate::board::layout::{Address, LANES, Plane, TILE};
use crate::board::{Board, Error, Piece, memory};
use crate::search::bound::Octagon;
use crate::search::flood::tiling::{Strips, Tiling, set_bits};
use crate::search::flood::turn::{Agenda, Turn};
use crate::search::question::Question;
use crate::search::side::{BySide, Side};

/// A front is thin if it has fewer squares than shifts would visit planes, or at most this many.
/// So few are a lane or two, whose steps the processor learns to foresee; a maze's it does not.
const LANE: usize = 8;
/// A wide front's squares are counted once in so many levels.
const COUNT_EVERY: u32 = 16;
/// The most squares that a queue can hold.
const QUEUE_ROOM: usize = 1 << 16;

pub(crate) struct General {
    sides: BySide<PerSide>,
    obstacles: Obstacles,
    planes: usize,
    /// The words in a strip.
    height: u32,
    /// The most squares from which one level cannot overflow a queue.
    most_queued: usize,
}

struct PerSide {
    shifts: Shifts,
    queue: Queue,
    /// The front while it is thin, and room for the next.
    entries: [Vec<Entry>; 2],
    queued: usize,
    /// With more squares queued than this, shifts take over.
    too_many: usize,
}

/// The kernel at work for one side.
pub(crate) struct GeneralSide<'a> {
    shifts: &'a Shifts,
    queue: &'a Queue,
    entries: &'a mut [Vec<Entry>; 2],
    queued: &'a mut usize,
    too_many: &'a mut usize,
    obstacles: &'a mut Obstacles,
    gains: &'a mut Gains,
    board: &'a Board,
    planes: usize,
    most_queued: usize,
}

impl General {
    pub(crate) fn new(pieces: &BySide<Piece>, reach: u32) -> Self {
        let side = |piece: &Piece| {
            let (entries, queued, too_many) = Default::default();
            PerSide {
                shifts: Shifts::new(piece),
                queue: Queue::new(piece),
                entries,
                queued,
                too_many,
            }
        };
        Self {
            sides: BySide(pieces.0.each_ref().map(side)),
            obstacles: Obstacles::new(if pieces[Side::Forward].has_legs() { reach } else { 0 }),
            planes: 0,
            height: 0,
            most_queued: QUEUE_ROOM / pieces[Side::Forward].jumps().len(),
        }
    }

    /// Makes ready for a question, whose floods then share one copy of the obstacles.
    pub(crate) fn start(&mut self, strips: Strips, question: Question<'_>) -> Result<(), Error> {
        let tiles = Tiling::Strips(strips).tiles();
        self.planes = 2 * tiles;
        let room = QUEUE_ROOM.min(tiles.saturating_mul(TILE * TILE));
        for entries in self.sides.0.iter_mut().flat_map(|side| &mut side.entries) {
            if entries.len() < room {
                *entries = memory::zeroed(room)?;
            }
        }
        if self.height != strips.height() {
            self.height = strips.height();
            for side in &mut self.sides.0 {
                side.shifts.set_height(self.height);
                side.queue.set_height(self.height);
            }
        }
        self.obstacles.start(strips, question)
    }

    /// Forgets the last flood's fronts.
    pub(crate) fn reset(&mut self) {
        self.sides.0.iter_mut().for_each(|side| side.queued = 0);
    }

    #[inline(always)]
    pub(crate) fn side<'a>(
        &'a mut self,
        side: Side,
        board: &'a Board,
        gains: &'a mut Gains,
    ) -> GeneralSide<'a> {
        let Self { sides, obstacles, planes, most_queued, .. } = self;
        let PerSide { shifts, queue, entries, queued, too_many } = &mut sides[side];
        let (planes, most_queued) = (*planes, *most_queued);
        GeneralSide {
            shifts,
            queue,
            entries,
            queued,
            too_many,
            obstacles,
            gains,
            board,
            planes,
            most_queued,
        }
    }
}

impl Kernel for GeneralSide<'_> {
    fn seed(&mut self, at: Address, listed: &mut [u8], [agenda, _]: &mut [Agenda<'_>; 2]) {
        self.obstacles.need(self.board, at.plane / 2);
        self.shifts.list_word(at.plane * LANES + at.lane, at.bit, agenda, listed);
    }

    #[inline(always)]
    fn planes(&self) -> usize {
        self.planes
    }

    #[inline(always)]
    fn advance<S: Simd>(
        &mut self,
        simd: S,
        turn: &mut Turn<'_>,
        [agenda, _]: &mut [Agenda<'_>; 2],
    ) {
        invariant!(*self.queued == 0 || agenda.len() == 0, "a front is either thin or wide");
        if *self.queued > *self.too_many {
            for &[word, column] in &self.entries[0][..std::mem::take(self.queued)] {
                self.shifts.list_word(word as usize, 1 << column, agenda, turn.listed);
            }
        }
        if *self.queued == 0 {
            return self.shift(simd, turn, agenda);
        }
        let ground = (&mut *self.obstacles, self.board);
        *self.queued = self.queue.advance(turn, ground, self.entries, *self.queued, *self.too_many);
    }

    #[inline(always)]
    fn is_alive(&self, [agenda, _]: &[Agenda<'_>; 2]) -> bool {
        *self.queued + agenda.len() > 0
    }

    #[inline(always)]
    fn front(&self, tiling: Tiling, _: &[Plane], _: &[Agenda<'_>; 2]) -> Octagon {
        let mut front = Octagon::EMPTY;
        for &[word, column] in &self.entries[0][..*self.queued] {
            let square = tiling.frame(word as usize / LANES).square(word as usize % LANES, column);
            front = front.union(Octagon::of_square(square));
        }
        for (plane, new) in self.gains.iter().filter(|_| *self.queued == 0) {
            front = front.union(Octagon::of_plane(new, tiling.frame(plane)));
        }
        front
    }
}

impl GeneralSide<'_> {
    #[inline(always)]
    fn shift<S: Simd>(&mut self, simd: S, turn: &mut Turn<'_>, agenda: &mut Agenda<'_>) {
        let due = agenda.len();
        turn.work_left -= due as i64;
        self.gains.clear();
        for plane in agenda.drain() {
            if !turn.enters(plane) {
                continue;
            }
            self.obstacles.need(self.board, plane / 2);
            turn.tick(plane);
            let blocked = self.obstacles.planes();
            let landings = self.shifts.landings(simd, [turn.seen, blocked], plane);
            let new = turn.sift(plane, landings, u32x16::load_array_ref(simd, &blocked[plane]));
            self.gains.add(plane, new);
        }
        let is_thin = turn.level.is_multiple_of(COUNT_EVERY) && self.queue_if_thin(due);
        for (plane, new) in self.gains.iter() {
            let new = u32x16::load_array_ref(simd, new);
            turn.see(plane, new);
            if !is_thin {
                self.shifts.list(plane, new, agenda, turn.listed);
            }
        }
    }

    /// Queues the level's gains, which took `due` planes to find, if they are a thin front.
    #[inline(always)]
    fn queue_if_thin(&mut self, due: usize) -> bool {
        let count = |words: &[u32; LANES]| words.iter().map(|word| word.count_ones()).sum::<u32>();
        let most = due.max(LANE).min(self.most_queued);
        if self.gains.iter().map(|(_, new)| count(new) as usize).sum::<usize>() > most {
            return false;
        }
        for (plane, new) in self.gains.iter() {
            for (word, &bits) in (plane * LANES..).zip(new) {
                for column in set_bits(bits) {
                    self.entries[0][*self.queued] = [word as u32, column];
                    *self.queued += 1;
                }
            }
        }
        // The margin keeps a front near the threshold from switching back and forth.
        *self.too_many = (most + most / 2 + 2).min(self.most_queued);
        true
    }
}
