//! The search for a claim, in which prover and judge take turns. The judge's best move is a lead
//! for the prover, and a proven gain is a reason for the judge to look again.

use std::sync::Arc;

use super::marks;
use super::views::{Views, hope};
use crate::board::{Move, Values};
use crate::judge::Score;
use crate::lisp::Error;
use crate::reason::{Lead, Proof, Reasoner, Session, Verdict};

/// The positions for the prover's own look at every plan.
const OWN_LOOK: u64 = 1_500;
/// The positions for following the judge's first lead. Each later one gets three times as many.
const FIRST_LEAD: u64 = 1_500;
/// A move that is this many centipawns better makes a gain beside the point, however won the game.
const MUCH_BETTER: i32 = 200;

/// The best that was proven.
pub(super) struct Catch {
    pub proof: Arc<Proof>,
    pub is_withheld: bool,
}

pub(super) struct Hunt<'h, 's, 'a, 'v> {
    pub session: &'h mut Session<'s, 'a>,
    pub views: &'h mut Views<'v>,
    pub values: Values,
    pub budget: u64,
}

impl Hunt<'_, '_, '_, '_> {
    pub fn run(&mut self) -> Result<Option<Catch>, Error> {
        // Whoever gives a larger budget wants it used.
        let generosity = (self.budget / Reasoner::DEFAULT_BUDGET).max(1);
        let mut proof = self.follow(None, OWN_LOOK * generosity)?;
        loop {
            if proof
                .as_deref()
                .is_some_and(|proof| self.is_fastest_mate(proof))
            {
                break;
            }
            if let Some(proof) = &proof {
                self.views.of(proof.play)?;
            }
            if let Some(best) = self
                .views
                .best_move()
                .filter(|_| self.is_a_lead(proof.as_deref()))
            {
                let positions = FIRST_LEAD * 3u64.pow(self.views.stage) * generosity;
                proof = self.follow(Some(best), positions)?.or(proof);
            }
            if (generosity == 1 && self.is_settled(proof.as_deref())) || !self.views.deepen()? {
                break;
            }
        }
        if proof.is_none() && generosity > 1 {
            proof = self.follow(None, self.session.left())?;
        }
        let catch = |proof: Arc<Proof>| {
            Ok(Catch {
                is_withheld: self.objects_to(&proof)?,
                proof,
            })
        };
        proof.map(catch).transpose()
    }

    /// What the judge expects the side to move to win.
    fn hope(&self) -> Verdict {
        hope(self.views.position(), &self.views.best, &self.values)
    }

    fn follow(&mut self, only: Option<Move>, positions: u64) -> Result<Option<Arc<Proof>>, Error> {
        let (allows, hope) = (&|m| only.is_none_or(|only| only == m), self.hope());
        self.session.follow(&Lead {
            allows,
            hope,
            positions,
        })
    }

    fn is_mate(&self, proof: &Proof) -> bool {
        matches!(self.session.verdict(proof), Verdict::Mate(_))
    }

    /// Whether the proof mates, and the judge sees no faster way.
    fn is_fastest_mate(&self, proof: &Proof) -> bool {
        let Verdict::Mate(own) = self.session.verdict(proof) else {
            return false;
        };
        !matches!(self.hope(), Verdict::Mate(judged) if judged < own)
    }

    /// Whether the judge's move promises something that is not proven of it.
    fn is_a_lead(&self, proof: Option<&Proof>) -> bool {
        let is_own = proof.is_some_and(|proof| Some(proof.play) == self.views.best_move());
        match self.hope() {
            Verdict::Mate(_) => true,
            Verdict::Gain(_) => !is_own,
            _ => !is_own && self.views.best.score.chance() > 70.0,
        }
    }

    /// Whether the judge sees the gain lose, or sees something much better. A mate needs no judge.
    fn objects_to(&mut self, proof: &Proof) -> Result<bool, Error> {
        if self.is_mate(proof) {
            return Ok(false);
        }
        let (own, best) = (self.views.of(proof.play)?.score, self.views.best.score);
        Ok(matches!(own, Score::Mate(..=0))
            || marks::loss(best, own) >= marks::INACCURACY
            || best.centipawns() - own.centipawns() >= MUCH_BETTER)
    }

    /// Whether a longer look is unlikely to change the answer.
    fn is_settled(&self, proof: Option<&Proof>) -> bool {
        let (stage, chance) = (self.views.stage, self.views.best.score.chance());
        let Some(proof) = proof else {
            return stage >= 2;
        };
        let is_best = Some(proof.play) == self.views.best_move();
        let is_large = !matches!(self.session.verdict(proof), Verdict::Gain(..1.5));
        // What can simply be taken is more often a trap than what a combination wins.
        let is_combination = proof.replies().is_some();
        self.is_mate(proof)
            || match stage {
                0 => is_best && is_large && chance >= if is_combination { 75.0 } else { 90.0 },
                1 => is_best && chance >= if is_combination { 60.0 } else { 78.0 },
                2 => is_combination || chance >= 78.0 || (is_best && self.views.shift() < 6.0),
                _ => true,
            }
    }
}
