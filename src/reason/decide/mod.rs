//! What to search for, and what to claim of what was proven.

mod analysis;
pub(super) mod claim;
pub(super) mod inquiry;
mod question;

pub use analysis::Analysis;
pub(crate) use analysis::Checked;
pub use question::Question;
