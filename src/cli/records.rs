//! The lines of a jsonl file that `annotate` wrote.

use std::fs::File;
use std::io::{self, BufRead as _, BufReader};
use std::path::Path;

/// A line that is not blank, with its number.
type Line = Result<(usize, Vec<u8>), String>;

/// `-` is standard input.
pub(super) fn lines(path: &Path) -> Result<impl Iterator<Item = Line>, String> {
    let at_file = move |error: io::Error| format!("{}: {error}", path.display());
    let input: Box<dyn io::Read> = match path.as_os_str() == "-" {
        true => Box::new(io::stdin()),
        false => Box::new(File::open(path).map_err(at_file)?),
    };
    // PowerShell saves redirected output as UTF-16.
    let input = encoding_rs_io::DecodeReaderBytesBuilder::new()
        .strip_bom(true)
        .build(input);
    let lines = (1..).zip(BufReader::new(input).split(b'\n'));
    let lines = lines.map(move |(number, line)| Ok((number, line.map_err(at_file)?)));
    Ok(lines.filter(|line: &Line| {
        !line
            .as_ref()
            .is_ok_and(|line| line.1.trim_ascii().is_empty())
    }))
}
