//! Proves the least gain, then raises the target while a plan hopes for more.

use std::sync::Arc;

use super::explorer::{Allowed, Explorer};
use crate::reason::guide::margins::LEAST_GAIN;
use crate::reason::guide::stopping::{Pace, Progress};
use crate::reason::plan::Doubt;
use crate::reason::proof::{Proof, Score, is_mate};
use crate::rules::{Budget, Halt};

/// The doubt at which the main search ends, even while it is cheap.
pub(crate) const FARTHEST: Doubt = 660;
/// The first limit on doubt, and the least by which it is raised.
const STEPS: (Doubt, Doubt) = (0, 15);
/// How many side lines are audited besides the main line.
const SIDE_LINES: usize = 3;

/// The best that was proven from one position.
pub(crate) struct Finding {
    pub proof: Option<Arc<Proof>>,
    /// The target that was not reached.
    pub target: Score,
    /// Whether the search stopped for want of budget, and not of promising plans.
    pub is_cut_short: bool,
}

/// The doubt past which a side search gives up. It grows with the budget, to put that to use.
pub(crate) fn horizon(budget: u64) -> Doubt {
    190 + 15 * (budget.max(1).ilog2() as Doubt - 15).max(0)
}

impl Explorer<'_, '_> {
    /// Finds the best score of at least `target` that can be proven at the root.
    pub(crate) fn deepen(
        &mut self,
        root: usize,
        target: Score,
        horizon: Doubt,
        allowed: Allowed,
        pace: Pace,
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
                start: self.or_nodes[root].material,
                rivals: self.rivals(root, target, proof.map(|proof| proof.play)),
                visited,
                proven_after,
            };
            let positions = progress
                .positions_worth(doubt, budget, pace)
                .saturating_sub(visited);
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
    pub(crate) fn prove(
        &mut self,
        root: usize,
        target: Score,
        horizon: Doubt,
        allowed: Allowed,
    ) -> Result<Option<Arc<Proof>>, Halt> {
        while let Some(proof) = self.attack(root, target, horizon, allowed)? {
            let (scene, material) = (self.or_nodes[root].scene, self.or_nodes[root].material);
            if is_mate(proof.score) || self.audit(scene, &proof, material, SIDE_LINES)? {
                return Ok(Some(proof));
            }
            self.forget_proofs();
        }
        Ok(None)
    }

    /// Runs `work` on at most `positions` more of the budget. `None` if that was not enough.
    pub(crate) fn within<T>(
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
