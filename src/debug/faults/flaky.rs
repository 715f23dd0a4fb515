//! A failure that does not repeat.

use crate::debug::finding::{Fact, Finding};

pub fn finding() -> Finding {
    let advice =
        "Look for a variable or an array that is read before it is set, or for anything random.";
    Finding::new("The failure did not repeat: the same input passed when it was run again.")
        .with_advice(advice)
        .with_fact(Fact::Flaky)
}
