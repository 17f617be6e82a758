//! Where a run's records go: whole, in order, and in a way that `--resume` can take up.

use std::fs::{File, OpenOptions};
use std::io::{self, BufRead, BufReader, Read, Seek, Write};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use crc32fast::Hasher;

use super::checkpoint::Checkpoint;

/// The most work that a crash can cost.
const SAVE_EVERY: Duration = Duration::from_secs(2);

pub(super) struct Sink {
    /// `None` is standard output.
    file: Option<File>,
    /// The output's path, if it is a file that can be resumed.
    resumable: Option<PathBuf>,
    /// Output of an earlier run that no checkpoint vouches for. It must equal what we would write.
    unchecked: Option<BufReader<File>>,
    /// The run so far. The caller keeps its account of the input up to date.
    pub state: Checkpoint,
    saved_at: Instant,
}

impl Sink {
    pub fn standard_output(call: u32) -> Sink {
        Sink {
            file: None,
            resumable: None,
            unchecked: None,
            state: Checkpoint::new(call),
            saved_at: Instant::now(),
        }
    }

    /// An existing file keeps its content until [`Sink::begin`].
    pub fn open(path: &Path, call: u32) -> io::Result<Sink> {
        let file = OpenOptions::new()
            .write(true)
            .create(true)
            .truncate(false)
            .open(path)?;
        Ok(Sink {
            resumable: file.metadata()?.is_file().then(|| path.into()),
            file: Some(file),
            ..Sink::standard_output(call)
        })
    }

    /// Takes up what an earlier run left in the file. With a checkpoint that fits the file, `state`
    /// says how many records to skip. Without one, those records are made again and compared.
    pub fn resume(&mut self) -> io::Result<()> {
        let Some(path) = &self.resumable else {
            return Err(io::Error::other("only a plain file can be resumed"));
        };
        let mut earlier = BufReader::new(File::open(path)?);
        if let Some(saved) = Checkpoint::load(path) {
            if saved.call != self.state.call {
                return Err(mismatch("was written with other options or productions"));
            }
            if checksum(earlier.by_ref().take(saved.bytes))? == (saved.bytes, saved.output) {
                self.state = saved;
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
    pub fn begin(&mut self) -> io::Result<()> {
        if let (Some(file), Some(_)) = (&mut self.file, &self.resumable) {
            if self.unchecked.is_none() {
                file.set_len(self.state.bytes)?;
            }
            file.seek(io::SeekFrom::End(0))?;
        }
        self.save();
        Ok(())
    }

    /// Writes at once, so that there is no buffer in which a record could be cut in two.
    pub fn write(&mut self, text: &str) -> io::Result<()> {
        let new = self.beyond_earlier_output(text.as_bytes())?;
        match &mut self.file {
            Some(file) => file.write_all(new)?,
            None => io::stdout()
                .write_all(new)
                .and_then(|()| io::stdout().flush())?,
        }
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
        if let (Some(path), None) = (&self.resumable, &self.unchecked) {
            self.state.save(path).ok();
        }
        self.saved_at = Instant::now();
    }

    pub fn can_resume(&self) -> bool {
        self.resumable.is_some()
    }

    pub fn finish(&mut self, footer: &str, keeps_checkpoint: bool) -> io::Result<()> {
        let before_footer = self.state.clone();
        self.write(footer)?;
        if self.unchecked.is_some() {
            return Err(mismatch("holds more than this call writes"));
        }
        self.state = before_footer;
        match &self.resumable {
            Some(path) if !keeps_checkpoint => Checkpoint::remove(path),
            _ => self.save(),
        }
        Ok(())
    }

    fn beyond_earlier_output<'a>(&mut self, bytes: &'a [u8]) -> io::Result<&'a [u8]> {
        let Some(earlier) = &mut self.unchecked else {
            return Ok(bytes);
        };
        let mut there = Vec::new();
        (earlier.by_ref().take(bytes.len() as u64)).read_to_end(&mut there)?;
        let rest = bytes.strip_prefix(&there[..]);
        let rest = rest.ok_or_else(|| mismatch("is not the start of what this call writes"))?;
        if earlier.fill_buf()?.is_empty() {
            self.unchecked = None;
        }
        Ok(rest)
    }
}

pub(super) fn mismatch(how: &str) -> io::Error {
    io::Error::other(format!(
        "the file {how}; it is left as it was. Leave out --resume to start again"
    ))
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
