//! The proof search: a graph of OR nodes, where the attacker chooses a planned move, and AND nodes,
//! where every legal reply must be answered.

mod contenders;
pub(super) mod counterplay;
mod credit;
pub(super) mod deepen;
mod defence;
pub(super) mod explorer;
pub(super) mod or_node;
mod replay;
mod settle;
pub(super) mod trace;
