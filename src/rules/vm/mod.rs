//! Running productions: the compiled matcher, the naive one that checks it, and their rows as text.

mod matcher;
pub(super) mod naive;
mod print;
