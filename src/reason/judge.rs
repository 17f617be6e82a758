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

/// The limits of one attempt to reach a target.
struct Zeal {
    horizon: Doubt,
    positions: u64,
    /// Until this many positions are visited in all, the horizon gives way.
    narrow: u64,
}

/// The doubt past which a plan has failed. It grows with the budget, to put that to use.
pub(super) fn horizon(budget: u64) -> Doubt {
    knob(27, 220) + knob(28, 15) * (budget.max(1).ilog2() as Doubt - 15).max(0)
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
        let mut zeal = self.zeal(None, horizon);
        loop {
            let target = finding.target;
            let mut outcome = None;
            // A narrow search is cheap, so it may go on past the horizon for a while.
            let narrow = zeal
                .narrow
                .saturating_sub(self.planner.world.budget.visited);
            for (positions, horizon) in [
                (zeal.positions, zeal.horizon),
                (narrow, zeal.horizon * knob(46, 30) / 10),
            ] {
                if outcome.is_none() && !finding.is_cut_short && positions > 0 {
                    let found =
                        self.within(positions, |this| this.prove(root, target, horizon, allowed))?;
                    finding.is_cut_short = found.is_none();
                    outcome = found.flatten();
                }
            }
            let Some(proof) = outcome else {
                return Ok(finding);
            };
            finding.target = proof.score + if is_mate(proof.score) { 1 } else { LEAST_GAIN };
            zeal = self.zeal(Some((proof.score, self.choices[root].material)), horizon);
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

    /// How hard to try for more than `proven`, a score and the balance it started from. The less
    /// that decides, the harder.
    fn zeal(&self, proven: Option<(Score, Material)>, horizon: Doubt) -> Zeal {
        let budget = self.planner.world.budget;
        let share = |per_mille: i32| budget.limit.min(1 << 40) * per_mille as u64 / 1000;
        let lower = |by: Doubt, positions| Zeal {
            horizon: horizon.min(horizon - knob(27, 220) + by),
            positions,
            narrow: 0,
        };
        match proven {
            Some((score, _)) if is_mate(score) => {
                lower(knob(47, 50), budget.visited.min(share(100)) + 100)
            }
            Some((score, start)) if score >= knob(30, 1900) && score - start >= knob(31, 1500) => {
                lower(knob(48, 60), budget.visited + share(knob(32, 20)))
            }
            Some((score, start)) if score - start >= knob(31, 1500) => {
                lower(knob(49, 170), share(knob(33, 300)))
            }
            _ => Zeal {
                horizon,
                positions: u64::MAX,
                narrow: share(knob(50, 150)),
            },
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
        // The less a gain decides, the less it takes to undo it, and the harder the defender looks.
        let is_decisive = score >= knob(30, 1900) && score - start >= knob(31, 1500);
        let (horizon, positions) = match is_decisive || self.is_counterplay {
            true => (knob(37, 50), knob(38, 600)),
            false => (knob(55, 50), knob(56, 600)),
        };
        let is_audited = !self.is_counterplay && knob(57, 0) == 1;
        let mut defender = Explorer::new(self.planner);
        defender.is_counterplay = true;
        let root = defender.choice_at(leaf, material);
        let search = |this: &mut Explorer| match is_audited {
            true => this.prove(root, setback - score, horizon, None),
            false => this.attack(root, setback - score, horizon, None),
        };
        let counterplay = defender.within(positions as u64, search)?;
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
