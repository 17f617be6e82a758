//! Finds priorities by experiment, since productions cover for one another too well for the table
//! alone to say which should go first.
//!
//! Each puzzle is tried twice, with every production moved earlier or later at random, and then
//! the other way. When only one try succeeds, it is a vote for the moves that it made. That tests
//! all the productions at once, and they follow their votes (Spall's simultaneous perturbation).

use fastrand::Rng;
use rayon::prelude::*;

use super::{Merits, Trial};
use crate::lab::puzzles::{self, Puzzle};
use crate::lisp::Error;
use crate::reason::Reasoner;
use crate::rules::{PRIORITY_RANGE, Priorities, Priority};

/// Priorities hold up to this many times the budget that they were found for.
const REACH: u64 = 2;
/// How far a production is moved for a try, and for each standard error of its votes.
const NUDGE: f64 = 1.0;
const STRIDE: f64 = 0.2;
/// Counted as even votes, so that a few puzzles move nothing far.
const CAUTION: f64 = 20.0;
/// The rounds that find the puzzles on which the order tells. The later ones try only those.
const SIFTING_ROUNDS: u64 = 2;
/// A production is a candidate for skipping if it takes this share of the budget for each share
/// of the solutions that depends on it.
const DEAR: f64 = 12.0;

/// Productions that make plans, with their priorities.
pub(crate) type Planners = Vec<(usize, Priority)>;

pub(crate) struct Ranking {
    pub priorities: Priorities,
    pub solved: usize,
}

/// What two opposite tries of one puzzle showed.
struct Pair {
    is_solved: [bool; 2],
    /// For each planner: 1 for earlier, -1 for later, and 0 if it had no part or they ended alike.
    votes: Vec<f64>,
}

impl Trial<'_> {
    /// Improves on the priorities in force, under which `merits` were measured. The new order, and
    /// then the skipping, is kept only if it solves more.
    pub fn rank(&self, merits: &Merits, rounds: u64) -> Result<Ranking, Error> {
        let mut best = (planners(self.reasoner), merits.solved);
        let reordered = self.reordered(best.0.clone(), merits, rounds)?;
        self.keep_if_better(reordered, &mut best)?;
        self.keep_if_better(thinned(best.0.clone(), merits), &mut best)?;
        Ok(Ranking {
            priorities: priorities(self.reasoner, &best.0),
            solved: best.1,
        })
    }

    fn keep_if_better(&self, new: Planners, best: &mut (Planners, usize)) -> Result<(), Error> {
        if new != best.0 {
            let mut reasoner = self.reasoner.clone();
            reasoner.set_priorities(priorities(self.reasoner, &new));
            (self.expect)(self.puzzles.len());
            let solved = puzzles::solved(&reasoner, self.puzzles, self.tick)?;
            if solved > best.1 {
                *best = (new, solved);
            }
        }
        Ok(())
    }

    fn reordered(
        &self,
        mut planners: Planners,
        merits: &Merits,
        rounds: u64,
    ) -> Result<Planners, Error> {
        // Each puzzle, and whether it has ever been left unsolved and ever been solved.
        let seen = |(at, &is_solved): (usize, &bool)| (at, [!is_solved, is_solved]);
        let mut telling: Vec<_> = merits.outcomes.iter().enumerate().map(seen).collect();
        let productions = &self.reasoner.library().program.productions;
        for round in 0..rounds {
            if round == SIFTING_ROUNDS {
                telling.retain(|(_, seen)| *seen == [true; 2]);
            }
            (self.expect)(telling.len());
            let try_both = |reasoner: &mut Reasoner, &(at, _): &(usize, _)| {
                let random = Rng::with_seed(round << 32 | at as u64).fork();
                self.try_both_ways(reasoner, &self.puzzles[at], &planners, random)
            };
            let pairs = (telling.par_iter()).map_init(|| self.reasoner.clone(), try_both);
            let pairs: Vec<_> = pairs.collect::<Result<_, _>>()?;
            for ((_, seen), pair) in telling.iter_mut().zip(&pairs) {
                (pair.is_solved.iter()).for_each(|&is_solved| seen[usize::from(is_solved)] = true);
            }
            for (at, (production, priority)) in planners.iter_mut().enumerate() {
                let votes = || pairs.iter().filter_map(|pair| pair.votes.get(at));
                let error = (votes().map(|vote| vote.abs()).sum::<f64>() + CAUTION).sqrt();
                if let Priority::Lead(lead) = priority {
                    // A doubt never falls below nothing, so a greater lead would only hide votes.
                    let most = productions[*production].source.doubt;
                    *lead = (*lead + STRIDE * votes().sum::<f64>() / error).min(most);
                }
            }
        }
        Ok(planners)
    }

    fn try_both_ways(
        &self,
        reasoner: &mut Reasoner,
        puzzle: &Puzzle,
        planners: &Planners,
        mut random: Rng,
    ) -> Result<Pair, Error> {
        let ways: Vec<_> = planners
            .iter()
            .map(|_| if random.bool() { 1.0 } else { -1.0 })
            .collect();
        let (mut is_solved, mut has_part) = ([false; 2], vec![false; planners.len()]);
        for (is_solved, nudge) in is_solved.iter_mut().zip([NUDGE, -NUDGE]) {
            let nudged = |(&(production, priority), way): (&(usize, Priority), &f64)| match priority
            {
                Priority::Lead(lead) => (production, Priority::Lead(lead + way * nudge)),
                Priority::Skip => (production, priority),
            };
            let nudged: Vec<_> = planners.iter().zip(&ways).map(nudged).collect();
            reasoner.set_priorities(priorities(self.reasoner, &nudged));
            let (analysis, accounts) = reasoner.metered(&puzzle.question, None)?;
            *is_solved = puzzle.is_solved_by(&analysis);
            for (has_part, &(production, _)) in has_part.iter_mut().zip(planners) {
                *has_part |= accounts[production].plans + accounts[production].looked > 0;
            }
        }
        (self.tick)();
        let verdict = f64::from(is_solved[0]) - f64::from(is_solved[1]);
        let votes = ways
            .iter()
            .zip(has_part)
            .map(|(way, has_part)| verdict * way * f64::from(has_part));
        let votes = votes.filter(|_| verdict != 0.0).collect();
        Ok(Pair { is_solved, votes })
    }
}

/// Skips those that cost far more than is lost without them.
fn thinned(mut planners: Planners, merits: &Merits) -> Planners {
    let costs = merits.costs();
    for (production, priority) in &mut planners {
        let needed = (merits.lost[*production] as f64 + 0.5) / merits.solved as f64;
        if costs[*production] / merits.visited as f64 > DEAR * needed {
            *priority = Priority::Skip;
        }
    }
    planners
}

/// Each with its priority at the reasoner's budget.
pub(crate) fn planners(reasoner: &Reasoner) -> Planners {
    let library = reasoner.library();
    let productions = library.program.productions.iter().enumerate();
    (productions.filter(|&(index, _)| library.program.plans(index)))
        .map(|(index, production)| {
            let name = production.source.name.symbol;
            (index, library.priorities.of(name, reasoner.budget()))
        })
        .collect()
}

/// Priorities for budgets near the reasoner's, rounded as the planner would round them.
pub(crate) fn priorities(reasoner: &Reasoner, planners: &Planners) -> Priorities {
    let (least, most) = PRIORITY_RANGE.into_inner();
    let entry = |&(production, priority): &(usize, Priority)| {
        let priority = match priority {
            Priority::Lead(lead) => Priority::Lead((lead.clamp(least, most) * 10.0).round() / 10.0),
            Priority::Skip => priority,
        };
        let source = &reasoner.library().program.productions[production].source;
        (priority != Priority::Lead(0.0)).then_some((source.name.symbol, priority))
    };
    Priorities {
        up_to: Some(REACH * reasoner.budget()),
        entries: planners.iter().filter_map(entry).collect(),
    }
}
