//! The lines of a jsonl file that `annotate` wrote.

use std::path::Path;

use super::batch::{bytes_of, name_of};
use crate::formats::input::{Fault, Hints, Line, Lines, next_result};

/// The lines that are not blank. `-` is standard input.
pub(super) fn lines(path: &Path) -> Result<impl Iterator<Item = Result<Line, Fault>>, String> {
    let at_file = |cause: String| format!("{}: {cause}", name_of(path));
    let opened = bytes_of(path).and_then(|(bytes, _)| Lines::open(bytes, Hints::default()));
    let mut lines = opened.map_err(at_file)?;
    let mut all = std::iter::from_fn(move || next_result(&mut lines)).peekable();
    // The rest of such a first line may never end.
    match all.peek() {
        Some(Err(fault)) => Err(at_file(fault.to_string())),
        _ => Ok(all),
    }
}
