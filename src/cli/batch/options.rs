//! The options that `annotate` and `search` share.

use std::path::PathBuf;

use clap::{Args, ValueEnum, value_parser};

use crate::cli::options::EngineOptions;
use crate::formats::input::Hints;
use crate::formats::output::{Csv, Epd, Html, Jsonl, Pgn, Run, Text, Writer};

#[derive(Args, Debug)]
pub(in crate::cli) struct BatchOptions {
    /// FEN lists, EPD, PGN, CSV or TSV, plain, .gz or .zst [default: standard input]
    #[arg(value_name = "FILE")]
    pub(super) files: Vec<PathBuf>,
    /// What to write [default: what the ending of -o says, or else text]
    #[arg(long, value_enum, ignore_case = true)]
    format: Option<Format>,
    /// Write to this file instead of standard output
    #[arg(short, long, value_name = "FILE")]
    pub(super) output: Option<PathBuf>,
    /// Go on from where an interrupted run left the output file
    #[arg(long, requires = "output")]
    pub(super) resume: bool,
    /// How many threads work [default: one for each core]
    #[arg(short, long, value_name = "N", value_parser = value_parser!(u16).range(1..=1024))]
    pub(super) jobs: Option<u16>,
    /// Add to each jsonl record the whole proof, which `verify` can check
    #[arg(long)]
    pub(super) proof: bool,
    /// Also prove the other first moves that do as well
    #[arg(long)]
    pub(super) all: bool,
    /// Whether a table's position is the one after the first of its Moves [default: true for
    /// Lichess puzzles]
    #[arg(long, value_name = "BOOL")]
    play_first_move: Option<bool>,
    /// The number of each file's first record, for a file that is a part of a larger one
    #[arg(long, value_name = "N", default_value_t = 1)]
    count_from: u64,
    #[command(flatten)]
    pub(super) judge: EngineOptions,
}

#[derive(Clone, Copy, Debug, PartialEq, ValueEnum)]
pub(super) enum Format {
    Text,
    Jsonl,
    Csv,
    Epd,
    Pgn,
    Html,
}

impl Format {
    pub fn writer(self, run: &Run) -> Box<dyn Writer> {
        match self {
            Format::Text => Box::new(Text::new(run)),
            Format::Jsonl => Box::new(Jsonl::new(run)),
            Format::Csv => Box::new(Csv::new(run)),
            Format::Epd => Box::new(Epd),
            Format::Pgn => Box::new(Pgn),
            Format::Html => Box::new(Html::new(run)),
        }
    }
}

impl BatchOptions {
    pub(super) fn format(&self) -> Result<Format, String> {
        let ending = self
            .output
            .as_ref()
            .and_then(|path| path.extension()?.to_str());
        let ending = ending.unwrap_or_default().to_lowercase();
        let implied = match &*ending {
            "gz" | "zst" => {
                return Err(
                    "-o writes no compressed files: pipe the output to gzip or zstd".into(),
                );
            }
            "json" | "ndjson" => Some(Format::Jsonl),
            name => Format::from_str(name, true).ok(),
        };
        match self.format.or(implied).unwrap_or(Format::Text) {
            format if self.proof && format != Format::Jsonl => {
                Err("only jsonl holds proofs: add --format jsonl".into())
            }
            format => Ok(format),
        }
    }

    pub(super) fn output_name(&self) -> String {
        let path = self.output.as_ref();
        path.map_or_else(
            || "standard output".into(),
            |path| path.display().to_string(),
        )
    }

    pub(super) fn hints(&self) -> Hints {
        Hints {
            play_first_move: self.play_first_move,
            count_from: self.count_from,
        }
    }

    /// The checksum of the options that change the output, together with `rest`. Checkpoints of
    /// every release hold it, so the text never changes: a new option adds to `rest` only when given.
    pub(super) fn checksum(&self, rest: &str) -> u32 {
        let (proof, all, has_several) = (self.proof, self.all, self.files.len() > 1);
        let (play, from) = (self.play_first_move, self.count_from);
        let hints = format!("Hints {{ play_first_move: {play:?}, count_from: {from} }}");
        let call = format!("(\"0.1.0\", {proof}, {all}, {hints}, {has_several}, {rest:?})");
        crc32fast::hash(call.as_bytes())
    }
}

pub(in crate::cli) fn pawns(text: &str) -> Result<f64, &'static str> {
    let pawns = text.parse().ok().filter(|pawns: &f64| *pawns >= 0.0);
    pawns.ok_or("expected a number of pawns, such as 2 or 1.5")
}
