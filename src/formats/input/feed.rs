//! From stored bytes to a buffer of text: compression, encodings, and pipes that pause.

use std::io::{self, Cursor, Read};
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::Duration;

use encoding_rs::{Encoding, UTF_16BE, UTF_16LE};
use encoding_rs_io::DecodeReaderBytesBuilder;
use flate2::read::MultiGzDecoder;

use super::Hints;

/// A writer that is silent this long is taken to be waiting for an answer.
const PAUSE: Duration = Duration::from_millis(250);
const CHUNK: usize = 1 << 16;

const LARGE_WINDOW: &str = "it was packed with a Zstandard window above the limit of 128 MiB: \
    unpack it with zstd -d --long=31";

pub(super) type Bytes = Box<dyn Read + Send>;

/// Empty at the end of the text.
type Chunk = io::Result<Vec<u8>>;

pub(super) struct Feed {
    source: Source,
    buffer: Vec<u8>,
    used: usize,
    stored_bytes: Arc<AtomicU64>,
    text_bytes: u64,
}

enum Source {
    File(Bytes),
    /// Read by a thread, so that a pause can be noticed. With a chunk that came before it was needed.
    Pipe(Receiver<Chunk>, Option<Chunk>),
}

impl Feed {
    pub fn open(bytes: Bytes, hints: Hints) -> io::Result<Feed> {
        let stored_bytes = Arc::new(AtomicU64::new(0));
        let counted = Box::new(Counted(bytes, Arc::clone(&stored_bytes)));
        let text = decoded(decompressed(counted)?, hints.encoding)?;
        let source = match hints.is_pipe {
            true => Source::Pipe(read_ahead(text), None),
            false => Source::File(text),
        };
        Ok(Feed {
            source,
            stored_bytes,
            ..Feed::empty()
        })
    }

    pub fn empty() -> Feed {
        Feed {
            source: Source::File(Box::new(io::empty())),
            buffer: Vec::new(),
            used: 0,
            stored_bytes: Arc::default(),
            text_bytes: 0,
        }
    }

    /// What has come and is not yet consumed.
    pub fn rest(&self) -> &[u8] {
        &self.buffer[self.used..]
    }

    pub fn consume(&mut self, count: usize) {
        self.used += count;
        self.text_bytes += count as u64;
    }

    /// Adds to the rest. False at the end of the text.
    pub fn grow(&mut self) -> io::Result<bool> {
        let chunk = match &mut self.source {
            Source::File(text) => chunk(text),
            Source::Pipe(chunks, early) => {
                (early.take().or_else(|| chunks.recv().ok())).unwrap_or(Ok(Vec::new()))
            }
        }?;
        self.buffer.drain(..std::mem::take(&mut self.used));
        self.buffer.extend_from_slice(&chunk);
        Ok(!chunk.is_empty())
    }

    /// Whether this is an open pipe that has nothing to add for now.
    pub fn has_paused(&mut self) -> bool {
        let Source::Pipe(chunks, early @ None) = &mut self.source else {
            return false;
        };
        let next = chunks.recv_timeout(PAUSE);
        let has_paused = matches!(next, Err(RecvTimeoutError::Timeout));
        *early = next.ok();
        has_paused
    }

    /// Whether the latest write to a pipe held one line at most.
    pub fn came_alone(&self) -> bool {
        let mut text = self.buffer.trim_ascii().iter();
        !text.any(|byte| matches!(byte, b'\n' | b'\r'))
    }

    /// The text's count is exact for a plain file, and the stored count the best there is for a
    /// compressed one.
    pub fn bytes_read(&self) -> u64 {
        (self.stored_bytes.load(Ordering::Relaxed)).min(self.text_bytes)
    }
}

fn chunk(text: &mut Bytes) -> Chunk {
    let mut chunk = vec![0; CHUNK];
    loop {
        match text.read(&mut chunk) {
            Ok(count) => {
                chunk.truncate(count);
                return Ok(chunk);
            }
            Err(fault) if fault.kind() == io::ErrorKind::Interrupted => {}
            // Zstandard's own words suggest that the machine is short of memory.
            Err(fault) if fault.to_string().contains("too much memory") => {
                return Err(io::Error::other(LARGE_WINDOW));
            }
            Err(fault) => return Err(fault),
        }
    }
}

fn read_ahead(mut text: Bytes) -> Receiver<Chunk> {
    let (sender, chunks) = mpsc::sync_channel(1);
    std::thread::spawn(move || {
        loop {
            let chunk = chunk(&mut text);
            let goes_on = chunk.as_ref().is_ok_and(|chunk| !chunk.is_empty());
            if sender.send(chunk).is_err() || !goes_on {
                return;
            }
        }
    });
    chunks
}

fn decompressed(bytes: Bytes) -> io::Result<Bytes> {
    let (start, bytes) = peek(bytes)?;
    let packing = match start[..] {
        [0x1f, 0x8b, ..] => return Ok(Box::new(MultiGzDecoder::new(bytes))),
        #[cfg(not(feature = "zstd"))]
        [0x28, 0xb5, 0x2f, 0xfd, ..] | [0x50..=0x5f, 0x2a, 0x4d, 0x18, ..] => {
            return Err(io::Error::other("this build reads no Zstandard"));
        }
        #[cfg(feature = "zstd")]
        // The second is the skippable frame with which Lichess's dumps begin.
        [0x28, 0xb5, 0x2f, 0xfd, ..] | [0x50..=0x5f, 0x2a, 0x4d, 0x18, ..] => {
            return Ok(Box::new(zstd::Decoder::new(bytes)?));
        }
        [b'P', b'K', 3, 4, ..] => "a zip archive or a spreadsheet",
        [b'B', b'Z', b'h', b'1'..=b'9', ..] => "a bzip2 file",
        [0xfd, b'7', b'z', b'X', ..] => "an xz file",
        [b'7', b'z', 0xbc, 0xaf, ..] => "a 7z archive",
        _ => return Ok(bytes),
    };
    let cause = format!("this is {packing}: only text is read, plain or as .gz or .zst");
    Err(io::Error::other(cause))
}

fn decoded(bytes: Bytes, given: Option<&'static Encoding>) -> io::Result<Bytes> {
    let (start, bytes) = peek(bytes)?;
    let encoding = match (&start[..], given) {
        ([0xff, 0xfe, 0, 0, ..] | [0, 0, 0xfe, 0xff, ..], _) => {
            return Err(io::Error::other("this is UTF-32: save it as UTF-8"));
        }
        (_, Some(given)) => given,
        ([0xff, 0xfe, ..] | [1..=255, 0, _, 0, ..], _) => UTF_16LE,
        ([0xfe, 0xff, ..] | [0, 1..=255, 0, _, ..], _) => UTF_16BE,
        _ => return Ok(bytes),
    };
    let mut decoder = DecodeReaderBytesBuilder::new();
    decoder.encoding(Some(encoding)).bom_override(true);
    Ok(Box::new(decoder.build(bytes)))
}

/// At least four bytes, unless the first line is shorter, and a reader that still has them.
fn peek(mut bytes: Bytes) -> io::Result<(Vec<u8>, Bytes)> {
    let mut start = Vec::new();
    while start.len() < 4 && !start.ends_with(b"\n") {
        match &chunk(&mut bytes)?[..] {
            [] => break,
            more => start.extend_from_slice(more),
        }
    }
    Ok((start.clone(), Box::new(Cursor::new(start).chain(bytes))))
}

struct Counted(Bytes, Arc<AtomicU64>);

impl Read for Counted {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = self.0.read(buffer)?;
        self.1.fetch_add(count as u64, Ordering::Relaxed);
        Ok(count)
    }
}
