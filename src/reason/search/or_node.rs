//! A position with the attacker to move, and the plans that have been proposed in it.

use std::sync::Arc;

use crate::board::{Material, Move, PAWN};
use crate::reason::plan::{Doubt, HOPELESS, Plan, Planner};
use crate::reason::proof::{MATE, Proof, Score};
use crate::rules::{Halt, SceneId};

/// The doubt of a plan whose hope falls short of the target, and more for each pawn that it does.
const FALLS_SHORT: (Doubt, Doubt) = (10, 16);
/// A plan whose hope falls further short is not tried.
const MOST_SHORTFALL: Score = 5 * PAWN / 2;
/// The doubt of not being the judge's move.
const PASSED_OVER: Doubt = 20;
/// Second thoughts can make a move surer than its plan, but not pay for a longer line.
const SUREST: Doubt = -9;

pub(crate) struct OrNode {
    pub scene: SceneId,
    pub material: Material,
    pub candidates: Vec<Candidate>,
    /// One for each candidate that has been weighed.
    pub priors: Vec<Prior>,
    pub proof: Option<Arc<Proof>>,
    pub doubt: Bound,
    pub on_path: bool,
    /// How many of the agenda's productions have run here.
    pub asked: usize,
    /// The judge's move, once it has been asked for one.
    pub favourite: Option<Option<Move>>,
}

pub(crate) struct Candidate {
    pub plan: Plan,
    pub by: &'static str,
    pub and_node: Option<usize>,
    /// A proof of the same move after another reply, to borrow answers from.
    pub model: Option<Arc<Proof>>,
}

/// What the search compares candidates by. It reads these at every step, so they are small and close together.
#[derive(Clone, Copy)]
pub(crate) struct Prior {
    /// `None` for a plan that starts with a goal.
    pub play: Option<Move>,
    pub and_node: Option<u32>,
    aim: Score,
    doubt: Doubt,
    /// The part of the doubt that is the move's, whatever the plan.
    weight: Doubt,
}

/// A doubt, and the target it was found for. It is a lower bound for any higher target too.
#[derive(Clone, Copy)]
pub(crate) struct Bound {
    pub doubt: Doubt,
    pub target: Score,
}

impl OrNode {
    pub fn new(scene: SceneId, material: Material) -> OrNode {
        OrNode {
            scene,
            material,
            candidates: Vec::new(),
            priors: Vec::new(),
            proof: None,
            doubt: Bound::FRESH,
            on_path: false,
            asked: 0,
            favourite: None,
        }
    }

    /// Adds a derived plan, unless one for the same move is no more doubtful and hopes for as much.
    pub fn offer(&mut self, candidate: Candidate) {
        let new = &candidate.plan;
        let outdoes = |known: &Plan| {
            known.play() == new.play() && known.doubt <= new.doubt && known.aim >= new.aim
        };
        if new.play().is_none() || !self.candidates.iter().any(|known| outdoes(&known.plan)) {
            self.candidates.push(candidate);
        }
    }

    /// Works out the priors of the new candidates, with the library's second thoughts on each new move.
    #[inline]
    pub fn weigh(&mut self, planner: &mut Planner, target: Score, depth: u32) -> Result<(), Halt> {
        for Candidate { plan, .. } in &self.candidates[self.priors.len()..] {
            let play = plan.play();
            let weight = match (play, self.priors.iter().find(|known| known.play == play)) {
                (None, _) => 0,
                (_, Some(known)) => known.weight,
                (Some(m), None) => {
                    planner.world.need = self.need(target);
                    let weight = planner.weigh(self.scene, m, depth);
                    planner.world.need = 0;
                    weight?
                }
            };
            self.priors.push(Prior {
                play,
                and_node: None,
                aim: plan.aim,
                doubt: (plan.doubt + weight + 1).max(SUREST),
                weight,
            });
        }
        Ok(())
    }

    /// What a plan that has yet to be proposed would lose to the judge's move.
    pub fn handicap(&self) -> Doubt {
        self.favourite.flatten().map_or(0, |_| PASSED_OVER)
    }

    /// What is still to be won here. Mate counts as more than any material.
    pub fn need(&self, target: Score) -> Material {
        target.min(100 * PAWN) - self.material
    }
}

impl Candidate {
    pub fn new(plan: Plan, by: &'static str) -> Candidate {
        Candidate {
            plan,
            by,
            and_node: None,
            model: None,
        }
    }
}

impl Prior {
    /// The candidate's own doubt, and more the further its hope falls short of the target.
    #[inline]
    pub fn cost(&self, target: Score) -> Doubt {
        match target.saturating_sub(self.aim) {
            ..=0 => self.doubt,
            short @ ..=MOST_SHORTFALL => self.doubt + FALLS_SHORT.0 + short * FALLS_SHORT.1 / PAWN,
            _ => HOPELESS,
        }
    }

    /// The cost once a judge has named its move here.
    #[inline]
    pub fn advised(&self, target: Score, favourite: Option<Move>) -> Doubt {
        let cost = self.cost(target);
        match favourite {
            None => cost,
            // The judge sees what the plan does not, so the plan's hope is no limit.
            Some(_) if self.play == favourite => {
                cost.min(self.doubt + FALLS_SHORT.0).clamp(0, 30) / 3 + SUREST
            }
            Some(_) => cost + PASSED_OVER,
        }
    }

    /// Marks a goal that its answers have replaced.
    pub fn spend(&mut self) {
        self.doubt = HOPELESS;
    }
}

impl Bound {
    pub const FRESH: Bound = Bound {
        doubt: 0,
        target: -MATE,
    };

    /// Forgets a doubt that rests on estimates.
    pub fn reconsider(&mut self) {
        if self.doubt < HOPELESS {
            *self = Bound::FRESH;
        }
    }

    pub fn against(self, target: Score) -> Doubt {
        if target >= self.target { self.doubt } else { 0 }
    }
}
