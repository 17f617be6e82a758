//! `draft`: a production to start from.

use clap::Args;

use super::options::read_fen;
use super::{Failure, Outcome, Status, show};
use crate::board::{Move, Position};
use crate::rules::draft;

pub(super) const USUAL_NAME: &str = "PnDraft";

#[derive(Args)]
#[command(
    after_help = "Example:\n  zwischen draft \"r3k3/7p/8/3N4/8/8/7P/4K3 w - - 0 1\" Nc7+ Kd7 Nxa8 > mine.lisp"
)]
pub(super) struct Draft {
    /// The position, in quotes
    fen: String,
    /// The winning line in SAN or UCI; move numbers are skipped
    #[arg(required = true)]
    moves: Vec<String>,
    /// The production's name
    #[arg(long, value_name = "PnName", default_value = USUAL_NAME)]
    name: String,
}

impl Draft {
    pub fn run(&self) -> Outcome {
        let position = read_fen(std::slice::from_ref(&self.fen))?;
        let line = read_line(&position, &self.moves.join(" "))?;
        show(&draft(&self.name, &position, &line)?)?;
        Ok(Status::Done)
    }
}

/// Reads moves played one after another, with or without their numbers and a result.
pub(super) fn read_line(start: &Position, text: &str) -> Result<Vec<Move>, Failure> {
    let (mut position, mut line) = (*start, Vec::new());
    for word in text.split_whitespace().filter_map(without_number) {
        let m = position
            .parse_move(word)
            .map_err(|error| match line.is_empty() {
                true => error.to_string(),
                false => format!("after {}: {error}", start.line(&line)),
            })?;
        line.push(m);
        position = position.after(m);
    }
    Ok(line)
}

/// The move in a word such as `12...Nf6`, unless the word is only a number or a result.
pub(super) fn without_number(word: &str) -> Option<&str> {
    let numbered = word
        .trim_start_matches(|c: char| c.is_ascii_digit())
        .strip_prefix(['.', '…']);
    let bare = numbered.map_or(word, |rest| rest.trim_start_matches('.'));
    (!matches!(bare, "" | "1-0" | "0-1" | "1/2-1/2" | "*")).then_some(bare)
}
