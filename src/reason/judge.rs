//! Proves the least gain, then raises the target while a plan hopes for more.

use std::sync::Arc;

use super::explorer::{Allowed, Explorer};
use super::knobs::knob;
use super::planner::Doubt;
use super::proof::{Proof, Score, is_mate};
use crate::board::{Material, PAWN};
use crate::rules::Halt;

/// The least that counts as a gain, and the least by which one gain beats another.
pub(super) const LEAST_GAIN: Material = PAWN / 2;
/// A gain of less than this is a pawn grab.
pub(super) const LARGE_GAIN: Material = 3 * PAWN / 2;
/// A lead of two pawns, whichever minor pieces are left.
const WINNING_LEAD: Score = 2 * PAWN - 100;
/// The doubt past which a plan has failed, unless the budget is large.
const HORIZON: Doubt = 220;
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

/// The limits of one attempt to reach a target.
struct Zeal {
    horizon: Doubt,
    positions: u64,
    /// A narrow search is cheap, so until this many positions are visited the horizon gives way.
    narrow: u64,
}

/// The doubt past which a plan has failed. It grows with the budget, to put that to use.
pub(super) fn horizon(budget: u64) -> Doubt {
    knob(27, HORIZON) + knob(28, 15) * (budget.max(1).ilog2() as Doubt - 15).max(0)
}

/// Whether a score wins so much, and leaves such a lead, that a better move would add little.
pub(super) fn is_decisive(score: Score, start: Material) -> bool {
    score >= WINNING_LEAD && score - start >= LARGE_GAIN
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
        loop {
            let proven = finding.proof.as_ref().map(|proof| proof.score);
            let zeal = self.zeal(proven, self.choices[root].material, horizon);
            let target = finding.target;
            let mut found;
            if knob(60, 0) == 1 && horizon > 200 {
                let (v0, mut limit) = (self.planner.world.budget.visited, 40);
                let m = self.choices[root].material;
                super::knobs::log(format!(
                    "|{} {}",
                    proven.map_or("-".into(), |s| s.to_string()),
                    m
                ));
                loop {
                    let top = if zeal.narrow > 0 { 660 } else { zeal.horizon };
                    let left = zeal.positions - (self.planner.world.budget.visited - v0);
                    found =
                        self.within(left, |e| e.prove(root, target, limit.min(top), allowed))?;
                    let c = self.contenders(root, target);
                    super::knobs::log(format!(
                        " {},{},{},{},{}",
                        limit,
                        self.planner.world.budget.visited,
                        self.planner.nodes,
                        c.iter().map(|c| c.answered).max().unwrap_or(0),
                        c.iter().map(|c| c.effort).max().unwrap_or(0)
                    ));
                    if !matches!(found, Some(None)) || limit >= top {
                        break;
                    }
                    limit += if limit < 300 { 15 } else { 60 };
                }
                if let Some(Some(p)) = &found {
                    super::knobs::log(format!(
                        " ={}",
                        self.planner
                            .world
                            .position(self.choices[root].scene)
                            .uci(p.play)
                    ));
                }
                finding.is_cut_short = found.is_none();
            } else {
                found = self.within(zeal.positions, |this| {
                    this.prove(root, target, zeal.horizon, allowed)
                })?;
                finding.is_cut_short = found.is_none();
                let narrow = (zeal.narrow).saturating_sub(self.planner.world.budget.visited);
                if matches!(found, Some(None)) && narrow > 0 {
                    let horizon = 3 * zeal.horizon;
                    found =
                        self.within(narrow, |this| this.prove(root, target, horizon, allowed))?;
                }
            }
            let Some(proof) = found.flatten() else {
                return Ok(finding);
            };
            finding.target = proof.score + if is_mate(proof.score) { 1 } else { LEAST_GAIN };
            finding.proof = Some(proof);
        }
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

    /// How hard to try for more than what is proven. The less that decides, the harder.
    fn zeal(&self, proven: Option<Score>, start: Material, horizon: Doubt) -> Zeal {
        let budget = self.planner.world.budget;
        let percent = |share: u64| budget.limit.min(1 << 40) * share / 100;
        let lower = |doubt: Doubt, positions| Zeal {
            horizon: horizon - knob(27, HORIZON) + doubt,
            positions,
            narrow: 0,
        };
        match proven {
            Some(score) if is_mate(score) => lower(50, budget.visited.min(percent(10)) + 100),
            Some(score) if is_decisive(score, start) => {
                lower(knob(48, 60), budget.visited + percent(2))
            }
            Some(score) if score - start >= LARGE_GAIN => {
                lower(knob(49, 170), percent(knob(33, 30) as u64))
            }
            _ => Zeal {
                horizon,
                positions: u64::MAX,
                narrow: percent(knob(50, 15) as u64),
            },
        }
    }
}
