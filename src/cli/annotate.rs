//! `annotate`: every position, or every move of every game.

use clap::Args;

use super::Outcome;
use super::batch::{self, Analyst, BatchOptions, Job, Output, Review, pawns};
use super::options::ReasonerOptions;
use crate::formats::finding::Finding;
use crate::formats::input::{Case, Game};

#[derive(Args, Debug)]
#[command(after_help = "Example:\n  zwischen annotate games.pgn -o annotated.pgn")]
pub(super) struct Annotate {
    /// In a game, note only mates and gains of at least this many pawns
    #[arg(long, value_name = "PAWNS", value_parser = pawns, default_value_t = Review::LEAST_GAIN)]
    min_gain: f64,
    #[command(flatten)]
    batch: BatchOptions,
}

impl Annotate {
    pub fn run(&self, options: &ReasonerOptions) -> Outcome {
        let job = Everything {
            min_gain: self.min_gain,
        };
        batch::run(job, Analyst::new(options, &self.batch)?, &self.batch)
    }
}

#[derive(Debug)]
struct Everything {
    min_gain: f64,
}

impl Job for Everything {
    fn position(&self, analyst: &Analyst, case: &Case) -> Result<Option<Finding>, String> {
        Ok(Some(Finding::new(analyst.analyse(case, None)?)))
    }

    fn game(&self, analyst: &Analyst, game: &Game) -> Result<Vec<Finding>, String> {
        let review = Review::new(analyst, game, self.min_gain);
        // Each move looks at its neighbours, so analysing first keeps threads from waiting.
        review.each(|index| review.analysis(index))?;
        review.each(|index| review.finding(index))
    }

    fn output(&self) -> Output {
        Output::Everything
    }
}
