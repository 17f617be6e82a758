//! Proves the least gain, then raises the target while a plan hopes for more.

use std::sync::Arc;

use super::explorer::{Allowed, Explorer};
use super::patience::Progress;
use super::planner::Doubt;
use super::proof::{Proof, Score, is_mate};
use crate::board::{Material, PAWN};
use crate::rules::{Budget, Halt};

/// The least that counts as a gain, and the least by which one gain beats another.
pub(super) const LEAST_GAIN: Material = PAWN / 2;
/// A gain of less than this is a pawn grab.
pub(super) const LARGE_GAIN: Material = 3 * PAWN / 2;
/// A lead of two pawns, whichever minor pieces are left.
const WINNING_LEAD: Score = 2 * PAWN - 100;
/// The doubt at which the main search ends, even while it is cheap.
pub(super) const FARTHEST: Doubt = 660;
/// The first limit on doubt, and the least by which it is raised.
const STEPS: (Doubt, Doubt) = (0, 15);
/// How many side lines are audited besides the main line.
const SIDE_LINES: usize = 3;

/// The best that was proven from one position.
pub(super) struct Finding {
    pub proof: Option<Arc<Proof>>,
    /// The target that was not reached.
    pub target: Score,
    /// Whether the search stopped for want of budget, and not of promising plans.
    pub is_cut_short: bool,
}

/// The doubt past which a side search gives up. It grows with the budget, to put that to use.
pub(super) fn horizon(budget: u64) -> Doubt {
    190 + 15 * (budget.max(1).ilog2() as Doubt - 15).max(0)
}

/// Whether a score wins so much, and leaves such a lead, that a better move would add little.
pub(super) fn is_decisive(score: Score, start: Material) -> bool {
    score >= WINNING_LEAD && score - start >= LARGE_GAIN
}

/// The least score that does as well as this one. A bishop and a knight are the same prize.
pub(super) fn as_good_as(score: Score, start: Material) -> Score {
    match is_mate(score) {
        true => score,
        false => (score - LEAST_GAIN / 2).max(start + LEAST_GAIN),
    }
}

impl Explorer<'_, '_> {
    /// Finds the best score of at least `target` that can be proven at the root.
    pub(super) fn judge(
        &mut self,
        root: usize,
        target: Score,
        horizon: Doubt,
        allowed: Allowed,
    ) -> Result<Finding, Halt> {
        let mut finding = Finding {
            proof: None,
            target,
            is_cut_short: false,
        };
        let Budget {
            visited: first,
            limit: budget,
        } = self.planner.world.budget;
        let (mut doubt, mut proven_after) = (STEPS.0, 0);
        while doubt <= horizon {
            let (proof, target) = (finding.proof.as_deref(), finding.target);
            let visited = self.planner.world.budget.visited - first;
            let progress = Progress {
                proof,
                start: self.choices[root].material,
                field: self.field(root, target, proof.map(|proof| proof.play)),
                visited,
                proven_after,
            };
            let positions = progress.patience(doubt, budget).saturating_sub(visited);
            let search = |this: &mut Self| this.prove(root, target, doubt, allowed);
            match if positions > 0 {
                self.within(positions, search)?
            } else {
                None
            } {
                Some(Some(proof)) => {
                    finding.target =
                        proof.score + if is_mate(proof.score) { 1 } else { LEAST_GAIN };
                    finding.proof = Some(proof);
                    (doubt, proven_after) = (STEPS.0, self.planner.world.budget.visited - first);
                }
                Some(None) => doubt += if doubt < 220 { STEPS.1 } else { doubt / 6 },
                None => break,
            }
        }
        finding.is_cut_short = self.planner.world.budget.left() == 0;
        Ok(finding)
    }

    /// A proof whose principal leaves have withstood the defender's counterplay.
    pub(super) fn prove(
        &mut self,
        root: usize,
        target: Score,
        horizon: Doubt,
        allowed: Allowed,
    ) -> Result<Option<Arc<Proof>>, Halt> {
        while let Some(proof) = self.attack(root, target, horizon, allowed)? {
            let (scene, material) = (self.choices[root].scene, self.choices[root].material);
            if is_mate(proof.score) || self.audit(scene, &proof, material, SIDE_LINES)? {
                return Ok(Some(proof));
            }
            self.forget_proofs();
        }
        Ok(None)
    }

    /// Runs `work` on at most `positions` more of the budget. `None` if that was not enough.
    pub(super) fn within<T>(
        &mut self,
        positions: u64,
        work: impl FnOnce(&mut Self) -> Result<T, Halt>,
    ) -> Result<Option<T>, Halt> {
        let budget = &mut self.planner.world.budget;
        let outer = budget.limit;
        budget.limit = outer.min(budget.visited.saturating_add(positions));
        let outcome = work(self);
        self.planner.world.budget.limit = outer;
        match outcome {
            Err(Halt::Budget) => Ok(None),
            outcome => outcome.map(Some),
        }
    }
}
