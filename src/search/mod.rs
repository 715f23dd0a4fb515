//! Distances, routes, fields and counts. Nothing here knows about text.
//!
//! Most questions are answered by breadth-first *floods* over tiles of bits, and the rest by a plain
//! queue or by arithmetic. From the top down:
//!
//! ```text
//! searcher   the public questions; no algorithm
//! strategy   which floods to run: none, or a corridor and then a bounded one
//! flood      seeds, turns and meeting, for any piece and any ends
//! state      the memory of its two sides, and the loop of one turn
//! kernel     one level of one side's front; the only part that differs by piece
//! turn       what a kernel may do to a side: enter tiles, see squares, meet the other side
//! ```
//!
//! A distance on a small board goes to `crawl` if its fronts turn out to be thin.
//! `bound` and `lattice` are the arithmetic that saves floods, and `levels` is the memory from which
//! `walk` and `fill` read routes and fields. `docs/developing.md` has a glossary.

mod batch;
mod bound;
mod count;
mod endless;
mod fill;
mod flood;
mod lattice;
mod nearest;
mod plan;
mod question;
mod queue;
mod routes;
mod rules;
mod searcher;
mod side;
mod tally;
#[cfg(test)]
pub(crate) mod tests;
mod walk;

use fearless_simd::{Level, Simd};

pub use batch::Batch;
pub use count::RouteCount;
pub use endless::endless_distance;
pub use routes::{RouteIter, Routes};
pub use searcher::Searcher;

/// The name of the SIMD instruction set that searches use on this CPU, such as `avx2`.
pub fn instruction_set() -> &'static str {
    isa_name(Level::new())
}

fn isa_name(isa: Level) -> &'static str {
    // Dispatch may pick another instruction set than the one asked for, so ask from inside it.
    match fearless_simd::dispatch!(isa, simd => simd.level()) {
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
