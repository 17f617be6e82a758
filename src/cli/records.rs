//! The lines of a jsonl file that `annotate` wrote.

use std::path::Path;

use super::batch::{bytes_of, name_of};
use crate::formats::input::{Fault, Hints, LONGEST_LINE, Line, Lines};

/// A proof may fill many megabytes, so a line that starts as our records do has this limit instead.
const LONGEST_RECORD: usize = 256 << 20;

/// The lines that are not blank. `-` is standard input.
pub(super) fn lines(path: &Path) -> Result<impl Iterator<Item = Result<Line, Fault>>, String> {
    let at_file = |cause: String| format!("{}: {cause}", name_of(path));
    let opened = bytes_of(path).and_then(|(bytes, _)| Lines::open(bytes, Hints::default()));
    let mut lines = opened.map_err(at_file)?;
    let all = std::iter::from_fn(move || {
        let longest = if lines.is_next(starts_record) {
            LONGEST_RECORD
        } else {
            LONGEST_LINE
        };
        lines.next_up_to(longest)
    });
    let mut all = all
        .filter(|line| !line.as_ref().is_ok_and(Line::is_blank))
        .peekable();
    // The rest of such a first line may never end.
    match all.peek() {
        Some(Err(fault)) => Err(at_file(fault.to_string())),
        _ => Ok(all),
    }
}

fn starts_record(text: &[u8]) -> Option<bool> {
    const START: &[u8] = b"{\"schema\":";
    let text = text
        .strip_prefix("\u{feff}".as_bytes())
        .unwrap_or(text)
        .trim_ascii_start();
    (text.len() >= START.len()).then(|| text.starts_with(START))
}
