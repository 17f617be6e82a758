//! The explorer: an AND/OR proof search that always works on the least doubtful line.
//!
//! The attacker plays only what a production proposed, and the defender gets every legal move.
//! An OR node's doubt is that of its least doubtful plan. An AND node's is that of its hardest open
//! reply, and a little for the number left. The graph persists when the target is raised, but
//! settling and replaying keep no positions, and each look for counterplay has a graph of its own.

use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::defence::AndNode;
use super::or_node::{Bound, Candidate, OrNode, Prior};
use super::settle::Settler;
use crate::board::{Material, Move, Position};
use crate::reason::guide::ordering::ReplyHistory;
use crate::reason::plan::{Doubt, HOPELESS, Planner};
use crate::reason::proof::{MATE, Proof, Score};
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

pub(crate) struct Explorer<'e, 'a> {
    pub planner: &'e mut Planner<'a>,
    pub settler: Settler,
    pub history: ReplyHistory,
    pub or_nodes: Vec<OrNode>,
    pub and_nodes: Vec<AndNode>,
    /// OR nodes and AND nodes by position. The side to move tells which a key is for.
    known: FxHashMap<u64, usize>,
    /// The target at the root. A mate's target differs by depth, so doubts are filed under this.
    pub aim: Score,
    depth: u32,
    /// How often a plan has been taken up or returned to.
    steps: u64,
}

/// Which first moves a search may play.
pub(crate) type Allowed<'f> = Option<&'f dyn Fn(Move) -> bool>;

impl<'e, 'a> Explorer<'e, 'a> {
    pub fn new(planner: &'e mut Planner<'a>) -> Explorer<'e, 'a> {
        Explorer {
            planner,
            settler: Settler::default(),
            history: ReplyHistory::new(),
            or_nodes: Vec::new(),
            and_nodes: Vec::new(),
            known: FxHashMap::default(),
            aim: 0,
            depth: 0,
            steps: 0,
        }
    }

    /// Works on an OR node until it is proven to reach `target`, or its doubt passes `limit`.
    pub fn attack(
        &mut self,
        id: usize,
        target: Score,
        limit: Doubt,
        allowed: Allowed,
    ) -> Result<Option<Arc<Proof>>, Halt> {
        let known = self.or_nodes[id]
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
        self.or_nodes[id].on_path = true;
        self.depth += 1;
        let outcome = self.choose(id, target, limit, allowed);
        self.depth -= 1;
        self.or_nodes[id].on_path = false;
        outcome
    }

    fn choose(
        &mut self,
        id: usize,
        target: Score,
        limit: Doubt,
        allowed: Allowed,
    ) -> Result<Option<Arc<Proof>>, Halt> {
        if self.or_nodes[id].favourite.is_none() {
            self.take_advice(id, target)?;
        }
        loop {
            self.or_nodes[id].weigh(self.planner, target, self.depth - 1)?;
            let (best, doubt, rival) = self.least_doubtful(id, target, allowed);
            if doubt > limit || doubt >= HOPELESS {
                if allowed.is_none() {
                    self.or_nodes[id].doubt = Bound {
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
                self.ask_for(id, target, doubt - self.or_nodes[id].handicap())?;
                continue;
            };
            // Going a little past the rival saves walking back and forth between the two.
            let limit = limit.min(rival + OVERSHOOT);
            if let Some(proof) = self.try_plan(id, index, target, limit)? {
                let or_node = &mut self.or_nodes[id];
                if or_node
                    .proof
                    .as_ref()
                    .is_none_or(|known| known.score < proof.score)
                {
                    or_node.proof = Some(proof.clone());
                }
                return Ok(Some(proof));
            }
        }
    }

    /// Runs productions until one proposes the judge's move. If none does, the advice is of no use.
    fn take_advice(&mut self, id: usize, target: Score) -> Result<(), Halt> {
        let favourite = self.planner.favourite(self.or_nodes[id].scene);
        let mut seen = 0;
        let is_planned = favourite.is_some()
            && loop {
                let or_node = &self.or_nodes[id];
                if or_node.candidates[seen..]
                    .iter()
                    .any(|c| c.plan.play() == favourite)
                {
                    break true;
                }
                seen = or_node.candidates.len();
                match self.planner.agenda.general.get(or_node.asked) {
                    Some(&(doubt, _)) => self.ask_for(id, target, doubt)?,
                    None => break false,
                }
            };
        self.or_nodes[id].favourite = Some(favourite.filter(|_| is_planned));
        Ok(())
    }

    fn ask_for(&mut self, id: usize, target: Score, most: Doubt) -> Result<(), Halt> {
        // The root's plans serve every later target, lower ones too.
        self.planner.world.need = if self.depth > 1 {
            self.or_nodes[id].need(target)
        } else {
            0
        };
        let asked = self.ask_more(id, most);
        self.planner.world.need = 0;
        asked
    }

    /// Forgets the doubts that rest on earlier advice.
    pub fn reconsider(&mut self) {
        self.and_nodes.iter_mut().for_each(AndNode::reconsider);
        for or_node in &mut self.or_nodes {
            or_node.favourite = None;
            or_node.doubt.reconsider();
        }
    }

    /// The best candidate, or `None` if it is best to run more productions; its doubt; and its rival's.
    fn least_doubtful(
        &self,
        id: usize,
        target: Score,
        allowed: Allowed,
    ) -> (Option<usize>, Doubt, Doubt) {
        let or_node = &self.or_nodes[id];
        let (mut best, mut least, mut rival) = (None, HOPELESS, HOPELESS);
        if target >= MATE || self.depth > MOST_MOVES {
            return (best, least, rival);
        }
        let mut best_and_node = None;
        for (index, prior) in or_node.priors.iter().enumerate() {
            if allowed
                .zip(prior.play)
                .is_some_and(|(allowed, m)| !allowed(m))
            {
                continue;
            }
            let doubt = self.doubt_of(prior, target, or_node.favourite.flatten());
            let is_same = prior.and_node.is_some() && prior.and_node == best_and_node;
            if !is_same {
                rival = rival.min(doubt.max(least));
            }
            if doubt < least {
                (best, least, best_and_node) = (Some(index), doubt, prior.and_node);
            }
        }
        let next = self.planner.agenda.general.get(or_node.asked);
        match next.map_or(HOPELESS, |&(doubt, _)| doubt + or_node.handicap()) {
            unasked if unasked < least => (None, unasked, least),
            unasked => (best, least, rival.min(unasked)),
        }
    }

    #[inline]
    pub fn doubt_of(&self, prior: &Prior, target: Score, favourite: Option<Move>) -> Doubt {
        let below = |and_node| self.and_nodes[and_node as usize].doubt_against(self.aim);
        prior.advised(target, favourite) + prior.and_node.map_or(0, below)
    }

    /// Runs the productions that have not yet run here, up to this doubt.
    pub fn ask_more(&mut self, id: usize, most: Doubt) -> Result<(), Halt> {
        let (program, or_node) = (self.planner.program, &mut self.or_nodes[id]);
        while let Some(&(_, production)) = self
            .planner
            .agenda
            .general
            .get(or_node.asked)
            .filter(|p| p.0 <= most)
        {
            let by = || program.productions[production].name();
            let take = |plan| or_node.candidates.push(Candidate::new(plan, by()));
            self.planner
                .propose(production, or_node.scene, or_node.material, take)?;
            self.planner.nodes += u64::from(or_node.asked == 0);
            or_node.asked += 1;
        }
        Ok(())
    }

    /// Replaces a candidate that starts with a goal by the plans that answer it.
    fn pursue(&mut self, id: usize, index: usize) -> Result<(), Halt> {
        let or_node = &mut self.or_nodes[id];
        for plan in (self.planner).pursue(&or_node.candidates[index].plan, or_node.scene)? {
            or_node.offer(Candidate::new(plan, self.planner.author(plan.row)));
        }
        or_node.priors[index].spend();
        Ok(())
    }

    fn try_plan(
        &mut self,
        id: usize,
        index: usize,
        target: Score,
        limit: Doubt,
    ) -> Result<Option<Arc<Proof>>, Halt> {
        let OrNode {
            scene, material, ..
        } = self.or_nodes[id];
        let Candidate {
            plan, by, and_node, ..
        } = self.or_nodes[id].candidates[index];
        let Some(m) = plan.play() else {
            return self.pursue(id, index).map(|()| None);
        };
        let and_node = match and_node {
            Some(and_node) => and_node,
            None => {
                let next = self.planner.world.after(scene, m)?;
                let and_node = self.and_node_at(next, material + self.planner.world.values.haul(m));
                let candidate = &mut self.or_nodes[id].candidates[index];
                self.and_nodes[and_node].take_up(plan, candidate.model.take());
                candidate.and_node = Some(and_node);
                self.or_nodes[id].priors[index].and_node = Some(and_node as u32);
                and_node
            }
        };
        let cost =
            self.or_nodes[id].priors[index].advised(target, self.or_nodes[id].favourite.flatten());
        if let Some(ending) = self.defend(and_node, target, limit - cost)? {
            return Ok(Some(ending.into_proof(m, by)));
        }
        let is_worth_repair =
            !self.and_nodes[and_node].is_repaired && plan.depth < 2 && plan.aim >= target;
        if let Some(reply) = self.and_nodes[and_node]
            .obstacle
            .filter(|_| is_worth_repair)
        {
            self.and_nodes[and_node].is_repaired = true;
            let reply = Played::legal(reply, self.and_nodes[and_node].scene);
            if let Some(mut repair) = self.planner.repair(&plan, scene, reply) {
                repair.doubt += REPAIRED;
                self.or_nodes[id]
                    .candidates
                    .push(Candidate::new(repair, by));
            }
        }
        Ok(None)
    }

    /// The AND node of a move, if it has been tried at this OR node.
    pub fn and_node_of(&self, id: usize, m: Move) -> Option<&AndNode> {
        let candidates = self.or_nodes[id].candidates.iter();
        let mut candidates = candidates.filter(|candidate| candidate.plan.play() == Some(m));
        Some(&self.and_nodes[candidates.find_map(|candidate| candidate.and_node)?])
    }

    pub fn known_or_node(&self, position: &Position) -> Option<usize> {
        let id = self.known.get(&key(position)).copied()?;
        let or_node = self.or_nodes.get(id)?;
        is_same(self.planner.world.position(or_node.scene), position).then_some(id)
    }

    pub fn or_node_at(&mut self, scene: SceneId, material: Material) -> usize {
        let position = self.planner.world.position(scene);
        self.known_or_node(position).unwrap_or_else(|| {
            self.known.insert(key(position), self.or_nodes.len());
            self.or_nodes.push(OrNode::new(scene, material));
            self.or_nodes.len() - 1
        })
    }

    fn and_node_at(&mut self, scene: SceneId, material: Material) -> usize {
        let world = &self.planner.world;
        let position = world.position(scene);
        let id = self
            .known
            .entry(key(position))
            .or_insert(self.and_nodes.len());
        if !self
            .and_nodes
            .get(*id)
            .is_some_and(|and_node| is_same(world.position(and_node.scene), position))
        {
            *id = self.and_nodes.len();
            self.and_nodes.push(AndNode::new(
                scene,
                position,
                material,
                self.planner.is_drawn(position),
            ));
        }
        *id
    }

    /// Drops every proof, after a leaf has turned out not to be settled. They remain as models.
    pub fn forget_proofs(&mut self) {
        self.and_nodes.iter_mut().for_each(AndNode::forget_proofs);
        self.or_nodes
            .iter_mut()
            .for_each(|or_node| or_node.proof = None);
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
