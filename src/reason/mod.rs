//! Planning, proving and narrating. This layer knows no motif by name and does no I/O.

mod analysis;

pub use analysis::{Analysis, Verdict};
pub(crate) use analysis::{Checked, Defence, Proof, Tree};
