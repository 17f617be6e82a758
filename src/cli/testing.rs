//! `test`: runs the examples that productions carry.

use std::path::PathBuf;

use clap::Args;

use super::options::ReasonerOptions;
use super::{Outcome, Status, show};
use crate::rules::{Example, World, to_error};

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
        let loaded = library.load_listing(&self.paths)?;
        let program = &*library.program;
        let mut world = World::new(Default::default(), program.values, options.budget);
        let (mut passed, mut failed) = (0, 0);
        for (index, production) in program.productions.iter().enumerate() {
            let name = production.source.name.symbol;
            if !self.paths.is_empty() && !loaded.contains(&name) {
                continue;
            }
            for form in &production.source.examples {
                let example = Example::parse(form)?;
                let lines = example.run(program, index, &mut world).map_err(to_error)?;
                if example.passes(&lines) {
                    passed += 1;
                    continue;
                }
                failed += 1;
                let wanted = if example.must_match {
                    "a match"
                } else {
                    "no match"
                };
                let with = if example.words.is_empty() {
                    ""
                } else {
                    " with "
                };
                let found = if lines.is_empty() {
                    "nothing".into()
                } else {
                    lines.join("\n            ")
                };
                let (place, words) = (&example.span, example.words.join(" "));
                show(&format!(
                    "FAILED {name} at {place}\n  expected: {wanted}{with}{words}\n  found:    {found}\n"
                ))?;
            }
        }
        show(&format!("{passed} passed, {failed} failed\n"))?;
        Ok(if failed == 0 {
            Status::Done
        } else {
            Status::SomeFailed
        })
    }
}
