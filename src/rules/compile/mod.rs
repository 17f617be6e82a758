//! From a production's clauses to flat code: `clauses` and `lower` check and type them, `schedule`
//! and `facts` order and share the work, `assemble` lays it out, and `program` links a library.

mod assemble;
pub(super) mod clauses;
pub(super) mod code;
mod facts;
pub(super) mod forms;
pub(super) mod gate;
mod lower;
pub(super) mod machine;
mod order;
pub(super) mod program;
mod schedule;
pub(super) mod sentence;
