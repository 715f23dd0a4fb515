//! Valid inputs for any problem, from tiny to hostile. The same seed gives the same ones.
//!
//! ```text
//! plan        the inputs of a stress test, in their order
//! suite       a test set that no known fault gets through
//! several     inputs of several cases
//! witnesses   the smallest cases on which the `models` of each `fault` go wrong
//! extremes    cases that break limits; `snake` has the longest route
//! random      random cases; `cost` says how many can be afforded
//! crossing    open boards with a long way to go
//! adapt       brings a case into line with a statement's promises
//! ```

mod adapt;
pub mod cost;
mod crossing;
mod extremes;
mod fault;
pub mod models;
mod plan;
mod random;
mod several;
mod snake;
pub mod suite;
mod unique;
mod witnesses;

pub use self::crossing::{crossing, example, load_problem};
pub use self::extremes::extremes;
pub use self::fault::Fault;
pub use self::plan::{Plan, Tests, for_stress};
pub use self::random::{pool, random, small};
pub use self::several::{illustration, max_cases};
pub use self::snake::snake;
