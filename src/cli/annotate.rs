//! `annotate`: many positions.

use std::path::PathBuf;

use clap::Args;
use rayon::prelude::{IntoParallelRefIterator, ParallelIterator};

use super::options::ReasonerOptions;
use super::{Outcome, Status, show};
use crate::board::Position;
use crate::formats::json::AnalysisRecord;
use crate::reason::Question;

#[derive(Args)]
pub(super) struct Annotate {
    file: PathBuf,
    #[arg(long)]
    format: Option<String>,
    #[arg(long)]
    proof: bool,
}

impl Annotate {
    pub fn run(&self, options: &ReasonerOptions) -> Outcome {
        let reasoner = options.reasoner()?;
        let text = std::fs::read_to_string(&self.file)?;
        let lines: Vec<&str> = text
            .lines()
            .filter(|l| !l.starts_with("PuzzleId"))
            .collect();
        let analyse = |line: &&str| -> Result<String, Box<dyn std::error::Error>> {
            let cells: Vec<&str> = line.split(',').collect();
            let question = if cells.len() > 7 {
                let before: Position = cells[1].parse()?;
                let m = before.parse_move(cells[2].split(' ').next().unwrap_or_default())?;
                Question::new(before.after(m)).reached_by(before, m)
            } else {
                Question::new(
                    line.split(' ')
                        .take(4)
                        .collect::<Vec<_>>()
                        .join(" ")
                        .parse()?,
                )
            };
            let analysis = reasoner.analyse(&question)?;
            Ok(
                serde_json::to_string(&AnalysisRecord::new(cells[0], &analysis, self.proof))?
                    + "\n",
            )
        };
        let records: Result<String, String> = lines
            .par_iter()
            .map(|l| analyse(l).map_err(|e| e.to_string()))
            .collect();
        show(&records?)?;
        Ok(Status::Done)
    }
}
