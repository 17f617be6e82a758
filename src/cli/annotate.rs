//! `annotate`: every position, or every move of every game.

use clap::Args;

use super::Outcome;
use super::batch::{self, Analyst, BatchOptions, Job, Output, Review};
use super::options::ReasonerOptions;
use crate::formats::finding::Finding;
use crate::formats::input::{Case, Game};

#[derive(Args, Debug)]
pub(super) struct Annotate {
    #[command(flatten)]
    batch: BatchOptions,
}

impl Annotate {
    pub fn run(&self, options: &ReasonerOptions) -> Outcome {
        batch::run(Everything, Analyst::new(options, &self.batch)?, &self.batch)
    }
}

#[derive(Debug)]
struct Everything;

impl Job for Everything {
    fn position(&self, analyst: &Analyst, case: &Case) -> Result<Option<Finding>, String> {
        Ok(Some(Finding::new(analyst.analyse(case, None)?)))
    }

    fn game(&self, analyst: &Analyst, game: &Game) -> Result<Vec<Finding>, String> {
        let review = Review::new(analyst, game);
        // Each move looks at its neighbours, so analysing first keeps threads from waiting.
        review.each(|index| review.analysis(index))?;
        review.each(|index| review.finding(index))
    }

    fn output(&self) -> Output {
        Output::Everything
    }
}
