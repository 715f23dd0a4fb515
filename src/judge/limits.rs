//! The limits of a run: the problem's, the user's or ours, with the leeway that some runs get.

use std::time::Duration;

use super::options::RunOptions;
use super::run::{Ending, Usage};
use super::sites;
use super::source::Language;
use crate::problem::{Problem, Site, Test};

/// For a problem that gives no limits: what few judges exceed.
const DEFAULT_TIME: Duration = Duration::from_secs(2);
const DEFAULT_MEMORY_BYTES: u64 = 1024 << 20;
/// What most judges allow.
pub const USUAL_MEMORY_BYTES: u64 = 256 << 20;
/// Judges give a program about as much stack as memory.
pub const STACK_BYTES: u64 = 256 << 20;
/// Twice the largest output that is read.
pub const MAX_FILES_BYTES: u64 = 64 << 20;
/// How much of the end of stderr is kept.
pub const KEPT_STDERR_BYTES: usize = 16 << 10;

/// A sanitized build takes this many times the time and the memory, at worst.
const SANITIZED_FACTOR: u32 = 5;
/// A run with a short limit gets this, and three times what the program takes to start.
const SHORT_TIME: Duration = Duration::from_millis(100);
/// The number of time limits that a run may take to fill its memory.
const FILLING_FACTOR: f64 = 4.0;

/// The limits that the user gave. They hold for every language alike.
#[derive(Clone, Copy, Default)]
pub struct Overrides {
    pub time: Option<Duration>,
    pub memory_bytes: Option<u64>,
}

/// What a plain run of one program may use.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ProgramLimits {
    pub time: Duration,
    /// The real judge's, if it gives a slow language less than we do.
    pub judges_time: Option<Duration>,
    pub memory_bytes: u64,
    /// Neither the problem nor the user gave the memory, so the real judge may allow less.
    pub is_memory_a_guess: bool,
}

/// When one run is cut short.
#[derive(Clone, Copy)]
pub struct Limits {
    pub time: Duration,
    pub memory_bytes: u64,
    pub output_bytes: u64,
    /// For all the files in its folder together.
    pub files_bytes: u64,
    /// How much of the end of stderr is kept. More is no fault.
    pub stderr_bytes: usize,
}

/// What a run has written so far.
#[derive(Clone, Copy)]
pub struct Written {
    pub output_bytes: u64,
    pub files_bytes: u64,
}

impl ProgramLimits {
    pub fn new(problem: &Problem, language: Option<Language>, overrides: Overrides) -> Self {
        let rules = &problem.judge;
        let time = sites::time_for(rules.site, language, rules.time.unwrap_or(DEFAULT_TIME));
        let memory_bytes = rules
            .memory_bytes
            .map(|bytes| sites::memory_for(rules.site, language, bytes));
        let memory_bytes = overrides.memory_bytes.or(memory_bytes);
        let is_strict = rules.site == Site::WithOneLimit && overrides.time.is_none();
        Self {
            time: overrides.time.unwrap_or(time),
            judges_time: rules.time.filter(|&limit| is_strict && limit < time),
            memory_bytes: memory_bytes.unwrap_or(DEFAULT_MEMORY_BYTES),
            is_memory_a_guess: memory_bytes.is_none(),
        }
    }

    pub(super) fn for_run(
        &self,
        test: &Test,
        options: &RunOptions,
        start_up: Option<Duration>,
    ) -> Limits {
        let short = SHORT_TIME + 3 * start_up.unwrap_or(SHORT_TIME);
        let time = if options.has_short_limit {
            self.time.min(short)
        } else {
            options.time_limit.unwrap_or(self.time)
        };
        let factor = if options.is_sanitized {
            SANITIZED_FACTOR
        } else {
            1
        };
        Limits {
            time: time.saturating_mul(factor),
            memory_bytes: self.memory_bytes.saturating_mul(factor.into()),
            output_bytes: test.max_output_bytes() as u64,
            files_bytes: MAX_FILES_BYTES,
            stderr_bytes: options.stderr_bytes.unwrap_or(KEPT_STDERR_BYTES),
        }
    }
}

impl Limits {
    /// Why a run that is still going must be stopped now.
    pub fn reason_to_stop(&self, usage: Usage, written: Written) -> Option<Ending> {
        let is_given_more_time = self.is_filling_memory(usage);
        self.exceeded(usage, written)
            .filter(|it| *it != Ending::OutOfTime || !is_given_more_time)
    }

    /// The limit that a run has passed, if any.
    pub fn exceeded(&self, usage: Usage, written: Written) -> Option<Ending> {
        if written.output_bytes >= self.output_bytes {
            Some(Ending::TooMuchOutput)
        } else if usage.memory > self.memory_bytes {
            Some(Ending::OutOfMemory {
                limit: self.memory_bytes,
            })
        } else if written.files_bytes >= self.files_bytes {
            Some(Ending::FilesTooLarge {
                limit: self.files_bytes,
            })
        } else if usage.time > self.time {
            Some(Ending::OutOfTime)
        } else {
            None
        }
    }

    /// Whether a run is on course to pass the memory limit soon. It is then watched past its time,
    /// or else the speed of the machine's memory would decide between two verdicts.
    fn is_filling_memory(&self, usage: Usage) -> bool {
        let filled = usage.memory as f64 / self.memory_bytes as f64;
        usage.time.div_duration_f64(self.time) < FILLING_FACTOR * filled
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::inputs;
    use crate::problem::built_in;

    #[test]
    fn the_users_limits_come_before_the_problems_and_those_before_ours() {
        let allowed = |problem, language, overrides| {
            let it = ProgramLimits::new(built_in::named(problem).unwrap(), language, overrides);
            (
                it.time.as_secs(),
                it.memory_bytes >> 20,
                it.is_memory_a_guess,
            )
        };
        let none = Overrides::default();
        assert_eq!(allowed("cow", Some(Language::Rust), none), (1, 128, false));
        assert_eq!(allowed("cow", Some(Language::Java), none), (3, 272, false));
        assert_eq!(allowed("cow", None, none), (5, 384, false));
        assert_eq!(
            allowed("boj16948", Some(Language::Python), none),
            (8, 1152, false)
        );
        assert_eq!(
            allowed("boj2178", Some(Language::JavaScript), none),
            (5, 384, false)
        );
        assert_eq!(
            allowed("red-knight", Some(Language::Python), none),
            (16, 512, false)
        );
        assert_eq!(
            allowed("p1443", Some(Language::Python), none),
            (3, 384, false)
        );
        assert_eq!(
            allowed("uva439", Some(Language::Python), none),
            (9, 1024, true)
        );
        let own = Overrides {
            time: Some(Duration::from_secs(5)),
            memory_bytes: Some(64 << 20),
        };
        assert_eq!(allowed("cow", Some(Language::Python), own), (5, 64, false));
    }

    #[test]
    fn a_slow_language_gets_more_of_our_own_time_too() {
        let file = inputs::load_problem("", include_bytes!("../../examples/dungeon.toml")).unwrap();
        let seconds = |language| {
            ProgramLimits::new(&file, Some(language), Overrides::default())
                .time
                .as_secs()
        };
        assert_eq!([Language::C, Language::Python].map(seconds), [2, 6]);
    }

    #[test]
    fn a_run_that_fills_its_memory_is_watched_past_its_time_and_gains_nothing_by_that() {
        let time = Duration::from_secs(1);
        let limits = Limits {
            time,
            memory_bytes: 100,
            output_bytes: 1,
            files_bytes: 1,
            stderr_bytes: 1,
        };
        let written = Written {
            output_bytes: 0,
            files_bytes: 0,
        };
        let late = |memory| Usage {
            time: 2 * time,
            cpu: None,
            memory,
        };
        assert!(limits.reason_to_stop(late(40), written) == Some(Ending::OutOfTime));
        assert!(limits.reason_to_stop(late(60), written).is_none());
        assert!(limits.exceeded(late(60), written) == Some(Ending::OutOfTime));
        assert!(
            limits.reason_to_stop(late(101), written) == Some(Ending::OutOfMemory { limit: 100 })
        );
    }
}
