//! Every SIMD level that this CPU has, held against the plain queue search.

mod cast;
mod knight;
mod misleading;
#[path = "../../../tests/support/oracle.rs"]
#[allow(dead_code)]
mod oracle;
mod pieces;
#[path = "../../../tests/support/random.rs"]
mod random;
mod shared;
mod straight;
mod thin;
mod units;

use std::io::Write;

use fearless_simd::Level;

use self::oracle::{Grid, KNIGHT, Leap};
use super::{Searcher, instruction_set, isa_name};
use crate::{Board, Piece, Square};

pub(crate) fn levels() -> Vec<Level> {
    let best = Level::new();
    let mut levels = vec![Level::fallback()];
    #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
    levels.extend(
        [
            best.as_sse2().map(Level::Sse2),
            best.as_sse4_2().map(Level::Sse4_2),
            best.as_avx2().map(Level::Avx2),
        ]
        .into_iter()
        .flatten(),
    );
    levels.push(best);
    levels.dedup_by_key(|level| isa_name(*level));
    levels
}

/// A lane three wide that winds down a square map from its top left corner, between walls two
/// thick.
fn winding_lane(side: u32) -> Grid {
    Grid::new(side, side, |at| {
        let gap = if (at.y / 5).is_multiple_of(2) {
            side - 3..side
        } else {
            0..3
        };
        at.y % 5 < 3 || gap.contains(&at.x)
    })
}

/// One searcher for each level. Reusing them across maps also tests that they clean up.
struct Panel {
    searchers: Vec<Searcher>,
    jumps: Vec<Leap>,
}

impl Panel {
    fn new(piece: &Piece, jumps: &[Leap]) -> Self {
        let searchers = levels()
            .into_iter()
            .map(|level| Searcher::on_isa(piece.clone(), level));
        Self {
            searchers: searchers.collect(),
            jumps: jumps.to_vec(),
        }
    }

    fn knight() -> Self {
        Self::new(&Piece::knight(), &KNIGHT)
    }

    /// Checks that every level finds this distance, and the same legal route of that length.
    #[track_caller]
    fn expect(&mut self, (grid, board): (&Grid, &Board), ends: [&[Square]; 2], jumps: Option<u32>) {
        let [from, to] = ends;
        let mut routes = Vec::new();
        for searcher in &mut self.searchers {
            assert_eq!(
                searcher.distance(board, from, to),
                Ok(jumps),
                "{board:?} {ends:?}"
            );
            routes.push(searcher.route(board, from, to).unwrap());
        }
        assert!(
            routes.iter().all(|route| *route == routes[0]),
            "{board:?} {ends:?}"
        );
        assert_eq!(
            routes[0].as_ref().map(|route| route.jumps()),
            jumps,
            "{board:?} {ends:?}"
        );
        if let Some(squares) = routes[0].as_ref().map(|route| route.squares()) {
            assert!(from.contains(&squares[0]) && to.contains(&squares[squares.len() - 1]));
            assert!(grid.is_route(&self.jumps, squares), "{board:?} {squares:?}");
        }
    }

    /// Checks the way from one square to each of some others, and back.
    #[track_caller]
    fn check(&mut self, grid: &Grid, from: Square, goals: impl IntoIterator<Item = Square>) {
        let (board, there) = (grid.board(), grid.distances(&self.jumps, &[from]));
        let is_plain = self
            .jumps
            .iter()
            .all(|&((dx, dy), _)| self.jumps.contains(&((-dx, -dy), &[])));
        let back = if is_plain {
            there.clone()
        } else {
            grid.distances_to(&self.jumps, &[from])
        };
        for to in goals {
            self.expect((grid, &board), [&[from], &[to]], there[grid.index(to)]);
            self.expect((grid, &board), [&[to], &[from]], back[grid.index(to)]);
        }
    }
}

#[test]
fn the_levels_under_test_run_from_scalar_to_the_best() {
    let names: Vec<&str> = levels().into_iter().map(isa_name).collect();
    // Straight to stderr, so that the test runner does not hide it.
    writeln!(
        std::io::stderr(),
        "SIMD levels under test: {}",
        names.join(", ")
    )
    .unwrap();
    assert_eq!(
        (names[0], names[names.len() - 1]),
        ("scalar", instruction_set())
    );
    #[cfg(target_arch = "x86_64")]
    if !cfg!(target_feature = "avx2") && is_x86_feature_detected!("avx2") {
        assert_eq!(names[..4], ["scalar", "sse2", "sse4.2", "avx2"]);
    }
}
