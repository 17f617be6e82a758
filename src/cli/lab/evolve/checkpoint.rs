//! The file from which an evolution goes on, also under a later release.

use std::fmt::Display;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use crate::cli::complain;
use crate::cli::options::release;
use crate::lab::evolve::{Breeding, Contest, Evolution, Gene};

/// Version 1 named no genes, and its checksum took in the library's numbers, so it cannot be compared.
const VERSION: u32 = 2;

#[derive(Serialize, Deserialize)]
pub(super) struct Checkpoint {
    version: u32,
    /// The checksum of the options and inputs that decide the result.
    call: u32,
    #[serde(default)]
    release: u32,
    #[serde(default)]
    genes: Vec<String>,
    #[serde(flatten)]
    pub evolution: Evolution,
}

impl Checkpoint {
    pub fn new(call: u32, genes: &[Gene], breeding: &Breeding) -> Checkpoint {
        Checkpoint {
            version: VERSION,
            call,
            release: release(),
            genes: genes.iter().map(|gene| gene.name.clone()).collect(),
            evolution: Evolution::new(genes, breeding),
        }
    }

    pub fn load(
        output: &Path,
        call: u32,
        contest: &dyn Contest,
        breeding: &Breeding,
    ) -> Result<Checkpoint, String> {
        let (path, genes) = (beside(output), contest.genes());
        let refusal =
            |cause: &dyn Display| format!("cannot resume from {}: {cause}", path.display());
        let bytes = std::fs::read(&path).map_err(|fault| refusal(&fault))?;
        let saved: Checkpoint = serde_json::from_slice(&bytes).map_err(|fault| refusal(&fault))?;
        let (names, misfit, unchecked) = match saved.version {
            1 => (
                contest.first_genes(),
                "it is damaged, or was made with other options",
                ", and its options cannot be compared with these",
            ),
            VERSION if saved.call == call => (saved.genes, "it is damaged", ""),
            VERSION => {
                return Err(refusal(
                    &"it was made with other options or inputs; only --generations, --plot and -j may change",
                ));
            }
            _ => return Err(refusal(&"a later release of Zwischen wrote it")),
        };
        let evolution = (saved.evolution.carried_over(&names, &genes))
            .filter(|evolution| evolution.fits(&genes, breeding))
            .ok_or_else(|| refusal(&misfit))?;
        if saved.release != release() {
            complain(&format!(
                "warning: an earlier release began this run{unchecked}: the remaining generations come from a newer library"
            ));
        }
        Ok(Checkpoint {
            evolution,
            ..Checkpoint::new(call, &genes, breeding)
        })
    }
}

pub(super) fn beside(output: &Path) -> PathBuf {
    output.with_added_extension("zwischen-resume")
}
