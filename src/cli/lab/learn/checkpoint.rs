//! The file from which learning goes on. It holds ChessLisp text, which later releases can load.

use std::fmt::Display;
use std::path::Path;

use serde::{Deserialize, Serialize};

use crate::cli::complain;
use crate::cli::options::release;
use crate::lab::learn::{Learned, STEPS};

const VERSION: u32 = 1;

#[derive(Serialize, Deserialize)]
pub(super) struct Checkpoint {
    version: u32,
    /// The checksum of the options and inputs that decide the result.
    call: u32,
    release: u32,
    pub learned: Learned,
}

impl Checkpoint {
    pub fn new(call: u32) -> Checkpoint {
        Checkpoint {
            version: VERSION,
            call,
            release: release(),
            learned: Learned::default(),
        }
    }

    pub fn load(path: &Path, call: u32) -> Result<Checkpoint, String> {
        let refusal =
            |cause: &dyn Display| format!("cannot resume from {}: {cause}", path.display());
        let bytes = std::fs::read(path).map_err(|fault| refusal(&fault))?;
        let saved: Checkpoint = serde_json::from_slice(&bytes).map_err(|fault| refusal(&fault))?;
        if saved.version != VERSION {
            return Err(refusal(&format!(
                "it has version {}, and this release reads {VERSION}",
                saved.version
            )));
        }
        if saved.call != call {
            return Err(refusal(
                &"it was made with other options or inputs; only -j may change",
            ));
        }
        if saved.learned.steps_done >= STEPS.len() {
            return Err(refusal(&"it is damaged"));
        }
        if saved.release != release() {
            complain(&format!(
                "warning: {} was made by another release, so the result may differ from a fresh run's",
                path.display()
            ));
        }
        Ok(saved)
    }
}
