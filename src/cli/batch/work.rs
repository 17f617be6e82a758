//! What a worker thread does with one record.

use std::fmt::Debug;
use std::panic::{AssertUnwindSafe, catch_unwind};

use super::Analyst;
use super::inputs::Item;
use super::report::Tally;
use crate::formats::input::{Case, Content, Fault, Game, Record};
use crate::formats::output::Writer;
use crate::lisp::Error;
use crate::review::Finding;

/// What a command wants of each record. Its `Debug` form must show all that changes the output,
/// and stay as it is for the options of earlier releases, whose checkpoints hold its checksum.
pub(in crate::cli) trait Job: Debug + Send + Sync + 'static {
    fn position(&self, analyst: &Analyst, case: &Case) -> Result<Option<Finding>, Error>;

    fn game(&self, analyst: &Analyst, game: &Game) -> Result<Vec<Finding>, Error>;

    fn output(&self) -> Output;

    fn has_instances(&self) -> bool {
        false
    }

    /// The option, if any, that makes sense only for games.
    fn needs_games(&self) -> Option<&'static str> {
        None
    }
}

#[derive(Clone, Copy, PartialEq)]
pub(in crate::cli) enum Output {
    /// Every record has its place in the output, the bad ones too.
    Everything,
    /// Only the positions picked, each standing alone.
    Picks,
}

pub(super) struct Worker<J> {
    pub job: J,
    pub analyst: Analyst,
    pub writer: Box<dyn Writer>,
}

#[derive(Default)]
pub(super) struct Done {
    /// With the bytes of input up to its end. `None` for a message about a whole file.
    pub record: Option<(Box<Record>, u64)>,
    pub text: String,
    pub tally: Tally,
    pub warnings: Vec<String>,
    pub error: Option<String>,
}

/// The room that an item takes while it waits: one for a position, more for much text.
pub(super) fn weight(item: &Item) -> usize {
    match item {
        Item::Record(record, _) => positions(record) / 4 + record.entry.text.len() / 1024,
        _ => 0,
    }
}

impl<J: Job> Worker<J> {
    pub fn work(&self, item: Item) -> Done {
        let mut done = Done::default();
        match item {
            Item::Warning(warning) => done.warnings.push(warning),
            Item::Failure(error) => done.error = Some(error),
            Item::Record(record, bytes_read) => {
                self.fill(&mut done, &record);
                done.record = Some((record, bytes_read));
            }
        }
        done
    }

    fn fill(&self, done: &mut Done, record: &Record) {
        let placed = |fault: &Fault| format!("{}, {fault}", record.source.name);
        done.warnings = record.entry.warnings.iter().map(placed).collect();
        done.tally.records = 1;
        // One position in millions must not cost the rest of the run.
        let written = catch_unwind(AssertUnwindSafe(|| self.write(record)));
        let bug = |_| {
            Err(Fault::new(
                record.entry.line,
                "zwischen has a bug here: please report it",
            ))
        };
        match written.unwrap_or_else(bug) {
            Ok((text, hits)) => {
                done.text = text;
                done.tally.positions = positions(record) as u64;
                done.tally.hits = hits as u64;
            }
            Err(fault) => {
                if self.job.output() == Output::Everything {
                    done.text = self.writer.fault(record, &fault);
                }
                done.tally.failed = 1;
                done.error = Some(placed(&fault));
            }
        }
    }

    /// The record's output, and how many hits are in it.
    fn write(&self, record: &Record) -> Result<(String, usize), Fault> {
        let findings = match record.entry.content.as_ref().map_err(Fault::clone)? {
            Content::Position(case) => self.job.position(&self.analyst, case).map(Vec::from_iter),
            Content::Game(game) => self.job.game(&self.analyst, game),
        };
        let findings =
            findings.map_err(|cause| Fault::new(record.entry.line, cause.to_string()))?;
        let is_everything = self.job.output() == Output::Everything;
        let text = match record.game().filter(|_| is_everything) {
            Some(game) => self.writer.game(record, game, &findings),
            None => findings
                .iter()
                .map(|finding| self.writer.position(record, finding))
                .collect(),
        };
        let is_hit = |finding: &&Finding| match &finding.turn {
            _ if !is_everything => true,
            Some(turn) => turn.tactic.is_some(),
            None => finding.analysis.verdict.is_claim(),
        };
        Ok((text, findings.iter().filter(is_hit).count()))
    }
}

fn positions(record: &Record) -> usize {
    record.game().map_or(1, Game::size)
}
