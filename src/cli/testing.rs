//! `test`: runs the examples that productions carry.

use std::path::PathBuf;

use clap::Args;

use super::options::{ReasonerOptions, warn_of_conflicts};
use super::why::conclusion;
use super::{Failure, Outcome, Status, complain, show};
use crate::lisp::{Cancel, Error, Form};
use crate::rules::{Example, LOOK_AHEAD, Program, World};

/// The most lines shown of what a failed example found.
const LINES_SHOWN: usize = 12;

#[derive(Args)]
#[command(after_help = "Example:\n  zwischen test my-pack/")]
pub(super) struct Test {
    /// Files or folders whose productions are tested [default: the whole library]
    #[arg(value_name = "PATH")]
    paths: Vec<PathBuf>,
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
        test(program, &chosen, &Cancel::new())
    }
}

/// Runs the examples of these productions, each with both colours.
pub(super) fn test(
    program: &Program,
    productions: &[usize],
    cancel: &Cancel,
) -> Result<Status, Failure> {
    let (mut passed, mut failed) = (0, 0);
    for &index in productions {
        let source = &program.productions[index].source;
        for warning in source.warnings() {
            complain(&format!("warning: {warning}"));
        }
        for form in &source.examples {
            match fault(program, index, form, cancel)
                .unwrap_or_else(|error| Some(error.report() + "\n"))
            {
                None => passed += 1,
                Some(fault) => {
                    failed += 1;
                    show(&format!(
                        "FAILED {} at {}\n{fault}\n",
                        source.name.symbol, form.span
                    ))?;
                }
            }
        }
    }
    show(&format!("{passed} passed, {failed} failed\n"))?;
    Ok(if failed == 0 {
        Status::Done
    } else {
        Status::SomeFailed
    })
}

/// What was expected beside what was found, if the example fails.
fn fault(
    program: &Program,
    production: usize,
    form: &Form,
    cancel: &Cancel,
) -> Result<Option<String>, Error> {
    for example in Example::both_ways(form)? {
        let mut world =
            World::new(example.position, program.values, LOOK_AHEAD).cancelled_by(cancel);
        let mut found = example.run(program, production, &mut world)?;
        if example.passes(&found) {
            continue;
        }
        let swapped = if example.is_swapped {
            " (colours swapped)"
        } else {
            ""
        };
        let mut expected = String::from(if example.must_match {
            "a match"
        } else {
            "no match"
        });
        if !example.words.is_empty() {
            expected += &format!(" with {}", example.words.join(" "));
        }
        let mut text = format!(
            "  position: {}{swapped}\n  expected: {expected}\n",
            example.position.fen()
        );
        if found.is_empty() {
            let diagnosis = program.diagnose(production, &example, &mut world);
            let name = program.productions[production].name();
            let why = diagnosis.map(|diagnosis| conclusion(name, &diagnosis));
            text += &format!(
                "  found:    nothing\n{}",
                textwrap::indent(&why.unwrap_or_default(), "  ")
            );
        } else {
            if found.len() > LINES_SHOWN {
                let more = format!("and {} more", found.len() - LINES_SHOWN);
                found.splice(LINES_SHOWN.., [more]);
            }
            text += &format!("  found:    {}\n", found.join("\n            "));
        }
        return Ok(Some(text));
    }
    Ok(None)
}
