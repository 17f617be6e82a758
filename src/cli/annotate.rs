//! `annotate`: every position, or every move of every game.

use clap::Args;

use super::Outcome;
use super::batch::{self, Analyst, BatchOptions, Job, Output, pawns};
use super::options::ReasonerOptions;
use crate::formats::input::{Case, Game};
use crate::lisp::Error;
use crate::review::{Finding, GameQuestion, Review};

#[derive(Args, Debug)]
#[command(after_help = "Example:\n  zwischen annotate games.pgn -o annotated.pgn")]
pub(super) struct Annotate {
    /// In a game, note only mates and gains of at least this many pawns
    #[arg(long, value_name = "PAWNS", value_parser = pawns, default_value_t = GameQuestion::DEFAULT_MIN_GAIN)]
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
    fn position(&self, analyst: &Analyst, case: &Case) -> Result<Option<Finding>, Error> {
        Ok(Some(Finding::new(analyst.analyse(case)?)))
    }

    fn game(&self, analyst: &Analyst, game: &Game) -> Result<Vec<Finding>, Error> {
        Review::new(&analyst.reviewer, &analyst.question(game, self.min_gain)).findings(game.size())
    }

    fn output(&self) -> Output {
        Output::Everything
    }
}
