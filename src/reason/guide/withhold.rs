//! Whether a proven gain is likely to miss the point.
//!
//! The weights are fitted to the claims that public puzzles showed to be wrong, and to those that an
//! engine called blunders in ordinary games. They are log odds, in hundredths.

use super::margins::LARGE_GAIN;
use super::rivals::Rivals;
use super::stopping::generosity;
use crate::board::{Material, PAWN, Position};
use crate::reason::proof::Proof;
use crate::rules::Budget;

/// A proof, and what else the search has seen.
pub(crate) struct Evidence<'p> {
    pub position: &'p Position,
    pub proof: &'p Proof,
    pub start: Material,
    pub rivals: Rivals,
    pub has_counterplay: bool,
}

impl Evidence<'_> {
    /// Whether the claim would be wrong about one time in three, or more often.
    pub fn is_suspect(&self, budget: Budget) -> bool {
        let Evidence {
            position,
            proof,
            rivals,
            ..
        } = self;
        let signs = [
            (proof.score - self.start < LARGE_GAIN, 143),
            (self.has_counterplay, 66),
            (self.has_counterplay && proof.replies.is_none(), 54),
            // There are few other moves that could be the point.
            (position.is_check(), -133),
        ];
        let signs: i32 = signs
            .iter()
            .map(|&(holds, weight)| i32::from(holds) * weight)
            .sum();
        let threat = 49 * rivals.overcome - rivals.best_plan.min(100) * 138 / 100;
        let own =
            65 * rivals.own_share(budget.visited) / 100 + 24 * proof.line().len().min(7) as i32;
        let lead = 22 * proof.score.clamp(-3 * PAWN, 5 * PAWN) / PAWN;
        let crowd = 39 * position.occupied().count() as i32 / 10;
        signs + threat + crowd - own - lead > 150 + 35 * generosity(budget.limit)
    }
}
