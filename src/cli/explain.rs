//! `explain` and `match`: one position.

use std::path::PathBuf;

use clap::{Args, ValueEnum};

use super::options::{ReasonerOptions, read_fen};
use super::{Failure, Outcome, Status, show};
use crate::board::Position;
use crate::formats::json::AnalysisRecord;
use crate::formats::text;
use crate::reason::{Question, Reasoner};

#[derive(Args)]
#[command(after_help = "Example:\n  zwischen explain \"r3k3/7p/8/3N4/8/8/7P/4K3 w - - 0 1\"")]
pub(super) struct Explain {
    /// The position
    #[arg(required = true)]
    fen: Vec<String>,
    /// Say what this move achieves, or how it is refuted
    #[arg(long = "move", value_name = "SAN")]
    play: Option<String>,
    /// Also prove the other first moves that do as well
    #[arg(long)]
    all: bool,
    /// What to write
    #[arg(long, value_enum, default_value_t = Format::Text)]
    format: Format,
    /// Add the whole proof to the jsonl record
    #[arg(long)]
    proof: bool,
    /// Write to this file instead of standard output
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
}

#[derive(Clone, Copy, ValueEnum)]
enum Format {
    Text,
    #[value(alias = "json")]
    Jsonl,
}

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

impl Explain {
    pub fn run(&self, options: &ReasonerOptions) -> Outcome {
        let (position, reasoner) = (read_fen(&self.fen)?, options.reasoner()?);
        let question = question(position, self.play.as_deref())?.all(self.all);
        let text = match self.format {
            Format::Text => explanation(&reasoner, question)?,
            Format::Jsonl => {
                let analysis = reasoner.analyse(&question)?;
                let record =
                    serde_json::to_string(&AnalysisRecord::new("1", &analysis, self.proof));
                record.map_err(|error| error.to_string())? + "\n"
            }
        };
        match &self.output {
            Some(path) => {
                std::fs::write(path, text).map_err(|e| format!("{}: {e}", path.display()))?
            }
            None => show(&text)?,
        }
        Ok(Status::Done)
    }
}

impl Match {
    pub fn run(&self, options: &ReasonerOptions) -> Outcome {
        show_matches(
            &options.reasoner()?,
            &read_fen(&self.fen)?,
            self.only.as_deref(),
        )?;
        Ok(Status::Done)
    }
}

pub(super) fn question(position: Position, play: Option<&str>) -> Result<Question, Failure> {
    let played = play.map(|text| position.parse_move(text)).transpose();
    let question = Question::new(position);
    Ok(match played.map_err(|error| error.to_string())? {
        Some(m) => question.only_move(m),
        None => question,
    })
}

pub(super) fn explanation(reasoner: &Reasoner, question: Question) -> Result<String, Failure> {
    let analysis = reasoner.analyse(&question.checking_plans())?;
    Ok(text::report(
        &analysis,
        &reasoner.motifs(&analysis.position)?,
    ))
}

pub(super) fn show_matches(
    reasoner: &Reasoner,
    position: &Position,
    only: Option<&str>,
) -> Result<(), Failure> {
    let lines = reasoner.instances(position, only)?;
    show(
        &lines
            .into_iter()
            .map(|line| line + "\n")
            .collect::<String>(),
    )
}
