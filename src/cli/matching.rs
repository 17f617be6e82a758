//! `match`: what the productions post in a position.

use clap::Args;

use super::options::{ReasonerOptions, read_fen};
use super::{Failure, Outcome, Status, show};
use crate::reason::{Question, Reasoner};

#[derive(Args)]
#[command(
    after_help = "Example:\n  zwischen match \"r3k3/7p/8/3N4/8/8/7P/4K3 w - - 0 1\" --only PnFork"
)]
pub(super) struct Match {
    /// The position
    #[arg(required = true)]
    fen: Vec<String>,
    /// Show only what this production posts
    #[arg(long, value_name = "PnName")]
    only: Option<String>,
}

impl Match {
    pub fn run(&self, options: &ReasonerOptions) -> Outcome {
        show_matches(
            &options.reasoner()?,
            &Question::new(read_fen(&self.fen)?),
            self.only.as_deref(),
        )?;
        Ok(Status::Done)
    }
}

pub(super) fn show_matches(
    reasoner: &Reasoner,
    question: &Question,
    only: Option<&str>,
) -> Result<(), Failure> {
    let lines = reasoner.postings(question, only)?;
    show(
        &lines
            .into_iter()
            .map(|line| line + "\n")
            .collect::<String>(),
    )
}
