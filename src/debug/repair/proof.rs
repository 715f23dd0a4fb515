//! Holds a changed program to all that the original was held to.

use crate::debug::settings::Event;
use crate::debug::stress::{Pass, Stress, StressResult};
use crate::judge::Error;
use crate::judge::run::Run;
use crate::problem::Test;

/// How a changed program fared.
pub enum Proof {
    Passed {
        tests: usize,
    },
    Failed(Box<Run>),
    /// It only just passes the test on which the original ran out of time, and that may be luck.
    Inconclusive,
}

/// Tries it on the original's failure, on the problem's suite, and on every test of the plan.
pub fn prove(stress: &Stress<'_>, failure: &Run, suite: &[Test]) -> Result<Proof, Error> {
    (stress.observe)(Event::Proving);
    let again = stress.plain().run(&failure.test)?;
    if again.failed() {
        return Ok(Proof::Failed(Box::new(again)));
    } else if failure.timed_out() && 2 * again.exit.usage.time > stress.judge.limits.time {
        return Ok(Proof::Inconclusive);
    }
    let plain = stress.plain().warm();
    let mut builds = vec![plain.clone()];
    builds.extend(stress.judge.build.has_sanitizers.then(|| plain.sanitized()));
    // The suite is short and hostile, so it ends most false hopes early.
    for build in &builds {
        let mut tests = suite.iter().chain([&failure.test]).cloned();
        if let StressResult::Failed(failed) =
            stress.run_tests(build, &mut tests, Pass::default())?
        {
            return Ok(Proof::Failed(Box::new(failed.run)));
        }
    }
    let mut tests = 0;
    for build in &builds {
        match stress.run_tests(build, &mut stress.tests(), Pass::default())? {
            StressResult::Passed(pass) => tests = pass.tests,
            StressResult::Failed(failed) => return Ok(Proof::Failed(Box::new(failed.run))),
        }
    }
    Ok(Proof::Passed { tests })
}
