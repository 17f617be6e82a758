//! Decides what to claim. A proven gain is not always the point, so it is weighed against the
//! moves that are still in the running and against the opponent's chances.

use std::cmp::Reverse;
use std::sync::Arc;

use super::choice::Odds;
use super::counterplay::Counterplay;
use super::explorer::{Allowed, Explorer};
use super::judge::{FARTHEST, Finding, LARGE_GAIN, LEAST_GAIN, as_good_as, is_decisive};
use super::patience::generosity;
use super::planner::{Doubt, HOPELESS};
use super::proof::{Proof, Score, is_mate};
use super::suspicion::Evidence;
use crate::board::Move;
use crate::rules::Halt;

/// The effort that makes a move a serious try.
pub(super) const SERIOUS_EFFORT: u64 = 1000;
/// The positions for the opponent's counterplay after a pawn grab, and after a larger capture.
const AFTER_GRAB: u64 = 200;
const AFTER_CAPTURE: u64 = 600;
/// How many rivals are tried for the same gain, and the positions for each.
const EQUAL_RIVALS: (usize, u64) = (2, 1000);

/// A first move that is neither proven nor refuted.
#[derive(Clone, Copy)]
pub(super) struct Contender {
    pub play: Move,
    /// The positions it has held out for.
    pub effort: u64,
    /// How many defences it has overcome.
    pub answered: usize,
    /// How unlikely it is to be the key move, for all that is known of it.
    pub doubt: Doubt,
    /// The doubt of its plan alone.
    plan: Doubt,
}

/// How the first moves other than the proven one are doing, and the effort spent on that one.
#[derive(Clone, Copy)]
pub(super) struct Field {
    /// The most defences that one of them has overcome, up to three.
    pub overcome: i32,
    /// The doubt of the plan of the most promising.
    pub best_plan: Doubt,
    own_effort: u64,
}

impl Field {
    /// The percentage of the positions that went to the proven move.
    pub fn own_share(&self, visited: u64) -> i32 {
        (self.own_effort * 100 / (visited + 50)).min(100) as i32
    }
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
        let extra = generosity(self.planner.world.budget.limit);
        loop {
            let left = self.planner.world.budget.left();
            let positions = left - (left / 16).min(AFTER_CAPTURE << extra);
            let search = |this: &mut Self| this.judge(root, start + LEAST_GAIN, FARTHEST, allowed);
            let mut finding = self.within(positions, search)?.ok_or(Halt::Budget)?;
            let Some(mut proof) = finding.proof.clone().filter(|p| !is_mate(p.score)) else {
                return Ok((finding, None));
            };
            let is_lone = proof.replies.is_none();
            if allowed.is_none() && (is_lone || !is_decisive(proof.score, start)) {
                proof = self
                    .equal_rival(root, &proof, finding.target, horizon)?
                    .unwrap_or(proof);
                finding.proof = Some(proof.clone());
            }
            let is_grab = proof.score - start < LARGE_GAIN;
            let positions = if is_grab { AFTER_GRAB } else { AFTER_CAPTURE };
            let audit = |this: &mut Self| this.audit_end(root, &proof, positions << extra);
            let counterplay = match is_grab || proof.replies.is_none() {
                true => self.within(u64::MAX, audit)?.unwrap_or(Counterplay::None),
                false => Counterplay::None,
            };
            if counterplay == Counterplay::Proven && proof.end().replies.is_none() {
                self.forget_proofs();
                continue;
            }
            let has_counterplay = counterplay != Counterplay::None;
            let evidence = Evidence {
                position: self.planner.world.position(self.choices[root].scene),
                proof: &proof,
                start,
                field: self.field(root, finding.target, Some(proof.play)),
                has_counterplay,
            };
            let is_doubtful = allowed.is_none() && evidence.is_suspect(self.planner.world.budget);
            let reservation = match has_counterplay {
                true => Reservation::Counterplay,
                false => Reservation::Rival,
            };
            return Ok((finding, is_doubtful.then_some(reservation)));
        }
    }

    /// The first moves still in the running for `target`, the most promising first.
    pub(super) fn contenders(&self, root: usize, target: Score) -> Vec<Contender> {
        let choice = &self.choices[root];
        let position = self.planner.world.position(choice.scene);
        let contender = |odds: &Odds| {
            let (play, trial) = (odds.play?, &self.trials[odds.trial? as usize]);
            let (answered, doubt) = (trial.answered(target), self.doubt_of(odds, target));
            // Fitted to the puzzles that end without a claim.
            let merit = 5 * answered.min(3)
                + 8 * usize::from(answered > 5)
                + 13 * usize::from(position.gives_check(play));
            (doubt < HOPELESS).then(|| Contender {
                play,
                effort: trial.effort,
                answered,
                doubt: doubt - merit as Doubt,
                plan: odds.cost(target),
            })
        };
        let mut contenders: Vec<Contender> = choice.odds.iter().filter_map(contender).collect();
        contenders.sort_by_key(|contender| (contender.play, contender.doubt));
        contenders.dedup_by_key(|contender| contender.play);
        contenders.sort_by_key(|contender| (contender.doubt, Reverse(contender.effort)));
        contenders
    }

    pub(super) fn field(&self, root: usize, target: Score, proven: Option<Move>) -> Field {
        let contenders = self.contenders(root, target).into_iter();
        let (own, others): (Vec<_>, Vec<_>) = contenders.partition(|c| Some(c.play) == proven);
        Field {
            overcome: others.iter().map(|c| c.answered.min(3)).max().unwrap_or(0) as i32,
            best_plan: others.first().map_or(HOPELESS, |c| c.plan),
            own_effort: own.first().map_or(0, |c| c.effort),
        }
    }

    /// Of two moves that win the same, the one that came nearer to winning more is the better.
    fn equal_rival(
        &mut self,
        root: usize,
        proof: &Proof,
        unreached: Score,
        horizon: Doubt,
    ) -> Result<Option<Arc<Proof>>, Halt> {
        let own = self
            .trial_of(root, proof.play)
            .map_or(0, |trial| trial.effort);
        let mut rivals = self.contenders(root, unreached);
        rivals.retain(|rival| 2 * rival.effort > own);
        rivals.sort_by_key(|rival| Reverse(rival.effort));
        let target = as_good_as(proof.score, self.choices[root].material);
        for rival in rivals.iter().take(EQUAL_RIVALS.0) {
            let is_rival = |m| m == rival.play;
            let search = |this: &mut Self| this.prove(root, target, horizon, Some(&is_rival));
            if let Some(Some(equal)) = self.within(EQUAL_RIVALS.1, search)? {
                return Ok(Some(equal));
            }
        }
        Ok(None)
    }
}
