//! The small file beside an output that says how far its run got.

use std::io::Read as _;
use std::path::{Path, PathBuf};
use std::{fs, io};

use crc32fast::Hasher;
use serde::{Deserialize, Serialize};

use super::report::Tally;
use crate::cli::options::release;
use crate::cli::replace::replace;
use crate::formats::input::Record;

const VERSION: u32 = 1;

/// The checksums guard against mistakes: another call, another input, an edited output.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Checkpoint {
    version: u32,
    /// The checksum of everything but the input that decides the output.
    pub call: u32,
    /// The checksum of the loaded files, with those that they load. The first release had none.
    #[serde(default)]
    pub loaded: Option<u32>,
    /// The release that began the output. The first one did not say.
    #[serde(default)]
    pub release: u32,
    /// The checksum of the records done.
    pub input: u32,
    /// The checksum of the output's first `bytes`.
    pub output: u32,
    pub bytes: u64,
    pub tally: Tally,
}

impl Checkpoint {
    pub fn new(call: u32, loaded: u32) -> Checkpoint {
        Checkpoint {
            version: VERSION,
            call,
            loaded: Some(loaded),
            release: release(),
            input: 0,
            output: 0,
            bytes: 0,
            tally: Tally::default(),
        }
    }

    /// `None` also when a crash tore the file or another version wrote it.
    pub fn load(output: &Path) -> Option<Checkpoint> {
        let saved: Checkpoint = serde_json::from_slice(&fs::read(beside(output)).ok()?).ok()?;
        (saved.version == VERSION).then_some(saved)
    }

    pub fn save(&self, output: &Path) -> io::Result<()> {
        replace(&beside(output), &(serde_json::to_string(self)? + "\n")).map(drop)
    }

    pub fn remove(output: &Path) {
        fs::remove_file(beside(output)).ok();
    }
}

/// The start of an output that another release left unfinished, with all of its header.
pub(super) fn begun_earlier(output: &Path) -> Option<String> {
    Checkpoint::load(output).filter(|saved| saved.release != release())?;
    let mut start = Vec::new();
    fs::File::open(output)
        .ok()?
        .take(2 << 20)
        .read_to_end(&mut start)
        .ok()?;
    Some(String::from_utf8_lossy(&start).into())
}

/// The checksum of the records so far, with one more.
pub(super) fn with_record(checksum: u32, record: &Record) -> u32 {
    let mut hasher = Hasher::new_with_initial(checksum);
    hasher.update(record.entry.text.as_bytes());
    hasher.update(b"\n");
    hasher.finalize()
}

fn beside(output: &Path) -> PathBuf {
    output.with_added_extension("zwischen-resume")
}
