//! Which productions to ask, and in what order. It is the same for every position.

use super::doubt::{Doubt, tenths};
use crate::rules::{Library, Priority, Program};

pub(crate) const DEFAULT_BUDGET: u64 = 30_000;

/// Second thoughts can make a plan surer than its production, so productions are asked this much
/// early. On a small budget their look-ahead costs more than that wins.
const EARLY: Doubt = 12;

#[derive(Clone, Debug)]
pub(crate) struct Agenda {
    /// The productions that plan unasked, least doubtful first and catch-alls last among equals.
    pub general: Vec<(Doubt, usize)>,
    /// The productions that answer each goal.
    pub answering: Vec<Vec<usize>>,
    /// Each production's doubt, less its priority.
    pub doubts: Vec<Doubt>,
    pub repair: Option<usize>,
    pub weigh: Option<usize>,
    pub review: Option<usize>,
    pub assess: Option<usize>,
    pub with_catch_alls: bool,
}

impl Agenda {
    pub fn new(library: &Library, budget: u64, with_catch_alls: bool) -> Agenda {
        let program = &*library.program;
        let (mut order, mut doubts) = (Vec::new(), Vec::new());
        let source = |index: usize| &program.productions[index].source;
        for index in 0..program.productions.len() {
            let priority = library.priorities.of(source(index).name.symbol, budget);
            let (lead, is_asked) = match priority {
                Priority::Lead(lead) if program.plans(index) => (lead, true),
                _ => (0.0, !program.plans(index)),
            };
            doubts.push(tenths(source(index).doubt - lead));
            if is_asked && (with_catch_alls || !source(index).is_catch_all) {
                order.push(index);
            }
        }
        order.sort_by_key(|&index| (doubts[index], source(index).is_catch_all));
        let answering = |goal| {
            let order = order.iter().copied();
            order.filter(move |&index| program.productions[index].goal == goal)
        };
        let built_in = |name, slots| {
            program
                .goal_named(name)
                .filter(|&g| program.goals[g].slots.len() == slots)
        };
        let early = if budget < DEFAULT_BUDGET { 0 } else { EARLY };
        Agenda {
            general: answering(None)
                .filter(|&index| program.plans(index))
                .map(|index| (doubts[index] - early, index))
                .collect(),
            answering: (0..program.goals.len())
                .map(|g| answering(Some(g)).collect())
                .collect(),
            doubts,
            repair: built_in("GoRepair", 2),
            weigh: built_in("GoWeigh", 2),
            review: built_in("GoReview", 0),
            assess: built_in("GoAssess", 0),
            with_catch_alls,
        }
    }

    pub fn includes(&self, program: &Program, production: usize) -> bool {
        self.with_catch_alls || !program.productions[production].source.is_catch_all
    }
}
