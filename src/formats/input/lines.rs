//! Numbered lines of text, whatever their ends.

use std::collections::VecDeque;

use encoding_rs::WINDOWS_1252;

use super::feed::{Bytes, Feed};
use super::{Fault, Hints};

/// The longest line, in bytes. A whole annotated game on one line has some tens of thousands.
pub(crate) const LONGEST_LINE: usize = 1 << 20;

const ASSUMED_ENCODING: &str = "this is not UTF-8, so windows-1252 is assumed: if names come out \
    wrong, save the file as UTF-8 or give its encoding, as in --encoding windows-1251";

#[derive(Clone, Debug, Default)]
pub(crate) struct Line {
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

pub(crate) struct Lines {
    feed: Feed,
    /// How many lines have been read to their end.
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
    pub fn open(bytes: Bytes, hints: Hints) -> Result<Lines, String> {
        let feed = Feed::open(bytes, hints);
        feed.map(Lines::new).map_err(|fault| fault.to_string())
    }

    /// The lines of a text that stands within one line of a file.
    pub(super) fn within(number: u64, text: &str) -> Lines {
        let mut lines = Lines::new(Feed::empty());
        let line = |text: &str| {
            Ok(Line {
                number,
                text: text.replace(is_invisible, ""),
            })
        };
        lines.put_back = text
            .lines()
            .flat_map(|text| text.split('\r'))
            .map(line)
            .collect();
        lines
    }

    fn new(feed: Feed) -> Lines {
        Lines {
            feed,
            number: 0,
            put_back: VecDeque::new(),
            after_return: false,
            in_long_line: false,
            is_broken: false,
            has_assumed_encoding: false,
            warning: None,
        }
    }

    /// Makes these the next lines again.
    pub fn put_back(&mut self, lines: Vec<Result<Line, Fault>>) {
        for line in lines.into_iter().rev() {
            self.put_back.push_front(line);
        }
    }

    pub(super) fn bytes_read(&self) -> u64 {
        self.feed.bytes_read()
    }

    /// Whether a program has written all that was read so far, and now seems to wait for an answer.
    pub(super) fn is_awaited(&mut self) -> bool {
        self.put_back.is_empty()
            && self.feed.rest().trim_ascii().is_empty()
            && self.feed.has_paused()
    }

    /// Whether the line just read is no record in a file, but a program sent it alone and waits.
    pub(super) fn owes_answer(&mut self, line: &Line) -> bool {
        !line.is_blank() && self.put_back.is_empty() && self.feed.came_alone() && self.is_awaited()
    }

    /// Shows ever more of the coming text until `test` decides. A line may be far too long for that.
    pub fn is_next(&mut self, test: impl Fn(&[u8]) -> Option<bool>) -> bool {
        const FURTHEST: usize = 1 << 12;
        loop {
            let rest = self.feed.rest();
            let is_begun = !rest.trim_ascii().is_empty();
            match test(&rest[..rest.len().min(FURTHEST)]) {
                Some(answer) => return answer,
                None if rest.len() >= FURTHEST || (is_begun && self.feed.has_paused()) => {
                    return false;
                }
                None => match self.grow() {
                    Ok(true) => {}
                    Ok(false) => return false,
                    Err(fault) => {
                        self.put_back.push_back(Err(fault));
                        return false;
                    }
                },
            }
        }
    }

    /// The coming byte, for a format that is not made of lines.
    pub(super) fn peek_byte(&mut self) -> Result<Option<u8>, Fault> {
        if let Some(Err(fault)) = self.put_back.pop_front() {
            return Err(fault);
        } else if self.feed.rest().is_empty() {
            self.grow()?;
        }
        Ok(self.feed.rest().first().copied())
    }

    /// The line of the coming byte.
    pub(super) fn line(&self) -> u64 {
        self.number + 1
    }

    /// Passes the byte that was peeked at.
    pub(super) fn pass_byte(&mut self, byte: u8) {
        self.number += u64::from(byte == b'\r' || (byte == b'\n' && !self.after_return));
        self.after_return = byte == b'\r';
        self.feed.consume(1);
    }

    fn grow(&mut self) -> Result<bool, Fault> {
        if self.is_broken {
            return Ok(false);
        }
        self.feed.grow().map_err(|fault| {
            self.is_broken = true;
            self.feed = Feed::empty();
            Fault::new(
                self.number + 1,
                format!("the file cannot be read from here on: {fault}"),
            )
        })
    }

    /// Given once, after the first line whose encoding had to be assumed.
    pub fn take_warning(&mut self) -> Option<Fault> {
        self.warning.take()
    }

    /// Files that were joined change their encoding midway, so each line is judged alone. They also
    /// keep their byte-order marks, and old ones end with Ctrl-Z.
    pub(super) fn text_of(&mut self, line: u64, bytes: Vec<u8>) -> String {
        let mut text = String::from_utf8(bytes).unwrap_or_else(|fault| {
            if !std::mem::replace(&mut self.has_assumed_encoding, true) {
                self.warning = Some(Fault::new(line, ASSUMED_ENCODING));
            }
            let bytes = fault.as_bytes();
            let bytes = bytes.strip_prefix(b"\xef\xbb\xbf").unwrap_or(bytes);
            WINDOWS_1252.decode_without_bom_handling(bytes).0.into()
        });
        if !text.is_ascii() || text.contains('\u{1a}') {
            text.retain(|c| !is_invisible(c));
        }
        text
    }

    /// As `next`, with another limit in bytes.
    pub fn next_up_to(&mut self, longest: usize) -> Option<Result<Line, Fault>> {
        if let Some(line) = self.put_back.pop_front() {
            return Some(line);
        }
        let read = self.read_line(longest).transpose()?;
        Some(read.and_then(|bytes| {
            self.number += 1;
            let number = self.number;
            if bytes.len() > longest {
                let cause = format!("the line is longer than the limit of {} MiB", longest >> 20);
                return Err(Fault::new(number, cause));
            }
            let text = self.text_of(number, bytes);
            Ok(Line { number, text })
        }))
    }

    /// Reads to the next LF, CRLF or CR, or until the line is too long. `None` at the end.
    fn read_line(&mut self, longest: usize) -> Result<Option<Vec<u8>>, Fault> {
        let mut line = Vec::new();
        while line.len() <= longest {
            if self.feed.rest().is_empty() && !self.grow()? {
                return Ok((!line.is_empty()).then_some(line));
            }
            let buffer = self.feed.rest();
            let start = usize::from(self.after_return && buffer[0] == b'\n');
            let rest = &buffer[start..];
            let end = rest.iter().position(|byte| matches!(byte, b'\n' | b'\r'));
            if !self.in_long_line {
                line.extend_from_slice(&rest[..end.unwrap_or(rest.len())]);
            }
            self.after_return = end.is_some_and(|end| rest[end] == b'\r');
            let used = end.map_or(buffer.len(), |end| start + end + 1);
            self.feed.consume(used);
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
        self.next_up_to(LONGEST_LINE)
    }
}

fn is_invisible(c: char) -> bool {
    matches!(c, '\u{feff}' | '\u{200b}' | '\u{1a}')
}
