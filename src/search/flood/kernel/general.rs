//! The kernel of most pieces, which jumps by [shifts](super::shifts).
//!
//! The front of a piece with short jumps stays in the same planes for many levels, and listing those
//! costs more than visiting them. So it lists them once for a *round* of several levels.

use fearless_simd::prelude::{Simd, SimdBase};
use fearless_simd::u32x16;

use super::contract::Kernel;
use super::gains::Gains;
use super::obstacles::Obstacles;
use super::shifts::Shifts;
use super::spills::Spills;
use super::steps::Stepper;
use crate::board::layout::{Address, Plane};
use crate::board::{Board, Error, Piece};
use crate::search::bound::Octagon;
use crate::search::flood::tiling::{Strips, Tiling};
use crate::search::flood::turn::{Agenda, Turn};
use crate::search::question::Question;
use crate::search::side::{BySide, Side};

/// How many squares a front may move in a round. Any more, and too many of the planes are idle.
const ROUND_REACH: u32 = 6;
const MAX_ROUND_LEVELS: u32 = 5;

pub(crate) struct General {
    stepper: Option<Stepper>,
    shifts: BySide<Shifts>,
    spills: BySide<Spills>,
    levels_per_round: u32,
    obstacles: Obstacles,
    planes: usize,
    /// The words in a strip.
    height: u32,
}

/// The kernel at work for one side. Its agenda holds the planes that the next round could land in.
pub(crate) struct GeneralSide<'a> {
    stepper: Option<Stepper>,
    height: u32,
    shifts: &'a Shifts,
    spills: &'a Spills,
    levels_per_round: u32,
    obstacles: &'a mut Obstacles,
    gains: &'a mut Gains,
    board: &'a Board,
    planes: usize,
}

impl General {
    pub(crate) fn new(pieces: &BySide<Piece>, reach: u32) -> Self {
        let levels_per_round = (ROUND_REACH / reach).clamp(1, MAX_ROUND_LEVELS);
        Self {
            stepper: Stepper::of(&pieces[Side::Forward]),
            shifts: BySide::from_fn(|side| Shifts::new(&pieces[side])),
            spills: BySide::from_fn(|side| Spills::new(&pieces[side], levels_per_round)),
            levels_per_round,
            obstacles: Obstacles::new(if pieces[Side::Forward].has_legs() { reach } else { 0 }),
            planes: 0,
            height: 0,
        }
    }

    /// Makes ready for a question, whose floods then share one copy of the obstacles.
    pub(crate) fn start(&mut self, strips: Strips, question: Question<'_>) -> Result<(), Error> {
        self.planes = 2 * Tiling::Strips(strips).tiles();
        if self.height != strips.height() {
            self.height = strips.height();
            for side in Side::BOTH {
                self.shifts[side].set_height(self.height);
                self.spills[side].set_height(self.height);
            }
        }
        self.obstacles.start(strips, question)
    }

    #[inline(always)]
    pub(crate) fn side<'a>(
        &'a mut self,
        side: Side,
        board: &'a Board,
        gains: &'a mut Gains,
    ) -> GeneralSide<'a> {
        GeneralSide {
            stepper: self.stepper,
            height: self.height,
            shifts: &self.shifts[side],
            spills: &self.spills[side],
            levels_per_round: self.levels_per_round,
            obstacles: &mut self.obstacles,
            gains,
            board,
            planes: self.planes,
        }
    }
}

impl Kernel for GeneralSide<'_> {
    fn seed(&mut self, at: Address, listed: &mut [u8], [agenda, _]: &mut [Agenda<'_>; 2]) {
        self.obstacles.need(self.board, at.plane / 2);
        self.spills.list_square(at, agenda, listed);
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
        self.gains.clear();
        for plane in agenda.drain() {
            if turn.enters(plane) {
                self.obstacles.need(self.board, plane / 2);
                let blocked = u32x16::load_array_ref(simd, &self.obstacles.planes()[plane]);
                // A plane that has no landing left is not visited.
                self.gains.add(plane, turn.may_gain(plane, blocked));
            }
        }
        // Each gets a loop of its own.
        match self.stepper {
            Some(Stepper::Walker) => self.round(simd, turn, Some(Stepper::Walker)),
            Some(Stepper::Walker8) => self.round(simd, turn, Some(Stepper::Walker8)),
            Some(Stepper::King) => self.round(simd, turn, Some(Stepper::King)),
            None => self.round(simd, turn, None),
        }
        for (plane, new) in self.gains.iter() {
            self.spills.list(plane, u32x16::load_array_ref(simd, new), agenda, turn.listed);
        }
    }

    #[inline(always)]
    fn front(&self, tiling: Tiling, _: &[Plane], _: &[Agenda<'_>; 2]) -> Octagon {
        let outline = |(plane, new)| Octagon::of_plane(new, tiling.frame(plane));
        self.gains
            .iter()
            .filter(|&(_, new)| *new != Plane::default())
            .map(outline)
            .fold(Octagon::EMPTY, Octagon::union)
    }
}

impl GeneralSide<'_> {
    #[inline(always)]
    fn round<S: Simd>(&mut self, simd: S, turn: &mut Turn<'_>, stepper: Option<Stepper>) {
        let blocked = &self.obstacles.planes()[..turn.seen.len()];
        let (planes, gains) = self.gains.split();
        let mut levels = 0;
        loop {
            if let Some(kept) = &mut turn.levels {
                kept.tick_all(planes, turn.level, turn.seen);
            }
            for (&plane, new) in planes.iter().zip(&mut *gains) {
                let landings = match stepper {
                    Some(stepper) => {
                        stepper.landings(simd, [turn.seen, blocked], self.height, plane)
                    }
                    None => self.shifts.landings(simd, [turn.seen, blocked], plane as usize),
                };
                let blocked = u32x16::load_array_ref(simd, &blocked[plane as usize]);
                turn.sift(plane as usize, landings, blocked).store_array(new);
            }
            for (&plane, new) in planes.iter().zip(&*gains) {
                turn.see(plane as usize, u32x16::load_array_ref(simd, new));
            }
            levels += 1;
            if levels == self.levels_per_round || !turn.goes_on() {
                break;
            }
        }
        // Counted only now, so that a turn does not end in the middle of a round.
        turn.work_left -= i64::from(levels) * planes.len() as i64;
    }
}
