//! What authors use beside the library: examples, `why`, drafts, warnings and the manual.

pub(super) mod draft;
pub(super) mod examples;
mod lint;
mod manual;
mod mirror;
mod remarks;
pub mod timing;
pub(super) mod why;
