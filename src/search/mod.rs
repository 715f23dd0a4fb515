//! Distances, routes, fields and counts. Nothing here knows about text.
//!
//! The planner gives each question to one of two breadth-first searches, or answers it by
//! arithmetic.
//!
//! ```text
//! searcher, batch   the public questions, one at a time and in lists
//! plan, thin        the one place that chooses a method, and what it measures for that
//! flood             a search on tiles of bits, for wide fronts
//! queue             a search on bytes, for thin fronts
//! bound, lattice    the arithmetic that saves searches
//! walk, fill        routes and fields, read from a search's levels
//! ```

mod batch;
mod bound;
mod count;
mod endless;
mod explored;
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
mod thin;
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
