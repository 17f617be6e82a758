//! Planning, proving and telling. This layer knows no motif by name and does no I/O.
//!
//! A folder imports only from those before it: proof, plan, guide, search, decide, tell.

mod decide;
mod guide;
mod plan;
mod proof;
mod reasoner;
mod search;
mod tell;

pub(crate) use decide::Checked;
pub use decide::{Analysis, Question};
pub(crate) use proof::verify::{WrittenProof, check_proof};
pub use proof::{Defence, Proof, Tree, Verdict};
pub use reasoner::Reasoner;
pub(crate) use search::trace::{Attempt, Fate};
