//! Breadth-first search from one or both sides, for any piece and any ends.
//!
//! ```text
//! seed each side with its ends, at level 0
//! loop:
//!     the side whose turn it is adds whole levels, until it has done more work than the other
//!     if it saw a square that the other has seen: the distance is the sum of their levels
//!     if its front died out, or the fronts are too far apart for the scope: there is no route
//! ```
//!
//! The sum is exact because levels are added whole. Before the last one the sides had no square in
//! common, so every route was longer than their levels together; now one is exactly that long.
//!
//! Memory is cleaned tile by tile, so a short search stays cheap on a large board.

pub(super) mod kernel;
pub(super) mod levels;
pub(super) mod orders;
pub(super) mod scope;
mod state;
pub(super) mod tiling;
mod turn;

use fearless_simd::{Level as Isa, dispatch};

use self::kernel::{Gains, General, Kernel, Knight, Rays};
use self::levels::{Detail, Levels};
use self::orders::{Orders, Outcome, Recall};
use self::scope::{Outline, Scope};
use self::state::{Limits, State, TurnEnd, agendas};
use self::tiling::{Strips, Tiling};
use self::turn::ENTERED;
use crate::board::layout::Plane;
use crate::board::{Board, Error, Square};
use crate::search::bound::Octagon;
use crate::search::question::Question;
use crate::search::queue::Crawl;
use crate::search::rules::Rules;
use crate::search::side::{BySide, Side};

pub(crate) struct Flood {
    pub(crate) rules: Rules,
    pub(crate) isa: Isa,
    pub(crate) crawl: Crawl,
    /// The work of every search so far.
    pub(crate) all_work: u64,
    kernels: Kernels,
    gains: Gains,
    state: State,
}

/// What the piece's kernels keep from one turn to the next.
enum Kernels {
    Knight,
    General(Box<General>),
    Rays(Box<Rays>),
}

/// Runs `$body` with `$kernel` as the piece's kernel for one side.
macro_rules! with_kernel {
    ($flood:ident, $board:expr, $side:expr, $kernel:ident => $body:expr) => {
        match &mut $flood.kernels {
            Kernels::Knight => {
                let $kernel = Knight::new($board, &mut $flood.gains);
                $body
            }
            Kernels::General(general) => {
                let $kernel = general.side($side, $board, &mut $flood.gains);
                $body
            }
            Kernels::Rays(rays) => {
                let $kernel = rays.side($side, $board);
                $body
            }
        }
    };
}

impl Flood {
    pub(crate) fn new(rules: Rules, isa: Isa) -> Self {
        let kernels = if rules.is_knight {
            Kernels::Knight
        } else if Rays::suit(&rules.pieces[Side::Forward]) {
            Kernels::Rays(Box::new(Rays::new(&rules.pieces, rules.reach)))
        } else {
            Kernels::General(Box::new(General::new(&rules.pieces, rules.reach)))
        };
        let crawl = Crawl::new(&rules);
        Self {
            rules,
            isa,
            crawl,
            all_work: 0,
            kernels,
            gains: Gains::default(),
            state: State::default(),
        }
    }

    /// Takes all the memory that floods for this question can need, but for their levels.
    pub(crate) fn start(&mut self, question: Question<'_>) -> Result<(), Error> {
        let strips = Strips::new(question.board, self.rules.reach);
        let tiling = match self.kernels {
            Kernels::Knight => Tiling::Board(question.board.layout()),
            _ => Tiling::Strips(strips),
        };
        self.state.reserve(tiling)?;
        match &mut self.kernels {
            Kernels::Knight if question.ends.0.iter().all(|ends| ends.len() <= 1) => Ok(()),
            Kernels::Knight => self.gains.reserve(tiling.tiles()),
            Kernels::General(general) => {
                self.gains.reserve(tiling.tiles())?;
                general.start(strips, question)
            }
            Kernels::Rays(rays) => rays.start(strips, question),
        }
    }

    /// Floods from the given ends of the question that was [`start`](Self::start)ed.
    pub(crate) fn run(
        &mut self,
        board: &Board,
        ends: BySide<impl Iterator<Item = Square>>,
        orders: Orders,
    ) -> Result<Outcome, Error> {
        self.state.reset();
        let mut outlines = BySide([Outline { level: 0, front: Octagon::EMPTY }; 2]);
        for (side, mut ends) in Side::BOTH.into_iter().zip(ends.0) {
            let is_moving = orders.only.is_none_or(|only| only == side);
            let recall = if is_moving { orders.recall } else { Recall::Nothing };
            if self.seed(board, side, &mut ends, recall, &mut outlines[side].front)? {
                return Ok(Outcome::Met { levels: BySide([0; 2]) });
            }
        }
        let outcome = self.take_turns(board, orders, outlines);
        self.all_work += self.work();
        outcome
    }

    /// Goes on with a flood of one side, everywhere, that its orders had stopped.
    pub(crate) fn resume(&mut self, board: &Board, orders: Orders) -> Result<Outcome, Error> {
        self.all_work -= self.work();
        let outcome = self.take_turns(
            board,
            orders,
            BySide([Outline { level: 0, front: Octagon::EMPTY }; 2]),
        );
        self.all_work += self.work();
        outcome
    }

    /// Returns whether the other side has one of the ends too. `front` grows to enclose the ends.
    fn seed(
        &mut self,
        board: &Board,
        side: Side,
        ends: &mut dyn Iterator<Item = Square>,
        recall: Recall,
        front: &mut Octagon,
    ) -> Result<bool, Error> {
        let State { tiling, sides, claims, claimed } = &mut self.state;
        let (state, other) = sides.split(side);
        if recall != Recall::Nothing {
            state.levels.reserve(claims.len(), 0)?;
        }
        state.keeps_levels = recall != Recall::Nothing;
        let (mut met, mut parities) = (false, [false; 2]);
        let mut agendas = agendas(&mut state.agendas, state.due);
        for end in ends {
            let at = tiling.address(end);
            let [claim, _] = claims[at.plane / 2];
            claimed.extend((claim == 0).then_some(at.plane as u32 / 2));
            claims[at.plane / 2] = [claim | ENTERED[side]; 2];
            *at.word_mut(state.seen.planes_mut()) |= at.bit;
            if state.keeps_levels {
                state.levels.enter(at.plane / 2, 0);
            }
            met |= claim & ENTERED[side.other()] != 0 && at.is_set(other.seen.planes());
            with_kernel!(self, board, side, kernel => { kernel }.seed(at, &mut state.listed, &mut agendas));
            *front = front.union(Octagon::of_square(end));
            match self.rules.parity(end) {
                Some(parity) => parities[parity as usize] = true,
                None => parities = [true; 2],
            }
        }
        state.due = agendas.map(|agenda| agenda.len);
        state.levels.detail = match (recall, self.rules.is_reversible, parities) {
            // The knight's kernel keeps the two colours in separate planes.
            (Recall::Levels, _, [false, _] | [_, false]) if self.rules.is_knight => Detail::Halved,
            (Recall::Levels, ..) | (_, false, _) => Detail::Exact,
            (.., [true, true]) => Detail::Modulo4,
            _ => Detail::Alternating,
        };
        Ok(met)
    }

    fn take_turns(
        &mut self,
        board: &Board,
        orders: Orders,
        mut outlines: BySide<Outline>,
    ) -> Result<Outcome, Error> {
        let mut side = orders.only.unwrap_or(Side::Forward);
        let mut patience = orders.patience;
        loop {
            let tiles = self.state.claims.len();
            let (state, other) = self.state.sides.split(side);
            if state.level + other.level >= orders.most_jumps || state.work >= orders.most_work {
                return Ok(Outcome::TooFar);
            }
            let room = if state.keeps_levels {
                state.levels.reserve(tiles, state.level + 1)?
            } else {
                u32::MAX
            };
            let last_level = room.min(orders.most_jumps - other.level);
            let last_work =
                if orders.only.is_some() { orders.most_work } else { turn_ends(other.work) };
            let heading = (outlines[side.other()], self.rules.paces[side]);
            let limits = Limits { side, scope: orders.scope, heading, last_level, last_work };
            let end = with_kernel!(self, board, side, kernel => {
                dispatch!(self.isa, simd => self.state.play(simd, kernel, limits))
            });

            let state = &self.state.sides[side];
            match end {
                TurnEnd::Met => {
                    let levels = BySide::from_fn(|side| self.state.sides[side].level);
                    return Ok(Outcome::Met { levels });
                }
                TurnEnd::DiedOut => return Ok(Outcome::Exhausted { side, work: state.work }),
                TurnEnd::Paused(front) => outlines[side] = Outline { level: state.level, front },
            }
            if let Scope::AtMost(jumps) = orders.scope
                && !outlines[side].can_join(heading.0, heading.1, jumps)
            {
                return Ok(Outcome::TooFar);
            } else if state.work >= last_work && orders.only.is_none() {
                side = side.other();
            }
            let levels = self.level(Side::Forward) + self.level(Side::Backward);
            let count = || dispatch!(self.isa, _simd => self.state.count_seen());
            if patience
                .as_mut()
                .is_some_and(|patience| patience.runs_out(self.work(), levels, count))
            {
                return Ok(Outcome::Thin);
            }
        }
    }

    /// The work of both sides, in planes visited.
    pub(crate) fn work(&self) -> u64 {
        self.state.sides.0.iter().map(|state| state.work).sum()
    }

    /// Makes room for exact levels at once, so that later floods of this board allocate nothing.
    pub(crate) fn reserve_levels(&mut self, side: Side, last: u32) -> Result<(), Error> {
        self.state.reset();
        let levels = &mut self.state.sides[side].levels;
        levels.detail = Detail::Exact;
        levels.reserve(self.state.claims.len(), last).map(drop)
    }

    /// Makes [`seen`](Self::seen) go along the board, which is kinder to caches.
    pub(crate) fn sort_tiles(&mut self) {
        self.state.claimed.sort_unstable();
    }

    pub(crate) fn tiling(&self) -> Tiling {
        self.state.tiling
    }

    /// The last level that a side added.
    pub(crate) fn level(&self, side: Side) -> u32 {
        self.state.sides[side].level
    }

    pub(crate) fn levels(&self, side: Side) -> &Levels {
        invariant!(self.state.sides[side].keeps_levels);
        &self.state.sides[side].levels
    }

    /// The planes of the tiles that a side entered, with the squares that it saw there.
    #[inline]
    pub(crate) fn seen(&self, side: Side) -> impl Iterator<Item = (usize, &Plane)> + Clone {
        let State { sides, claims, claimed, .. } = &self.state;
        let tiles = claimed.iter().map(|&tile| tile as usize);
        let entered = tiles.filter(move |&tile| claims[tile][0] & ENTERED[side] != 0);
        entered.flat_map(move |tile| (2 * tile..).zip(&sides[side].seen[tile]))
    }

    /// Visits the squares that both sides saw. If the sides met, those are all the places where they did.
    #[inline]
    pub(crate) fn each_meeting(&self, mut visit: impl FnMut(Square)) {
        let State { sides, claims, claimed, tiling } = &self.state;
        let both = ENTERED[Side::Forward] | ENTERED[Side::Backward];
        for &tile in claimed.iter().filter(|&&tile| claims[tile as usize][0] & both == both) {
            let tile = tile as usize;
            for half in 0..2 {
                let [forward, backward] = Side::BOTH.map(|side| &sides[side].seen[tile][half]);
                let common: Plane = std::array::from_fn(|lane| forward[lane] & backward[lane]);
                if common != Plane::default() {
                    tiling.frame(2 * tile + half).squares(common).for_each(&mut visit);
                }
            }
        }
    }

    /// The level at which a side that keeps exact ones saw a square of the board, if it has.
    #[inline(always)]
    pub(crate) fn level_of(&self, side: Side, square: Square) -> Option<u32> {
        let at = self.state.tiling.address(square);
        self.state.sides[side].seen.has(at).then(|| self.levels(side).level(at))
    }

    /// Whether a side saw a square of the board, and at a level that may be this one.
    #[inline(always)]
    pub(crate) fn saw_at(&self, side: Side, square: Square, level: u32) -> bool {
        let at = self.state.tiling.address(square);
        at.is_set(self.state.sides[side].seen.planes()) && self.levels(side).is_at(at, level)
    }
}

/// The total work at which a side hands over, given the other side's.
///
/// The sides stay about even, so a walled-in end costs about twice its own region.
/// Turns grow with the search, so handing over costs next to nothing.
fn turn_ends(other_work: u64) -> u64 {
    other_work + other_work / 8 + 16
}
