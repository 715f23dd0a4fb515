//! "Minimum Knight moves", SPOJ NAKANJ. The statement is silent on equal squares, and we allow them.

use crate::contest::problem::{Cases, Problem};

pub static NAKANJ: Problem = Problem {
    names: &["nakanj"],
    cases: Cases::Counted { limit: 4096, generated: 4096 },
    ..Problem::PLAIN
};
