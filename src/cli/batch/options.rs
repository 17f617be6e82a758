//! The options of the commands that read many records.

use std::path::{Path, PathBuf};

use clap::{Args, ValueEnum, value_parser};
use encoding_rs::Encoding;

use super::inputs::{Inputs, STANDARD_INPUT};
use crate::cli::options::EngineOptions;
use crate::formats::input::Hints;
use crate::formats::output::{Csv, Epd, Html, Jsonl, Pgn, Run, Text, Writer};

#[derive(Args, Debug)]
pub(in crate::cli) struct InputOptions {
    /// FEN lists, EPD, PGN, CSV, TSV, or games from Lichess or chess.com as JSON; plain, .gz or .zst
    /// [default: standard input]
    #[arg(value_name = "FILE")]
    files: Vec<PathBuf>,
    /// The encoding of the input, such as windows-1251 [default: UTF-8, UTF-16 or windows-1252]
    #[arg(long, value_name = "LABEL", value_parser = encoding)]
    encoding: Option<&'static Encoding>,
    /// Whether a table's position is the one after the first of its Moves [default: true for
    /// Lichess puzzles]
    #[arg(long, value_name = "BOOL")]
    play_first_move: Option<bool>,
    /// The number of each file's first record, for a file that is a part of a larger one
    #[arg(long, value_name = "N", default_value_t = 1)]
    count_from: u64,
}

impl InputOptions {
    /// The files, where `-` is standard input.
    pub fn paths(&self) -> Vec<PathBuf> {
        match self.files.is_empty() {
            true => vec![STANDARD_INPUT.into()],
            false => self.files.clone(),
        }
    }

    pub fn open(&self) -> Result<Inputs, String> {
        self.open_with(false)
    }

    pub(super) fn open_with(&self, takes_results: bool) -> Result<Inputs, String> {
        let hints = Hints {
            takes_results,
            play_first_move: self.play_first_move,
            count_from: self.count_from,
            encoding: self.encoding,
            ..Hints::default()
        };
        Inputs::open(&self.paths(), hints)
    }
}

#[derive(Args, Debug)]
pub(in crate::cli) struct BatchOptions {
    #[command(flatten)]
    pub(super) input: InputOptions,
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
    pub proof: bool,
    /// Also prove the other first moves that do as well
    #[arg(long)]
    pub all: bool,
    #[command(flatten)]
    pub judge: EngineOptions,
}

#[derive(Clone, Copy, Debug, PartialEq, ValueEnum)]
pub(in crate::cli) enum Format {
    Text,
    Jsonl,
    Csv,
    Epd,
    Pgn,
    Html,
}

impl Format {
    pub(super) fn writer(self, run: &Run) -> Box<dyn Writer> {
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
    pub fn has_several_files(&self) -> bool {
        self.input.files.len() > 1
    }

    pub fn format(&self) -> Result<Format, String> {
        let implied = match &*ending(self.output.as_deref())? {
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

    /// The checksum of the options that change the output, together with `rest`. Checkpoints of
    /// every release hold it, so the text never changes: a new option adds to `rest` only when given.
    pub(super) fn checksum(&self, rest: &str) -> u32 {
        let (proof, all, has_several) = (self.proof, self.all, self.has_several_files());
        let (play, from) = (self.input.play_first_move, self.input.count_from);
        let hints = format!("Hints {{ play_first_move: {play:?}, count_from: {from} }}");
        let call = format!("(\"0.1.0\", {proof}, {all}, {hints}, {has_several}, {rest:?})");
        let encoding = self.input.encoding.map_or("", Encoding::name);
        crc32fast::hash((call + encoding).as_bytes())
    }
}

/// The ending of the output's name, in lower case.
pub(super) fn ending(output: Option<&Path>) -> Result<String, String> {
    let ending = output.and_then(|path| path.extension()?.to_str());
    match ending.unwrap_or_default().to_lowercase() {
        ending if ending == "gz" || ending == "zst" => {
            Err("-o writes no compressed files: pipe the output to gzip or zstd".into())
        }
        ending => Ok(ending),
    }
}

fn encoding(label: &str) -> Result<&'static Encoding, &'static str> {
    Encoding::for_label_no_replacement(label.as_bytes())
        .ok_or("expected a label such as utf-8, windows-1250, windows-1251, koi8-r or shift_jis")
}

pub(in crate::cli) fn pawns(text: &str) -> Result<f64, &'static str> {
    let pawns = text.parse().ok().filter(|pawns: &f64| *pawns >= 0.0);
    pawns.ok_or("expected a number of pawns, such as 2 or 1.5")
}
