//! Clocks and table cells.

use std::fmt::Debug;
use std::sync::OnceLock;
use std::time::{Duration, Instant};

/// How long each race goes on, at least.
pub static LEAST_TIME: OnceLock<Duration> = OnceLock::new();

/// A contestant in a race: it does the work and returns its answers.
pub type Runner<'a, T> = &'a mut dyn FnMut() -> T;

/// The best time of each runner. They take turns, so that a noisy moment hits all alike.
pub fn race<T: PartialEq + Debug, const N: usize>(
    mut runners: [Runner<'_, T>; N],
) -> ([Duration; N], T) {
    const TURN: Duration = Duration::from_millis(60);
    const LEAST_ROUNDS: usize = 5;
    let expected = runners[0]();
    let mut best = [Duration::MAX; N];
    let first = Instant::now();
    for _ in (0..).take_while(|&round| round < LEAST_ROUNDS || first.elapsed() < *LEAST_TIME.wait())
    {
        for (runner, best) in runners.iter_mut().zip(&mut best) {
            let turn = Instant::now();
            while turn.elapsed() < TURN {
                let start = Instant::now();
                let answers = runner();
                *best = start.elapsed().min(*best);
                assert_eq!(answers, expected, "the answers differ");
            }
        }
    }
    (best, expected)
}

pub fn heading(title: &str, columns: &[&str]) {
    println!("\n{title}\n");
    println!("| {} |", columns.join(" | "));
    println!("|---|{}", "--:|".repeat(columns.len() - 1));
}

pub fn time(duration: Duration) -> String {
    match duration.as_secs_f64() {
        seconds @ ..1e-3 => format!("{} µs", rounded(seconds * 1e6)),
        seconds @ ..1.0 => format!("{} ms", rounded(seconds * 1e3)),
        seconds => format!("{} s", rounded(seconds)),
    }
}

pub fn ratio(longer: Duration, shorter: Duration) -> String {
    rounded(longer.div_duration_f64(shorter))
}

pub fn rounded(number: f64) -> String {
    let decimals = usize::from(number < 100.0) + usize::from(number < 10.0);
    format!("{number:.decimals$}")
}
