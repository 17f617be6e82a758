//! Decides what to claim. A proven gain is not always the point, so it is weighed against the
//! moves that are still in the running and against the opponent's chances.

use std::cmp::Reverse;
use std::sync::Arc;

use super::counterplay::Counterplay;
use super::explorer::{Allowed, Explorer};
use super::judge::{Finding, LARGE_GAIN, LEAST_GAIN, is_decisive};
use super::knobs::knob;
use super::planner::{Doubt, HOPELESS};
use super::proof::{Proof, Score, is_mate};
use crate::board::Move;
use crate::rules::Halt;

/// The effort that makes a move a serious try.
pub(super) const SERIOUS_EFFORT: u64 = 1000;
/// The positions for the opponent's counterplay after a pawn grab, and after a larger capture.
const AFTER_GRAB: u64 = 200;
const AFTER_CAPTURE: u64 = 600;

/// A first move that is neither proven nor refuted.
#[derive(Clone, Copy)]
pub(super) struct Contender {
    pub play: Move,
    /// The positions it has held out for, which is the best sign that it is right.
    pub effort: u64,
    /// How many defences it has overcome.
    pub answered: usize,
}

/// Why a proven gain is not claimed.
#[derive(Clone, Copy)]
pub(super) enum Reservation {
    Rival,
    Counterplay,
}

impl Explorer<'_, '_> {
    /// The best that can be proven, and any reason not to claim it.
    pub(super) fn decide(
        &mut self,
        root: usize,
        horizon: Doubt,
        allowed: Allowed,
    ) -> Result<(Finding, Option<Reservation>), Halt> {
        let start = self.choices[root].material;
        loop {
            let left = self.planner.world.budget.left();
            let positions = left - (left / 16).min(AFTER_CAPTURE);
            let search = |this: &mut Self| this.judge(root, start + LEAST_GAIN, horizon, allowed);
            let mut finding = self.within(positions, search)?.ok_or(Halt::Budget)?;
            let Some(mut proof) = finding.proof.clone().filter(|p| !is_mate(p.score)) else {
                return Ok((finding, None));
            };
            let (is_grab, is_lone) = (proof.score - start < LARGE_GAIN, proof.replies.is_none());
            let mut rivals = self.contenders(root, finding.target);
            let own = self.effort_on(root, proof.play);
            rivals.retain(|rival| rival.effort > own && allowed.is_none());
            let overshadows = |rival: &Contender| match is_grab {
                true => {
                    (rival.answered >= 2 && rival.effort > knob(41, 300) as u64)
                        || (is_lone && rival.effort > SERIOUS_EFFORT)
                }
                false => {
                    !is_decisive(proof.score, start)
                        && rival.answered >= knob(42, 2) as usize
                        && rival.effort > knob(43, 1000000) as u64
                }
            };
            if rivals.iter().any(overshadows) {
                return Ok((finding, Some(Reservation::Rival)));
            }
            if !is_decisive(proof.score, start) || (is_lone && knob(44, 1) == 1) {
                proof = self
                    .equal_rival(root, &proof, &rivals, horizon)?
                    .unwrap_or(proof);
                finding.proof = Some(proof.clone());
            }
            if proof.replies.is_some() {
                return Ok((finding, None));
            }
            let positions = if is_grab { AFTER_GRAB } else { AFTER_CAPTURE };
            match self.within(u64::MAX, |this| {
                this.audit_lone_move(root, &proof, positions)
            })? {
                Some(Counterplay::Proven) => self.forget_proofs(),
                Some(Counterplay::Unresolved) if is_grab && allowed.is_none() => {
                    return Ok((finding, Some(Reservation::Counterplay)));
                }
                _ => return Ok((finding, None)),
            }
        }
    }

    /// The first moves still in the running for `target`, the most promising first.
    pub(super) fn contenders(&self, root: usize, target: Score) -> Vec<Contender> {
        let mut contenders: Vec<Contender> = Vec::new();
        for attempt in &self.choices[root].tries {
            let is_open = self.doubt_of(attempt, target) < HOPELESS;
            if let (Some(play), Some(trial), true) = (attempt.plan.play(), attempt.trial, is_open)
                && contenders.iter().all(|known| known.play != play)
            {
                let trial = &self.trials[trial];
                contenders.push(Contender {
                    play,
                    effort: trial.effort,
                    answered: trial.answered(target),
                });
            }
        }
        contenders.sort_by_key(|contender| Reverse(contender.effort));
        contenders
    }

    fn effort_on(&self, root: usize, m: Move) -> u64 {
        self.trial_of(root, m).map_or(0, |trial| trial.effort)
    }

    /// Of two moves that win the same, the one that came nearer to winning more is the better.
    fn equal_rival(
        &mut self,
        root: usize,
        proof: &Proof,
        rivals: &[Contender],
        horizon: Doubt,
    ) -> Result<Option<Arc<Proof>>, Halt> {
        let least = self.choices[root].material + LEAST_GAIN;
        let target = (proof.score - LEAST_GAIN / 2).max(least);
        for rival in rivals.iter().take(knob(45, 2) as usize) {
            let is_rival = |m| m == rival.play;
            let search = |this: &mut Self| this.prove(root, target, horizon, Some(&is_rival));
            if let Some(Some(equal)) = self.within(knob(46, 300) as u64, search)? {
                return Ok(Some(equal));
            }
        }
        Ok(None)
    }
}
