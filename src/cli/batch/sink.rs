//! Where a run's records go: whole, in order, and in a way that `--resume` can take up.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Read, Seek};
use std::path::Path;
use std::time::{Duration, Instant};

use crc32fast::Hasher;

use super::checkpoint::Checkpoint;
use crate::cli::Failure;
use crate::cli::destination::Destination;
use crate::formats::output::harmless;

/// The most work that a crash can cost.
const SAVE_EVERY: Duration = Duration::from_secs(2);

pub(super) struct Sink {
    output: Destination,
    /// Output of an earlier run that no checkpoint vouches for. It must equal what we would write.
    unchecked: Option<BufReader<File>>,
    /// The run so far. The caller keeps its account of the input up to date.
    pub state: Checkpoint,
    saved_at: Instant,
}

impl Sink {
    /// An existing file keeps its content until [`Sink::begin`].
    pub fn new(output: Destination, state: Checkpoint) -> Sink {
        Sink {
            output,
            unchecked: None,
            state,
            saved_at: Instant::now(),
        }
    }

    /// Takes up what an earlier run left in the file. With a checkpoint that fits the file, `state`
    /// says how many records to skip. Without one, those records are made again and compared.
    pub fn resume(&mut self) -> Result<(), Failure> {
        let Some(path) = self.output.plain_path() else {
            return Err("only a plain file can be resumed".to_owned().into());
        };
        let mut earlier = BufReader::new(File::open(path)?);
        if let Some(saved) = Checkpoint::load(path) {
            let loaded = self.state.loaded;
            if saved.call != self.state.call || saved.loaded.or(loaded) != loaded {
                return Err(self.mismatch("was written with other options or productions"));
            }
            if checksum(earlier.by_ref().take(saved.bytes))? == (saved.bytes, saved.output) {
                self.state = saved;
                self.state.loaded = loaded;
                return Ok(());
            }
            earlier.rewind()?;
        }
        self.unchecked = (!earlier.fill_buf()?.is_empty()).then_some(earlier);
        Ok(())
    }

    pub fn is_checking(&self) -> bool {
        self.unchecked.is_some()
    }

    /// Drops whatever the file holds beyond `state`.
    pub fn begin(&mut self) -> Result<(), Failure> {
        self.output.keep(match &self.unchecked {
            Some(earlier) => earlier.get_ref().metadata()?.len(),
            None => self.state.bytes,
        })?;
        self.save();
        Ok(())
    }

    /// Writes at once, so that there is no buffer in which a record could be cut in two.
    pub fn write(&mut self, text: &str) -> Result<(), Failure> {
        let text = &*harmless(text);
        let new = self.beyond_earlier_output(text)?;
        self.output.write(new)?;
        self.state.bytes += text.len() as u64;
        let mut output = Hasher::new_with_initial(self.state.output);
        output.update(text.as_bytes());
        self.state.output = output.finalize();
        Ok(())
    }

    pub fn save_if_due(&mut self) {
        if self.saved_at.elapsed() >= SAVE_EVERY {
            self.save();
        }
    }

    /// A checkpoint only saves time, so a folder that will not take one stops nothing.
    pub fn save(&mut self) {
        if let (Some(path), None) = (self.output.plain_path(), &self.unchecked) {
            self.state.save(path).ok();
        }
        self.saved_at = Instant::now();
    }

    /// Removes the checkpoint of a run that cannot go on.
    pub fn forget(&self) {
        self.output
            .plain_path()
            .into_iter()
            .for_each(Checkpoint::remove);
    }

    pub fn can_resume(&self) -> bool {
        self.output.plain_path().is_some()
    }

    pub fn finish(&mut self, footer: &str, keeps_checkpoint: bool) -> Result<(), Failure> {
        let before_footer = self.state.clone();
        self.write(footer)?;
        if self.unchecked.is_some() {
            return Err(self.mismatch("holds more than this call writes"));
        }
        self.state = before_footer;
        match self.output.plain_path() {
            Some(path) if !keeps_checkpoint => Checkpoint::remove(path),
            _ => self.save(),
        }
        Ok(())
    }

    pub fn mismatch(&self, how: &str) -> Failure {
        let name = self.output.plain_path().unwrap_or(Path::new("")).display();
        format!("{name}: the file {how}; it is left as it was. Leave out --resume to start again")
            .into()
    }

    fn beyond_earlier_output<'a>(&mut self, text: &'a str) -> Result<&'a str, Failure> {
        let Some(earlier) = &mut self.unchecked else {
            return Ok(text);
        };
        let mut there = Vec::new();
        (earlier.by_ref().take(text.len() as u64)).read_to_end(&mut there)?;
        let is_over = earlier.fill_buf()?.is_empty();
        if !text.as_bytes().starts_with(&there) {
            return Err(self.mismatch("is not the start of what this call writes"));
        }
        // A crash may have cut a character in two.
        let whole = text.floor_char_boundary(there.len());
        if is_over {
            self.unchecked = None;
            self.output.keep(self.state.bytes + whole as u64)?;
        }
        Ok(&text[whole..])
    }
}

fn checksum(mut bytes: impl BufRead) -> io::Result<(u64, u32)> {
    let (mut length, mut hasher) = (0, Hasher::new());
    loop {
        let chunk = bytes.fill_buf()?;
        let count = chunk.len();
        if count == 0 {
            return Ok((length, hasher.finalize()));
        }
        hasher.update(chunk);
        length += count as u64;
        bytes.consume(count);
    }
}
