//! `bench`: the fingerprint.

use std::time::Instant;

use clap::Args;

use super::options::ReasonerOptions;
use super::{Outcome, Status, complain, show};
use crate::formats::text::headline;
use crate::workbench::suite::suite;

#[derive(Args)]
#[command(after_help = "Example:\n  zwischen bench")]
pub(super) struct Bench {}

impl Bench {
    pub fn run(&self, options: &ReasonerOptions) -> Outcome {
        let (reviewer, start) = (options.reviewer(&Default::default())?, Instant::now());
        let (mut total, mut judged) = (0, 0);
        for (id, question) in suite() {
            let analysis = reviewer.analyse(&question)?;
            (total, judged) = (total + analysis.visited, judged + analysis.judged);
            let (visited, headline) = (analysis.visited, headline(&analysis));
            show(&format!("{id:<10} {visited:>6}  {headline}\n"))?;
        }
        // The time goes apart, so that the output is the same on every machine.
        complain(&format!("{:.2} s", start.elapsed().as_secs_f64()));
        show(&format!("judged {judged}, visited {total}\n"))?;
        Ok(Status::Done)
    }
}
