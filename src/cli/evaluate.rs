//! `eval` and `run`: ChessLisp from the command line.

use std::path::PathBuf;

use clap::Args;

use super::options::{EngineOptions, ReasonerOptions, read_fen};
use super::script::Script;
use super::{Failure, Outcome, show};
use crate::board::Position;
use crate::lisp::{Cancel, Value};

#[derive(Args)]
#[command(after_help = "Example:\n  zwischen eval \"(mapcar (lambda (x) (* x x)) '(1 2 3))\"")]
pub(super) struct Eval {
    /// One or more forms
    #[arg(allow_hyphen_values = true)]
    expr: String,
    /// The position that chess functions see [default: the starting position]
    #[arg(long)]
    fen: Option<String>,
    #[command(flatten)]
    judge: EngineOptions,
}

#[derive(Args)]
#[command(after_help = "Example:\n  zwischen run script.lisp games.pgn")]
pub(super) struct Run {
    /// The program
    #[arg(value_name = "FILE.lisp")]
    file: PathBuf,
    /// Strings for the program, which finds them in *arguments*
    arguments: Vec<String>,
    /// The position that chess functions see [default: the starting position]
    #[arg(long)]
    fen: Option<String>,
    #[command(flatten)]
    judge: EngineOptions,
}

impl Eval {
    pub fn run(&self, options: &ReasonerOptions) -> Outcome {
        let (mut position, mut library) = (position(&self.fen)?, options.library()?);
        let script = Script::new(
            options.reviewer_with(library.clone(), &self.judge)?,
            &Cancel::new(),
        );
        let value = script.run(&mut library, &mut position, |lisp, world| {
            lisp.run("<eval>", &self.expr, world)
        })?;
        show(&format!("{value}\n"))?;
        Ok(script.status())
    }
}

impl Run {
    pub fn run(&self, options: &ReasonerOptions) -> Outcome {
        let (mut position, mut library) = (position(&self.fen)?, options.library()?);
        let script = Script::new(
            options.reviewer_with(library.clone(), &self.judge)?,
            &Cancel::new(),
        );
        script.run(&mut library, &mut position, |lisp, world| {
            let arguments = self
                .arguments
                .iter()
                .map(|argument| Value::Str(argument.as_str().into()));
            lisp.define("*arguments*", Value::list(arguments));
            lisp.load(&self.file, world)
        })?;
        Ok(script.status())
    }
}

fn position(fen: &Option<String>) -> Result<Position, Failure> {
    if fen.is_some() {
        read_fen(fen.as_slice())
    } else {
        Ok(Position::default())
    }
}
