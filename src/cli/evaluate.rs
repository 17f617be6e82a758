//! `eval` and `run`: ChessLisp from the command line.

use std::path::PathBuf;

use clap::Args;

use super::options::{ReasonerOptions, read_fen};
use super::{Failure, Outcome, Status, show};
use crate::board::Position;
use crate::lisp::Cancel;

#[derive(Args)]
#[command(after_help = "Example:\n  zwischen eval \"(mapcar (lambda (x) (* x x)) '(1 2 3))\"")]
pub(super) struct Eval {
    /// One or more forms
    #[arg(allow_hyphen_values = true)]
    expr: String,
    /// The position that chess functions see [default: the starting position]
    #[arg(long)]
    fen: Option<String>,
}

#[derive(Args)]
#[command(after_help = "Example:\n  zwischen run script.lisp")]
pub(super) struct Run {
    /// The program
    #[arg(value_name = "FILE.lisp")]
    file: PathBuf,
    /// The position that chess functions see [default: the starting position]
    #[arg(long)]
    fen: Option<String>,
}

impl Eval {
    pub fn run(&self, options: &ReasonerOptions) -> Outcome {
        let (mut position, mut library) = (position(&self.fen)?, options.library()?);
        let value = library.evaluate(&mut position, &Cancel::new(), |lisp, world| {
            lisp.run("<eval>", &self.expr, world)
        })?;
        show(&format!("{value}\n"))?;
        Ok(Status::Done)
    }
}

impl Run {
    pub fn run(&self, options: &ReasonerOptions) -> Outcome {
        let (mut position, mut library) = (position(&self.fen)?, options.library()?);
        library.evaluate(&mut position, &Cancel::new(), |lisp, world| {
            lisp.load(&self.file, world)
        })?;
        Ok(Status::Done)
    }
}

fn position(fen: &Option<String>) -> Result<Position, Failure> {
    if fen.is_some() {
        read_fen(fen.as_slice())
    } else {
        Ok(Position::default())
    }
}
