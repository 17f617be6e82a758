//! A position with the attacker to move, and the plans that have been proposed in it.

use std::sync::Arc;

use super::planner::{Doubt, HOPELESS, Plan, Planner};
use super::proof::{MATE, Proof, Score};
use crate::board::{Material, Move, PAWN};
use crate::rules::{Halt, SceneId};

/// The doubt of a plan whose hope falls short of the target, and more for each pawn that it does.
const FALLS_SHORT: (Doubt, Doubt) = (10, 16);
/// A plan whose hope falls further short is not tried.
const MOST_SHORTFALL: Score = 5 * PAWN / 2;
/// Second thoughts can make a move surer than its plan, but not pay for a longer line.
const SUREST: Doubt = -9;

pub(super) struct Choice {
    pub scene: SceneId,
    pub material: Material,
    pub tries: Vec<Try>,
    /// One for each try that has been weighed.
    pub odds: Vec<Odds>,
    pub proof: Option<Arc<Proof>>,
    pub doubt: Standing,
    pub on_path: bool,
    /// How many of the agenda's productions have run here.
    pub asked: usize,
}

pub(super) struct Try {
    pub plan: Plan,
    pub by: &'static str,
    pub trial: Option<usize>,
    /// A proof of the same move after another reply, to borrow answers from.
    pub model: Option<Arc<Proof>>,
}

/// What the search compares tries by. It reads these at every step, so they are small and close together.
#[derive(Clone, Copy)]
pub(super) struct Odds {
    /// `None` for a plan that starts with a goal.
    pub play: Option<Move>,
    pub trial: Option<u32>,
    aim: Score,
    doubt: Doubt,
    /// The part of the doubt that is the move's, whatever the plan.
    weight: Doubt,
}

/// A doubt, and the target it was found for. It is a lower bound for any higher target too.
#[derive(Clone, Copy)]
pub(super) struct Standing {
    pub doubt: Doubt,
    pub target: Score,
}

impl Choice {
    pub fn new(scene: SceneId, material: Material) -> Choice {
        Choice {
            scene,
            material,
            tries: Vec::new(),
            odds: Vec::new(),
            proof: None,
            doubt: Standing::FRESH,
            on_path: false,
            asked: 0,
        }
    }

    /// Adds a derived plan, unless one for the same move is no more doubtful and hopes for as much.
    pub fn offer(&mut self, attempt: Try) {
        let new = &attempt.plan;
        let outdoes = |known: &Plan| {
            known.play() == new.play() && known.doubt <= new.doubt && known.aim >= new.aim
        };
        if new.play().is_none() || !self.tries.iter().any(|known| outdoes(&known.plan)) {
            self.tries.push(attempt);
        }
    }

    /// Works out the odds of the new tries, with the library's second thoughts on each new move.
    #[inline]
    pub fn weigh(&mut self, planner: &mut Planner, target: Score, depth: u32) -> Result<(), Halt> {
        for Try { plan, .. } in &self.tries[self.odds.len()..] {
            let play = plan.play();
            let weight = match (play, self.odds.iter().find(|known| known.play == play)) {
                (None, _) => 0,
                (_, Some(known)) => known.weight,
                (Some(m), None) => {
                    planner.world.need = self.need(target);
                    let weight = planner.weigh(self.scene, m, depth);
                    planner.world.need = 0;
                    weight?
                }
            };
            self.odds.push(Odds {
                play,
                trial: None,
                aim: plan.aim,
                doubt: (plan.doubt + weight + 1).max(SUREST),
                weight,
            });
        }
        Ok(())
    }

    /// What is still to be won here. Mate counts as more than any material.
    pub fn need(&self, target: Score) -> Material {
        target.min(100 * PAWN) - self.material
    }
}

impl Try {
    pub fn new(plan: Plan, by: &'static str) -> Try {
        Try {
            plan,
            by,
            trial: None,
            model: None,
        }
    }
}

impl Odds {
    /// The try's own doubt, and more the further its hope falls short of the target.
    #[inline]
    pub fn cost(&self, target: Score) -> Doubt {
        match target.saturating_sub(self.aim) {
            ..=0 => self.doubt,
            short @ ..=MOST_SHORTFALL => self.doubt + FALLS_SHORT.0 + short * FALLS_SHORT.1 / PAWN,
            _ => HOPELESS,
        }
    }

    /// Marks a goal that its answers have replaced.
    pub fn spend(&mut self) {
        self.doubt = HOPELESS;
    }
}

impl Standing {
    pub const FRESH: Standing = Standing {
        doubt: 0,
        target: -MATE,
    };

    pub fn against(self, target: Score) -> Doubt {
        if target >= self.target { self.doubt } else { 0 }
    }
}
