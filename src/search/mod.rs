//! Distances, routes, fields and counts. Nothing here knows about text.

mod batch;
mod count;
mod knight;
mod searcher;
mod tally;
#[cfg(test)]
pub(crate) mod tests;
mod wave;

pub use batch::Batch;
pub use count::RouteCount;
pub use searcher::Searcher;

use crate::board::Error;
use crate::board::error::out_of_memory;
use crate::board::{Route, Square};

/// How a search from both ends stopped.
#[derive(Clone, Copy)]
enum Outcome {
    /// The sides met on a square, this many jumps from the start and from the goal.
    Met { at: Square, levels: [u32; 2] },
    /// One side (0 is the start's) ran out after visiting `work` tiles.
    Separated { smaller: usize, work: u64 },
}

/// An [`Outcome`] that no longer needs the search's memory.
enum Answer {
    Found { jumps: u32, route: Option<Route> },
    Separated { smaller: usize, work: u64 },
}

impl Outcome {
    fn answer(
        self,
        want_route: bool,
        trace: impl FnOnce(Square, [u32; 2]) -> Result<Route, Error>,
    ) -> Result<Answer, Error> {
        Ok(match self {
            Self::Met { at, levels } => {
                let route = want_route.then(|| trace(at, levels)).transpose()?;
                Answer::Found { jumps: levels[0] + levels[1], route }
            }
            Self::Separated { smaller, work } => Answer::Separated { smaller, work },
        })
    }
}

/// The total work at which a side hands over, given the other side's.
///
/// The sides stay about even, so a walled-in end costs about twice its own region.
/// Turns grow with the search, so handing over costs next to nothing.
fn turn_ends(other_work: u64) -> u64 {
    other_work + other_work / 8 + 16
}

/// Builds a route outwards from where two sides met.
///
/// `is_at(end, square, level)` need only be right for neighbours of a square at `level + 1`.
fn trace(
    at: Square,
    levels: [u32; 2],
    jumps: &[(i32, i32)],
    is_at: impl Fn(usize, Square, u32) -> bool,
) -> Result<Route, Error> {
    let mut squares = Vec::new();
    squares
        .try_reserve_exact(levels[0] as usize + levels[1] as usize + 1)
        .map_err(out_of_memory)?;
    squares.push(at);
    for (end, depth) in levels.into_iter().enumerate() {
        let mut square = at;
        for level in (0..depth).rev() {
            let nearer =
                jumps.iter().map(|&jump| square.offset(jump)).find(|&to| is_at(end, to, level));
            square = nearer.expect("a square is reached from one a level nearer");
            squares.push(square);
        }
        if end == 0 {
            squares.reverse();
        }
    }
    Ok(Route::new(squares))
}

/// The name of the SIMD instruction set that searches use on this CPU, such as `avx2`.
pub fn instruction_set() -> &'static str {
    level_name(fearless_simd::Level::new())
}

fn level_name(level: fearless_simd::Level) -> &'static str {
    use fearless_simd::{Level, Simd};
    // Dispatch may pick another level than the one asked for, so ask from inside it.
    match fearless_simd::dispatch!(level, simd => simd.level()) {
        #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
        Level::Avx512(_) => "avx512",
        #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
        Level::Avx2(_) => "avx2",
        #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
        Level::Sse4_2(_) => "sse4.2",
        #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
        Level::Sse2(_) => "sse2",
        #[cfg(target_arch = "aarch64")]
        Level::Neon(_) => "neon",
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        Level::WasmSimd128(_) => "simd128",
        _ => "scalar",
    }
}
