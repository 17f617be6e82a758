//! The options that choose a library and a budget, and the reading of a FEN argument.

use std::path::PathBuf;

use clap::{Args, value_parser};

use super::{Failure, complain};
use crate::board::Position;
use crate::reason::Reasoner;
use crate::rules::{Library, built_in_texts, lisp_files};

#[derive(Args, Debug)]
#[command(next_help_heading = "Library and budget")]
pub(super) struct ReasonerOptions {
    /// Load a .lisp file or a folder of them; a production replaces any of the same name
    #[arg(long, global = true, value_name = "PATH")]
    pub load: Vec<PathBuf>,
    /// Start from PnBasic alone, without the built-in productions
    #[arg(long, global = true)]
    pub no_library: bool,
    /// Leave out the productions that propose a move only because it checks or captures
    #[arg(long, global = true)]
    pub without_catch_alls: bool,
    /// The most positions visited for one input position
    #[arg(long, global = true, value_name = "N", default_value_t = Reasoner::DEFAULT_BUDGET)]
    #[arg(value_parser = value_parser!(u64).range(1..=Reasoner::MOST_BUDGET))]
    pub budget: u64,
}

impl ReasonerOptions {
    pub fn library(&self) -> Result<Library, Failure> {
        let mut library = if self.no_library {
            Library::basic()?
        } else {
            Library::builtin()?
        };
        if !self.load.is_empty() {
            library.load(&self.load)?;
            warn_of_conflicts(&library);
        }
        Ok(library)
    }

    /// The files that `--load` named.
    pub fn loaded(&self) -> Result<Vec<PathBuf>, Failure> {
        let lists: Result<Vec<_>, _> = self.load.iter().map(|path| lisp_files(path)).collect();
        Ok(lists?.concat())
    }

    /// Differs when these options or the loaded files do. Checkpoints store it, so it must not change.
    pub fn checksum(&self) -> Result<u32, Failure> {
        let settings = (self.budget, self.no_library, self.without_catch_alls);
        let mut hasher = crc32fast::Hasher::new();
        hasher.update(format!("{settings:?}").as_bytes());
        for file in self.loaded()?.iter().filter(|file| file.is_file()) {
            hasher.update(&std::fs::read(file)?);
        }
        Ok(hasher.finalize())
    }

    pub fn reasoner(&self) -> Result<Reasoner, Failure> {
        Ok(self.reasoner_with(self.library()?))
    }

    pub fn reasoner_with(&self, library: Library) -> Reasoner {
        let reasoner = Reasoner::new(library).with_budget(self.budget);
        if self.without_catch_alls {
            reasoner.without_catch_alls()
        } else {
            reasoner
        }
    }
}

/// Tells this release and its built-in library from any other.
pub(super) fn release() -> u32 {
    let mut hasher = crc32fast::Hasher::new();
    hasher.update(env!("CARGO_PKG_VERSION").as_bytes());
    built_in_texts().for_each(|text| hasher.update(text));
    hasher.finalize()
}

/// Tells of the names that the latest change to a library took over.
pub(super) fn warn_of_conflicts(library: &Library) {
    for conflict in library.conflicts() {
        complain(&format!("warning: {conflict}"));
    }
}

/// Reads a FEN, quoted or given as several arguments, and warns of what had to be dropped.
pub(super) fn read_fen(words: &[String]) -> Result<Position, Failure> {
    let (position, warnings) = Position::from_fen(&words.join(" ")).map_err(|e| e.to_string())?;
    for warning in warnings {
        complain(&format!("warning: {warning}"));
    }
    Ok(position)
}
