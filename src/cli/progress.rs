//! A progress bar that shows only on a terminal, and only once the work has run long.

use std::io::{self, IsTerminal};
use std::ops::Deref;
use std::thread;
use std::time::Duration;

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};

const PATIENCE: Duration = Duration::from_millis(400);
const TICK: Duration = Duration::from_millis(100);

#[derive(Clone, Default)]
pub struct Progress(Option<ProgressBar>);

/// Clears the bar when the work ends, however it ends.
pub struct Watch(Progress);

impl Watch {
    pub fn start() -> Self {
        Self::start_unless(false)
    }

    pub fn start_unless(is_unwanted: bool) -> Self {
        if is_unwanted || !io::stderr().is_terminal() {
            return Self(Progress::default());
        }
        let bar = ProgressBar::hidden();
        let (shown, progress) = (bar.clone(), Progress(Some(bar)));
        progress.busy("working");
        // Without a thread to spare, the work goes on unseen.
        let _ = thread::Builder::new().spawn(move || {
            thread::sleep(PATIENCE);
            shown.set_draw_target(ProgressDrawTarget::stderr());
            while !shown.is_finished() {
                shown.tick();
                thread::sleep(TICK);
            }
        });
        Self(progress)
    }
}

impl Deref for Watch {
    type Target = Progress;

    fn deref(&self) -> &Progress {
        &self.0
    }
}

impl Drop for Watch {
    fn drop(&mut self) {
        self.0.with(ProgressBar::finish_and_clear);
    }
}

impl Progress {
    /// Starts a stage that is measured in bytes.
    pub fn reading(&self, total: Option<u64>) {
        match total.filter(|&total| total > 0) {
            Some(_) => self.stage("reading {wide_bar} {bytes} of {total_bytes}", total),
            None => self.stage("reading {spinner} {bytes}", None),
        }
    }

    /// Starts a stage that counts `things`.
    pub fn counting(&self, things: &str, total: Option<u64>) {
        match total.filter(|&total| total > 0) {
            Some(_) => self.stage(
                &format!("{{wide_bar}} {{human_pos}} of {{human_len}} {things}"),
                total,
            ),
            None => self.stage(&format!("{{spinner}} {{human_pos}} {things}"), None),
        }
    }

    /// Starts a stage whose length is unknown.
    pub fn busy(&self, activity: &str) {
        self.stage(&format!("{activity} {{spinner}} {{elapsed}}"), None);
    }

    pub fn add(&self, count: u64) {
        self.with(|bar| bar.inc(count));
    }

    pub fn set_position(&self, position: u64) {
        self.with(|bar| bar.set_position(position));
    }

    pub fn set_total(&self, total: u64) {
        self.with(|bar| bar.set_length(total.max(1)));
    }

    /// Takes the bar off the screen while `print` runs.
    pub fn aside<T>(&self, print: impl FnOnce() -> T) -> T {
        match &self.0 {
            Some(bar) => bar.suspend(print),
            None => print(),
        }
    }

    fn stage(&self, template: &str, total: Option<u64>) {
        self.with(|bar| {
            bar.set_style(ProgressStyle::with_template(template).expect("the templates are fixed"));
            bar.update(|state| {
                state.set_len(total.unwrap_or(0));
                state.set_pos(0);
            });
        });
    }

    fn with(&self, change: impl FnOnce(&ProgressBar)) {
        if let Some(bar) = &self.0 {
            change(bar);
        }
    }
}
