//! Right answers, and an exit code other than 0.

use crate::debug::evidence::Evidence;
use crate::debug::finding::{Detection, Fact, Finding};
use crate::judge::run::{Ending, Run};

/// An exception or a signal after the answer is a crash like any other.
pub fn detect(evidence: &Evidence<'_>) -> Detection {
    let is_only_the_code = |run: &Run| {
        matches!(&run.exit.ending, Ending::Crash(how) if how.starts_with("exit"))
            && run.exit.stderr.is_empty()
            && run.test.accepts(&run.exit.stdout)
    };
    if !evidence.failures().all(is_only_the_code) {
        return Ok(None);
    }
    let failures = evidence.failures().count();
    let seen = format!(
        "On all {failures} inputs that it fails, its output is right, but its exit code is not 0, \
         which a judge takes for a crash."
    );
    let advice = "End with the exit code 0. In C, write `int main` and `return 0;`, since `void \
                  main` leaves the code to chance.";
    Ok(Some(
        Finding::new(seen)
            .with_advice(advice)
            .with_fact(Fact::OnlyTheExitCode),
    ))
}
