//! Decides what to claim: proves the least gain, then raises the target while a plan hopes for more.

use std::sync::Arc;

use super::explorer::{Allowed, Explorer};
use super::knobs::knob;
use super::planner::{Doubt, HOPELESS};
use super::proof::{Proof, Proven, Score, is_mate};
use crate::board::{Material, Move, PAWN};
use crate::rules::{Halt, SceneId};

/// The least that counts as a gain, and the least by which one gain beats another.
pub(super) const LEAST_GAIN: Material = PAWN / 2;

/// The best that was proven from one position.
pub(super) struct Finding {
    pub proof: Option<Arc<Proof>>,
    /// The target that was not reached.
    pub target: Score,
    /// Whether the search stopped for want of budget, and not of promising plans.
    pub is_cut_short: bool,
}

/// The doubt past which a plan has failed. It grows with the budget, to put that to use.
pub(super) fn horizon(budget: u64) -> Doubt {
    knob(27, 150) + knob(28, 15) * (budget.max(1).ilog2() as Doubt - 15).max(0)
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
        let mut patience = u64::MAX;
        loop {
            let target = finding.target;
            let Some(outcome) =
                self.within(patience, |this| this.prove(root, target, horizon, allowed))?
            else {
                finding.is_cut_short = true;
                return Ok(finding);
            };
            let Some(proof) = outcome else {
                return Ok(finding);
            };
            finding.target = proof.score + if is_mate(proof.score) { 1 } else { LEAST_GAIN };
            patience = self.patience(proof.score, self.choices[root].material);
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
            if is_mate(proof.score) || self.audit(scene, &proof, material, knob(29, 3) as usize)? {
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

    /// How many more positions to spend on bettering a score. The less it decides, the more.
    fn patience(&self, score: Score, material: Material) -> u64 {
        let budget = self.planner.world.budget;
        let share = |per_mille: i32| budget.limit.min(1 << 40) * per_mille as u64 / 1000;
        if is_mate(score) {
            budget.visited.min(share(100)) + 100
        } else if score >= knob(30, 2000) && score - material >= knob(31, 1500) {
            budget.visited + share(knob(32, 10))
        } else {
            share(knob(33, 1000))
        }
    }

    /// Lets the defender, with the same productions, look for counterplay at the ends of the main
    /// line and of up to `side_lines` others. Returns false if a leaf had to be marked down.
    fn audit(
        &mut self,
        scene: SceneId,
        proof: &Proof,
        start: Material,
        side_lines: usize,
    ) -> Result<bool, Halt> {
        let next = self.planner.world.after(scene, proof.play)?;
        if proof.replies.is_none() {
            return self.withstands_counterplay(next, proof.score, start);
        }
        for (index, (replies, proven)) in
            proof.groups().into_iter().take(side_lines + 1).enumerate()
        {
            if let Proven {
                proof: Some(answer),
                score,
            } = proven
                && !is_mate(*score)
                && *score < proof.score + knob(34, 2000)
            {
                let reached = self.planner.world.after(next, replies[0])?;
                if !self.audit(
                    reached,
                    answer,
                    start,
                    if index == 0 { side_lines / 2 } else { 0 },
                )? {
                    return Ok(false);
                }
            }
        }
        Ok(true)
    }

    fn withstands_counterplay(
        &mut self,
        leaf: SceneId,
        score: Score,
        start: Material,
    ) -> Result<bool, Halt> {
        let world = &self.planner.world;
        let position = world.position(leaf);
        let (key, material) = (
            position.key(),
            world.values.balance(position, position.turn()),
        );
        if let Some(&ceiling) = self.settler.ceilings.get(&key) {
            return Ok(score <= ceiling);
        }
        let setback = (score - start - LEAST_GAIN + 1).clamp(knob(35, 900), knob(36, 1900));
        let mut defender = Explorer::new(self.planner);
        let root = defender.choice_at(leaf, material);
        let search = |this: &mut Explorer| this.attack(root, setback - score, knob(37, 50), None);
        let counterplay = defender.within(knob(38, 600) as u64, search)?;
        let budget = self.planner.world.budget;
        if counterplay.is_none() && budget.visited >= budget.limit {
            return Err(Halt::Budget);
        }
        let ceiling = counterplay
            .flatten()
            .map_or(Score::MAX, |proof| -proof.score);
        self.settler.ceilings.insert(key, ceiling);
        Ok(score <= ceiling)
    }

    /// The first moves still in the running for `target`, the least doubtful first.
    pub(super) fn contenders(&self, root: usize, target: Score) -> Vec<(Doubt, Move, u64)> {
        let choice = &self.choices[root];
        let mut contenders = Vec::new();
        for attempt in &choice.tries {
            let doubt = self.doubt_of(attempt, choice.material, target);
            if let Some(m) = attempt.plan.play().filter(|_| doubt < HOPELESS) {
                contenders.push((
                    doubt,
                    m,
                    attempt.trial.map_or(0, |trial| self.trials[trial].effort),
                ));
            }
        }
        contenders.sort_by_key(|&(doubt, ..)| doubt);
        let mut seen = Vec::new();
        contenders.retain(|&(_, m, _)| {
            !seen.contains(&m) && {
                seen.push(m);
                true
            }
        });
        contenders
    }
}
