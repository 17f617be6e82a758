//! `test`: runs the examples that productions carry.

use std::fmt;
use std::path::PathBuf;

use clap::Args;
use serde_json::{Value as Json, json};

use super::lines::{Style, json_line};
use super::options::{ReasonerOptions, warn_of_conflicts};
use super::why::{conclusion, miss_in_json};
use super::{Failure, Outcome, Status, complain, show};
use crate::lisp::{Cancel, Error, Form};
use crate::rules::{Example, LOOK_AHEAD, Posting, Program, World};

/// The most lines shown of what a failed example found.
const LINES_SHOWN: usize = 12;

#[derive(Args)]
#[command(after_help = "Example:\n  zwischen test my-pack/")]
pub(super) struct Test {
    /// Files or folders whose productions are tested [default: the whole library]
    #[arg(value_name = "PATH")]
    paths: Vec<PathBuf>,
    #[command(flatten)]
    style: Style,
}

/// An example that fails, in the colours in which it does.
pub(super) struct Failed {
    example: Example,
    found: Vec<Posting>,
    /// Where the production stops, in words and as a record, if it posts nothing.
    why: String,
    miss: Option<Json>,
}

impl Test {
    pub fn run(&self, options: &ReasonerOptions) -> Outcome {
        let mut library = options.library()?;
        let loaded = library.load_listing(&self.paths, &Cancel::new())?;
        warn_of_conflicts(&library);
        if loaded.is_empty() && !self.paths.is_empty() {
            return Err(String::from("there is no production to test in these files").into());
        }
        let program = &*library.program;
        let mut chosen = program.in_file_order();
        chosen.retain(|&p| {
            loaded.is_empty() || loaded.contains(&program.productions[p].source.name.symbol)
        });
        test(program, &chosen, self.style, &Cancel::new())
    }
}

/// Runs the examples of these productions, each with both colours.
pub(super) fn test(
    program: &Program,
    productions: &[usize],
    style: Style,
    cancel: &Cancel,
) -> Result<Status, Failure> {
    let (mut passed, mut failed) = (0, 0);
    for &index in productions {
        let source = &program.productions[index].source;
        for warning in source.warnings() {
            complain(&format!("warning: {warning}"));
        }
        for form in &source.examples {
            let (name, outcome) = (source.name.symbol, failure(program, index, form, cancel));
            let has_passed = matches!(outcome, Ok(None));
            *(if has_passed { &mut passed } else { &mut failed }) += 1;
            let heading = || format!("FAILED {name} at {}", form.span);
            show(&match outcome {
                _ if style.is_jsonl() => json_line(json!({
                    "production": name.name(),
                    "place": form.span.to_string(),
                    "passed": has_passed,
                    "failure": outcome.as_ref().ok().and_then(Option::as_ref).map(Failed::in_json),
                    "error": outcome.as_ref().err().map(Error::to_string),
                })),
                Ok(None) => continue,
                Ok(Some(failure)) => format!("{}\n{failure}\n", heading()),
                Err(error) => format!("{}\n{}\n\n", heading(), error.report()),
            })?;
        }
    }
    if !style.is_jsonl() {
        show(&format!("{passed} passed, {failed} failed\n"))?;
    }
    Ok(if failed == 0 {
        Status::Done
    } else {
        Status::SomeFailed
    })
}

pub(super) fn failure(
    program: &Program,
    production: usize,
    form: &Form,
    cancel: &Cancel,
) -> Result<Option<Failed>, Error> {
    for example in Example::both_ways(form)? {
        let mut world =
            World::new(example.position, program.values, LOOK_AHEAD).cancelled_by(cancel);
        let found = example.postings(program, production, &mut world)?;
        if example.passes(&Vec::from_iter(
            found.iter().map(|posting| posting.text.clone()),
        )) {
            continue;
        }
        let diagnosis = found
            .is_empty()
            .then(|| program.diagnose(production, &example, &mut world).ok())
            .flatten();
        let name = program.productions[production].name();
        return Ok(Some(Failed {
            why: diagnosis
                .as_ref()
                .map(|diagnosis| conclusion(name, diagnosis))
                .unwrap_or_default(),
            miss: diagnosis.as_ref().and_then(miss_in_json),
            example,
            found,
        }));
    }
    Ok(None)
}

impl Failed {
    fn in_json(&self) -> Json {
        json!({
            "fen": self.example.position.fen(),
            "swapped": self.example.is_swapped,
            "expected": if self.example.must_match { "match" } else { "miss" },
            "words": self.example.words,
            "found": self.found,
            "miss": self.miss,
        })
    }
}

/// What was expected beside what was found.
impl fmt::Display for Failed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Failed { example, found, .. } = self;
        let swapped = if example.is_swapped {
            " (colours swapped)"
        } else {
            ""
        };
        writeln!(f, "  position: {}{swapped}", example.position.fen())?;
        write!(
            f,
            "  expected: {} match",
            if example.must_match { "a" } else { "no" }
        )?;
        if !example.words.is_empty() {
            write!(f, " with {}", example.words.join(" "))?;
        }
        if found.is_empty() {
            return write!(
                f,
                "\n  found:    nothing\n{}",
                textwrap::indent(&self.why, "  ")
            );
        }
        let mut lines = Vec::from_iter(
            found
                .iter()
                .take(LINES_SHOWN)
                .map(|posting| posting.text.clone()),
        );
        if found.len() > LINES_SHOWN {
            lines.push(format!("and {} more", found.len() - LINES_SHOWN));
        }
        writeln!(f, "\n  found:    {}", lines.join("\n            "))
    }
}
