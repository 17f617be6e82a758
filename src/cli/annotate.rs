//! `annotate`: every position, or every move of every game.

use clap::Args;

use super::Outcome;
use super::batch::{self, Analyst, BatchOptions, Job, Output, Written, pawns};
use super::options::ReasonerOptions;
use crate::formats::input::{Content, Record};
use crate::formats::output::Writer;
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
    fn write(
        &self,
        analyst: &Analyst,
        (record, content): (&Record, &Content),
        writer: &dyn Writer,
    ) -> Result<Written, Error> {
        let (text, findings) = match content {
            Content::Position(case) => {
                let finding = Finding::new(analyst.analyse(case)?);
                (writer.position(record, &finding), vec![finding])
            }
            Content::Game(game) => {
                let question = analyst.question(game, self.min_gain);
                let findings = Review::new(&analyst.reviewer, &question).findings(game.size())?;
                (writer.game(record, game, &findings), findings)
            }
        };
        let is_hit = |finding: &&Finding| match &finding.turn {
            Some(turn) => turn.tactic.is_some(),
            None => finding.analysis.verdict.is_claim(),
        };
        Ok(Written {
            text,
            positions: findings.len(),
            hits: findings.iter().filter(is_hit).count(),
            ..Written::default()
        })
    }

    fn output(&self) -> Output {
        Output::Everything
    }
}
