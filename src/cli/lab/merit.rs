//! `lab merit`: what each production costs and solves, and the priorities that follow.

use std::num::NonZeroUsize;
use std::path::PathBuf;

use clap::{Args, ValueEnum};

use super::files;
use super::options::Jobs;
use super::{progress, say, status};
use crate::cli::destination::Destination;
use crate::cli::options::ReasonerOptions;
use crate::cli::{Outcome, show};
use crate::lab::merit::{Ranking, Trial};

#[derive(Args)]
#[command(
    after_help = "Example:\n  zwischen lab merit puzzles.csv --budget 1000 -o priorities.lisp"
)]
pub(super) struct Merit {
    /// A Lichess table, or EPD with bm
    puzzles: PathBuf,
    /// Use only the first puzzles of the file
    #[arg(long, value_name = "N")]
    first: Option<NonZeroUsize>,
    /// How to print the table
    #[arg(long, value_enum, ignore_case = true, default_value = "text")]
    format: Format,
    /// Also find priorities for this budget, and write them to this file for --load
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// How many rounds of experiments go into the priorities
    #[arg(long, value_name = "N", default_value_t = 12, requires = "output")]
    #[arg(value_parser = clap::value_parser!(u64).range(1..=1000))]
    rounds: u64,
    #[command(flatten)]
    jobs: Jobs,
}

#[derive(Clone, Copy, ValueEnum)]
enum Format {
    Text,
    Csv,
}

impl Merit {
    pub fn run(&self, options: &ReasonerOptions) -> Outcome {
        self.jobs.workers()?.lend(|| self.work(options))
    }

    fn work(&self, options: &ReasonerOptions) -> Outcome {
        let reasoner = options.reasoner()?;
        let read = files::puzzles(&self.puzzles, self.first.map(usize::from))?;
        let inputs = std::slice::from_ref(&self.puzzles);
        let mut output =
            Destination::open(self.output.as_deref(), inputs, Some(reasoner.library()))?;
        let (count, budget) = (read.items.len(), options.budget());
        let bar = progress(0, "runs");
        let trial = Trial {
            reasoner: &reasoner,
            puzzles: &read.items,
            expect: &|more| bar.inc_length(more as u64),
            tick: &|| bar.inc(1),
        };
        let mut merits = trial.measure()?;
        let before = merits.solved;
        say(
            &bar,
            &format!("{before} of {count} puzzles are solved within {budget} positions."),
        );

        trial.leave_each_out(&mut merits)?;
        let program = &*reasoner.library().program;
        let table = match self.format {
            Format::Text => merits.text(program),
            Format::Csv => merits.csv(program),
        };
        // The file comes first, since a reader who closes the pipe ends the run.
        if let Some(path) = &self.output {
            let Ranking { priorities, solved } = trial.rank(&merits, self.rounds)?;
            let heading = format!("`zwischen lab merit` on {count} puzzles at --budget {budget}");
            let text = format!(";;; Measured by {heading}.\n\n{}", priorities.to_lisp());
            output.replace(&text)?;
            let news = match solved > before {
                true => format!("{solved} are solved with the priorities in"),
                false => "No change solved more, so the present priorities are in".into(),
            };
            say(&bar, &format!("{news} {}.", path.display()));
        }
        bar.finish_and_clear();
        show(&table)?;
        Ok(status(read.is_whole))
    }
}
