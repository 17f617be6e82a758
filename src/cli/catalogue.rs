//! `productions`: what the library knows.

use clap::Args;

use super::options::ReasonerOptions;
use super::{Outcome, Status, show};
use crate::rules::Library;

#[derive(Args)]
#[command(after_help = "Example:\n  zwischen productions --load my-pack/")]
pub(super) struct Productions {}

impl Productions {
    pub fn run(&self, options: &ReasonerOptions) -> Outcome {
        show(&listing(&options.library()?, !options.without_catch_alls))?;
        Ok(Status::Done)
    }
}

/// One line a production, in the order of their files.
pub(super) fn listing(library: &Library, with_catch_alls: bool) -> String {
    let mut sources: Vec<_> = library
        .program
        .productions
        .iter()
        .map(|p| &p.source)
        .collect();
    sources.retain(|source| with_catch_alls || !source.is_catch_all);
    sources.sort_by_key(|source| (source.name.span.file(), source.name.span.line()));
    let width = sources
        .iter()
        .map(|s| s.name.symbol.name().len())
        .max()
        .unwrap_or(0);
    let lines = sources.into_iter().map(|source| {
        let mark = if source.is_catch_all {
            " (catch-all)"
        } else {
            ""
        };
        let line = format!(
            "{:width$}  {}{mark}. {}",
            source.name.symbol.name(),
            source.title,
            source.comment
        );
        line.trim_end().to_string() + "\n"
    });
    lines.collect()
}
