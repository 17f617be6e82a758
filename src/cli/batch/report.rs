//! What a run says on standard error: progress, warnings, errors and the summary.

use std::io::{self, IsTerminal};
use std::time::{Duration, Instant};

use indicatif::{HumanCount, ProgressBar, ProgressStyle};
use serde::{Deserialize, Serialize};

use crate::cli::complain;
use crate::formats::output::one_line;

/// Warnings beyond these are only counted, since one oddity tends to run through a whole file.
const MOST_WARNINGS: u64 = 100;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct Tally {
    pub records: u64,
    pub failed: u64,
    pub positions: u64,
    /// The positions with a proven tactic, or in a search those that fit.
    pub hits: u64,
}

impl Tally {
    pub fn add(&mut self, other: &Tally) {
        self.records += other.records;
        self.failed += other.failed;
        self.positions += other.positions;
        self.hits += other.hits;
    }
}

pub(super) struct Report {
    /// Draws nothing unless standard error is a terminal.
    bar: ProgressBar,
    is_drawn: bool,
    shares_screen: bool,
    started: Instant,
    positions: u64,
    warnings: u64,
}

impl Report {
    pub fn new(total_bytes: Option<u64>, is_to_standard_output: bool) -> Report {
        let (bar, template) = match total_bytes {
            Some(total) => (
                ProgressBar::new(total),
                "{wide_bar} {percent}%  {msg}, {eta} left",
            ),
            None => (ProgressBar::new_spinner(), "{spinner} {msg}"),
        };
        bar.set_style(ProgressStyle::with_template(template).expect("a valid template"));
        Report {
            is_drawn: !bar.is_hidden(),
            bar,
            shares_screen: is_to_standard_output && io::stdout().is_terminal(),
            started: Instant::now(),
            positions: 0,
            warnings: 0,
        }
    }

    /// Leaves the input that an earlier run did out of the estimate.
    pub fn start_at(&mut self, bytes: u64) {
        self.bar.set_position(bytes);
        self.bar.reset_eta();
        self.started = Instant::now();
    }

    pub fn advance(&mut self, bytes: u64, positions: u64) {
        self.positions += positions;
        if self.is_drawn {
            let elapsed = self.started.elapsed().max(Duration::from_millis(1));
            let rate = self.positions as f64 / elapsed.as_secs_f64();
            let done = counted(self.positions, "position");
            self.bar.set_message(format!("{done}, {rate:.0}/s"));
            self.bar.set_position(bytes);
        }
    }

    /// Runs `write` with the bar out of the way, if they would meet.
    pub fn aside<T>(&self, write: impl FnOnce() -> T) -> T {
        match self.shares_screen {
            true => self.bar.suspend(write),
            false => write(),
        }
    }

    pub fn warn(&mut self, text: &str) {
        self.warnings += 1;
        if self.warnings <= MOST_WARNINGS {
            self.say(&format!("warning: {text}"));
        }
    }

    pub fn say(&self, text: &str) {
        self.bar.suspend(|| complain(&one_line(text)));
    }

    pub fn summarise(&self, tally: &Tally, hits_are: &str) {
        self.bar.finish_and_clear();
        let mut text = format!(
            "{}, {}, {} {hits_are}",
            counted(tally.records, "record"),
            counted(tally.positions, "position"),
            HumanCount(tally.hits),
        );
        if tally.failed > 0 {
            text += &format!("; {} failed", counted(tally.failed, "record"));
        }
        if self.warnings > MOST_WARNINGS {
            let unshown = counted(self.warnings - MOST_WARNINGS, "more warning");
            text += &format!("; {unshown} not shown");
        }
        self.say(&text);
    }
}

impl Drop for Report {
    fn drop(&mut self) {
        self.bar.finish_and_clear();
    }
}

fn counted(count: u64, noun: &str) -> String {
    format!(
        "{} {noun}{}",
        HumanCount(count),
        if count == 1 { "" } else { "s" }
    )
}
