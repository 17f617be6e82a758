//! The defender's half of the explorer: a planned move tested against every legal reply.

use std::cmp::Reverse;
use std::sync::Arc;

use super::explorer::Explorer;
use super::or_node::{Bound, Candidate};
use super::replay::Reached;
use crate::board::{Material, Move, Position};
use crate::reason::guide::ordering::Foresight;
use crate::reason::plan::{Doubt, First, HOPELESS, Plan};
use crate::reason::proof::{MATE, Proof, Proven, Score, later};
use crate::rules::{Halt, SceneId};

/// How many plans that share a move have their later steps carried down.
const MOST_PLANS: usize = 4;
/// The positions spent on the open defences, by the square of their number, before another is opened.
const EFFORT_PER_DEFENCE: u64 = 400;
/// The doubt of a move that worked against another reply, and of a plan's next step.
const BORROWED: Doubt = 6;
const RESUMED: Doubt = 2;
/// The doubt of a line for being one move longer.
const ANOTHER_MOVE: Doubt = 9;

/// A position with the defender to move.
pub(crate) struct AndNode {
    pub scene: SceneId,
    /// The reply that holds, so far.
    pub obstacle: Option<Move>,
    /// Whether productions have been asked how to overcome the obstacle.
    pub is_repaired: bool,
    /// The positions visited below it.
    pub effort: u64,
    material: Material,
    is_mate: bool,
    /// The defender has a draw or better here, whatever the target.
    is_dead: bool,
    doubt: Bound,
    /// The target that the leaf test and the replies' states are for.
    target: Option<Score>,
    leaf: Option<Score>,
    replies: Vec<Reply>,
    /// The plans whose move led here.
    plans: Vec<Plan>,
    model: Option<Arc<Proof>>,
    /// Lines that have answered replies here, the latest to work first.
    lines: Vec<Arc<Proof>>,
}

struct Reply {
    m: Move,
    proven: Option<Proven>,
    or_node: Option<usize>,
    /// Whether known lines have failed against it at this target, so that it must be searched.
    is_open: bool,
    /// How many of the AND node's plans it has been told of.
    told: usize,
}

/// How an AND node was won.
pub(super) enum Ending {
    Leaf(Score),
    Answers(Vec<(Move, Proven)>),
}

impl Ending {
    pub fn into_proof(self, play: Move, by: &'static str) -> Arc<Proof> {
        match self {
            Ending::Leaf(score) => Proof::leaf(play, by, score),
            Ending::Answers(answers) => Proof::branch(play, by, answers),
        }
    }
}

impl AndNode {
    pub fn new(scene: SceneId, position: &Position, material: Material, is_drawn: bool) -> AndNode {
        let is_over = !position.has_move();
        let is_mate = is_over && position.is_check();
        AndNode {
            scene,
            obstacle: None,
            is_repaired: false,
            effort: 0,
            material,
            is_mate,
            is_dead: !is_mate && (is_over || is_drawn),
            doubt: Bound::FRESH,
            target: None,
            leaf: None,
            replies: Vec::new(),
            plans: Vec::new(),
            model: None,
            lines: Vec::new(),
        }
    }

    pub fn doubt_against(&self, target: Score) -> Doubt {
        if self.is_dead {
            HOPELESS
        } else {
            self.doubt.against(target)
        }
    }

    /// How many replies are answered well enough for `target`.
    pub fn answered(&self, target: Score) -> usize {
        let reaches = |reply: &&Reply| reply.reaches(later(target));
        self.replies.iter().filter(reaches).count()
    }

    pub fn take_up(&mut self, plan: Plan, model: Option<Arc<Proof>>) {
        if (plan.rest.is_some() && self.plans.len() < MOST_PLANS) || self.plans.is_empty() {
            self.plans.push(plan);
        }
        self.model = self.model.take().or(model);
    }

    pub fn reconsider(&mut self) {
        self.doubt.reconsider();
    }

    pub fn forget_proofs(&mut self) {
        (self.target, self.leaf) = (None, None);
        for proven in self
            .replies
            .iter_mut()
            .filter_map(|reply| reply.proven.as_mut())
        {
            proven.score = -MATE;
        }
    }

    fn remember(&mut self, line: &Arc<Proof>) {
        self.lines.retain(|known| known.play != line.play);
        self.lines.insert(0, line.clone());
        self.lines.truncate(4);
    }
}

impl Reply {
    fn reaches(&self, target: Score) -> bool {
        self.proven
            .as_ref()
            .is_some_and(|proven| proven.score >= target)
    }
}

impl Explorer<'_, '_> {
    /// Works on an AND node until every reply is answered, or its doubt passes `limit`.
    pub(super) fn defend(
        &mut self,
        id: usize,
        target: Score,
        limit: Doubt,
    ) -> Result<Option<Ending>, Halt> {
        let and_node = &mut self.and_nodes[id];
        if and_node.is_mate {
            return Ok(Some(Ending::Answers(Vec::new())));
        }
        if and_node.is_dead || target >= MATE - 1 {
            and_node.doubt = Bound {
                doubt: HOPELESS,
                target: self.aim,
            };
            return Ok(None);
        }
        if and_node.target != Some(target) && and_node.leaf.is_none_or(|score| score < target) {
            self.retarget(id, target)?;
        }
        if let Some(score) = self.and_nodes[id].leaf.filter(|&score| score >= target) {
            return Ok(Some(Ending::Leaf(score)));
        }
        let before = self.planner.world.budget.visited;
        let outcome = self.meet_replies(id, target, limit);
        self.and_nodes[id].effort += self.planner.world.budget.visited - before;
        outcome
    }

    fn retarget(&mut self, id: usize, target: Score) -> Result<(), Halt> {
        let and_node = &mut self.and_nodes[id];
        if and_node.material >= target {
            let position = *self.planner.world.position(and_node.scene);
            let leaf = self.settler.leaf(
                &mut self.planner.world,
                &position,
                and_node.material,
                target,
            )?;
            and_node.leaf = leaf.or(and_node.leaf);
        }
        and_node.target = Some(target);
        for reply in and_node
            .replies
            .iter_mut()
            .filter(|reply| reply.proven.is_some())
        {
            reply.is_open = false;
        }
        Ok(())
    }

    fn meet_replies(
        &mut self,
        id: usize,
        target: Score,
        limit: Doubt,
    ) -> Result<Option<Ending>, Halt> {
        if self.and_nodes[id].replies.is_empty() {
            let moves = self
                .planner
                .world
                .position(self.and_nodes[id].scene)
                .legal_moves();
            let fresh = |m| Reply {
                m,
                proven: None,
                or_node: None,
                is_open: false,
                told: 0,
            };
            self.and_nodes[id].replies = moves.into_iter().map(fresh).collect();
            self.order_replies(id);
        }
        let (goal, started) = (later(target), self.planner.world.budget.visited);
        loop {
            let and_node = &self.and_nodes[id];
            let (mut left, mut open) = (0, 0);
            let mut hardest: Option<(Doubt, usize)> = None;
            let mut next: Option<(Score, usize)> = None;
            for (index, reply) in and_node
                .replies
                .iter()
                .enumerate()
                .filter(|(_, r)| !r.reaches(goal))
            {
                left += 1;
                if let Some(or_node) = reply.or_node.filter(|_| reply.is_open) {
                    let or_node = &self.or_nodes[or_node];
                    let is_proven = or_node
                        .proof
                        .as_ref()
                        .is_some_and(|proof| proof.score >= goal);
                    let doubt = match (or_node.on_path, is_proven) {
                        // Repetition is a defence.
                        (true, _) => HOPELESS,
                        (_, true) => 0,
                        _ => or_node.doubt.against(self.aim),
                    };
                    open += 1;
                    if hardest.is_none_or(|(most, _)| doubt > most) {
                        hardest = Some((doubt, index));
                    }
                } else {
                    // When the target has risen, the reply that conceded least is the one to fear.
                    let conceded = reply.proven.as_ref().map_or(-MATE, |proven| proven.score);
                    if next.is_none_or(|(least, _)| conceded < least) {
                        next = Some((conceded, index));
                    }
                }
            }
            if left == 0 {
                let answer = |reply: &Reply| Some((reply.m, reply.proven.clone()?));
                return Ok(Some(Ending::Answers(
                    and_node.replies.iter().filter_map(answer).collect(),
                )));
            }
            let width = width(left, and_node.replies.len() as u32 - left);
            let doubt = if and_node.is_dead {
                HOPELESS
            } else {
                width + hardest.map_or(0, |(doubt, _)| doubt)
            };
            if doubt > limit || doubt >= HOPELESS {
                let and_node = &mut self.and_nodes[id];
                and_node.doubt = Bound {
                    doubt: doubt.min(HOPELESS),
                    target: self.aim,
                };
                if let Some((_, index)) = hardest.filter(|_| !and_node.is_dead) {
                    let m = and_node.replies[index].m;
                    if and_node.obstacle.replace(m) != Some(m) {
                        self.history.note(m);
                    }
                }
                return Ok(None);
            }
            let effort = and_node.effort + self.planner.world.budget.visited - started;
            match (hardest, next) {
                // Before sinking more work into one defence, see whether another is plainly better.
                (Some((doubt, _)), Some((_, index)))
                    if effort > EFFORT_PER_DEFENCE * open * open =>
                {
                    if self.open(id, index, goal)? {
                        self.search(id, index, goal, doubt)?;
                    }
                }
                (Some((_, index)), _) => self.search(id, index, goal, limit - width)?,
                (None, Some((_, index))) => drop(self.open(id, index, goal)?),
                (None, None) => return Ok(None),
            }
        }
    }

    /// Meets a reply with what is already known. Returns whether it still needs a search.
    fn open(&mut self, id: usize, index: usize, target: Score) -> Result<bool, Halt> {
        let (and_node, world) = (&self.and_nodes[id], &mut self.planner.world);
        let (scene, m) = (and_node.scene, and_node.replies[index].m);
        let material = and_node.material - world.values.haul(m);
        let before = *world.position(scene);
        let made = world.scenes.made(scene, Some(m));
        let position = match made.or(and_node.replies[index]
            .or_node
            .map(|or_node| self.or_nodes[or_node].scene))
        {
            Some(scene) => *world.position(scene),
            None => world.budget.make(&before, m)?,
        };
        let modelled = |nth| {
            and_node
                .model
                .as_ref()
                .and_then(|model| model.lines_for(m).nth(nth))
        };
        let (own, usual) = (modelled(0), modelled(1));
        let lines: Vec<Arc<Proof>> = own
            .into_iter()
            .chain(&and_node.lines)
            .chain(usual)
            .cloned()
            .collect();
        let known = self.known_or_node(&position);
        let proof = known.and_then(|or_node| self.or_nodes[or_node].proof.clone());
        let reached = match proof.filter(|proof| proof.score >= target) {
            _ if self.planner.is_drawn(&position) => Reached::Lost,
            Some(proof) => Reached::Proven(proof.into()),
            None => self.shortcut(&position, material, target, &lines)?,
        };
        match reached {
            Reached::Proven(proven) => self.answer(id, index, proven),
            Reached::Lost => {
                (self.and_nodes[id].is_dead, self.and_nodes[id].obstacle) = (true, Some(m))
            }
            Reached::Open => {
                let or_node = known.unwrap_or_else(|| {
                    let next = made.unwrap_or_else(|| {
                        self.planner.world.scenes.keep(scene, Some(m), position)
                    });
                    self.or_node_at(next, material)
                });
                self.suggest(id, or_node, &position, &lines);
                let reply = &mut self.and_nodes[id].replies[index];
                (reply.or_node, reply.is_open) = (Some(or_node), true);
                return Ok(!self.or_nodes[or_node].on_path);
            }
        }
        Ok(false)
    }

    /// A line that failed as it stood may still start with the right move.
    fn suggest(&mut self, id: usize, or_node: usize, position: &Position, lines: &[Arc<Proof>]) {
        let Some(&plan) = self.and_nodes[id].plans.first() else {
            return;
        };
        for line in lines
            .iter()
            .take(2)
            .filter(|line| !line.answers().is_empty())
        {
            if let Some(m) = position.move_like(line.play) {
                let plan = Plan {
                    first: First::Move(m),
                    rest: None,
                    doubt: BORROWED,
                    aim: line.score,
                    depth: u8::MAX,
                    ..plan
                };
                let mut candidate = Candidate::new(plan, line.by);
                candidate.model = Some(line.clone());
                self.or_nodes[or_node].offer(candidate);
            }
        }
    }

    fn search(&mut self, id: usize, index: usize, target: Score, limit: Doubt) -> Result<(), Halt> {
        let AndNode { plans, replies, .. } = &mut self.and_nodes[id];
        let Reply {
            m,
            or_node: Some(or_node),
            ref mut told,
            ..
        } = replies[index]
        else {
            return Ok(());
        };
        let next = &mut self.or_nodes[or_node];
        for plan in &plans[std::mem::replace(told, plans.len())..] {
            if let Some(mut rest) = self.planner.resume(plan, m, next.scene) {
                rest.doubt += RESUMED;
                next.offer(Candidate::new(rest, self.planner.author(rest.row)));
            }
        }
        if let Some(proof) = self.attack(or_node, target, limit, None)? {
            let is_first = self.and_nodes[id].lines.is_empty();
            self.answer(id, index, proof.into());
            if is_first {
                self.order_replies(id);
            }
        }
        Ok(())
    }

    fn answer(&mut self, id: usize, index: usize, proven: Proven) {
        let and_node = &mut self.and_nodes[id];
        if let Some(line) = &proven.proof {
            and_node.remember(line);
        }
        and_node.replies[index].proven = Some(proven);
    }

    /// Sorts the replies not yet met, so that those which touch the threat come first.
    fn order_replies(&mut self, id: usize) {
        let (and_node, planner) = (&mut self.and_nodes[id], &*self.planner);
        let (mut foresight, favourite) = (Foresight::default(), planner.favourite(and_node.scene));
        if let Some(plan) = and_node.plans.iter().find(|plan| plan.rest.is_some()) {
            let (expected, rest) = planner.expectation(plan.rest);
            let threat = planner.intention(rest).filter(|_| expected.is_none());
            foresight = Foresight {
                expected,
                threat: threat.map(|(m, _)| m),
            };
        }
        foresight.threat = foresight
            .threat
            .or(and_node.lines.first().map(|line| line.play));
        let met = and_node
            .replies
            .iter()
            .rposition(|reply| reply.proven.is_some() || reply.or_node.is_some());
        let (scene, values) = (&planner.world.scenes[and_node.scene], &planner.world.values);
        and_node.replies[met.map_or(0, |index| index + 1)..].sort_by_cached_key(|reply| {
            Reverse((
                Some(reply.m) == favourite,
                self.history.promise(scene, reply.m, foresight, values),
            ))
        });
    }
}

/// The doubt of having this many replies left to answer. The likeliest come first, so each of
/// those that falls speaks for the move.
fn width(left: u32, answered: u32) -> Doubt {
    const BY_FALLEN: [Doubt; 4] = [0, 4, 5, 6];
    ANOTHER_MOVE + left.min(4) as Doubt - BY_FALLEN[answered.min(3) as usize]
}
