//! What the rules for stopping and withholding know of the first moves.

use crate::reason::plan::Doubt;

/// How the first moves other than the proven one are doing, and the effort spent on that one.
#[derive(Clone, Copy)]
pub(crate) struct Rivals {
    /// The most defences that one of them has overcome, up to three.
    pub overcome: i32,
    /// The doubt of the plan of the most promising.
    pub best_plan: Doubt,
    pub own_effort: u64,
}

impl Rivals {
    /// The percentage of the positions that went to the proven move.
    pub fn own_share(&self, visited: u64) -> i32 {
        (self.own_effort * 100 / (visited + 50)).min(100) as i32
    }
}
