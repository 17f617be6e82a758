//! Syzygy tables, read by shakmaty-syzygy.

use std::path::{Path, PathBuf};

use shakmaty::Chess;
use shakmaty_syzygy::{AmbiguousWdl, Metric, ProbeError, SyzygyError, Tablebase};

use super::Exact;
use crate::board::Position;

pub(super) struct Syzygy {
    tables: Tablebase<Chess>,
    files: Vec<PathBuf>,
}

impl Syzygy {
    pub fn open(folders: &[impl AsRef<Path>]) -> Result<Syzygy, String> {
        let (mut tables, mut files) = (Tablebase::new(), Vec::new());
        for folder in folders.iter().map(AsRef::as_ref) {
            let unreadable = |fault| {
                format!(
                    "cannot read the Syzygy folder {}: {fault}",
                    folder.display()
                )
            };
            let known = files.len();
            for entry in folder.read_dir().map_err(unreadable)? {
                let file = entry.map_err(unreadable)?.path();
                let is_hidden = file
                    .file_name()
                    .is_some_and(|name| name.as_encoded_bytes().starts_with(b"."));
                if file.extension().is_some_and(|e| e == "rtbw" || e == "rtbz") && !is_hidden {
                    tables
                        .add_file(&file)
                        .map_err(|fault| damaged(&file, &fault.to_string()))?;
                    files.push(file);
                }
            }
            if files.len() == known {
                return Err(format!(
                    "{} holds no Syzygy table (.rtbw or .rtbz)",
                    folder.display()
                ));
            }
        }
        Ok(Syzygy { tables, files })
    }

    pub fn most_men(&self) -> usize {
        self.tables.max_pieces()
    }

    /// `None` if a table is missing, or if its rounding leaves the fifty-move rule in doubt.
    pub fn probe(&self, position: &Position) -> Result<Option<Exact>, String> {
        let Some(chess) = position.to_shakmaty() else {
            return Ok(None);
        };
        let dtz = match self.tables.probe_dtz(&chess) {
            Ok(dtz) => dtz,
            Err(SyzygyError::ProbeFailed {
                metric,
                material,
                error,
            }) => {
                let name = file_name(metric, &material.to_string());
                let file = self.files.iter().find(|file| file.ends_with(&name));
                let cause = match *error {
                    ProbeError::Read { error } => error.to_string(),
                    _ => "it does not hold what a table does".into(),
                };
                return Err(damaged(file.map_or(Path::new(&name), |file| file), &cause));
            }
            Err(_) => return Ok(None),
        };
        let plies = dtz.ignore_rounding().0.unsigned_abs();
        Ok(
            match AmbiguousWdl::from_dtz_and_halfmoves(dtz, position.clock()) {
                AmbiguousWdl::Win => Some(Exact::Win(plies)),
                AmbiguousWdl::Loss => Some(Exact::Loss(plies)),
                AmbiguousWdl::MaybeWin | AmbiguousWdl::MaybeLoss => None,
                _ => Some(Exact::Draw),
            },
        )
    }

    /// The file for want of which the position has no answer.
    pub fn lacks(&self, position: &Position) -> Option<String> {
        match self.tables.probe_dtz(&position.to_shakmaty()?) {
            Err(SyzygyError::MissingTable { metric, material }) => {
                Some(file_name(metric, &material.to_string()))
            }
            _ => None,
        }
    }
}

fn file_name(metric: Metric, material: &str) -> String {
    match metric {
        Metric::Wdl => format!("{material}.rtbw"),
        Metric::Dtz => format!("{material}.rtbz"),
    }
}

fn damaged(file: &Path, cause: &str) -> String {
    format!("the Syzygy table {} is damaged: {cause}", file.display())
}
