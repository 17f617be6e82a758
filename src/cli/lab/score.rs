//! `lab score`: how many of a file's puzzles the records solve.

use std::path::{Path, PathBuf};

use clap::Args;

use super::files;
use crate::cli::{Outcome, Status, records, show};
use crate::formats::input::{Fault, Line};
use crate::formats::output::one_line;
use crate::lab::score::{Answer, solving, themes};

#[derive(Args)]
#[command(after_help = "Example:\n  zwischen lab score puzzles.csv results.jsonl")]
pub(super) struct Score {
    /// A Lichess table, or EPD with bm
    truth: PathBuf,
    /// What annotate --format jsonl wrote for it, or - for standard input
    results: PathBuf,
    /// Score the themes against a Lichess table's, instead of the first moves
    #[arg(long)]
    themes: bool,
    /// Also list the records that fall short
    #[arg(long)]
    list: bool,
}

impl Score {
    pub fn run(&self) -> Outcome {
        let (puzzles, answers) = (
            files::puzzles(&self.truth, None)?.items,
            answers(&self.results)?,
        );
        if puzzles.len() != answers.len() {
            let (puzzles, answers) = (puzzles.len(), answers.len());
            return Err(format!("there are {puzzles} positions but {answers} records").into());
        }
        let pairs = Vec::from_iter(puzzles.iter().zip(&answers));
        (pairs.iter()).try_for_each(|(puzzle, answer)| answer.check(&puzzle.question.position))?;
        let score = match self.themes {
            true => themes(&pairs),
            false => solving(&pairs)?,
        };
        let misses = score.misses.iter().filter(|_| self.list);
        for line in misses.chain(&score.details).chain([&score.summary()]) {
            show(&(one_line(line.trim_end()) + "\n"))?;
        }
        Ok(Status::Done)
    }
}

fn answers(path: &Path) -> Result<Vec<Answer>, String> {
    let read = |line: Result<Line, Fault>| {
        let Line { number, text } = line.map_err(|fault| format!("{}, {fault}", path.display()))?;
        let fault = |fault| {
            format!(
                "{}, line {number}: not the record of an analysis: {fault}",
                path.display()
            )
        };
        serde_json::from_str(&text).map_err(fault)
    };
    records::lines(path)?.map(read).collect()
}
