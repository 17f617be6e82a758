//! Planning, proving and narrating. This layer knows no motif by name and does no I/O.

mod agenda;
mod analysis;
mod choice;
mod claim;
mod counterplay;
mod credit;
mod defence;
mod explorer;
mod inquiry;
mod judge;
mod narration;
mod ordering;
mod patience;
mod planner;
mod proof;
mod reasoner;
mod replay;
mod report;
mod review;
mod settle;
mod side_lines;
mod spoils;
mod suspicion;
mod trace;
mod tree;
mod verify;

pub use analysis::{Analysis, Verdict};
pub(crate) use analysis::{Checked, Defence, Tree};
pub(crate) use proof::Proof;
pub use reasoner::{Question, Reasoner};
pub(crate) use trace::{Attempt, Fate};
pub(crate) use verify::{WrittenProof, verify};
