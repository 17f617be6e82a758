//! The reasoner, as a batch job asks it.

use std::collections::BTreeSet;
use std::path::PathBuf;
use std::sync::Arc;

use super::BatchOptions;
use crate::board::{Move, Position, Values};
use crate::cli::Failure;
use crate::cli::options::ReasonerOptions;
use crate::formats::input::Case;
use crate::lisp::suggest;
use crate::reason::{Analysis, Question, Reasoner};
use crate::rules::lisp_files;

pub(in crate::cli) struct Analyst {
    reasoner: Reasoner,
    all: bool,
    /// The files that `--load` named.
    pub(super) loaded: Vec<PathBuf>,
    /// Differs when the options or the loaded files do.
    pub(super) checksum: u32,
}

impl Analyst {
    pub fn new(options: &ReasonerOptions, batch: &BatchOptions) -> Result<Analyst, Failure> {
        let reasoner = options.reasoner()?;
        let mut loaded = Vec::new();
        for path in &options.load {
            loaded.extend(lisp_files(path)?);
        }
        let settings = (
            options.budget,
            options.no_library,
            options.without_catch_alls,
        );
        let mut hasher = crc32fast::Hasher::new();
        hasher.update(format!("{settings:?}").as_bytes());
        for file in loaded.iter().filter(|file| file.is_file()) {
            hasher.update(&std::fs::read(file)?);
        }
        Ok(Analyst {
            reasoner,
            all: batch.all,
            loaded,
            checksum: hasher.finalize(),
        })
    }

    /// The best tactic, or what `only_move` achieves.
    pub fn analyse(&self, case: &Case, only_move: Option<Move>) -> Result<Arc<Analysis>, String> {
        let mut question = Question::new(case.position);
        if let Some((previous, m)) = case.reached_by {
            question = question.reached_by(previous, m);
        }
        let question = match only_move {
            Some(m) => question.only_move(m),
            None => question.all(self.all),
        };
        let analysis = self.reasoner.analyse(&question);
        analysis.map(Arc::new).map_err(|error| error.to_string())
    }

    pub fn instances(&self, position: &Position, production: &str) -> Result<Vec<String>, String> {
        let instances = self.reasoner.instances(position, Some(production));
        instances.map_err(|error| error.to_string())
    }

    /// A misspelt name would otherwise find nothing, after hours.
    pub fn check_production(&self, name: &str) -> Result<(), Failure> {
        self.reasoner.library().program.find(name)?;
        Ok(())
    }

    pub fn check_theme(&self, name: &str) -> Result<(), String> {
        let actions = &self.reasoner.library().program.actions;
        let themes = || {
            actions
                .iter()
                .flat_map(|action| &action.themes)
                .map(|theme| theme.name())
        };
        if themes().any(|theme| theme == name) {
            return Ok(());
        }
        let advice = match suggest(name, themes()) {
            Some(near) => format!("did you mean {near}?"),
            None => format!(
                "the themes are {}",
                Vec::from_iter(BTreeSet::from_iter(themes())).join(", ")
            ),
        };
        Err(format!("no production gives the theme {name}: {advice}"))
    }

    pub(super) fn values(&self) -> Values {
        self.reasoner.library().program.values
    }
}
