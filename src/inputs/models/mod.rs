//! Models of faulty programs: the usual queue search, changed by one or two variations.

mod moves;
mod search;
mod variation;

pub use self::moves::{Moves, every_step};
pub use self::search::{answer, fails, failures_on, offset};
pub use self::variation::{Margins, Variation};
