//! When to stop searching: once more work is unlikely to change the answer.
//!
//! The numbers are fitted to how often further search mended the answer to a public puzzle. Each
//! says how often the positions allowed are doubled, in hundredths.

use super::margins::{LEAST_GAIN, is_decisive};
use super::rivals::Rivals;
use crate::board::{Material, PAWN};
use crate::reason::plan::{DEFAULT_BUDGET, Doubt};
use crate::reason::proof::{Proof, Score, is_mate};

/// So few positions are always allowed.
const LEAST: u64 = 300;
/// The doubt and the further positions allowed in looking for a shorter mate.
const SHORTER_MATE: (Doubt, u64) = (45, 100);
/// The doubt allowed in looking for more than a decisive gain.
const PAST_DECISIVE: Doubt = 60;

/// The further positions for bettering what the judge expects, whose line may stop short of the point.
const PAST_HOPE: u64 = 100;

/// Who says when to stop.
#[derive(Clone, Copy)]
pub(crate) enum Pace {
    Own,
    /// A judge expects this score, and the search has so many positions to reach it.
    Led {
        hope: Score,
        positions: u64,
    },
}

/// How a search stands before it goes on to more doubtful lines.
pub(crate) struct Progress<'p> {
    pub proof: Option<&'p Proof>,
    pub start: Material,
    pub rivals: Rivals,
    pub visited: u64,
    /// The positions that had been visited when the proof was found.
    pub proven_after: u64,
}

impl Progress<'_> {
    /// The most positions, in all, that lines up to this doubt are worth.
    pub fn positions_worth(&self, doubt: Doubt, budget: u64, pace: Pace) -> u64 {
        if let Pace::Led { hope, positions } = pace {
            match self.proof {
                None => return positions,
                Some(proof) if is_mate(proof.score) => {}
                Some(proof) if proof.score + LEAST_GAIN > hope => {
                    return self.proven_after + PAST_HOPE;
                }
                Some(_) => {
                    return positions.min(2 * self.proven_after + (LEAST << generosity(budget)));
                }
            }
        }
        let (overcome, extra) = (self.rivals.overcome, generosity(budget));
        let doublings = match self.proof {
            None => 1865 + 200 * extra - doubt * 185 / 100 + 19 * overcome,
            Some(proof) if is_mate(proof.score) => {
                let more = self.proven_after.min(budget / 10) + SHORTER_MATE.1;
                return (self.proven_after + more) * u64::from(doubt <= SHORTER_MATE.0);
            }
            Some(proof) if self.is_settled_by(proof) && doubt > PAST_DECISIVE + 45 * extra => {
                return 0;
            }
            Some(proof) => {
                let gain = (proof.score - self.start).min(9 * PAWN);
                let lead = proof.score.clamp(-3 * PAWN, 6 * PAWN);
                // Effort that goes to the proven move itself will not change the key move.
                let own_share = self.rivals.own_share(self.visited);
                let is_lone = i32::from(proof.replies.is_none());
                2260 + 350 * extra - doubt * 6 + 54 * overcome - own_share * 6 / 5 + 130 * is_lone
                    - (58 * gain + 79 * lead) / PAWN
            }
        };
        doubled(doublings).max(LEAST)
    }

    /// A combination that wins decisively is hardly ever bettered. A plain capture often is.
    fn is_settled_by(&self, proof: &Proof) -> bool {
        is_decisive(proof.score, self.start) && proof.replies.is_some()
    }
}

/// How often the budget doubles the default. Whoever gives a larger one wants it used.
pub(crate) fn generosity(budget: u64) -> i32 {
    (budget / DEFAULT_BUDGET).max(1).ilog2() as i32
}

/// About two to the power of `hundredths / 100`, in whole numbers so that every machine agrees.
fn doubled(hundredths: i32) -> u64 {
    let hundredths = hundredths.clamp(0, 4000) as u64;
    ((100 + hundredths % 100) << (hundredths / 100)) / 106
}
