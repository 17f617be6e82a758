//! From stored bytes to numbered lines of text: compression, encodings and line ends.

use std::collections::VecDeque;
use std::io::{self, BufRead, BufReader, Cursor, Read};
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use encoding_rs::{Encoding, UTF_16BE, UTF_16LE, WINDOWS_1252};
use encoding_rs_io::DecodeReaderBytesBuilder;
use flate2::read::MultiGzDecoder;

use super::Fault;

/// The longest line, in bytes. A whole annotated game on one line has some tens of thousands.
pub(super) const LONGEST_LINE: usize = 1 << 20;

const ASSUMED_ENCODING: &str = "this is not UTF-8, so windows-1252 is assumed: if names come out \
    wrong, save the file as UTF-8 or give its encoding, as in --encoding windows-1251";

type Bytes = Box<dyn Read + Send>;

#[derive(Clone, Debug, Default)]
pub(super) struct Line {
    pub number: u64,
    pub text: String,
}

impl Line {
    pub fn is_blank(&self) -> bool {
        self.text.trim().is_empty()
    }

    pub fn is_comment(&self) -> bool {
        let text = self.text.trim_start();
        text.starts_with(['#', '%', ';']) || text.starts_with("//") || text.starts_with("```")
    }
}

pub(super) struct Lines {
    text: BufReader<Bytes>,
    stored_bytes: Arc<AtomicU64>,
    text_bytes: u64,
    number: u64,
    put_back: VecDeque<Result<Line, Fault>>,
    after_return: bool,
    /// The rest of a line that was too long is skipped only when the next one is wanted.
    in_long_line: bool,
    is_broken: bool,
    has_assumed_encoding: bool,
    warning: Option<Fault>,
}

impl Lines {
    pub fn open(bytes: Bytes, encoding: Option<&'static Encoding>) -> Result<Lines, String> {
        let stored_bytes = Arc::new(AtomicU64::new(0));
        let counted = Box::new(Counted(bytes, Arc::clone(&stored_bytes)));
        let text = decompressed(counted).and_then(|bytes| decoded(bytes, encoding));
        Ok(Lines {
            text: BufReader::new(text.map_err(|fault| fault.to_string())?),
            stored_bytes,
            text_bytes: 0,
            number: 0,
            put_back: VecDeque::new(),
            after_return: false,
            in_long_line: false,
            is_broken: false,
            has_assumed_encoding: false,
            warning: None,
        })
    }

    /// Makes these the next lines again.
    pub fn put_back(&mut self, lines: Vec<Result<Line, Fault>>) {
        for line in lines.into_iter().rev() {
            self.put_back.push_front(line);
        }
    }

    /// The text's count is exact for a plain file, and the stored count the best there is for a
    /// compressed one.
    pub fn bytes_read(&self) -> u64 {
        (self.stored_bytes.load(Ordering::Relaxed)).min(self.text_bytes)
    }

    /// Given once, after the first line whose encoding had to be assumed.
    pub fn take_warning(&mut self) -> Option<Fault> {
        self.warning.take()
    }

    /// Files that were joined change their encoding midway, so each line is judged alone. They also
    /// keep their byte-order marks, and old ones end with Ctrl-Z.
    fn text_of(&mut self, bytes: Vec<u8>) -> String {
        let mut text = String::from_utf8(bytes).unwrap_or_else(|fault| {
            if !std::mem::replace(&mut self.has_assumed_encoding, true) {
                self.warning = Some(Fault::new(self.number, ASSUMED_ENCODING));
            }
            let bytes = fault.as_bytes();
            let bytes = bytes.strip_prefix(b"\xef\xbb\xbf").unwrap_or(bytes);
            WINDOWS_1252.decode_without_bom_handling(bytes).0.into()
        });
        text.retain(|c| !matches!(c, '\u{feff}' | '\u{200b}' | '\u{1a}'));
        text
    }

    /// Reads to the next LF, CRLF or CR, or until the line is too long. `None` at the end.
    fn read_line(&mut self) -> io::Result<Option<Vec<u8>>> {
        let mut line = Vec::new();
        while line.len() <= LONGEST_LINE {
            let buffer = match self.text.fill_buf() {
                Ok([]) => return Ok((!line.is_empty()).then_some(line)),
                Err(fault) if fault.kind() == io::ErrorKind::Interrupted => continue,
                other => other?,
            };
            let start = usize::from(self.after_return && buffer[0] == b'\n');
            let rest = &buffer[start..];
            let end = rest.iter().position(|byte| matches!(byte, b'\n' | b'\r'));
            if !self.in_long_line {
                line.extend_from_slice(&rest[..end.unwrap_or(rest.len())]);
            }
            self.after_return = end.is_some_and(|end| rest[end] == b'\r');
            let used = end.map_or(buffer.len(), |end| start + end + 1);
            self.text.consume(used);
            self.text_bytes += used as u64;
            if end.is_some() && !std::mem::take(&mut self.in_long_line) {
                return Ok(Some(line));
            }
        }
        self.in_long_line = true;
        Ok(Some(line))
    }
}

impl Iterator for Lines {
    type Item = Result<Line, Fault>;

    fn next(&mut self) -> Option<Result<Line, Fault>> {
        if self.is_broken || !self.put_back.is_empty() {
            return self.put_back.pop_front();
        }
        let bytes = self.read_line().transpose()?;
        self.number += 1;
        let number = self.number;
        self.is_broken = bytes.is_err();
        let text = match bytes {
            Ok(bytes) if bytes.len() <= LONGEST_LINE => Ok(self.text_of(bytes)),
            Ok(_) => Err("the line is longer than the limit of 1 MiB".into()),
            Err(fault) => Err(format!("the file cannot be read from here on: {fault}")),
        };
        let line = text.map(|text| Line { number, text });
        Some(line.map_err(|cause| Fault::new(number, cause)))
    }
}

fn decompressed(bytes: Bytes) -> io::Result<Bytes> {
    let (magic, bytes) = peek(bytes)?;
    let packing = match magic[..] {
        [0x1f, 0x8b, ..] => return Ok(Box::new(MultiGzDecoder::new(bytes))),
        #[cfg(not(feature = "zstd"))]
        [0x28, 0xb5, 0x2f, 0xfd] => return Err(io::Error::other("this build reads no Zstandard")),
        #[cfg(feature = "zstd")]
        // The second is the skippable frame with which Lichess's dumps begin.
        [0x28, 0xb5, 0x2f, 0xfd] | [0x50..=0x5f, 0x2a, 0x4d, 0x18] => {
            return Ok(Box::new(zstd::Decoder::new(bytes)?));
        }
        [b'P', b'K', 3, 4] => "a zip archive or a spreadsheet",
        [b'B', b'Z', b'h', b'1'..=b'9'] => "a bzip2 file",
        [0xfd, b'7', b'z', b'X'] => "an xz file",
        [b'7', b'z', 0xbc, 0xaf] => "a 7z archive",
        _ => return Ok(bytes),
    };
    let cause = format!("this is {packing}: only text is read, plain or as .gz or .zst");
    Err(io::Error::other(cause))
}

fn decoded(bytes: Bytes, given: Option<&'static Encoding>) -> io::Result<Bytes> {
    let (start, bytes) = peek(bytes)?;
    let encoding = match (&start[..], given) {
        ([0xff, 0xfe, 0, 0] | [0, 0, 0xfe, 0xff], _) => {
            return Err(io::Error::other("this is UTF-32: save it as UTF-8"));
        }
        (_, Some(given)) => given,
        ([0xff, 0xfe, ..] | [1..=255, 0, _, 0], _) => UTF_16LE,
        ([0xfe, 0xff, ..] | [0, 1..=255, 0, _], _) => UTF_16BE,
        _ => return Ok(bytes),
    };
    let mut decoder = DecodeReaderBytesBuilder::new();
    Ok(Box::new(
        decoder
            .encoding(Some(encoding))
            .bom_override(true)
            .build(bytes),
    ))
}

/// The first four bytes, and a reader that still has them.
fn peek(mut bytes: Bytes) -> io::Result<(Vec<u8>, Bytes)> {
    let mut start = Vec::new();
    bytes.by_ref().take(4).read_to_end(&mut start)?;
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
