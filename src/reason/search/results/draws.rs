//! Draws, which are proven by a closed strategy: one that the opponent can never leave.
//!
//! Lines come back on themselves, so there are no leaves to work up from. Instead each pass walks
//! the cheapest strategy so far and extends it where it is open. A pass that finds nothing open is the proof.

use rustc_hash::FxHashMap;
use shakmaty::Color;

use super::damaged;
use crate::board::{Move, Position};
use crate::reason::plan::{Doubt, Offer, Planner};
use crate::reason::proof::{Closing, Strategy};
use crate::reason::search::explorer::Allowed;
use crate::rules::{Halt, Word as _};

/// How much work a position or a move still needs, in unexplored positions.
type Cost = f32;

const LOST: Cost = Cost::INFINITY;
/// The replies that a move is taken to have before they are counted.
const USUAL_REPLIES: Cost = 2.0;
/// A move is kept until it costs this many times its rival, which saves going back and forth.
const LOYALTY: Cost = 1.3;
/// Walking makes no position, so the budget alone would not bound it.
const STEPS_PER_POSITION: u64 = 12;
const MOST_NODES: usize = 1 << 18;

pub(crate) struct DrawSearch<'s, 'a> {
    planner: &'s mut Planner<'a>,
    allowed: Allowed<'s>,
    side: Color,
    nodes: Vec<Node>,
    keys: FxHashMap<u64, usize>,
    pass: u32,
    steps: u64,
}

/// A position with the drawing side to move.
struct Node {
    position: Position,
    depth: u32,
    candidates: Option<Vec<Candidate>>,
    cost: Cost,
    /// The latest pass that came here, and the candidate that it took.
    pass: u32,
    chosen: usize,
}

struct Candidate {
    offer: Offer,
    cost: Cost,
    /// The nodes after the replies that do not end the matter.
    children: Option<Vec<usize>>,
    uses_tables: bool,
}

/// What a position means for the drawing side.
enum State {
    Safe { by_table: bool },
    Lost,
    Open,
}

impl<'s, 'a> DrawSearch<'s, 'a> {
    pub fn new(planner: &'s mut Planner<'a>, root: &Position, allowed: Allowed<'s>) -> Self {
        let (nodes, keys) = Default::default();
        let mut search = DrawSearch {
            planner,
            allowed,
            side: root.turn(),
            nodes,
            keys,
            pass: 0,
            steps: 0,
        };
        search.node_at(root, 0);
        search
    }

    /// Gives up once the cheapest strategy is this doubtful.
    pub fn run(mut self, horizon: Doubt) -> Result<Option<Strategy>, Halt> {
        let first = self.planner.world.budget.visited;
        while self.nodes[0].cost <= weight(horizon) {
            self.pass += 1;
            if self.improve(0, LOST)? {
                return Ok(Some(self.strategy()));
            } else if self.steps / STEPS_PER_POSITION
                > self.planner.world.budget.visited - first + 50
                || self.nodes.len() > MOST_NODES
            {
                break;
            }
        }
        Ok(None)
    }

    /// Whether all is closed from here, given the nodes that this pass has met already. It leaves
    /// off when the cost passes `limit`.
    fn improve(&mut self, id: usize, limit: Cost) -> Result<bool, Halt> {
        self.steps += 1;
        self.nodes[id].pass = self.pass;
        let Some(candidates) = &self.nodes[id].candidates else {
            self.expand(id)?;
            return Ok(false);
        };
        let by_cost = |a: &usize, b: &usize| candidates[*a].cost.total_cmp(&candidates[*b].cost);
        let Some(best) = (0..candidates.len()).min_by(by_cost) else {
            return Ok(false);
        };
        let rival = (0..candidates.len())
            .filter(|&index| index != best)
            .min_by(by_cost);
        let rival = rival.map_or(LOST, |rival| candidates[rival].cost);
        let weight = weight(candidates[best].offer.doubt);
        self.nodes[id].chosen = best;
        let (mut children, is_new) = match self.candidate(id).children.clone() {
            Some(children) => (children, false),
            None => match self.replies(id)? {
                Some(children) => (children, true),
                None => {
                    self.settle(id, LOST, rival);
                    return Ok(false);
                }
            },
        };
        // The reply that is likeliest to refute the move comes first.
        children.sort_by(|&a, &b| self.nodes[b].cost.total_cmp(&self.nodes[a].cost));
        let limit = limit.min(rival * LOYALTY) / weight;
        let (mut sum, mut is_closed) = (0.0, true);
        for child in children {
            let node = &self.nodes[child];
            if node.pass == self.pass && node.cost < LOST {
                continue;
            }
            let goes_on = node.cost < LOST && !is_new && (is_closed || sum + node.cost <= limit);
            is_closed &= goes_on
                && stacker::maybe_grow(1 << 16, 1 << 20, || self.improve(child, limit - sum))?;
            sum += self.nodes[child].cost;
        }
        self.settle(id, weight * sum, rival);
        Ok(is_closed)
    }

    fn settle(&mut self, id: usize, cost: Cost, rival: Cost) {
        self.candidate(id).cost = cost;
        self.nodes[id].cost = cost.min(rival);
    }

    fn candidate(&mut self, id: usize) -> &mut Candidate {
        let node = &mut self.nodes[id];
        &mut node.candidates.get_or_insert_default()[node.chosen]
    }

    fn expand(&mut self, id: usize) -> Result<(), Halt> {
        let Node {
            position, depth, ..
        } = self.nodes[id];
        let mut offers =
            (self.planner).offers(self.planner.agenda.draw, &position, f64::from(depth).pack())?;
        offers.retain(|offer| id > 0 || self.allowed.is_none_or(|allowed| allowed(offer.play)));
        let favourite = self
            .planner
            .advice
            .and_then(|advice| advice.favourite(&position));
        let candidate = |mut offer: Offer| {
            offer.doubt /= if Some(offer.play) == favourite { 3 } else { 1 };
            Candidate {
                offer,
                cost: USUAL_REPLIES * weight(offer.doubt),
                children: None,
                uses_tables: false,
            }
        };
        let candidates = Vec::from_iter(offers.into_iter().map(candidate));
        self.nodes[id].cost = candidates
            .iter()
            .map(|candidate| candidate.cost)
            .fold(LOST, Cost::min);
        self.nodes[id].candidates = Some(candidates);
        Ok(())
    }

    /// Makes the chosen move and its replies. `None` if one of them wins.
    fn replies(&mut self, id: usize) -> Result<Option<Vec<usize>>, Halt> {
        let (
            Node {
                position, depth, ..
            },
            mut children,
        ) = (&self.nodes[id], Vec::new());
        let (position, depth, play) = (*position, *depth, self.candidate(id).offer.play);
        let next = self.planner.world.budget.make(&position, play)?;
        let (mut replies, mut uses_tables): (Vec<Move>, _) = match self.state(&next)? {
            State::Lost => return Ok(None),
            State::Safe { by_table } => (Vec::new(), by_table),
            State::Open => (next.legal_moves(), false),
        };
        self.planner.world.orientation.sort(&mut replies);
        for reply in replies {
            let reached = self.planner.world.budget.make(&next, reply)?;
            match self.state(&reached)? {
                State::Safe { by_table } => uses_tables |= by_table,
                State::Lost => return Ok(None),
                State::Open => match self.node_at(&reached, depth + 1) {
                    Some(child) => children.push(child),
                    None => return Ok(None),
                },
            }
        }
        let candidate = self.candidate(id);
        (candidate.children, candidate.uses_tables) = (Some(children.clone()), uses_tables);
        Ok(Some(children))
    }

    fn state(&self, position: &Position) -> Result<State, Halt> {
        if Closing::by_the_rules(position, self.side).is_some() {
            return Ok(State::Safe { by_table: false });
        }
        // A node serves every way to it, so the clock of this one must not save it.
        let exact = self
            .planner
            .tables
            .probe(&position.with_clock(0), &[])
            .map_err(damaged)?;
        Ok(
            match exact.map(|exact| {
                if position.turn() == self.side {
                    exact.sign()
                } else {
                    exact.sign().reverse()
                }
            }) {
                Some(sign) if sign.is_ge() => State::Safe { by_table: true },
                None if position.has_move() => State::Open,
                _ => State::Lost,
            },
        )
    }

    /// `None` if two keys collide, since a proof must not rest on luck.
    fn node_at(&mut self, position: &Position, depth: u32) -> Option<usize> {
        let id = *self.keys.entry(position.key()).or_insert(self.nodes.len());
        if id == self.nodes.len() {
            self.nodes.push(Node {
                position: *position,
                depth,
                candidates: None,
                cost: 1.0,
                pass: 0,
                chosen: 0,
            });
        }
        self.nodes[id].position.repeats(position).then_some(id)
    }

    fn strategy(&self) -> Strategy {
        let mut strategy = Strategy {
            root: self.nodes[0].position,
            wins: false,
            uses_tables: false,
            moves: FxHashMap::default(),
        };
        for node in self.nodes.iter().filter(|node| node.pass == self.pass) {
            for Candidate {
                offer, uses_tables, ..
            } in node.candidates.iter().map(|all| &all[node.chosen])
            {
                strategy
                    .moves
                    .insert(node.position.key(), (node.position, offer.play, offer.by));
                strategy.uses_tables |= uses_tables;
            }
        }
        strategy
    }
}

/// About two to the power of the doubt, by arithmetic on which every machine agrees.
fn weight(doubt: Doubt) -> Cost {
    let doubt = doubt.clamp(0, 400);
    (1u64 << (doubt / 10)) as Cost * (1.0 + (doubt % 10) as Cost / 10.0)
}
