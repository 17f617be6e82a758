//! `lab compare`: what a pack wins and loses against the library without it.

use std::num::NonZeroUsize;
use std::path::PathBuf;

use clap::Args;

use super::options::Jobs;
use super::{files, progress, status};
use crate::cli::options::{EngineOptions, ReasonerOptions};
use crate::cli::{Failure, Outcome, show};
use crate::formats::output::one_line;
use crate::lab::compare::Comparison;
use crate::lab::puzzles::Puzzle;
use crate::review::Reviewer;

#[derive(Args)]
#[command(after_help = "Example:\n  zwischen lab compare puzzles.csv --load my-pack --no-judge")]
pub(super) struct Compare {
    /// A Lichess table, or EPD with bm
    #[arg(required = true)]
    puzzles: Vec<PathBuf>,
    /// Load this on both sides, before what --load names
    #[arg(long, value_name = "PATH")]
    base: Vec<PathBuf>,
    /// Use only the first puzzles of each file
    #[arg(long, value_name = "N")]
    first: Option<NonZeroUsize>,
    #[command(flatten)]
    jobs: Jobs,
}

impl Compare {
    pub fn run(&self, options: &ReasonerOptions) -> Outcome {
        if options.load.is_empty() {
            return Err("name the pack to compare with --load".to_owned().into());
        }
        let reviewer = |loaded: &[PathBuf]| {
            options.reviewer_with(options.library_with(loaded)?, &EngineOptions::default())
        };
        let (without, with) = (
            reviewer(&self.base)?,
            reviewer(&[&self.base[..], &options.load].concat())?,
        );
        let files = self
            .puzzles
            .iter()
            .map(|path| files::puzzles(path, self.first.map(usize::from)));
        let files: Vec<_> = files.collect::<Result<_, _>>()?;
        let puzzles = Vec::from_iter(files.iter().flat_map(|file| &file.items));
        show(&compared([&without, &with], &puzzles, &self.jobs)?)?;
        Ok(status(files.iter().all(|file| file.is_whole)))
    }
}

/// The puzzles that change between two reviewers, and then the summary.
pub(in crate::cli) fn compared(
    reviewers: [&Reviewer; 2],
    puzzles: &[&Puzzle],
    jobs: &Jobs,
) -> Result<String, Failure> {
    let bar = progress(puzzles.len(), "puzzles");
    let comparison =
        (jobs.workers()?).lend(|| Comparison::of(reviewers, puzzles, &|| bar.inc(1)))?;
    bar.finish_and_clear();
    let changes: String = comparison
        .changes()
        .map(|line| one_line(&line) + "\n")
        .collect();
    let gap = if changes.is_empty() { "" } else { "\n" };
    Ok(format!("{changes}{gap}{}", comparison.summary()))
}
