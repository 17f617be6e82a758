//! Splitting a row of CSV into cells.
//!
//! The csv crate, which writes our tables, accepts any quoting without a word. Reading needs to
//! know when a quote is open or astray, or one bad row would swallow its neighbours.

#[derive(Debug, Default, PartialEq)]
pub(super) struct Cells {
    pub cells: Vec<String>,
    /// Whether the last cell's quote has not been closed.
    pub is_open: bool,
    /// Whether text follows a closing quote. That cell is then taken as it was written.
    pub has_stray_quote: bool,
}

pub(super) fn split(row: &str, delimiter: char) -> Cells {
    let is_padding = |c: char| c.is_whitespace() && c != delimiter;
    let end_of_cell = |text: &str| text.find(delimiter).unwrap_or(text.len());
    let mut found = Cells::default();
    let mut rest = row;
    loop {
        let mut end = end_of_cell(rest);
        let mut cell = rest[..end].to_string();
        if let Some(quoted) = rest.trim_start_matches(is_padding).strip_prefix('"') {
            let Some(close) = closing_quote(quoted) else {
                found.cells.push(quoted.into());
                found.is_open = true;
                return found;
            };
            let after = &quoted[close + 1..];
            let tail = &after[..end_of_cell(after)];
            end = rest.len() - after.len() + tail.len();
            let is_clean = tail.chars().all(is_padding);
            found.has_stray_quote |= !is_clean;
            cell = match is_clean {
                true => quoted[..close].replace("\"\"", "\""),
                false => rest[..end].into(),
            };
        }
        found.cells.push(cell);
        match rest[end..].strip_prefix(delimiter) {
            Some(next) => rest = next,
            None => return found,
        }
    }
}

fn closing_quote(text: &str) -> Option<usize> {
    let mut from = 0;
    loop {
        let quote = from + text[from..].find('"')?;
        if !text[quote + 1..].starts_with('"') {
            return Some(quote);
        }
        from = quote + 2;
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::{prop, proptest};

    use super::split;
    use crate::formats::seeded;

    proptest! {
        #![proptest_config(seeded(256))]

        #[test]
        fn what_the_csv_crate_writes_reads_back(
            cells in prop::collection::vec("[a é,;\"\n\t]{0,6}", 2..6),
            delimiter in prop::sample::select(&b",;\t"[..]),
        ) {
            let mut writer = csv::WriterBuilder::new().delimiter(delimiter).from_writer(Vec::new());
            writer.write_record(&cells)?;
            let row = String::from_utf8(writer.into_inner()?)?;
            let read = split(&row[..row.len() - 1], delimiter.into());
            assert_eq!((read.cells, read.is_open, read.has_stray_quote), (cells, false, false));
        }
    }
}
