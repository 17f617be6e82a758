//! The explorer: an AND/OR proof search that always works on the least doubtful line.
//!
//! The attacker plays only what a production proposed, and the defender gets every legal move.
//! A node's doubt is that of its best plan for the attacker and of its best reply for the defender.
//! The graph persists, so coming back to a line, or raising the target, makes no position twice.

use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::choice::{Choice, Odds, Standing, Try};
use super::defence::Trial;
use super::ordering::Holds;
use super::planner::{Doubt, HOPELESS, Planner};
use super::proof::{MATE, Proof, Score};
use super::settle::Settler;
use crate::board::{Material, Move, Position};
use crate::rules::{Halt, Played, SceneId};

/// The longest line, in the attacker's moves.
const MOST_MOVES: u32 = 24;
const STEPS_PER_POSITION: u64 = 20;
/// How far past its rival's doubt a plan is followed.
const OVERSHOOT: Doubt = 12;
/// The doubt added to a plan that needs repair.
const REPAIRED: Doubt = 7;
/// From this clock on, the fifty-move rule may fall within a proof, so the clock is part of the key.
const CLOCK_MATTERS: u32 = 30;

pub(super) struct Explorer<'e, 'a> {
    pub planner: &'e mut Planner<'a>,
    pub settler: Settler,
    pub holds: Holds,
    pub choices: Vec<Choice>,
    pub trials: Vec<Trial>,
    /// Choices and trials by position. The side to move tells which a key is for.
    known: FxHashMap<u64, usize>,
    /// The target at the root. A mate's target differs by depth, so doubts are filed under this.
    pub aim: Score,
    depth: u32,
    /// How often a plan has been taken up or returned to.
    steps: u64,
}

/// Which first moves a search may play.
pub(super) type Allowed<'f> = Option<&'f dyn Fn(Move) -> bool>;

impl<'e, 'a> Explorer<'e, 'a> {
    pub fn new(planner: &'e mut Planner<'a>) -> Explorer<'e, 'a> {
        Explorer {
            planner,
            settler: Settler::default(),
            holds: Holds::new(),
            choices: Vec::new(),
            trials: Vec::new(),
            known: FxHashMap::default(),
            aim: 0,
            depth: 0,
            steps: 0,
        }
    }

    /// Works on a choice until it is proven to reach `target`, or its doubt passes `limit`.
    pub fn attack(
        &mut self,
        id: usize,
        target: Score,
        limit: Doubt,
        allowed: Allowed,
    ) -> Result<Option<Arc<Proof>>, Halt> {
        let known = self.choices[id]
            .proof
            .as_ref()
            .filter(|proof| proof.score >= target);
        if let Some(proof) = known.filter(|proof| allowed.is_none_or(|allowed| allowed(proof.play)))
        {
            return Ok(Some(proof.clone()));
        }
        if self.depth == 0 {
            self.aim = target;
        }
        self.choices[id].on_path = true;
        self.depth += 1;
        let outcome = self.choose(id, target, limit, allowed);
        self.depth -= 1;
        self.choices[id].on_path = false;
        outcome
    }

    fn choose(
        &mut self,
        id: usize,
        target: Score,
        limit: Doubt,
        allowed: Allowed,
    ) -> Result<Option<Arc<Proof>>, Halt> {
        loop {
            self.choices[id].weigh(self.planner, target, self.depth - 1)?;
            let (best, doubt, rival) = self.least_doubtful(id, target, allowed);
            if doubt > limit || doubt >= HOPELESS {
                if allowed.is_none() {
                    self.choices[id].doubt = Standing {
                        doubt: doubt.min(HOPELESS),
                        target: self.aim,
                    };
                }
                return Ok(None);
            }
            // Walking the graph makes no position, so the budget alone would not bound it.
            self.steps += 1;
            if self.steps / STEPS_PER_POSITION > self.planner.world.budget.visited + 100 {
                return Err(Halt::Budget);
            }
            let Some(index) = best else {
                // The root's plans serve every later target, lower ones too.
                let need = if self.depth > 1 {
                    self.choices[id].need(target)
                } else {
                    0
                };
                self.planner.world.need = need;
                let asked = self.ask_more(id, doubt);
                self.planner.world.need = 0;
                asked?;
                continue;
            };
            // Going a little past the rival saves walking back and forth between the two.
            let limit = limit.min(rival + OVERSHOOT);
            if let Some(proof) = self.try_plan(id, index, target, limit)? {
                let choice = &mut self.choices[id];
                if choice
                    .proof
                    .as_ref()
                    .is_none_or(|known| known.score < proof.score)
                {
                    choice.proof = Some(proof.clone());
                }
                return Ok(Some(proof));
            }
        }
    }

    /// The best try, or `None` if it is best to run more productions; its doubt; and its rival's.
    fn least_doubtful(
        &self,
        id: usize,
        target: Score,
        allowed: Allowed,
    ) -> (Option<usize>, Doubt, Doubt) {
        let choice = &self.choices[id];
        let (mut best, mut least, mut rival) = (None, HOPELESS, HOPELESS);
        if target >= MATE || self.depth > MOST_MOVES {
            return (best, least, rival);
        }
        let mut best_trial = None;
        for (index, odds) in choice.odds.iter().enumerate() {
            if allowed
                .zip(odds.play)
                .is_some_and(|(allowed, m)| !allowed(m))
            {
                continue;
            }
            let doubt = self.doubt_of(odds, target);
            let is_same = odds.trial.is_some() && odds.trial == best_trial;
            if !is_same {
                rival = rival.min(doubt.max(least));
            }
            if doubt < least {
                (best, least, best_trial) = (Some(index), doubt, odds.trial);
            }
        }
        match self.planner.agenda.general.get(choice.asked) {
            Some(&(unasked, _)) if unasked < least => (None, unasked, least),
            next => (
                best,
                least,
                next.map_or(rival, |&(unasked, _)| rival.min(unasked)),
            ),
        }
    }

    #[inline]
    pub fn doubt_of(&self, odds: &Odds, target: Score) -> Doubt {
        let below = |trial| self.trials[trial as usize].doubt_against(self.aim);
        odds.cost(target) + odds.trial.map_or(0, below)
    }

    /// Runs the productions that have not yet run here, up to this doubt.
    pub fn ask_more(&mut self, id: usize, most: Doubt) -> Result<(), Halt> {
        let (program, choice) = (self.planner.program, &mut self.choices[id]);
        while let Some(&(_, production)) = self
            .planner
            .agenda
            .general
            .get(choice.asked)
            .filter(|p| p.0 <= most)
        {
            let by = || program.productions[production].name();
            let take = |plan| choice.tries.push(Try::new(plan, by()));
            self.planner
                .propose(production, choice.scene, choice.material, take)?;
            self.planner.nodes += u64::from(choice.asked == 0);
            choice.asked += 1;
        }
        Ok(())
    }

    /// Replaces a try that starts with a goal by the plans that answer it.
    fn pursue(&mut self, id: usize, index: usize) -> Result<(), Halt> {
        let choice = &mut self.choices[id];
        for plan in (self.planner).pursue(&choice.tries[index].plan, choice.scene)? {
            choice.offer(Try::new(plan, self.planner.author(plan.row)));
        }
        choice.odds[index].spend();
        Ok(())
    }

    fn try_plan(
        &mut self,
        id: usize,
        index: usize,
        target: Score,
        limit: Doubt,
    ) -> Result<Option<Arc<Proof>>, Halt> {
        let Choice {
            scene, material, ..
        } = self.choices[id];
        let Try {
            plan, by, trial, ..
        } = self.choices[id].tries[index];
        let Some(m) = plan.play() else {
            return self.pursue(id, index).map(|()| None);
        };
        let trial = match trial {
            Some(trial) => trial,
            None => {
                let next = self.planner.world.after(scene, m)?;
                let trial = self.trial_at(next, material + self.planner.world.values.haul(m));
                let attempt = &mut self.choices[id].tries[index];
                self.trials[trial].take_up(plan, attempt.model.take());
                attempt.trial = Some(trial);
                self.choices[id].odds[index].trial = Some(trial as u32);
                trial
            }
        };
        let cost = self.choices[id].odds[index].cost(target);
        if let Some(ending) = self.defend(trial, target, limit - cost)? {
            return Ok(Some(ending.into_proof(m, by)));
        }
        let is_worth_repair =
            !self.trials[trial].is_repaired && plan.depth < 2 && plan.aim >= target;
        if let Some(reply) = self.trials[trial].obstacle.filter(|_| is_worth_repair) {
            self.trials[trial].is_repaired = true;
            let reply = Played::legal(reply, self.trials[trial].scene);
            if let Some(mut repair) = self.planner.repair(&plan, scene, reply) {
                repair.doubt += REPAIRED;
                self.choices[id].tries.push(Try::new(repair, by));
            }
        }
        Ok(None)
    }

    /// The trial of a move, if it has been tried at this choice.
    pub fn trial_of(&self, id: usize, m: Move) -> Option<&Trial> {
        let tries = self.choices[id].tries.iter();
        let mut tries = tries.filter(|attempt| attempt.plan.play() == Some(m));
        Some(&self.trials[tries.find_map(|attempt| attempt.trial)?])
    }

    pub fn known_choice(&self, position: &Position) -> Option<usize> {
        let id = self.known.get(&key(position)).copied()?;
        let choice = self.choices.get(id)?;
        is_same(self.planner.world.position(choice.scene), position).then_some(id)
    }

    pub fn choice_at(&mut self, scene: SceneId, material: Material) -> usize {
        let position = self.planner.world.position(scene);
        self.known_choice(position).unwrap_or_else(|| {
            self.known.insert(key(position), self.choices.len());
            self.choices.push(Choice::new(scene, material));
            self.choices.len() - 1
        })
    }

    fn trial_at(&mut self, scene: SceneId, material: Material) -> usize {
        let world = &self.planner.world;
        let position = world.position(scene);
        let id = self.known.entry(key(position)).or_insert(self.trials.len());
        if !self
            .trials
            .get(*id)
            .is_some_and(|trial| is_same(world.position(trial.scene), position))
        {
            *id = self.trials.len();
            self.trials.push(Trial::new(scene, position, material));
        }
        *id
    }

    /// Drops every proof, after a leaf has turned out not to be settled. They remain as models.
    pub fn forget_proofs(&mut self) {
        self.trials.iter_mut().for_each(Trial::forget_proofs);
        self.choices
            .iter_mut()
            .for_each(|choice| choice.proof = None);
    }
}

fn key(position: &Position) -> u64 {
    position.key() ^ u64::from(late_clock(position))
}

/// Keys can collide, and a proof must not rest on luck.
fn is_same(a: &Position, b: &Position) -> bool {
    a.repeats(b) && late_clock(a) == late_clock(b)
}

fn late_clock(position: &Position) -> u32 {
    position.clock().max(CLOCK_MATTERS)
}
